"""What a rule may ask of the layers above it."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol

from .ruling import Ruling
from .things import Id

if TYPE_CHECKING:
    from .game import Game


class Referee(Protocol):
    def perform(self, game: "Game", line: str) -> None:
        """Run a command as part of the present ruling."""

    def reserved(self) -> Collection[str]:
        """The folded words that cannot be someone's name."""

    def rulings(self, limit: int, *, about: Id | None = None, upto: int | None = None) -> list[Ruling]:
        """The newest rulings that stand, newest first: all, or those that change or mention a thing."""

    def undo(self, game: "Game") -> Ruling: ...

    def redo(self, game: "Game") -> Ruling: ...

    def take_back(self, game: "Game") -> Ruling:
        """Put everything as it was before the newest ruling, which the present one then replaces.

        The dice cup is left as it is, so new rolls are fresh. The line comes back without its `dice=`, `answer=` and
        `result=`: give `game.dealer.replay` the steps to keep, set `game.line`, and `perform` it.
        """
