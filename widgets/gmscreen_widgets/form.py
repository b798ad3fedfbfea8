"""A form: a few fields, and what they would come to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from gmscreen.rules.kernel import fold
from gmscreen.views.lines import Line, cell, fitted, joined, line, text_of, width_of, wrapped

from .editor import Editor
from .mode import Mode, folded, key_line, keyed

MOST_EXPLAINED = 4
FEW = 5
"""So many choices are in sight even before their field is reached."""
READABLE = 110


@dataclass
class Field:
    label: str
    editor: Editor = field(default_factory=Editor)
    choices: Sequence[str] = ()
    meanings: Mapping[str, str] = field(default_factory=dict)
    """What a choice costs or does."""
    placeholder: str = ""
    switch: bool = False
    may_be_empty: bool = True
    called_for_by: str = ""
    """If set, the field stays out of sight until the form's outcome or error has these words."""

    @property
    def value(self) -> str:
        return self.editor.text.strip()

    def turn(self, step: int) -> None:
        """Go to the next choice. An empty field is one of the stops, if it may be empty."""
        stops = [*[""] * self.may_be_empty, *(["yes"] if self.switch else self.choices)]
        at = next((at for at, stop in enumerate(stops) if fold(stop) == fold(self.value)), 0)
        self.editor = Editor(stops[(at + step) % len(stops)], replacing=not self.switch)


def _explained(field: Field, width: int) -> list[Line]:
    """The choices with their meanings, from the line that holds the present one."""
    chips = (
        line((choice, "accent" if choice == field.value else ""), (f" ({meaning})" * bool(meaning), "dim"))
        for choice, meaning in field.meanings.items()
    )
    lines = folded(chips, width, "  ", 2)
    at = next((at for at, each in enumerate(lines) if any(style == "accent" for _, style in each)), 0)
    top = max(0, at - MOST_EXPLAINED + 1)
    return lines[top : top + MOST_EXPLAINED] + [keyed("right", "for more")] * (top + MOST_EXPLAINED < len(lines))


def _offers(field: Field) -> Line:
    """The choices, from a little before the present one."""
    at = field.choices.index(field.value) if field.value in field.choices else 0
    first = max(0, at - 3)
    shown = (
        line((choice, "accent" if choice == field.value else "dim")) for choice in field.choices[first : first + 12]
    )
    return line(("… " * bool(first), "dim"), joined(shown, " · "))


class Form(Mode):
    narrow = True

    def __init__(
        self,
        title: Line,
        fields: list[Field],
        submit: Callable[["Form"], None],
        preview: Callable[["Form"], Line] = lambda _: (),
        notes: Sequence[Line] = (),
    ) -> None:
        """`notes` are paragraphs for whatever room is left."""
        self.notes = notes
        self.title, self.fields, self.submit, self.preview = title, fields, submit, preview
        self.at = next((at for at, each in enumerate(fields) if not each.value), 0)
        self.outcome = preview(self)

    @property
    def in_sight(self) -> list[Field]:
        """Once a field has been called for, it stays. Those that wait to be come last."""
        said = self.error + text_of(self.outcome)
        for each in self.fields:
            each.called_for_by *= each.called_for_by not in said
        return [each for each in self.fields if not each.called_for_by]

    def key(self, key: str) -> None:
        current = self.fields[self.at]
        if key == "enter":
            self.submit(self)
            return
        if key in ("down", "tab", "up", "shift+tab"):
            self.at = (self.at + (1 if key in ("down", "tab") else -1)) % len(self.in_sight)
            self.fields[self.at].editor = Editor(self.fields[self.at].editor.text, replacing=True)
            return
        if current.switch:
            current.turn(key in ("space", "left", "right") or key == ("n" if current.value else "y"))
        elif current.choices and key in ("left", "right") and (not current.value or current.value in current.choices):
            current.turn(1 if key == "right" else -1)
        else:
            current.editor.key(key)
        self.error, self.outcome = "", self.preview(self)

    def paste(self, text: str) -> None:
        if not self.fields[self.at].switch:
            self.fields[self.at].editor.insert(text)
            self.outcome = self.preview(self)

    def _row(self, at: int, room: int, width: int) -> Line:
        each, active = self.fields[at], at == self.at
        label = line(("› " if active else "  ", "key"), cell(each.label, room, "strong" if active else "dim"), "  ")
        if each.switch:
            return line(label, ("[x]" if each.value else "[ ]", "selected" if active else ""))
        if not active:
            shown = line(label, each.value or (each.placeholder, "dim"))
            return line(
                shown, "    " * bool(each.value or each.placeholder), _offers(each) if len(each.choices) <= FEW else ()
            )
        typed = each.editor.shown(width - room - 6, "" if each.value else each.placeholder)
        return line(label, typed, "   ", () if each.meanings else _offers(each))

    def body(self, width: int, height: int) -> list[Line]:
        room = min(width // 2, max(width_of(line(each.label)) for each in self.fields))
        title, outcome = (
            wrapped(self.title, width - 2)[:2],
            wrapped(() if self.error == text_of(self.outcome) else self.outcome, width - 4),
        )
        if len(outcome) > (most := max(3, height - len(title) - len(self.in_sight) - 1)):
            outcome = (*outcome[: most - 1], fitted(line(outcome[most - 1], ("…", "dim")), width - 4))
        under = [line(" " * (room + 4), each) for each in _explained(self.fields[self.at], width - room - 5)]
        space, count = max(1, height - len(title) - len(under) - len(outcome) - 1), len(self.in_sight)
        top = max(0, min(self.at - space + 2, self.at, count - space))
        rows = [self._row(at, room, width - 1) for at in range(top, min(top + space, count))]
        rows[self.at - top + 1 : self.at - top + 1] = under
        below = count - top - space
        gap = line((f"  ↓ {below} more", "dim")) if below > 0 else ()
        lines = [*(line(" ", each) for each in title), *rows, gap, *(line("  ", each) for each in outcome or [()])]
        for note in self.notes:
            if len(lines) + len(more := [(), *wrapped(note, min(width - 4, READABLE))]) <= height:
                lines += [line("  ", each) for each in more]
        return lines

    def foot(self, width: int) -> list[Line]:
        current = self.fields[self.at]
        own = [("space", "switch")] if current.switch else [("←→", "choose")] if current.choices else []
        return [key_line([("enter", "done"), ("tab", "next field"), *own, ("escape", "cancel")], width)]
