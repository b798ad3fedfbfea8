"""What waits on the real clock at the table, and so is not among what falls due."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.rolls.fate import locked_for
from gmscreen.rules.kernel import span
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, named
from gmscreen.views.rows import BLANK, Action, Row, heading


@fills(slots.CLOCK.side, 40)
def fate_locks(context: ViewContext) -> Iterator[Row]:
    game = context.game
    if locked := [who for who in party_of(game, Sheet) if who.fate_locked_at_table_until > game.real_time]:
        yield from (BLANK, heading("Fate is locked", "in real time"))
        for who in locked:
            unlock = Action("x", "unlock", f"set {named(context, who)}.fate-locked-at-table-until=0")
            yield from fact(context, who.name, f"for {span(locked_for(game, who))}", [unlock], f"lock {who.id}")
