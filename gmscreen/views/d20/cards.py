"""The tables that a tall terminal has room for, from the campaign's own numbers."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import STATS, D20Rules, Tolls
from gmscreen.rules.d20.sheet import Sheet, bonus
from gmscreen.rules.d20.tolls import effect_of

from ..kit import fact
from ..lines import line
from ..rows import BLANK, Row, heading
from ..slots import Look, fills
from ..table.roll_call import roll_call


@fills("party.main", 80)
def bonuses_side_by_side(look: Look) -> Iterator[Row]:
    def bonuses(who: Sheet) -> list[str]:
        return [f"{bonus(look.game, who, stat).value:+}" for stat in STATS]

    return roll_call(look, "Bonuses", [stat.capitalize() for stat in STATS], bonuses)


@fills("fight.main", 80, tall=True)
@fills("clock.main", 90, tall=True)
def costs_and_moves(look: Look) -> Iterator[Row]:
    rules, tolls = look.game.table(D20Rules), look.game.table(Tolls)
    costly, wrong = f"on {rules.cost_on} to {rules.success_on - 1}", f"on {rules.cost_on - 1} or less"
    for title, when, table in ("Costs", costly, tolls.costs), ("Moves", wrong, tolls.moves):
        yield from (BLANK, heading(title, when))
        for name, toll in table.items():
            yield from fact(look, name, line(effect_of(toll, "supplies"), (f"  {toll.text}", "dim")))
