"""Meals, the day's rations, and going short."""

from typing import Literal

from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.kernel import Event, Game, Id, command, counted, listed, number
from gmscreen.rules.siege.day.actions import count, require_ready
from gmscreen.rules.siege.health.injuries import mend, roll_risk, wound
from gmscreen.rules.siege.items.gear import has
from gmscreen.rules.siege.survivors.badges import earn_for_evening
from gmscreen.rules.siege.survivors.energy import Effort, drain, restore
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import NOURISHMENT, Member, Sheet, survivors
from gmscreen.rules.siege.survivors.stress import shift_morale, shift_stress
from gmscreen.rules.siege.weather.seasons import season
from gmscreen.rules.siege.world import leader

from .pantry import SPOILED, STAPLES, needs, ration_of, supply, use_up

RULE = "siege.rations"
MALNUTRITION = "Malnutrition"
STEW = "hearty-vegetable-stew"


def _shift_nourishment(who: Sheet, levels: int) -> None:
    level = NOURISHMENT.index(who.nourishment) + levels
    who.nourishment = NOURISHMENT[max(0, min(len(NOURISHMENT) - 1, level))]


def _end_starvation(game: Game, who: Sheet) -> None:
    who.starving_nights = 0
    if who.suffers(MALNUTRITION):
        mend(who, MALNUTRITION)
        game.tell(
            f"{who} is no longer malnourished.",
            "siege.nourishment",
            tone="good",
            event=Event("healed", who.id, note=MALNUTRITION),
        )


@command("eat Ana", "eat Ana stew", rule="siege.nourishment")
def eat(game: Game, who: Member, what: Literal["meal", "stew", "spoiled"] = "meal") -> None:
    """A meal of food and water, or a stew: one level of nourishment, then its PE."""
    rules = game.rules(SurvivorRules).meals
    meal = Effort("a meal", "minor")
    ration = ration_of(game, who)
    require_ready(game, who, meal)
    stew = what == "stew" or (what == "meal" and has(game, STEW, who))
    spoiled = what == "spoiled"
    if stew:
        pay(game, {STEW: 1}, who)
    elif spoiled:
        pay(game, {SPOILED: 1}, who)
    if not stew and not game.force:
        food = 0 if spoiled else ration.food
        for staple, amount in zip(STAPLES, (food, ration.water), strict=True):
            game.require(use_up(game, staple, amount, who) == amount, f"A meal takes {number(amount)} {staple}")
    before = who.nourishment
    who.today = who.today.but(meals=who.today.meals + 1)
    _shift_nourishment(who, 1)
    game.tell(f"{who} eats, and is {who.nourishment}.", working=f"{before} → {who.nourishment}")
    _end_starvation(game, who)
    if stew:
        restore(game, who, rules.stew, "a stew")
        shift_morale(game, [who], rules.stew_morale, "a hot meal")
    else:
        restore(game, who, rules.meal, "a meal")
    if spoiled and roll_risk(game, rules.spoiled_sickens, "falling sick", who):
        wound(game, who, "Sickness")
    count(game, who, meal)


def hand_out_rations(game: Game) -> None:
    """The base eats from the stock, and each team from what it carries."""
    by_team: dict[Id | None, list[Sheet]] = {}
    for who in survivors(game):
        by_team.setdefault(who.team, []).append(who)
    for people in by_team.values():
        _feed_together(game, people)


def _enough(game: Game, people: list[Sheet]) -> bool:
    return all(supply(game, staple, people[0]) >= amount for staple, amount in needs(game, people).items())


def _feed_together(game: Game, people: list[Sheet]) -> None:
    wanted = needs(game, people)
    source = people[0] if people[0].team else None
    there = {staple: supply(game, staple, source) for staple in STAPLES}
    amounts = listed(f"{number(wanted[staple])} {staple} of {number(there[staple])}" for staple in STAPLES)
    game.tell(f"Rations for {counted(len(people), 'mouth')}.", RULE, working=amounts)
    short = [
        f"{number(wanted[staple] - there[staple])} {staple}" for staple in STAPLES if wanted[staple] > there[staple]
    ]
    drops = _shortfall(game, people, listed(short)) if short else {}
    for staple in STAPLES:
        use_up(game, staple, wanted[staple], source)
    parched = drops if season(game) == "summer" and wanted["water"] > there["water"] else {}
    states: dict[str, list[Sheet]] = {}
    for who in people:
        if who in drops:
            _shift_nourishment(who, -drops[who])
        else:
            who.nourishment = "well-fed" if who.nourishment == "well-fed" and who.today.meals else "sustained"
            who.today = who.today.but(once=(*who.today.once, "fed"))
            _end_starvation(game, who)
        states.setdefault(who.nourishment, []).append(who)
    for state, those in states.items():
        game.tell(f"{state.capitalize()}: {listed(those, most=7)}.", RULE, tone="warn" if those[0] in drops else "")
    for who in [who for who in parched if not who.down]:
        drain(game, who, game.rules(SurvivorRules).meals.summer_thirst, "summer thirst")
    game.result(shortfall=bool(short))


def _shortfall(game: Game, people: list[Sheet], short: str) -> dict[Sheet, int]:
    """How many levels each of those who go short will drop."""
    rules = game.rules(SurvivorRules).meals
    group_leader = leader(game)
    choices = {"even": "all drop a level", "able": "the sick and injured go without"}
    if group_leader in people:
        choices["leader"] = f"{group_leader} goes without"
    answer = game.ask(f"Short by {short}.", choices)
    drops = {who: 1 for who in people if answer == "able" and (who.injuries or who.down)}
    if answer == "leader" and group_leader:
        drops = {group_leader: rules.sacrifice_levels}
        shift_stress(game, group_leader, rules.sacrifice_stress, "went without for the others", positive=True)
        if len(people) > 1:
            earn_for_evening(game, "Selfless Survivor")
    rest = [who for who in people if who not in drops]
    if rest and not _enough(game, rest):
        drops |= dict.fromkeys(rest, 1)
    for who in [who for who in drops if who.is_("selfish")]:
        others = [other for other in people if other.human and not other.is_("selfish")]
        others.sort(key=lambda other: other.player)
        if who.player:
            game.say(f"{who} is Selfish: you may rule that they refuse a short ration.", "siege.players")
        elif others:
            drops[who] = 0  # Scraps keep them where they are, and only a whole ration does more.
            if _enough(game, [who, *(other for other in people if other not in drops)]):
                del drops[who]
            drops[others[0]] = drops.get(others[0], 0) + 1
            game.tell(f"{who} refuses a short ration, and {others[0]} pays for it.", "siege.afflictions", tone="bad")
    return drops
