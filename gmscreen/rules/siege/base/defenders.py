"""What a survivor brings to the night's plan, and what the night takes from them and from the walls."""

from math import ceil
from typing import cast

from gmscreen.rules.kernel import Game, on
from gmscreen.rules.night.base import change_security, security
from gmscreen.rules.night.numbers import PlanRules
from gmscreen.rules.night.plan import Post
from gmscreen.rules.night.tactics import Strain, TacticTaken, Volunteer
from gmscreen.rules.night.tonight import Siege, SiegeStep
from gmscreen.rules.siege.combat.weapons import tier_of, weapons_within_reach
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.health.injuries import seriously_hurt
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet, at_base, humans
from gmscreen.rules.siege.survivors.skills import exhausted
from gmscreen.rules.siege.survivors.stress import dispirited, group_morale, mood, shift_stress
from gmscreen.rules.siege.world import leader


def _why_unfit(game: Game, who: Sheet, post: Post) -> str:
    if post.role == "shelter":
        return ""
    if who.pe <= game.rules(PlanRules).roles[post.role].energy:
        return "too tired"
    if not who.player and mood(game, who) == "critical":
        return "past caring"
    if post.role == "fight" and seriously_hurt(game, who):
        return "too badly hurt"
    return ""


@on(Post)
def a_fighter_brings_their_state(game: Game, post: Post) -> None:
    who = cast("Sheet", post.who)
    rules = game.rules(SurvivorRules)
    edge = game.rules(DayRules).night_defence.edge
    post.unfit = _why_unfit(game, who, post)
    if post.role != "fight":
        return
    if any(tier_of(game, arm.kind).damage >= rules.combat.foes["walker"] for arm in weapons_within_reach(game, who)):
        post.bonus.add("armed", edge)
    if who.knows("melee-weapons", "learned"):
        post.bonus.add("skill", edge)
    if not who.player and mood(game, who) == "high":
        post.bonus.add("high morale", edge)
    elif not who.player and dispirited(game, who):
        post.bonus.add("low morale", -edge)
    if exhausted(game, who):
        post.bonus.add("exhausted", -edge)
    if who.stress >= rules.incapacitation.high_stress:
        post.bonus.add("nerves", -edge)
    if who.age <= rules.check.young_to:
        post.bonus.add("young", -edge)


@on(Volunteer)
def the_freshest_volunteers(game: Game, volunteer: Volunteer) -> None:
    volunteer.who = max(at_base(game), key=lambda who: who.pe, default=volunteer.who)


@on(Strain)
def any_breach_is_a_strain(game: Game, strain: Strain) -> None:
    if strain.moment == "indoors":
        rules = game.rules(DayRules).night_defence
        strain.stress += rules.breach_stress
        strain.morale += rules.breach_morale


@on(TacticTaken)
def a_tactic_tells_on_the_mind(game: Game, taken: TacticTaken) -> None:
    """Indoors, everyone shares the stress."""
    strain = taken.strain
    if strain.moment != "indoors":
        shift_stress(game, cast("Sheet", taken.who), strain.stress, "the defence")
        group_morale(game, strain.morale, "the defence")
        return
    for who in humans(game):
        if who.at_base:
            shift_stress(game, who, strain.stress, "the dead indoors")
    group_morale(game, strain.morale, "the dead indoors", setback=True)


def wear_of(game: Game, attackers: int, bracing: int) -> int:
    rules = game.rules(DayRules).night_defence
    return max(0, ceil(attackers / rules.attackers_a_wear) - rules.braced * bracing)


def _wear_the_walls(game: Game, siege: Siege) -> None:
    bracing = list(siege.stood.values()).count("brace")
    if wear := min(security(game), wear_of(game, siege.attackers, bracing)):
        change_security(game, -wear, f"worn by {siege.attackers}", "siege.damage", routine=True)


def _fray_the_nerves(game: Game, siege: Siege) -> None:
    rules = game.rules(DayRules).night_defence
    for who in humans(game):
        if not who.at_base:
            continue
        stress = ceil(siege.horde / rules.horde_a_stress)
        if who is leader(game):
            shift_stress(game, who, ceil(siege.horde / rules.leader_horde_a_stress), "a night in command")
        elif siege.stood.get(who.id, "shelter") == "shelter":
            shift_stress(game, who, stress // 2, "listening to the horde")
        else:
            shift_stress(game, who, stress, "a night at the walls")


@on(SiegeStep, order=45)
def the_night_takes_its_toll(game: Game, event: SiegeStep) -> None:
    """Stress comes last, so that a resolve check takes no die from the siege."""
    if event.step == "damage" and not event.siege.breaches:
        _wear_the_walls(game, event.siege)
    if event.step == "repairs" and event.siege.planned:
        _fray_the_nerves(game, event.siege)
