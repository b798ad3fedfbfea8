"""The shape of a save. What a save leaves out is None or empty here, and takes the campaign's default."""

import sys
from calendar import month_name
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PlainSerializer,
    StringConstraints,
    model_validator,
)
from pydantic.alias_generators import to_camel

from gmscreen.rules.kernel import fold, listed
from gmscreen.rules.kernel.person import MOST_PEOPLE
from gmscreen.rules.kernel.text import clean
from gmscreen.rules.kernel.things import LONGEST_NAME

LONGEST_TEXT = 10_000
MOST = 1_000_000


def bare(word: str) -> str:
    """The form in which keys and set words compare: `Well-Fed`, `well fed` and `WELLFED` are one."""
    return fold(word).replace("-", "")


def _tidied(value: object) -> object:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return clean(value).strip() if isinstance(value, str) else value


def _nameable(name: str) -> str:
    if not bare(name):
        raise ValueError("should be a name")
    return name


def _no_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


def _finite(value: JsonValue) -> JsonValue:
    if isinstance(value, int | float) and not abs(value) <= sys.float_info.max:
        raise ValueError("should be a finite number")
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _finite(inner)
    return value


def _any_case(*words: str) -> BeforeValidator:
    known = {bare(word): word for word in words}

    def read(value: object) -> str:
        if not isinstance(value, str) or bare(value) not in known:
            raise ValueError(f"should be {listed(words, 'or')}")
        return known[bare(value)]

    return BeforeValidator(read)


Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT), BeforeValidator(_tidied)]
Label = Annotated[str, StringConstraints(max_length=LONGEST_NAME), BeforeValidator(_tidied)]
Name = Annotated[Label, AfterValidator(_nameable)]
Whole = Annotated[int, Field(ge=0, le=MOST), BeforeValidator(_no_switch)]
Score = Annotated[int, Field(ge=0, le=100), BeforeValidator(_no_switch)]
Day = Annotated[int, Field(ge=1, le=MOST), BeforeValidator(_no_switch)]
Age = Annotated[int, Field(ge=1, le=120), BeforeValidator(_no_switch)]
Disposition = Annotated[int, Field(ge=-100, le=100), BeforeValidator(_no_switch)]
Quantity = Annotated[
    Decimal, Field(ge=0, le=MOST, decimal_places=3), BeforeValidator(_no_switch), PlainSerializer(float)
]
"""The format asks for whole numbers, but a dog's half ration leaves halves in real saves."""

SkillStatus = Literal["Practicing", "Learned"]
Movement = Literal["Normal", "Stealth"]
Role = Literal["Alert", "Trap", "Barrier"]
GardenState = Literal["Harvestable", "Neglected", "Fallow", "Productive", "Barren"]
PlaceState = Literal["Untouched", "Looted", "Depleted"]
Species = Literal["human", "animal"]
Nourishment = Literal["Well-Fed", "Sustained", "Hungry", "Starving"]
MONTHS = tuple(month_name[1:])


class Shape(BaseModel):
    """An object of the save. Its keys match in any case, a null is as good as missing, and other keys are kept."""

    model_config = ConfigDict(defer_build=True, alias_generator=to_camel, validate_by_name=True, extra="allow")
    __pydantic_extra__: dict[str, Annotated[JsonValue, AfterValidator(_finite)]] = Field(init=False)

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = {bare(name): field for name, field in cls.model_fields.items()}
        spelt: dict[str, Any] = {}
        for key, value in given.items():
            if not (field := known.get(bare(key))):
                spelt[clean(key)] = value
            elif field.alias in spelt:
                raise ValueError(f"gives {field.alias} twice")
            elif value is not None and (value != "" or field.annotation is str):
                spelt[str(field.alias)] = value
        return spelt

    def unknown_keys(self, place: str = "") -> Iterator[str]:
        yield from (f"{place}{key}" for key in self.model_extra or ())
        for name, field in type(self).model_fields.items():
            value = getattr(self, name)
            inner = {f"[{at}]": each for at, each in enumerate(value)} if isinstance(value, list) else {"": value}
            for index, each in inner.items():
                if isinstance(each, Shape):
                    yield from each.unknown_keys(f"{place}{field.alias}{index}.")


def _many(most: int = MOST_PEOPLE) -> Any:
    return Field(default_factory=list, max_length=most)


class Profile(Shape):
    name: Name
    age: Age | None = None


class Equipment(Shape):
    head: Label = ""
    body: Label = ""


class Stats(Shape):
    pe: Score | None = None
    stress: Score | None = None
    second_wind_used_today: bool = False
    afflictions: list[Name] = _many()
    virtues: list[Name] = _many()
    injuries: list[Name] = _many()
    badges: list[Name] = _many()
    equipment: Equipment = Field(default_factory=Equipment)


class Skill(Shape):
    skill_name: Name
    status: Annotated[SkillStatus, _any_case(*get_args(SkillStatus))] = "Practicing"
    practice_attempts: Whole = 0


class Tool(Shape):
    name: Name
    durability: Whole | None = None


class Supply(Shape):
    name: Name
    quantity: Quantity = Decimal(1)


class Ammunition(Shape):
    type: Name
    quantity: Quantity = Decimal(1)


class Inventory(Shape):
    weapons_and_tools: list[Tool] = _many()
    supplies: list[Supply] = _many()
    ammunition: list[Ammunition] = _many()


class GameState(Shape):
    current_day: Day
    month: Annotated[str, _any_case(*MONTHS)] | None = None
    current_weather: Label = ""
    show_suggested_options: bool = True
    days_since_last_major_event: Whole = 0
    player_movement_state: Annotated[Movement, _any_case(*get_args(Movement))] = "Normal"
    image_gen_on: bool = False


class Project(Shape):
    project_name: Name
    progress: Whole = 0


class Defence(Shape):
    type: Annotated[Role, _any_case(*get_args(Role))]
    description: Text = ""


class Plant(Shape):
    plant_name: Name
    day_planted: Whole | None = None
    days_to_maturity: Whole | None = None


class Garden(Shape):
    has_garden: bool = False
    garden_state: Annotated[GardenState, _any_case(*get_args(GardenState))] | None = None
    soil_quality: Score | None = None
    growing_plants: list[Plant] = _many()


class Location(Shape):
    description: Text = ""
    base_security_score: Score | None = None
    ongoing_problems: list[Text] = _many()
    ongoing_projects: list[Project] = _many()
    perimeter_defenses: list[Defence] = _many()
    noise_level: Whole = 0
    sanitation_score: Score | None = None
    scent_profile: Whole | None = None
    garden: Garden = Field(default_factory=Garden)


class Place(Shape):
    location_name: Name
    state: Annotated[PlaceState, _any_case(*get_args(PlaceState))] = "Untouched"


class PlaceNote(Shape):
    location_name: Name
    note: Text = ""


class Rivals(Shape):
    archetype: Label = ""
    leader: Label = ""
    goal: Text = ""
    disposition_score: Disposition | None = None


class Neighbour(Shape):
    name: Name
    location: Text = ""
    initial_relationship: Text = ""


class World(Shape):
    special_features: list[Text] = _many()
    location_states: list[Place] = _many()
    location_notes: list[PlaceNote] = _many()
    rival_group: Rivals = Field(default_factory=Rivals)
    known_npcs: list[Neighbour] = _many()


class Companion(Shape):
    name: Name
    relationship: Label = ""
    type: Annotated[Species, _any_case(*get_args(Species))] = "human"
    traits: list[Name] = _many()
    morale: Score | None = None
    pe: Score | None = None
    nourishment_status: Annotated[Nourishment, _any_case(*get_args(Nourishment))] | None = None
    injuries: list[Name] = _many()
    equipment: Equipment = Field(default_factory=Equipment)
    hidden_goal: Text = ""
    memory_flags: list[Text] = _many()


class Save(Shape):
    player_profile: Profile
    player_stats: Stats
    player_skills: list[Skill] = _many()
    inventory: Inventory = Field(default_factory=Inventory)
    game_state: GameState
    location_state: Location = Field(default_factory=Location)
    world_state: World = Field(default_factory=World)
    companions: list[Companion] = _many(MOST_PEOPLE - 1)
