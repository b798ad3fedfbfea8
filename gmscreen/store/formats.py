"""Reading what an earlier gmscreen wrote.

To change what a record holds, add a step to `UPGRADES`. A file's records are upgraded when it is first opened for
play. The journal's images keep their own format, and go through the same steps whenever they are read.
"""

import json
from collections.abc import Callable
from typing import Any

from gmscreen.rules.kernel.records.state import noun_of

from .tables import Garbled

Upgrade = Callable[[str, dict[str, Any]], dict[str, Any]]
"""From a record's noun and its fields in one format, to its fields in the next."""

UPGRADES: list[Upgrade] = []


def newest_format() -> int:
    return 1 + len(UPGRADES)


def upgraded(id: str, image: str | None, format: int) -> str | None:
    if image is None or format == newest_format():
        return image
    if format not in range(1, newest_format()):
        raise Garbled
    fields = json.loads(image)
    for upgrade in UPGRADES[format - 1 :]:
        fields = upgrade(noun_of(id), fields)
    return json.dumps(fields)
