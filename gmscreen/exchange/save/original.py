"""A save beside the one that its campaign was imported from."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gmscreen.rules.kernel import fold

_NAMING = ("name", "skillName", "projectName", "plantName", "locationName", "type")


def _identities(entries: list[Any]) -> list[tuple[str, int]]:
    """What each entry of a list is called, and how many of that name come before it."""
    seen: Counter[str] = Counter()
    identities = []
    for entry in entries:
        name = fold(next(entry[key] for key in _NAMING if key in entry) if isinstance(entry, dict) else entry)
        identities.append((name, seen[name]))
        seen[name] += 1
    return identities


def in_the_manner_of(original: Any, ours: Any) -> Any:
    """Our values, with the original's order, its hyphens and underscores, and the keys of it that we do not know."""
    if isinstance(ours, dict) and isinstance(original, dict):
        known = {key: in_the_manner_of(original.get(key), value) for key, value in ours.items()}
        return known | {key: value for key, value in original.items() if key not in ours}
    if isinstance(ours, list) and isinstance(original, list):
        new = dict(zip(_identities(ours), ours, strict=True))
        old = zip(_identities(original), original, strict=True)
        return [*(in_the_manner_of(was, new.pop(name)) for name, was in old if name in new), *new.values()]
    respelt = isinstance(ours, str) and isinstance(original, str) and ours.casefold() != original.casefold()
    return original if respelt and fold(ours) == fold(original) else ours


def departures(original: Any, ours: Any, place: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each place where ours says something else, with both values. None stands for what is missing.

    Entries of a list are paired by name, and a word in another letter case is the same word.
    """
    if isinstance(original, dict) and isinstance(ours, dict):
        for key, value in ours.items():
            yield from departures(original.get(key), value, f"{place}.{key}".lstrip("."))
    elif isinstance(original, list) and isinstance(ours, list) and original != ours:
        new = dict(zip(_identities(ours), ours, strict=True))
        for at, (name, was) in enumerate(zip(_identities(original), original, strict=True)):
            yield from departures(was, new.get(name), f"{place}[{at}]")
    elif original != ours and not (
        isinstance(original, str) and isinstance(ours, str) and fold(original) == fold(ours)
    ):
        yield place, original, ours
