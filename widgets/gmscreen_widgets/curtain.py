"""What the GM's screen shows while a player is passing: the players' own."""

from gmscreen.campaign import Campaign
from gmscreen.views.lines import Line, line

from .mode import keyed


def curtain(campaign: Campaign, width: int, height: int, key: str) -> list[Line]:
    from gmscreen.views.players.layout import screen

    return [*screen(campaign.game(), width, height - 1), line(" ", keyed(key, "shows the screen again"))]
