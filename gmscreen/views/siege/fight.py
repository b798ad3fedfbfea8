"""What a turn in a fight needs: weapons, defences and keys."""

from collections.abc import Iterator

from gmscreen.rules.kernel import number
from gmscreen.rules.siege.blows import Arm, arm_with, arms, prospect
from gmscreen.rules.siege.combat import defences
from gmscreen.rules.siege.defences import swings_left
from gmscreen.rules.siege.item_numbers import ItemRules
from gmscreen.rules.siege.numbers import SurvivorRules
from gmscreen.rules.siege.sheet import Sheet
from gmscreen.rules.table.people import foes
from gmscreen.rules.table.stock import at_hand

from ..kit import fact, named
from ..lines import Line, line
from ..rows import BLANK, Action, Row, heading
from ..slots import Look, fills


def _weapons(look: Look, who: Sheet) -> list[Arm]:
    """What `attack` would swing, and what `shoot` would fire."""
    return [arm_with(look.game, who, ""), *arms(look.game, who, firearms=True)[:1]]


def _defences(look: Look, who: Sheet) -> str:
    return ", ".join(f"{way} {odds.value}%" for way, odds in defences(look.game, who).items())


@fills("fighter")
def arms_and_defences(look: Look, who: Sheet) -> Iterator[Row]:
    if who.foe or who.paused:
        return
    for arm in _weapons(look, who):
        pe, chance, damage = prospect(look.game, who, arm)
        rounds = arm.kind.ammunition and f", {number(at_hand(look.game, arm.kind.ammunition, who))} rounds"
        yield from fact(
            look, "Gun" if rounds else "Weapon", arm.name + rounds + ", aimed" * bool(rounds and who.aiming)
        )
        yield from fact(look, "", line((f"{chance}%", "strong"), f", {damage} damage, {pe} PE"))
    yield from fact(look, "Defence", _defences(look, who))
    if worn := ", ".join(filter(None, (who.body, who.head))):
        yield from fact(look, "Armour", worn)


@fills("fighter.line")
def odds_at_a_glance(look: Look, who: Sheet) -> Iterator[Line]:
    if not who.foe and not who.paused:
        for arm in _weapons(look, who):
            yield line(f"{arm.name if arm.item else 'attack'} {prospect(look.game, who, arm).chance}%")
        yield line(_defences(look, who))


@fills("fight.main", 80, tall=True)
def how_a_fight_goes(look: Look) -> Iterator[Row]:
    rules, tiers = look.game.table(SurvivorRules), look.game.table(ItemRules).weapon_tiers
    combat, hurts = rules.combat, rules.injuries
    facts = {
        **{name.capitalize(): f"{tier.damage} damage, {tier.energy} PE" for name, tier in tiers.items()},
        "Shot": f"{combat.shot_damage} damage, {combat.shot_energy} PE, a round and its noise",
        "Defence": f"a dodge that works takes {combat.dodge_energy} PE, a block {combat.block_energy}",
        "When hit": f"{combat.hit_energy} PE and an injury: {hurts.serious_percent}% are serious, and "
        f"{hurts.bite_percent}% of those are bites",
        "Break away": f"{combat.flee}%, {combat.flee_energy} PE",
        "Foes' HP": ", ".join(f"{kind} {hp}" for kind, hp in combat.foes.items()),
    }
    yield from (BLANK, heading("The numbers"))
    for label, text in facts.items():
        yield from fact(look, label, text)


@fills("person.keys", 5)
def fighting_keys(look: Look, who: Sheet) -> Iterator[Action]:
    name = named(look, who)
    if who.paused or who.down:
        return
    if who.foe:
        yield Action("i", "attack", f"attack {name}")
        return
    if swings_left(look.game, who) and who.human:
        yield Action("i", "repel", f"repel {name}")
        yield Action("J", "repel…", f"repel {name}", "form")
    there = [foe for foe in foes(look.game) if foe.team == who.team]
    if not there:
        return
    target = f" {named(look, there[0])}" if len(there) == 1 else ""
    yield Action("i", "attack", f"attack {name}{target}")
    if arms(look.game, who, firearms=True):
        yield Action("g", "shoot", f"shoot {name}{target}")
        yield from [Action("Y", "aim", f"aim {name}")] * who.knows("firearms", "learned")
    yield Action("B", "break away", f"flee {name}")
    yield from [Action("P", "shove", f"shove {name}{target}")] * who.knows("melee-weapons", "learned")
    yield Action("J", "attack…", f"attack {name}", "form")
