"""Reading a line as a GM says it: `wait 1h 30m`, `attack Mara Walker 2`, `rest Mara 8h`, `place zombie 5,5`."""

from collections.abc import Callable, Sequence

from gmscreen.rules.kernel import Assignment, Game, ReadBy, Refusal
from gmscreen.rules.kernel.dice.expression import has_dice, read_expression
from gmscreen.rules.kernel.registry.arguments import TimeWords, read_name
from gmscreen.rules.kernel.time.clock import ROUNDS, is_duration, read_time

from .names import namesakes
from .rolling import takes_dice
from .signature import Parameter
from .tokens import OPTION

LONGEST_PHRASE = 6


def _reads(reader: Callable[[str], object], text: str) -> bool:
    try:
        reader(text)
    except Refusal:
        return False
    return True


def _is_roll(text: str) -> bool:
    return has_dice(text) and _reads(read_expression, text)


def _is_about_time(text: str) -> bool:
    return is_duration(text) or _reads(read_time, text) or ROUNDS.fullmatch(text) is not None


def _measures(parameter: Parameter, word: str) -> bool:
    """Whether the word is a figure that the parameter's own reader takes, such as a time or a position."""
    if parameter.is_duration:
        return is_duration(word)
    reader = parameter.note(ReadBy)
    if not reader or reader.read is read_name or not word[0].isdigit():
        return False
    return _reads(reader.read, word)


def place_for(word: str, free: Sequence[Parameter]) -> Parameter:
    """The first free parameter, unless the word's shape shows that it is meant for a later one."""
    first, *later = free
    if first.is_duration and word[0].isalpha() and not has_dice(word):
        return next((each for each in later if each.names_things), first)
    if not first.required and not _measures(first, word):
        return next((each for each in later if _measures(each, word)), first)
    return first


def phrase(game: Game, parameter: Parameter, words: Sequence[str], needed: int) -> int:
    """How many of these words make the parameter's value, leaving enough for the arguments that are still needed."""
    spare = 1 + sum(not OPTION.fullmatch(word) for word in words[1:]) - needed
    phrases = {count: " ".join(words[:count]) for count in range(min(spare, LONGEST_PHRASE), 1, -1)}
    if phrases and parameter.names_things:
        if namesakes(game, words[0], parameter.type):
            return 1
        return next((count for count, text in phrases.items() if namesakes(game, text, parameter.type)), 1)
    return next((count for count, text in phrases.items() if _is_one_value(parameter, text)), 1)


def _is_one_value(parameter: Parameter, text: str) -> bool:
    """Whether several words are one time, one length of time or one roll, where the parameter takes such a thing."""
    if parameter.is_duration:
        return is_duration(text)
    if parameter.is_time or TimeWords() in parameter.notes:
        return _is_about_time(text)
    if parameter.type is Assignment:
        value = text.partition("=")[2]
        return _is_about_time(value) or _is_roll(value)
    return takes_dice(parameter) and has_dice(text.partition(" ")[0]) and _is_roll(text)
