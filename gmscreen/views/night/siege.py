"""The Siege pane: the base, and the night itself."""

from collections.abc import Iterator

from gmscreen.rules.kernel import counted, quoted
from gmscreen.rules.night.base import Base, kind_of, perimeter_status, security_tier
from gmscreen.rules.night.numbers import HordeRules
from gmscreen.rules.night.tonight import Night, Siege, Stage, besieged_tonight, chance
from gmscreen.rules.table.turns import fighting

from ..kit import LABEL, editing, empty, fact, field, revealing
from ..lines import Line, Style, bar, cell, line
from ..rows import BLANK, Action, Row, heading, row
from ..slots import TALL, Look, fills


@fills("status", 80)
def security_status(look: Look) -> Iterator[Line]:
    yield line(("Security ", "dim"), str(look.game.one(Base).security))


@fills("siege.main", 10)
def the_base(look: Look) -> Iterator[Row]:
    base, tiers = look.game.one(Base), look.game.table(HordeRules).security_tiers
    tier = security_tier(look.game)
    style: Style = "bad" if not tiers[tier].from_ else "good"
    title = line(("Security ", "title"), (f"{base.security} {tier.capitalize()}", style))
    yield Row(title, "security", [*editing("security", base.security, "set"), revealing(look, "security")])
    yield Row(bar(base.security, 100, look.width - 1, style, [each.from_ for each in tiers.values()]))
    for place, weakness in enumerate(base.weaknesses, 1):
        keys = [
            Action("b", "board it up", f"reinforce {quoted(weakness)}"),
            *editing(f"base.weaknesses.{place}", weakness),
            Action("x", "remove", f"set base.weaknesses-={quoted(weakness)}"),
        ]
        yield from fact(look, "Weak point" * (place == 1), (weakness, "warn"), keys, f"weakness {weakness}")
    yield BLANK
    switch = editing("base.compromised", base.compromised)[0]._replace(
        label="mend" if base.compromised else "compromise"
    )
    yield row(("Perimeter ", "title"), perimeter_status(look.game), key="perimeter", actions=[switch])
    if base.compromised:
        yield row(("  Compromised: barriers stop nothing", "bad"))
    for place, defence in enumerate(base.perimeter, 1):
        keys = [
            editing(f"base.perimeter.{place}.skilled", defence.skilled)[0]._replace(label="skilled or not"),
            Action("x", "remove", f"set base.perimeter-={place}"),
        ]
        role = kind_of(look.game, defence).role
        notes = ", ".join(filter(None, [role * (role != defence.name), "skilled" * defence.skilled, defence.note]))
        yield row((f"{place:3} ", "dim"), defence.name, (f"  {notes}", "dim"), key=f"defence {place}", actions=keys)
    if not base.perimeter:
        yield from empty(look, "Nothing is laid.", "a", "lays a trap, an alert or a barrier")


@fills("siege.main", 80)
def past_nights(look: Look) -> Iterator[Row]:
    if nights := look.game.all(Night)[-12:]:
        yield from (BLANK, heading("Past nights"))
    for night in reversed(nights):
        outcome = counted(night.breaches, "breach", "breaches") if night.breaches else "held"
        yield row(
            cell(f"Day {night.day}", 8, "dim"), f"horde {night.horde}, ", (outcome, "bad" if night.breaches else "good")
        )


@fills("siege.main", 90)
def the_breach_table(look: Look) -> Iterator[Row]:
    """On a tall terminal, the table behind the forecast."""
    if look.height < TALL:
        return
    now = security_tier(look.game)
    yield from (BLANK, heading("Chance of a breach", "by security and attackers"))
    for name, tier in look.game.table(HordeRules).security_tiers.items():
        yield row(("▶ " if name == now else "  ", "accent"), name.capitalize(), (f"  from {tier.from_}", "dim"))
        for band in tier.breach.values():
            chance = cell(f"{band.percent}%", 5, "strong", right=True)
            yield row(cell(f"{band.from_} or more", 15, "dim", right=True), chance, ("  overrun" * band.overrun, "bad"))


def _is_tonight(look: Look) -> bool:
    return besieged_tonight(look.game) or look.game.one(Siege).under_way


@fills("siege.side", alone=_is_tonight)
def the_night(look: Look) -> Iterator[Row]:
    """Each figure appears once its step has run, and can be overruled until the siege is over."""
    siege = look.game.one(Siege)
    yield heading("The siege", f"next: {siege.step}" if siege.under_way else "over")
    special = f"{siege.special}, {f'{siege.special_hp} HP' if siege.special_hp else 'dead'}"
    figures: list[tuple[Stage, str, str, int | str, str]] = [
        ("horde", "Horde", "horde", siege.horde, f"{siege.horde}, from {siege.baseline}"),
        ("horde", "Special", "special", siege.special, "none" if siege.special == "none" else special),
        ("traps", "Traps", "trapped", siege.trapped, f"-{siege.trapped}"),
        ("barriers", "Scream", "screamed", siege.screamed, f"+{siege.screamed}" * bool(siege.screamed)),
        ("barriers", "Barriers", "stopped", siege.stopped, f"-{siege.stopped}"),
        ("horde", "Defenders", "killed", siege.killed, f"-{siege.killed}"),
        ("horde", "Attackers", "attackers", siege.attackers, str(siege.attackers)),
        ("horde", "Chance", "chance", chance(look.game, siege), f"{chance(look.game, siege)}% of a breach"),
        ("breach", "Breaches", "breaches", siege.breaches, f"{siege.breaches}{', an overrun' * siege.overrun}"),
        ("damage", "Damage", "", siege.damage, str(siege.damage)),
    ]
    for step, label, path, value, shown in figures:
        if shown and not siege.past(step):
            yield row(cell(label, LABEL, "dim"), ("to come", "dim"))
        elif shown:
            yield from (
                field(look, label, f"siege.{path}", value, shown)
                if path and siege.under_way
                else fact(look, label, shown)
            )


@fills("siege.keys")
def siege_keys(look: Look) -> Iterator[Action]:
    siege = look.game.one(Siege)
    if siege.under_way:
        yield Action("space", f"next: {siege.step}", "siege step")
        yield Action("K", "kills", "siege kill")
        if siege.living_special != "none":
            yield Action("L", f"hit the {siege.special}", "siege slay", asks=("damage",))
        yield Action("s", "the rest", "siege")
        return
    yield Action("a", "lay", "deploy")
    yield Action("b", "board up", "reinforce")
    if not besieged_tonight(look.game) and not fighting(look.game):
        yield Action("space", "step by step", "siege step")
    yield Action("W", "weak point", "weakness")
    yield Action("A", "lay…", "deploy", "form")
    yield Action("B", "board up…", "reinforce", "form")
    yield Action("S", "siege…", "siege", "form")
