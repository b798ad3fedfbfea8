"""What being downed on the skirmish board, and first aid there, do to a d10 sheet."""

from typing import cast

from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.survival.harm import set_hp
from gmscreen.rules.kernel import Game, on
from gmscreen.rules.skirmish.figures.hits import HelpedUp, KnockedDown


@on(KnockedDown)
def knock_down(game: Game, event: KnockedDown) -> None:
    who = cast("Sheet", event.who)
    if who.foe:
        game.core.harm(game, who, who.hp, "")
    else:
        game.say(f"{who} is at 0 HP.", "skirmish.downed", working=f"HP {who.hp} → 0")
        set_hp(game, who, 0)


@on(HelpedUp)
def help_up(game: Game, event: HelpedUp) -> None:
    who = cast("Sheet", event.who)
    if not who.hp:
        game.core.heal(game, who, 1, "first aid")
