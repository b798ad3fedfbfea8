"""This core's rules, where they take the place of the shared ones under a pane."""

from collections.abc import Iterator

from ..slots import Look, fills


@fills("projects.rules")
def of_projects(look: Look) -> Iterator[str]:
    yield from ("siege.projects", "siege.garden")


@fills("stock.rules")
def of_the_stock(look: Look) -> Iterator[str]:
    yield from ("siege.rations", "siege.inventory", "siege.crafting")
