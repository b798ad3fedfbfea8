"""Reading a line as a GM says it: `wait 1h 30m`, `attack Mara Walker 2`, `rest Mara 8h`, `place zombie 5,5`."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Game, ReadBy, Refusal, fold
from gmscreen.rules.kernel.registry.arguments import read_name
from gmscreen.rules.kernel.time.clock import read_duration

from .names import of_kind
from .signature import Parameter
from .tokens import OPTION

LONGEST_PHRASE = 6


def _is_duration(parameter: Parameter) -> bool:
    return parameter.note(ReadBy) == ReadBy(read_duration)


def _measures(parameter: Parameter, word: str) -> bool:
    """Whether the word is a figure that the parameter's own reader takes, such as a time or a position."""
    reader = parameter.note(ReadBy)
    if not reader or reader.read is read_name or not word[0].isdigit():
        return False
    try:
        reader.read(word)
    except Refusal:
        return False
    return True


def place_for(word: str, free: Sequence[Parameter]) -> Parameter:
    """The first free parameter, unless the word's shape shows that it is meant for a later one."""
    first, *later = free
    if _is_duration(first) and word[0].isalpha():
        return next((each for each in later if each.names_things), first)
    if not first.required and not _measures(first, word):
        return next((each for each in later if _measures(each, word)), first)
    return first


def phrase(game: Game, parameter: Parameter, words: Sequence[str], needed: int) -> int:
    """How many of these words make the parameter's value, leaving enough for the arguments that are still needed."""
    spare = sum(not OPTION.fullmatch(word) for word in words) - needed
    phrases = {count: " ".join(words[:count]) for count in range(min(spare, LONGEST_PHRASE), 1, -1)}
    if _is_duration(parameter):
        return next((count for count, text in phrases.items() if _measures(parameter, text)), 1)
    if phrases and parameter.names_things:
        names = {fold(thing.name) for thing in of_kind(game, parameter.type)}
        if fold(words[0]) not in names:
            return next((count for count, text in phrases.items() if fold(text) in names), 1)
    return 1
