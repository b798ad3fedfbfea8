"""What every core knows about a survivor or a foe. A core's sheet is a subclass."""

from typing import Annotated, Literal

from pydantic import Field

from .things import Count, Id, Moment, Named, Value

MOST_PEOPLE = 2000
End = Literal["dead", "turned", "retired", "left"]


class Trauma(Value):
    name: str
    about: tuple[str, ...] = ()
    nightmares: bool = False


class Bond(Value):
    name: str
    kind: Literal["friend", "family", "ally", "rival", "enemy"]
    note: str = ""
    state: Literal["held", "threatened", "lost", "betrayed", "settled"] = "held"


class Person(Named):
    noun = "person"
    someone = True

    foe: bool = False
    npc: bool = False
    """Someone met, who is neither of the party nor against it."""
    count: Annotated[int, Field(ge=1, le=MOST_PEOPLE)] = 1
    """Above 1, a group of foes that acts as one. The sheet is that of the one in front."""
    letter: Annotated[str, Field(pattern="^[a-z]?$")] = ""
    gone: End | None = None
    absent_since: int | None = None
    """When their timers stopped, for absence or for good."""
    team: Id | None = None
    """None at the base."""
    asleep: bool = False
    slept_from: Moment | None = None
    """The start of the present or latest unbroken sleep."""
    woke_at: Moment | None = None
    turns_at: Moment | None = None
    traits: tuple[str, ...] = ()
    traumas: tuple[Trauma, ...] = ()
    scars: tuple[str, ...] = ()
    bonds: tuple[Bond, ...] = ()
    memories: Count = 0
    hope: Count = 0
    notes: str = ""

    @property
    def in_party(self) -> bool:
        return not self.foe and not self.npc

    @property
    def down(self) -> bool:
        """Alive but unable to act. Each core says when."""
        return False

    @property
    def human(self) -> bool:
        return True

    @property
    def absent(self) -> bool:
        return self.absent_since is not None and not self.gone

    @property
    def paused(self) -> bool:
        return self.gone is not None or self.absent_since is not None

    @property
    def status(self) -> str:
        if self.gone:
            return self.gone
        if self.absent:
            return "absent"
        return "down" if self.down else "ok"
