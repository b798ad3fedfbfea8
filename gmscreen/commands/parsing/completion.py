"""What could come next in a line being typed."""

from typing import NamedTuple

from gmscreen.commands.house.keys import house_rules
from gmscreen.commands.paths.reading import locate, names_within, value_at
from gmscreen.commands.registry import roots
from gmscreen.rules.kernel import Assignment, Game, Named, Refusal, Takes, fold, quoted

from .names import of_kind
from .parser import Call, parse
from .signature import UNIVERSAL
from .tokens import OPTION, WORD
from .values import choices_for


class Completion(NamedTuple):
    start: int
    """Where the word being typed begins."""
    words: list[str]
    hint: str


def complete(game: Game, line: str) -> Completion:
    start = _last_word(line)
    begun, before = line[start:], line[:start].lower().split()
    verbs = [verb.split() for verb in game.rulebook.commands]
    words = [verb[len(before)] for verb in verbs if len(verb) > len(before) and verb[: len(before)] == before]
    words = sorted({word for word in words if word.startswith(begun.lower())}, key=lambda word: (len(word), word))
    try:
        call = parse(game, line[:start] if before else begun)
        if not before:
            return Completion(start, words, call.command.summary)
        following = call.next_word()
        if following and following.attribute == "command":
            inner = call.words.get(following, [""])[0]
            offset = line.index(inner, len(before[0])) if inner else start
            return complete(game, line[offset:])._replace(start=start)
        return Completion(start, _arguments(game, call, begun) + words, _still_to_come(call))
    except Refusal:
        return Completion(start, words, "")


def _last_word(line: str) -> int:
    if line.count('"') % 2:
        return line.rfind(" ", 0, line.rfind('"')) + 1
    words = list(WORD.finditer(line))
    return words[-1].start() if words and words[-1].end() == len(line) else len(line)


def _still_to_come(call: Call) -> str:
    return " ".join(each.usage() for each in call.parameters if each not in call.words or each is call.next_word())


def _arguments(game: Game, call: Call, begun: str) -> list[str]:
    following = call.next_word()
    if following and following.note(Takes) and following in call.words:
        return []
    if following and (following.type is Assignment or following.attribute == "path"):
        return _house_keys(game, begun) if call.command.verb == "house" else _paths(game, begun)
    option = OPTION.fullmatch(begun)
    parameter = next((each for each in call.parameters if each.name == fold(option[1])), None) if option else following
    cut = max(begun.rfind(","), begun.find("=")) + 1
    choices = choices_for(game, parameter, begun[cut:].strip('"')) if parameter else {}
    values = [begun[:cut] + quoted(choice) for choice in choices]
    if cut or (following and following.required and not begun):
        return values
    options = [each for each in (*call.parameters, *UNIVERSAL) if not each.positional and each not in call.words]
    if call.is_all_text():
        return values
    begun_options = [each for each in options if each.name.startswith(fold(begun))]
    return values + [f"{each.name}=" if each.style == "option" else each.name for each in begun_options]


def _paths(game: Game, begun: str) -> list[str]:
    owner, dot, last = begun.rpartition(".")
    if not dot:
        names = [*roots(game.rulebook), *(f"{quoted(thing.name)}." for thing in of_kind(game, Named))]
    else:
        place = locate(game, owner.replace('"', ""))
        value = value_at(game, place)
        names = names_within(game, place.owner) if place.owner and not place.steps else []
        names = names or ([fold(str(key)) for key in value] if isinstance(value, dict) else [])
    return [owner + dot + name for name in names if fold(name).startswith(fold(last))]


def _house_keys(game: Game, begun: str) -> list[str]:
    keys = (key for key in house_rules(game) if key.startswith(begun.lower()))
    return list(dict.fromkeys(key[: key.find(".", len(begun)) + 1] or f"{key}=" for key in keys))
