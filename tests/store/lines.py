"""Command lines made at random from each command's signature and examples."""

import os
from fractions import Fraction
from random import Random

from gmscreen.commands.parsing.parser import command_for
from gmscreen.commands.parsing.signature import parameters
from gmscreen.commands.parsing.tokens import WORD
from gmscreen.commands.parsing.values import choices_for
from gmscreen.demos import demos
from gmscreen.rules.kernel import Assignment, Named, Singleton, quoted

NUMBERS = ["0", "1", "1", "2", "2", "3", "5", "10", "-1", "40", "1000", "1000000", "-1000000000"]
AWKWARD = [
    *["", '""', '"', "'", ",", ",,", "=", "==", "-", "+", ".", "..", ":", "*", "%", "\\", "[/]", "{0}", "%s", "a=b=c"],
    *["0", "-0", "-7", "1.5", "1/3", "1/0", "1e9", "nan", "inf", "²", "٣", "1000000001", "9" * 5000],
    *["all", "party", "foes", "none", "true", "force", "secret", "dice=0", "dice=1,1,1", "answer=no", "result=success"],
    *["d", "0d6", "d0", "1001d6", "2d6kh9", "d%", "0m", "-1h", "99999d", "24:00", "23:59", "0,0", "z99", "a1"],
    *["İ", "ß", "日本語", "e\u0301", "\u0301", "\x1b[2J", "\x02a\x1fb\x03", "\u202e", "\ud800", "x" * 81, "'; --"],
]  # fmt: skip
ROUNDS = int(os.environ.get("FUZZ", 1))
MOST_TRIES = 2
TOUCH_FILES = ("house import", "house export")


class Lines:
    """`awkward` is the share of words that are there to be refused."""

    def __init__(self, campaign, seed, awkward):
        self.campaign, self.random, self.awkward = campaign, Random(seed), awkward
        self.verbs = sorted(verb for verb in campaign.rulebook.commands if verb not in TOUCH_FILES)
        self.played = [line for demo in demos().values() for line in demo.lines]

    def line(self, verb=None):
        game, random = self.campaign.game(), self.random
        command = command_for(game, verb or random.choice(self.verbs))
        played = [line for line in self.played if line.startswith(f"{command.verb} ")]
        example = WORD.findall(random.choice([*command.examples, *played] or [command.verb]))
        arguments = example[len(command.verb.split()) :]
        if random.random() < 0.3:
            words = [self._person(game) if word == "Mara" else word for word in arguments]
        else:
            words = [word for each in parameters(command.function) for word in self._argument(game, each, arguments)]
        words = [self._spoilt(word) if random.random() < self.awkward else word for word in words]
        return " ".join([command.verb, *["force"] * (random.random() < 0.3), *words])

    def tries(self, verb):
        """Lines for one verb, until one of them rules."""
        revision = self.campaign.position.revision
        for _ in range(MOST_TRIES):
            if self.campaign.position.revision == revision:
                yield self.line(verb)

    def _spoilt(self, word):
        name, sign, _ = word.partition("=")
        awkward = self.random.choice(AWKWARD)
        return self.random.choice([awkward, name + sign + awkward, name + sign + awkward, f"{word} {awkward}"])

    def _argument(self, game, parameter, example):
        random = self.random
        if not parameter.required and random.random() < (0.3 if parameter.positional else 0.75):
            return []
        if parameter.style == "flag":
            return [parameter.name]
        value = self._value(game, parameter, example)
        return [value if parameter.positional else f"{parameter.name}={value}"]

    def _value(self, game, parameter, example):
        random = self.random
        if choices := list(choices_for(game, parameter)):
            return quoted(random.choice(choices))
        if parameter.type is Assignment and random.random() < 0.8:
            return self._path(game) + random.choice(["=", "=", "+=", "-="]) + random.choice([*NUMBERS, "true", "none"])
        if parameter.name == "path":
            return self._path(game)
        if parameter.name == "command":
            return self.line() if random.random() < 0.5 else f"check {self._person(game)}"
        shown = [word.partition("=")[2] for word in example if word.startswith(f"{parameter.name}=")]
        if parameter.type in (int, Fraction) and random.random() < 0.6:
            return random.choice(NUMBERS)
        return random.choice(shown or [word for word in example if "=" not in word] or example or NUMBERS)

    def _person(self, game):
        return quoted(self.random.choice([who.name for who in game.all(game.rulebook.classes["person"])] or ["Mara"]))

    def _path(self, game):
        """A field or a derived value of one of the things."""
        kind = self.random.choice([kind for _, kind in sorted(game.rulebook.classes.items())])
        readings = sorted(game.rulebook.path_functions.get((kind.noun, False), ()))
        field = self.random.choice([*kind.model_fields, *readings])
        if issubclass(kind, Singleton) and kind.rooted:
            return f"{kind.noun}.{field}"
        if issubclass(kind, Named) and game.all(kind):
            return f"{quoted(self.random.choice(game.all(kind)).name)}.{field}"
        return self.random.choice(sorted(game.rulebook.path_functions["", False]))
