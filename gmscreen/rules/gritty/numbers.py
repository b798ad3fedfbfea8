"""The numbers of the gritty house rules."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection

Size = Literal["handful", "mob", "horde"]


class Walkers(RulesSection):
    come_on: Count
    escalation: Count
    lapse_hours: Positive
    sizes: Mapping[Size, Notation]
    suggested: Mapping[str, Size]
    dark_from: Annotated[int, Field(ge=0, le=23)]


class Projects(RulesSection):
    most_unskilled_helpers: Count
    supplies_lost: Count
    progress_lost: Count


class GrittyRules(RulesFile):
    file, prefix = "gritty/gritty", "gritty"
    trust_streak: bool
    trust_marks: Annotated[int, Field(ge=1, le=20)]
    breakdown_at: Positive
    nightmare_damage: Count
    walkers: Walkers
    traumas: Mapping[str, tuple[str, ...]]
    projects: Projects
