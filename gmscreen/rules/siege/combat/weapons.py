"""Weapons, and one swing or one shot with them."""

from typing import Annotated, NamedTuple

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.stock.items import Item, at_hand, pay, within_reach
from gmscreen.rules.kernel import Edge, Game, OneOf, Sum, fold
from gmscreen.rules.siege.day.actions import confirm
from gmscreen.rules.siege.items.gear import durability_left, kind_of, match_loosely, wear
from gmscreen.rules.siege.items.names import name_in
from gmscreen.rules.siege.items.numbers import GearKind, ItemRules, WeaponTier
from gmscreen.rules.siege.survivors.energy import Effort, collapse, cost_of, lose_energy
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.survivors.skills import (
    SkillCheck,
    clamp_chance,
    exhausted,
    practise,
    roll_under,
    with_modifiers,
)
from gmscreen.rules.siege.survivors.stress import dispirited, mood
from gmscreen.rules.siege.weather.seasons import todays_weather

MELEE = "siege.melee"
FIREARMS = "siege.firearms"
Weapon = Annotated[str, OneOf(lambda game: game.rules(ItemRules).gear, others=True)]


class HeldWeapon(NamedTuple):
    """A weapon, and the piece itself unless it is only whatever came to hand."""

    name: str
    kind: GearKind
    item: Item | None


def tier_of(game: Game, kind: GearKind) -> WeaponTier:
    return game.rules(ItemRules).weapon_tiers[kind.tier or "improvised"]


def weapons_within_reach(game: Game, who: Sheet, *, firearms: bool = False) -> list[HeldWeapon]:
    """What someone can fight with, best first: a blow that kills, then the least effort."""
    if not who.human:
        return []
    found = [
        HeldWeapon(item.name, kind, item) for item in within_reach(game, who) if (kind := kind_of(game, item.name))
    ]
    if firearms:
        guns = [arm for arm in found if arm.kind.ammunition]
        return sorted(guns, key=lambda gun: not at_hand(game, gun.kind.ammunition, who))
    usable = [arm for arm in found if arm.kind.tier and arm.item and durability_left(game, arm.item)]
    return sorted(usable, key=lambda arm: (tier_of(game, arm.kind).damage < 2, tier_of(game, arm.kind).energy))


def chosen_weapon(game: Game, who: Sheet, weapon: str) -> HeldWeapon:
    if not weapon:
        bare = HeldWeapon("whatever is at hand" if who.human else "tooth and claw", GearKind(), None)
        return next(iter(weapons_within_reach(game, who)), bare)
    game.require(who.human, f"{who} is an animal, and holds no weapon", MELEE)
    gear = game.rules(ItemRules).gear
    items = {name_in(gear, item.name) or fold(item.name): item for item in reversed(within_reach(game, who))}
    name = match_loosely(name_in(gear, weapon) or weapon, dict.fromkeys([*items, *gear]), "weapon")
    game.require(name in items, f"No {name} is within reach of {who}", MELEE)
    return HeldWeapon(items[name].name if name in items else name, kind_of(game, name) or GearKind(), items.get(name))


def _add_morale(game: Game, who: Sheet, chance: Sum) -> None:
    if who.player:
        return
    amount = game.rules(SurvivorRules).combat.morale_edge
    if mood(game, who) == "high":
        chance.add("morale", amount)
    elif dispirited(game, who):
        chance.add("morale", -amount)


class Blow(NamedTuple):
    at: str
    mod: int = 0
    edge: Edge = "none"
    extras: tuple[tuple[str, int], ...] = ()
    free: bool = False
    """Whether it costs no PE."""
    in_siege: bool = False


def strike(game: Game, who: Sheet, arm: HeldWeapon, blow: Blow) -> int:
    """One swing or one shot, with all that it costs. Returns the damage, which is 0 on a miss."""
    rules = game.rules(SurvivorRules).combat
    gun = bool(arm.kind.ammunition)
    if gun and not who.player and who.is_("cowardly") and game.happens(rules.coward_balks, "losing their nerve", who):
        game.tell(f"{who} cannot pull the trigger.", FIREARMS, tone="bad")
        return 0
    if gun:
        pay(game, {arm.kind.ammunition: 1}, who, FIREARMS)
    effort = _effort(game, arm)
    if not blow.free:
        confirm(game, who, cost_of(game, who, effort))
    first_part = len(game.parts)
    fell = False
    if not game.force and not blow.free:
        fell = lose_energy(game, who, cost_of(game, who, effort), effort.what)
    if gun:
        make_noise(game, "gunshot", who)
        skill_check = SkillCheck(f"a shot at {blow.at}", edge=blow.edge, rule=FIREARMS)
    else:
        skill_check = SkillCheck(f"a blow at {blow.at}", edge=blow.edge, rule=MELEE)
    hit = roll_under(game, who, skill_check, _chance(game, who, arm, blow), ("hit", "miss")) == "hit"
    game.parts.insert(first_part, game.parts.pop())  # Whether it hits is the news, and goes before its price.
    who.aiming = False
    practise(game, who, "firearms" if gun else "melee-weapons", succeeded=hit)
    if arm.item and not game.force:
        wear(game, arm.item)
    damage = _damage(game, arm) if hit else 0
    game.result(damage=damage)
    if fell:
        collapse(game, who, "illness")
    return damage


class BlowPreview(NamedTuple):
    pe: int
    chance: int
    damage: int


def preview_blow(game: Game, who: Sheet, arm: HeldWeapon) -> BlowPreview:
    """What the next plain blow would come to. Its PE is paid first, so it may itself exhaust them."""
    cost = cost_of(game, who, _effort(game, arm)).value
    spent = who.model_copy(update={"pe": max(0, who.pe - cost)})
    return BlowPreview(cost, _chance(game, spent, arm, Blow("")).value, _damage(game, arm))


def _effort(game: Game, arm: HeldWeapon) -> Effort:
    if arm.kind.ammunition:
        return Effort(f"firing the {arm.name}", "free", game.rules(SurvivorRules).combat.shot_energy)
    return Effort(f"fighting with {arm.name}", "free", tier_of(game, arm.kind).energy, strenuous=True)


def _damage(game: Game, arm: HeldWeapon) -> int:
    return game.rules(SurvivorRules).combat.shot_damage if arm.kind.ammunition else tier_of(game, arm.kind).damage


def _chance(game: Game, who: Sheet, arm: HeldWeapon, blow: Blow) -> Sum:
    melee = game.rules(SurvivorRules).combat.melee
    gun = bool(arm.kind.ammunition)
    chance = _shot(game, who) if gun else Sum(_trained(who, "melee-weapons"), melee[who.level("melee-weapons")])
    for cause, amount in blow.extras:
        chance.add(cause, amount)
    if blow.in_siege:
        _add_morale(game, who, chance)
    if gun:
        return clamp_chance(game, chance.add("the GM", blow.mod))
    return with_modifiers(game, who, chance, strength=True, bonus=blow.mod)


def _trained(who: Sheet, skill: str) -> str:
    return who.level(skill) if who.knows(skill) else "no skill"


def _shot(game: Game, who: Sheet) -> Sum:
    rules = game.rules(SurvivorRules)
    if exhausted(game, who):
        return Sum("exhausted", rules.combat.exhausted_shot)
    chance = Sum(_trained(who, "firearms"), rules.combat.firearms[who.level("firearms")])
    if who.aiming:
        chance.add("aimed", rules.combat.aimed)
    if who.tip:
        chance.add("a tip", rules.check.tip)
    if todays_weather(game).poor_sight:
        chance.add(todays_weather(game).name.lower(), -rules.combat.poor_sight)
    if not who.player:
        steady = who.is_("brave", "stalwart")
        hasty = who.is_("reckless")
        if steady and not hasty:
            chance.add("steady", rules.combat.reckless_shot)
        elif hasty and not steady:
            chance.add("hasty", -rules.combat.reckless_shot)
    return chance
