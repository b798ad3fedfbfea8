"""The question for one argument that a key's command lacks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from gmscreen.commands.parsing.parser import Call, command_for, parse
from gmscreen.commands.parsing.signature import Parameter
from gmscreen.commands.parsing.tokens import unquoted
from gmscreen.commands.parsing.values import choices_for, read_values
from gmscreen.commands.parsing.writing import with_argument
from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.common.people.party import Others
from gmscreen.rules.kernel import Game, OneOf, Person, ReadBy, Refusal
from gmscreen.views.context import ViewContext
from gmscreen.views.slots import TABS

from .check import CheckChoice, takes_an_edge
from .choice import Choice
from .question import Question
from .text import TextQuestion

if TYPE_CHECKING:
    from gmscreen_widgets.actions.rulings import Rulings

LEFT_OUT = "(none)"
"""The choice that leaves an optional argument out."""


def _example(game: Game, call: Call, parameter: Parameter) -> str:
    """What the command's examples give for this argument. A plain number needs none."""
    if parameter.type is int and not parameter.note(ReadBy):
        return ""
    for example in call.command.examples:
        with suppress(Refusal):
            if words := parse(game, example).words.get(parameter):
                return unquoted(" ".join(words))
    return ""


def _in_words(line: str) -> str:
    """`foe at="Old mill"` reads `foe at Old mill`."""
    return line.replace("=", " ").replace('"', "")


def _nothing_to_choose(game: Game, call: Call, parameter: Parameter, label: str) -> Refusal:
    """With the pane that makes one, where its command goes by the same word."""
    people = parameter.names_things and issubclass(parameter.type, Person)
    maker = "add" if people else getattr(parameter.type, "noun", parameter.name)
    what = "nobody" if people else f"no {label}"
    lack = f"There is {what} to choose for `{call.command.verb}` yet."
    if maker == call.command.verb or maker not in game.rulebook.commands or (people and game.all(Person)):
        return Refusal(lack)
    context = ViewContext(game, 80)
    for pane in TABS:
        if any(action.line == maker for action in context.fill(pane.keys)):
            return Refusal(f"{lack} Add one in {pane.title}: {pane.key} opens it.")
    return Refusal(f"{lack} Make one, as in :{command_for(game, maker).examples[0]}")


def choices_in(game: Game, call: Call, parameter: Parameter) -> dict[str, str]:
    """Less whoever the line names already, where it must be someone else."""
    choices = choices_for(game, parameter)
    if not isinstance(parameter.note(OneOf), Others):
        return choices
    named = {unquoted(word) for words in call.words.values() for word in words}
    return {word: meaning for word, meaning in choices.items() if word not in named}


def _offered(game: Game, call: Call, parameter: Parameter) -> dict[str, str]:
    note, first = parameter.note(OneOf), call.parameters[0]
    if isinstance(note, Targets) and first in call.words:
        attacker = read_values(game, first, call.words[first][0])[0]
        return dict.fromkeys(note.offered_to(game, attacker), "")
    return choices_in(game, call, parameter)


def argument_question(
    rulings: "Rulings", call: Call, parameter: Parameter, further: Sequence[str], selected: str, *, last: bool
) -> Question:
    """One key where there are choices, and otherwise a value to type. `further` are optional arguments to ask next."""
    game = rulings.campaign.game()
    choices, note, label = _offered(game, call, parameter), parameter.note(OneOf), parameter.label
    if not label[:2].isupper():
        label = label[:1].lower() + label[1:]
    if not choices and not (note and note.others) and (parameter.names_things or note):
        raise _nothing_to_choose(game, call, parameter, label)

    def answered(words: Sequence[str], begun: Call = call) -> None:
        if list(words) == [LEFT_OUT] and not parameter.required:
            words = []
        if words or not parameter.required:
            rulings.gather(with_argument(begun, parameter, words), further)

    typing = TextQuestion(
        f"{_in_words(call.line)}: {label}?",
        lambda text: answered([text] if text else []),
        choices=list(choices),
        optional=not parameter.required,
        example=_example(game, call, parameter),
        listed=parameter.listed,
        last=last,
    )
    if not choices or (note and note.typed and not takes_an_edge(call)):
        return typing
    can_be_left_out = parameter.names_things and not parameter.required and not parameter.listed
    if can_be_left_out:
        choices = {**choices, LEFT_OUT: ""}

    def type_another() -> None:
        rulings.question = typing

    choice = _choice(game, call, parameter, choices, selected, typing.prompt, answered, type_another)
    if takes_an_edge(call):
        return CheckChoice(choice, rulings.campaign, call, parameter, answered)
    return choice


def _choice(
    game: Game,
    call: Call,
    parameter: Parameter,
    choices: dict[str, str],
    selected: str,
    prompt: str,
    answered: Callable[[Sequence[str]], None],
    type_another: Callable[[], None],
) -> Choice:
    is_subject = parameter is call.parameters[0] and parameter.names_things
    preselect = game.name_of(selected) if is_subject or parameter.listed else parameter.default
    letters = {who.name: who.letter for who in game.all(Person)} if parameter.names_things else {}
    return Choice(
        prompt,
        choices,
        answered,
        preselect=preselect or "",
        fixed=letters,
        several=is_subject,
        gathers=parameter.listed,
        type_another=type_another,
    )
