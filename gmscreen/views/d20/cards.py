"""The tables that a tall terminal has room for, from the campaign's own numbers."""

from collections.abc import Iterator

from gmscreen.rules.d20.consequences import effect_of
from gmscreen.rules.d20.numbers import STATS, Consequences, D20Rules
from gmscreen.rules.d20.sheet import Sheet, bonus
from gmscreen.views import slots
from gmscreen.views.common.roll_call import roll_call
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact
from gmscreen.views.lines import line
from gmscreen.views.rows import BLANK, Row, heading


@fills(slots.PARTY.main, 80)
def bonuses_side_by_side(context: ViewContext) -> Iterator[Row]:
    def bonuses(who: Sheet) -> list[str]:
        return [f"{bonus(context.game, who, stat).value:+}" for stat in STATS]

    return roll_call(context, "Bonuses", [stat.capitalize() for stat in STATS], bonuses)


@fills(slots.FIGHT.main, 80, tall=True)
@fills(slots.CLOCK.main, 90, tall=True)
def costs_and_moves(context: ViewContext) -> Iterator[Row]:
    rules, tolls = context.game.rules(D20Rules), context.game.rules(Consequences)
    costly, wrong = f"on {rules.cost_on} to {rules.success_on - 1}", f"on {rules.cost_on - 1} or less"
    for title, when, table in ("Costs", costly, tolls.costs), ("Moves", wrong, tolls.moves):
        yield from (BLANK, heading(title, when))
        for name, toll in table.items():
            yield from fact(context, name, line(effect_of(toll, "supplies"), (f"  {toll.text}", "dim")))
