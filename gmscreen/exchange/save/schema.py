"""The shape of a save. What a save leaves out is None or empty here, and takes the campaign's default."""

from calendar import month_name
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    Field,
)

from gmscreen.rules.kernel.records.person import MOST_PEOPLE

from .values import Age, Day, Disposition, Label, Name, Quantity, SaveObject, Score, Text, Whole, any_case

SkillStatus = Literal["Practicing", "Learned"]
Movement = Literal["Normal", "Stealth"]
Role = Literal["Alert", "Trap", "Barrier"]
GardenState = Literal["Harvestable", "Neglected", "Fallow", "Productive", "Barren"]
PlaceState = Literal["Untouched", "Looted", "Depleted"]
Species = Literal["human", "animal"]
Nourishment = Literal["Well-Fed", "Sustained", "Hungry", "Starving"]
MONTHS = tuple(month_name[1:])


def _many(most: int = MOST_PEOPLE) -> Any:
    return Field(default_factory=list, max_length=most)


class Profile(SaveObject):
    name: Name
    age: Age | None = None


class Equipment(SaveObject):
    head: Label = ""
    body: Label = ""


class Stats(SaveObject):
    pe: Score | None = None
    stress: Score | None = None
    second_wind_used_today: bool = False
    afflictions: list[Name] = _many()
    virtues: list[Name] = _many()
    injuries: list[Name] = _many()
    badges: list[Name] = _many()
    equipment: Equipment = Field(default_factory=Equipment)


class Skill(SaveObject):
    skill_name: Name
    status: Annotated[SkillStatus, any_case(*get_args(SkillStatus))] = "Practicing"
    practice_attempts: Whole = 0


class Tool(SaveObject):
    name: Name
    durability: Whole | None = None


class Supply(SaveObject):
    name: Name
    quantity: Quantity = Decimal(1)


class Ammunition(SaveObject):
    type: Name
    quantity: Quantity = Decimal(1)


class Inventory(SaveObject):
    weapons_and_tools: list[Tool] = _many()
    supplies: list[Supply] = _many()
    ammunition: list[Ammunition] = _many()


class GameState(SaveObject):
    current_day: Day
    month: Annotated[str, any_case(*MONTHS)] | None = None
    current_weather: Label = ""
    show_suggested_options: bool = True
    days_since_last_major_event: Whole = 0
    player_movement_state: Annotated[Movement, any_case(*get_args(Movement))] = "Normal"
    image_gen_on: bool = False


class Project(SaveObject):
    project_name: Name
    progress: Whole = 0


class Defence(SaveObject):
    type: Annotated[Role, any_case(*get_args(Role))]
    description: Text = ""


class Plant(SaveObject):
    plant_name: Name
    day_planted: Whole | None = None
    days_to_maturity: Whole | None = None


class Garden(SaveObject):
    has_garden: bool = False
    garden_state: Annotated[GardenState, any_case(*get_args(GardenState))] | None = None
    soil_quality: Score | None = None
    growing_plants: list[Plant] = _many()


class Location(SaveObject):
    description: Text = ""
    base_security_score: Score | None = None
    ongoing_problems: list[Text] = _many()
    ongoing_projects: list[Project] = _many()
    perimeter_defenses: list[Defence] = _many()
    noise_level: Whole = 0
    sanitation_score: Score | None = None
    scent_profile: Whole | None = None
    garden: Garden = Field(default_factory=Garden)


class Place(SaveObject):
    location_name: Name
    state: Annotated[PlaceState, any_case(*get_args(PlaceState))] = "Untouched"


class PlaceNote(SaveObject):
    location_name: Name
    note: Text = ""


class Rivals(SaveObject):
    archetype: Label = ""
    leader: Label = ""
    goal: Text = ""
    disposition_score: Disposition | None = None


class Neighbour(SaveObject):
    name: Name
    location: Text = ""
    initial_relationship: Text = ""


class World(SaveObject):
    special_features: list[Text] = _many()
    location_states: list[Place] = _many()
    location_notes: list[PlaceNote] = _many()
    rival_group: Rivals = Field(default_factory=Rivals)
    known_npcs: list[Neighbour] = _many()


class Companion(SaveObject):
    name: Name
    relationship: Label = ""
    type: Annotated[Species, any_case(*get_args(Species))] = "human"
    traits: list[Name] = _many()
    morale: Score | None = None
    pe: Score | None = None
    nourishment_status: Annotated[Nourishment, any_case(*get_args(Nourishment))] | None = None
    injuries: list[Name] = _many()
    equipment: Equipment = Field(default_factory=Equipment)
    hidden_goal: Text = ""
    memory_flags: list[Text] = _many()


class Save(SaveObject):
    player_profile: Profile
    player_stats: Stats
    player_skills: list[Skill] = _many()
    inventory: Inventory = Field(default_factory=Inventory)
    game_state: GameState
    location_state: Location = Field(default_factory=Location)
    world_state: World = Field(default_factory=World)
    companions: list[Companion] = _many(MOST_PEOPLE - 1)
