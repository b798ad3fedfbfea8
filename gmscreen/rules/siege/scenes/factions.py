"""Other groups, whose trust follows their disposition."""

from typing import Annotated

from pydantic import Field

from gmscreen.rules.gritty.trust import Group, Level
from gmscreen.rules.kernel import Game, writable
from gmscreen.rules.siege.day.numbers import DayRules


class Faction(Group):
    """A group. The rivals are the one with an archetype, and their trust follows their disposition."""

    archetype: str = ""
    leader: str = ""
    leader_trait: str = ""
    goal: str = ""
    disposition: Annotated[int, Field(ge=-100, le=100)] = 0


def rivals(game: Game) -> Faction | None:
    return next((group for group in game.all(Faction) if group.archetype), None)


def trust_at(game: Game, disposition: int) -> Level:
    rules = game.rules(DayRules).rivals
    if disposition <= rules.hostile:
        return "hostile"
    if disposition >= rules.trusted:
        return "trusted"
    return "neutral"


@writable(Faction)
def set_trust(game: Game, group: Faction, value: Level) -> None:
    rules = game.rules(DayRules).rivals
    if group.archetype and value != group.trust:
        group.disposition = {"hostile": rules.hostile, "trusted": rules.trusted}.get(value, 0)
    group.trust = value
