"""On a tall terminal, the latest rulings about the selected survivor, foe or project."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import Named

from ..rows import BLANK, Row, heading
from ..slots import TALL, Look, fills
from .log import summary

MOST = 8


@fills("party.side", 95)
@fills("fight.side", 95)
@fills("projects.side", 95)
def lately(look: Look) -> Iterator[Row]:
    if look.height >= TALL and (thing := look.thing(Named)):
        rulings = look.game.referee.rulings(MOST, about=thing.id)
        yield from (BLANK, heading("Lately")) * bool(rulings)
        yield from (Row(partial(summary, look, ruling)) for ruling in rulings)
