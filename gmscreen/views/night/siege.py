"""The Siege pane: the base, and the night itself."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.kernel import counted, quoted
from gmscreen.rules.night.base import Base, kind_of, perimeter_status, security_tier
from gmscreen.rules.night.numbers import BaseRules, HordeRules
from gmscreen.rules.night.tonight import Night, Siege, Stage, besieged_tonight, chance, has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, fact, field, revealing
from gmscreen.views.lines import Line, Style, bar, cell, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row

from .in_use import base_in_use


@fills(slots.STATUS, 80)
def security_status(context: ViewContext) -> Iterator[Line]:
    if base_in_use(context.game):
        yield line(("Security ", "dim"), str(context.game.one(Base).security))


@fills(slots.SIEGE.main, 10)
def the_base(context: ViewContext) -> Iterator[Row]:
    base, tiers = context.game.one(Base), context.game.rules(HordeRules).security_tiers
    tier = security_tier(context.game)
    style: Style = "bad" if not tiers[tier].from_ else "good"
    title = line(("Security ", "title"), (f"{base.security} {tier.capitalize()}", style))
    yield Row(title, "security", [*editing("security", base.security, "set"), revealing(context, "security")])
    yield Row(bar(base.security, 100, context.width - 1, style, [each.from_ for each in tiers.values()]))
    for place, weakness in enumerate(base.weaknesses, 1):
        keys = [
            Action("b", "board it up", f"reinforce {quoted(weakness)}"),
            *editing(f"base.weaknesses.{place}", weakness),
            Action("x", "remove", f"set base.weaknesses-={quoted(weakness)}"),
        ]
        yield from fact(context, "Weak point" * (place == 1), (weakness, "warn"), keys, f"weakness {weakness}")
    yield BLANK
    switch = editing("base.compromised", base.compromised)[0]._replace(
        label="mend" if base.compromised else "compromise"
    )
    yield row(("Perimeter ", "title"), perimeter_status(context.game), key="perimeter", actions=[switch])
    if base.compromised:
        yield row(("  Compromised: barriers stop nothing", "bad"))
    for place, defence in enumerate(base.perimeter, 1):
        keys = [
            editing(f"base.perimeter.{place}.skilled", defence.skilled)[0]._replace(label="skilled or not"),
            Action("x", "remove", f"set base.perimeter-={place}"),
        ]
        role = kind_of(context.game, defence).role
        notes = ", ".join(filter(None, [role * (role != defence.name), "skilled" * defence.skilled, defence.note]))
        yield row((f"{place:3} ", "dim"), defence.name, (f"  {notes}", "dim"), key=f"defence {place}", actions=keys)
    if not base.perimeter and has_siege_to_show(context.game) and not context.game.rules(BaseRules).perimeter_keeps:
        yield from paragraph("Nothing is laid. Lay tomorrow's after dawn.", context.width, "dim")
    elif not base.perimeter:
        yield from empty(context, "Nothing is laid.", "a", "lays a trap, an alert or a barrier")


def _outcome(breaches: int) -> str:
    return counted(breaches, "breach", "breaches") if breaches else "held"


@fills(slots.SIEGE.main, 80)
def past_nights(context: ViewContext) -> Iterator[Row]:
    if nights := context.game.all(Night)[-12:]:
        yield from (BLANK, heading("Past nights"))
    for night in reversed(nights):
        outcome = _outcome(night.breaches)
        yield row(
            cell(f"Day {night.day}", 8, "dim"), f"horde {night.horde}, ", (outcome, "bad" if night.breaches else "good")
        )


def _taken(count: int) -> str:
    return f"-{count}" if count else "0"


@fills(slots.SIEGE.side, 20)
def the_night(context: ViewContext) -> Iterator[Row]:
    """Each figure appears once its step has run, and can be overruled until the siege is over."""
    game, siege = context.game, context.game.one(Siege)
    if not has_siege_to_show(game):
        return
    yield heading("The siege", f"next: {siege.step}" if siege.under_way else f"over: {_outcome(siege.breaches)}")
    special = f"{siege.special}, {f'{siege.special_hp} HP' if siege.special_hp else 'dead'}"
    percent, screams = chance(game, siege), bool(siege.screamed) or siege.living_special == "shrieker"
    figures: list[tuple[Stage, str, str, int | str, str]] = [
        ("horde", "Horde", "horde", siege.horde, f"{siege.horde}, from a baseline of {siege.baseline}"),
        ("horde", "Special", "special", siege.special, "none" if siege.special == "none" else special),
        ("traps", "Traps", "trapped", siege.trapped, _taken(siege.trapped)),
        ("barriers", "Scream", "screamed", siege.screamed, f"+{siege.screamed}" * screams),
        ("barriers", "Barriers", "stopped", siege.stopped, _taken(siege.stopped)),
        ("horde", "Defenders", "killed", siege.killed, _taken(siege.killed)),
        ("horde", "Attackers", "attackers", siege.attackers, str(siege.attackers)),
        ("horde", "Chance", "chance", percent, f"{percent}% of a breach"),
        ("breach", "Breaches", "breaches", siege.breaches, f"{siege.breaches}{', an overrun' * siege.overrun}"),
        ("damage", "Damage", "", siege.damage, str(siege.damage)),
    ]
    for step, label, path, value, shown in (figure for figure in figures if figure[-1]):
        if not siege.past(step):
            yield from fact(context, label, ("to come", "dim")) if step in ("traps", "barriers") else ()
        elif path and siege.under_way:
            yield from field(context, label, f"siege.{path}", value, shown)
        else:
            yield from fact(context, label, shown)


@fills(slots.SIEGE.keys)
def siege_keys(context: ViewContext) -> Iterator[Action]:
    siege = context.game.one(Siege)
    if siege.under_way:
        yield Action("space", f"next: {siege.step}", "siege step")
        yield Action("K", "kills", "siege kill")
        if siege.living_special != "none":
            yield Action("L", f"hit the {siege.special}", "siege slay", asks=("damage",))
        yield Action("s", "the rest", "siege")
        return
    yield Action("a", "lay", "deploy")
    yield Action("b", "board up", "reinforce")
    if not besieged_tonight(context.game) and not fighting(context.game):
        yield Action("space", "step by step", "siege step")
    yield Action("W", "weak point", "weakness")
    yield Action("A", "lay…", "deploy", "form")
    yield Action("B", "board up…", "reinforce", "form")
    yield Action("S", "siege…", "siege", "form")
