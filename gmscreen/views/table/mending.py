"""The keys that mend a ruling from the Log."""

from collections.abc import Iterator

from gmscreen.rules.kernel.ruling import Ruling

from ..rows import Action
from ..slots import Look, fills


@fills("ruling.keys", 20)
def mending_keys(look: Look, ruling: Ruling) -> Iterator[Action]:
    yield Action("E", "amend", f"amend {ruling.number} {ruling.line}", "type")
    yield Action("x", "strike", f"strike {ruling.number}")
