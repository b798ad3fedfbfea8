"""A d6 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d6.sheet import Sheet, a_test
from gmscreen.rules.kernel import Edge, percent

from ..kit import fact, field, named
from ..lines import Line, Style, bar, cell, line
from ..rows import Action, Row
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


@fills("person.keys", 10)
def d6_keys(look: Look, who: Sheet) -> Iterator[Action]:
    if not who.paused:
        name = named(look, who)
        yield Action("i", "attack", f"attack {name}")
        yield Action("g", "shoot", f"attack {name} loud=gunshot")
        if look.game.core.fits(look.game, who, "doctor"):
            yield Action("D", "treat", f"treat {name}")
