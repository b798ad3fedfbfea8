"""A d20 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import STATS, D20Rules
from gmscreen.rules.d20.roll import chances
from gmscreen.rules.d20.sheet import FULL_NAMES, Sheet, bonus, score
from gmscreen.rules.d20.wounds import badly_hurt
from gmscreen.rules.kernel import counted, percent
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, editing, fact, field, named
from gmscreen.views.lines import Line, cell, line, pips
from gmscreen.views.rows import Action, Row, row


def _condition(context: ViewContext, who: Sheet) -> Line:
    if who.foe:
        left = max(0, who.toughness - who.harm)
        return line(pips(left, who.toughness, "warn"), f" {left}/{who.toughness}")
    if not who.wounds:
        return line(("unhurt", "good"))
    return line((f"{who.harm} harm", "bad" if badly_hurt(context.game, who) else "warn"))


@fills(slots.PLAYERS_GLANCE, 10)
def as_players_see_them(context: ViewContext, who: Sheet) -> Iterator[Line]:
    """Wounds go unnamed, as a name may have come from a secret ruling."""
    yield line((f"{counted(len(who.wounds), 'wound')}, {who.harm} harm", "warn") if who.wounds else ("unhurt", "good"))
    yield line((who.calling, "dim"))


@fills(slots.SHEET, 10)
def wounds(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.foe:
        return
    name = named(context, who)
    if who.spared_from and not who.gone:
        fates = [
            Action("enter", "end it", f"kill {name}", asks=("how",)),
            Action("x", "spare", f'set {name}.spared-from=""'),
        ]
        yield from fact(context, "Your call", (f"at death's door: {who.spared_from}", "bad"), fates)
    add = Action("a", "add", f"wound {name}", asks=("name",))
    if not who.wounds:
        yield from fact(context, "Wounds", "", [add._replace(key="enter")])
    for place, wound in enumerate(who.wounds, 1):
        path = f"{name}.wounds.{place}"
        keys = [
            editing(f"{path}.name", wound.name, "rename")[0],
            *editing(f"{path}.harm", wound.harm)[1:],
            Action("x", "remove", f"set {name}.wounds-={place}"),
            add,
        ]
        shown = line((wound.name, "warn"), (f" {wound.harm}", "strong"))
        yield from fact(context, "Wounds" * (place == 1), shown, keys, f"wound {place}")
    if penalty := context.game.rules(D20Rules).wounds.penalty * who.harm:
        yield from fact(context, "", (f"-{penalty} on every roll", "bad"))
    if who.out_cold or (who.wounds and not context.brief):
        yield from field(context, "Out cold", f"{name}.out-cold", who.out_cold)


@fills(slots.SHEET, 20)
def stats(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game, name = context.game, named(context, who)
    if who.foe:
        yield from field(context, "Toughness", f"{name}.toughness", who.toughness, _condition(context, who))
        yield from field(context, "Damage", f"{name}.damage", who.damage)
        return
    yield from field(context, "Calling", f"{name}.calling", who.calling)
    yield row(cell("", LABEL + 7), (" clean cost wrong", "dim"))
    for stat in STATS:
        own, added, path = score(game, who, stat), bonus(game, who, stat).value, f"{name}.{stat}"
        bands = chances(game, who, stat)
        keys = [
            *editing(path, own),
            Action("c", "check", f"check {name} {stat}"),
            Action(";", "check +1s", f"check {name} {stat}", asks=("plus",)),
            Action("W", "the sum", f"why {path}-bonus"),
        ]
        yield row(
            cell(FULL_NAMES[stat].capitalize(), LABEL + 1, "dim"),
            cell(own, 3, right=True),
            cell(f"{added:+}", 3, "strong", right=True),
            *(cell(percent(chance), width, "dim", right=True) for chance, width in zip(bands, (6, 5, 6), strict=True)),
            key=path,
            actions=keys,
        )


@fills(slots.VITALS, 10)
def vitals(context: ViewContext, who: Sheet) -> Iterator[Gauge]:
    """A survivor has no hit points: the bar shows how far they are from being badly hurt twice over."""
    if who.foe:
        left = max(0, who.toughness - who.harm)
        yield Gauge("Toughness", left, who.toughness, "warn", f"{left}/{who.toughness}")
        return
    most = max(who.harm + 1, 6)
    if not who.wounds:
        yield Gauge("Health", most, most, "good", "unhurt")
    else:
        yield Gauge(
            "Health", most - who.harm, most, "bad" if badly_hurt(context.game, who) else "warn", f"{who.harm} harm"
        )


@fills(slots.GLANCE, 10)
def at_deaths_door(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if who.spared_from:
        yield line(("death's door", "bad"))
