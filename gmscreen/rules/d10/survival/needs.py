"""Hunger and thirst. The stock counts food and water in medium portions."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Annotated, Literal

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.stock.items import pay, put, take_all_of
from gmscreen.rules.d10.character.sheet import Need, Player, Sheet
from gmscreen.rules.d10.numbers import Appetite, D10Rules
from gmscreen.rules.kernel import (
    HOUR,
    Between,
    Due,
    Game,
    Label,
    OneOf,
    Several,
    command,
    falls_due,
    number,
    span,
    words,
)

from .fatigue import weaken

Supply = Literal["food", "water"]
LACKS: dict[Supply, Literal["hunger", "thirst"]] = {"food": "hunger", "water": "thirst"}
_RULES = {"food": "d10.hunger", "water": "d10.thirst"}
_HAD = {"food": "ate", "water": "drank"}
_MEDIUM, _NOTHING = Fraction(1), Fraction()
Size = Annotated[str, OneOf(lambda game: {size: number(n) for size, n in game.rules(D10Rules).portions.items()})]
Pace = Annotated[int, Between(10, 1000)]


def interval(need: Need, appetite: Appetite) -> int:
    return appetite.hours * HOUR * need.pace // 100


def due_at(game: Game, who: Sheet, supply: Supply) -> int:
    need: Need = getattr(who, supply)
    return need.since + interval(need, getattr(game.rules(D10Rules), supply))


@falls_due(Sheet)
def mealtimes(game: Game, who: Sheet) -> Iterator[Due]:
    if not who.foe and not who.zombie:
        rules, name = game.rules(D10Rules), f"{who}"
        for supply in LACKS:
            need, appetite = getattr(who, supply), getattr(rules, supply)
            falls = partial(_mealtime, game, who, supply, appetite)
            yield Due(need.since + interval(need, appetite), f"{name}: {supply}", falls, _RULES[supply], public=True)


def _mealtime(game: Game, who: Sheet, supply: Supply, appetite: Appetite) -> None:
    """A drink that falls due with a missed meal is had first, since it may save a life."""
    if _served(game, who, supply, appetite):
        return
    if supply == "food" and due_at(game, who, "water") <= game.now:
        _served(game, who, "water", game.rules(D10Rules).water)
    setattr(who, supply, getattr(who, supply).but(since=game.now))
    weaken(game, who, LACKS[supply], LACKS[supply])


def _served(game: Game, who: Sheet, supply: Supply, appetite: Appetite) -> bool:
    need: Need = getattr(who, supply)
    wanted = _MEDIUM - need.part if need.part else _MEDIUM
    if not (appetite.from_stock and take_all_of(game, supply, wanted, who)):
        return False
    game.tell(f"{who}: {_HAD[supply]}.", _RULES[supply])
    _sated(game, who, supply, appetite)
    return True


def _sated(game: Game, who: Sheet, supply: Supply, appetite: Appetite) -> None:
    """A medium portion restarts the clock and, not too often, takes back a point."""
    need: Need = getattr(who, supply)
    lack, now, relieved_at = LACKS[supply], game.now, need.relieved_at
    if points := getattr(who, lack):
        early = 0 if relieved_at is None else relieved_at + appetite.relief_hours * HOUR - now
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
    toward = f", which makes {number(part)} of a medium one" if part < 1 else ""
    game.tell(f"{who} has a portion of {supply}, {words(size)}{toward}.")
    pay(game, {supply: rules.portions[size]}, who, "d10.portions")
    if part < 1:
        setattr(who, supply, need.but(part=part))
    else:
        _sated(game, who, supply, getattr(rules, supply))


@command("eat Mara", "eat all small", rule="d10.hunger")
def eat(game: Game, who: Player, size: Size = "medium") -> None:
    """Eat a portion from what is within reach."""
    _consume(game, who, "food", size)


@command("drink Mara", "drink all tiny", rule="d10.thirst")
def drink(game: Game, who: Player, size: Size = "medium") -> None:
    """Drink a portion from what is within reach."""
    _consume(game, who, "water", size)


@command("portions food large 3", "portions water small 6 by=Mara", rule="d10.portions")
def portions(game: Game, supply: Supply, size: Size, count: Several = 1, *, by: Player | None = None) -> None:
    """Add food or water by its size, to the stock or to what someone carries."""
    amount = game.rules(D10Rules).portions[size] * count
    put(game, supply, amount, by)
    game.tell(
        f"{f'{by}' if by else 'The stock'} gains {count} {words(size)} {supply}: {number(amount)} in medium portions."
    )


@command("pace all water 50", "pace Mara food 100", rule="d10.hunger")
def pace(game: Game, who: Player, supply: Supply, percent: Annotated[Pace, Label("Percent of the usual time")]) -> None:
    """Scale the time between meals or drinks, for weather or work: at 50, they come twice as often."""
    need = getattr(who, supply).but(pace=percent)
    setattr(who, supply, need)
    game.tell(
        f"{who} needs {supply} every {span(interval(need, getattr(game.rules(D10Rules), supply)))}.", _RULES[supply]
    )
