"""At 0 PE: rescue, revival, bleeding and the bite."""

from typing import Annotated

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import foes
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.common.stock.items import at_hand, pay, take
from gmscreen.rules.common.world.places import move_to
from gmscreen.rules.kernel import Between, Event, Game, Sum, listed, on, writable
from gmscreen.rules.night.base import security_tier
from gmscreen.rules.siege.combat.weapons import weapons_within_reach
from gmscreen.rules.siege.day.today import Routine, game_day
from gmscreen.rules.siege.items.gear import has
from gmscreen.rules.siege.scenes.prompts import Prompt, raise_scene
from gmscreen.rules.siege.survivors.energy import Collapsed, Effort, drain, spend
from gmscreen.rules.siege.survivors.numbers import Incapacitation, SurvivorRules
from gmscreen.rules.siege.survivors.sheet import LEVELS, Sheet, humans
from gmscreen.rules.siege.survivors.skills import SkillCheck, clamp_chance, exhausted, practise, roll_under
from gmscreen.rules.siege.survivors.stress import (
    dispirited,
    followers,
    mood,
    remember,
    shift_morale,
    shift_stress,
    stress_of_failure,
)
from gmscreen.rules.siege.travel.places import Trip
from gmscreen.rules.siege.world import World

from .injuries import BITE, medical_supply, mend, wound

RULE = "siege.incapacitation"
CRITICAL = "Critically Ill"


def _rules(game: Game) -> Incapacitation:
    return game.rules(SurvivorRules).incapacitation


def drop_scenes(game: Game, who: Sheet, *, urgent_only: bool = True) -> None:
    for prompt in game.all(Prompt):
        if prompt.who == who.id and (prompt.urgent or not urgent_only):
            game.remove(prompt)


@writable(Sheet)
def set_pe(game: Game, who: Sheet, value: Annotated[int, Between(0, 100)]) -> None:
    """Someone who is put back on their feet is no longer dying."""
    who.pe = value
    if not who.down:
        drop_scenes(game, who)


@on(Collapsed)
def last_chance(game: Game, event: Collapsed) -> None:
    who = event.who
    if not who.in_party:
        return
    drop_scenes(game, who)
    if event.cause == "bite" or who.suffers(BITE):
        raise_scene(game, "bitten", RULE, who=who.id, team=who.team)
    elif who.player:
        raise_scene(game, "rescue" if who.team else "last-chance", RULE, who=who.id, team=who.team)
    elif event.cause == "trauma":
        raise_scene(game, "bleeding", RULE, who=who.id, team=who.team)
    else:
        wound(game, who, CRITICAL, stresses=False)
        _lay_up(game, who, _rules(game).helpless_days)
        who.needs_care = True
        game.tell(f"{who} needs `care`, a ration and medical supplies on each day from tomorrow.", RULE, tone="warn")


def _lay_up(game: Game, who: Sheet, days: int) -> None:
    """Helpless for that many whole days after today."""
    who.helpless_until = game_day(game) + days + 1
    game.tell(f"{who} is helpless until Day {who.helpless_until}.", RULE)


def _helpers(game: Game, who: Sheet) -> list[Sheet]:
    """Those who could help, the best at first aid first."""
    there = [other for other in humans(game) if other is not who and other.place == who.place and not other.down]
    return sorted(there, key=lambda other: (-LEVELS.index(other.level("first-aid")), not other.player))


def _saved(game: Game, who: Sheet, by: Sheet, injury: str, days: int) -> None:
    who.pe = max(who.pe, _rules(game).revived)
    game.tell(f"{by} has saved {who}.", RULE, tone="good", event=Event("healed", who.id, "saved"))
    remember(game, who, "saved_my_life")
    if injury:
        wound(game, who, injury)
        _lay_up(game, who, days)


def rescue_chance(game: Game, who: Sheet) -> Sum | None:
    """None if nobody can come."""
    rules = _rules(game)
    world = game.one(World)
    able = [other for other in humans(game) if other is not who and not other.down]
    if not able:
        return None
    trip = next((trip for trip in game.all(Trip) if trip.team == who.team), None)
    miles = trip.miles if trip else 1
    driven = bool(world.vehicle and world.fuel)
    helps = {
        "devoted": any(other.player or mood(game, other) == "high" for other in able),
        "loyal or brave": any(other.is_("loyal", "brave", "stalwart") for other in able),
        "a vehicle": driven,
        "close by": miles < 1 or any(other.place == who.place for other in able),
    }
    hinders = {
        "low morale": any(dispirited(game, other) for other in able),
        "cowardly or selfish": any(other.is_("cowardly", "selfish") for other in able),
        "worn out": all(exhausted(game, other) or other.injuries for other in able),
        "far on foot": miles > 2 and not driven,
        "many of the dead": sum(foe.count for foe in foes(game) if foe.place == who.place) > 2,
    }
    chance = Sum("", rules.rescue)
    for cause, applies in helps.items():
        if applies:
            chance.add(cause, rules.rescue_factor)
    for cause, applies in hinders.items():
        if applies:
            chance.add(cause, -rules.rescue_factor)
    return clamp_chance(game, chance)


def rescue(game: Game, who: Sheet) -> None:
    chance = rescue_chance(game, who)
    skill_check = SkillCheck("the rescue", rule=RULE, secret=True)
    if not chance:
        game.tell("There is nobody who can come.", RULE, tone="bad")
        abandon(game, who)
    elif roll_under(game, who, skill_check, chance, ("success", "failure")) == "success":
        move_to(game, [who], None)
        game.tell(f"{who} is carried home.", RULE)
        raise_scene(game, "last-chance", RULE, who=who.id)
    else:
        game.tell("They cannot get through.", RULE, tone="bad")
        abandon(game, who)


def abandon(game: Game, who: Sheet) -> None:
    kill(game, who, "left behind" if who.team else "beyond help", RULE)


def _willing(game: Game, who: Sheet) -> list[Sheet]:
    medics = [other for other in _helpers(game, who) if other.knows("first-aid", "learned")]
    return [medic for medic in medics if medic.player or not dispirited(game, medic)]


def revival_lacks(game: Game, who: Sheet) -> str:
    lacks = {
        "the base is vulnerable": security_tier(game) == "vulnerable",
        "there are no medical supplies": not medical_supply(game, who),
        "nobody willing has learned First Aid": not _willing(game, who),
    }
    return listed(fault for fault, lacking in lacks.items() if lacking)


def revive(game: Game, who: Sheet) -> None:
    if lacks := revival_lacks(game, who):
        game.tell(f"{who} cannot be revived: {lacks}.", RULE, tone="bad")
        kill(game, who, "beyond help", RULE)
        return
    pay(game, {medical_supply(game, who): 1}, who, RULE)
    _saved(game, who, _willing(game, who)[0], "", 0)


def chance_to_stabilise(game: Game, who: Sheet) -> int:
    return next((_rules(game).stabilise[medic.level("first-aid")] for medic in _helpers(game, who)), 0)


def stabilise(game: Game, who: Sheet) -> None:
    rules = _rules(game)
    medic = next(iter(_helpers(game, who)), None)
    if not medic:
        game.tell("Nobody there is on their feet to try.", RULE, tone="bad")
        kill(game, who, "their wounds", RULE)
        return
    chance = chance_to_stabilise(game, who)
    saved = game.happens(chance, f"stabilising {who}", medic)
    event = Event("check", medic.id, "success" if saved else "failure")
    game.tell(f"{medic} fights to stop the bleeding.", RULE, working=f"{chance}%, by their first aid", event=event)
    practise(game, medic, "first-aid", succeeded=saved)
    if saved:
        _saved(game, who, medic, "Grievous Wound", rules.wounded_days)
    else:
        kill(game, who, "their wounds", RULE)
        stress_of_failure(game, medic, "first aid")
    spend(game, medic, Effort("frantic first aid", "free", rules.stabilise_energy))


def amputation_lacks(game: Game, who: Sheet) -> str:
    surgeon = next(iter(_helpers(game, who)), None)
    if not surgeon or not surgeon.knows("first-aid", "learned"):
        return "someone who has learned First Aid"
    if not medical_supply(game, surgeon):
        return "medical supplies"
    if who.player:
        return "" if surgeon.player or mood(game, surgeon) == "high" else f"high morale in {surgeon}"
    return "" if any(has(game, tool, surgeon) for tool in _rules(game).amputation_tools) else "a saw or an axe"


def amputate(game: Game, who: Sheet) -> None:
    rules = _rules(game)
    lacks = amputation_lacks(game, who)
    game.require(not lacks, f"An amputation takes {lacks}", RULE)
    surgeon = next(iter(_helpers(game, who)), who)
    take(game, medical_supply(game, surgeon), 1, surgeon)
    shaking = surgeon.stress >= rules.high_stress
    chance = Sum("shaking hands", rules.amputation_stressed) if shaking else Sum("", rules.amputation)
    if roll_under(game, surgeon, SkillCheck("the amputation", rule=RULE), chance, ("success", "failure")) == "failure":
        kill(game, who, "the amputation", RULE)
        stress_of_failure(game, surgeon, "the amputation")
        return
    while who.suffers(BITE):
        mend(who, BITE)
    who.turns_at = None
    _saved(game, who, surgeon, "Amputated Limb", rules.helpless_days)


def mercy(game: Game, who: Sheet) -> None:
    rules = _rules(game)
    there = sorted(_helpers(game, who), key=lambda other: not other.player)
    kill(game, who, "a mercy", RULE)
    if there:
        shift_stress(game, there[0], rules.mercy_stress, "a mercy killing")
        witnesses = [other for other in there[1:] if other in followers(game)]
        shift_morale(game, witnesses, -rules.mercy_morale, "they saw it", setback=True)
        drain(game, there[0], rules.mercy_energy, "a mercy killing")


def loaded_gun(game: Game, who: Sheet) -> tuple[Sheet, str] | None:
    """Who could shoot them, and with which rounds."""
    for shooter in sorted(_helpers(game, who), key=lambda other: not other.player):
        for gun in weapons_within_reach(game, shooter, firearms=True):
            if at_hand(game, gun.kind.ammunition, shooter) >= 1:
                return shooter, gun.kind.ammunition
    return None


def mercy_shot(game: Game, who: Sheet) -> None:
    if loaded := loaded_gun(game, who):
        shooter, rounds = loaded
        pay(game, {rounds: 1}, shooter, RULE)
    make_noise(game, "gunshot", team=who.team)
    mercy(game, who)


def last_wish(game: Game, who: Sheet) -> None:
    """Their nature answers. Only the brave settle it themselves."""
    if who.is_("brave", "stalwart"):
        game.tell(f"{who} asks for a weapon and an open door, and takes a few of them along.", RULE)
        game.one(Routine).horde -= game.roll(3, "zombies taken along")
        kill(game, who, "a last stand", RULE)
        return
    wish = "leaves it to you, and asks not to be alone"
    if who.is_("hopeless", "cowardly"):
        wish = "begs for a quick end"
    elif who.is_("selfish"):
        wish = "demands the amputation, whatever it costs"
    game.tell(f"{who} {wish}.", RULE)
    game.add(Prompt(scene="bitten", title=f"{who.name} is bitten", rule=RULE, urgent=True, who=who.id, team=who.team))
