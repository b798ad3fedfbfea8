"""Saying once what several people share: `Mara and Ben: bleeds`."""

from collections.abc import Hashable, Iterable

from gmscreen.rules.kernel.game import Game
from gmscreen.rules.kernel.records.person import Person
from gmscreen.rules.kernel.ruling import Part, summed_up
from gmscreen.rules.kernel.text import listed, mentioned, said_of

_ROUTINE = ("hurt", "healed", "tired", "check", "reminder")
"""The events that a wait may report once for several people. Any other keeps its own sentence."""


def split_label(text: str) -> tuple[str, str]:
    """The mention that labels a text like `Mara: bleeds`, and the rest. Any other text has no label."""
    ids = mentioned(text)
    rest = said_of(ids[0], text) if ids else ""
    if not rest.startswith(": "):
        return "", text
    return text.removesuffix(rest), rest.removeprefix(": ")


def under_one_label(game: Game, labels: Iterable[str], text: str, most: int) -> str:
    """The text after the names of all who share it, or after `Everyone`."""
    names = list(dict.fromkeys(labels))
    if not names:
        return text
    if len(names) > 2 and set(names) == _everyone(game):
        return f"Everyone: {text}"
    return f"{listed(names, most=most)}: {text}"


def _everyone(game: Game) -> set[str]:
    return {f"{who}" for who in game.all(Person) if who.in_party and not (who.paused or who.hidden)}


def digest(game: Game, parts: Iterable[Part]) -> list[Part]:
    """A wait in few words: repeats are counted, and what several went through is said once.

    The event of a shared sentence has no subject.
    """
    groups: dict[Hashable, list[Part]] = {}
    for place, part in enumerate(summed_up(parts)):
        groups.setdefault(_apart_from_who(part) or place, []).append(part)
    return [_merged(game, group) for group in groups.values()]


def _apart_from_who(part: Part) -> Part | None:
    """What must be equal for two people's sentences to become one, or None if this one stands alone."""
    label, text = split_label(part.text)
    if not label or (part.event and part.event.kind not in _ROUTINE):
        return None
    event = part.event._replace(subject="") if part.event else None
    return part._replace(text=text, event=event, at=0, dice=())


def _merged(game: Game, parts: list[Part]) -> Part:
    first = parts[0]
    shared = _apart_from_who(first)
    if len(parts) == 1 or not shared:
        return first
    labels = [split_label(part.text)[0] for part in parts]
    return first._replace(text=under_one_label(game, labels, shared.text, most=8), event=shared.event)
