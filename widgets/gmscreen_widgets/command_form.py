"""A form for any command, made from its arguments."""

from collections.abc import Callable
from fractions import Fraction

from gmscreen.campaign import Campaign
from gmscreen.commands.lookup.reference import Rule, all_rules
from gmscreen.commands.parsing.parser import Call, parse
from gmscreen.commands.parsing.signature import FORCE, SECRET, Parameter
from gmscreen.commands.parsing.writing import with_argument
from gmscreen.rules.kernel import Game, ReadBy, Refusal, number, percent, span
from gmscreen.rules.kernel.registry.decorators import Command
from gmscreen.rules.kernel.time.clock import read_duration
from gmscreen.views.kit import said
from gmscreen.views.lines import Line, line

from .command_prompt import choices_in
from .editor import Editor
from .form import Field, Form


def _field(game: Game, call: Call, parameter: Parameter) -> Field:
    default = parameter.default
    if default and parameter.note(ReadBy) == ReadBy(read_duration):
        default = span(default)
    elif isinstance(default, Fraction):
        default = number(default)
    several = parameter.listed or parameter.style == "words"
    choices = choices_in(game, call, parameter)
    placeholder = (
        "needed" if parameter.required else "any, with commas" if several else "" if default is None else str(default)
    )
    return Field(
        parameter.label,
        Editor(
            next(iter(choices)) if parameter.required and parameter.names_things and len(choices) == 1 else "",
            replacing=True,
        ),
        choices=list(choices),
        meanings=choices if any(choices.values()) else {},
        placeholder=placeholder,
        switch=parameter.style == "flag",
        called_for_by="`force` overrules" * (parameter is FORCE),
    )


def rule_note(rule: Rule) -> Line:
    return line((f"{rule.title}  ", "title"), (rule.in_full(), "dim"))


def _notes(command: Command) -> list[Line]:
    """How it is typed, and its rule."""
    notes = [line(("As a command  ", "dim"), (f":{max(command.examples, key=len)}", "accent"))]
    return [*notes, rule_note(rule)] if (rule := all_rules().get(command.rule)) else notes


def command_form(campaign: Campaign, begun: str, run: Callable[[str, Form], None]) -> Form | None:
    """A field for each argument that the line lacks, or None if it lacks none."""
    call = parse(campaign.game(), begun)
    wanted = [each for each in call.parameters if each not in call.words]
    if not wanted:
        return None
    wanted += [SECRET, FORCE] * (call.command.effect == "ruling")

    def written(form: Form) -> str:
        text = begun
        for parameter, field in zip(wanted, form.fields, strict=True):
            text = with_argument(parse(campaign.game(), text), parameter, [field.value] if field.value else [])
        return text

    def preview(form: Form) -> Line:
        if any(each.required and not field.value for each, field in zip(wanted, form.fields, strict=True)):
            return ()
        try:
            reply = campaign.preview(written(form))
        except Refusal as refusal:
            return line((str(refusal), "warn"))
        odds = f" {percent(reply.chance[0])} {reply.chance[1]}" if reply.chance else ""
        return line((reply.error, "warn"), said(campaign.game(), reply.parts), (odds, "accent"))

    def submit(form: Form) -> None:
        lacking = [at for at, each in enumerate(wanted) if each.required and not form.fields[at].value]
        if lacking:
            form.error = f"{wanted[lacking[0]].label} is needed." if form.at == lacking[0] else ""
            form.at = lacking[0]
        else:
            run(written(form), form)

    title = line((begun, "title"), (f"  {call.command.summary}", "dim"))
    return Form(title, [_field(campaign.game(), call, each) for each in wanted], submit, preview, _notes(call.command))
