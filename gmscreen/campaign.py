"""An open campaign: each command is one transaction over the file and the state in memory."""

import getpass
import secrets
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from pydantic import ValidationError

import gmscreen_data
from gmscreen.commands.parser import find_verb, parse, perform
from gmscreen.commands.registry import CORES, reserved_words, rulebook_for
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Created, Game, Id, Refusal
from gmscreen.rules.kernel.dealer import Cup, Given, Need
from gmscreen.rules.kernel.game import Weighed
from gmscreen.rules.kernel.refusal import first_fault
from gmscreen.rules.kernel.ruling import Part, Ruling, Step
from gmscreen.rules.kernel.state import State
from gmscreen.rules.kernel.tables import Library
from gmscreen.rules.kernel.text import clean
from gmscreen.store.database import Busy, Database
from gmscreen.store.journal import Journal

UNASKED = Given()


@dataclass(frozen=True)
class Reply:
    """What came of a command."""

    text: str = ""
    value: Any = None
    parts: tuple[Part, ...] = ()
    error: str = ""
    bug: bool = False
    need: Need | None = None
    """What to ask for before running it again, with `steps` and the answer."""
    steps: tuple[Step, ...] = ()
    follow_up: str = ""
    chance: tuple[Fraction, str] | None = None
    """In a preview, the odds of its test and the outcome that they are for."""


class Campaign:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database, self.path, self.clock = database, database.path, clock
        self.journal = Journal(database.connection)
        self.library = Library(gmscreen_data.read)
        self._in_transaction = False
        self._replaces: int | None = None
        with database.transaction(writes=False):
            database.check_format()
            self.position = self.journal.position()._replace(revision=0)
            if self.position.core not in CORES:
                raise Refusal(f"{self.path} uses rules that this gmscreen does not have. Upgrade gmscreen.")
            self.rulebook = rulebook_for(self.position.core)
            self.state = State(self.rulebook.classes)
            self._catch_up()

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> "Campaign":
        database = Database(path, read_only=read_only)
        try:
            return cls(database)
        except BaseException:
            database.close()
            raise

    @classmethod
    def create(
        cls, path: Path, core: str, seed: int | None = None, fill: "Callable[[Campaign], None] | None" = None
    ) -> "Campaign":
        """A new campaign, which `fill` may go on to play or import. If that fails, no file is left."""

        def begin(game: Game) -> None:
            game.one(Cup).seed = secrets.randbits(62) if seed is None else seed
            game.emit(Created())

        database = Database.create(path)
        try:
            with database.transaction(writes=True):
                database.lay_out()
                Journal(database.connection).start(core)
            campaign = cls(database)
            campaign.set_up(begin)
            if fill:
                fill(campaign)
        except BaseException:
            database.close()
            path.unlink()
            raise
        return campaign

    def close(self) -> None:
        self.database.close()

    def look(self, given: Given = UNASKED) -> Game:
        """The campaign as it stands, to read."""
        return Game(self.state, self.rulebook, self.library, self, given, int(self.clock()))

    def refresh(self) -> bool:
        """Take in what other programs have written. True if there was anything."""
        before = self.position.revision
        with self._transaction(writes=False):
            self._catch_up()
        return self.position.revision != before

    def warm(self) -> None:
        """Make a ruling and drop it, so that the first real one finds every statement and table ready."""
        self.reserved()
        for kind in self.rulebook.tables:
            self.look().table(kind)
        with suppress(Refusal), self._changing(saves=True):
            game = self.look()
            self.perform(game, "roll d6")
            self._save(game, journalled=True)
            self.undo(game)
            raise Refusal("Only a rehearsal.")

    def set_up(self, arrange: Callable[[Game], None]) -> None:
        """Change the state outside the journal, before play begins."""
        with self._changing(saves=True):
            arrange(self.look())
            self.position = self.journal.save(self.position, list(self.state.changes()))

    def run(self, line: str, given: Given = UNASKED) -> Reply:
        """Run one command. Only `Busy` is raised, and only with someone there to wait: all else is in the reply."""
        return self._answer(self.look(given), line, self._run)

    def preview(self, line: str) -> Reply:
        """What a command says up to its first roll, and that roll's odds. It changes nothing."""
        return self._answer(self.look(), line, self._preview)

    def _answer(self, game: Game, line: str, way: Callable[[Game], None]) -> Reply:
        game.line = clean(line).strip()
        try:
            way(game)
        except Need as need:
            return Reply(parts=tuple(game.parts), need=need, steps=tuple(game.dealer.steps))
        except Weighed as weighed:
            chance = None if weighed.chance is None else (weighed.chance, weighed.outcome)
            return Reply(parts=tuple(game.parts), chance=chance)
        except Refusal as refusal:
            if isinstance(refusal, Busy) and game.dealer.given.asks:
                raise
            return Reply(error=clean(str(refusal)))
        except Exception:
            return Reply(error=f"A fault in gmscreen stopped this, and nothing changed. {log_bug(line)}", bug=True)
        text = " ".join(part.shown(game.name_of) for part in game.parts)
        return Reply(text, game.value, tuple(game.parts), steps=tuple(game.dealer.steps), follow_up=game.follow_up)

    def _run(self, game: Game) -> None:
        effect = self.rulebook.commands[find_verb(self.rulebook, game.line)[0]][0].effect
        with self._changing(saves=effect != "question"):
            self._replaces = None
            self._perform(game, game.line)
            if lost := [
                step for step in game.dealer.unused() if step.source == "table" and step in game.dealer.given.steps
            ]:
                raise Refusal(f"The campaign changed meanwhile, and no longer calls for: {lost[0].purpose}. Try again.")
            if effect != "question":
                self._save(game, journalled=effect == "ruling")

    def _preview(self, game: Game) -> None:
        game.weighing = True
        self.state.begin()
        try:
            self.perform(game, game.line)
        finally:
            self.state.roll_back()

    def _perform(self, game: Game, line: str) -> None:
        try:
            perform(game, parse(game, line))
        except ValidationError as error:
            raise Refusal(f"{first_fault(error)}.") from None

    def _save(self, game: Game, *, journalled: bool) -> None:
        changes = list(self.state.changes())
        if journalled:
            made = (getpass.getuser(), game.real_time, game.day, game.clock.time_of(game.now))
            ruling = Ruling(self.position.head + 1, game.line, *made, tuple(game.parts), tuple(game.dealer.steps))
            self.position = self.journal.append(self.position, ruling, changes, self._replaces)
        self.position = self.journal.save(self.position, changes)

    @contextmanager
    def _changing(self, *, saves: bool) -> Iterator[None]:
        """The state keeps what is done inside only if the file does."""
        position = None
        try:
            with self._transaction(writes=saves):
                self._catch_up()
                position = self.position
                self.state.begin()
                yield
            if saves:
                self.state.keep()
                position = None
        finally:
            if position:
                self.state.roll_back()
                self.position = position

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[None]:
        if self._in_transaction:
            yield
            return
        self._in_transaction = True
        try:
            with self.database.transaction(writes=writes):
                yield
        finally:
            self._in_transaction = False

    def _catch_up(self) -> None:
        position = self.journal.position()
        if position.revision != self.position.revision:
            self.state.begin()
            try:
                for id, image in self.journal.records_since(self.position.revision):
                    self.state.restore(id, image)
            except (ValidationError, KeyError):
                self.state.roll_back()
                raise Refusal(f"{self.path} is damaged: a record cannot be read.") from None
            self.state.keep()
        self.position = position

    # The referee, for the rules

    def perform(self, game: Game, line: str) -> None:
        verb = find_verb(self.rulebook, line)[0]
        if self.rulebook.commands[verb][0].effect == "history":
            raise Refusal(f"`{verb}` cannot be part of another command.")
        self._perform(game, line)

    def reserved(self) -> Collection[str]:
        return reserved_words(self.rulebook)

    def rulings(self, limit: int, *, about: Id | None = None, upto: int | None = None) -> list[Ruling]:
        with self._transaction(writes=False):
            return self.journal.rulings(self.position.head, limit, about, upto)

    def undo(self, game: Game) -> Ruling:
        if not self.position.head:
            raise Refusal("There is nothing to undo.")
        [ruling] = self.rulings(1)
        for change in self.journal.changes(ruling.number):
            self.state.restore(change.id, change.before)
        self.position = self.position._replace(head=ruling.number - 1)
        return ruling

    def redo(self, game: Game) -> Ruling:
        if self.position.head == self.position.top:
            raise Refusal("There is nothing to redo.")
        self.position = self.position._replace(head=self.position.head + 1)
        for change in self.journal.changes(self.position.head):
            self.state.restore(change.id, change.after)
        return self.rulings(1)[0]

    def take_back(self, game: Game) -> Ruling:
        if not self.position.head:
            raise Refusal("There is no ruling yet.")
        with self._transaction(writes=False):
            [ruling] = self.rulings(1)
            number = self._replaces = ruling.number
            while number:
                for change in self.journal.changes(number):
                    if change.id != Cup.noun:
                        self.state.restore(change.id, change.before)
                number = self.journal.replaces(number) or 0
        return ruling._replace(line=parse(game, ruling.line).without_dice())
