"""Daily rations, under a core with no rule of its own for food."""

from fractions import Fraction

from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import party
from gmscreen.rules.kernel import Dawn, Event, Game, Person, listed, on
from gmscreen.rules.kernel.withheld import secretly

from .items import shown, take_all_of
from .supply_forecast import DailyNeeds, SupplyForecast

RULE = "table.rations"


def rations_are_taken(game: Game) -> bool:
    """A core that forecasts its own supplies also feeds its own people."""
    return game.rules(TableRules).rations and not game.rulebook.listeners.get(SupplyForecast)


@on(Dawn, order=40)
def hand_out_rations(game: Game, event: Dawn) -> None:
    if not rations_are_taken(game):
        return
    people = sorted(party(game), key=lambda who: who.hidden)
    taken: dict[str, Fraction] = {}
    for staple, ration in game.rules(DailyNeeds).reckon.items():
        if not ration:
            continue
        without = [who for who in people if not _gets(game, who, staple, ration)]
        if len(without) < len(people):
            taken[staple] = ration * (len(people) - len(without))
        if without:
            headline = f"No {staple} today for {listed(without, most=6)}."
            game.say(headline, RULE, tone="warn", event=Event("reminder"))
    if taken:
        game.say(f"The day's rations: {shown(taken)}.", RULE)


def _gets(game: Game, who: Person, staple: str, ration: Fraction) -> bool:
    with secretly(game, when=who.hidden):
        return take_all_of(game, staple, ration, who)
