"""From a ruling to its rules."""

from collections.abc import Iterator

from gmscreen.rules.kernel.ruling import Ruling

from ..kit import cited
from ..rows import Action
from ..slots import Look, fills


@fills("ruling.keys", 10)
def its_rules(look: Look, ruling: Ruling) -> Iterator[Action]:
    if ids := cited(ruling.parts):
        yield Action("/", "its rule" if len(ids) == 1 else "its rules", "rules", "dialog", value=" ".join(ids))
