"""From a key to a ruling: asking for each argument, die and answer that is missing, then running the command."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from gmscreen.campaign import Campaign, Reply
from gmscreen.commands.parsing.parser import Call, command_for, find_verb, parse
from gmscreen.commands.parsing.signature import FORCE, Parameter
from gmscreen.commands.parsing.writing import typed, with_argument
from gmscreen.rules.kernel import Person, Refusal
from gmscreen.rules.kernel.dice.inputs import RunOptions
from gmscreen.rules.kernel.ruling import Step
from gmscreen.rules.kernel.text import clean
from gmscreen.store.database import Busy
from gmscreen.views.kit import said
from gmscreen.views.rows import Action

from .command_form import command_form
from .command_line import CommandLine
from .command_prompt import command_prompt
from .mode import Mode
from .preview import Preview
from .prompts import DiePrompt, Entry, Picker
from .reader import Reader, paragraphs

ASKING = RunOptions(asks=True)
LONG_ANSWER = 300
"""Characters. A longer one takes the place of the pane: it is not in the Log, so none of it may be left out."""


class Rulings:
    def __init__(self, campaign: Campaign, selected: Callable[[], str], press: Callable[[str], None]) -> None:
        self.campaign, self.selected, self.press = campaign, selected, press
        self.mode: Mode | None = None
        self.reply: Reply | None = None
        """The newest reply, or what a stopped command has said so far."""
        self.history: list[str] = []
        self.last = ""
        self.refused: tuple[str, str] | None = None
        """A line and why it was refused, until the next key. One that keys gave is not opened for typing unasked."""
        self.retry: Callable[[], None] | None = None
        """Set while a ruling waits for the file."""
        self.needs_no_keys = False
        """Whether the ruling that waits is sure to ask for nothing, so that the next key is not meant for it."""
        self._offered: dict[str, str] = {}
        """The key of each choice in the latest question."""
        self._begun_at: int | None = None

    def cancel(self) -> None:
        self.mode = self.retry = None
        if self.reply and self.reply.need:
            self.reply = None

    def close_with(self, key: str) -> None:
        self.cancel()
        self.press(key)

    def begin(self, action: Action) -> None:
        self.mode, self._begun_at = None, self.campaign.position.revision
        if action.way == "type":
            self.type(action.line)
        elif action.way == "ask":
            self._gather(action.line, action.asks)
        elif action.way == "form":
            self.mode = command_form(self.campaign, action.line, self._filled_in)
            if not self.mode:
                self.run(action.line)
        else:
            self.mode = Entry(action.line.strip(), partial(self._edited, action), action.value)

    def _edited(self, action: Action, text: str) -> None:
        self._filled_in(action.line + typed(text, listed=action.way == "edit-list"), self.mode)

    def _filled_in(self, line: str, origin: Mode | None) -> None:
        self.run(line, origin, replace(ASKING, begun_at=self._begun_at))

    def type(self, text: str = "", error: str = "") -> None:
        self.mode = CommandLine(self.campaign, self._submit, self.history, text, error)

    def _submit(self, text: str) -> None:
        if text.strip():
            self.history.append(text.strip())
            self.run(text, self.mode)
        else:
            self.mode = None

    def _gather(self, line: str, asks: Sequence[str]) -> None:
        call = parse(self.campaign.game(), line)
        wanted = [each for each in call.parameters if each not in call.words and (each.required or each.name in asks)]
        if wanted:
            self._ask_for(call, wanted[0], [name for name in asks if name != wanted[0].name], last=not wanted[1:])
        else:
            self.run(line)

    def _ask_for(self, call: Call, parameter: Parameter, asks: Sequence[str], *, last: bool) -> None:
        def answered(words: Sequence[str]) -> None:
            if words or not parameter.required:
                self._gather(with_argument(call, parameter, words), asks)

        def turn_to(mode: Mode) -> None:
            self.mode = mode

        turn_to(command_prompt(self.campaign.game(), call, parameter, self.selected(), answered, turn_to, last=last))

    def force(self, line: str) -> None:
        self.run(with_argument(parse(self.campaign.game(), line), FORCE, ["yes"]), self.mode)

    def run(self, line: str, origin: Mode | None = None, given: RunOptions = ASKING) -> None:
        """A refusal goes back to the dialog or the command line that the line came from."""
        self.mode, retry, self.retry = None, self.retry, None
        try:
            reply = self.campaign.run(line, given)
        except Busy:
            if retry:
                self.retry = retry
            else:
                self._wait(line, origin, given)
            return
        if reply.error:
            self.cancel()
            self.refused = line, reply.error
            if reply.stale:
                self.reply, self._begun_at = None, self.campaign.position.revision
            if isinstance(origin, CommandLine):
                self.type(line, reply.error)
            elif origin:
                self.mode, origin.error = origin, reply.error
            return
        self.reply = reply
        if reply.need:
            self._ask(reply, line, origin, given)
            return
        effect = self._effect(line)
        if effect == "question" and len(reply.text) > LONG_ANSWER:
            sentences = [said(self.campaign.game(), [part]) for part in reply.parts]
            self.reply = None
            self.mode = Reader(lambda width, _: paragraphs(sentences, width), self.close_with, "enter")
        elif effect == "ruling":
            with suppress(Refusal):  # The ruling may have changed what its verb means.
                self.last = parse(self.campaign.game(), line).without_dice()
        if reply.follow_up:
            self.begin(Action("", "", reply.follow_up, "form"))

    def _wait(self, line: str, origin: Mode | None, given: RunOptions) -> None:
        """Only the saving has to wait: a ruling's dice and questions are asked for meanwhile."""
        reply = None
        with suppress(Busy):
            if self._effect(line) == "ruling":
                reply = self.campaign.rehearse(line, given)
        if reply and reply.need:
            self.reply = reply
            self._ask(reply, line, origin, given)
        else:
            self.retry = partial(self.run, line, origin, given)
            self.needs_no_keys = bool(reply and not reply.error and not reply.follow_up)

    def _effect(self, line: str) -> str:
        return command_for(self.campaign.game(), find_verb(self.campaign.rulebook, clean(line))[0]).effect

    def _ask(self, reply: Reply, line: str, origin: Mode | None, given: RunOptions) -> None:
        need, question, steps = reply.need, reply.question, reply.steps
        assert need and question
        given = replace(given, answered=[each for each in given.answered if len(each.steps) < len(steps)])

        def again(*more: Step, **changes: Any) -> None:
            self.run(line, origin, replace(given, steps=(*steps, *more), **changes))

        def rolled(face: int) -> None:
            again(need.step._replace(value=face))

        def declared(outcome: str) -> None:
            again(need.step._replace(kind="result", sides=0, value=outcome))

        def picked(words: list[str]) -> None:
            again(need.step._replace(value=words[0]), answered=[*given.answered, question])

        game = self.campaign.game()
        if need.step.kind == "die":
            self.mode = DiePrompt(need, rolled, declared, partial(again, rolls_rest=True))
        elif reply.parts and self._effect(line) == "history":
            self.mode = Preview(need, [said(game, [part]) for part in reply.parts], picked)
        else:
            letters = {who.name: who.letter for who in game.all(Person)}
            # A question that comes again with fewer choices moves no key, so a doubled one picks nothing else.
            before = self._offered if given.answered and need.choices.keys() <= self._offered.keys() else {}
            self.mode = Picker(need.prompt, need.choices, picked, preselect=need.preselect, fixed=letters | before)
            self._offered = self.mode.keys
        if reply.stale:
            self.mode.error = "Someone else ruled while you were asked, and the question has changed."
