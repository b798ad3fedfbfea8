"""The random tables of the house rules. The notebook draws on these, and on those in pages."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from gmscreen.rules.kernel import Refusal, RulesFile, fold
from gmscreen.rules.kernel.dice.expression import read_expression

BRACES = re.compile(r"\{([^{}]*)\}")
Results = tuple[Annotated[str, Field(min_length=1)], ...]


class RandomTables(RulesFile):
    file, prefix = "common/random", "table"
    random: Mapping[str, Results]

    @property
    def in_use(self) -> dict[str, Results]:
        """Emptying a table is how a shipped one is removed."""
        return {name: results for name, results in self.random.items() if results}

    @model_validator(mode="after")
    def _braces_hold_dice_or_tables(self) -> Self:
        for name, results in self.random.items():
            for inner in BRACES.findall("\n".join(results)):
                if self.random.get(fold(inner)) == ():
                    raise ValueError(f"table.random.{name} draws on {{{inner[:80]}}}: take that result out first")
                try:
                    if fold(inner) not in self.random:
                        read_expression(inner)
                except Refusal:
                    raise ValueError(f"{{{inner[:80]}}} in table.random.{name} is neither dice nor a table") from None
        return self
