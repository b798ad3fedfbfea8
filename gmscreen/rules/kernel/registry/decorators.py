"""How a rule joins the rulebook: a decorator leaves a registration on its function, and the rulebook collects them."""

from collections.abc import Callable, Iterator
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from gmscreen.rules.kernel.records.things import Thing

if TYPE_CHECKING:
    from gmscreen.rules.kernel.game import Game

F = TypeVar("F", bound=Callable[..., Any])
Function = Callable[..., Any]
Effect = Literal["ruling", "question", "history"]


class Command(NamedTuple):
    function: Function
    verb: str
    examples: tuple[str, ...]
    rule: str
    key: str
    asks: tuple[str, ...]
    effect: Effect
    odds: bool
    when: "Callable[[Game], bool] | None"

    @property
    def reads_files(self) -> bool:
        return "file" in self.function.__annotations__

    @property
    def summary(self) -> str:
        first_paragraph = (self.function.__doc__ or "").split("\n\n")[0]
        return " ".join(first_paragraph.split())


class Listener(NamedTuple):
    function: Function
    signal: type
    order: int


class DueSource(NamedTuple):
    function: Function
    noun: str


class PathFunction(NamedTuple):
    """A function behind a path of `get` or, if it `writes`, of `set`."""

    function: Function
    noun: str
    name: str
    writes: bool


def registering(make: Callable[[Function], object]) -> Callable[[F], F]:
    """A decorator that leaves the function as it is, with a registration for `marks_in` to find."""

    def decorate(function: F) -> F:
        function.__dict__.setdefault("registrations", []).append(make(function))
        return function

    return decorate


def registrations_in(module: ModuleType) -> Iterator[object]:
    """The registrations on the functions that a module defines, and its classes."""
    for member in list(vars(module).values()):
        if getattr(member, "__module__", None) != module.__name__:
            continue
        if isinstance(member, type):
            yield member
        else:
            yield from getattr(member, "registrations", ())


def command(
    *examples: str,
    rule: str = "",
    verb: str = "",
    key: str = "",
    asks: tuple[str, ...] = (),
    effect: Effect = "ruling",
    odds: bool = False,
    when: "Callable[[Game], bool] | None" = None,
) -> Callable[[F], F]:
    """Make a function a command: `fight_add` is `fight add`, its docstring the summary, its signature the arguments.

    `key` runs it from every pane, asking for what it requires and for the optional arguments in `asks`. `odds` shows
    its chance while it is typed. A core's command replaces a shared one of the same verb,
    and one with `when` goes before both while that holds.
    """

    def make(function: Function) -> Command:
        own_verb = function.__name__.replace("_", " ").strip()
        return Command(function, verb or own_verb, examples, rule, key, asks, effect, odds, when)

    return registering(make)


def on(signal: type, order: int = 50) -> Callable[[F], F]:
    """Call `function(game, signal)` whenever a signal of this class is emitted, lowest order first."""
    return registering(lambda f: Listener(f, signal, order))


def falls_due(kind: type[Thing]) -> Callable[[F], F]:
    """`function(game, thing)` yields what is pending for a thing. It is asked again only when that thing changes."""
    return registering(lambda f: DueSource(f, kind.noun))


def _path_decorator(of: type[Thing] | None, name: str, writes: bool) -> Callable[[F], F]:
    def make(function: Function) -> PathFunction:
        own = function.__name__.removeprefix("get_").removeprefix("set_").strip("_").replace("_", "-")
        return PathFunction(function, of.noun if of else "", name or own, writes)

    return registering(make)


def readable(of: type[Thing] | None = None, name: str = "") -> Callable[[F], F]:
    """A path for `get`: `function(game)` is a root, and `function(game, thing)` a thing's derived value.

    A further parameter called `key` takes the next word of the path. Return a `Sum` and `why` explains it.
    """
    return _path_decorator(of, name, writes=False)


def writable(of: type[Thing] | None = None, name: str = "") -> Callable[[F], F]:
    """The same for `set`: `set_noise(game, value: int)`. The type of `value` reads what was typed."""
    return _path_decorator(of, name, writes=True)
