"""A d6 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d6.attacks import has_mastered, is_gun
from gmscreen.rules.d6.sheet import Sheet
from gmscreen.rules.kernel import counted
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.common.scores import gauge_row, value_keys
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, fields, health_style, named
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
    if who.rounds == 0:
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


def rounds_line(who: Sheet) -> Line:
    if who.rounds is None:
        return ()
    return line((counted(who.rounds, "round"), "" if who.rounds else "bad"))


def _rounds_row(context: ViewContext, who: Sheet) -> Iterator[Row]:
    path = f"{named(context, who)}.rounds"
    if who.rounds is None:
        if not context.skimmed or is_gun(context.game, who.weapon):
            yield from fact(context, "Rounds", ("not counted", "dim"), editing(path, "", "count them"), path)
        return
    stop = Action("x", "stop counting", f"set {path}=none")
    yield from fact(context, "Rounds", rounds_line(who), value_keys(context, path, who.rounds, stop), path)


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
