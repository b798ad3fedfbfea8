"""Other groups, whose trust follows their disposition."""

from gmscreen.rules.gritty.trust import Level
from gmscreen.rules.kernel import Game, writable
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.world import Faction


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
