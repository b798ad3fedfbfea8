"""A d20 sheet: six scores, a calling and a list of wounds."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.kernel import (
    Amount,
    Count,
    Game,
    Moment,
    OneOf,
    Person,
    Positive,
    ReadBy,
    Sum,
    Value,
    match,
    readable,
    writable,
)
from gmscreen.rules.kernel.registry.decorators import Function

from .numbers import STATS, D20Rules, ShortName, Stat

FULL_NAMES: Mapping[Stat, str] = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
USES: Mapping[Stat, str] = {
    "str": "force",
    "dex": "run, shoot",
    "con": "endure",
    "int": "work out",
    "wis": "notice",
    "cha": "talk",
}


def read_stat(word: str) -> Stat:
    return match(word, STATS, "stat", FULL_NAMES.__getitem__)


AnyStat = Annotated[Stat, ReadBy(read_stat), OneOf(lambda game: {str(stat): use for stat, use in USES.items()})]


class Wound(Value):
    name: ShortName
    harm: Positive = 1


class Sheet(Person):
    scores: Mapping[Stat, Count] = {}
    """A score that is not here is average."""
    calling: str = ""
    wounds: tuple[Wound, ...] = ()
    toughness: Positive = 1
    """The harm that fells a foe. No amount fells a survivor."""
    damage: Count = 1
    """The harm that a foe deals."""
    out_cold: bool = False
    """Only the GM says so."""
    spared_from: str = ""
    """What another rule would have killed them by. It stays until the GM settles it."""
    counted_sleep_at: Moment = 0

    @property
    def harm(self) -> int:
        return sum(wound.harm for wound in self.wounds)

    @property
    def down(self) -> bool:
        return self.out_cold


def score(game: Game, who: Sheet, stat: Stat) -> int:
    return who.scores.get(stat, game.rules(D20Rules).scores.average)


def bonus(game: Game, who: Sheet, stat: Stat) -> Sum:
    rules = game.rules(D20Rules).scores
    above = Sum(stat.capitalize(), score(game, who, stat)).add("average", -rules.average)
    return above.become(f"divided by {rules.step}, rounded down", above.value // rules.step)


def give_score(game: Game, who: Sheet, stat: Stat, value: int) -> None:
    rules = game.rules(D20Rules).scores
    legal = not who.in_party or rules.least <= value <= rules.most
    game.require(legal, f"{stat.capitalize()} is from {rules.least} to {rules.most}, not {value}", "d20.stats")
    who.scores = {**who.scores, stat: value}


def _paths(stat: Stat) -> tuple[Function, ...]:
    """`Rook.dex`, to read and to set, and `Rook.dex-bonus`."""

    @readable(Sheet, stat)
    def get_score(game: Game, who: Sheet) -> int:
        return score(game, who, stat)

    @writable(Sheet, stat)
    def set_score(game: Game, who: Sheet, value: Amount) -> None:
        give_score(game, who, stat, value)

    @readable(Sheet, f"{stat}-bonus")
    def get_bonus(game: Game, who: Sheet) -> Sum:
        return bonus(game, who, stat)

    return get_score, set_score, get_bonus


get_str, set_str, get_str_bonus = _paths("str")
get_dex, set_dex, get_dex_bonus = _paths("dex")
get_con, set_con, get_con_bonus = _paths("con")
get_int, set_int, get_int_bonus = _paths("int")
get_wis, set_wis, get_wis_bonus = _paths("wis")
get_cha, set_cha, get_cha_bonus = _paths("cha")
