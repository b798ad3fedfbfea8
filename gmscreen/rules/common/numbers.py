"""The table's own numbers."""

from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile


class TableRules(RulesFile):
    file, prefix = "common/common", "table"
    curfew: bool
    rations: bool
    curfew_hour: Annotated[int, Field(ge=7, le=23)]
    round_seconds: Annotated[int, Field(ge=0, le=3600)]
    incubation_hours: Notation
    most_single_foes: Count
    most_on_one_target: Positive
    minutes_a_mile: Annotated[int, Field(ge=0, le=600)]
