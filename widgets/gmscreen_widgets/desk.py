"""The GM's page: it sends each key to an open question, a pane or a ruling, and lays the screen out."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from gmscreen.campaign import Campaign
from gmscreen.home import remember
from gmscreen.rules.kernel import counted
from gmscreen.rules.kernel.game import Serial
from gmscreen.rules.table.people import Team
from gmscreen.store.database import Busy
from gmscreen.views.lines import Line, flowed, joined, line, spread, width_of, wrapped
from gmscreen.views.rows import Action

from . import keys
from .command_form import OVERRULE
from .curtain import curtain
from .dialogs import dialog
from .frame import Frame, sidebar_width, tab_at, tabs
from .link import Link
from .lookups import KeyList
from .mode import key_line, keyed
from .panes import Panes
from .ruling import Rulings
from .shell import Page

HEAD, USUAL_FOOT = 3, 6
HISTORY = 200
CANCEL = ("escape", "ctrl+c")
WAITING = line(("Waiting for another program to let go of the file.", "warn"))
HIDE = "hide secrets"
FORCE = "ctrl+f"
T = TypeVar("T")


def _key_for(label: str) -> str:
    return next((action.key for action in keys.screen() if action.label == label), "")


class Desk(Page):
    def __init__(self, campaign: Campaign, leave: Callable[[], None]) -> None:
        self.campaign, self.leave = campaign, leave
        self.panes = Panes(campaign)
        self.rulings = Rulings(campaign, lambda: self.panes.selected)
        self.link = Link(campaign, self.rulings)
        self.curtain = False
        self.error = ""
        self._frame: tuple[object, Frame] | None = None
        self._keys: tuple[int, list[Action]] = (0, [])
        self._body_height = 0
        self._opened_at = campaign.position.revision
        self._unread = self._lacks_history = False
        """Whether something is yet to be read, because the file was busy."""

    def warm(self) -> None:
        remember(self.campaign.path)
        self._read_history()
        self.campaign.warm()

    def _read_history(self) -> None:
        self._lacks_history = True
        with suppress(Busy):
            self.rulings.history[:0] = [ruling.line for ruling in reversed(self.campaign.rulings(HISTORY))]
            self._lacks_history = False

    def poll(self) -> bool:
        link, waiting = self.link, self.link.waiting
        link.keep_a_backup()
        self.panes.rehearse()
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
        return waiting or changed or self._unread or bool(fault)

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
        return self.curtain or (free and key.isdigit()) or (key == _key_for(HIDE) and (free or self.link.stuck))

    def _look(self, key: str) -> None:
        if key == _key_for(HIDE):
            self.curtain = not self.curtain
        elif not self.curtain:
            self.panes.turn_to(key)

    def _key(self, key: str) -> None:
        made = self.campaign.state.one(Serial).last
        self._send(key)
        if self.campaign.state.one(Serial).last > made:
            self._if_free(partial(self._select_added, made))

    def _select_added(self, made: int) -> None:
        """Go to the first new thing in the open pane, unless the GM is in a sheet, or it is someone's turn.

        A team is passed over: it is made on the way to something else, and Enter on it would bring it home.
        """
        main, last = self.panes.columns()[0], self.campaign.state.one(Serial).last
        if not self.panes.in_side and not any(row.leads for row in main.rows):
            ids = enumerate(row.key.partition(" ")[0].partition(":") for row in main.rows)
            serials = ((at, int(serial)) for at, (noun, _, serial) in ids if serial.isdecimal() and noun != Team.noun)
            if added := [at for at, serial in serials if made < serial <= last]:
                main.select(added[0])

    def _send(self, key: str) -> None:
        self.error, refused, self.rulings.refused = "", self.rulings.refused, None
        if refused and key == _key_for("command"):
            self.rulings.type(*refused)
        elif refused and key == FORCE and OVERRULE in refused[1]:
            self.rulings.force(refused[0])
        elif self.curtain:
            self._look(key)
        elif key in CANCEL:
            self.panes.in_side = self.panes.in_side and self.rulings.mode is not None
            self.rulings.cancel()
        elif self.rulings.mode:
            self.rulings.mode.key(key)
        elif action := self._action(key):
            self.act(action)
        elif move := keys.move(key):
            self.panes.move(move)
        elif key.isdigit():
            self.panes.turn_to(key)
        elif key == "enter":
            self.panes.move("right")

    def paste(self, text: str) -> None:
        self.link.give(partial(self._paste, text))

    def _paste(self, text: str) -> None:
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
        elif 0 <= y - HEAD < self._body_height and x < self.panes.width and (action := self.panes.click(x, y - HEAD)):
            self.act(action)

    def _action(self, key: str) -> Action | None:
        try:
            actions = [*self.panes.actions(), *self._everywhere, *keys.screen()]
        except Exception:
            # A pane that cannot be made can still be left, and `:undo` still typed.
            if not key.isdigit() and all(each.key != key for each in keys.screen()):
                raise
            actions = keys.screen()
        return next((each for each in actions if each.key == key), None)

    @property
    def _everywhere(self) -> list[Action]:
        if self._keys[0] != self.campaign.position.revision:
            self._keys = self.campaign.position.revision, keys.everywhere(self.panes.look())
        return self._keys[1]

    def act(self, action: Action) -> None:
        self.rulings.cancel()
        self.rulings.refused = None
        if action.sets:
            self.panes.change(action.sets)
        if action.way == "dialog":
            self.rulings.mode = dialog(action, self.campaign, self.act)
        elif action.line:
            self.rulings.begin(action)
        elif action in keys.screen():
            self._screen_key(action.label)

    def _screen_key(self, label: str) -> None:
        rulings = self.rulings
        match label:
            case "command":
                rulings.type()
            case "help":
                here = f"{self.panes.open.name.capitalize()}, with this selection"
                groups = {
                    here: self.panes.actions(),
                    "Every pane": self._everywhere,
                    "The screen": keys.moving() + keys.screen(),
                }
                rulings.mode = KeyList(groups, self._close_help)
            case "repeat" if rulings.last:
                rulings.run(rulings.last)
            case "hide secrets":
                self.curtain = True
            case "quit":
                self.leave()

    def _close_help(self, key: str) -> None:
        self.rulings.cancel()
        self._key(key)

    # Layout

    def lines(self, width: int, height: int) -> list[Line]:
        self._unread = False
        if self.curtain:
            return self._if_free(lambda: curtain(self.campaign, width, height, _key_for(HIDE))) or [WAITING]
        self.panes.width, self.panes.height = width - sidebar_width(width), height - HEAD - USUAL_FOOT
        self._if_free(partial(self._make_frame, width, height))
        if not self._frame:
            return [line(" ", WAITING)]
        frame, mode = self._frame[1], self.rulings.mode
        error = wrapped(self._complaint(), width - 2)[:3]
        foot = [line(" ", each) for each in (*filter(None, error), *self._foot(width - 2))]
        body = self._if_free(lambda: mode.body(width, max(1, height - HEAD - 1 - len(foot)))) if mode else None
        if body is None:
            foot = [*frame.ruling, frame.due, *foot]
        room = self._body_height = max(1, height - HEAD - 1 - len(foot))
        if body is None:
            body = self._if_free(partial(self.panes.lines, room)) or [line(" ", WAITING)]
            body = [left + right for left, right in zip(body, frame.sidebar(self.panes.open), strict=False)] or body
        body = [*body, *[()] * room][:room]
        lines = [frame.status, *tabs(self.panes.all, self.panes.open, width), *body, line(("─" * width, "dim")), *foot]
        return lines[-height:]

    def _complaint(self) -> Line:
        mode, refused = self.rulings.mode, self.rulings.refused
        if refused and not mode:
            reason, waivable, _ = refused[1].partition(OVERRULE)
            ways = [keyed(FORCE, "overrules")] * bool(waivable) + [keyed(_key_for("command"), "edits it")]
            return line((reason.rstrip(), "bad"), " ", joined(ways))
        return line((self.error or (mode.error if mode else "") or self.link.trouble, "bad"))

    def _if_free(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except Busy:
            self._unread = True
            return None

    def _make_frame(self, width: int, height: int) -> None:
        reply, revision = self.rulings.reply, self.campaign.position.revision
        stamp = (revision, reply, width, height)
        if not self._frame or self._frame[0] != stamp:
            look = self.panes.look()
            time, parts = look.game.clock.time_of(look.game.now), reply.parts if reply else ()
            if not parts and (newest := self.campaign.rulings(1)):
                time, parts = newest[0].time, newest[0].parts
                time += f" {newest[0].who}:" * (newest[0].who != self.campaign.who)
            reopened = not reply and revision == self._opened_at
            self._frame = stamp, Frame(look, width, height, time, parts, reopened=reopened)

    def _foot(self, width: int) -> list[Line]:
        if self.link.stuck:
            held = f"{counted(len(self.link.held), 'key')} kept for then.  " * bool(self.link.held)
            return [WAITING, line((held, "dim"), keyed("escape", "gives up"))]
        mode = self.rulings.mode
        return self._if_free(partial(mode.foot if mode else self._key_lines, width)) or [(), ()]

    def _key_lines(self, width: int) -> list[Line]:
        own = key_line(((action.key, action.label) for action in self.panes.actions() if action.label), width)
        always = flowed((keyed(action.key, action.label) for action in keys.screen()[:2]), width)[0]
        shadowed = {action.key for action in self.panes.actions()}
        shared = ((action.key, action.label) for action in self._everywhere if action.key not in shadowed)
        return [own, spread(key_line(shared, width - width_of(always) - 2), always, width)]
