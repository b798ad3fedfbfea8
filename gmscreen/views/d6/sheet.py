"""A d6 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d6.sheet import D6Rules, Sheet, a_test
from gmscreen.rules.kernel import Edge, percent

from ..kit import fact, field, named
from ..lines import Line, Style, bar, cell, line
from ..rows import BLANK, Action, Row, heading, row
from ..slots import Look, fills

EDGES: tuple[Edge, ...] = ("none", "advantage", "disadvantage")


def _health(who: Sheet) -> Line:
    style: Style = "good" if who.hp * 2 > who.max_hp else "warn" if who.hp * 4 > who.max_hp else "bad"
    return line(bar(who.hp, who.max_hp, 6, style), cell(f"{who.hp}/{who.max_hp}", 6, right=True))


@fills("glance", 10)
def hit_points(look: Look, who: Sheet) -> Iterator[Line]:
    yield _health(who)


@fills("sheet", 10)
def health(look: Look, who: Sheet) -> Iterator[Row]:
    yield from field(look, "HP", f"{named(look, who)}.hp", who.hp, _health(who))
    yield from field(look, "Full HP", f"{named(look, who)}.max-hp", who.max_hp)


@fills("sheet", 90)
def odds(look: Look, who: Sheet) -> Iterator[Row]:
    plain, better, worse = (percent(a_test(look.game, edge).chance()) for edge in EDGES)
    yield from fact(look, "A test", line(plain, (f", adv. {better}, dis. {worse}", "dim")))


@fills("fight.main", 80, tall=True)
def rules_of_the_fight(look: Look) -> Iterator[Row]:
    rules = look.game.table(D6Rules)
    yield from (BLANK, heading("An attack", f"any {rules.succeeds_on} or more deals {rules.attack_damage}"))
    for edge in EDGES:
        trial, label = a_test(look.game, edge), "Plain" if edge == "none" else edge.capitalize()
        yield row(cell(label, 14, "dim"), cell(f"{trial.dice}d6", 5), (percent(trial.chance()), "strong"))


@fills("person.keys", 10)
def d6_keys(look: Look, who: Sheet) -> Iterator[Action]:
    if not who.paused:
        name = named(look, who)
        yield Action("i", "attack", f"attack {name}")
        yield Action("g", "shoot", f"attack {name} loud=gunshot")
        if look.game.core.fits(look.game, who, "doctor"):
            yield Action("D", "treat", f"treat {name}")
