"""Leaving the base: scavenging, scouting, foraging and hunting, and who is met on the way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.people.party import Team, foes, together
from gmscreen.rules.common.stock.commands import ONE
from gmscreen.rules.common.stock.items import hand_over, stack
from gmscreen.rules.kernel import (
    Game,
    Label,
    OneOf,
    Options,
    Refusal,
    Removing,
    Sum,
    command,
    listed,
    number,
    on,
)
from gmscreen.rules.siege.combat.weapons import arms
from gmscreen.rules.siege.day.actions import actions_left, catch_up, doing, require_home, require_ready
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.garden.work import find_the_garden
from gmscreen.rules.siege.items.gear import has
from gmscreen.rules.siege.scenes.numbers import Scenes
from gmscreen.rules.siege.scenes.prompts import draw_scene, raise_scene
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.sheet import Actor, Other, Sheet
from gmscreen.rules.siege.survivors.skills import Test, bounded, chance_of, try_skill
from gmscreen.rules.siege.survivors.stress import within
from gmscreen.rules.siege.weather.seasons import action_budget, season, sky
from gmscreen.rules.siege.world import Neighbour, Place, World

from .fuel import burn
from .places import Trip, bring_home, discover, draw_loot, pack, slots_of

RULE = "siege.travel"


def _destinations(game: Game) -> dict[str, str]:
    """The nearest first, and the emptied last."""
    known = (place for place in game.all(Place) if not place.hidden and not place.blocked and place.state != "noted")
    in_order = sorted(known, key=lambda place: (place.state == "depleted", place.miles))
    return {place.name: f"{number(place.miles)} mi, {place.state}" for place in in_order}


Destination = Annotated[Place, OneOf(_destinations)]


@dataclass(frozen=True)
class Going(Options):
    with_: Annotated[tuple[Other, ...], Label("Who goes along")] = ()
    quiet: Annotated[bool, Label("Move quietly")] = False


def encounter_chance(
    game: Game, people: Sequence[Sheet], place: Place | None, effort: Effort, *, driving: bool = False
) -> Sum:
    rules = game.rules(DayRules).travel
    chance = Sum("quiet", rules.quiet) if effort.quiet else Sum("", rules.encounter)
    chance.add("alone", rules.alone * (sum(who.human for who in people) == 1))
    chance.add("late", rules.late * (people[0].today.majors + effort.slots >= action_budget(game)))
    chance.add("the engine", rules.driving * driving).add(sky(game).name.lower(), sky(game).encounter)
    chance.add("the route", place.danger if place else 0).add("the map", -rules.map * has(game, "local-map"))
    return chance.become("within bounds", within(chance.value))


def _go(
    game: Game,
    people: list[Sheet],
    effort: Effort,
    place: Place | None,
    find: Callable[[], Mapping[str, int]],
    *,
    driving: bool = False,
) -> None:
    """One outing. If something is met, the party stays out as a team until that is settled."""
    for who in people:
        require_home(game, who)
    with doing(game, people, effort, clock=False):
        game.one(World).pace = "quiet" if effort.quiet else "normal"
        chance = encounter_chance(game, people, place, effort, driving=driving)
        game.stake(lambda: Fraction(chance.value, 100), "encounter")
        met = game.happens(chance.value, f"an encounter, on {chance.value} or less", secret=True)
        game.say(f"Encounter chance {chance}: {'something is met' if met else 'nothing'}.", RULE)
        found = find()
        haul = pack(game, found, slots_of(game, people, found, driving=driving))
        game.result(encounter=met, haul=dict(haul))
        team = _held_up(game, people, place, haul) if met else None
        if not met:
            bring_home(game, haul)
    if team:
        _meet(game, people, place, effort.quiet, driving)
    else:
        catch_up(game, people)


def _held_up(game: Game, people: list[Sheet], place: Place | None, haul: Mapping[str, int]) -> Team:
    team = game.add(Team(name=free_name(game, f"{people[0].name[:60]}'s party", Team)))
    for who in people:
        _arm(game, who)
        who.team = team.id
    game.add(Trip(team=team.id, miles=place.miles if place else Fraction(1), haul=haul))
    return team


def _meet(game: Game, people: list[Sheet], place: Place | None, quiet: bool, driving: bool) -> None:
    rules, encounters = game.rules(DayRules), game.rules(Scenes).encounters
    cast = {"team": people[0].team, "actor": people[0].id, "place": place.id if place else None}
    lost = [each for each in game.all(Neighbour) if each.lost]
    if lost and game.happens(rules.downtime.returning_dead, "a face they know", secret=True):
        raise_scene(game, "returning-dead", "siege.npcs", stranger=game.pick(lost, "who it was").id, **cast)
        return
    key = draw_scene(game, encounters, cast["team"], driving=driving, fresh=False) or "ambush"
    unseen, count = rules.travel.unseen_in_fog if sky(game).poor_sight else rules.travel.unseen, 0
    if key in encounters and encounters[key].count != "0":
        more = sum(who.human for who in people) // rules.travel.one_more_for + (not actions_left(game, people[0]))
        count = max(1, game.roll_dice(encounters[key].count, "how many", secret=True).total) + more
        key = "unseen" if quiet and game.happens(unseen, "staying unseen") else key
    raise_scene(game, key, RULE, count=count, **cast)


def _arm(game: Game, who: Sheet) -> None:
    """They left with the best weapons that nobody else carries, and the rounds for a gun."""
    for firearms in (False, True):
        free = [arm for arm in arms(game, who, firearms=firearms) if arm.item and arm.item.holder in (None, who.id)]
        if free and (item := free[0].item):
            if not item.holder:
                hand_over(game, item, min(ONE, item.count), who)
            if firearms and (rounds := stack(game, free[0].kind.ammunition)):
                hand_over(game, rounds, rounds.count, who)


@on(Removing, order=20)
def the_haul_comes_home(game: Game, event: Removing) -> None:
    if not isinstance(event.thing, Team):
        return
    for trip in [trip for trip in game.all(Trip) if trip.team == event.thing.id]:
        game.remove(trip)
        for foe in [foe for foe in foes(game) if foe.team == trip.team]:
            game.remove(foe)
        if people := [who for who in game.all(Sheet) if who in together(game, trip.team)]:
            bring_home(game, trip.haul)
            for who in people:
                who.team = None
            catch_up(game, people)


def _party(who: Sheet, going: Going) -> list[Sheet]:
    return list(dict.fromkeys([who, *going.with_]))


@command("scavenge Ana Boatyard with=Ben quiet", "scavenge Ana Depot driving", rule="siege.loot", odds=True)
def scavenge(game: Game, who: Actor, place: Destination, *, going: Going, driving: bool = False) -> None:
    """Search a place: on foot within a mile and a half, and by vehicle within ten."""
    rules, world, people = game.rules(DayRules).travel, game.one(World), _party(who, going)
    driving = driving or (place.miles > rules.walk_miles and not game.force)
    game.require(
        not place.blocked, f"The way to {place} is blocked{': `cross` builds one' * place.bridge_down}", "siege.world"
    )
    slots = min(rules.drive_actions, action_budget(game)) if place.miles > rules.walk_miles else 1
    if driving and going.quiet:
        raise Refusal(f"{place} takes the vehicle, and nobody drives quietly: drop `quiet`.")
    effort = Effort("scavenging", strenuous=True, quiet=going.quiet, outdoors=True, slots=slots)
    if driving:
        fuel = ceil(2 * place.miles * rules.fuel_a_mile)
        game.require(world.vehicle, f"{place} is {number(place.miles)} miles off, and the group has no vehicle", RULE)
        game.require(
            place.miles <= rules.drive_miles, f"No expedition goes beyond {number(rules.drive_miles)} miles", RULE
        )
        game.require(world.fuel >= fuel, f"There and back takes {fuel}% of a tank, and there is {world.fuel}%", RULE)
        require_ready(game, who, effort)
        burn(game, -fuel * (not game.force))
    place.hidden = False
    game.tell(f"{listed(people)} to {place}{', quietly' * going.quiet}.", RULE)
    for note in place.notes:
        game.say(f"Noted there: {note}", "siege.world")
    find = find_the_garden if place.kind == "garden" else draw_loot
    _go(game, people, effort, place, lambda: find(game, place), driving=driving)


@command("scout Ana quiet", rule=RULE, odds=True)
def scout(game: Game, who: Actor, *, going: Going) -> None:
    """Explore on foot, to find places that nobody knew of."""

    def find() -> dict[str, int]:
        if not discover(game, game.rules(DayRules).travel.scouting_finds, RULE):
            game.tell("There is nowhere new to find.")
            game.one(World).seen += ("scouted",) * ("scouted" not in game.one(World).seen)
        return {}

    _go(game, _party(who, going), Effort("scouting", quiet=going.quiet, outdoors=True), None, find)


def _gather(game: Game, who: Sheet, going: Going, skill: str, goods: str) -> None:
    rules, setting = game.rules(DayRules).gathering, game.one(World).setting

    def find() -> dict[str, int]:
        chance = chance_of(game, who, skill)
        chance.add("drought", -rules.drought * (sky(game).dry and skill == "foraging"))
        chance.become("the city", min(chance.value, rules.urban_chance) if setting == "urban" else chance.value)
        chance.add("winter", -rules.winter * (season(game) == "winter" and skill == "foraging"))
        outcome = try_skill(game, who, Test(skill, skill, bounded(game, chance), rule="siege.loot"))
        sticks = {"stick": 1} if skill == "foraging" else {}
        if outcome == "failure":
            return sticks
        richness = (rules.forage if skill == "foraging" else rules.hunt)[setting]
        amount = Sum("rolled", game.roll_dice(rules.yield_dice, "the yield", who).total).add(setting, richness)
        amount.become("a poor day", amount.value // 2 if outcome == "cost" else amount.value)
        game.tell(f"The yield: {amount.become('at least', max(outcome == 'success', amount.value))}.", "siege.loot")
        return {goods: int(amount.value)} | sticks if amount.value else sticks

    _go(game, _party(who, going), Effort(skill, quiet=going.quiet, outdoors=True), None, find)


@command("forage Ana", rule="siege.loot", odds=True)
def forage(game: Game, who: Actor, *, going: Going) -> None:
    """Gather wild food, and a stick. The city gives next to nothing."""
    _gather(game, who, going, "foraging", "fresh-berries")


@command("hunt Ana quiet", rule="siege.loot", odds=True)
def hunt(game: Game, who: Actor, *, going: Going) -> None:
    """Hunt for meat. The city gives next to nothing."""
    _gather(game, who, going, "hunting", "fresh-meat")
