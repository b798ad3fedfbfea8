"""A d6 sheet, and the core's numbers."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.kernel import (
    Count,
    Edge,
    Event,
    Game,
    Id,
    Moment,
    Name,
    Person,
    Positive,
    RulesFile,
    RulesSection,
    Several,
    Trial,
    command,
    writable,
)


class DoctorNumbers(RulesSection):
    heals: Count
    per_patient: bool


class SleepNumbers(RulesSection):
    hours: Positive
    heals: Count


class D6Rules(RulesFile):
    file, prefix = "d6/d6", "d6"
    hit_points: Positive
    succeeds_on: Count
    attack_damage: Count
    dice: Mapping[Edge, Annotated[int, Field(ge=1, le=20)]]
    doctor: DoctorNumbers
    sleep: SleepNumbers
    foes: Mapping[str, Positive]


def check_trial(game: Game, edge: Edge) -> Trial:
    rules = game.rules(D6Rules)

    def grade(face: int) -> str:
        return "success" if face >= rules.succeeds_on else "failure"

    return Trial(6, grade, rules.dice[edge])


class Sheet(Person):
    hp: Count
    max_hp: Positive
    treated_on: Count = 0
    treated: tuple[Id, ...] = ()
    """Whom this doctor tried to heal on that day."""
    slept_on: Count = 0
    """The last day with a full sleep."""
    counted_sleep_at: Moment = 0

    @property
    def down(self) -> bool:
        return self.hp == 0

    @model_validator(mode="after")
    def _never_above_full(self) -> Self:
        if self.hp > self.max_hp:
            raise ValueError(f"full HP is {self.max_hp}, so raise max-hp first")
        return self


@writable(Sheet)
def set_max_hp(game: Game, who: Sheet, value: Several) -> None:
    who.max_hp = value
    who.hp = min(who.hp, value)


@command("add Mara", "add Ida hp=8 traits=doctor,strong", rule="d6.test")
def add(game: Game, name: Name, *, hp: Several | None = None, traits: tuple[Name, ...] = ()) -> None:
    """Add a survivor."""
    hp = hp or game.rules(D6Rules).hit_points
    who = enlist(game, Sheet(name=name, hp=hp, max_hp=hp, traits=traits))
    game.tell(f"{who} joins.", working=", ".join([f"{hp} HP", *traits]), event=Event("joined", who.id))
