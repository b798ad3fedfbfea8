"""The numbered actions that the screen offers: the best few of the `candidates`."""

from collections.abc import Iterator
from typing import Annotated

from gmscreen.rules.common.fights.turns import Fight, fighting
from gmscreen.rules.common.fights.visible_turn import seems_to_act
from gmscreen.rules.kernel import Between, Game, Refusal, command, readable
from gmscreen.rules.night.tactics import moment_of
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.advice.candidates.daytime import by_day
from gmscreen.rules.siege.advice.candidates.in_danger import in_a_fight, in_the_siege
from gmscreen.rules.siege.advice.candidates.suggestion import Suggestion, typed
from gmscreen.rules.siege.day.actions import can_use_second_wind
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.survivors.companions import delegable
from gmscreen.rules.siege.survivors.sheet import Sheet, survivors
from gmscreen.rules.siege.world import World

RULE = "siege.suggestions"
MOST = 4


def _candidates(game: Game) -> Iterator[Suggestion]:
    if fighting(game):
        seen = seems_to_act(game)
        acting = game.find(Sheet, seen.id) if seen else None
        if acting and acting.in_party and not acting.down:
            yield from in_a_fight(game, acting)
    elif game.one(Siege).under_way or moment_of(game):
        yield from in_the_siege(game)
    else:
        yield from by_day(game)


def suggested(game: Game) -> list[Suggestion]:
    """Four, then a second wind and a task to delegate where those are open."""
    if game.one(World).ending != "none":
        return []
    by_command: dict[str, Suggestion] = {}
    for each in _candidates(game):
        by_command.setdefault(each.line, each)
        if len(by_command) == MOST:
            break
    offered = list(by_command.values())
    if who := next((each for each in survivors(game) if each.player and can_use_second_wind(game, each)), None):
        text = f"{who.name} uses a second wind"
        offered.append(Suggestion(text, f"secondwind {typed(who)}", "a sure check, at a price"))
    if not fighting(game) and (task := next(delegable(game), None)):
        who, skill = task
        text = f"Leave {who.name} to {game.rules(DayRules).delegation.chores[skill].does}"
        offered.append(Suggestion(text, f"delegate {typed(who)} {skill}", "their own action"))
    return offered


def for_players(game: Game) -> list[str]:
    """The actions alone, and none while a hidden survivor or a hidden turn order would shape them."""
    if game.one(Fight).hidden or any(who.hidden for who in survivors(game)):
        return []
    return [each.text for each in suggested(game)]


@readable()
def get_suggestions(game: Game) -> list[Suggestion]:
    return suggested(game)


@command("suggested 1", rule=RULE, verb="suggested")
def take_suggestion(game: Game, which: Annotated[int, Between(1, MOST + 2)]) -> None:
    """Take one of the suggested actions, by its number."""
    if which > len(offered := suggested(game)):
        raise Refusal(f"There are {len(offered)} suggestions: see `get suggestions`.")
    game.campaign.perform(game, offered[which - 1].line)
