"""Putting together two edits of one text."""

from typing import NamedTuple


class Edit(NamedTuple):
    """New lines in place of a stretch of the old ones."""

    start: int
    end: int
    lines: tuple[str, ...]


def _lines(text: str) -> list[str]:
    return text.rstrip("\n").split("\n") if text else []


def _edits(base: list[str], edited: list[str]) -> list[Edit]:
    from difflib import SequenceMatcher

    steps = SequenceMatcher(None, base, edited).get_opcodes()
    return [Edit(start, end, tuple(edited[first:last])) for kind, start, end, first, last in steps if kind != "equal"]


def merged(base: str, ours: str, theirs: str) -> str | None:
    """The text with both edits, or None if they change the same line in different ways."""
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    old = _lines(base)
    edits = dict.fromkeys([*_edits(old, _lines(ours)), *_edits(old, _lines(theirs))])
    lines: list[str] = []
    done = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.start < done:
            return None
        lines += [*old[done : edit.start], *edit.lines]
        done = edit.end
    return "\n".join([*lines, *old[done:]]) + "\n"
