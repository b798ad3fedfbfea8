"""Food and water in the stock: what counts, what spoils, and where more water comes from."""

from fractions import Fraction
from math import ceil
from typing import Literal

from gmscreen.rules.common.stock.items import Item, Quantity, at_hand, pay, put, recount, take, within_reach
from gmscreen.rules.kernel import Game, Refusal, command, fold, number, readable
from gmscreen.rules.night.meters import end_smell, smell_called, start_smell
from gmscreen.rules.siege.base.problems import has_power
from gmscreen.rules.siege.day.actions import doing, require_home
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.day.today import mark, marked
from gmscreen.rules.siege.items.gear import has, receive
from gmscreen.rules.siege.items.names import name_in
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import Ration, SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet, survivors
from gmscreen.rules.siege.survivors.skills import SkillCheck, practise, try_skill
from gmscreen.rules.siege.weather.seasons import season, todays_weather
from gmscreen.rules.siege.world import World

Staple = Literal["food", "water"]
STAPLES: tuple[Staple, ...] = ("food", "water")
SPOILED = "Spoiled Food"
RULE = "siege.inventory"


def kinds_of(game: Game, staple: Staple) -> tuple[str, ...]:
    pantry = game.rules(SurvivorRules).pantry
    return pantry.food if staple == "food" else pantry.water


def supply(game: Game, staple: Staple, who: Sheet | None = None) -> Fraction:
    kinds = kinds_of(game, staple)
    return sum((item.count for item in within_reach(game, who) if name_in(kinds, item.name)), Fraction())


def use_up(game: Game, staple: Staple, amount: Quantity, who: Sheet | None = None) -> Fraction:
    """Take as much as there is, what spoils soonest first. Returns how much that was."""
    taken = Fraction()
    for name in kinds_of(game, staple):
        if taken < amount:
            taken += take(game, name, amount - taken, who)
    return taken


@readable()
def provisions(game: Game) -> dict[str, Fraction]:
    """All that counts as food, and as water, at the base."""
    return {staple: supply(game, staple) for staple in STAPLES}


def ration_of(game: Game, who: Sheet) -> Ration:
    rations = game.rules(SurvivorRules).meals.rations
    return rations.get(fold(who.animal) or "human", rations["other"])


def needs(game: Game, people: list[Sheet]) -> dict[Staple, Fraction]:
    """One day's rations, in today's weather."""
    rations = [ration_of(game, who) for who in people]
    food = sum((ration.food for ration in rations), Fraction())
    water = sum((ration.water for ration in rations), Fraction())
    return {"food": food, "water": water * todays_weather(game).thirst}


def spoil_days(game: Game, item: Item) -> tuple[int, ...]:
    """The day on which each unit spoils, if it ever does."""
    keeps_days = game.rules(SurvivorRules).pantry.keeps_days
    keeps = keeps_days.get(name_in(keeps_days, item.name))
    if keeps is None:
        return ()
    undated = ceil(item.count) - len(item.spoils_on)
    return item.spoils_on + (game.day + keeps,) * undated


def spoilage(game: Game) -> None:
    """At dawn. Heat ages food by more than a day."""
    pantry = game.rules(SurvivorRules).pantry
    heat = todays_weather(game).spoils
    if not heat and season(game) == "summer":
        heat = pantry.summer_days
    for item in game.all(Item):
        if not (days := spoil_days(game, item)):
            continue
        dated = len(item.spoils_on)
        since_yesterday = [day - 1 for day in days[dated:]]  # What has no date yet came in before this dawn.
        aged = [max(0, day - heat) for day in (*days[:dated], *since_yesterday)]
        item.spoils_on = tuple(aged)
        holder = game.find(Sheet, item.holder)
        if (lost := item.count - sum(day > game.day for day in aged)) > 0:
            game.tell(f"{number(lost)} {item.name} spoiled.", RULE, tone="warn")
            recount(game, item, item.count - lost)
            put(game, SPOILED, lost, holder)
    smell_the_pantry(game)


def smell_the_pantry(game: Game) -> None:
    large_store = game.rules(SurvivorRules).pantry.large_store
    if at_hand(game, SPOILED) >= large_store and not smell_called(game, "spoiling food"):
        start_smell(game, "spoiling-food")


def spoil(game: Game, amount: Quantity, cause: str, rule: str) -> None:
    if lost := use_up(game, "food", amount):
        put(game, SPOILED, lost)
        game.tell(f"{number(lost)} food spoiled.", rule, tone="bad", working=cause)
        smell_the_pantry(game)


def throw_out(game: Game) -> None:
    if thrown := take(game, SPOILED, at_hand(game, SPOILED)):
        game.tell(f"Threw out {number(thrown)} spoiled food.", RULE)
        if smell := smell_called(game, "spoiling food"):
            end_smell(game, smell)


@command("dump Ana", rule=RULE)
def dump(game: Game, who: Actor) -> None:
    """Throw out the spoiled food, as a minor action."""
    if not at_hand(game, SPOILED):
        raise Refusal("No spoiled food is in the stock.")
    with doing(game, [who], Effort("throwing out food", "minor")):
        throw_out(game)


def tap_runs(game: Game) -> bool:
    return game.one(World).mains and game.day < game.rules(DayRules).mornings.mains_fail


@command("tap Ana", rule="siege.infrastructure")
def tap(game: Game, who: Actor) -> None:
    """Draw a day's water for the group, once a day, until the mains fail."""
    require_home(game, who)
    game.require(tap_runs(game), "The taps are dry")
    game.require(not marked(game, "tap"), "The tap has given what it will today")
    with doing(game, [who], Effort("drawing water", "minor")):
        mark(game, "tap")
        receive(game, {"water": needs(game, survivors(game))["water"]}, rule="siege.infrastructure")


def fire_burns(game: Game) -> bool:
    return smell_called(game, "fire") is not None


def firewood(game: Game, who: Sheet | None = None) -> str:
    return next((name for name in ("stick", "paper", "scrap-wood") if has(game, name, who)), "scrap-wood")


@command("kindle Ana", rule="siege.skills", odds=True)
def kindle(game: Game, who: Actor) -> None:
    """Light a fire for warmth and boiling, from a stick, paper or scrap wood. It smells, and burns until dawn."""
    require_home(game, who)
    game.require(not fire_burns(game), "A fire is burning already")
    with doing(game, [who], Effort("lighting a fire", "minor")):
        fuel = firewood(game, who)
        game.require(has(game, fuel, who), "A fire takes a stick, paper or scrap wood")
        if try_skill(game, who, SkillCheck("lighting a fire", "firecraft")) != "failure":
            pay(game, {fuel: 1}, who)
            start_smell(game, "fire", dawns=1)


@command("purify Ana", rule="siege.skills")
def purify(game: Game, who: Actor) -> None:
    """Boil all the rainwater and foul water, over a fire or a stove. Without either, a water filter cleans one."""
    unsafe = {name: at_hand(game, name, who) for name in game.rules(SurvivorRules).pantry.unsafe_water}
    if not any(unsafe.values()):
        raise Refusal("No rainwater or contaminated water is within reach.")
    boils = game.force or (not who.team and (has_power(game) or fire_burns(game)))
    game.require(boils or has(game, "water-filter", who), "This takes power, a fire (`kindle`) or a water filter")
    with doing(game, [who], Effort("boiling water" if boils else "filtering water", "minor")):
        if not boils:
            pay(game, {"water-filter": 1}, who)
            unsafe = {next(name for name, count in unsafe.items() if count): Fraction(1)}
        cleaned = sum((take(game, name, count, who) for name, count in unsafe.items()), Fraction())
        receive(game, {"water": cleaned}, who if who.team else None)
        practise(game, who, "water-purification", succeeded=True)
