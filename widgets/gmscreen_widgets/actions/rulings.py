"""From a key to a ruling: asking for each argument, die and answer that is missing, then running the command."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from textual.screen import Screen

from gmscreen.campaign import Campaign, Reply
from gmscreen.campaign.deadline import for_at_most
from gmscreen.commands.general.shortcuts import missing_words
from gmscreen.commands.parsing.parser import command_for, find_verb, parse
from gmscreen.commands.parsing.pasted import as_commands
from gmscreen.commands.parsing.signature import FORCE
from gmscreen.commands.parsing.writing import typed, with_argument
from gmscreen.rules.kernel import Person, Refusal, quoted
from gmscreen.rules.kernel.dice.inputs import Interrupted, Progress, RunOptions
from gmscreen.rules.kernel.ruling import Step
from gmscreen.rules.kernel.text import clean
from gmscreen.store.database import Busy
from gmscreen.views.night.warnings import warning_before
from gmscreen.views.rows import Action
from gmscreen.views.slots import WORLD
from gmscreen_widgets.questions.argument import argument_question
from gmscreen_widgets.questions.choice import Choice
from gmscreen_widgets.questions.command_line import CommandLine
from gmscreen_widgets.questions.die import DieQuestion
from gmscreen_widgets.questions.question import Question
from gmscreen_widgets.questions.text import TextQuestion

from .jobs import BRIEF_SECONDS

if TYPE_CHECKING:
    from .controller import Controller

DRAWING_SECONDS = 0.03
PARAGRAPH = 80
"""Characters. One pasted line that is shorter is taken for a command."""
ASKING = RunOptions(asks=True)
LONG_ANSWER = 300
"""Characters. A longer one opens in a dialog: it is not in the Log, so none of it may be left out."""


class Refused(NamedTuple):
    line: str
    error: str
    forceable: str = ""
    """The reason, if the GM can overrule it."""


def _run(line: str, options: RunOptions, campaign: Campaign, progress: Progress) -> Reply | None:
    """None if the file is busy."""
    try:
        return campaign.run(line, replace(options, progress=progress))
    except Busy:
        return None


class Rulings:
    def __init__(self, controller: "Controller") -> None:
        self.controller, self.campaign = controller, controller.campaign
        self.question: Question | None = None
        self.reply: Reply | None = None
        """The newest reply, or what a stopped command has said so far."""
        self.history: list[str] = []
        self.last = ""
        """The line that `.` repeats."""
        self.refused: Refused | None = None
        """Kept until the next key."""
        self.retry: Callable[[], object] | None = None
        """Set while something waits for the file."""
        self.needs_no_keys = False
        """Whether the ruling that waits is sure to ask for nothing, so that the next key is not meant for it."""
        self.next_dialog: Callable[[], Screen[None]] | None = None
        """Opened once the dialog that the ruling came from has closed."""
        self._retrying = False
        self._queued: list[str] = []
        """Pasted commands that are still to run."""
        self.in_a_long_paste = False
        """Whether they have only paused to let the screen be drawn."""
        self._offered: dict[str, str] = {}
        """The key of each choice in the latest question."""
        self._begun_at: int | None = None

    def cancel(self) -> None:
        self.question = self.retry = self.next_dialog = None
        self._queued, self.in_a_long_paste = [], False
        if self.reply and self.reply.need:
            self.reply = None

    def forget_reply(self) -> None:
        """Someone else has ruled, so theirs is the latest."""
        if not (self.reply and self.reply.need):
            self.reply = None

    def open_next_dialog(self) -> None:
        if (make := self.next_dialog) and not self.controller.curtained:
            self.next_dialog = None
            self.controller.do(partial(self.controller.open, make))

    def try_again(self, retry: Callable[[], object]) -> None:
        self.retry, self._retrying = None, True
        try:
            retry()
        finally:
            self._retrying = False

    # Beginning a command

    def begin(self, action: Action) -> None:
        self.question, self._begun_at = None, self.campaign.position.revision
        if action.way == "type":
            self.type(action.line)
        elif action.way == "form":
            self._open_form(action.line)
        elif action.way in ("edit", "edit-list", "edit-text"):
            self._edit(action)
        elif warning := warning_before(self.campaign.game(), action.line):
            choices = {"yes": "", "no": ""}
            self.question = Choice(warning, choices, partial(self._confirmed, action), preselect="no")
        else:
            self.gather(action.line, action.asks)

    def _edit(self, action: Action) -> None:
        from gmscreen.commands.paths.sentences import value_wanted

        wanted = value_wanted(self.campaign.game(), action.line) or action.label.capitalize()
        if action.way == "edit-text":
            from gmscreen_widgets.dialogs.editor import TextEditor

            self.next_dialog = partial(TextEditor, self.controller, wanted, action)
        else:
            listed = action.way == "edit-list"
            entered = partial(self._edited, action.line, listed)
            self.question = TextQuestion(f"{wanted}:", entered, action.value, listed=listed)

    def _open_form(self, line: str) -> None:
        from gmscreen_widgets.dialogs.command_form import CommandForm, fields_wanted

        if fields_wanted(self.campaign.game(), line):
            self.next_dialog = partial(CommandForm, self.controller, line)
        else:
            self.run(line)

    def _confirmed(self, action: Action, answers: list[str]) -> None:
        self.question = None
        if answers == ["yes"]:
            self.gather(action.line, action.asks)

    def _edited(self, begun: str, listed: bool, text: str) -> None:
        self._run_edit(begun + typed(text, listed=listed), self.question)

    def run_from_dialog(self, line: str) -> Refused | None:
        """A refusal is the dialog's to show."""
        self._run_edit(line, None)
        refused, self.refused = self.refused, None
        return refused

    def _run_edit(self, line: str, origin: Question | None) -> None:
        """Run a line that was made from what the GM saw when the edit began, which others may since have changed."""
        self.run(line, origin, replace(ASKING, begun_at=self._begun_at))

    def type(self, text: str = "", error: str = "") -> None:
        self.question = CommandLine(self.campaign, self._submit, self.history, text)
        self.question.error = error

    def _submit(self, text: str) -> None:
        if text.strip():
            self.history.append(text.strip())
            self.run(text, self.question)
        else:
            self.question = None

    def gather(self, line: str, asks: Sequence[str]) -> None:
        """Ask for the arguments that the line lacks, and for the optional ones in `asks`. Then run it."""
        game = self.campaign.game()
        call = parse(game, line)
        lacking = [each for each in call.parameters if each not in call.words]
        wanted = [each for each in lacking if each.required or each.name in asks]
        if wanted:
            further = [name for name in asks if name != wanted[0].name]
            selected = self.controller.screen.panes.selected
            self.question = argument_question(self, call, wanted[0], further, selected, last=len(wanted) == 1)
        elif missing_words(game, line):
            self.question = TextQuestion(f"{line.strip()}: which word?", partial(self._add_word, line))
        else:
            self.run(line)

    def _add_word(self, line: str, word: str) -> None:
        if word:
            self.gather(f"{line.strip()} {quoted(word)}", ())

    def force(self, line: str) -> None:
        self.run(with_argument(parse(self.campaign.game(), line), FORCE, ["yes"]), self.question)

    # Pasted text

    def paste(self, text: str) -> None:
        """One line goes to the command line. Several are shown before they run. In the World pane, prose is a page."""
        lines = [each for each in text.splitlines() if each.strip()]
        self.refused = None
        if self.question and not isinstance(self.question, CommandLine):
            return
        if not self.question and self._is_for_the_notebook(lines):
            from gmscreen_widgets.notebook.pasting import PastedPage

            self.next_dialog = partial(PastedPage, self.controller, text)
        elif len(lines) == 1:
            self.type(clean(lines[0]).strip())
        elif lines:
            from gmscreen_widgets.dialogs.paste import PasteDialog

            self.question = None
            self.next_dialog = partial(PasteDialog, self.controller, lines)

    def _is_for_the_notebook(self, lines: Sequence[str]) -> bool:
        """Commands are what `as_commands` leaves as they are. Prose may begin with a verb too, but has capitals."""
        if self.controller.screen.panes.pane is not WORLD or (len(lines) < 2 and len("".join(lines)) < PARAGRAPH):
            return False
        commands = as_commands(self.campaign.game(), lines)
        are_commands = bool(commands) and commands[-1] in clean(" ".join(lines))
        are_sentences = all(each.lstrip()[0].isupper() for each in lines)
        return are_sentences or not are_commands

    def run_all(self, lines: Sequence[str]) -> None:
        """One after another. A question or a busy file interrupts them, and they go on after it."""
        waiting, pause_at = list(lines), time.monotonic() + BRIEF_SECONDS
        while waiting:
            self.run(waiting.pop(0))
            if self.refused:
                self._show_unrun(waiting)
                return
            if self.question or self.retry or self.next_dialog:
                self._queued = waiting
                return
            if waiting and time.monotonic() > pause_at:
                self._queued, self.in_a_long_paste = waiting, True
                self.controller.notice = f"Running what was pasted: {len(waiting)} to go. Esc stops."
                self.controller.app.set_timer(DRAWING_SECONDS, partial(self.controller.do, self._go_on))
                return

    def _go_on(self) -> None:
        if self.in_a_long_paste:
            self.run_all(self._end_pause())

    def stop_paste(self) -> None:
        from gmscreen_widgets.dialogs.paste import PasteDialog

        self.next_dialog = partial(PasteDialog, self.controller, self._end_pause(), "Stopped.")

    def _end_pause(self) -> list[str]:
        queued, self._queued = self._queued, []
        self.in_a_long_paste, self.controller.notice = False, ""
        return queued

    def _show_unrun(self, lines: list[str]) -> None:
        from gmscreen_widgets.dialogs.paste import PasteDialog

        if self.refused and lines:
            refused, self.refused = self.refused, None
            self.next_dialog = partial(PasteDialog, self.controller, [refused.line, *lines], refused.error)

    # Running it

    def run(self, line: str, origin: Question | None = None, options: RunOptions = ASKING) -> None:
        """A refusal goes back to the question or the command line that the line came from."""
        self.question = self.retry = None
        self.controller.do_long(
            clean(line), partial(_run, line, options), partial(self._replied, line, origin, options)
        )

    def _replied(self, line: str, origin: Question | None, options: RunOptions, reply: Reply | None) -> None:
        if reply is None:
            self._wait(line, origin, options)
            return
        if reply.error:
            self._refuse(line, reply, origin)
            return
        self.reply = reply
        if reply.need:
            self._ask(reply, line, origin, options)
            return
        self._conclude(line, reply)
        queued, self._queued = self._queued, []
        self.run_all(queued)

    def _refuse(self, line: str, reply: Reply, origin: Question | None) -> None:
        unrun = self._queued
        self.cancel()
        self.refused = Refused(line, reply.error, reply.forceable)
        if reply.stale:
            self.reply, self._begun_at = None, self.campaign.position.revision
        self.question = origin
        self._show_unrun(unrun)

    def _conclude(self, line: str, reply: Reply) -> None:
        effect = self._effect(line)
        if effect == "question" and len(reply.text) > LONG_ANSWER:
            from gmscreen_widgets.dialogs.reading import Answer

            self.reply = None
            self.next_dialog = partial(Answer, self.controller, line, reply.parts)
        elif effect == "ruling":
            with suppress(Refusal):  # The ruling may have changed what its verb means.
                self.last = parse(self.campaign.game(), line).without_dice()
        if reply.follow_up:
            self.begin(Action("", "", reply.follow_up, "form"))

    def _wait(self, line: str, origin: Question | None, options: RunOptions) -> None:
        """Only the saving has to wait: a ruling's dice and questions are asked for meanwhile."""
        if self._retrying:
            self.retry = partial(self.run, line, origin, options)
            return
        reply = None
        with suppress(Busy, Interrupted):
            if self._effect(line) == "ruling":
                reply = self.campaign.rehearse(line, replace(options, progress=for_at_most(BRIEF_SECONDS)))
        if reply and reply.need:
            self.reply = reply
            self._ask(reply, line, origin, options)
        else:
            self.retry = partial(self.run, line, origin, options)
            self.needs_no_keys = bool(reply and not reply.error and not reply.follow_up)

    def _effect(self, line: str) -> str:
        return command_for(self.campaign.game(), find_verb(self.campaign.rulebook, clean(line))[0]).effect

    def _ask(self, reply: Reply, line: str, origin: Question | None, options: RunOptions) -> None:
        need, asked, steps = reply.need, reply.question, reply.steps
        assert need and asked
        options = replace(options, answered=[each for each in options.answered if len(each.steps) < len(steps)])

        def again(*more: Step, **changes: Any) -> None:
            self.run(line, origin, replace(options, steps=(*steps, *more), **changes))

        def rolled(face: int) -> None:
            again(need.step._replace(value=face))

        def declared(outcome: str) -> None:
            again(need.step._replace(kind="result", sides=0, value=outcome))

        def picked(words: list[str]) -> None:
            again(need.step._replace(value=words[0]), answered=[*options.answered, asked])

        question: Question
        if need.step.kind == "die":
            question = DieQuestion(need, rolled, declared, partial(again, rolls_rest=True))
        else:
            keys = {who.name: who.letter for who in self.campaign.game().all(Person)}
            # A question that comes again with fewer choices moves no key, so a doubled one picks nothing else.
            if options.answered and need.choices.keys() <= self._offered.keys():
                keys |= self._offered
            question = Choice(need.prompt, need.choices, picked, preselect=need.preselect, fixed=keys)
            self._offered = question.keys
        if reply.stale:
            question.error = "Someone else ruled while you were asked, and the question has changed."
        if isinstance(question, Choice) and reply.parts and self._effect(line) == "history":
            from gmscreen_widgets.dialogs.reading import Preview

            self.reply = None
            self.next_dialog = partial(Preview, self.controller, question, reply.parts)
        else:
            self.question = question
