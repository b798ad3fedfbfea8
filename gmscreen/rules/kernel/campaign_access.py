"""What a rule may ask of the layers above it."""

from collections.abc import Collection
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gmscreen.rules.kernel.records.state import Change
from gmscreen.rules.kernel.records.things import Id

from .ruling import Ruling
from .search_index import SearchIndex

if TYPE_CHECKING:
    from .game import Game


class Declined(Exception):
    """The GM thought better of a command. What it said is shown, and nothing changes."""


class Replayed(NamedTuple):
    """A ruling before and after the past was mended."""

    was: Ruling
    now: Ruling
    refusal: str = ""
    """Why it no longer applies."""


class Texts(Protocol):
    """Long texts, kept apart from the things and the log. A key follows from its text, and no undo removes one."""

    def keep(self, text: str) -> str:
        """Returns its key. It reaches the file with the first ruling that keeps or reads it."""

    def has(self, key: str) -> bool: ...

    def read(self, key: str) -> str:
        """The empty key gives the empty text."""


class CampaignAccess(Protocol):
    who: str
    """The account that is ruling."""

    @property
    def texts(self) -> Texts: ...

    @property
    def index(self) -> SearchIndex: ...

    def perform(self, game: "Game", line: str) -> None:
        """Run a command as part of the present ruling."""

    def chance(self, line: str) -> tuple[Fraction, str] | None:
        """The odds of a command's roll, and the outcome that they are for. Nothing is rolled or changed."""

    def reserved(self) -> Collection[str]:
        """The folded words that cannot be someone's name."""

    def rulings(
        self,
        limit: int,
        *,
        about: Id | None = None,
        field: str = "",
        day: int | None = None,
        kind: str = "",
        upto: int | None = None,
    ) -> list[Ruling]:
        """The newest rulings that stand, newest first, from number `upto` down. The cost follows the limit.

        `about` keeps those that change or mention a thing. With it, `field` keeps those that made the thing or changed
        that field: `hp`, or one key of a mapping, as in `goods.food`. `kind` is a rule id, or the words of one before
        a dot: `gritty.trust` or `gritty`. The kind `public` keeps those with a part that players may read.
        """

    def changes_to(self, records: Collection[str], limit: int) -> list[tuple[int, Change]]:
        """What the newest `limit` rulings that change these records did to them, newest first, by ruling's number.

        A record is an id or, ending in a colon, every thing of a noun: `smell:`. The changes name no fields.
        """

    def changes_of(self, number: int) -> list[Change]:
        """What one ruling did, taken together with any that it replaced."""

    def next_number(self) -> int:
        """The number of the ruling being made."""

    def undo(self) -> Ruling: ...

    def redo(self) -> Ruling: ...

    def take_back(self, game: "Game") -> Ruling:
        """Put everything as it was before the newest ruling, which the present one then replaces.

        If it is another GM's, this asks first. The dice are left as they are, so new rolls are fresh. The line comes
        back without its `dice=`, `answer=` and `result=`: give `game.inputs.replay` the steps to keep, set `game.line`,
        and `perform` it.
        """

    def mend(self, game: "Game", number: int, line: str | None) -> list[Replayed]:
        """Put a line in place of a ruling, or with None strike it, and make each later ruling again."""
