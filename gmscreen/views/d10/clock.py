"""What waits on the real clock at the table, and so is not among what falls due."""

from collections.abc import Iterator

from gmscreen.rules.d10.fate import locked_for
from gmscreen.rules.d10.sheet import Sheet
from gmscreen.rules.kernel import span
from gmscreen.rules.table.people import party_of

from ..kit import fact, named
from ..rows import BLANK, Action, Row, heading
from ..slots import Look, fills


@fills("clock.side", 40)
def fate_locks(look: Look) -> Iterator[Row]:
    game = look.game
    if locked := [who for who in party_of(game, Sheet) if who.fate_locked_at_table_until > game.real_time]:
        yield from (BLANK, heading("Fate is locked", "in real time"))
        for who in locked:
            unlock = Action("x", "unlock", f"set {named(look, who)}.fate-locked-at-table-until=0")
            yield from fact(look, who.name, f"for {span(locked_for(game, who))}", [unlock], f"lock {who.id}")
