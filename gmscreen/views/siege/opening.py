"""What a new siege campaign begins with."""

from collections.abc import Iterator

from ..rows import Action
from ..slots import Look, fills


@fills("opening")
def the_set_up(look: Look) -> Iterator[Action]:
    yield Action("", "", "begin", "form")
