"""What the GM's screen shows while a player is passing."""

from gmscreen.campaign import Campaign
from gmscreen.views.lines import Line, line

from .mode import keyed


def curtain(campaign: Campaign, width: int, height: int, key: str) -> list[Line]:
    game = campaign.look()
    return [line((f" {game.clock.stamp(game.now)}", "strong")), (), line(" ", keyed(key, "shows the screen again"))]
