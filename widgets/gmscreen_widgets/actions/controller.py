"""An open campaign, as the GM's screens and dialogs reach it: it carries out actions, and then has the screen drawn."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events
from textual.screen import Screen

from gmscreen.campaign import Campaign
from gmscreen.commands.lookup.reference import all_rules
from gmscreen.home import last_place, remember, remember_place
from gmscreen.rules.kernel.dice.inputs import Interrupted
from gmscreen.rules.kernel.game import Serial
from gmscreen.rules.notebook.pages import all_pages
from gmscreen.store.database import Busy
from gmscreen.views.context import ViewContext
from gmscreen.views.rows import Action
from gmscreen.views.slots import FIGHT, PANES
from gmscreen_widgets.base_app import BaseApp, Typed, explained, key_of
from gmscreen_widgets.dialogs.by_name import open_dialog
from gmscreen_widgets.pane_screen import PaneScreen
from gmscreen_widgets.settings.keys import CANCEL, HIDE, HIDE_WHILE_TYPING, Keymap

from .connection import Connection
from .jobs import Job, T, Work, briefly
from .rulings import Rulings

HISTORY = 200
Attempt = Callable[[Callable[[], None]], None]


class Controller:
    def __init__(self, app: BaseApp, campaign: Campaign) -> None:
        self.app, self.campaign = app, campaign
        self.keymap = Keymap(app.config, ViewContext(campaign.game(), 80))
        self.rulings = Rulings(self)
        self.connection = Connection(campaign, self.rulings)
        self.error = self.keymap.fault
        self.place = last_place(campaign.path)
        """The open pane and its selected row, so that the campaign reopens where it was left."""
        self.notice = ""
        """Good news that is no ruling, until the next key."""
        self.job: Job[Any] | None = None
        """The long work whose progress is on show."""
        self._minute = campaign.minute
        self._history_read = self._pages_read = False

    @property
    def screen(self) -> PaneScreen:
        """The uppermost that has cards."""
        return next(each for each in reversed(self.app.screen_stack) if isinstance(each, PaneScreen))

    @property
    def curtained(self) -> bool:
        """Whether the screen shows the players' view."""
        return self.app.screen.has_class("-curtain")

    def open(self, dialog: Callable[[], Screen[None]]) -> None:
        """Nothing opens over the players' view: it waits until that is closed."""
        if self.curtained:
            self.rulings.next_dialog = dialog
        else:
            self.app.push_screen(dialog())

    def warm(self) -> None:
        """Get ready, after the first paint, what the first keys will need."""
        remember(self.campaign.path)
        self._read_history()
        self.campaign.warm()
        all_rules()

    def _read_pages(self) -> None:
        """Ahead of the World pane, which lists them all. A large notebook takes a moment to read."""
        self._pages_read = True
        with suppress(Busy):
            all_pages(self.campaign.game())

    def _read_history(self) -> None:
        with suppress(Busy):
            self.rulings.history[:0] = [ruling.line for ruling in reversed(self.campaign.rulings(HISTORY))]
            self._history_read = True

    def leave(self) -> str:
        """Returns what the GM must be told, if anything."""
        remember_place(self.campaign.path, *self.place)
        return self.campaign.back_up_changes()

    # Doing things

    def do(self, work: Callable[[], object], *, only_the_foot: bool = False) -> None:
        """Do something for the GM, and show the result. No fault ends the app: Textual's report would show secrets."""
        serial = self.campaign.state.one(Serial).last
        try:
            work()
            self._select_added(serial)
        except Busy:
            self.rulings.retry, self.rulings.needs_no_keys = work, False
        except Exception as error:
            self.rulings.cancel()
            self.error = explained(error)
        self.connection.note_waiting()
        if only_the_foot:
            self.screen.foot.show(self.screen.panes, *self.screen.room())
        else:
            self.screen.redraw()
        self.rulings.open_next_dialog()

    def do_long(self, heading: str, work: Work[T], then: Callable[[T], object], attempt: Attempt | None = None) -> None:
        """Do work that may be long, and give its result to `then`: at once, or after a dialog has shown its progress.

        With `attempt`, that is what meets any refusal that comes after the dialog.
        """
        try:
            result = briefly(work, self.campaign)
        except Interrupted:
            from gmscreen_widgets.dialogs.progress import ProgressDialog

            job = Job(heading, work, self.campaign)
            finish = partial(self._finish, attempt or self.do, partial(self._conclude, job, then))

            def dialog() -> ProgressDialog:
                self.job = job
                return ProgressDialog(self, job, finish)

            self.rulings.next_dialog = dialog
        else:
            then(result)

    def _finish(self, attempt: Attempt, conclude: Callable[[], None]) -> None:
        self.job = None
        attempt(conclude)
        self.poll()

    def _conclude(self, job: Job[T], then: Callable[[T], object]) -> None:
        try:
            result = job.outcome.result()
        except Interrupted:
            self.rulings.cancel()
            self.notice = "Cancelled: nothing has changed."
            return
        self.connection.changed()
        then(result)

    def _select_added(self, since: int) -> None:
        if (last := self.campaign.state.one(Serial).last) > since:
            self.screen.redraw()  # The ruling may change the cards' room, and they would then be worked out twice.
            with suppress(Busy):
                self.screen.panes.select_added(since, last)

    def click(self, work: Callable[[], object]) -> None:
        """What was under the pointer may have moved by the time that the file is free, so a click does not wait."""
        if not (self.connection.waiting or self.rulings.in_a_long_paste):
            self.do(work)

    def clear_complaint(self) -> bool:
        """True if there was one."""
        complained = bool(self.error or self.rulings.refused)
        self.error, self.notice, self.rulings.refused = "", "", None
        return complained

    def act(self, action: Action) -> None:
        if not (self.connection.waiting and action.sets):
            self.rulings.cancel()
        self.rulings.refused = None
        if "pane" in action.sets:
            self.screen.turn_to(next(pane for pane in PANES if pane.name == action.sets["pane"]))
        if action.sets:
            self.screen.panes.change(action.sets)
        if action.way == "dialog":
            open_dialog(self, action.line, action.value)
        elif action.line:
            self.rulings.begin(action)
        elif action in self.keymap.screen:
            self._screen_action(action.label)

    def _screen_action(self, label: str) -> None:
        if label == "command":
            self.rulings.type()
        elif label == "repeat" and self.rulings.last:
            self.rulings.run(self.rulings.last)
        elif label == "quit":
            self.app.exit()

    # Keys that do not go to a widget

    def intercepts(self, event: Typed) -> bool:
        key = key_of(event) if isinstance(event, events.Key) else ""
        if key == "ctrl+q" or self.curtained:
            return False
        if self._hides(key):
            self.do(lambda: open_dialog(self, "curtain"))
            return True
        if self.job:
            self._key_during(self.job, key, event)
            return True
        if self.rulings.in_a_long_paste:
            self._key_during_paste(key, event)
            return True
        if not self.connection.waiting:
            return False
        if key in CANCEL and self.connection.stuck:
            self.connection.give_up()
            self.error = "Given up: the ruling that waited, and the keys after it, did nothing."
        elif self.rulings.needs_no_keys and not self.connection.held and self.keymap.opens_a_pane(key):
            return False
        else:
            self.connection.held.append(event)
        self.screen.redraw()
        return True

    def _key_during(self, job: Job[Any], key: str, event: Typed) -> None:
        """To cancel a job also drops the keys that were typed after it, since they counted on it."""
        if key in CANCEL and job.seen:
            job.cancelled.set()
            self.connection.held.clear()
        else:
            self.connection.held.append(event)

    def _key_during_paste(self, key: str, event: Typed) -> None:
        if key in CANCEL:
            self.connection.held.clear()
            self.do(self.rulings.stop_paste)
        else:
            self.connection.held.append(event)

    def _hides(self, key: str) -> bool:
        """Where the usual key would be typed, or would pick an answer, one that does not print stands in."""
        own_key = self.keymap.key_for(HIDE)
        if key not in (own_key, HIDE_WHILE_TYPING):
            return False
        question = self.rulings.question
        typing = self.app.focused is not None and self.app.focused.check_consume_key("z", "z")
        if key != own_key:
            return typing or bool(question) or not self.keymap.is_bound(key)
        if len(key) > 1:
            return True
        if self.job:
            return self.job.seen
        if self.connection.waiting:
            return self.connection.stuck or (self.rulings.needs_no_keys and not self.connection.held)
        if question:
            return not typing and not question.answers_to(key)
        panes = self.screen.panes
        places_a_zombie = key == "z" and panes.options.get("placing") and panes.pane is FIGHT
        return not typing and not places_a_zombie

    # Time passing

    def poll(self) -> None:
        """Go on with what waits for the file, and take in what others have written."""
        connection = self.connection
        if self.job or self.rulings.in_a_long_paste:
            return
        if retry := self.rulings.retry:
            self.do(lambda: self.rulings.try_again(retry))
        self.rulings.open_next_dialog()
        if connection.held and not (self.rulings.retry or self.curtained):
            self.app.type_next(connection.release())
        try:
            if self._take_in_changes():
                self.screen.redraw()
        except Exception as error:
            self.error = explained(error)
            self.screen.redraw()

    def _take_in_changes(self) -> bool:
        connection = self.connection
        connection.keep_a_backup()
        changed = connection.changed()
        if changed:
            self.screen.panes.hold_selection()
            self.rulings.forget_reply()
        if not self._history_read and not connection.trouble:
            self._read_history()
        if not self._pages_read and not connection.trouble:
            self._read_pages()
        fault, connection.backup_fault = connection.backup_fault, ""
        self.error = fault or self.error
        unread, connection.unread = connection.unread, False
        minute, self._minute = self._minute, self.campaign.minute
        return changed or unread or minute != self._minute or bool(fault)
