"""The GM's own shortcuts for a string of commands. They are house rules, so they travel with those."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from gmscreen.commands.house.draft import Draft
from gmscreen.commands.house.shapes import read_step
from gmscreen.commands.parsing.parser import parse
from gmscreen.commands.parsing.tokens import split_list, unquoted
from gmscreen.rules.kernel import Game, Label, OneOf, Refusal, RulesFile, Text, command, counted, match, quoted

MOST_COMMANDS = 100
MOST_NESTED = 10
_BLANK = re.compile(r"\$([1-9])")
Lines = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], Field(min_length=1, max_length=MOST_COMMANDS)]


class Shortcuts(RulesFile):
    file, prefix = "common/shortcuts", "table"
    shortcuts: Mapping[str, Lines]


def shortcuts(game: Game) -> Mapping[str, Sequence[str]]:
    return game.rules(Shortcuts).shortcuts


def blanks(lines: Sequence[str]) -> int:
    """How many words a shortcut takes."""
    return max((int(number) for line in lines for number in _BLANK.findall(line)), default=0)


def missing_words(game: Game, line: str) -> int:
    """How many words a `do NAME ...` line still lacks. For any other line, none."""
    try:
        call = parse(game, line)
        if call.command.function is not do:
            return 0
        lines = shortcuts(game)[_named_in(game, line)]
    except Refusal:
        return 0
    return max(0, blanks(lines) - len(call.words.get(call.parameters[1], [])))


@command(
    "shortcut ambush foe Raider count=3; noise gunshot",
    "shortcut grazed hurt $1 1; note $1 has a graze",
    rule="table.shortcuts",
)
def shortcut(game: Game, name: str, commands: Annotated[Text, Label("Commands, with ; between")]) -> None:
    """Name a string of commands, for `do` to run. $1 to $9 stand for the words typed after the name."""
    name = read_step(name, "table.shortcuts")
    draft = Draft(game)
    draft.set(f"table.shortcuts.{name}", split_list(commands, ";"))
    draft.adopt()
    _length(game, (name,))


@command("do ambush", "do grazed Mara", key="!", rule="table.shortcuts")
def do(game: Game, shortcut: Annotated[str, OneOf(lambda game: list(shortcuts(game)))], *words: str) -> None:
    """Run one of your shortcuts, as one ruling. If any of its commands is refused, none is made."""
    lines = (known := shortcuts(game))[shortcut]
    if len(words) != (wanted := blanks(lines)):
        raise Refusal(f"{shortcut} takes {counted(wanted, 'word')} after its name: {'; '.join(lines)[:120]}")
    _length(game, (shortcut,))
    for line in lines:
        try:
            game.campaign.perform(game, _filled(game, line, words))
        except Refusal as refusal:
            raise Refusal(f"{shortcut}, at `{line[:80]}`: {refusal}") from None
        if shortcuts(game) != known:
            raise Refusal(f"A shortcut cannot change the shortcuts: take `{line[:80]}` out of {shortcut}.")


def _filled(game: Game, line: str, words: Sequence[str]) -> str:
    """Each word stays one word among a command's arguments, and is plain text within quotes or free text."""
    call = parse(game, line)
    text_start = next((start for each, (start, _) in call.spans.items() if each.extent == "rest"), len(line))

    def word(found: re.Match[str]) -> str:
        given = words[int(found[1]) - 1]
        if len(re.findall('["“”]', line[: found.start()])) % 2:
            return re.sub('["“”]', '""', given)
        if found.start() >= text_start:
            return given
        return ",".join(map(quoted, given.split(",")))

    return _BLANK.sub(word, line)


def _length(game: Game, callers: tuple[str, ...]) -> int:
    """How many commands the last of these shortcuts comes to. One that could never be run is refused."""
    name, total = callers[-1], 0
    if name in callers[:-1]:
        raise Refusal(f"A shortcut cannot run itself ({' → '.join(callers)}): take that `do` out.")
    if len(callers) > MOST_NESTED:
        raise Refusal(f"Shortcuts run each other at most {MOST_NESTED} deep, and {callers[0]} goes deeper.")
    for line in shortcuts(game)[name]:
        try:
            called = parse(game, line).command
            inner = _named_in(game, line) if called.function is do else ""
        except Refusal as refusal:
            raise Refusal(f"{name}, at `{line[:80]}`: {refusal}") from None
        if called.effect != "ruling":
            raise Refusal(f"`{called.verb}` cannot be part of a shortcut: take it out of {name}.")
        total += _length(game, (*callers, inner)) if inner else 1
        if total > MOST_COMMANDS:
            raise Refusal(f"A shortcut runs at most {MOST_COMMANDS} commands, and {callers[0]} comes to more.")
    return total


def _named_in(game: Game, line: str) -> str:
    call = parse(game, line)
    word = unquoted(call.words.get(call.parameters[0], [""])[0])
    if _BLANK.search(word):
        raise Refusal("`do` needs a shortcut's own name here.")
    return match(word, shortcuts(game), "shortcut")
