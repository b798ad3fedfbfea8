"""The GM's page: it sends each key to an open question, a pane or a ruling, and lays the screen out."""

from collections.abc import Callable

from gmscreen.campaign import Campaign
from gmscreen.home import remember
from gmscreen.store.database import Busy
from gmscreen.views.lines import Line, flowed, line, spread, width_of, wrapped
from gmscreen.views.rows import Action

from . import keys
from .curtain import curtain
from .dialogs import dialog
from .frame import Frame, sidebar_width, tab_at, tabs
from .lookups import KeyList
from .mode import key_line, keyed
from .panes import Panes
from .ruling import Rulings
from .shell import Page

HEAD, USUAL_FOOT = 3, 6
PATIENCE_SECONDS = 0.02
HISTORY = 200


class Desk(Page):
    def __init__(self, campaign: Campaign, leave: Callable[[], None]) -> None:
        self.campaign, self.leave = campaign, leave
        self.panes = Panes(campaign)
        self.rulings = Rulings(campaign, lambda: self.panes.selected)
        self.curtain = False
        self.error = ""
        self._frame: tuple[object, Frame] | None = None
        self._everywhere: list[Action] = []
        self._body_height = 0
        self._data_version = campaign.database.pragma("data_version")
        campaign.database.be_patient(PATIENCE_SECONDS)

    def warm(self) -> None:
        remember(self.campaign.path)
        self.rulings.history[:0] = [ruling.line for ruling in reversed(self.campaign.rulings(HISTORY))]
        self.campaign.warm()

    def poll(self) -> bool:
        if self.rulings.retry is not None:
            self.rulings.retry()
            return self.rulings.retry is None
        try:
            version = self.campaign.database.pragma("data_version")
            changed = version != self._data_version and self.campaign.refresh()
        except Busy:
            return False
        self._data_version = version
        if changed and not self.rulings.mode:
            self.rulings.reply = None
        return changed

    def fail(self, message: str) -> None:
        self.rulings.cancel()
        self.error = message

    # Input

    def key(self, key: str) -> None:
        self.error = ""
        if key == "ctrl+q":
            self.leave()
        elif self.curtain:
            self.curtain = key != self._curtain_key()
        elif key in ("escape", "ctrl+c"):
            self.panes.in_side = self.panes.in_side and self.rulings.mode is not None
            self.rulings.cancel()
        elif self.rulings.mode:
            self.rulings.mode.key(key)
        elif action := next((each for each in self._actions() if each.key == key), None):
            self.act(action)
        elif key in keys.MOVES:
            self.panes.move(keys.MOVES[key])
        elif key.isdigit():
            self.panes.turn_to(key)
        elif key == "enter":
            self.panes.move("right")

    def paste(self, text: str) -> None:
        if not self.curtain:
            if not self.rulings.mode:
                self.rulings.type()
            if self.rulings.mode:
                self.rulings.mode.paste(text)

    def click(self, x: int, y: int) -> None:
        if self.curtain or self.rulings.mode:
            return
        if y == 1 and (pane := tab_at(self.panes.all, x)):
            self.panes.turn_to(pane.name)
        elif 0 <= y - HEAD < self._body_height and x < self.panes.width and (action := self.panes.click(x, y - HEAD)):
            self.act(action)

    def _actions(self) -> list[Action]:
        return [*self.panes.actions(), *self._everywhere, *keys.screen()]

    def act(self, action: Action) -> None:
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
                    "The screen": keys.MOVING + keys.screen(),
                }
                rulings.mode = KeyList(groups, self._close_help)
            case "repeat" if rulings.last:
                rulings.run(rulings.last)
            case "hide secrets":
                self.curtain = True
            case "quit":
                self.leave()

    def _curtain_key(self) -> str:
        return next(action.key for action in keys.screen() if action.label == "hide secrets")

    def _close_help(self, key: str) -> None:
        self.rulings.cancel()
        self.key(key)

    # Layout

    def lines(self, width: int, height: int) -> list[Line]:
        if self.curtain:
            return curtain(self.campaign, width, height, self._curtain_key())
        self.panes.width, self.panes.height = width - sidebar_width(width), height - HEAD - USUAL_FOOT
        frame, mode = self._framed(width, height), self.rulings.mode
        error = wrapped(line((self.error or (mode.error if mode else ""), "bad")), width - 2)[:3]
        foot = [*filter(None, error), *(mode.foot(width - 2) if mode else self._key_lines(width - 2))]
        foot = [line(" ", each) for each in foot]
        body = mode.body(width, max(1, height - HEAD - 1 - len(foot))) if mode else None
        if body is None:
            foot = [*frame.ruling, frame.due, *foot]
        room = self._body_height = max(1, height - HEAD - 1 - len(foot))
        if body is None:
            body = self.panes.lines(room)
            body = [left + right for left, right in zip(body, frame.sidebar, strict=False)] or body
        body = [*body, *[()] * room][:room]
        lines = [frame.status, *tabs(self.panes.all, self.panes.open, width), *body, line(("─" * width, "dim")), *foot]
        return lines[-height:]

    def _framed(self, width: int, height: int) -> Frame:
        reply = self.rulings.reply
        stamp = (self.campaign.position.revision, reply, width, height)
        if not self._frame or self._frame[0] != stamp:
            look = self.panes.look()
            time, parts = look.game.clock.time_of(look.game.now), reply.parts if reply else ()
            if not reply and (newest := self.campaign.rulings(1)):
                time, parts = newest[0].time, newest[0].parts
            self._frame, self._everywhere = (stamp, Frame(look, width, height, time, parts)), keys.everywhere(look)
        return self._frame[1]

    def _key_lines(self, width: int) -> list[Line]:
        if self.rulings.retry:
            return [line(("Waiting for another program to let go of the file.", "warn")), keyed("escape", "cancel")]
        own = key_line(((action.key, action.label) for action in self.panes.actions() if action.label), width)
        always = flowed((keyed(action.key, action.label) for action in keys.screen()[:2]), width)[0]
        shadowed = {action.key for action in self.panes.actions()}
        shared = ((action.key, action.label) for action in self._everywhere if action.key not in shadowed)
        return [own, spread(key_line(shared, width - width_of(always) - 2), always, width)]
