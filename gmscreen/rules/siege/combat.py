"""Fights: blows, shots, and what a survivor does when the dead strike back."""

from typing import Annotated, NamedTuple, cast

from ..gritty.slant import Slant
from ..kernel import Edge, Game, Gone, OneOf, Refusal, Sum, command, fold, on
from ..night.base import change_security
from ..table.loud import make_noise
from ..table.people import FOES_FIRST, require_able, require_attack, require_present
from ..table.stock import Item, at_hand, pay, within_reach
from ..table.turns import Fight, fight_end, fight_remove, fighters, fighting, next_
from .actions import confirm, take_action
from .armour import struck
from .badges import award
from .energy import Effort, collapse, cost_of, spend, tire
from .gear import kind_of, left_of, loosely, wear
from .item_numbers import GearKind, ItemRules, WeaponTier
from .mind import dispirited, mood
from .numbers import SurvivorRules
from .seasons import sky
from .sheet import Actor, Sheet, survivors
from .skills import Bonus, Test, bounded, exhausted, hampered, practise, require_skill, roll_under

MELEE, FIREARMS, DEFENCE = "siege.melee", "siege.firearms", "siege.defence"
Target = Annotated[Sheet, FOES_FIRST]
Weapon = Annotated[str, OneOf(lambda game: game.table(ItemRules).gear, others=True)]


class Arm(NamedTuple):
    """A weapon, and the piece itself unless it is only whatever came to hand."""

    name: str
    kind: GearKind
    item: Item | None


def tier_of(game: Game, kind: GearKind) -> WeaponTier:
    return game.table(ItemRules).weapon_tiers[kind.tier or "improvised"]


def arms(game: Game, who: Sheet, *, firearms: bool = False) -> list[Arm]:
    """What someone can fight with, best first: a blow that kills, then the least effort."""
    found = [Arm(item.name, kind, item) for item in within_reach(game, who) if (kind := kind_of(game, item.name))]
    if firearms:
        return sorted(
            (arm for arm in found if arm.kind.ammunition), key=lambda a: not at_hand(game, a.kind.ammunition, who)
        )
    usable = [arm for arm in found if arm.kind.tier and arm.item and left_of(game, arm.item)]
    return sorted(usable, key=lambda arm: (tier_of(game, arm.kind).damage < 2, tier_of(game, arm.kind).energy))


def arm_with(game: Game, who: Sheet, weapon: str) -> Arm:
    if not weapon:
        return next(iter(arms(game, who)), Arm("whatever is at hand", GearKind(), None))
    items = {fold(item.name): item for item in reversed(within_reach(game, who))}
    name = loosely(weapon, dict.fromkeys([*items, *game.table(ItemRules).gear]), "weapon")
    game.require(name in items, f"No {name} is within reach of {who}", MELEE)
    return Arm(items[name].name if name in items else name, kind_of(game, name) or GearKind(), items.get(name))


def _spirit(game: Game, who: Sheet, chance: Sum) -> Sum:
    edge = 0 if who.player else game.table(SurvivorRules).combat.morale_edge
    return chance.add("morale", edge * ((mood(game, who) == "high") - dispirited(game, who)))


class Blow(NamedTuple):
    at: str
    mod: int = 0
    edge: Edge = "none"
    extras: tuple[tuple[str, int], ...] = ()
    free: bool = False
    """Whether it costs no PE."""
    in_siege: bool = False


def strike(game: Game, who: Sheet, arm: Arm, blow: Blow) -> int:
    """One swing or one shot, with all that it costs. Returns the damage, which is 0 on a miss."""
    rules, gun = game.table(SurvivorRules).combat, bool(arm.kind.ammunition)
    if gun and not who.player and who.is_("cowardly") and game.happens(rules.coward_balks, "losing their nerve", who):
        game.tell(f"{who} cannot pull the trigger.", FIREARMS, tone="bad")
        return 0
    if gun:
        pay(game, {arm.kind.ammunition: 1}, who, FIREARMS)
    effort = Effort(arm.name, "free", rules.shot_energy if gun else tier_of(game, arm.kind).energy, strenuous=not gun)
    if not blow.free:
        confirm(game, who, effort)
    fell = not (game.force or blow.free) and tire(game, who, cost_of(game, who, effort), effort.what)
    if gun:
        make_noise(game, "gunshot", who)
    skill = "firearms" if gun else "melee-weapons"
    chance = _shot(game, who) if gun else Sum(_trained(who, skill), rules.melee[who.level(skill)])
    for cause, amount in blow.extras:
        chance.add(cause, amount)
    if blow.in_siege:
        _spirit(game, who, chance)
    chance = (
        bounded(game, chance.add("the GM", blow.mod))
        if gun
        else hampered(game, who, chance, strength=True, bonus=blow.mod)
    )
    test = Test(f"{'a shot' if gun else 'a blow'} at {blow.at}", edge=blow.edge, rule=FIREARMS if gun else MELEE)
    hit = roll_under(game, who, test, chance, ("hit", "miss")) == "hit"
    who.aiming = False
    practise(game, who, skill, succeeded=hit)
    if arm.item and not game.force:
        wear(game, arm.item)
    damage = hit * (rules.shot_damage if gun else tier_of(game, arm.kind).damage)
    game.result(damage=damage)
    if fell:
        collapse(game, who, "illness")
    return damage


def _trained(who: Sheet, skill: str) -> str:
    return who.level(skill) if who.knows(skill) else "no skill"


def _shot(game: Game, who: Sheet) -> Sum:
    rules = game.table(SurvivorRules)
    if exhausted(game, who):
        return Sum("exhausted", rules.combat.exhausted_shot)
    chance = Sum(_trained(who, "firearms"), rules.combat.firearms[who.level("firearms")])
    chance.add("aimed", rules.combat.aimed * who.aiming).add(f"{who.tip}'s tip", rules.check.tip * bool(who.tip))
    chance.add(sky(game).name.lower(), -rules.combat.poor_sight * sky(game).poor_sight)
    temper = 0 if who.player else who.is_("brave", "stalwart") - who.is_("reckless")
    return chance.add("steady" if temper > 0 else "hasty", rules.combat.reckless_shot * temper)


@command(
    "attack Ana Walker", "attack Ana Walker weapon=pistol", "attack Walker Ana answer=block", rule=MELEE, odds=True
)
def attack(game: Game, who: Sheet, target: Target, *, weapon: Weapon = "", mod: Bonus = 0, slant: Slant) -> None:
    """A survivor swings or shoots. When a foe attacks, its target dodges or blocks."""
    require_attack(game, who, target)
    game.require(who.team == target.team, f"{target} is not where {who} is", "table.teams")
    if who.foe:
        _lunge(game, who, target)
    else:
        arm, edge = arm_with(game, who, weapon), slant.edge(game, who, about=("attacking", target.name))
        damage = strike(game, who, arm, Blow(f"{target}", mod, edge))
        if damage and target.foe:
            game.core.harm(game, target, damage, "")
        elif damage:
            struck(game, target, f"{who}", bites=False)
    _settle(game)


@command("shoot Ana Walker", rule=FIREARMS, odds=True)
def shoot(game: Game, who: Actor, target: Target, *, mod: Bonus = 0, slant: Slant) -> None:
    """Fire the best gun within reach: one round, 5 PE and a gunshot's noise, hit or miss."""
    attack(game, who, target, weapon=best_gun(game, who), mod=mod, slant=slant)


def best_gun(game: Game, who: Sheet) -> str:
    guns = arms(game, who, firearms=True)
    game.require(guns, f"No firearm is within reach of {who}", FIREARMS)
    return guns[0].name if guns else "pistol"


@command("aim Ana", rule=FIREARMS)
def aim(game: Game, who: Actor) -> None:
    """Take aim, for a bonus on the next shot. It takes Firearms, learned."""
    rules = game.table(SurvivorRules).combat
    require_skill(game, who, "firearms", "learned")
    game.require(not who.aiming, f"{who} is aiming already")
    game.tell(f"{who} aims: +{rules.aimed} on the next shot.")
    who.aiming = True
    take_action(game, who, Effort("aiming", "minor", rules.aim_energy))


@command("shove Ana Walker", rule=MELEE, odds=True)
def shove(game: Game, who: Actor, target: Target) -> None:
    """Push a foe back, so that it loses its next attack. It takes Melee Weapons, learned."""
    rules = game.table(SurvivorRules).combat
    require_able(game, who)
    require_present(game, target)
    require_skill(game, who, "melee-weapons", "learned")
    chance = hampered(game, who, Sum("learned", rules.melee["learned"]), strength=True)
    if roll_under(game, who, Test(f"a shove at {target}", rule=MELEE), chance, ("hit", "miss")) == "hit":
        target.shoved = True
        game.tell(f"{target} staggers back.", tone="good")
    spend(game, who, Effort("a shove", "free", rules.shove_energy, strenuous=True))


def defences(game: Game, who: Sheet) -> dict[str, Sum]:
    """The chance of each defence that is open to someone."""
    rules, level = game.table(SurvivorRules).combat, who.level("melee-weapons")
    block = Sum("half PE", who.pe // 2).add("a weapon", rules.block).add(level, rules.block_skill[level])
    blocking = {"block": bounded(game, block)} if who.human and arms(game, who) else {}
    return {"dodge": bounded(game, Sum("PE", who.pe)), **blocking}


def _lunge(game: Game, foe: Sheet, who: Sheet) -> None:
    rules = game.table(SurvivorRules).combat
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
        best = max(chances, key=lambda way: chances[way].value)
        way = game.ask(f"{foe} attacks {who}.", labels, who, preselect=best) if len(chances) > 1 else best
        test = Test(f"a {way} against {foe}", rule=DEFENCE)
        if roll_under(game, who, test, chances[way], ("success", "failure")) == "success":
            if way == "block" and (item := arms(game, who)[0].item):
                wear(game, item)
            spend(game, who, Effort(f"the {way}", "free", rules.block_energy if way == "block" else rules.dodge_energy))
            return
    struck(game, who, f"{foe}", bites=foe.kind != "raider")


def acting_foe(game: Game) -> Sheet | None:
    who = game.find(Sheet, game.one(Fight).turn)
    return who if who and who.foe else None


@command("lunge", rule=DEFENCE)
def lunge(game: Game) -> None:
    """The foe whose turn it is attacks someone at random, a human if it can. Then the turn passes."""
    if not (foe := acting_foe(game)):
        raise Refusal("It is no foe's turn. Name both, as in: attack Walker Ana")
    standing = _standing(game)
    if standing:
        _lunge(game, foe, game.pick([who for who in standing if who.human] or standing, "who is attacked"))
    _settle(game)
    if fighting(game) and game.one(Fight).turn == foe.id:
        next_(game)


@command("flee Ana", rule=DEFENCE, odds=True)
def flee(game: Game, who: Actor) -> None:
    """Try to break away from the fight."""
    rules = game.table(SurvivorRules).combat
    require_able(game, who)
    game.require(not fighting(game) or who.id in game.one(Fight).order, f"{who} is not in the fight")
    got_away = roll_under(game, who, Test("breaking away", rule=DEFENCE), Sum("", rules.flee), ("success", "failure"))
    spend(game, who, Effort("running", "free", rules.flee_energy, strenuous=True))
    if got_away == "success" and who.id in game.one(Fight).order:
        fight_remove(game, who)
    _settle(game)


def _standing(game: Game) -> list[Sheet]:
    order = game.one(Fight).order
    return [who for who in survivors(game) if who.id in order and not who.down]


def _settle(game: Game) -> None:
    """End a fight that one side has left. Foes with nobody to fight move on."""
    foes = [who for who in fighters(game) if who.foe]
    if not fighting(game) or (foes and any(who.human for who in _standing(game))):
        return
    if foes or any(who.foe and who.gone for who in game.all(Sheet)):
        fight_end(game)
    for foe in foes:
        game.remove(foe)
    if foes:
        game.tell("With nobody left standing against them, they move on.", DEFENCE)
    if inside := sum(foe.count for foe in foes if not foe.team):
        change_security(game, -game.table(SurvivorRules).combat.unopposed * inside, "left unopposed", DEFENCE)


@on(Gone)
def a_brute_falls(game: Game, event: Gone) -> None:
    if event.who.foe and cast("Sheet", event.who).kind == "brute" and event.who.gone == "dead":
        award(game, "Brute-Forcer")
