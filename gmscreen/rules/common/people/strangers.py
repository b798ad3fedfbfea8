"""The lists from which a stranger is made up."""

from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import RulesFile, RulesSection

Names = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=36)], ...], Field(min_length=1)]
Phrases = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=80)], ...], Field(min_length=1)]


class StrangerLists(RulesSection):
    given_names: Names
    family_names: Names
    trades: Phrases
    manners: Phrases
    looks: Phrases
    needs: Phrases


class StrangerRules(RulesFile):
    file, prefix = "common/strangers", "table"
    strangers: StrangerLists
