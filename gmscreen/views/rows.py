"""What a pane is made of: rows, and the keys that act on them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from .lines import Line, Span, Style, line, wrapped


class Action(NamedTuple):
    """A key, and the command that it begins."""

    key: str
    """A character, or a name such as `enter`, `space` or `left`."""
    label: str
    """Without one, the key works but is not listed."""
    line: str = ""
    way: Literal["ask", "form", "type", "edit", "edit-list", "edit-text", "dialog"] = "ask"
    """`ask` asks for each argument that is missing, `form` shows them all, and `type` opens the command line.
    `edit` offers `value` for changing, and puts it straight after the line; `edit-list` takes commas between items.
    `edit-text` opens an editor for a paragraph.
    `dialog` opens the dialog that the line names, about `value`."""
    asks: tuple[str, ...] = ()
    """Optional arguments to ask for too."""
    value: str = ""
    sets: Mapping[str, str] = {}
    """Changes to `context.options`. The options `pane` and `selected` go to a pane, and to a row of its first column.
    `side` puts the selection in the details."""


Keys = Sequence[Action] | Callable[[], Sequence[Action]]


class Row(NamedTuple):
    """Give `spans` and `actions` as functions where there may be many rows: only those in sight are worked out."""

    spans: Line | Callable[[], Line] = ()
    key: str = ""
    """Set on a row that can be selected. For a thing, it is the id."""
    actions: Keys = ()
    leads: bool = False
    """Whether it is selected until the GM selects another. Without a key, it is only kept in sight."""
    reached: Action | None = None
    """Done as soon as the row is selected."""
    click: Callable[[int], Action] | None = None
    """What a click does, by the cell clicked."""

    def shown(self) -> Line:
        return self.spans() if callable(self.spans) else self.spans

    def keys(self) -> Sequence[Action]:
        return self.actions() if callable(self.actions) else self.actions


BLANK = Row()


def row(*pieces: str | Span | Line | None, key: str = "", actions: Keys = ()) -> Row:
    return Row(line(*pieces), key, actions)


def heading(text: str, aside: str = "") -> Row:
    return row((text, "title"), (f"  {aside}" if aside else "", "dim"))


def paragraph(
    spans: Line | str, width: int, style: Style = "", *, indent: int = 0, key: str = "", actions: Keys = ()
) -> Iterator[Row]:
    """Wrapped text. Its first row is the one that can be selected."""
    first, *rest = wrapped(((spans, style),) if isinstance(spans, str) else spans, width, indent)
    yield Row(first, key, actions)
    yield from map(Row, rest)
