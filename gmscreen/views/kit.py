"""Rows and keys that many panes share."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypeVar

from gmscreen.commands.general.secrets import is_revealed
from gmscreen.commands.parsing.names import handle
from gmscreen.commands.parsing.tokens import ASSIGNMENT, unquoted
from gmscreen.rules.kernel import Game, Named, Thing, number, quoted
from gmscreen.rules.kernel.ruling import Part

from .context import ViewContext
from .key_names import key_name
from .lines import Line, Span, Style, cell, joined, line, secret_if
from .rows import BLANK, Action, Keys, Row, paragraph

T = TypeVar("T")
LABEL = 11
NONE: Span = ("none", "dim")
TIERS: tuple[Style, ...] = ("good", "", "warn", "bad")


def named(context: ViewContext, thing: Named) -> str:
    """What to put in a command to mean this thing."""
    return handle(context.game, thing)


def editing(path: str, value: object, label: str = "edit") -> list[Action]:
    """Enter to change a value and, for a number, + and - to nudge it."""
    if isinstance(value, bool):
        return [Action("enter", "switch", f"set {path}={str(not value).lower()}")]
    if isinstance(value, int | Fraction):
        nudges = [Action("+", "or - adjust", f"set {path}+=1"), Action("-", "", f"set {path}-=1")]
        return [Action("enter", label, f"set {path}=", "edit", value=number(value)), *nudges]
    if isinstance(value, tuple | list):
        items = ", ".join(quoted(item) if "," in item else item for item in value)
        return [Action("enter", label, f"set {path}=", "edit-list", value=items)]
    if path.endswith(".notes"):
        return [Action("enter", label, f"set {path}=", "edit-text", value=str(value))]
    return [Action("enter", label, f"set {path}=", "edit", value=str(value))]


def revealing(context: ViewContext, path: str) -> Action:
    """Put a secret value on the players' screen, or take it off."""
    verb = "hide" if is_revealed(context.game, path) else "reveal"
    return Action("V", f"{verb} value", f"{verb} value {path}")


def fact(
    context: ViewContext, label: str, shown: str | Span | Line, actions: Keys = (), key: str = ""
) -> Iterator[Row]:
    """A labelled value, wrapped under itself. With actions, it can be selected."""
    spans = line(cell(label, LABEL - 1, "dim"), " ", line(shown) or NONE)
    return paragraph(spans, context.width, indent=LABEL, key=key or (label if actions else ""), actions=actions)


def says_none(row: Row) -> bool:
    """Whether this is a fact without a value."""
    return not callable(row.spans) and row.spans[-1:] == (NONE,)


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(value)
    if isinstance(value, Fraction):
        return number(value)
    return str(value)


def field(
    context: ViewContext, label: str, path: str, value: object, shown: str | Span | Line | None = None
) -> Iterator[Row]:
    """A labelled value that is edited where it stands."""
    if shown is None:
        shown = _in_words(value)
    return fact(context, label, shown, lambda: [*editing(path, value), revealing(context, path)], key=path)


def fields(context: ViewContext, owner: str, thing: Thing, *names: str, **labels: str) -> Iterator[Row]:
    """Several of a thing's fields, under the path `owner`. Each is labelled by its name, unless given a label."""
    for name in names or labels:
        yield from field(context, labels.get(name, name.capitalize()), f"{owner}.{name}", getattr(thing, name))


def managing(context: ViewContext, thing: Named) -> list[Action]:
    """Rename, remove, and hide from or reveal to the players."""
    name = named(context, thing)
    verb = "reveal" if thing.hidden else "hide"
    return [
        Action("R", "rename", f"rename {name} ", "edit", value=thing.name),
        Action("x", "remove", f"remove {name}"),
        Action("v", verb, f"{verb} {name}"),
    ]


def title(thing: Named) -> Row:
    return Row(line((thing.name, "title"), secret_if(thing.hidden)))


def empty(context: ViewContext, what: str, key: str, does: str) -> Iterator[Row]:
    """What an empty list says, with the key that fills it."""
    return paragraph(
        line((f"{what} ", "dim"), (key_name(context.keys.get(key, key)), "key"), (f" {does}.", "dim")), context.width
    )


def guide(context: ViewContext, *sentences: str) -> Iterator[Row]:
    """What a card says while there is nothing to select."""
    for place, sentence in enumerate(sentences):
        if place:
            yield BLANK
        yield from paragraph(sentence, context.width, "dim")


def said(game: Game, parts: Sequence[Part]) -> Line:
    """A ruling's sentences, run together."""
    return joined((line((part.shown(game.name_of), part.tone)) for part in parts), " ")


def cited(parts: Sequence[Part]) -> list[str]:
    return list(dict.fromkeys(part.rule for part in parts if part.rule))


def with_why(actions: list[Action]) -> list[Action]:
    """A row whose Enter changes a value gains a key, listed after those that change it."""
    enter = next((action.line for action in actions if action.key == "enter"), "")
    verb, _, rest = enter.partition(" ")
    if verb not in ("set", "house") or not (change := ASSIGNMENT.fullmatch(rest)):
        return actions
    path = unquoted(change[1])
    why = Action("y", "why", "origins", "dialog", value=f"house.{path}" if verb == "house" else path)
    at = 1 + max(at for at, action in enumerate(actions) if action.key in ("enter", "+", "-"))
    return [*actions[:at], why, *actions[at:]]


def health_style(left: int, most: int) -> Style:
    if left * 4 <= most:
        return "bad"
    if left * 3 <= most * 2:
        return "warn"
    return "good"


def headlines(game: Game, parts: Sequence[Part]) -> Line:
    """A ruling's sentences without their arithmetic."""
    return joined((line((part.headline(game.name_of), part.tone)) for part in parts), " ")
