"""Rows that the World pane's cards share."""

from collections.abc import Iterator, Sequence

from gmscreen.rules.kernel import Named
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import editing
from gmscreen.views.lines import SECRET, Line, Span, cut, fitted, joined, line, marked, width_of
from gmscreen.views.rows import Action, Row, paragraph, row

SECRETS_TITLE = f"For you alone {SECRET[0]}"
UNWRITTEN: Span = ("Nothing written.", "dim")


def players_title(thing: Named) -> str:
    return "Players will know" if thing.hidden else "Players know"


def second_line(*facts: str) -> Row:
    """Under a name, where a list has room."""
    return row("  ", (" · ".join(" ".join(fact.split()) for fact in facts if fact), "dim"))


def secret_note(thing: Named) -> str:
    return f"{SECRET[0]} secret" if thing.hidden else ""


def name_and_notes(thing: Named, notes: Sequence[Line], width: int) -> Line:
    return name_and_state(marked(line(thing.name), width, secret=thing.hidden), notes, width)


def name_and_state(name: Line, notes: Sequence[Line], width: int) -> Line:
    """The notes are at the right edge, and give way to the name, the last one first."""
    room = width - width_of(name) - 2
    if room < 4:
        return name
    kept = [note for note in notes if note]
    while len(kept) > 1 and width_of(joined(kept, " ")) > room:
        kept.pop()
    right = cut(joined(kept, " "), room)
    return line(fitted(name, width - width_of(right)), right)


def text_field(context: ViewContext, path: str, text: str) -> Iterator[Row]:
    """Paragraphs across the whole card. Enter on the first edits them."""
    first, *others = text.splitlines() or [""]
    yield from paragraph(line(first or UNWRITTEN), context.width, key=path, actions=editing(path, text))
    for other in others:
        yield from paragraph(other or " ", context.width)


def none_yet(key: str, new: Action, does: str) -> Row:
    actions = [new._replace(key="enter"), new._replace(label="")]
    return row(("None yet. ", "dim"), ("Enter", "key"), (f" {does}.", "dim"), key=key, actions=actions)
