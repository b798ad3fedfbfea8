"""A d6 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d6.sheet import D6Rules, Sheet, check_trial
from gmscreen.rules.kernel import Edge, percent
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, field, health_style, named
from gmscreen.views.lines import Line, bar, cell, line
from gmscreen.views.rows import BLANK, Action, Row, heading, row

EDGES: tuple[Edge, ...] = ("none", "advantage", "disadvantage")


def _health(who: Sheet) -> Line:
    style = health_style(who.hp, who.max_hp)
    return line(bar(who.hp, who.max_hp, 6, style), cell(f"{who.hp}/{who.max_hp}", 6, right=True))


@fills(slots.SHEET, 10)
def health(context: ViewContext, who: Sheet) -> Iterator[Row]:
    yield from field(context, "HP", f"{named(context, who)}.hp", who.hp, _health(who))
    yield from field(context, "Full HP", f"{named(context, who)}.max-hp", who.max_hp)


@fills(slots.SHEET, 90)
def odds(context: ViewContext, who: Sheet) -> Iterator[Row]:
    plain, better, worse = (percent(check_trial(context.game, edge).chance()) for edge in EDGES)
    yield from fact(context, "A test", line(plain, (f", adv. {better}, dis. {worse}", "dim")))


@fills(slots.FIGHT.main, 80, tall=True)
def rules_of_the_fight(context: ViewContext) -> Iterator[Row]:
    rules = context.game.rules(D6Rules)
    yield from (BLANK, heading("An attack", f"any {rules.succeeds_on} or more deals {rules.attack_damage}"))
    for edge in EDGES:
        trial, label = check_trial(context.game, edge), "Plain" if edge == "none" else edge.capitalize()
        yield row(cell(label, 14, "dim"), cell(f"{trial.dice}d6", 5), (percent(trial.chance()), "strong"))


@fills(slots.PERSON_KEYS, 10)
def d6_keys(context: ViewContext, who: Sheet) -> Iterator[Action]:
    if not who.paused:
        name = named(context, who)
        yield Action("i", "attack", f"attack {name}")
        yield Action("g", "shoot", f"attack {name} loud=gunshot")
        if context.game.core.fits(context.game, who, "doctor"):
            yield Action("D", "treat", f"treat {name}")


@fills(slots.VITALS, 10)
def vitals(context: ViewContext, who: Sheet) -> Iterator[Gauge]:
    yield Gauge("HP", who.hp, who.max_hp, health_style(who.hp, who.max_hp), f"{who.hp}/{who.max_hp}")


def hit_points(context: ViewContext, who: Sheet) -> Iterator[Line]:
    yield _health(who)
