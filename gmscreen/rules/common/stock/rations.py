"""Daily rations, under a core with no rule of its own for food."""

from fractions import Fraction
from itertools import groupby

from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import party
from gmscreen.rules.kernel import Dawn, Event, Game, Person, listed, on
from gmscreen.rules.kernel.withheld import secretly

from .items import Item, at_hand, called, shown, take
from .supply_forecast import DailyNeeds, SupplyForecast

RULE = "table.rations"


def _core_feeds_its_own(game: Game) -> bool:
    """A core that forecasts its own supplies also feeds its own people."""
    return bool(game.rulebook.listeners.get(SupplyForecast))


def rations_are_taken(game: Game) -> bool:
    return game.rules(TableRules).rations and not _core_feeds_its_own(game)


def supplies_are_needed(game: Game) -> bool:
    return game.rules(TableRules).rations or _core_feeds_its_own(game)


@on(Dawn, order=40)
def hand_out_rations(game: Game, event: Dawn) -> None:
    if not rations_are_taken(game):
        return
    people = sorted(party(game), key=lambda who: who.hidden)
    taken: dict[str, Fraction] = {}
    for staple, ration in game.rules(DailyNeeds).reckon.items():
        if not ration:
            continue
        without = []
        for alike in _with_the_same_reach(game, people, staple):
            without += _left_without(game, alike, staple, ration)
        if len(without) < len(people):
            taken[staple] = ration * (len(people) - len(without))
        if without:
            headline = f"No {staple} today for {listed(without, most=6)}."
            game.say(headline, RULE, tone="warn", event=Event("reminder"))
    if taken:
        game.say(f"The day's rations: {shown(taken)}.", RULE)


def _with_the_same_reach(game: Game, people: list[Person], staple: str) -> list[list[Person]]:
    """In order, those who draw on the same stacks in the same order. Whoever carries some is alone in that."""
    carriers = {item.holder for item in called(game, staple, game.all(Item))}

    def reach(who: Person) -> object:
        return who.id if who.id in carriers else (who.place, who.hidden)

    return [list(alike) for _, alike in groupby(people, reach)]


def _left_without(game: Game, alike: list[Person], staple: str, ration: Fraction) -> list[Person]:
    """Give a whole ration to as many as there is enough for."""
    first = alike[0]
    fed = min(len(alike), at_hand(game, staple, first) // ration)
    if fed:
        with secretly(game, when=first.hidden):
            take(game, staple, ration * fed, first)
    return alike[fed:]
