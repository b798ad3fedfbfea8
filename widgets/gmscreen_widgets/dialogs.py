"""The dialogs that an action can open by name."""

from collections.abc import Callable

from gmscreen.campaign import Campaign
from gmscreen.views.rows import Action

from .lookups import palette, rules_search
from .mode import Mode


def dialog(action: Action, campaign: Campaign, act: Callable[[Action], None]) -> Mode:
    """The dialog named by the action's line, about its value. It rules through `act`."""
    if action.line == "palette":
        return palette(campaign.look(), act)
    return rules_search(action.value)
