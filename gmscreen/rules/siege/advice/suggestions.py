"""Four things worth doing now, worked out from the state."""

from itertools import islice
from typing import Annotated

from gmscreen.rules.common.fights.turns import Fight, fighting
from gmscreen.rules.common.fights.visible_turn import seems_to_act
from gmscreen.rules.kernel import Between, Game, Refusal, command, readable
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.day.actions import wind_is_open
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.survivors.companions import delegable
from gmscreen.rules.siege.survivors.sheet import Sheet, survivors
from gmscreen.rules.siege.world import World

from .candidate_actions import Suggestion, by_day, in_a_fight, in_the_siege, typed

RULE = "siege.suggestions"
MOST = 4


def suggested(game: Game) -> list[Suggestion]:
    """Four, then a second wind and a task to delegate where those are open."""
    acting = game.find(Sheet, seen.id) if (seen := seems_to_act(game)) else None
    if game.one(World).ending != "none":
        return []
    if fighting(game):
        found = in_a_fight(game, acting) if acting and not acting.foe and not acting.down else iter(())
    else:
        found = in_the_siege(game) if game.one(Siege).under_way else by_day(game)
    four: dict[str, Suggestion] = {}
    for each in found:
        if four.setdefault(each.line, each) and len(four) == MOST:
            break
    winded = [who for who in survivors(game) if who.player and wind_is_open(game, who)]
    more = [
        Suggestion(f"{who.name} uses a second wind", f"secondwind {typed(who)}", "a sure check, at a price")
        for who in winded[:1]
    ]
    chores = game.rules(DayRules).delegation.chores
    for who, skill in islice(delegable(game), not fighting(game)):
        more.append(
            Suggestion(
                f"Leave {who.name} to {chores[skill].does}", f"delegate {typed(who)} {skill}", "their own action"
            )
        )
    return [*four.values(), *more]


def for_players(game: Game) -> list[str]:
    """The actions alone, and none while a hidden survivor or a hidden turn order would shape them."""
    veiled = game.one(Fight).hidden or any(who.hidden for who in survivors(game))
    return [] if veiled else [each.text for each in suggested(game)]


@readable()
def get_suggestions(game: Game) -> list[Suggestion]:
    return suggested(game)


@command("suggested 1", rule=RULE, verb="suggested")
def take_suggestion(game: Game, which: Annotated[int, Between(1, MOST + 2)]) -> None:
    """Take one of the suggested actions, by its number."""
    if which > len(offered := suggested(game)):
        raise Refusal(f"There are {len(offered)} suggestions: see `get suggestions`.")
    game.campaign.perform(game, offered[which - 1].line)
