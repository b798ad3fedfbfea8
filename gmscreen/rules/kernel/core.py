"""The core protocol: all that the shared rules know of a campaign's game system."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from gmscreen.rules.kernel.dice.trial import Edge
from gmscreen.rules.kernel.records.person import Person

from .text import fold, listed

if TYPE_CHECKING:
    from .game import Game


class Task(NamedTuple):
    """A check that a shared rule wants, such as a day's work on a project."""

    purpose: str
    about: str = ""
    """The trait, occupation or skill that it calls for."""
    edge: Edge = "none"
    stat: str = ""
    """The attribute that the GM named, if any."""


class Core(ABC):
    name: ClassVar[str]
    sheet: ClassVar[type[Person]]
    spares_survivors_by: ClassVar[str] = ""
    """The id of the rule, if it has one, by which only the GM ends a survivor's life."""
    prices_blows: ClassVar[bool] = False
    """Whether its attacks make their own noise, so that a fight is not also the loud event `fight`."""

    @abstractmethod
    def check(self, game: "Game", who: Person, task: Task) -> str:
        """Roll and say a check. The outcome is `success`, `cost` or `failure`."""

    @abstractmethod
    def harm(self, game: "Game", who: Person, amount: int, cause: str) -> None:
        """Take hit points, or what stands for them."""

    @abstractmethod
    def heal(self, game: "Game", who: Person, amount: int, cause: str) -> None: ...

    @abstractmethod
    def maul(self, game: "Game", who: Person, cause: str) -> None:
        """One hit from an ordinary zombie."""

    @abstractmethod
    def foe_kinds(self, game: "Game") -> Sequence[str]:
        """The templates for quick foes. There is always a `walker`."""

    @abstractmethod
    def new_foe(self, game: "Game", name: str, kind: str) -> Person:
        """A foe's sheet, not yet added."""

    @abstractmethod
    def refresh(self, game: "Game", group: Person) -> None:
        """One of a group of foes has fallen: make the sheet whole for the next."""

    def new_npc(self, game: "Game", name: str) -> Person:
        """The sheet of an ordinary living person, not yet added. It takes no dice and says nothing."""
        walker = self.new_foe(game, name, "walker")
        required = [field for field, about in self.sheet.model_fields.items() if about.is_required()]
        return self.sheet(**{field: getattr(walker, field) for field in required})

    def foe_attack(self, game: "Game", foe: Person, target: Person) -> None:
        """One ordinary attack by a foe, or by one of a group, rolled and said. It leaves the turn where it is."""
        self.maul(game, target, f"{foe}")

    def travel_time(self, game: "Game", people: Sequence[Person], miles: Fraction) -> int | None:
        """Seconds for a team to go so far, one way, if the core has its own rule."""
        return None

    def effort(self, game: "Game", people: Sequence[Person], energy: int, cause: str) -> None:
        """A cost in personal energy, for each of them."""
        if people:
            spend = "each spend" if len(people) > 1 else "spends"
            game.say(f"{listed(people, most=6)} {spend} {energy} PE on {cause}.", "table.effort")

    def wake(self, game: "Game", who: Person) -> None:  # noqa: B027
        """A rest has ended. It began at `who.slept_from`, and goes on if another rest follows at once."""

    def talents(self, game: "Game", who: Person) -> Sequence[str]:
        """Traits, and what counts as one: an occupation, a hobby, a calling or a skill."""
        return who.traits

    def fits(self, game: "Game", who: Person, trait: str) -> bool:
        return fold(trait) in map(fold, self.talents(game, who))

    def turn_order(self, game: "Game", people: list[Person]) -> list[Person]:
        """The order of a new fight, from the order in which the GM named them."""
        return people

    def place_in_order(self, game: "Game", order: list[Person], newcomer: Person) -> int:
        """Where in the order a latecomer goes."""
        return len(order)

    def incubation(self, game: "Game", who: Person) -> int | None:
        """Seconds from a bite to turning, if the core has its own rule."""
        return None

    def loudness(self, game: "Game", amount: int, repeat: bool) -> int:
        """What a loud event adds to the meter. A repeat is of a kind already heard in this scene."""
        return 0 if repeat else amount

    def besieged_nightly(self, game: "Game") -> bool:
        """Whether curfew and the siege hold whatever the `table.curfew` switch says."""
        return False
