"""What a fighter's turn needs."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.targets import nearest_first
from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d20.numbers import D20Rules
from gmscreen.rules.d20.roll import chances, modifier
from gmscreen.rules.d20.sheet import Sheet
from gmscreen.rules.kernel import percent
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, named
from gmscreen.views.lines import Line, cell, flowed, line
from gmscreen.views.rows import Action, Row, row

MOST_TARGETS = 5


@fills(slots.FIGHTER)
def the_rolls_of_a_turn(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game, stat = context.game, context.game.rules(D20Rules).attack.defence_stat
    if who.paused:
        return
    if not who.foe:
        yield from map(Row, flowed(how_they_fight(context, who), context.width))
        return
    for place, other in enumerate(nearest_first(game, who, party_of(game, Sheet))[:MOST_TARGETS]):
        chance = "100%" if other.down else percent(chances(game, other, stat)[-1])
        yield row(
            cell("To wound" * (not place), LABEL, "dim"),
            cell(chance, 4, "accent", right=True),
            f" {other.name}",
            key=f"at {other.id}",
            actions=[Action("enter", "attack", f"attack {named(context, who)} {named(context, other)}")],
        )


@fills(slots.FIGHTER_LINE)
def how_they_fight(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if who.foe:
        yield line(f"deals {who.damage}")
        return
    rules = context.game.rules(D20Rules).attack
    for purpose, stat in ("attack", rules.stat), ("shoot", rules.shooting_stat), ("get clear", rules.defence_stat):
        yield line((f"{purpose} ", "dim"), (f"{modifier(context.game, who, stat):+}", "strong"))
