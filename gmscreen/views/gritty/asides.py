"""Trust and projects at the side of a wide terminal."""

from collections.abc import Iterator

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group

from ..kit import aside
from ..rows import Row
from ..slots import Look, fills
from .projects import project_line
from .trust import group_line


@fills("trust.aside")
def groups_at_the_side(look: Look) -> Iterator[Row]:
    return aside(look, "Trust", look.game.all(Group), group_line)


@fills("projects.aside")
def projects_at_the_side(look: Look) -> Iterator[Row]:
    return aside(look, "Projects", [each for each in look.game.all(Project) if not each.done], project_line)
