"""The table's own numbers."""

from typing import Annotated

from pydantic import Field

from ..kernel import Count, Notation, Table


class TableRules(Table):
    file, prefix = "table/table", "table"
    curfew: bool
    curfew_hour: Annotated[int, Field(ge=7, le=23)]
    round_seconds: Annotated[int, Field(ge=0, le=3600)]
    incubation_hours: Notation
    most_single_foes: Count
