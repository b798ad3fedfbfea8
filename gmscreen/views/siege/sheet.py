"""A survivor's sheet, and a foe's."""

from collections.abc import Iterator

from gmscreen.rules.kernel import quoted
from gmscreen.rules.siege.actions import actions_left, allowance, wind_is_open
from gmscreen.rules.siege.energy import Effort, cap, cost_of
from gmscreen.rules.siege.injuries import is_serious
from gmscreen.rules.siege.mind import dispirited, mood
from gmscreen.rules.siege.numbers import SurvivorRules
from gmscreen.rules.siege.sheet import Sheet
from gmscreen.rules.siege.sickbed import awaits_care
from gmscreen.rules.siege.skills import chance_of, exhausted
from gmscreen.rules.siege.world import leader
from gmscreen.rules.table.turns import fighting

from ..kit import editing, fact, field, fields, named
from ..lines import Line, Style, bar, cell, line, pips
from ..rows import Action, Row
from ..slots import BROAD, Look, fills

ARMS = ("melee-weapons", "firearms")
"""Skills whose chance depends on the weapon, and is shown in the Fight pane."""
_FED: dict[str, Style] = {"well-fed": "good", "hungry": "warn", "starving": "bad"}


def energy(look: Look, who: Sheet, width: int) -> Line:
    style: Style = "bad" if exhausted(look.game, who) else "good"
    figure: Style = "bad" if style == "bad" else "strong"
    return line(bar(who.pe, 100, width, style) if width else None, cell(who.pe, 3, figure, right=True))


def fed(who: Sheet) -> Line:
    return line((who.nourishment, _FED.get(who.nourishment, "")))


def strain(look: Look, who: Sheet) -> Style:
    reached = sum(who.stress >= threshold for threshold in look.game.table(SurvivorRules).resolve.thresholds)
    return "bad" if reached > 1 else "warn" if reached else ""


def actions(look: Look, who: Sheet) -> Line:
    return pips(actions_left(look.game, who), allowance(look.game, who))


@fills("glance", 10)
def body_and_mind(look: Look, who: Sheet) -> Iterator[Line]:
    if who.foe:
        yield line(pips(who.hp, who.max_hp, "bad"), f" {who.hp} HP", (" shoved" * who.shoved, "dim"))
        return
    roomy = look.width >= BROAD
    yield line(("PE " if roomy else "PE", "dim"), energy(look, who, 5 * roomy))
    yield line(("Stress ", "dim"), cell(who.stress, max(2, len(str(who.stress))), strain(look, who)))
    yield actions(look, who) if who.human else line((who.animal, "dim"))


@fills("glance", 70)
def ailments(look: Look, who: Sheet) -> Iterator[Line]:
    """After `down` and `bitten`, which must not be the ones to give way."""
    if who.foe:
        return
    grave = any(is_serious(look.game, injury) for injury in who.injuries)
    yield line(("injured" if grave else "hurt" * bool(who.injuries), "bad" if grave else "warn"))
    yield fed(who) if who.nourishment in ("hungry", "starving") else ()
    if who is not leader(look.game):
        low = dispirited(look.game, who)
        if low or look.width >= BROAD:
            yield line(("Morale ", "dim"), (f"{who.morale}{' low' * low}", "warn" if low else ""))


@fills("sheet", 10)
def vitals(look: Look, who: Sheet) -> Iterator[Row]:
    game, name = look.game, named(look, who)
    if who.foe:
        yield from field(look, "HP", f"{name}.hp", who.hp, f"{who.hp} of {who.max_hp}")
        yield from field(look, "Kind", f"{name}.kind", who.kind)
        return
    notes = f"  cap {cap(game, who)}" + ", exhausted" * exhausted(game, who)
    yield from field(look, "PE", f"{name}.pe", who.pe, line(energy(look, who, 8), (notes, "dim")))
    marks = game.table(SurvivorRules).resolve.thresholds
    stress = line(bar(who.stress, 100, 8, strain(look, who) or "accent", marks), cell(who.stress, 3, right=True))
    keys = [*editing(f"{name}.stress", who.stress), Action("a", "with resolve", f"stress {name}")]
    yield from fact(look, "Stress", stress, keys)
    keys = [*editing(f"{name}.nourishment", who.nourishment), Action("a", "eat", f"eat {name}")]
    yield from fact(look, "Fed", fed(who), keys)
    if who is not leader(game):
        yield from field(look, "Morale", f"{name}.morale", who.morale, f"{who.morale} {mood(game, who)}")
    if who.human:
        yield from field(look, "Actions", f"{name}.actions", actions_left(game, who), actions(look, who))
    yield from _injuries(look, who, name)
    if who.helpless_until:
        care = ", needs care today" * awaits_care(game, who)
        shown = line((f"until Day {who.helpless_until}{care}", "bad"))
        yield from field(look, "Helpless", f"{name}.helpless-until", who.helpless_until, shown)


def _injuries(look: Look, who: Sheet, name: str) -> Iterator[Row]:
    add = Action("a", "add", f"injure {name}", "form")
    if not who.injuries:
        yield from fact(look, "Injuries", "", [add._replace(key="enter"), add])
    for place, injury in enumerate(who.injuries, 1):
        grave = is_serious(look.game, injury)
        keys = [
            Action("enter", "treat", f"treat patient={name} injury={quoted(injury.name)}"),
            Action("x", "remove", f"set {name}.injuries-={place}"),
            editing(f"{name}.injuries.{place}.hidden", injury.hidden)[0]._replace(
                key="v", label="reveal" if injury.hidden else "hide"
            ),
            add,
        ]
        shown = line((injury.name, "bad" if grave else "warn"), (" serious" * grave + " hidden" * injury.hidden, "dim"))
        yield from fact(look, "Injuries" * (place == 1), shown, keys, f"injury {place}")


@fills("sheet", 20)
def skills(look: Look, who: Sheet) -> Iterator[Row]:
    if who.foe or not who.human:
        return
    name, needed = named(look, who), look.game.table(SurvivorRules).check.successes
    add = Action("a", "add", f"set {name}.skills.", "type")
    if not who.skills:
        yield from fact(look, "Skills", "", [Action("enter", "practice", f"practice {name}"), add])
    for place, (key, skill) in enumerate(who.skills.items()):
        path, learned = f"{name}.skills.{quoted(key)}", skill.level == "learned"
        keys = [
            Action("enter", "check", f"check {name} {quoted(key)}"),
            Action("L", "practicing" if learned else "learned", f"set {path}={'practicing' if learned else 'learned'}"),
            *editing(f"{name}.practice.{quoted(key)}", skill.successes)[1:],
            Action("x", "remove", f"set {path}=none"),
            add,
        ]
        level = line(("learned", "good")) if learned else pips(skill.successes, needed)
        shown = line(f"{skill.name} ", level, (f" {chance_of(look.game, who, key).value}%" * (key not in ARMS), "dim"))
        yield from fact(look, "" if place else "Skills", shown, keys, f"skill {key}")


@fills("sheet", 25, tall=True)
def what_work_takes(look: Look, who: Sheet) -> Iterator[Row]:
    if who.human and not who.foe and not who.paused:
        efforts = Effort("major"), Effort("strenuous", strenuous=True), Effort("quiet", quiet=True)
        costs = ", ".join(f"{effort.what} {cost_of(look.game, who, effort).value}" for effort in efforts)
        yield from fact(look, "Unskilled", f"{chance_of(look.game, who, '').value}%")
        yield from fact(look, "PE cost", costs)


@fills("sheet", 40)
def nature(look: Look, who: Sheet) -> Iterator[Row]:
    if who.foe:
        return
    name = named(look, who)
    if who.human:
        yield from field(look, "Afflicted", f"{name}.afflictions", who.afflictions)
        yield from field(look, "Virtues", f"{name}.virtues", who.virtues)
        yield from field(look, "Goal", f"{name}.goal", who.goal)
        for slot in ("head", "body"):
            worn = getattr(who, slot)
            keys = [
                Action("enter", "put on", f"equip {name} slot={slot}"),
                Action("x", "take off", f"unequip {name} {slot}"),
            ]
            yield from fact(look, slot.capitalize(), worn, keys[: 1 + bool(worn)])
        yield from field(look, "Age", f"{name}.age", who.age)
        yield from field(look, "A player's", f"{name}.player", who.player)
    yield from fields(look, name, who, "relation" if who.human else "animal", "looks", "flags", flags="Remembers")


@fills("person.keys", 10)
def siege_person_keys(look: Look, who: Sheet) -> Iterator[Action]:
    game, name = look.game, named(look, who)
    if who.paused or who.foe:
        return
    if who.human and not who.down and not fighting(game):
        scale = "major" if actions_left(game, who) else "minor"
        yield Action("enter", f"{scale} action", f"{scale} {name}")
    if wind_is_open(game, who):
        yield Action("W", "second wind", f"secondwind {name}")
    yield Action("D", "stress", f"stress {name}")
    yield Action("L", "morale", f"morale {name}")
