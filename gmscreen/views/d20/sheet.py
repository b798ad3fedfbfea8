"""A d20 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import STATS, D20Rules
from gmscreen.rules.d20.roll import chances
from gmscreen.rules.d20.sheet import FULL_NAMES, Sheet, bonus, score
from gmscreen.rules.d20.wounds import badly_hurt
from gmscreen.rules.kernel import counted, percent

from ..kit import LABEL, editing, fact, field, named
from ..lines import Line, cell, line, pips
from ..rows import Action, Row, row
from ..slots import TALL, Look, fills


def _condition(look: Look, who: Sheet) -> Line:
    if who.foe:
        left = max(0, who.toughness - who.harm)
        return line(pips(left, who.toughness, "warn"), f" {left}/{who.toughness}")
    if not who.wounds:
        return line(("unhurt", "good"))
    return line((f"{who.harm} harm", "bad" if badly_hurt(look.game, who) else "warn"))


@fills("glance", 10)
def wounds_at_a_glance(look: Look, who: Sheet) -> Iterator[Line]:
    if who.wounds or who.foe or not who.spared_from:
        yield _condition(look, who)
    yield line(("death's door" * bool(who.spared_from), "bad"))


@fills("glance", 90)
def calling_at_a_glance(look: Look, who: Sheet) -> Iterator[Line]:
    """A tall list has it on a line of its own."""
    yield line((who.calling * (look.height < TALL), "dim"))


@fills("players.glance", 10)
def as_players_see_them(look: Look, who: Sheet) -> Iterator[Line]:
    """Wounds go unnamed, as a name may have come from a secret ruling."""
    yield line((f"{counted(len(who.wounds), 'wound')}, {who.harm} harm", "warn") if who.wounds else ("unhurt", "good"))
    yield line((who.calling, "dim"))


@fills("sheet", 10)
def wounds(look: Look, who: Sheet) -> Iterator[Row]:
    if who.foe:
        return
    name = named(look, who)
    if who.spared_from and not who.gone:
        fates = [
            Action("enter", "end it", f"kill {name}", asks=("how",)),
            Action("x", "spare", f'set {name}.spared-from=""'),
        ]
        yield from fact(look, "Your call", (f"at death's door: {who.spared_from}", "bad"), fates)
    add = Action("a", "add", f"wound {name}", asks=("name",))
    if not who.wounds:
        yield from fact(look, "Wounds", "", [add._replace(key="enter")])
    for place, wound in enumerate(who.wounds, 1):
        path = f"{name}.wounds.{place}"
        keys = [
            editing(f"{path}.name", wound.name, "rename")[0],
            *editing(f"{path}.harm", wound.harm)[1:],
            Action("x", "remove", f"set {name}.wounds-={place}"),
            add,
        ]
        shown = line((wound.name, "warn"), (f" {wound.harm}", "strong"))
        yield from fact(look, "Wounds" * (place == 1), shown, keys, f"wound {place}")
    if penalty := look.game.table(D20Rules).wounds.penalty * who.harm:
        yield from fact(look, "", (f"-{penalty} on every roll", "bad"))
    if who.out_cold or (who.wounds and not look.brief):
        yield from field(look, "Out cold", f"{name}.out-cold", who.out_cold)


@fills("sheet", 20)
def stats(look: Look, who: Sheet) -> Iterator[Row]:
    game, name = look.game, named(look, who)
    if who.foe:
        yield from field(look, "Toughness", f"{name}.toughness", who.toughness, _condition(look, who))
        yield from field(look, "Damage", f"{name}.damage", who.damage)
        return
    yield from field(look, "Calling", f"{name}.calling", who.calling)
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
