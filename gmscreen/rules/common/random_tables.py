"""Random tables: ours, and those that the GM adds as house rules."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from gmscreen.rules.kernel import Between, Game, OneOf, Refusal, RulesFile, command, fold, words
from gmscreen.rules.kernel.dice.expression import read_expression

MOST_DRAWS = 100
"""Of dice and further tables within one result, which may name its own table."""
_BRACES = re.compile(r"\{([^{}]*)\}")
Results = tuple[Annotated[str, Field(min_length=1)], ...]


class RandomTables(RulesFile):
    file, prefix = "common/random", "table"
    random: Mapping[str, Results]

    @property
    def in_use(self) -> dict[str, Results]:
        """Emptying a table is how a shipped one is removed."""
        return {name: results for name, results in self.random.items() if results}

    @model_validator(mode="after")
    def _braces_hold_dice_or_tables(self) -> Self:
        for name, results in self.random.items():
            for inner in _BRACES.findall("\n".join(results)):
                if self.random.get(fold(inner)) == ():
                    raise ValueError(f"table.random.{name} draws on {{{inner[:80]}}}: take that result out first")
                try:
                    if fold(inner) not in self.random:
                        read_expression(inner)
                except Refusal:
                    raise ValueError(f"{{{inner[:80]}}} in table.random.{name} is neither dice nor a table") from None
        return self


def _tables(game: Game) -> dict[str, str]:
    return {name: f"d{len(results)}" for name, results in game.rules(RandomTables).in_use.items()}


@command("draw rumour", "draw pockets 3", "draw omen public", key="#", rule="table.random")
def draw(
    game: Game,
    table: Annotated[str, OneOf(_tables)],
    times: Annotated[int, Between(1, 20)] = 1,
    *,
    public: bool = False,
) -> None:
    """Roll on a random table. The result is secret unless you add `public`."""
    results = game.rules(RandomTables).random[table]
    drawn = []
    for _ in range(times):
        face = game.roll(len(results), f"the {words(table)} table", secret=True)
        drawn.append(text := _filled(game, table, results[face - 1]))
        stop = "" if text[-1:] in tuple('.!?…"”') else "."
        game.say(f"{words(table).capitalize()}: {text}{stop}", working=f"{face} on a d{len(results)}", public=public)
    game.result(drawn=list(drawn))


def _filled(game: Game, table: str, text: str) -> str:
    """The result with each `{2d6}` rolled and each `{table}` drawn, from left to right."""
    tables, done = game.rules(RandomTables).random, ""
    for _ in range(MOST_DRAWS + 1):
        if not (found := _BRACES.search(text)):
            return done + text
        done, text = done + text[: found.start()], text[found.end() :]
        if results := tables.get(name := fold(found[1])):
            text = results[game.roll(len(results), f"the {words(name)} table", secret=True) - 1] + text
        else:
            done += str(game.roll_dice(found[1], f"the {words(table)} table", secret=True).total)
    raise Refusal(f"One result takes at most {MOST_DRAWS} further rolls: mend table.random.{table} so that it ends.")
