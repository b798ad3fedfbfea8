"""A survivor's sheet, and a foe's."""

from collections.abc import Iterator

from gmscreen.rules.kernel import quoted
from gmscreen.rules.siege.actions import actions_left, allowance, wind_is_open
from gmscreen.rules.siege.blows import arms
from gmscreen.rules.siege.combat import acting_foe, defences
from gmscreen.rules.siege.defences import swings_left
from gmscreen.rules.siege.energy import cap
from gmscreen.rules.siege.injuries import is_serious
from gmscreen.rules.siege.mind import dispirited, mood
from gmscreen.rules.siege.numbers import SurvivorRules
from gmscreen.rules.siege.sheet import Sheet
from gmscreen.rules.siege.sickbed import awaits_care
from gmscreen.rules.siege.skills import exhausted
from gmscreen.rules.siege.world import leader
from gmscreen.rules.table.people import foes
from gmscreen.rules.table.turns import fighting

from ..kit import editing, fact, field, named
from ..lines import Line, Style, bar, cell, line, pips
from ..rows import Action, Row
from ..slots import BROAD, Look, fills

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
    grave = any(is_serious(look.game, injury) for injury in who.injuries)
    yield line(("injured" if grave else "hurt" * bool(who.injuries), "bad" if grave else "warn"))
    yield fed(who) if who.nourishment in ("hungry", "starving") else ()
    if who is not leader(look.game):
        low = dispirited(look.game, who)
        if low or roomy:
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
        shown = line(f"{skill.name} ", ("learned", "good") if learned else pips(skill.successes, needed))
        yield from fact(look, "" if place else "Skills", shown, keys, f"skill {key}")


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
    for label, path in (
        ("Relation", "relation") if who.human else ("Animal", "animal"),
        ("Looks", "looks"),
        ("Remembers", "flags"),
    ):
        yield from field(look, label, f"{name}.{path}", getattr(who, path))


@fills("fighter")
def arms_and_defences(look: Look, who: Sheet) -> Iterator[Row]:
    if not who.foe and not who.paused:
        weapons = [arm.name for firearms in (False, True) for arm in arms(look.game, who, firearms=firearms)[:1]]
        yield from fact(look, "Weapon", ", ".join(weapons) + ", aiming" * who.aiming or "whatever is at hand")
        yield from fact(
            look, "Defence", ", ".join(f"{way} {odds.value}%" for way, odds in defences(look.game, who).items())
        )


def _fight_keys(look: Look, who: Sheet, name: str) -> Iterator[Action]:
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


@fills("person.keys", 10)
def siege_person_keys(look: Look, who: Sheet) -> Iterator[Action]:
    game, name = look.game, named(look, who)
    if who.paused:
        return
    if who.foe:
        yield Action("i", "attack", f"attack {name}")
        return
    if swings_left(game, who) and who.human:
        yield Action("i", "repel", f"repel {name}")
        yield Action("J", "repel…", f"repel {name}", "form")
    yield from _fight_keys(look, who, name)
    if who.human and not fighting(game):
        yield Action("enter", "major action", f"major {name}")
    if wind_is_open(game, who):
        yield Action("W", "second wind", f"secondwind {name}")
    yield Action("D", "stress", f"stress {name}")
    yield Action("L", "morale", f"morale {name}")


@fills("keys", 10)
@fills("fight.keys", 10)
def the_foes_turn(look: Look) -> Iterator[Action]:
    if fighting(look.game) and (foe := acting_foe(look.game)):
        yield Action("space", f"{foe.name} attacks", "lunge")
