"""A d20 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import STATS, D20Rules, Stat
from gmscreen.rules.d20.roll import chances
from gmscreen.rules.d20.sheet import FULL_NAMES, Sheet, bonus, score
from gmscreen.rules.d20.wounds import badly_hurt
from gmscreen.rules.kernel import Game, counted, percent
from gmscreen.views import slots
from gmscreen.views.cards import Card, Gauge
from gmscreen.views.common.people.scores import gauge_row, in_brief, score_table, side_by_side, value_keys
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, health_style, named
from gmscreen.views.lines import FILLED, Line, Span, Style, cell, line
from gmscreen.views.rows import Action, Row, row

STAT_NAME = len("Constitution")
BANDS: dict[str, Style] = {" clean": "good", " cost": "warn", " wrong": "bad"}
"""The heading and the colour of a success, a cost and a failure."""
STAT_ROW = STAT_NAME + 6 + len("".join(BANDS))
FACES = 20


def health_gauge(game: Game, who: Sheet) -> Gauge:
    """A foe has toughness to lose. A survivor has none: their bar is the harm left until they count as badly hurt."""
    if who.foe:
        left = max(0, who.toughness - who.harm)
        return Gauge("Toughness", left, who.toughness, health_style(left, who.toughness), f"{left}/{who.toughness}")
    most = max(1, game.rules(D20Rules).wounds.warn_at)
    if who.spared_from:
        return Gauge("Health", 0, most, "bad", f"{who.harm} harm", in_words=True)
    if not who.wounds:
        return Gauge("Health", most, most, "good", "unhurt", in_words=True)
    style: Style = "bad" if badly_hurt(game, who) else "warn"
    return Gauge("Health", max(0, most - who.harm), most, style, f"{who.harm} harm", in_words=True)


@fills(slots.VITALS, 10)
def vitals(context: ViewContext, who: Sheet) -> Iterator[Gauge]:
    yield health_gauge(context.game, who)


@fills(slots.GLANCE, 10)
def how_badly_hurt(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if who.spared_from:
        yield line(("death's door", "bad"))
    elif who.wounds and not who.foe and badly_hurt(context.game, who):
        yield line(("badly hurt", "bad"))


@fills(slots.PLAYERS_GLANCE, 10)
def as_players_see_them(context: ViewContext, who: Sheet) -> Iterator[Line]:
    """Wounds go unnamed, as a name may have come from a secret ruling."""
    if who.wounds:
        yield line((f"{counted(len(who.wounds), 'wound')}, {who.harm} harm", "warn"))
    else:
        yield line(("unhurt", "good"))
    yield line((who.calling, "dim"))


def _wound_rows(context: ViewContext, who: Sheet, add: Action) -> Iterator[Row]:
    name = named(context, who)
    for place, wound in enumerate(who.wounds, 1):
        path = f"{name}.wounds.{place}"
        keys = [
            editing(f"{path}.name", wound.name, "rename")[0],
            *editing(f"{path}.harm", wound.harm)[1:],
            Action("x", "remove", f"set {name}.wounds-={place}"),
            add,
        ]
        label = "Wounds" if place == 1 else ""
        shown = line((wound.name, "warn"), (f" {wound.harm}", "strong"))
        yield from fact(context, label, shown, keys, f"wound {place}")


@fills(slots.SHEET, 10)
def harm(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    gauge = health_gauge(context.game, who)
    if who.foe:
        yield gauge_row(context, gauge, f"{name}.toughness", value_keys(context, f"{name}.toughness", who.toughness))
        yield from field(context, "Damage", f"{name}.damage", who.damage)
        return
    if who.spared_from and not who.gone:
        end = Action("enter", "end it", f"kill {name}", asks=("how",))
        spare = Action("x", "spare", f'set {name}.spared-from=""')
        yield from fact(context, "Your call", (f"at death's door: {who.spared_from}", "bad"), [end, spare])
    add = Action("a", "add a wound", f"wound {name}", asks=("name",))
    yield gauge_row(context, gauge, "harm", [add._replace(key="enter"), add._replace(label="")])
    yield from _wound_rows(context, who, add)
    if penalty := context.game.rules(D20Rules).wounds.penalty * who.harm:
        yield from fact(context, "", (f"-{penalty} on every roll", "bad"))
    if who.out_cold or (who.wounds and not in_brief(context)):
        yield from field(context, "Out cold", f"{name}.out-cold", who.out_cold)


def _bonus(context: ViewContext, who: Sheet, stat: Stat) -> Span:
    added = bonus(context.game, who, stat).value
    if added > 0:
        return (f"{added:+}", "good")
    if added < 0:
        return (f"{added:+}", "warn")
    return ("+0", "dim")


def _stat_row(context: ViewContext, who: Sheet, stat: Stat) -> Row:
    """Where there is room, it ends with the twenty faces of the die, each in the colour of what it gives."""
    name = named(context, who)
    path = f"{name}.{stat}"
    own = score(context.game, who, stat)
    added, style = _bonus(context, who, stat)
    spans = [cell(FULL_NAMES[stat].capitalize(), STAT_NAME, "dim"), cell(own, 3, "strong", right=True)]
    spans.append(cell(added, 3, style, right=True))
    bands = dict(zip(BANDS, chances(context.game, who, stat), strict=True))
    spans += [cell(percent(chance), len(band), right=True) for band, chance in bands.items()]
    if context.width >= STAT_ROW + 2 + FACES:
        spans.append(("  ", ""))
        spans += [(FILLED * int(chance * FACES), BANDS[band]) for band, chance in bands.items()]
    keys = [
        *editing(path, own),
        Action("c", "check", f"check {name} {stat}"),
        Action(";", "check +1s", f"check {name} {stat}", asks=("plus",)),
        Action("W", "the sum", f"why {path}-bonus"),
    ]
    return row(*spans, key=path, actions=keys)


@fills(slots.SHEET, 20)
def stats(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.foe:
        return
    yield from field(context, "Calling", f"{named(context, who)}.calling", who.calling)
    if context.skimmed and context.height < 2 * len(STATS):
        yield from score_table(context, {stat.capitalize(): _bonus(context, who, stat) for stat in STATS})
        return
    yield row(" " * (STAT_NAME + 6), *BANDS.items())
    for stat in STATS:
        yield _stat_row(context, who, stat)


@fills(slots.PARTY.lists, 80)
def party_bonuses(context: ViewContext) -> Iterator[Card]:
    def figures(inner: ViewContext, who: Sheet) -> list[Span]:
        return [_bonus(inner, who, stat) for stat in STATS]

    yield side_by_side("Bonuses", [stat.capitalize() for stat in STATS], figures)
