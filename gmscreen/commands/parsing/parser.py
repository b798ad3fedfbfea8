"""One parser for keys, the command line, the palette and `gmscreen do`."""

import re
from collections import deque
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from gmscreen.rules.common.fights.attention import attend_to, attend_to_any
from gmscreen.rules.kernel import Assignment, Game, Named, Person, ReadBy, Refusal, Takes, counted, fold, listed
from gmscreen.rules.kernel.matching import Unknown, unknown
from gmscreen.rules.kernel.records.person import MOST_PEOPLE
from gmscreen.rules.kernel.registry.arguments import read_name
from gmscreen.rules.kernel.registry.decorators import Command
from gmscreen.rules.kernel.registry.rulebook import Rulebook

from .phrases import LONGEST_PHRASE, phrase, place_for
from .rolling import with_dice_rolled
from .signature import ANSWER, DICE, FORCE, RESULT, SECRET, UNIVERSAL, Parameter, parameters
from .tokens import LAST_SECRET, OPTION, WORD, is_quoted
from .values import read_value, read_values

LONGEST_COMMAND = 10_000
_READ_AS_A_NAME = ReadBy(read_name)


@dataclass
class Call:
    """A line sorted into its command's parameters, with each word still as typed."""

    command: Command
    line: str
    words: dict[Parameter, list[str]] = field(default_factory=dict)
    spans: dict[Parameter, tuple[int, int]] = field(default_factory=dict)
    parameters: tuple[Parameter, ...] = field(init=False)

    def __post_init__(self) -> None:
        self.parameters = parameters(self.command.function)

    def missing(self) -> list[Parameter]:
        return [each for each in self.parameters if each.required and each not in self.words]

    def free(self) -> list[Parameter]:
        """The parameters that can take one more plain word."""
        return [
            each
            for each in self.parameters
            if each.positional and (each not in self.words or each.style == "words" or each.extent)
        ]

    def next_word(self) -> Parameter | None:
        return next(iter(self.free()), None)

    def text(self) -> Parameter | None:
        """The parameter that takes the rest of the line."""
        return next((each for each in self.parameters if each.extent == "rest"), None)

    def is_all_text(self) -> bool:
        """Whether no word after the verb is a flag or an option, as in `note` and `rules`."""
        text = self.text()
        if not text or not text.is_prose:
            return False
        if self.command.effect == "question":
            return len(self.parameters) == 1
        return text.note(Takes) == Takes("rest", every_word=True)

    def may_be_in_a_page(self) -> bool:
        return self.command.effect == "ruling" and not self.command.reads_files

    def without_dice(self) -> str:
        """The line less its `dice=`, `answer=` and `result=`."""
        line = self.line
        for start, end in sorted((self.spans[p] for p in (DICE, ANSWER, RESULT) if p in self.spans), reverse=True):
            line = line[:start].rstrip() + line[end:]
        return line


def usage(command: Command) -> str:
    return " ".join([command.verb, *(each.usage() for each in parameters(command.function))])


@lru_cache(maxsize=16)
def find_verb(rulebook: Rulebook, line: str) -> tuple[str, int]:
    """The line's verb, of one word or two, and where its arguments begin."""
    if len(line) > LONGEST_COMMAND:
        raise Refusal(f"A command has at most {LONGEST_COMMAND:,} characters, and this one has {len(line):,}.")
    first = WORD.search(line)
    if not first:
        raise Refusal("The command is empty: type a verb, such as `help`.")
    verb, second = first[0].lower(), WORD.search(line, first.end())
    if second and f"{verb} {second[0].lower()}" in rulebook.commands:
        return f"{verb} {second[0].lower()}", second.end()
    if verb in rulebook.commands:
        return verb, first.end()
    if longer := [other for other in rulebook.commands if other.startswith(f"{verb} ")]:
        raise Refusal(f"`{verb}` needs a second word: {listed(longer, 'or')}.")
    verbs = (other.partition(" ")[0] for other in rulebook.commands)
    raise Unknown(f"No command '{first[0][:80]}'.", first[0], verbs, "`help` lists them.")


def command_for(game: Game, verb: str) -> Command:
    """The command that a verb means now."""
    variants = game.rulebook.commands[verb]
    for each in variants:
        if each.when is None or each.when(game):
            return each
    return variants[0]


def parse(game: Game, line: str) -> Call:
    verb, start = find_verb(game.rulebook, line)
    call = Call(command_for(game, verb), line)
    named = _by_name(call.parameters)
    words = deque(WORD.finditer(line, start))
    while words:
        word = words.popleft()
        option, free = OPTION.fullmatch(word[0]), call.free()
        plain = free[0] if free else None
        given = _named_by(call, word[0], option, named)
        if given and option:
            if given in call.words:
                raise Refusal(f"{given.name}= is given twice: keep one.")
            value = _with_its_words(game, given, option[2], words, sum(each.positional for each in call.missing()))
            end = words[0].start() if words else len(line)
            call.words[given], call.spans[given] = [value], (word.start(), len(line[:end].rstrip()))
        elif given:
            call.words[given], call.spans[given] = ["true"], word.span()
        elif plain and plain.extent == "rest":
            _place_text(call, plain, word.start())
            break
        elif plain and _in_label(call):
            call.words[plain].append(word[0])
        elif option and not (plain and plain.type is Assignment):
            raise unknown(option[1], (each for each in named if not named[each].positional), f"option for {verb}:")
        elif plain:
            _place_word(game, call, place_for(word[0], free), word[0], words)
        else:
            _place_spare(call, word[0], [each for each in named.values() if each.style == "flag"])
    _hide_if_secret(call)
    return call


@cache
def _by_name(own: tuple[Parameter, ...]) -> dict[str, Parameter]:
    """Those that can be given by name."""
    return {each.name: each for each in (*UNIVERSAL, *own) if each.style != "words" and not each.extent}


def _named_by(call: Call, word: str, option: re.Match[str] | None, named: dict[str, Parameter]) -> Parameter | None:
    """The option or the flag that a word gives, if it gives one."""
    found = named.get(fold(option[1] if option else word))
    if not found or not word[0].isalpha() or call.is_all_text():
        return None
    if option:
        return found
    if found.style != "flag" or _in_label(call):
        return None
    following = call.next_word()
    if found in call.words and following and following.extent == "rest":
        return None
    return found


def _in_label(call: Call) -> bool:
    """Whether a `#` has begun the label of a roll."""
    return any("#" in word for each, words in call.words.items() if each.extent == "words" for word in words)


def _place_word(game: Game, call: Call, parameter: Parameter, word: str, following: deque[re.Match[str]]) -> None:
    """Give a plain word to its parameter, with those that follow if they belong with it."""
    if following:
        needed = sum(each.positional and each is not parameter for each in call.missing())
        word = _with_its_words(game, parameter, word, following, needed)
    call.words.setdefault(parameter, []).append(word)


def _with_its_words(game: Game, parameter: Parameter, word: str, following: deque[re.Match[str]], needed: int) -> str:
    said = [word, *(each[0] for each in islice(following, LONGEST_PHRASE + needed))]
    more = [following.popleft()[0] for _ in range(phrase(game, parameter, said, needed) - 1)]
    return " ".join([word, *more])


def _place_text(call: Call, parameter: Parameter, start: int) -> None:
    """The rest of the line. `force` or `secret` at the edge of unquoted prose may be part of it, and so stays in it."""
    line = call.line.rstrip()
    text = line[start:]
    if not parameter.holds_commands and (secret := LAST_SECRET.search(text)):
        before = text[: secret.start()].rstrip()
        if before and (is_quoted(before) or not parameter.is_prose):
            text = before
    if parameter.is_prose and not is_quoted(text):
        flags = sorted((call.spans[flag] for flag in (FORCE, SECRET) if flag in call.spans), reverse=True)
        for flag_start, flag_end in flags:
            if line[flag_end:start].isspace():
                start = flag_start
        text = line[start:]
    call.words[parameter], call.spans[parameter] = [text], (start, start + len(text))


def _hide_if_secret(call: Call) -> None:
    """A last word `secret` hides the ruling, whatever else it is part of. An inner command's is its own."""
    secret = LAST_SECRET.search(call.line.rstrip())
    if secret and SECRET not in call.words and not any(each.holds_commands for each in call.words):
        call.words[SECRET], call.spans[SECRET] = ["true"], secret.span()


def _place_spare(call: Call, word: str, flags: list[Parameter]) -> None:
    """A word with no place of its own may spell a flag out in full, or go on with a list of names."""
    last = next((each for each in reversed(call.parameters) if each.positional), None)
    if flag := next((each for each in flags if fold(each.label) == fold(word)), None):
        call.words[flag] = ["true"]
    elif last and last.listed and last.names_things:
        call.words[last][0] += f",{word}"
    else:
        cause = f"`{call.command.verb}` has no place for '{word[:80]}'."
        mend = f'Quote a name "like this", or see: {usage(call.command)}'
        raise Unknown(cause, word, (each.name for each in flags), mend)


def _argument(game: Game, parameter: Parameter, words: list[str]) -> Any:
    if parameter.style == "words":
        if not parameter.names_things:
            return [read_value(game, parameter, with_dice_rolled(game, parameter, word)) for word in words]
        return list(dict.fromkeys(thing for word in words for thing in read_values(game, parameter, word)))
    word = " ".join(words)
    if not word:
        raise Refusal(f"{parameter.name}= has no value: type one straight after the =.")
    word = with_dice_rolled(game, parameter, word)
    return tuple(read_values(game, parameter, word)) if parameter.listed else read_value(game, parameter, word)


def _target(call: Call) -> Parameter | None:
    """The first argument, if it is a name: a list there runs the command once for each."""
    first = next(iter(call.parameters), None)
    if first and first.style == "word" and not first.listed and first in call.words:
        return first if first.names_things or first.note(ReadBy) == _READ_AS_A_NAME else None
    return None


def _runs(game: Game, call: Call, target: Parameter | None) -> list[dict[Parameter, Any]]:
    """The value of the target, for each time that the command is run."""
    if not target:
        return [{}]
    names = read_values(game, target, call.words[target][0])
    if not names:
        raise Refusal(f"`{call.command.verb}` needs a name, as in: {call.command.examples[0]}")
    if len(names) > MOST_PEOPLE:
        raise Refusal(f"A command takes at most {MOST_PEOPLE:,} names, and this one has {len(names):,}.")
    return [{target: name} for name in names]


def _invoke(game: Game, call: Call, values: dict[Parameter, Any]) -> None:
    ordered: list[Any] = []
    options: dict[str, Any] = {}
    bundles: dict[tuple[str, Any], dict[str, Any]] = {}
    for each in call.parameters:
        value = values.get(each, each.default)
        if each.style == "words":
            ordered += value or []
        elif each.positional:
            ordered.append(value)
        elif each.bundle:
            bundles.setdefault(each.bundle, {})[each.attribute] = value
        else:
            options[each.attribute] = value
    options |= {name: kind(**fields) for (name, kind), fields in bundles.items()}
    call.command.function(game, *ordered, **options)


def perform(game: Game, call: Call) -> None:
    """Run a call inside the ruling being made. Dice in its arguments are rolled once, however many names it has."""
    command, inputs, target = call.command, game.inputs, _target(call)
    if missing := call.missing():
        raise Refusal(f"`{command.verb}` needs {missing[0].usage()}, as in: {command.examples[0]}")
    if game.from_a_page and not call.may_be_in_a_page():
        raise Refusal(f"`{command.verb}` cannot be run from a page: type it yourself.")
    values = {each: _argument(game, each, call.words[each]) for each in UNIVERSAL if each in call.words}
    runs = _runs(game, call, target)
    outer = game.rule, game.force, game.secret, game.about_hidden, inputs.dice
    game.force = game.force or values.get(FORCE, False)
    game.secret = game.secret or values.get(SECRET, False)
    if DICE in values:
        inputs.dice = deque(values[DICE])
    inputs.answers += values.get(ANSWER, ())
    try:
        for each, words in call.words.items():
            if each is not target and each not in UNIVERSAL:
                values[each] = _argument(game, each, words)
        for done, run in enumerate(runs):
            if done:
                game.progress()
            game.rule, inputs.result = command.rule, values.get(RESULT, inputs.result)
            arguments = run | values
            game.about_hidden = any(map(_is_hidden, arguments.values()))
            if command.effect == "ruling":
                attend_to(game, _people_in(arguments))
            try:
                _invoke(game, call, arguments)
            except Refusal as refusal:
                if done and target:
                    refusal.after(listed((each[target] for each in runs[:done]), most=4))
                raise
        attend_to_any(game)
        _refuse_leftovers(game, values)
        if values.get(FORCE):
            game.say("Forced: requirements and costs waived.", "table.force")
    finally:
        game.rule, game.force, game.secret, game.about_hidden, inputs.dice = outer


def _people_in(values: dict[Parameter, Any]) -> list[Person]:
    people = []
    for value in values.values():
        if isinstance(value, (tuple, list)):
            people += [each for each in value if isinstance(each, Person)]
        elif isinstance(value, Person):
            people.append(value)
    return people


def _is_hidden(value: object) -> bool:
    return isinstance(value, Named) and value.hidden


def _refuse_leftovers(game: Game, values: dict[Parameter, Any]) -> None:
    if DICE in values and (left := len(game.inputs.dice)):
        raise Refusal(f"{counted(left, 'die', 'dice')} left over: this took {len(values[DICE]) - left} of those given.")
    if RESULT in values and game.inputs.result:
        raise Refusal("This makes no check, so it takes no result=.")
    if ANSWER in values and game.inputs.answers:
        game.say(f"No question took the answer {listed(game.inputs.answers)}.")
        game.inputs.answers.clear()
