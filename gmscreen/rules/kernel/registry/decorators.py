"""How a rule joins the rulebook: a decorator marks its function, and the rulebook collects the marks."""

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
    def summary(self) -> str:
        return " ".join((self.function.__doc__ or "").split("\n\n")[0].split())


class Listener(NamedTuple):
    function: Function
    event: type
    order: int


class Source(NamedTuple):
    function: Function
    noun: str


class Reading(NamedTuple):
    function: Function
    noun: str
    name: str
    writes: bool


def marking(make: Callable[[Function], object]) -> Callable[[F], F]:
    """A decorator that leaves the function as it is, with a mark for `marks_in` to find."""

    def decorate(function: F) -> F:
        function.__dict__.setdefault("marks", []).append(make(function))
        return function

    return decorate


def marks_in(module: ModuleType) -> Iterator[object]:
    """The marks on the functions that a module defines, and its classes."""
    for member in list(vars(module).values()):
        if getattr(member, "__module__", None) == module.__name__:
            yield from [member] if isinstance(member, type) else getattr(member, "marks", ())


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
    return marking(
        lambda f: Command(
            f, verb or f.__name__.replace("_", " ").strip(), examples, rule, key, asks, effect, odds, when
        )
    )


def on(event: type, order: int = 50) -> Callable[[F], F]:
    """Call `function(game, event)` for each such event, lowest order first."""
    return marking(lambda f: Listener(f, event, order))


def falls_due(kind: type[Thing]) -> Callable[[F], F]:
    """`function(game, thing)` yields what is pending for a thing. It is asked again only when that thing changes."""
    return marking(lambda f: Source(f, kind.noun))


def _reading(of: type[Thing] | None, name: str, writes: bool) -> Callable[[F], F]:
    def make(function: Function) -> Reading:
        own = function.__name__.removeprefix("get_").removeprefix("set_").strip("_").replace("_", "-")
        return Reading(function, of.noun if of else "", name or own, writes)

    return marking(make)


def readable(of: type[Thing] | None = None, name: str = "") -> Callable[[F], F]:
    """A path for `get`: `function(game)` is a root, and `function(game, thing)` a thing's derived value.

    A further parameter called `key` takes the next word of the path. Return a `Sum` and `why` explains it.
    """
    return _reading(of, name, writes=False)


def writable(of: type[Thing] | None = None, name: str = "") -> Callable[[F], F]:
    """The same for `set`: `set_noise(game, value: int)`. The type of `value` reads what was typed."""
    return _reading(of, name, writes=True)
