"""The dialogs that an action can open by name. Each is imported when it is first wanted."""

from functools import partial
from typing import TYPE_CHECKING

from gmscreen.views.common.world.stepping import start_of_list
from gmscreen_widgets.questions.choice import Choice
from gmscreen_widgets.questions.log_filter import log_filter_question
from gmscreen_widgets.settings.themes import THEMES

if TYPE_CHECKING:
    from textual.screen import Screen

    from gmscreen_widgets.actions.controller import Controller


def open_dialog(controller: "Controller", name: str, value: str = "") -> None:
    if name == "log-filter":
        controller.rulings.question = log_filter_question(controller.campaign.game(), value, controller.act)
    elif name == "theme":
        controller.rulings.question = _theme_question(controller)
    elif name == "world-list":
        controller.screen.panes.select_key(start_of_list(controller.screen.panes.context(), int(value)))
    elif name.startswith("page-"):
        from gmscreen_widgets.notebook.opening import open_for_a_page

        open_for_a_page(controller, name, value)
    else:
        controller.open(partial(_dialog, controller, name, value))


def _theme_question(controller: "Controller") -> Choice:
    app = controller.app

    def picked(names: list[str]) -> None:
        controller.rulings.cancel()
        if not app.no_color:
            app.theme = names[0]
        app.config.choose(names[0])

    return Choice("Which theme? It is remembered.", dict.fromkeys(THEMES, ""), picked, preselect=app.config.theme)


def _dialog(controller: "Controller", name: str, value: str) -> "Screen[None]":
    match name:
        case "help":
            from .help import Help

            return Help(controller)
        case "curtain":
            from gmscreen_widgets.players.curtain import Curtain

            return Curtain(controller.campaign, controller.keymap)
        case "palette":
            from .lookups import palette

            return palette(controller)
        case "rules":
            from .lookups import rules_search

            return rules_search(controller, value)
        case "house-search":
            from .lookups import house_search

            return house_search(controller)
        case "house-entry":
            from .house_entry import HouseEntryForm

            return HouseEntryForm(controller, value)
        case "export":
            from .export import ExportForm

            return ExportForm(controller, value)
        case "serve":
            from .serve import ServeDialog

            return ServeDialog(controller)
        case "origins":
            from .origins import origins_of

            return origins_of(controller, value)
    raise ValueError(f"There is no dialog called {name}")
