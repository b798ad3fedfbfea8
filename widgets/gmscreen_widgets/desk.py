"""The GM's page: it sends each key to an open question, a pane or a ruling."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from gmscreen.campaign import Campaign
from gmscreen.commands.lookup.reference import all_rules
from gmscreen.home import remember
from gmscreen.rules.kernel.game import Serial
from gmscreen.store.database import Busy
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import Line
from gmscreen.views.rows import Action

from .config import Config
from .dialogs import dialog
from .frame import tab_at
from .key_list import key_list
from .keys import Keymap
from .layout import FORCE, HEAD, HIDE, Layout
from .link import Link
from .panes import Panes
from .ruling import Rulings
from .shell import Page

HISTORY = 200
CANCEL = ("escape", "ctrl+c")
ARROWS = ("down", "up", "right", "left")


class Desk(Page):
    def __init__(self, campaign: Campaign, leave: Callable[[], None], config: Config | None = None) -> None:
        self.campaign, self.leave = campaign, leave
        self.keymap = Keymap(config or Config(), ViewContext(campaign.game(), 80))
        self.panes = Panes(campaign, self.keymap)
        self.rulings = Rulings(campaign, lambda: self.panes.selected, self._key)
        self.link = Link(campaign, self.rulings)
        self.layout = Layout(self.link, self.keymap)
        self.curtain = False
        self.error = self.keymap.fault
        self._last_move = ""
        self._minute = campaign.minute
        self._lacks_history = False
        """Whether the command history is yet to be read, because the file was busy."""

    def warm(self) -> None:
        remember(self.campaign.path)
        self._read_history()
        self.campaign.warm()
        all_rules()

    def _read_history(self) -> None:
        self._lacks_history = True
        with suppress(Busy):
            self.rulings.history[:0] = [ruling.line for ruling in reversed(self.campaign.rulings(HISTORY))]
            self._lacks_history = False

    def poll(self) -> bool:
        link, waiting = self.link, self.link.waiting
        link.keep_a_backup()
        if waiting:
            link.go_on()
        if changed := link.changed():
            self.panes.hold_selection()
        if changed and not (self.rulings.reply and self.rulings.reply.need):
            self.rulings.reply = None
        if self._lacks_history and not link.trouble:
            self._read_history()
        if fault := link.backup_fault:
            self.error, link.backup_fault = fault, ""
        minute, self._minute = self._minute, self.campaign.minute
        return waiting or changed or minute != self._minute or self.layout.unread or bool(fault)

    def fail(self, message: str) -> None:
        self.rulings.cancel()
        self.error = message

    # Input

    def key(self, key: str) -> None:
        link = self.link
        if key == "ctrl+q":
            self.leave()
        elif key in CANCEL and link.stuck and not self.curtain:
            link.give_up()
            self.error = "Given up: the ruling that waited, and the keys after it, did nothing."
        elif link.waiting and not link.held and self._only_looks(key):
            self._look(key)
        else:
            link.give(partial(self._key, key))

    def _only_looks(self, key: str) -> bool:
        """Whether a key need not wait its turn behind a ruling."""
        free = self.rulings.needs_no_keys
        return (
            self.curtain or (free and key.isdigit()) or (key == self.keymap.key_for(HIDE) and (free or self.link.stuck))
        )

    def _look(self, key: str) -> None:
        if key == self.keymap.key_for(HIDE):
            self.curtain = not self.curtain
        elif not self.curtain:
            self.panes.turn_to(key)

    def _key(self, key: str) -> None:
        made, self._last_move = self.campaign.state.one(Serial).last, self.keymap.move(key)
        self._send(key)
        if (last := self.campaign.state.one(Serial).last) > made:
            self.layout.if_free(partial(self.panes.select_added, made, last))

    def _send(self, key: str) -> None:
        mode, complained = self.rulings.mode, bool(self.error or self.rulings.refused)
        self.error, refused, self.rulings.refused = "", self.rulings.refused, None
        if refused and not mode and key == self.keymap.key_for("command"):
            self.rulings.type(*refused)
        elif refused and key == FORCE and "`force` overrules" in refused[1]:
            self.rulings.force(refused[0])
        elif self.curtain:
            self._look(key)
        elif key in CANCEL:
            self._back_out(complained=complained)
        elif mode:
            mode.key(key)
        elif action := self._action(key):
            self.act(action)
        else:
            self.panes.steer(key)

    def _back_out(self, *, complained: bool) -> None:
        """Out of a question, or else out of the side column. With nothing to leave, a long ruling folds."""
        if not self.rulings.mode:
            if not (self.panes.in_side or complained):
                self.layout.fold()
            self.panes.in_side = False
        self.rulings.cancel()

    def paste(self, text: str) -> None:
        self.link.give(partial(self._paste, text))

    def _paste(self, text: str) -> None:
        self.rulings.refused = None
        if not self.curtain:
            if not self.rulings.mode:
                self.rulings.type()
            if self.rulings.mode:
                self.rulings.mode.paste(text)

    def click(self, x: int, y: int) -> None:
        if not self.link.waiting:  # What was under the pointer may have moved by the time that it is this click's turn.
            self.link.give(partial(self._click, x, y))

    def _click(self, x: int, y: int) -> None:
        if self.curtain or self.rulings.mode:
            return
        if y == 1 and (pane := tab_at(self.panes.all, x)):
            self.panes.turn_to(pane.name)
        elif action := self.panes.click(x, y - HEAD):
            self.act(action)

    def _action(self, key: str) -> Action | None:
        try:
            actions = [*self.panes.actions(), *self.panes.everywhere(), *self.keymap.screen]
        except Exception:
            # A pane that cannot be made can still be left, and `:undo` still typed.
            if not key.isdigit() and all(each.key != key for each in self.keymap.screen):
                raise
            actions = self.keymap.screen
        return next((each for each in actions if each.key == key), None)

    def act(self, action: Action) -> None:
        self.rulings.cancel()
        self.rulings.refused = None
        if action.sets:
            self.panes.change(action.sets)
        if action.way == "dialog":
            self.rulings.mode = dialog(action, self.campaign, self.keymap, self.act)
        elif action.line:
            self.rulings.begin(action)
        elif action in self.keymap.screen:
            self._screen_key(action.label)

    def _screen_key(self, label: str) -> None:
        rulings = self.rulings
        match label:
            case "command":
                rulings.type()
            case "help":
                rulings.mode = key_list(self.panes, rulings.close_with)
            case "repeat" if rulings.last:
                rulings.run(rulings.last)
            case "hide secrets":
                self.curtain = True
            case "quit":
                self.leave()

    # Output

    def lines(self, width: int, height: int) -> list[Line]:
        self.layout.unread = False
        if self.curtain:
            return self.layout.curtain(width, height)
        return self.layout.lines(self.panes, self.error, width, height)

    def foresee(self, width: int, height: int) -> Iterator[list[Line]]:
        """The screen as each arrow would leave it, the last one used first, and then as each digit would."""
        arrows = sorted(ARROWS, key=lambda arrow: arrow != self._last_move)
        for key in [*arrows, *(pane.digit for pane in self.panes.all)]:
            if self.curtain or self.rulings.mode or self.link.waiting or self.layout.unread:
                return
            panes = self.panes.understudy()
            if action := self._action(key):
                panes.change(action.sets)
            else:
                panes.steer(key)
            yield self.layout.lines(panes, "", width, height)
