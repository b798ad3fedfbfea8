"""Leaving the base: scavenging, scouting, foraging and hunting, and who is met on the way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.people.party import Team, foes, people_at, together
from gmscreen.rules.common.prompts.descriptions import look_around
from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.common.stock.commands import ONE
from gmscreen.rules.common.stock.items import hand_over, held_by, stack
from gmscreen.rules.common.world.places import move_to, visit
from gmscreen.rules.common.world.trips import arrive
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
from gmscreen.rules.siege.advantages import Advantages, has_bicycle
from gmscreen.rules.siege.combat.fights import move_on, start_fight
from gmscreen.rules.siege.combat.weapons import weapons_within_reach
from gmscreen.rules.siege.day.actions import actions_left, advance_clock, doing, require_home, require_ready
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.garden.wild import find_the_garden
from gmscreen.rules.siege.items.gear import has
from gmscreen.rules.siege.scenes.numbers import Scenes
from gmscreen.rules.siege.scenes.prompts import draw_scene, raise_scene
from gmscreen.rules.siege.story.homestead import find_land
from gmscreen.rules.siege.story.narration import moments
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.neighbours import the_lost
from gmscreen.rules.siege.survivors.sheet import Actor, Other, Sheet
from gmscreen.rules.siege.survivors.skills import SkillCheck, chance_of, clamp_chance, try_skill
from gmscreen.rules.siege.survivors.stress import clamp_score
from gmscreen.rules.siege.weather.seasons import action_budget, season, todays_weather
from gmscreen.rules.siege.world import Place, World

from .fuel import change_fuel
from .places import Trip, bring_home, discover, draw_loot, pack, slots_of

RULE = "siege.travel"
GATHERED = {"foraging": "fresh-berries", "hunting": "fresh-meat"}


def _destinations(game: Game) -> dict[str, str]:
    """The nearest first, and the emptied last."""
    known = (place for place in game.all(Place) if not place.hidden and not place.blocked and place.state != "noted")
    in_order = sorted(known, key=lambda place: (place.state == "depleted", place.miles))
    return {place.name: f"{number(place.miles)} mi, {place.state}" for place in in_order}


Destination = Annotated[Place, OneOf(_destinations)]


@dataclass(frozen=True)
class OutingOptions(Options):
    with_: Annotated[tuple[Other, ...], Label("Who goes along")] = ()
    quiet: Annotated[bool, Label("Move quietly")] = False


def encounter_chance(
    game: Game, people: Sequence[Sheet], place: Place | None, effort: Effort, *, driving: bool = False
) -> Sum:
    rules = game.rules(DayRules).travel
    chance = Sum("quiet", rules.quiet) if effort.quiet else Sum("", rules.encounter)
    if len([who for who in people if who.human]) == 1:
        chance.add("alone", rules.alone)
    if people[0].today.majors + effort.slots >= action_budget(game):
        chance.add("late", rules.late)
    if driving and not has_bicycle(game):
        chance.add("the engine", rules.driving)
    chance.add(todays_weather(game).name.lower(), todays_weather(game).encounter)
    if place:
        chance.add("the route", place.danger)
    if has(game, "local-map"):
        chance.add("the map", -rules.map)
    return chance.become("within bounds", clamp_score(chance.value))


def go_out(
    game: Game,
    people: list[Sheet],
    effort: Effort,
    place: Place | None,
    find: Callable[[], Mapping[str, int]],
    *,
    driving: bool = False,
) -> None:
    """One outing. If anything is met or waits there, the party stays out as a team until that is settled."""
    for who in people:
        require_home(game, who)
    with doing(game, people, effort, clock=False):
        game.one(World).pace = "quiet" if effort.quiet else "normal"
        chance = encounter_chance(game, people, place, effort, driving=driving)
        game.stake(lambda: Fraction(chance.value, 100), "encounter")
        met = game.happens(chance.value, f"an encounter, on {chance.value} or less", secret=True)
        headline = "Something is met on the way." if met else draw_line(game, "the way", moments(game).all_clear)
        game.say(headline, RULE, working=f"encounter chance {chance}")
        found = find()
        haul = pack(game, found, slots_of(game, people, found, driving=driving))
        game.result(encounter=met, haul=dict(haul))
        stays_out = met or (place and (people_at(game, place.id) or held_by(game, place)))
        if stays_out:
            keep_out_as_team(game, people, place, haul)
        else:
            if place:
                visit(game, place)
            bring_home(game, haul)
    if not stays_out:
        advance_clock(game, people)
    elif waiting := [foe for foe in foes(game) if foe.place == people[0].place and not foe.hidden]:
        start_fight(game, people[0].place, waiting)
    elif met:
        _meet(game, people, place, effort.quiet, driving and not has_bicycle(game))


def keep_out_as_team(game: Game, people: list[Sheet], place: Place | None, haul: Mapping[str, int]) -> Team:
    team = game.add(Team(name=free_name(game, f"{people[0].name[:60]}'s party", Team)))
    for who in people:
        _arm(game, who)
    move_to(game, people, team.id, team)
    if place:
        arrive(game, team, place)
    game.add(Trip(team=team.id, miles=place.miles if place else Fraction(1), haul=haul))
    return team


def _meet(game: Game, people: list[Sheet], place: Place | None, quiet: bool, driving: bool) -> None:
    rules = game.rules(DayRules)
    encounters = game.rules(Scenes).encounters
    cast = {"team": people[0].team, "actor": people[0].id, "place": place.id if place else None}
    lost = the_lost(game)
    if lost and game.happens(rules.downtime.returning_dead, "a face they know", secret=True):
        raise_scene(game, "returning-dead", "siege.npcs", stranger=game.pick(lost, "who it was").id, **cast)
        return
    key = draw_scene(game, encounters, cast["team"], driving=driving, fresh=False) or "ambush"
    unseen = rules.travel.unseen_in_fog if todays_weather(game).poor_sight else rules.travel.unseen
    count = 0
    if key in encounters and encounters[key].count != "0":
        count = max(1, game.roll_dice(encounters[key].count, "how many", secret=True).total)
        count += len([who for who in people if who.human]) // rules.travel.one_more_for
        if not actions_left(game, people[0]):
            count += 1
        if quiet and game.happens(unseen, "staying unseen"):
            key = "unseen"
    raise_scene(game, key, RULE, count=count, **cast)


def _arm(game: Game, who: Sheet) -> None:
    """They left with the best weapons that nobody else carries, and the rounds for a gun."""
    for firearms in (False, True):
        free = [
            arm
            for arm in weapons_within_reach(game, who, firearms=firearms)
            if arm.item and arm.item.holder in (None, who.id)
        ]
        if free and (item := free[0].item):
            if not item.holder:
                hand_over(game, item, min(ONE, item.count), who)
            if firearms and (rounds := stack(game, free[0].kind.ammunition)):
                hand_over(game, rounds, rounds.count, who)


@on(Removing, order=20)
def the_haul_comes_home(game: Game, event: Removing) -> None:
    """Foes at a location stay there. Those met on the road move on."""
    if not isinstance(event.thing, Team):
        return
    for trip in [trip for trip in game.all(Trip) if trip.team == event.thing.id]:
        game.remove(trip)
        for foe in [foe for foe in foes(game) if foe.place == trip.team]:
            move_on(game, foe)
        if people := [who for who in game.all(Sheet) if who in together(game, trip.team)]:
            bring_home(game, trip.haul)
            move_to(game, people, None)
            advance_clock(game, people)


def _party(who: Sheet, going: OutingOptions) -> list[Sheet]:
    return list(dict.fromkeys([who, *going.with_]))


def _drive(game: Game, who: Sheet, place: Place, effort: Effort) -> None:
    """Burn the fuel for there and back."""
    rules = game.rules(DayRules).travel
    world = game.one(World)
    if effort.quiet:
        raise Refusal(f"{place} takes the vehicle, and nobody drives quietly: drop `quiet`.")
    fuel = ceil(2 * place.miles * rules.fuel_a_mile)
    game.require(world.vehicle, f"{place} is {number(place.miles)} miles off, and the group has no vehicle", RULE)
    game.require(place.miles <= rules.drive_miles, f"No expedition goes beyond {number(rules.drive_miles)} miles", RULE)
    game.require(world.fuel >= fuel, f"There and back takes {fuel}% of a tank, and there is {world.fuel}%", RULE)
    require_ready(game, who, effort)
    change_fuel(game, 0 if game.force else -fuel)


@command("scavenge Ana Boatyard with=Ben quiet", "scavenge Ana Depot driving", rule="siege.loot", odds=True)
def scavenge(game: Game, who: Actor, place: Destination, *, going: OutingOptions, driving: bool = False) -> None:
    """Search a place: on foot within a mile and a half, and by vehicle within ten."""
    rules = game.rules(DayRules).travel
    people = _party(who, going)
    driving = driving or (place.miles > rules.walk_miles and not game.force)
    hint = ": `cross` builds one" if place.bridge_down else ""
    game.require(not place.blocked, f"The way to {place} is blocked{hint}", "siege.world")
    slots = min(rules.drive_actions, action_budget(game)) if place.miles > rules.walk_miles else 1
    effort = Effort("scavenging", strenuous=True, quiet=going.quiet, outdoors=True, slots=slots)
    if any(each.is_("resourceful") for each in people):
        effort = effort._replace(extras=(("resourceful", -game.rules(Advantages).traits.resourceful_saves),))
    if driving and has_bicycle(game):
        reach = game.rules(Advantages).features.bicycle_miles
        game.require(place.miles <= reach, f"A bicycle goes no further than {number(reach)} miles", "siege.features")
    elif driving:
        _drive(game, who, place, effort)
    place.hidden = False
    manner = ", quietly" if going.quiet else ""
    verb = "goes" if len(people) == 1 else "go"
    game.tell(f"{listed(people)} {verb} to {place}{manner}.", RULE)
    if not place.cache:
        look_around(game, place)
    for note in place.notes.splitlines():
        game.say(f"Noted there: {note}", "siege.world")
    find = find_the_garden if place.kind == "garden" else draw_loot
    go_out(game, people, effort, place, lambda: find(game, place), driving=driving)


@command("scout Ana quiet", rule=RULE, odds=True)
def scout(game: Game, who: Actor, *, going: OutingOptions) -> None:
    """Explore on foot, to find places that nobody knew of."""

    def find() -> dict[str, int]:
        if not find_land(game) and not discover(game, game.rules(DayRules).travel.scouting_finds, RULE):
            game.tell("There is nowhere new to find.")
            if "scouted" not in game.one(World).seen:
                game.one(World).seen += ("scouted",)
        return {}

    go_out(game, _party(who, going), Effort("scouting", quiet=going.quiet, outdoors=True), None, find)


def gather(game: Game, who: Sheet, going: OutingOptions, skill: str, *, delegated: bool = False) -> None:
    """Forage or hunt."""
    rules = game.rules(DayRules).gathering
    setting = game.one(World).setting

    def find() -> dict[str, int]:
        chance = chance_of(game, who, skill)
        foraging = skill == "foraging"
        if foraging and todays_weather(game).dry:
            chance.add("drought", -rules.drought)
        if setting == "urban":
            chance.become("the city", min(chance.value, rules.urban_chance))
        if foraging and season(game) == "winter":
            chance.add("winter", -rules.winter)
        outcome = try_skill(game, who, SkillCheck(skill, skill, clamp_chance(game, chance), rule="siege.loot"))
        sticks = {"stick": 1} if foraging else {}
        if outcome == "failure":
            return sticks
        richness = rules.forage if foraging else rules.hunt
        amount = Sum("rolled", game.roll_dice(rules.yield_dice, "the yield", who).total)
        amount.add(setting, richness[setting])
        least = 1
        if outcome == "cost":
            amount.become("a poor day", amount.value // 2)
            least = 0
        amount.become("at least", max(least, amount.value))
        game.tell(f"The yield: {amount.value}.", "siege.loot", working=", ".join(amount.terms))
        if not amount.value:
            return sticks
        return {GATHERED[skill]: amount.value} | sticks

    go_out(game, _party(who, going), Effort(skill, quiet=going.quiet, outdoors=True, delegated=delegated), None, find)


@command("forage Ana", rule="siege.loot", odds=True)
def forage(game: Game, who: Actor, *, going: OutingOptions) -> None:
    """Gather wild food, and a stick. The city gives next to nothing."""
    gather(game, who, going, "foraging")


@command("hunt Ana quiet", rule="siege.loot", odds=True)
def hunt(game: Game, who: Actor, *, going: OutingOptions) -> None:
    """Hunt for meat. The city gives next to nothing."""
    gather(game, who, going, "hunting")
