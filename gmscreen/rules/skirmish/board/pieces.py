"""The board, and what stands on it. A piece shares its person's name, so its fields have other names than a sheet's."""

from typing import Annotated, Literal

from pydantic import Field

from gmscreen.rules.kernel import Count, Id, Named, Positive, Singleton, Value
from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.skirmish.numbers import MOST_COUNTERS, PositiveLength

from .geometry import INCH, Point, Rectangle

Phase = Literal["move", "shoot", "menace"]
Cover = Literal["none", "partial", "hard", "total"]
ShortName = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
PARTY = "Party"
FOES = "Foes"


class SightCall(Value):
    """The GM's word on a sight line. It holds while both pieces stay where they were."""

    ends: tuple[Id, Id]
    spots: tuple[Point | None, Point | None]
    clear: bool


class Board(Singleton):
    noun = "board"
    rooted = True
    turn: Count = 0
    """0 while there is no skirmish."""
    phase: Phase = "move"
    moving: str = ""
    """The side whose move it is, if the GM has said."""
    shambled: Count = 0
    """The last turn in which the zombies acted."""
    width: PositiveLength = 1
    height: PositiveLength = 1
    action_points: Count = 0
    loot: Count = 0
    """The counters that are left to find."""
    calls: tuple[SightCall, ...] = ()
    hidden: bool = False
    """Kept from the players, with all that happens on it."""

    def box(self) -> Rectangle:
        return Rectangle(0, 0, self.width * INCH, self.height * INCH)


class Piece(Named):
    spot: Point | None = None
    """None for a piece that is only on the real table, or is still to be placed."""


class Target(Piece):
    """What can be shot at."""


class Body(Target):
    """What can be downed."""

    person: Id | None = None
    """The survivor, NPC or foe whom it stands for. Its health is on their sheet, and its name follows theirs.

    Every figure has one. A zombie has one only if it bears a foe's name.
    """


class Figure(Body):
    noun = "figure"
    someone = True
    side: ShortName = PARTY
    dog: bool = False
    ap: Count = 0
    max_ap: Count = 0
    skill: int = 0
    firepower: int = 0
    """The strength of its weapon."""
    hardiness: int = 0
    """Its toughness."""
    close_combat: int | None = None
    """Added to its die in a fight with another figure. None until the GM enters it."""
    courage: int | None = None
    max_wounds: Positive | None = None
    """The wounds that down it. With None, wounds are not counted."""
    wounds_taken: Count = 0
    range: Positive | None = None
    """How far its weapon reaches, in inches. With None, as far as it sees."""
    ammunition: Count | None = None
    """The shots that it has left. With None, they are not counted."""
    lasting_injuries: tuple[str, ...] = ()
    perks: tuple[str, ...] = ()
    experience: Count = 0
    prone: bool = False
    cover: Cover = "none"
    ran: bool = False
    counter: Literal["none", "loaded", "flipped"] = "none"
    """Its lock-and-load counter."""
    snapped: bool = False
    """Whether it fired in an opponent's move this turn."""
    car: Id | None = None
    injury: Literal["none", "infected"] = "none"


class Zombie(Body):
    noun = "zombie"
    did: str = ""
    """What it did in the zombies' latest turn."""


class Car(Target):
    noun = "car"
    keys: bool | None = None
    """None until somebody looks."""
    running: bool = False
    wrecked: bool = False
    alarm: bool = False
    driver: Id | None = None
    used_on: Count = 0
    """The last turn in which the driver tried to start it, or drove."""


class Area(Piece):
    """Its spot is its south-west corner."""

    width: PositiveLength = 4
    depth: PositiveLength = 4

    def box(self) -> Rectangle | None:
        spot = self.spot
        if not spot:
            return None
        return Rectangle(spot.x, spot.y, spot.x + self.width * INCH, spot.y + self.depth * INCH)


class Building(Area):
    noun = "building"
    searched: bool = False


class Zone(Area):
    """A deployment zone."""

    noun = "zone"


class Pile(Piece):
    """Noise counters."""

    noun = "pile"
    count: Annotated[int, Field(ge=1, le=MOST_COUNTERS)] = 1
    follows: Id | None = None


class Loot(Piece):
    noun = "loot"
    item: ShortName = "loot"
    amount: Positive = 1
    """What it becomes in the stock."""
    carrier: Id | None = None


KINDS: tuple[type[Piece], ...] = (Figure, Car, Building, Loot, Pile, Zone, Zombie)
