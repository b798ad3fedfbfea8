"""Trust and projects at the side of a wide terminal."""

from collections.abc import Iterator

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import aside
from gmscreen.views.rows import Row

from .projects import project_line
from .trust import group_line


@fills(slots.TRUST_ASIDE)
def groups_at_the_side(context: ViewContext) -> Iterator[Row]:
    return aside(context, "Trust", context.game.all(Group), group_line)


@fills(slots.PROJECTS_ASIDE)
def projects_at_the_side(context: ViewContext) -> Iterator[Row]:
    return aside(context, "Projects", [each for each in context.game.all(Project) if not each.done], project_line)
