"""The dialogs that an action can open by name."""

from collections.abc import Callable
from functools import partial

from gmscreen.campaign import Campaign
from gmscreen.views.rows import Action

from .config import Config
from .house_dialogs import Export, new_entry
from .keys import Keymap
from .log_filter import log_filter
from .lookups import house_search, palette, rules_search
from .mode import Mode
from .prompts import Picker
from .themes import THEMES
from .tracing import tracer

NOTHING = Action("", "")


def dialog(action: Action, campaign: Campaign, keymap: Keymap, act: Callable[[Action], None]) -> Mode:
    """The dialog named by the action's line, about its value. It rules through `act`, which also closes it."""
    game, close = campaign.game(), partial(act, NOTHING)
    dialogs: dict[str, Callable[[], Mode]] = {
        "palette": lambda: palette(game, keymap, act),
        "rules": lambda: rules_search(game, keymap, act, action.value),
        "house-search": lambda: house_search(game, act),
        "house-entry": lambda: new_entry(campaign, action.value, act),
        "house-export": lambda: Export(campaign, close),
        "origins": lambda: tracer(game, action.value, act),
        "log-filter": lambda: log_filter(game, action.value, act),
        "theme": lambda: _theme_picker(keymap.config, close),
    }
    return dialogs[action.line]()


def _theme_picker(config: Config, close: Callable[[], None]) -> Picker:
    def picked(names: list[str]) -> None:
        close()
        config.choose(names[0])

    return Picker("Which theme? It is remembered.", dict.fromkeys(THEMES, ""), picked, preselect=config.theme)
