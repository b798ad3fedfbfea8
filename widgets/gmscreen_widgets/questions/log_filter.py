"""Choosing what the Log is narrowed to."""

from collections.abc import Callable

from gmscreen.rules.kernel import Game, Person
from gmscreen.views.common.log.filters import filter_choices, narrowing
from gmscreen.views.rows import Action

from .choice import Choice

ANY = "(any)"
COMMON_KINDS = {"table.notes": "m", "siege.noise": "n", "siege.horde": "s", "gritty.trust": "t"}
"""Each has the key that makes such a ruling."""


def log_filter_question(game: Game, by: str, act: Callable[[Action], None]) -> Choice:
    values = {ANY: ""} | filter_choices(game, by)
    keys = {ANY: "*"} | {who.name: who.letter for who in game.all(Person) if not who.gone and by == "person"}
    keys |= {f"Day {day}": str(day) for day in range(1, 10) if by == "day"}
    keys |= {name: key for name, rule in values.items() if (key := COMMON_KINDS.get(rule))}

    def picked(words: list[str]) -> None:
        act(narrowing(**{by: values[words[0]]}))

    return Choice(f"Only rulings of which {by}?", dict.fromkeys(values, ""), picked, fixed=keys)
