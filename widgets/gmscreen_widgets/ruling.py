"""From a key to a ruling: asking for each argument, die and answer that is missing, then running the command."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gmscreen.campaign import Campaign, Reply
from gmscreen.commands.parser import Call, parse
from gmscreen.commands.signature import Parameter
from gmscreen.commands.values import choices_for
from gmscreen.commands.writing import typed, with_argument
from gmscreen.rules.kernel import OneOf, Person, Refusal
from gmscreen.rules.kernel.dealer import Given, Need
from gmscreen.rules.kernel.ruling import Step
from gmscreen.store.database import Busy
from gmscreen.views.rows import Action

from .command_form import command_form
from .command_line import CommandLine
from .mode import Mode
from .prompts import DiePrompt, Entry, Picker

ASKING = Given(asks=True)


class Rulings:
    def __init__(self, campaign: Campaign, selected: Callable[[], str]) -> None:
        self.campaign, self.selected = campaign, selected
        self.mode: Mode | None = None
        self.reply: Reply | None = None
        """The newest reply, or what a stopped command has said so far."""
        self.history: list[str] = []
        self.last = ""
        self.retry: Callable[[], None] | None = None
        """Set while the file is busy."""

    def cancel(self) -> None:
        self.mode = self.retry = None
        if self.reply and self.reply.need:
            self.reply = None

    def begin(self, action: Action) -> None:
        self.mode = None
        if action.way == "type":
            self.type(action.line)
        elif action.way == "ask":
            self._gather(action.line, action.asks)
        elif action.way == "form":
            self.mode = command_form(self.campaign, action.line, self.run)
            if not self.mode:
                self.run(action.line)
        else:
            self.mode = Entry(action.line.strip(), partial(self._edited, action), action.value)

    def _edited(self, action: Action, text: str) -> None:
        self.run(action.line + typed(text, listed=action.way == "edit-list"), self.mode)

    def type(self, text: str = "", error: str = "") -> None:
        self.mode = CommandLine(self.campaign, self._submit, self.history, text, error)

    def _submit(self, text: str) -> None:
        if text.strip():
            self.history.append(text.strip())
            self.run(text)
        else:
            self.mode = None

    def _gather(self, line: str, asks: Sequence[str]) -> None:
        call = parse(self.campaign.look(), line)
        wanted = [each for each in call.parameters if each not in call.words and (each.required or each.name in asks)]
        if wanted:
            self._ask_for(call, wanted[0], [name for name in asks if name != wanted[0].name])
        else:
            self.run(line)

    def _ask_for(self, call: Call, parameter: Parameter, asks: Sequence[str]) -> None:
        game = self.campaign.look()
        choices, prompt = choices_for(game, parameter), f"{call.line}: {parameter.label.lower()}?"

        def answered(words: Sequence[str]) -> None:
            if words or not parameter.required:
                self._gather(with_argument(call, parameter, words), asks)

        def entry() -> None:
            hint = "" if parameter.required else "done, or skip"
            self.mode = Entry(prompt, lambda text: answered([text] if text else []), choices=list(choices), hint=hint)

        open_ended = (note := parameter.note(OneOf)) is not None and note.others
        if not choices and not open_ended and (parameter.names_things or note):
            raise Refusal(f"There is no {parameter.label.lower()} to choose for `{call.command.verb}` yet.")
        if not choices or (note and note.typed):
            entry()
            return
        target = parameter is call.parameters[0] and parameter.names_things
        people = game.all(Person) if parameter.names_things else []
        self.mode = Picker(
            prompt,
            choices,
            answered,
            preselect=(game.name_of(self.selected()) if target else parameter.default) or "",
            fixed={who.name: who.letter for who in people},
            several=target,
            gathers=parameter.listed,
            other=entry,
        )

    def run(self, line: str, origin: Mode | None = None, given: Given = ASKING) -> None:
        """A refusal goes back to the dialog that the line came from, or else to the command line."""
        self.mode = self.retry = None
        try:
            reply = self.campaign.run(line, given)
        except Busy:
            self.retry = partial(self.run, line, origin, given)
            return
        if reply.error:
            self.cancel()
            if origin:
                self.mode, origin.error = origin, reply.error
            else:
                self.type(line, reply.error)
            return
        self.reply = reply
        if reply.need:
            self._ask(reply.need, lambda **more: self.run(line, origin, replace(given, **more)), reply.steps)
            return
        call = parse(self.campaign.look(), line)
        if call.command.effect == "ruling":
            self.last = call.without_dice()
        if reply.follow_up:
            self.begin(Action("", "", reply.follow_up, "form"))

    def _ask(self, need: Need, again: Callable[..., None], steps: tuple[Step, ...]) -> None:
        def answer(value: int | str) -> None:
            again(steps=(*steps, need.step._replace(value=value)))

        def declare(outcome: str) -> None:
            again(steps=(*steps, need.step._replace(kind="result", sides=0, value=outcome)))

        if need.step.kind == "die":
            self.mode = DiePrompt(need, answer, declare, lambda: again(steps=steps, rolls_rest=True))
        else:
            letters = {who.name: who.letter for who in self.campaign.look().all(Person)}
            self.mode = Picker(
                need.prompt, need.choices, lambda words: answer(words[0]), preselect=need.preselect, fixed=letters
            )
