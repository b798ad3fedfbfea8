"""What being downed on the skirmish board, and first aid there, do to a d20 sheet."""

from typing import cast

from gmscreen.rules.kernel import Game, on
from gmscreen.rules.skirmish.figures.hits import HelpedUp, KnockedDown

from .sheet import Sheet


@on(KnockedDown)
def knock_down(game: Game, event: KnockedDown) -> None:
    who = cast("Sheet", event.who)
    if who.foe:
        game.core.harm(game, who, max(1, who.toughness - who.harm), "")
    else:
        who.out_cold = True
        game.say(f"{who} is out cold.", "skirmish.downed")


@on(HelpedUp)
def help_up(game: Game, event: HelpedUp) -> None:
    who = cast("Sheet", event.who)
    who.out_cold = False
