"""Caught outside after curfew."""

from fractions import Fraction
from typing import Literal

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.kernel import Game, Id, Sum, listed
from gmscreen.rules.night.arithmetic import baselines, special_percent
from gmscreen.rules.night.numbers import HordeRules
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.day.today import mark, marked
from gmscreen.rules.siege.scenes.prompts import Prompt, raise_scene
from gmscreen.rules.siege.survivors.energy import drain
from gmscreen.rules.siege.survivors.sheet import Sheet, survivors
from gmscreen.rules.siege.survivors.skills import SkillCheck, clamp_chance, roll_under
from gmscreen.rules.siege.travel.light import lit
from gmscreen.rules.siege.travel.places import Trip

from .armour import take_hit
from .weapons import weapons_within_reach

RULE = "siege.last-stand"
Tactic = Literal["stand", "run", "sacrifice", "bait"]


def caught(game: Game, team: Id | None) -> list[Sheet]:
    return [who for who in survivors(game) if team and who.team == team]


def stranded(game: Game) -> list[Team]:
    """The teams that are out, and have not yet faced tonight's last stand."""
    return [team for team in game.all(Team) if caught(game, team.id) and not marked(game, f"stand {team.id}")]


def strand(game: Game) -> None:
    rules = game.rules(DayRules).last_stand
    for team in stranded(game):
        mark(game, f"stand {team.id}")
        miles = next((trip.miles for trip in game.all(Trip) if trip.team == team.id), Fraction(1))
        possible = baselines(game.rules(HordeRules), game.day, game.one(Siege).largest)
        count = possible[len(possible) // 2] * (rules.horde_percent + rules.horde_percent_a_mile * miles) // 100
        raise_scene(game, "last-stand", RULE, team=team.id, count=max(1, count), special=_special(game))


def _special(game: Game) -> str:
    rules = game.rules(HordeRules)
    percent = special_percent(rules, game.day)
    if not percent or game.pick(range(100), "a special") >= percent:
        return ""
    kind = game.pick(list(rules.specials.hit_points), "which special")
    game.say(f"A {kind.capitalize()} is among the dead outside.", RULE, tone="bad")
    return kind


def chance_of_home(game: Game, people: list[Sheet], prompt: Prompt, way: Tactic) -> Sum:
    rules = game.rules(DayRules).last_stand
    able = [who for who in people if not who.down] or people
    energy = sum(who.pe for who in able) // len(able)
    company = rules.each_companion * (len(able) - 1)
    if way == "run":
        chance = Sum("PE", energy).add("company", -company)
    else:
        chance = Sum("half PE", energy // 2)
        if any(weapons_within_reach(game, who) for who in able):
            chance.add("weapons", rules.armed)
        if any(who.knows("melee-weapons", "learned") for who in able):
            chance.add("skill", rules.skill)
        chance.add("company", company)
    if way in ("sacrifice", "bait"):
        chance.add("a life for time", rules.ploy)
    if lit(game, prompt.team):
        chance.add("a torch", rules.torch)
    specials = rules.special_running if way == "run" else rules.special_fighting
    chance.add(f"the {prompt.special.capitalize()}", -specials.get(prompt.special, 0))
    chance.add("the horde", -prompt.count)
    return clamp_chance(game, chance)


def make_a_stand(game: Game, prompt: Prompt, actor: Sheet | None, way: Tactic) -> None:
    rules = game.rules(DayRules).last_stand
    people = caught(game, prompt.team)
    if not people:
        return
    actor = actor or people[0]
    others = [who for who in people if who is not actor]
    chance = chance_of_home(game, people, prompt, way)
    outcome = roll_under(
        game,
        actor,
        SkillCheck("the last stand", rule=RULE, secret=True),
        chance,
        ("success", "cost", "failure"),
        rules.partial_within,
    )
    lost = []
    if outcome == "failure":
        lost = people
    elif way == "sacrifice":
        lost = [actor]
    elif way == "bait":
        lost = others[-1:]
    if way == "sacrifice":
        mark(game, "sacrifice")
    for who in lost:
        kill(game, who, "the last stand", RULE)
    home = [who for who in people if not who.gone]
    for trip in game.all(Trip):
        if outcome != "success" and trip.team == prompt.team:
            trip.haul = {}
    if team := game.find(Team, prompt.team):
        game.remove(team)
    if home:
        game.tell(f"Back inside: {listed(home)}.", RULE)
    for who in home:
        drain(game, who, max(0, who.pe - rules.left_with), "the last stand")
    if home and outcome == "cost":
        take_hit(game, actor if actor in home else home[0], "the horde")
