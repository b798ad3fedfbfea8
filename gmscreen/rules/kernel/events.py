"""What happens in one rule and matters to others. Listen with `@on`."""

from dataclasses import dataclass

from .person import Person
from .things import Id, Named, Thing


@dataclass
class Created:
    """The campaign is new: set what starts at a number from the tables."""


@dataclass
class Waiting:
    """Time is about to pass. A listener may refuse, or bring `until` nearer."""

    until: int


@dataclass
class Waited:
    since: int


@dataclass
class DayEnds:
    """The last thing before dawn. The clock already reads 06:00."""

    day: int


@dataclass
class Dawn:
    day: int


@dataclass
class Round:
    """A round of the fight has ended."""


@dataclass
class Loud:
    """A loud event, at the base unless a team is given."""

    kind: str
    amount: int
    by: Person | None = None
    team: Id | None = None
    laid: bool = False
    """Whether the skirmish board made it, and has laid its counters already."""


@dataclass
class SceneEnds:
    team: Id | None


@dataclass
class Gone:
    """Someone has died, turned, retired or left: see `who.gone`."""

    who: Person
    cause: str


@dataclass
class Spared:
    """A rule would have ended a survivor's life, and the core leaves that to the GM."""

    who: Person
    cause: str


@dataclass
class Veiled:
    """The GM has hidden or revealed a thing: see `thing.hidden`. Do the same for whatever stands for it."""

    thing: Named


@dataclass
class Removing:
    """A thing is about to be removed: drop its id wherever you keep it, or refuse."""

    thing: Thing
