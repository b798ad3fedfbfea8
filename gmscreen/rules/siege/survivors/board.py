"""What being downed on the skirmish board, and first aid there, do to a Zombie Siege sheet."""

from typing import cast

from gmscreen.rules.kernel import Game, on
from gmscreen.rules.skirmish.figures.hits import HelpedUp, KnockedDown

from .energy import lose_energy
from .sheet import Sheet


@on(KnockedDown)
def knock_down(game: Game, event: KnockedDown) -> None:
    who = cast("Sheet", event.who)
    if who.foe:
        game.core.harm(game, who, who.hp, "")
    else:
        lose_energy(game, who, who.pe, "downed")  # With no collapse: what follows is for the GM's injury table.


@on(HelpedUp)
def help_up(game: Game, event: HelpedUp) -> None:
    who = cast("Sheet", event.who)
    if who.foe or not who.pe:
        game.core.heal(game, who, 1, "first aid")
