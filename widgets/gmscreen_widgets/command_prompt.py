"""The question for one argument that a key's command lacks."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from gmscreen.commands.parsing.parser import Call, command_for, parse
from gmscreen.commands.parsing.signature import Parameter
from gmscreen.commands.parsing.tokens import unquoted
from gmscreen.commands.parsing.values import choices_for, read_values
from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.common.people.party import Others
from gmscreen.rules.kernel import Game, OneOf, Person, ReadBy, Refusal
from gmscreen.views.context import ViewContext
from gmscreen.views.slots import PANES

from .mode import Mode
from .prompts import Entry, Picker


def _example(game: Game, call: Call, parameter: Parameter) -> str:
    """What the command's examples give for this argument. A plain number needs none."""
    for example in call.command.examples * (parameter.type is not int or bool(parameter.note(ReadBy))):
        with suppress(Refusal):
            if words := parse(game, example).words.get(parameter):
                return unquoted(" ".join(words))
    return ""


def _nothing_to_choose(game: Game, call: Call, parameter: Parameter, label: str) -> Refusal:
    """With the pane that makes one, where its command goes by the same word."""
    people = parameter.names_things and issubclass(parameter.type, Person)
    maker = "add" if people else getattr(parameter.type, "noun", parameter.name)
    lack = f"There is {'nobody' if people else f'no {label}'} to choose for `{call.command.verb}` yet."
    if maker == call.command.verb or maker not in game.rulebook.commands or (people and game.all(Person)):
        return Refusal(lack)
    context = ViewContext(game, 80)
    for pane in list(PANES):
        if any(action.line == maker for action in context.fill(pane.keys)):
            return Refusal(f"{lack} Add one in {pane.name.capitalize()}: {pane.digit} opens it.")
    return Refusal(f"{lack} Make one, as in :{command_for(game, maker).examples[0]}")


def choices_in(game: Game, call: Call, parameter: Parameter) -> dict[str, str]:
    """Less whoever the line names already, where it must be someone else."""
    others = isinstance(parameter.note(OneOf), Others)
    named = {unquoted(word) for words in call.words.values() for word in words if others}
    return {word: meaning for word, meaning in choices_for(game, parameter).items() if word not in named}


def command_prompt(
    game: Game,
    call: Call,
    parameter: Parameter,
    selected: str,
    answered: Callable[[Sequence[str]], None],
    turn_to: Callable[[Mode], None],
    *,
    last: bool,
) -> Mode:
    """One key where there are choices, and otherwise a value to type."""
    choices, note, label = choices_in(game, call, parameter), parameter.note(OneOf), parameter.label
    if isinstance(note, Targets) and (attackers := call.words.get(first := call.parameters[0])):
        choices = dict.fromkeys(note.offered_to(game, read_values(game, first, attackers[0])[0]), "")
    label = label if label[:2].isupper() else label[:1].lower() + label[1:]
    if not choices and not (note and note.others) and (parameter.names_things or note):
        raise _nothing_to_choose(game, call, parameter, label)
    prompt = f"{call.line}: {label}?"
    entry = Entry(
        prompt,
        lambda text: answered([text] if text else []),
        choices=list(choices),
        hint="" if parameter.required else "done, or skip",
        example=_example(game, call, parameter),
        last=last,
    )
    if not choices or (note and note.typed):
        return entry
    target = parameter is call.parameters[0] and parameter.names_things
    people = game.all(Person) if parameter.names_things else []
    return Picker(
        prompt,
        choices,
        answered,
        preselect=(game.name_of(selected) if target or parameter.listed else parameter.default) or "",
        fixed={who.name: who.letter for who in people},
        several=target,
        gathers=parameter.listed,
        other=lambda: turn_to(entry),
    )
