"""The scenes that ask for a choice, and the tables that a campaign is generated from."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from gmscreen.rules.common.prompts.drawing import Lines
from gmscreen.rules.kernel import Count, Notation, RulesFile, RulesSection, Score
from gmscreen.rules.siege.survivors.numbers import NOTHING, Goods, Keyed, Share, Shift, Some, covering
from gmscreen.rules.siege.survivors.sheet import SkillLevel
from gmscreen.rules.siege.world import Setting

SpecialEffect = Literal[
    "", "recruit", "befriend", "turn-away", "recognise", "leave", "steal", "unseen", "takedown", "cleared", "linger",
    "blunt", "flood", "spoil", "trample", "discover", "mentor", "rescue", "abandon", "revive", "stabilise", "amputate",
    "mercy", "mercy-shot", "last-wish", "stand", "run", "sacrifice", "bait", "play-on", "put-to-rest",
    "goal-met",
]  # fmt: skip
Circumstance = Literal[
    "", "urban", "rural", "winter", "summer", "dark", "garden", "food", "radio", "driving", "walking"
]
CompanionRole = Literal[
    "", "any", "high", "low", "critical", "starving", "burdened", "challenger", "dissenter", "pupil"
]


class Effects(RulesSection):
    """`pe`, `stress` and `hurts` fall on whoever chooses, and `bond`, `harms` and `flag` on the scene's companion."""

    says: str = ""
    gain: Goods = NOTHING
    lose: Goods = NOTHING
    pe: Shift = 0
    stress: Shift = 0
    hurts: str = ""
    morale: Shift = 0
    bond: Shift = 0
    harms: str = ""
    flag: str = ""
    noise: Count = 0
    scent: Count = 0
    security: Shift = 0
    sanitation: Shift = 0
    fuel: Shift = 0
    disposition: Shift = 0
    horde: Shift = 0
    problem: str = ""
    learns: str = ""
    badge: str = ""
    walkers: Notation = "0"
    raiders: Notation = "0"
    fights: bool = False
    """Whether the scene's own `count` of walkers attack."""
    drops_haul: bool = False
    special: SpecialEffect = ""

    @property
    def starts_a_fight(self) -> bool:
        return self.fights or self.walkers != "0" or self.raiders != "0"


class SceneChoice(Effects):
    label: str
    road: Literal["", "high", "low"] = ""
    pay: Goods = NOTHING
    major: bool = False
    """Whether it takes one of the chooser's major actions."""
    outing: Literal["", "alone", "together"] = ""
    """Whether the chooser leaves the base for it, alone or with the scene's companion. A fight is then theirs only."""
    check: str = ""
    chance: Score = 100
    win: Effects | None = None
    fail: Effects | None = None


class SceneScript(RulesSection):
    """In its texts, {actor}, {who}, {stranger}, {goal}, {place}, {chief} and {count} are filled in.

    So are the lines that are drawn when it is raised: {telling}, {zombie} and the stranger's {plea}.
    """

    title: str
    text: str = "{telling}"
    tellings: tuple[str, ...] = ()
    choices: Annotated[tuple[SceneChoice, ...], Field(min_length=1, max_length=8)]
    cast: CompanionRole = ""
    natures: tuple[str, ...] = ()
    """The companion has one of these traits, afflictions or virtues."""
    goal: tuple[str, ...] = ()
    """The companion's hidden goal has one of these words, and is not yet met."""
    stranger: bool = False
    count: Notation = "0"
    opens: Effects | None = None
    from_day: Count = 1
    when: Circumstance = ""
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    ignored: Count = 0
    """The choice that is taken if none is made in time."""
    by_curfew: bool = False
    urgent: bool = False


class Crises(RulesFile):
    file = "siege/crises"
    prefix = "siege"
    crises: Keyed[SceneScript]


class Scenes(RulesFile):
    file = "siege/scenes"
    prefix = "siege"
    scenes: Mapping[str, SceneScript]
    """Those that a rule calls for by name."""
    encounters: Keyed[SceneScript]
    companion_scenes: Mapping[str, SceneScript]


class PlaceTemplate(RulesSection):
    name: Annotated[str, Field(min_length=1, max_length=70)]
    kind: str
    miles: Share
    known: bool = False
    blocked: bool = False


class HomeTemplate(RulesSection):
    building: str
    grounds: str
    weaknesses: Some[str]


class District(RulesSection):
    homes: Some[HomeTemplate]
    gardens: Some[str]
    places: tuple[PlaceTemplate, ...]


class Archetype(RulesSection):
    name: str
    disposition: Shift
    goals: Some[str]
    contact: str
    """The scene in which they first speak."""
    if_neutral: str
    """The scene of Day 11, if they are neither hostile nor trusted."""


class ProfileTables(RulesSection):
    good_traits: Some[str]
    bad_traits: Some[str]
    opposites: Mapping[str, str]
    """By a good trait, the bad one that is never drawn with it."""
    animal_traits: Annotated[Mapping[str, str], covering("other")]
    pets: Some[str]
    pet_names: Some[str]
    relations: Some[str]
    goals: Some[str]
    addresses: Some[str]
    backgrounds: Some[str]
    """The skills that a companion may bring."""
    background_level: SkillLevel
    weak_words: Mapping[str, str]
    """The weak point that a word in a building's description suggests."""


class RivalTables(RulesSection):
    archetypes: Keyed[Archetype]
    leader_traits: Some[str]
    signs: Some[str]
    competition: Some[str]
    probing: Some[str]


class Generation(RulesFile):
    file = "siege/generation"
    prefix = "siege"
    makings: ProfileTables
    districts: Annotated[Mapping[Setting, District], covering("urban", "suburban", "rural")]
    rival_groups: RivalTables
    caches: Some[PlaceTemplate]
    world_changes: Annotated[
        Mapping[str, Lines], covering("bridge", "fire", "horde", "graffiti", "blockade", "moved-on", "cache")
    ]
    advice: Mapping[str, Lines]
    """What a companion with a skill can tell."""
