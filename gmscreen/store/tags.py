"""What a ruling can be found by: its day, its rules, the things that it names and the values that it changed."""

from collections.abc import Iterable
from functools import cache

from gmscreen.rules.kernel import Id
from gmscreen.rules.kernel.records.differences import differences
from gmscreen.rules.kernel.records.state import Change, noun_of
from gmscreen.rules.kernel.ruling import Ruling


def tags_of(ruling: Ruling, changes: Iterable[Change]) -> list[str]:
    tags = [f"day {ruling.day}"]
    if any(part.public for part in ruling.parts):
        tags.append("rule public")
    for part in ruling.parts:
        tags += part.mentions()
        tags += _rule_tags(part.rule)
    for id, field, _, _ in differences(changes):
        tags += [id, f"{noun_of(id)}:", f"{id} {field}", f"{id} {field.partition('.')[0]}"]
    return list(dict.fromkeys(tags))


@cache
def _rule_tags(rule: str) -> list[str]:
    """The rule, and each area that it lies within."""
    words = rule.split(".") if rule else []
    return [f"rule {'.'.join(words[: end + 1])}" for end in range(len(words))]


def wanted(about: Id | None, field: str, day: int | None, kind: str) -> list[list[str]]:
    """A ruling is found if it has a tag from each list. The list likely to find the fewest comes first."""
    filters = []
    if day is not None:
        filters.append([f"day {day}"])
    if about and field:
        filters.append([f"{about} {field}", f"{about} "])
    elif about:
        filters.append([about])
    if kind:
        filters.append([f"rule {kind.removesuffix('.')}"])
    return filters
