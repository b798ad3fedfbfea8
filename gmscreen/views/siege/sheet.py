"""A survivor's sheet, and a foe's."""

from collections.abc import Iterator, Sequence

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.kernel import quoted
from gmscreen.rules.siege.day.actions import actions_left, allowance, can_use_second_wind
from gmscreen.rules.siege.health.injuries import is_serious
from gmscreen.rules.siege.health.nursing import awaits_care
from gmscreen.rules.siege.survivors.energy import Effort, cap, cost_of
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.survivors.skills import chance_of, exhausted
from gmscreen.rules.siege.survivors.stress import dispirited, mood
from gmscreen.rules.siege.world import leader
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, editing, fact, field, fields, health_style, named
from gmscreen.views.lines import Line, Style, bar, cell, fitted, line, pips, secret_if
from gmscreen.views.rows import Action, Row

ARMS = ("melee-weapons", "firearms")
"""Skills whose chance depends on the weapon, and is shown in the Fight pane."""
_FED: dict[str, Style] = {"well-fed": "good", "hungry": "warn", "starving": "bad"}


LONGEST_BAR = 40
FIGURE = 7


def _energy_style(context: ViewContext, who: Sheet) -> Style:
    return "bad" if exhausted(context.game, who) else "good"


def energy(context: ViewContext, who: Sheet, width: int) -> Line:
    style = _energy_style(context, who)
    figure: Style = "bad" if style == "bad" else "strong"
    return line(bar(who.pe, 100, width, style) if width else None, cell(who.pe, 3, figure, right=True))


def fed(who: Sheet) -> Line:
    return line((who.nourishment, _FED.get(who.nourishment, "")))


def strain(context: ViewContext, who: Sheet) -> Style:
    reached = [each for each in context.game.rules(SurvivorRules).resolve.thresholds if who.stress >= each]
    if len(reached) > 1:
        return "bad"
    return "warn" if reached else ""


def actions(context: ViewContext, who: Sheet) -> Line:
    return pips(actions_left(context.game, who), allowance(context.game, who))


@fills(slots.GLANCE, 70)
def ailments(context: ViewContext, who: Sheet) -> Iterator[Line]:
    """After `down` and `bitten`, which must not be the ones to give way."""
    if who.foe:
        return
    if any(is_serious(context.game, injury) for injury in who.injuries):
        yield line(("injured", "bad"))
    elif who.injuries:
        yield line(("hurt", "warn"))
    if exhausted(context.game, who) and not who.down:
        yield line(("exhausted", "bad"))
    if who.nourishment in ("hungry", "starving"):
        yield fed(who)
    if who is not leader(context.game) and dispirited(context.game, who):
        yield line(("Morale ", "dim"), (mood(context.game, who), "warn"))


def _gauge(context: ViewContext, value: int, most: int, style: Style, figure: str, marks: Sequence[int] = ()) -> Line:
    """A bar across the sheet, with its figure at the end."""
    width = max(4, min(LONGEST_BAR, context.width - LABEL - FIGURE))
    return line(bar(value, most, width, style, marks), cell(figure, FIGURE, "strong", right=True))


@fills(slots.SHEET, 10)
def vitals(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game, name = context.game, named(context, who)
    if who.foe:
        hp = _gauge(context, who.hp, who.max_hp, health_style(who.hp, who.max_hp), f"{who.hp}/{who.max_hp}")
        yield from field(context, "HP", f"{name}.hp", who.hp, hp)
        yield from field(context, "Kind", f"{name}.kind", who.kind)
        return
    pe = _gauge(context, who.pe, 100, _energy_style(context, who), str(who.pe), [cap(game, who)])
    yield from field(context, "PE", f"{name}.pe", who.pe, pe)
    thresholds = game.rules(SurvivorRules).resolve.thresholds
    stress = _gauge(context, who.stress, 100, strain(context, who) or "accent", str(who.stress), thresholds)
    keys = [*editing(f"{name}.stress", who.stress), Action("a", "with resolve", f"stress {name}")]
    yield from fact(context, "Stress", stress, keys)
    if who is not leader(game):
        morale = _gauge(context, who.morale, 100, "warn" if dispirited(game, who) else "good", str(who.morale))
        yield from field(context, "Morale", f"{name}.morale", who.morale, morale)
    keys = [*editing(f"{name}.nourishment", who.nourishment), Action("a", "eat", f"eat {name}")]
    yield from fact(context, "Fed", line(fed(who), (f" · PE cap {cap(game, who)}", "dim")), keys)
    yield from _injuries(context, who, name)
    if who.helpless_until:
        care = ", needs care today" if awaits_care(game, who) else ""
        shown = line((f"until Day {who.helpless_until}{care}", "bad"))
        yield from field(context, "Helpless", f"{name}.helpless-until", who.helpless_until, shown)


def _injuries(context: ViewContext, who: Sheet, name: str) -> Iterator[Row]:
    add = Action("a", "add", f"injure {name}", "form")
    if not who.injuries:
        yield from fact(context, "Injuries", "", [add._replace(key="enter"), add])
    for place, injury in enumerate(who.injuries, 1):
        grave = is_serious(context.game, injury)
        keys = [
            Action("enter", "treat", f"treat patient={name} injury={quoted(injury.name)}"),
            Action("x", "remove", f"set {name}.injuries-={place}"),
            editing(f"{name}.injuries.{place}.hidden", injury.hidden)[0]._replace(
                key="v", label="reveal" if injury.hidden else "hide"
            ),
            add,
        ]
        shown = line(
            (injury.name, "bad" if grave else "warn"), (" serious" if grave else "", "dim"), secret_if(injury.hidden)
        )
        yield from fact(context, "Injuries" if place == 1 else "", shown, keys, f"injury {place}")


@fills(slots.SHEET, 20)
def skills(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.foe or not who.human:
        return
    name, needed = named(context, who), context.game.rules(SurvivorRules).check.successes
    add = Action("a", "add", f"set {name}.skills.", "type")
    if not who.skills:
        yield from fact(context, "Skills", "", [Action("enter", "practice", f"practice {name}"), add])
    for place, (key, skill) in enumerate(who.skills.items()):
        path, learned = f"{name}.skills.{quoted(key)}", skill.level == "learned"
        keys = [
            Action("enter", "check", f"check {name} {quoted(key)}"),
            Action("L", "practicing" if learned else "learned", f"set {path}={'practicing' if learned else 'learned'}"),
            *editing(f"{name}.practice.{quoted(key)}", skill.successes)[1:],
            Action("x", "remove", f"set {path}=none"),
            add,
        ]
        level = line(("✓", "good")) if learned else pips(skill.successes, needed)
        odds = "" if key in ARMS else f"{chance_of(context.game, who, key).value}%"
        room = min(LONGEST_BAR + FIGURE, context.width - LABEL)
        shown = line(fitted(line(f"{skill.name} ", level), room - 4), cell(odds, 4, "dim", right=True))
        yield from fact(context, "" if place else "Skills", shown, keys, f"skill {key}")


@fills(slots.SHEET, 70)
def what_work_takes(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.human and who.in_party and not who.paused:
        left = actions_left(context.game, who)
        yield from field(context, "Actions", f"{named(context, who)}.actions", left, actions(context, who))
        efforts = Effort("major"), Effort("strenuous", strenuous=True), Effort("quiet", quiet=True)
        costs = ", ".join(f"{effort.what} {cost_of(context.game, who, effort).value}" for effort in efforts)
        yield from fact(context, "Unskilled", f"{chance_of(context.game, who, '').value}%")
        yield from fact(context, "PE cost", costs)


@fills(slots.SHEET, 40)
def nature(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.foe:
        return
    name = named(context, who)
    if who.human:
        yield from field(context, "Afflicted", f"{name}.afflictions", who.afflictions)
        yield from field(context, "Virtues", f"{name}.virtues", who.virtues)
        yield from field(context, "Goal", f"{name}.goal", who.goal, line(who.goal, secret_if(who.goal)))
        for slot in ("head", "body"):
            worn = getattr(who, slot)
            keys = [Action("enter", "put on", f"equip {name} slot={slot}")]
            if worn:
                keys.append(Action("x", "take off", f"unequip {name} {slot}"))
            yield from fact(context, slot.capitalize(), worn, keys)
        yield from field(context, "Age", f"{name}.age", who.age)
    yield from fields(context, name, who, "relation" if who.human else "animal", "look", "flags", flags="Remembers")


@fills(slots.PERSON_KEYS, 10)
def siege_person_keys(context: ViewContext, who: Sheet) -> Iterator[Action]:
    game, name = context.game, named(context, who)
    if who.paused or not who.in_party:
        return
    if who.human and not who.down and not fighting(game):
        scale = "major" if actions_left(game, who) else "minor"
        yield Action("enter", f"{scale} action", f"{scale} {name}")
    if can_use_second_wind(game, who):
        yield Action("W", "second wind", f"secondwind {name}")
    yield Action("D", "stress", f"stress {name}")
    yield Action("L", "morale", f"morale {name}")


@fills(slots.VITALS, 10)
def body_and_mind(context: ViewContext, who: Sheet) -> Iterator[Gauge]:
    if who.foe:
        yield Gauge("HP", who.hp, who.max_hp, "warn", f"{who.hp}/{who.max_hp}")
        return
    yield Gauge("PE", who.pe, 100, _energy_style(context, who), str(who.pe))
    yield Gauge("Stress", who.stress, 100, strain(context, who) or "accent", str(who.stress))


@fills(slots.GLANCE, 10)
def actions_at_a_glance(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if who.foe:
        yield line(("shoved" if who.shoved else "", "dim"))
    elif who.human and who.in_party:
        yield line(("Acts ", "dim"), actions(context, who))
    else:
        yield line((who.animal, "dim"))
