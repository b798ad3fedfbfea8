"""A form for any command, made from its arguments."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from gmscreen.commands.parsing.parser import Call, parse
from gmscreen.commands.parsing.signature import FORCE, SECRET, Parameter
from gmscreen.commands.parsing.tokens import unquoted
from gmscreen.commands.parsing.writing import with_argument
from gmscreen.rules.kernel import Game, OneOf, ReadBy, number, percent, span
from gmscreen.rules.kernel.time.clock import read_duration
from gmscreen.views.kit import said
from gmscreen.views.lines import Line, line
from gmscreen_widgets.controls.buttons import Button, key_button
from gmscreen_widgets.questions.argument import choices_in
from gmscreen_widgets.settings import keys

from .fields import Field
from .form import Form

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

LONGEST_HEADING = 60


def _is_closed(parameter: Parameter) -> bool:
    """Whether only one of its choices will do."""
    note = parameter.note(OneOf)
    if note:
        return not note.others and not note.typed
    return parameter.names_things or bool(parameter.literals)


def fields_wanted(game: Game, begun: str) -> list[Parameter]:
    """The arguments that the line lacks, less the optional ones for which this campaign has nothing to choose."""
    call = parse(game, begun)
    lacking = [each for each in call.parameters if each not in call.words]
    return [each for each in lacking if each.required or not _is_closed(each) or choices_in(game, call, each)]


def _placeholder(parameter: Parameter, *, several: bool) -> str:
    default = parameter.default
    if parameter.required:
        return "needed"
    if several:
        return "any, with commas"
    if default and parameter.note(ReadBy) == ReadBy(read_duration):
        return span(default)
    if isinstance(default, Fraction):
        return number(default)
    return "optional" if default in (None, "") else str(default)


def _field(game: Game, call: Call, parameter: Parameter) -> Field:
    if parameter.style == "flag":
        return Field(parameter.label, switch=True)
    several = parameter.listed or parameter.style == "words"
    is_subject = parameter is call.parameters[0] and parameter.names_things  # Several can be named, with commas.
    choices = choices_in(game, call, parameter)
    only_one = parameter.required and parameter.names_things and len(choices) == 1
    return Field(
        parameter.label,
        next(iter(choices)) if only_one else "",
        choices,
        closed=_is_closed(parameter) and not several and not is_subject,
        placeholder=_placeholder(parameter, several=several),
        listed=several,
        required=parameter.required,
    )


def _name_and_subject(call: Call) -> str:
    """A heading of the command's name and what is settled already: `NPC: at Mill`."""
    verb = call.command.verb
    name = "NPC" if verb == "npc" else verb.capitalize()
    given = []
    for parameter, words in call.words.items():
        value = ", ".join(map(unquoted, words))
        if parameter.style == "flag":
            given.append(parameter.name)
        elif parameter.positional:
            given.append(value)
        else:
            given.append(f"{parameter.name} {value}")
    return f"{name}: {', '.join(given)}" if given else name


class CommandForm(Form):
    BINDINGS: ClassVar[list[BindingType]] = [Binding(keys.FORCE, "force", priority=True)]

    def __init__(self, controller: "Controller", begun: str) -> None:
        self.campaign, self.rulings, self.begun = controller.campaign, controller.rulings, begun
        game = self.campaign.game()
        call = parse(game, begun)
        self.parameters = fields_wanted(game, begun)
        starts_secret = any(each.name == "public" for each in call.parameters)
        if call.command.effect == "ruling" and SECRET not in call.words and not starts_secret:
            self.parameters.append(SECRET)
        self.forceable = False
        fields = [_field(game, call, each) for each in self.parameters]
        heading, _, summary = call.command.summary.partition(". ")
        if len(heading) > LONGEST_HEADING:
            heading, summary = _name_and_subject(call), call.command.summary
        super().__init__(controller, heading.removesuffix("."), fields, summary)

    def command(self) -> str:
        text = self.begun
        for parameter, field in zip(self.parameters, self.fields, strict=True):
            if field.value:
                text = with_argument(parse(self.campaign.game(), text), parameter, [field.value])
        return text

    def preview(self) -> Sequence[Line]:
        command = self.command()
        shown = line((":", "key"), (command, "accent"))
        self.forceable = False
        if self.lacking():
            return [shown, ()]
        reply = self.campaign.preview(command)
        self.forceable = bool(reply.forceable)
        odds = f" {percent(reply.chance[0])} {reply.chance[1]}" if reply.chance else ""
        outcome = line((reply.forceable or reply.error, "warn"), said(self.campaign.game(), reply.parts))
        return [shown, line(outcome, (odds, "strong"))]

    def submit(self) -> None:
        self._run(self.command())

    def action_force(self) -> None:
        if self.forceable:
            forced = with_argument(parse(self.campaign.game(), self.command()), FORCE, ["yes"])
            self.attempt(lambda: self._run(forced))

    def _run(self, command: str) -> None:
        if refused := self.rulings.run_from_dialog(command):
            self.error, self.forceable = refused.forceable or refused.error, bool(refused.forceable)
        else:
            self.action_close()

    def keys(self) -> Iterator[Button]:
        if self.forceable:
            yield key_button(keys.FORCE, "overrules")
        yield from super().keys()
