"""A survivor, an animal, an NPC or a foe of the siege core."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from gmscreen.rules.common.people.party import IN_PARTY, Others, party_of
from gmscreen.rules.kernel import Count, Game, OneOf, Person, Score, Value, fold, readable, writable

Nourishment = Literal["starving", "hungry", "sustained", "well-fed"]
NOURISHMENT: tuple[Nourishment, ...] = get_args(Nourishment)
SkillLevel = Literal["none", "practicing", "learned"]
LEVELS: tuple[SkillLevel, ...] = get_args(SkillLevel)


class Injury(Value):
    name: str
    serious: bool = False
    permanent: bool = False
    hidden: bool = False
    """Kept from the players."""

    @property
    def excuse(self) -> str:
        """What the arithmetic of a public ruling calls it."""
        return "out of sorts" if self.hidden else self.name.lower()


class Skill(Value):
    name: str
    level: SkillLevel = "practicing"
    successes: Count = 0


class Today(Value):
    """What someone has done since dawn."""

    majors: Count = 0
    minors: Count = 0
    meals: Count = 0
    second_wind: bool = False
    cared_for: bool = False
    once: tuple[str, ...] = ()
    """What they have done that can be done only once a day."""


class Sheet(Person):
    age: Annotated[int, Field(ge=0, le=150)] = 30
    relation: str = ""
    animal: str = ""
    """The kind of animal, and empty for a human."""
    address: str = ""
    """Where a neighbour lives."""
    met: bool = False
    lost: bool = False
    """Turned away or gone for good, and so perhaps among the dead."""
    pe: Score = 50
    stress: Score = 10
    resolved_to: Score = 0
    """Stress thresholds at or under this are spent."""
    nourishment: Nourishment = "hungry"
    starving_nights: Count = 0
    morale: Score = 50
    afflictions: tuple[str, ...] = ()
    virtues: tuple[str, ...] = ()
    injuries: tuple[Injury, ...] = ()
    skills: Mapping[str, Skill] = {}
    """By folded name."""
    head: str = ""
    body: str = ""
    goal: str = ""
    """The hidden goal."""
    flags: tuple[str, ...] = ()
    """Memory flags."""
    today: Today = Today()
    rested_on: Count = 0
    """The last day whose night's rest they have had."""
    helpless_until: Count = 0
    """The day on which they can act again, and 0 while they can."""
    needs_care: bool = False
    sure: bool = False
    """Whether a second wind stands ready for the next check."""
    tip: str = ""
    """Who gave a tip for the next roll."""
    aiming: bool = False
    shoved: bool = False
    hp: Count = 0
    """A foe's hit points. A survivor has PE instead."""
    max_hp: Count = 0
    kind: str = ""
    """A foe's template."""

    @property
    def down(self) -> bool:
        if self.foe:
            return self.hp == 0
        return self.pe == 0 or self.helpless_until > 0

    @property
    def human(self) -> bool:
        return not self.animal

    def level(self, skill: str) -> SkillLevel:
        known = self.skills.get(fold(skill))
        return known.level if known else "none"

    def knows(self, skill: str, level: SkillLevel = "practicing") -> bool:
        return LEVELS.index(self.level(skill)) >= LEVELS.index(level)

    def is_(self, *natures: str) -> bool:
        """Whether they have any of these as a trait, an affliction or a virtue."""
        return any(fold(own) in natures for own in (*self.traits, *self.afflictions, *self.virtues))

    def suffers(self, injury: str) -> bool:
        return any(fold(own.name) == fold(injury) for own in self.injuries)


@readable(Sheet)
def get_looks(game: Game, who: Sheet) -> str:
    return who.look


@writable(Sheet)
def set_looks(game: Game, who: Sheet, value: str) -> None:
    who.look = value


@readable()
def survivors(game: Game) -> list[Sheet]:
    return party_of(game, Sheet)


def humans(game: Game) -> list[Sheet]:
    return [who for who in survivors(game) if who.human]


def companions(game: Game) -> list[Sheet]:
    """The humans whom nobody plays."""
    return [who for who in humans(game) if not who.player]


def at_base(game: Game) -> list[Sheet]:
    """The humans who are at the base and can act."""
    return [who for who in humans(game) if who.at_base and not who.down]


Member = Annotated[Sheet, IN_PARTY]
Other = Annotated[Sheet, Others(IN_PARTY.choices)]
Actor = Annotated[Sheet, OneOf(lambda game: [who.name for who in humans(game) if not who.down])]
