"""What a turn in a fight needs: weapons, defences and keys."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import foes
from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import number
from gmscreen.rules.siege.base.defences import swings_left
from gmscreen.rules.siege.combat.fights import defences
from gmscreen.rules.siege.combat.weapons import HeldWeapon, chosen_weapon, preview_blow, weapons_within_reach
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, named
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action, Row


def _weapons(context: ViewContext, who: Sheet) -> list[HeldWeapon]:
    """What `attack` would swing, and what `shoot` would fire."""
    return [chosen_weapon(context.game, who, ""), *weapons_within_reach(context.game, who, firearms=True)[:1]]


def _defences(context: ViewContext, who: Sheet) -> str:
    return ", ".join(f"{way} {odds.value}%" for way, odds in defences(context.game, who).items())


@fills(slots.FIGHTER)
def arms_and_defences(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.foe or who.paused:
        return
    for arm in _weapons(context, who):
        pe, chance, damage = preview_blow(context.game, who, arm)
        if arm.kind.ammunition:
            gun = f"{arm.name}, {number(at_hand(context.game, arm.kind.ammunition, who))} rounds"
            yield from fact(context, "Gun", f"{gun}, aimed" if who.aiming else gun)
        else:
            yield from fact(context, "Weapon", arm.name)
        yield from fact(context, "", line((f"{chance}%", "strong"), f", {damage} damage, {pe} PE"))
    yield from fact(context, "Defence", _defences(context, who))
    if worn := ", ".join(filter(None, (who.body, who.head))):
        yield from fact(context, "Armour", worn)


@fills(slots.FIGHTER_LINE)
def odds_at_a_glance(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if not who.foe and not who.paused:
        for arm in _weapons(context, who):
            yield line(f"{arm.name if arm.item else 'attack'} {preview_blow(context.game, who, arm).chance}%")
        yield line(_defences(context, who))


@fills(slots.PERSON_KEYS, 5)
def fighting_keys(context: ViewContext, who: Sheet) -> Iterator[Action]:
    name = named(context, who)
    if who.paused or who.down:
        return
    if who.foe:
        yield Action("i", "attack", f"attack {name}")
        return
    if swings_left(context.game, who) and who.human:
        yield Action("i", "repel", f"repel {name}")
        yield Action("J", "repel…", f"repel {name}", "form")
    there = [foe for foe in foes(context.game) if foe.place == who.place]
    if not there:
        return
    target = f" {named(context, there[0])}" if len(there) == 1 else ""
    yield Action("i", "attack", f"attack {name}{target}")
    if weapons_within_reach(context.game, who, firearms=True):
        yield Action("g", "shoot", f"shoot {name}{target}")
        if who.knows("firearms", "learned"):
            yield Action("Y", "aim", f"aim {name}")
    yield Action("B", "break away", f"flee {name}")
    if who.knows("melee-weapons", "learned"):
        yield Action("P", "shove", f"shove {name}{target}")
    yield Action("J", "attack…", f"attack {name}", "form")
