"""Laying the GM's screen out: the frame, the pane or dialog within it, and the foot."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from gmscreen.rules.kernel import counted
from gmscreen.store.database import Busy
from gmscreen.views.lines import Line, fitted, flowed, joined, line, padded, spread, width_of, wrapped

from .curtain import curtain
from .frame import Frame, divider, sidebar_width, tabs
from .keys import Keymap
from .link import Link
from .mode import key_line, keyed
from .panes import Panes

HEAD, USUAL_FOOT = 3, 6
WAITING = line(("Waiting for another program to let go of the file.", "warn"))
HIDE = "hide secrets"
FORCE = "ctrl+f"
T = TypeVar("T")


class Layout:
    def __init__(self, link: Link, keymap: Keymap) -> None:
        self.keymap = keymap
        self.link, self.campaign, self.rulings = link, link.campaign, link.rulings
        self.unread = False
        """Whether something is yet to be shown, because the file was busy."""
        self._folded: object = None
        """The ruling that the GM has folded."""
        self._frame: tuple[object, Frame] | None = None
        self._opened_at = self.campaign.position.revision

    def if_free(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except Busy:
            self.unread = True
            return None

    def curtain(self, width: int, height: int) -> list[Line]:
        return self.if_free(lambda: curtain(self.campaign, width, height, self.keymap.key_for(HIDE))) or [WAITING]

    def lines(self, panes: Panes, error: str, width: int, height: int) -> list[Line]:
        panes.width, panes.height = width - sidebar_width(width), height - HEAD - USUAL_FOOT
        self.if_free(partial(self._make_frame, panes, width, height))
        if not self._frame:
            return [line(" ", WAITING)]
        frame, folded = self._frame[1], self._folded == self._ruling
        complaint = wrapped(self._complaint(error), width - 2)[:3]
        foot = [line(" ", each) for each in (*filter(None, complaint), *self._foot(panes, width - 2))]
        room = max(1, height - HEAD - 1 - len(foot))
        if (body := self.if_free(partial(self._dialog, frame, panes, width, room))) is None:
            foot = [*frame.ruling(folded=folded), frame.due, *foot]
            room = max(1, height - HEAD - 1 - len(foot))
            body = self.if_free(lambda: frame.beside(panes.lines(room), panes.open)) or [line(" ", WAITING)]
        body = padded(body, room)
        remark = () if self.rulings.mode or panes.in_side else frame.remark(folded=folded)
        lines = [frame.status, *tabs(panes.all, panes.open, width), *body, divider(width, remark), *foot]
        return lines[-height:]

    def fold(self) -> None:
        """Put most of a long ruling away until the next one, or bring it back."""
        self._folded = None if self._folded == self._ruling else self._ruling

    @property
    def _ruling(self) -> object:
        return self.campaign.position.revision, self.rulings.reply

    def _dialog(self, frame: Frame, panes: Panes, width: int, height: int) -> list[Line] | None:
        if not (mode := self.rulings.mode):
            return None
        body = mode.body(panes.width if mode.narrow else width, height)
        if mode.narrow and body is not None:
            return frame.beside([fitted(each, panes.width) for each in padded(body, height)], None)
        return body

    def _complaint(self, error: str) -> Line:
        mode, refused = self.rulings.mode, self.rulings.refused
        if not refused:
            return line((error or (mode.error if mode else "") or self.link.trouble, "bad"))
        reason, waivable, _ = refused[1].partition("`force` overrules")
        ways = [keyed(FORCE, "overrules")] * bool(waivable)
        ways += [keyed(self.keymap.key_for("command"), "edits it")] * (not mode)
        return joined([line((reason.rstrip(), "bad")), joined(ways)], " ")

    def _make_frame(self, panes: Panes, width: int, height: int) -> None:
        reply, revision = self.rulings.reply, self.campaign.position.revision
        stamp = (self.campaign.edition, reply, width, height)
        if not self._frame or self._frame[0] != stamp:
            context = panes.context()
            time, parts = context.game.clock.time_of(context.game.now), reply.parts if reply else ()
            if not parts and (newest := self.campaign.rulings(1)):
                time, parts = newest[0].time, newest[0].parts
                time += f" {newest[0].who}:" * (newest[0].who != self.campaign.who)
            reopened = not reply and revision == self._opened_at
            self._frame = stamp, Frame(context, width, height, time, parts, reopened=reopened)

    def _foot(self, panes: Panes, width: int) -> list[Line]:
        if self.link.stuck:
            held = f"{counted(len(self.link.held), 'key')} kept for then.  " * bool(self.link.held)
            return [WAITING, line((held, "dim"), keyed("escape", "gives up"))]
        mode = self.rulings.mode
        return self.if_free(partial(mode.foot, width) if mode else partial(_key_lines, panes, width)) or [(), ()]


def _key_lines(panes: Panes, width: int) -> list[Line]:
    actions = panes.actions()
    own = key_line(((action.key, action.label) for action in actions if action.label), width)
    always = flowed((keyed(action.key, action.label) for action in panes.keymap.screen[:2]), width)[0]
    shadowed = {action.key for action in actions}
    shared = ((action.key, action.label) for action in panes.everywhere() if action.key not in shadowed)
    return [own, spread(key_line(shared, width - width_of(always) - 2), always, width)]
