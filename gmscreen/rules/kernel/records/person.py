"""What every core knows about a survivor or a foe. A core's sheet is a subclass."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from .things import Count, Id, Moment, Named, Value

MOST_PEOPLE = 2000
End = Literal["dead", "turned", "retired", "left"]
Side = Literal["party", "npc", "foe"]
NOWHERE = Id("nowhere")
"""The place of someone who has not come into the story yet."""


class Trauma(Value):
    name: str
    about: tuple[str, ...] = ()
    nightmares: bool = False


class Bond(Value):
    name: str
    """The other person's, kept in step with their record."""
    person: Id | None = None
    """None once that record is removed."""
    kind: Literal["friend", "family", "ally", "rival", "enemy"]
    note: str = ""
    state: Literal["held", "threatened", "lost", "betrayed", "settled"] = "held"
    mourned: bool = False
    """Whether the other person's end has been put to this survivor."""


class Condition(Value):
    """A tag of the GM's own. With neither `rounds` nor `until`, it lasts until it is ended."""

    name: str
    edge: Literal["none", "advantage", "disadvantage"] = "none"
    until: Moment | None = None
    rounds: Count = 0
    turn: Id | None = None
    """Whose place in the order its rounds are counted from."""
    counted: bool = False
    """Whether the present round has been counted."""
    hidden: bool = False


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
    """A survivor's team. For anyone else, the team that met them somewhere of its own."""
    location: Id | None = None
    """A location or `NOWHERE`. Read `place` to learn where they are."""
    unmet: bool = False
    """Whether they are hidden only until the party comes to their place."""
    risen: bool = False
    was_survivor: bool = False
    """Whether they were of the party before they changed sides."""
    group: Id | None = None
    player: bool = False
    player_name: str = ""
    known: str = ""
    """What the players know of them."""
    look: str = ""
    need: str = ""
    conditions: tuple[Condition, ...] = ()
    fields: Mapping[str, int | str] = {}
    """The values of the GM's own fields, where they have been set."""
    asleep: bool = False
    slept_from: Moment | None = None
    """The start of the present or latest unbroken sleep."""
    woke_at: Moment | None = None
    turns_at: Moment | None = None
    traits: tuple[str, ...] = ()
    traumas: tuple[Trauma, ...] = ()
    dreaming: bool = False
    """Whether a dawn has found them asleep, and its nightmares wait for them to wake."""
    scars: tuple[str, ...] = ()
    bonds: tuple[Bond, ...] = ()
    memories: Count = 0
    hope: Count = 0
    notes: str = ""

    @property
    def in_party(self) -> bool:
        return not self.foe and not self.npc

    @property
    def side(self) -> Side:
        if self.foe:
            return "foe"
        return "npc" if self.npc else "party"

    @property
    def place(self) -> Id | None:
        """A location, a team that is somewhere of its own, `NOWHERE`, or None for the base."""
        return self.location or self.team

    @property
    def at_base(self) -> bool:
        return self.place is None

    @property
    def nowhere(self) -> bool:
        return self.location == NOWHERE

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
