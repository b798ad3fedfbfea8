"""Every key that works here. A click on one presses it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.widget import Widget

from gmscreen.commands.parsing.parser import command_for, find_verb
from gmscreen.views.key_names import key_name
from gmscreen.views.lines import Line, cell, fitted, line, width_of
from gmscreen.views.rows import Action
from gmscreen_widgets.controls.buttons import Button, ButtonRow, Buttons, flow

from .reading import Reading

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

CELL, NAMED = 18, 26
"""The width of most keys with their names, and of nearly all."""


class Help(Reading):
    def __init__(self, controller: "Controller") -> None:
        super().__init__(controller, "Keys")
        panes, keymap = controller.screen.panes, controller.keymap
        own = panes.actions()
        taken = {action.key for action in own}
        of_the_screen = [each for each in keymap.screen if each.key not in taken and not keymap.opens_a_pane(each.key)]
        groups = {
            f"{panes.pane.title}, with this selection": own,
            "Every pane": [action for action in panes.everywhere() if action.key not in taken],
            "The screen": [*keymap.moving(), *of_the_screen],
        }
        self.groups = {title: [each for each in actions if each.label] for title, actions in groups.items()}
        self.game, self.only_closes = controller.campaign.game(), keymap.key_for("help")
        self.list = Buttons()

    def text(self) -> Widget:
        return self.list

    def show_keys(self) -> None:
        """As many groups say what their keys do as leave every key in sight. In the others a key has only its name."""
        super().show_keys()
        for explained in reversed(range(len(self.groups))):
            rows = self._rows(explained, self.inner_width)
            if len(rows) <= self.room_to_read:
                break
        self.list.show_buttons(rows)

    def _rows(self, explained: int, width: int) -> list[ButtonRow]:
        rows: list[ButtonRow] = []
        for place, (title, actions) in enumerate(self.groups.items()):
            if not actions:
                continue
            rows.append([Button(line((title, "title")))])
            if place < explained:
                rows += ([_button(action, fitted(self._explained(action), width))] for action in actions)
            else:
                rows += _in_a_grid(actions, width)
        return rows

    def _explained(self, action: Action) -> Line:
        if not action.line or action.way == "dialog":
            return _named(action)
        command = command_for(self.game, find_verb(self.game.rulebook, action.line)[0])
        gap = " " * max(1, NAMED - width_of(_named(action)))
        does = command.summary.partition(". ")[0].removesuffix(".")
        if command.verb == "set":
            does = "Correct it by hand"
        return line(_named(action), gap, (does, "dim"), (f"  :{action.line}", "accent"))


def _named(action: Action) -> Line:
    return line(cell(key_name(action.key), 6, "key", right=True), f" {action.label}")


def _button(action: Action, spans: Line) -> Button:
    is_one_key = bool(action.line or action.sets) or len(action.key) == 1
    return Button(spans, action.key if is_one_key else "")


def _in_a_grid(actions: Sequence[Action], width: int) -> list[ButtonRow]:
    each = width // max(1, width // CELL)
    buttons = []
    for action in actions:
        cells = -(-width_of(_named(action)) // each)
        buttons.append(_button(action, fitted(_named(action), cells * each)))
    return flow(buttons, width, gap=0)
