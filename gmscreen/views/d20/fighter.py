"""What a fighter's turn needs."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import D20Rules
from gmscreen.rules.d20.roll import chances, modifier
from gmscreen.rules.d20.sheet import Sheet
from gmscreen.rules.kernel import percent
from gmscreen.rules.table.people import party_of
from gmscreen.rules.table.targets import nearest_first

from ..kit import LABEL, named
from ..lines import Line, cell, flowed, line
from ..rows import Action, Row, row
from ..slots import Look, fills

MOST_TARGETS = 5


@fills("fighter")
def the_rolls_of_a_turn(look: Look, who: Sheet) -> Iterator[Row]:
    game, stat = look.game, look.game.table(D20Rules).attack.defence_stat
    if who.paused:
        return
    if not who.foe:
        yield from map(Row, flowed(how_they_fight(look, who), look.width))
        return
    for place, other in enumerate(nearest_first(game, who, party_of(game, Sheet))[:MOST_TARGETS]):
        chance = "100%" if other.down else percent(chances(game, other, stat)[-1])
        yield row(
            cell("To wound" * (not place), LABEL, "dim"),
            cell(chance, 4, "accent", right=True),
            f" {other.name}",
            key=f"at {other.id}",
            actions=[Action("enter", "attack", f"attack {named(look, who)} {named(look, other)}")],
        )


@fills("fighter.line")
def how_they_fight(look: Look, who: Sheet) -> Iterator[Line]:
    if who.foe:
        yield line(f"deals {who.damage}")
        return
    rules = look.game.table(D20Rules).attack
    for purpose, stat in ("attack", rules.stat), ("shoot", rules.shooting_stat), ("get clear", rules.defence_stat):
        yield line((f"{purpose} ", "dim"), (f"{modifier(look.game, who, stat):+}", "strong"))
