"""A d6 sheet, and the core's numbers."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from gmscreen.rules.kernel import (
    Count,
    Edge,
    Game,
    Id,
    Moment,
    Name,
    OneOf,
    Person,
    Positive,
    RulesFile,
    RulesSection,
    Several,
    Trial,
    writable,
)


class DoctorNumbers(RulesSection):
    heals: Count
    per_patient: bool


class SleepNumbers(RulesSection):
    hours: Positive
    heals: Count


class ActionNumbers(RulesSection):
    a_turn: Positive
    focus_succeeds_on: Count
    evade_succeeds_on: Count


class D6Rules(RulesFile):
    file, prefix = "d6/d6", "d6"
    hit_points: Positive
    succeeds_on: Count
    attack_damage: Count
    dice: Mapping[Edge, Annotated[int, Field(ge=1, le=20)]]
    weapon_groups: tuple[str, ...]
    weapons: tuple[str, ...]
    guns: tuple[str, ...]
    ammunition: tuple[str, ...]
    actions: ActionNumbers
    doctor: DoctorNumbers
    sleep: SleepNumbers
    foes: Mapping[str, Positive]


WeaponName = Annotated[Name, OneOf(lambda game: game.rules(D6Rules).weapons, others=True)]
WeaponGroup = Annotated[Name, OneOf(lambda game: game.rules(D6Rules).weapon_groups, others=True)]


def d6_trial(needs: int, dice: int) -> Trial:
    """Any die that reaches the number succeeds."""
    return Trial(6, lambda face: "success" if face >= needs else "failure", dice)


class Sheet(Person):
    hp: Count
    max_hp: Positive
    trade: str = ""
    belief: str = ""
    weapon_group: str = ""
    mastery: str = ""
    """The weapon that they attack with at advantage."""
    weapon: str = ""
    """The one in hand."""
    fires: str = ""
    """The name of the rounds that they last fired. It is empty while none are being counted."""
    actions_taken: Count = 0
    focused: bool = False
    evading: bool = False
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
            raise ValueError(f"full HP is {self.max_hp}, so raise that (max-hp) first")
        return self


@writable(Sheet)
def set_max_hp(game: Game, who: Sheet, value: Several) -> None:
    who.max_hp = value
    who.hp = min(who.hp, value)
