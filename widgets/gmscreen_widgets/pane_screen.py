"""A screen of cards with a foot, on which rulings are made: the GM's screen, or the house rules dialog."""

from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from gmscreen.store.database import Busy
from gmscreen.views.rows import Action
from gmscreen.views.slots import Pane
from gmscreen_widgets.cards.card_area import CardArea
from gmscreen_widgets.cards.card_view import CardView
from gmscreen_widgets.cards.cursor import NO_ROW
from gmscreen_widgets.cards.pane_state import PaneState
from gmscreen_widgets.controls.buttons import Buttons
from gmscreen_widgets.frame.foot import WAITING, Foot
from gmscreen_widgets.questions.text import TextQuestion
from gmscreen_widgets.settings.keys import CANCEL, FORCE

from .base_app import explained, key_of

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

PAGE, FAR = 10, 10**9
_STEPS = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE, "home": -FAR, "end": FAR}


class PaneScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)
    """The two widgets that lose and gain the focus repaint themselves. Textual would repaint the whole screen too."""

    def __init__(self, controller: "Controller", pane: Pane) -> None:
        super().__init__()
        self.controller, self.rulings = controller, controller.rulings
        self.panes = PaneState(controller.campaign, controller.keymap, pane)
        self.cards, self.foot = CardArea(), Foot(controller)

    def room(self) -> tuple[int, int]:
        """The width and the height that the cards and the foot share."""
        raise NotImplementedError

    def turn_to(self, pane: Pane) -> None:
        raise NotImplementedError

    # Drawing

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        width, height = self.room()
        try:
            self.draw(max(width, 20), max(height, 8))
        except Busy:
            self.controller.connection.unread = True
            self.cards.show_plain([])
            self.foot.show_fault(WAITING, width)
        except Exception as error:  # A pane that cannot be made can still be left, and `:undo` still typed.
            self.cards.show_plain([])
            trouble = self.controller.connection.trouble  # It says where a rescued campaign is.
            self.foot.show_fault(trouble or f"{explained(error)} Other keys still work.", width)
        self._focus()

    def draw(self, width: int, height: int) -> None:
        self.panes.size = width, height - self.foot.usual_height(width, height)
        self.panes.load()
        self.cards.show(self.panes.pane.name, self.panes.shown(), self.panes.selected)
        self.foot.show(self.panes, width, height)

    def _focus(self) -> None:
        if isinstance(self.rulings.question, TextQuestion) and self.controller.screen is self:
            self.set_focus(self.foot.input, scroll_visible=False)
        else:
            self.set_focus(self.cards.view_of(self.panes.cursor().placed), scroll_visible=False)

    # Keys

    def on_key(self, event: events.Key) -> None:
        key, question = key_of(event), self.rulings.question
        if key == "ctrl+c" and (text := self.get_selected_text()):
            self.app.copy_to_clipboard(text)
            self.clear_selection()
        elif isinstance(question, TextQuestion) and key not in (*question.KEYS, *CANCEL, FORCE):
            return  # It is for the text field.
        else:
            self.controller.do(partial(self.press, key))
        event.stop()
        event.prevent_default()

    def press(self, key: str) -> None:
        rulings, question = self.rulings, self.rulings.question
        refused = rulings.refused
        complained = self.controller.clear_complaint()
        if isinstance(question, TextQuestion):
            question.text = self.foot.input.value
        if refused and not question and key == self.controller.keymap.key_for("command"):
            rulings.type(refused.line, refused.error)
        elif refused and refused.forceable and key == FORCE:
            rulings.force(refused.line)
        elif key in CANCEL:
            self.back_out(complained=complained)
        elif question:
            question.key(key)
        elif action := self._action(key):
            self.controller.act(action)
        else:
            self._move(self.controller.keymap.move(key) or key)

    def back_out(self, *, complained: bool) -> None:
        """Out of a question, or else back to the first column."""
        if not self.rulings.question:
            if self.panes.column:
                self.panes.column = 0
            elif not complained:
                self.nothing_to_leave()
        elif (reply := self.rulings.reply) and reply.need and reply.parts:
            self.controller.notice = "Cancelled: none of that has happened."
        self.rulings.cancel()

    def nothing_to_leave(self) -> None:
        self.foot.fold()

    def _action(self, key: str) -> Action | None:
        of_the_screen = self.controller.keymap.screen
        try:
            actions = [*self.panes.actions(), *self.panes.everywhere(), *of_the_screen]
        except Exception:
            if all(each.key != key for each in of_the_screen):
                raise
            actions = of_the_screen
        return next((each for each in actions if each.key == key), None)

    def _move(self, move: str) -> None:
        if move in _STEPS:
            self._move_within_column(_STEPS[move])
        elif move in ("right", "enter"):
            self.panes.step_across(1)
        elif move == "left":
            self.panes.step_across(-1)
        elif move in ("tab", "shift+tab"):
            self.panes.step_across(1 if move == "tab" else -1, wraps=True)

    def _move_within_column(self, steps: int) -> None:
        """Past a card's last selectable row, what is still out of sight is scrolled to first."""
        cursor = self.panes.cursor()
        view = self.cards.view_of(cursor.placed)
        if view and cursor.placed and cursor.stop:
            selectable = cursor.placed.listing.selectable
            at_the_end = cursor.stop.row in (NO_ROW, *selectable[-1:])
            hidden_above = view.top > max(cursor.stop.row, 0)
            if (steps > 0 and at_the_end and view.below) or (-FAR < steps < 0 and hidden_above):
                view.scroll_relative(y=max(-PAGE, min(steps, len(view.lines))), animate=False, immediate=True)
                return
        cursor.move(steps)
        if cursor.row and cursor.row.reached:
            self.panes.change(cursor.row.reached.sets)

    def on_input_changed(self, event: Input.Changed) -> None:
        question = self.rulings.question
        if isinstance(question, TextQuestion) and self.foot.input.value != question.text:
            self.controller.clear_complaint()
            self.controller.do(partial(question.edit, self.foot.input.value), only_the_foot=True)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.controller.do(partial(self.rulings.paste, event.text))

    # The mouse

    def on_buttons_pressed(self, event: Buttons.Pressed) -> None:
        self.controller.click(partial(self.press, event.does) if isinstance(event.does, str) else event.does)

    def on_card_view_clicked(self, event: CardView.Clicked) -> None:
        if not self.rulings.question:
            self.controller.click(partial(self._click, event))

    def _click(self, event: CardView.Clicked) -> None:
        """Select the row clicked. A click on the selection is Enter, and one on an Overview card's border opens it."""
        card, _, listing = event.placed
        cursor = self.panes.cursor()
        self.controller.clear_complaint()
        if self.cards.view_of(event.placed) is None:
            return
        if card.subject:
            if card.subject == self.panes.selected:
                self.panes.step_across(1)
            else:
                self.panes.select_key(card.subject)
        elif event.row == NO_ROW and card.opens:
            self.turn_to(card.opens)
        elif event.row != NO_ROW and (click := listing.rows[event.row].click):
            self.controller.act(click(event.x))
        elif cursor.placed is event.placed and cursor.stop and cursor.stop.row in (event.row, NO_ROW):
            self.press("enter")
        else:
            self.panes.select(event.placed, event.row)
