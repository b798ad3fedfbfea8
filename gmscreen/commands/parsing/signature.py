"""A command's arguments, read from its function's signature."""

import builtins
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from gmscreen.rules.kernel import Label, Named, Options, ReadBy, Takes
from gmscreen.rules.kernel.time.clock import read_duration, read_time

M = TypeVar("M")
Style = Literal["word", "words", "option", "flag"]
_SPELT_OUT = {
    "ap": "Action points",
    "hp": "HP",
    "loud": "Noise it makes",
    "mod": "Modifier",
    "pe": "PE",
    "secret": "Hide from players",
}


@dataclass(frozen=True, eq=False)
class Parameter:
    attribute: str
    style: Style
    type: Any
    notes: tuple[object, ...] = ()
    required: bool = False
    default: Any = None
    listed: bool = False
    """Whether it takes several values with commas between them."""
    bundle: tuple[str, Any] | None = None
    """The parameter and the `Options` class that it belongs to."""

    @cached_property
    def name(self) -> str:
        return self.attribute.strip("_").replace("_", "-")

    @property
    def label(self) -> str:
        label = self.note(Label)
        return label.text if label else self.title

    @cached_property
    def title(self) -> str:
        """Its name, to begin a sentence."""
        return _SPELT_OUT.get(self.name, self.name.replace("-", " ").capitalize())

    @cached_property
    def positional(self) -> bool:
        return self.style in ("word", "words")

    @cached_property
    def extent(self) -> str:
        return takes.extent if (takes := self.note(Takes)) else ""

    @cached_property
    def holds_commands(self) -> bool:
        """Whether it is a line of its own, as in `odds`, `amend` and `shortcut`, with its own flags."""
        return self.extent == "rest" and self.attribute in ("command", "commands")

    @cached_property
    def is_prose(self) -> bool:
        """Whether it is the GM's own words, of which none may be lost."""
        return self.extent == "rest" and not self.holds_commands and self.attribute not in ("file", "path")

    @cached_property
    def is_duration(self) -> bool:
        return self.note(ReadBy) == ReadBy(read_duration)

    @cached_property
    def is_time(self) -> bool:
        return self.note(ReadBy) == ReadBy(read_time)

    @cached_property
    def names_things(self) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, Named)

    @cached_property
    def literals(self) -> tuple[str, ...]:
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    def note(self, kind: "builtins.type[M]") -> M | None:
        for note in self.notes:
            if isinstance(note, kind):
                return note
        return None

    def usage(self) -> str:
        short = "|".join(self.literals) if 0 < len(self.literals) <= 4 else ""
        if self.style == "flag":
            text = self.name
        elif self.style == "option":
            text = f"{self.name}={short}"
        else:
            text = short or self.name.upper()
            if self.style == "words" or self.extent == "rest":
                text += "..."
        return text if self.required else f"[{text}]"


def describe(attribute: str, style: Style, annotation: Any, **rest: Any) -> Parameter:
    """Peel `Annotated`, `| None` and `tuple[X, ...]` off a type."""
    notes: list[object] = []
    listed = False
    while True:
        origin, inner = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            notes += reversed(inner[1:])
        elif origin is tuple:
            listed = True
        elif origin not in (Union, UnionType):
            break
        annotation = next(part for part in inner if part is not NoneType)
    if style == "option" and annotation is bool and rest.get("default") is False:
        style = "flag"
    return Parameter(attribute, style, annotation, tuple(notes), listed=listed, **rest)


def _parameters(function: Any, bundle: tuple[str, Any] | None = None) -> Iterator[Parameter]:
    hints = get_type_hints(function, include_extras=True)
    for given in list(inspect.signature(function).parameters.values())[0 if bundle else 1 :]:
        annotation = hints[given.name]
        if isinstance(annotation, type) and issubclass(annotation, Options):
            yield from _parameters(annotation, (given.name, annotation))
        elif given.kind is given.VAR_POSITIONAL:
            yield describe(given.name, "words", annotation)
        else:
            style: Style = "option" if bundle or given.kind is given.KEYWORD_ONLY else "word"
            required = given.default is given.empty
            default = None if required else given.default
            yield describe(given.name, style, annotation, required=required, default=default, bundle=bundle)


@cache
def parameters(function: Callable[..., Any]) -> tuple[Parameter, ...]:
    return tuple(_parameters(function))


DICE = Parameter("dice", "option", int, listed=True)
ANSWER = Parameter("answer", "option", str, listed=True)
RESULT = Parameter("result", "option", str)
FORCE = Parameter("force", "flag", bool)
SECRET = Parameter("secret", "flag", bool)
UNIVERSAL = (DICE, ANSWER, RESULT, FORCE, SECRET)
