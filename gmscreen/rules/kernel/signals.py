"""What happens in one rule and matters to others. Listen with `@on`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gmscreen.rules.kernel.records.person import Person, Side
from gmscreen.rules.kernel.records.state import Change
from gmscreen.rules.kernel.records.things import Id, Named, Thing


class Created(NamedTuple):
    """The campaign is new: set what starts at a number from the tables."""


@dataclass
class Waiting:
    """Time is about to pass. A listener may refuse, or bring `until` nearer."""

    until: int


class Waited(NamedTuple):
    since: int


class DayEnds(NamedTuple):
    """The last thing before dawn. The clock already reads 06:00."""

    day: int


class Dawn(NamedTuple):
    day: int


class Round(NamedTuple):
    """A round of the fight has ended."""


class Loud(NamedTuple):
    """A loud event, at the base unless a team is given."""

    kind: str
    amount: int
    by: Person | None = None
    team: Id | None = None
    laid: bool = False
    """Whether the skirmish board made it, and has laid its counters already."""


class SceneEnds(NamedTuple):
    team: Id | None


class Gone(NamedTuple):
    """Someone has died, turned, retired or left: see `who.gone`."""

    who: Person
    cause: str


class SideChanged(NamedTuple):
    """Someone has joined the party, turned against it, left it or risen: see `who.side`."""

    who: Person
    before: Side


class Woke(NamedTuple):
    """A rest has ended, and the core has given its healing."""

    who: Person


class BackInPlay(NamedTuple):
    """A survivor who was set aside is back in play."""

    who: Person


class Spared(NamedTuple):
    """A rule would have ended a survivor's life, and the core leaves that to the GM."""

    who: Person
    cause: str


class VisibilityChanged(NamedTuple):
    """The GM has hidden or revealed a thing: see `thing.hidden`. Do the same for whatever stands for it."""

    thing: Named


class RulingMade(NamedTuple):
    """A ruling is complete, and these are its changes. It is too late to say anything."""

    changes: Sequence[Change]


class Removing(NamedTuple):
    """A thing is about to be removed: drop its id wherever you keep it, or refuse."""

    thing: Thing
