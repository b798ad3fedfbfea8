"""Hunger and thirst. The stock counts food and water in medium portions."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Annotated, Literal

from gmscreen.rules.common.people.party import party_of, require_present
from gmscreen.rules.common.stock.items import at_hand, pay, put, take
from gmscreen.rules.d10.character.scores import max_fatigue
from gmscreen.rules.d10.character.sheet import Member, Need, Sheet
from gmscreen.rules.d10.numbers import D10Rules, NeedNumbers
from gmscreen.rules.kernel import (
    HOUR,
    Between,
    Due,
    Game,
    Label,
    OneOf,
    Several,
    SideChanged,
    command,
    falls_due,
    number,
    on,
    span,
    words,
)

from .fatigue import add_fatigue

Supply = Literal["food", "water"]
LACKS: dict[Supply, Literal["hunger", "thirst"]] = {"food": "hunger", "water": "thirst"}
_RULES = {"food": "d10.hunger", "water": "d10.thirst"}
_HAD = {"food": "ate", "water": "drank"}
_MEDIUM = Fraction(1)
_NOTHING = Fraction()
PortionSize = Annotated[str, OneOf(lambda game: {size: number(n) for size, n in game.rules(D10Rules).portions.items()})]
PacePercent = Annotated[int, Between(10, 1000)]


def interval(need: Need, numbers: NeedNumbers) -> int:
    return numbers.hours * HOUR * need.pace // 100


def due_at(game: Game, who: Sheet, supply: Supply) -> int:
    need: Need = getattr(who, supply)
    return need.since + interval(need, getattr(game.rules(D10Rules), supply))


@falls_due(Sheet)
def meals_due(game: Game, who: Sheet) -> Iterator[Due]:
    if who.in_party and not who.zombie:
        for supply in LACKS:
            falls = partial(_mealtime, game, who, supply)
            yield Due(due_at(game, who, supply), supply, falls, _RULES[supply], public=True, who=who)


@on(SideChanged)
def newcomers_have_just_eaten(game: Game, event: SideChanged) -> None:
    """Nobody's meals are counted while they are not of the party."""
    who = event.who
    if isinstance(who, Sheet) and who.in_party:
        who.food = who.food.but(since=game.now)
        who.water = who.water.but(since=game.now)


def _mealtime(game: Game, who: Sheet, supply: Supply) -> None:
    """A drink that falls due with a missed meal is had first, since it may save a life."""
    _serve_from_stock(game, who, supply)
    if due_at(game, who, supply) > game.now:
        return
    if supply == "food" and due_at(game, who, "water") <= game.now:
        _serve_from_stock(game, who, "water")
    setattr(who, supply, getattr(who, supply).but(since=game.now))
    add_fatigue(game, who, LACKS[supply], LACKS[supply])


def _wanted(who: Sheet, supply: Supply) -> Fraction:
    need: Need = getattr(who, supply)
    return _MEDIUM - need.part if need.part else _MEDIUM


def fatigue_to_spare(game: Game, who: Sheet) -> int:
    """Whoever has the least is nearest to death."""
    return max_fatigue(game, who).value - who.fatigue


def _serve_from_stock(game: Game, who: Sheet, supply: Supply) -> None:
    """Serve them or, if there is not enough for all who are due with them, share out what there is."""
    if not getattr(game.rules(D10Rules), supply).from_stock:
        return
    there = at_hand(game, supply, who)
    if there < _wanted(who, supply):
        return
    if there < len(game.all(Sheet)):
        company = [each for each in party_of(game, Sheet) if each.place == who.place and not each.zombie]
        waiting = [each for each in company if due_at(game, each, supply) <= game.now]
        if there < sum(_wanted(each, supply) for each in waiting):
            _share_out(game, waiting, supply)
            return
    _serve(game, who, supply)


def _share_out(game: Game, waiting: list[Sheet], supply: Supply) -> None:
    """The GM is asked again only after putting someone ahead of the one who is nearest to death."""
    waiting = sorted(waiting, key=lambda who: fatigue_to_spare(game, who))
    asking = True
    while waiting:
        there = at_hand(game, supply, waiting[0])
        waiting = [who for who in waiting if _wanted(who, supply) <= there]
        if not waiting:
            return
        first = waiting[0]
        if asking and len(waiting) > 1:
            choices = {who.name: f"fatigue {who.fatigue} of {max_fatigue(game, who).value}" for who in waiting}
            answer = game.ask(f"There is {number(there)} {supply} for {len(waiting)}. Who has it first?", choices)
            asking = answer != first.name
            first = next(who for who in waiting if who.name == answer)
        waiting.remove(first)
        _serve(game, first, supply)


def _serve(game: Game, who: Sheet, supply: Supply) -> None:
    take(game, supply, _wanted(who, supply), who)
    game.tell(f"{who}: {_HAD[supply]}.", _RULES[supply])
    _satisfy(game, who, supply, getattr(game.rules(D10Rules), supply))


def _satisfy(game: Game, who: Sheet, supply: Supply, numbers: NeedNumbers) -> None:
    """A medium portion restarts the clock and, not too often, takes back a point."""
    need: Need = getattr(who, supply)
    lack = LACKS[supply]
    now = game.now
    relieved_at = need.relieved_at
    if points := getattr(who, lack):
        early = 0 if relieved_at is None else relieved_at + numbers.relief_hours * HOUR - now
        if early > 0:
            game.tell(f"{who}: no more {lack} can go for another {span(early)}.", _RULES[supply])
        else:
            relieved_at = now
            setattr(who, lack, points - 1)
            game.tell(f"{who}: -1 fatigue from {lack}.", _RULES[supply], tone="good")
    setattr(who, supply, need.but(since=now, relieved_at=relieved_at, part=_NOTHING))


def _consume(game: Game, who: Sheet, supply: Supply, size: str) -> None:
    require_present(game, who)
    rules = game.rules(D10Rules)
    need: Need = getattr(who, supply)
    part = need.part + rules.portions[size]
    working = f"that makes {number(part)} of a medium one" if part < 1 else ""
    game.tell(f"{who} has a portion of {supply}, {words(size)}.", working=working)
    pay(game, {supply: rules.portions[size]}, who, "d10.portions")
    if part < 1:
        setattr(who, supply, need.but(part=part))
    else:
        _satisfy(game, who, supply, getattr(rules, supply))


@command("eat Mara", "eat all small", rule="d10.hunger")
def eat(game: Game, who: Member, size: PortionSize = "medium") -> None:
    """Eat a portion from what is within reach."""
    _consume(game, who, "food", size)


@command("drink Mara", "drink all tiny", rule="d10.thirst")
def drink(game: Game, who: Member, size: PortionSize = "medium") -> None:
    """Drink a portion from what is within reach."""
    _consume(game, who, "water", size)


@command("portions food large 3", "portions water small 6 by=Mara", rule="d10.portions")
def portions(game: Game, supply: Supply, size: PortionSize, count: Several = 1, *, by: Member | None = None) -> None:
    """Add food or water by its size, to the stock or to what someone carries."""
    amount = game.rules(D10Rules).portions[size] * count
    put(game, supply, amount, by)
    holder = by or "The stock"
    game.tell(f"{holder} gains {count} {words(size)} {supply}.", working=f"{number(amount)} in medium portions")


@command("pace all water 50", "pace Mara food 100", rule="d10.hunger")
def pace(
    game: Game, who: Member, supply: Supply, percent: Annotated[PacePercent, Label("Percent of the usual time")]
) -> None:
    """Scale the time between meals or drinks, for weather or work: at 50, they come twice as often."""
    need = getattr(who, supply).but(pace=percent)
    setattr(who, supply, need)
    numbers: NeedNumbers = getattr(game.rules(D10Rules), supply)
    game.tell(f"{who} needs {supply} every {span(interval(need, numbers))}.", _RULES[supply])
