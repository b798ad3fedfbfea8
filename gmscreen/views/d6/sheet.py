"""A d6 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d6.sheet import Sheet
from gmscreen.rules.d6.weapons import has_mastered, is_gun, out_of_rounds, rounds_for
from gmscreen.rules.kernel import number
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.common.people.scores import gauge_row, value_keys
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, field, fields, health_style, named
from gmscreen.views.lines import Line, bar, line
from gmscreen.views.rows import Action, Row


def _hp_gauge(who: Sheet) -> Gauge:
    return Gauge("HP", who.hp, who.max_hp, health_style(who.hp, who.max_hp), f"{who.hp}/{who.max_hp}")


@fills(slots.VITALS, 10)
def vitals(context: ViewContext, who: Sheet) -> Iterator[Gauge]:
    yield _hp_gauge(who)


@fills(slots.PLAYERS_GLANCE, 10)
def as_players_see_them(context: ViewContext, who: Sheet) -> Iterator[Line]:
    hp = _hp_gauge(who)
    yield line(bar(hp.value, hp.most, 6, hp.style), f" {hp.text:>5}")


@fills(slots.GLANCE, 20)
def readiness(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if who.focused:
        yield line(("focused", "accent"))
    if who.evading:
        yield line(("evading", "accent"))
    if out_of_rounds(context.game, who, ""):
        yield line(("no rounds", "warn"))


@fills(slots.SHEET, 10)
def health(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    yield gauge_row(context, _hp_gauge(who), f"{name}.hp", value_keys(context, f"{name}.hp", who.hp))
    if not context.skimmed:
        yield from field(context, "Full HP", f"{name}.max-hp", who.max_hp)


def weapon_line(who: Sheet) -> Line:
    if has_mastered(who, who.weapon):
        return line(who.weapon, (" mastered", "good"))
    return line(who.weapon)


def rounds_line(context: ViewContext, who: Sheet) -> Line:
    """What the gun in hand has left, if that is being counted."""
    game = context.game
    if not who.fires and not is_gun(game, who.weapon):
        return ()
    gun = who.weapon if is_gun(game, who.weapon) else ""
    if rounds := rounds_for(game, who, gun):
        return line(f"{number(rounds.count)} {rounds.name}")
    if out_of_rounds(game, who, gun):
        return line((f"no {who.fires}", "bad"))
    return ()


def _rounds_row(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    if shown := rounds_line(context, who):
        keys = [Action("enter", "find more", f"gain by={name}", asks=("count",))]
        if out_of_rounds(context.game, who, ""):
            keys.append(Action("x", "stop counting", f'set {name}.fires=""'))
        yield from fact(context, "Fires", shown, keys)


@fills(slots.SHEET, 35)
def arms_and_background(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    yield from fact(context, "Weapon", weapon_line(who), [Action("enter", "wield", f"wield {name}")])
    yield from _rounds_row(context, who)
    if not (context.skimmed and has_mastered(who, who.weapon)):
        yield from field(context, "Mastery", f"{name}.mastery", who.mastery)
    if not who.foe:
        yield from field(context, "Good with", f"{name}.weapon-group", who.weapon_group)
        yield from fields(context, name, who, "trade", "belief")
