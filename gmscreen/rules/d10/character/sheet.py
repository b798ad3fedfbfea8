"""A d10 sheet."""

from fractions import Fraction
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from gmscreen.rules.common.people.party import IN_PARTY, require_able
from gmscreen.rules.d10.numbers import Attribute
from gmscreen.rules.kernel import Count, Game, Id, Moment, OneOf, Person, Positive, ReadBy, Value, match

ATTRIBUTES: dict[Attribute, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "per": "Perception",
    "wil": "Willpower",
    "luck": "Luck",
}
FIELDS: dict[Attribute, str] = {attribute: attribute for attribute in ATTRIBUTES}
"""The name of each on the sheet."""
FIELDS.update({"str": "str_", "int": "int_"})  # `str` and `int` are taken by Python.


def read_attribute(word: str) -> Attribute:
    return match(word, ATTRIBUTES, "attribute", ATTRIBUTES.__getitem__)


AnyAttribute = Annotated[Attribute, ReadBy(read_attribute), OneOf(lambda game: map(str.lower, ATTRIBUTES.values()))]


class SheetEntry(Value):
    """Something written on a sheet. One made by a `secret` command is hidden from the players."""

    name: Annotated[str, Field(min_length=1)]
    hidden: bool = False


class Modifier(SheetEntry):
    """`to` is an attribute, `checks`, `full-rest`, `recovery`, or what a check must be about."""

    to: str
    amount: int
    otherwise: int = 0
    on: bool = True

    @property
    def worth(self) -> int:
        return self.amount if self.on else self.otherwise


class Wound(SheetEntry):
    bleeds_at: Moment
    felling: bool = False
    """Whether it only stands for being at 0 HP, and so closes with the first HP healed."""


class Illness(SheetEntry):
    rolls_at: Moment | None
    """None once the body has won, or where only medicine helps."""
    mending: bool = False
    con_lost: Count = 0


class Fear(SheetEntry):
    whom: Id | None = None
    covers: str = ""
    """A kind of foe that it takes in, beside any that its name says."""
    since: Moment
    until: Moment


class Training(SheetEntry):
    """Growth toward a hobby or, if the name is one, an attribute."""

    months: Positive
    done_at: Moment
    paused_at: Moment | None = None


class LongTask(SheetEntry):
    """A long task under way."""

    done_at: Moment


class Need(Value):
    """The clock of hunger or thirst."""

    since: Moment = 0
    relieved_at: Moment | None = None
    part: Annotated[Fraction, Field(ge=0, lt=1)] = Fraction()
    """Small portions so far, toward a medium one."""
    pace: Annotated[int, Field(ge=10, le=1000)] = 100
    """The interval, as a percentage of the usual one."""


FatigueKind = Literal["strain", "hunger", "thirst", "blood_loss", "wasting"]


class Sheet(Person):
    str_: Count = 1
    dex: Count = 1
    con: Count = 1
    int_: Count = 1
    per: Count = 1
    wil: Count = 1
    luck: Count = 1
    grown: Count = 0
    """Attribute points gained by training."""
    hp: Count = 1
    extra_hp: int = 0
    occupation: str = ""
    hobbies: tuple[str, ...] = ()
    genetic: str = ""
    modifiers: tuple[Modifier, ...] = ()
    weapon: str = "unarmed"
    load: Annotated[Fraction, Field(ge=0)] = Fraction()
    zombie: bool = False
    template: str = ""
    stride: Positive = 1
    seated_dex: Count = 0
    """Dexterity as it stood when they last took a place in a turn order."""

    fate: Count = 0
    fate_locked_until: Moment | None = None
    fate_locked_at_table_until: Count = 0

    strain: Count = 0
    hunger: Count = 0
    thirst: Count = 0
    blood_loss: Count = 0
    wasting: Count = 0
    passed_out: bool = False
    passed_out_at: Moment | None = None
    effort: Count = 0
    """PE spent toward the next point of strain."""
    food: Need = Need.model_construct()
    water: Need = Need.model_construct()
    full_rest_at: Moment | None = None
    rested_at: Moment | None = None
    """When a rest last counted against fatigue."""
    rest_ends_at: Moment | None = None
    """The end of the sleep that is under way."""
    shed: Count = 0
    shed_since: Moment | None = None
    """The fatigue that one sleep has removed so far, and when that sleep began."""

    wounds: tuple[Wound, ...] = ()
    fades_at: Moment | None = None
    """The next point of fatigue from bleeding at 0 HP."""
    illnesses: tuple[Illness, ...] = ()
    fears: tuple[Fear, ...] = ()
    insane_until: tuple[Moment, ...] = ()
    hostile_until: Moment | None = None
    studies: tuple[Training, ...] = ()
    errands: tuple[LongTask, ...] = ()

    def bought(self, attribute: Attribute) -> int:
        """The score as written, before load, illness and modifiers."""
        score: int = getattr(self, FIELDS[attribute])
        return score

    @property
    def dying(self) -> int:
        return self.blood_loss + self.wasting

    @property
    def fatigue(self) -> int:
        return self.strain + self.hunger + self.thirst + self.dying

    @property
    def insanity(self) -> int:
        return len(self.insane_until)

    @property
    def hostile(self) -> bool:
        return self.hostile_until is not None

    @property
    def down(self) -> bool:
        return self.hp == 0 or self.passed_out


Member = Annotated[Sheet, IN_PARTY]
M = TypeVar("M", bound=SheetEntry)


def replaced(marks: tuple[M, ...], old: M, *new: M) -> tuple[M, ...]:
    """The marks with one changed or, without a new one, gone."""
    result: list[M] = []
    for mark in marks:
        if mark is old:
            result.extend(new)
        else:
            result.append(mark)
    return tuple(result)


def players_see_rolls(who: Sheet) -> bool:
    """Whether the players read how a roll of theirs went. Its arithmetic they never do: it may hold a secret."""
    return who.in_party and not who.hidden


def require_conscious(game: Game, who: Sheet) -> None:
    require_able(game, who, "d10.fatigue" if who.hp else "d10.bleeding")
