"""Fights: attacking, what a survivor does when the dead strike back, and breaking away."""

from collections.abc import Sequence
from typing import Annotated, cast

from gmscreen.rules.common.fights.blows import blow_struck, reaching
from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.common.fights.turns import (
    Fight,
    attend,
    begin_fight,
    fight_end,
    fight_remove,
    fighters,
    fighting,
    join_fight,
    next_,
)
from gmscreen.rules.common.people.party import require_able, require_attack
from gmscreen.rules.common.world.people import change_side
from gmscreen.rules.common.world.places import move_to
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import NOWHERE, Game, Gone, Id, Person, Refusal, Sum, command, on
from gmscreen.rules.night.base import change_security
from gmscreen.rules.siege.day.actions import take_action
from gmscreen.rules.siege.items.gear import wear
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.energy import Effort, spend
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet, humans, survivors
from gmscreen.rules.siege.survivors.skills import (
    Bonus,
    SkillCheck,
    clamp_chance,
    require_skill,
    roll_under,
    with_modifiers,
)

from .armour import take_hit
from .weapons import FIREARMS, MELEE, Blow, Weapon, chosen_weapon, strike, weapons_within_reach

DEFENCE = "siege.defence"
Target = Annotated[Sheet, Targets()]


@command(
    "attack Ana Walker", "attack Ana Walker weapon=pistol", "attack Walker Ana answer=block", rule=MELEE, odds=True
)
def attack(
    game: Game, who: Sheet, target: Target, *, weapon: Weapon = "", mod: Bonus = 0, options: CheckOptions
) -> None:
    """A survivor swings or shoots. When a foe attacks, its target dodges or blocks."""
    require_attack(game, who, target)
    if who.foe:
        _set_upon(game, who, target)
        if (foe := foe_to_attack(game)) and foe.id == who.id:
            game.one(Fight).acted += (who.id,)
    else:
        blow_struck(game, who, target)
        arm = chosen_weapon(game, who, weapon)
        edge = options.edge(game, who, about=("attacking", target.name))
        damage = strike(game, who, arm, Blow(f"{target}", mod, edge))
        if damage and target.foe:
            game.core.harm(game, target, damage, "")
        elif damage:
            take_hit(game, target, f"{who}", bites=False)
    _end_if_decided(game)


@command("shoot Ana Walker", rule=FIREARMS, odds=True)
def shoot(game: Game, who: Actor, target: Target, *, mod: Bonus = 0, options: CheckOptions) -> None:
    """Fire the best gun within reach: one round, 5 PE and a gunshot's noise, hit or miss."""
    attack(game, who, target, weapon=best_gun(game, who), mod=mod, options=options)


def best_gun(game: Game, who: Sheet) -> str:
    guns = weapons_within_reach(game, who, firearms=True)
    game.require(guns, f"No firearm is within reach of {who}", FIREARMS)
    return guns[0].name if guns else "pistol"


@command("aim Ana", rule=FIREARMS)
def aim(game: Game, who: Actor) -> None:
    """Take aim, for a bonus on the next shot. It takes Firearms, learned."""
    rules = game.rules(SurvivorRules).combat
    require_skill(game, who, "firearms", "learned")
    game.require(not who.aiming, f"{who} is aiming already")
    game.tell(f"{who} takes aim.", working=f"+{rules.aimed} on the next shot")
    who.aiming = True
    take_action(game, who, Effort("aiming", "minor", rules.aim_energy))


@command("shove Ana Walker", rule=MELEE, odds=True)
def shove(game: Game, who: Actor, target: Target) -> None:
    """Push a foe back, so that it loses its next attack. It takes Melee Weapons, learned."""
    rules = game.rules(SurvivorRules).combat
    require_attack(game, who, target)
    require_skill(game, who, "melee-weapons", "learned")
    chance = with_modifiers(game, who, Sum("learned", rules.melee["learned"]), strength=True)
    if roll_under(game, who, SkillCheck(f"a shove at {target}", rule=MELEE), chance, ("hit", "miss")) == "hit":
        target.shoved = True
        game.tell(f"{target} staggers back.", tone="good")
    spend(game, who, Effort("a shove", "free", rules.shove_energy, strenuous=True))


def defences(game: Game, who: Sheet) -> dict[str, Sum]:
    """The chance of each defence that is open to someone."""
    rules = game.rules(SurvivorRules).combat
    level = who.level("melee-weapons")
    block = Sum("half PE", who.pe // 2).add("a weapon", rules.block).add(level, rules.block_skill[level])
    chances = {"dodge": clamp_chance(game, Sum("PE", who.pe))}
    if weapons_within_reach(game, who):
        chances["block"] = clamp_chance(game, block)
    return chances


def _set_upon(game: Game, foe: Sheet, who: Sheet) -> None:
    """Each of a group that can reach the target attacks, until it falls."""
    for _ in range(reaching(game, foe)):
        _lunge(game, foe, who, asks=True)
        if who.gone or who.down:
            return


def ordinary_attack(game: Game, foe: Sheet, who: Sheet) -> None:
    """One attack of the foes' turn, met with the better defence."""
    _lunge(game, foe, who, asks=False)
    _end_if_decided(game)


def _lunge(game: Game, foe: Sheet, who: Sheet, *, asks: bool) -> None:
    rules = game.rules(SurvivorRules).combat
    blow_struck(game, foe, who)
    if foe.shoved:
        foe.shoved = False
        game.tell(f"{foe} is still off balance, and loses its attack.", MELEE)
        return
    if who.foe:
        game.core.maul(game, who, f"{foe}")
        return
    if not who.down:
        chances = defences(game, who)
        labels = {way: f"{chance.value}%" for way, chance in chances.items()}
        way = max(chances, key=lambda each: chances[each].value)
        if asks and len(chances) > 1:
            way = game.ask(f"{foe} attacks {who}.", labels, who, preselect=way)
        skill_check = SkillCheck(f"a {way} against {foe}", rule=DEFENCE)
        if roll_under(game, who, skill_check, chances[way], ("success", "failure")) == "success":
            if way == "block" and (item := weapons_within_reach(game, who)[0].item):
                wear(game, item)
            spend(game, who, Effort(f"the {way}", "free", rules.block_energy if way == "block" else rules.dodge_energy))
            return
    take_hit(game, who, f"{foe}", bites=foe.kind != "raider")


def acting_foe(game: Game) -> Sheet | None:
    who = game.find(Sheet, game.one(Fight).turn)
    return who if who and who.foe else None


def foe_to_attack(game: Game) -> Sheet | None:
    """The foe whose turn it is, unless the GM has already made its attack."""
    foe = acting_foe(game)
    return foe if foe and foe.id not in game.one(Fight).acted else None


@command("lunge", rule=DEFENCE)
def lunge(game: Game) -> None:
    """The foe whose turn it is attacks someone at random, a human if it can. Then the turn passes."""
    if not (foe := acting_foe(game)):
        raise Refusal("It is no foe's turn. Name both, as in: attack Walker Ana")
    standing = _standing(game)
    if standing:
        _set_upon(game, foe, game.pick([who for who in standing if who.human] or standing, "who is attacked"))
    _end_if_decided(game)
    if fighting(game) and game.one(Fight).turn == foe.id:
        next_(game)


@command("flee Ana", rule=DEFENCE, odds=True)
def flee(game: Game, who: Actor) -> None:
    """Try to break away from the fight."""
    rules = game.rules(SurvivorRules).combat
    require_able(game, who)
    game.require(not fighting(game) or who.id in game.one(Fight).order, f"{who} is not in the fight")
    got_away = roll_under(
        game, who, SkillCheck("breaking away", rule=DEFENCE), Sum("", rules.flee), ("success", "failure")
    )
    spend(game, who, Effort("running", "free", rules.flee_energy, strenuous=True))
    if got_away == "success" and who.id in game.one(Fight).order:
        fight_remove(game, who)
    _end_if_decided(game)


def start_fight(game: Game, place: Id | None, foes: Sequence[Person]) -> None:
    """The survivors there act first. If a fight is on there, the foes join it."""
    attend(game, place)
    if not fighting(game):
        begin_fight(game, [*(who for who in humans(game) if who.place == place), *foes])
        return
    for foe in foes:
        if foe.id not in game.one(Fight).order:
            join_fight(game, foe)


def move_on(game: Game, foe: Person) -> None:
    """A nameless foe is forgotten. Someone known is still out there."""
    if not cast("Sheet", foe).met:
        game.remove(foe)
        return
    move_to(game, [foe], NOWHERE)
    if not foe.risen:
        change_side(game, foe, "npc")


def _standing(game: Game) -> list[Sheet]:
    order = game.one(Fight).order
    return [who for who in survivors(game) if who.id in order and not who.down]


def _end_if_decided(game: Game) -> None:
    """End a fight that one side has left. Foes with nobody to fight move on, unless they hold a location."""
    foes = [who for who in fighters(game) if who.foe]
    if not fighting(game) or (foes and any(who.human for who in _standing(game))):
        return
    if foes or any(who.foe and who.gone for who in game.all(Sheet)):
        fight_end(game)
    inside = sum(foe.count for foe in foes if foe.at_base)
    leaving = [foe for foe in foes if not foe.location]
    for foe in leaving:
        move_on(game, foe)
    if leaving:
        game.tell("With nobody left standing against them, they move on.", DEFENCE)
    if inside:
        change_security(game, -game.rules(SurvivorRules).combat.unopposed * inside, "left unopposed", DEFENCE)


@on(Gone)
def a_brute_falls(game: Game, event: Gone) -> None:
    if event.who.foe and cast("Sheet", event.who).kind == "brute" and event.who.gone == "dead":
        award(game, "Brute-Forcer")
