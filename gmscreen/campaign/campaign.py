"""Running a command against a campaign, and what comes of it."""

import secrets
import time
from collections.abc import Callable, Collection
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from pydantic import ValidationError

import gmscreen_data
from gmscreen.commands.general.history import confirm_for_another_gm
from gmscreen.commands.parsing.parser import command_for, find_verb, parse, perform
from gmscreen.commands.parsing.signature import SECRET
from gmscreen.commands.registry import reserved_words
from gmscreen.home import account, log_bug
from gmscreen.rules.kernel import Created, Game, Refusal
from gmscreen.rules.kernel.campaign_access import Declined, Replayed
from gmscreen.rules.kernel.dice.inputs import DiceState, InputNeeded, Interrupted, Question, RunOptions
from gmscreen.rules.kernel.game import StoppedAtRoll
from gmscreen.rules.kernel.records.state import Change
from gmscreen.rules.kernel.refusal import Forceable, first_fault
from gmscreen.rules.kernel.registry.rules_files import RulesLoader
from gmscreen.rules.kernel.ruling import Part, Ruling, Step
from gmscreen.rules.kernel.text import clean
from gmscreen.rules.kernel.withheld import secretly
from gmscreen.store.database import PATIENCE_SECONDS, Busy, Database
from gmscreen.store.journal import Journal
from gmscreen.store.rows import StoredRuling

from .deadline import for_at_most
from .redo import append_keeping_redo, changes_between
from .replay import finish, mend, secret_if_it_was
from .staleness import Stale, refuse_overwriting
from .stored import StoredCampaign

UNASKED = RunOptions()
PREVIEW_SECONDS = 0.15


@dataclass(frozen=True)
class Reply:
    """What came of a command."""

    text: str = ""
    value: Any = None
    parts: tuple[Part, ...] = ()
    error: str = ""
    forceable: str = ""
    """Why it was refused, if `force` would overrule that."""
    bug: bool = False
    need: InputNeeded | None = None
    """What to ask for before running it again, with `steps` and the answer."""
    steps: tuple[Step, ...] = ()
    follow_up: str = ""
    chance: tuple[Fraction, str] | None = None
    """In a preview, the odds of its test and the outcome that they are for."""
    stale: bool = False
    """Whether it was refused, or is asked anew, only because someone else changed the campaign meanwhile."""
    question: Question | None = None
    """The need as the GM will see it, to give back with the answer."""


class _QuestionChanged(Exception):
    """Another GM has ruled, and the question that was answered now reads differently."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Campaign(StoredCampaign):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.clock: Callable[[], float] = time.time
        self.who = account()
        self.loader = RulesLoader(gmscreen_data.read)
        self.replacing = False
        """Whether the ruling being made has taken back the newest."""
        self._mending = False

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False, patience: float = PATIENCE_SECONDS) -> "Campaign":
        """One that is only read is never migrated. `Busy` comes after waiting `patience` seconds for the file."""
        database = Database(path, read_only=read_only, patience=patience)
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
            game.one(DiceState).seed = secrets.randbits(62) if seed is None else seed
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

    def reopened(self, patience: float) -> "Campaign":
        """The same campaign for the same GM on another connection, which another thread can use."""
        other = self.open(self.path, patience=patience)
        other.clock, other.who = self.clock, self.who
        other.changed_by_others = deepcopy(self.changed_by_others)
        return other

    @property
    def minute(self) -> int:
        """On the table's own clock, by which a lock on Fate runs."""
        return int(self.clock()) // 60

    @property
    def edition(self) -> tuple[int, int]:
        """What is shown holds for as long as this does."""
        return self.position.revision, self.minute

    def game(self, given: RunOptions = UNASKED) -> Game:
        """The campaign as it stands, to read."""
        return Game(self.state, self.rulebook, self.loader, self, given, int(self.clock()))

    def warm(self) -> None:
        """Make a ruling in memory and drop it, so that the first real one finds every statement and table ready."""
        self.reserved()
        for kind in self.rulebook.rules_files:
            self.game().rules(kind)
        self.state.begin()
        try:
            self.perform(game := self.game(), "roll d6")
            with closing(self.database.scratch()) as connection:
                journal, changes = Journal(connection), list(self.state.changes())
                position = journal.append(self.position._replace(top=0), self.as_written(game, "", ""), changes)
                journal.save(position, journal.before(position.head, position.head))
                journal.stretch(position.head, position.head)
        finally:
            self.state.roll_back()

    def set_up(self, arrange: Callable[[Game], None]) -> None:
        """Change the state outside the journal, before play begins."""
        with self.texts.for_one_command(), self.changing(saves=True):
            arrange(self.game())
            records = {each.id: each.after for each in self.state.changes()} | self.texts.unsaved()
            self.position = self.journal.save(self.position, records)
            self.texts.mark_saved()

    def run(self, line: str, given: RunOptions = UNASKED) -> Reply:
        """Run one command. All is in the reply, but for `Interrupted`, and `Busy` if someone is there to wait."""
        return self._answer(self.game(given), line, self._run)

    def preview(self, line: str) -> Reply:
        """What a command says up to its first roll, and that roll's odds: nothing, if that takes long to tell."""
        try:
            return self._answer(self.game(RunOptions(progress=for_at_most(PREVIEW_SECONDS))), line, self._preview)
        except Interrupted:
            return Reply()

    def chance(self, line: str) -> tuple[Fraction, str] | None:
        """Only the odds of a preview, for a line being typed. No refusal is put into words."""
        game = self.game()
        game.line = line
        try:
            self._preview(game)
        except StoppedAtRoll as stopped:
            return stopped.odds
        except (Refusal, Declined):
            pass
        return None

    def rehearse(self, line: str, given: RunOptions) -> Reply:
        """What a ruling would ask or come to, worked out without waiting for the file. It changes nothing."""
        return self._answer(self.game(given), line, self._rehearse)

    def _answer(self, game: Game, line: str, action: Callable[[Game], None]) -> Reply:
        game.line = clean(line).strip()
        try:
            with self.texts.for_one_command():
                action(game)
        except _QuestionChanged as changed:
            return replace(changed.reply, stale=True)
        except InputNeeded as need:
            parts, steps = tuple(game.parts), tuple(game.inputs.steps)
            question = Question(steps, parts, need.prompt, need.choices, self.position.revision)
            return Reply(parts=parts, need=need, steps=steps, question=question)
        except StoppedAtRoll as stopped:
            return Reply(parts=tuple(game.parts), chance=stopped.odds)
        except Declined:
            pass
        except Interrupted:
            raise
        except Refusal as refusal:
            if isinstance(refusal, Busy) and game.inputs.options.asks:
                raise
            forceable = clean(refusal.reason) if isinstance(refusal, Forceable) else ""
            return Reply(error=clean(str(refusal)), forceable=forceable, stale=isinstance(refusal, Stale))
        except Exception:
            return Reply(error=f"A fault in gmscreen stopped this, and nothing changed. {log_bug(line)}", bug=True)
        text = " ".join(part.shown(game.name_of) for part in game.parts)
        return Reply(text, game.value, tuple(game.parts), steps=tuple(game.inputs.steps), follow_up=game.follow_up)

    def _run(self, game: Game) -> None:
        typed, given = game.line, game.inputs.options
        effect = command_for(game, find_verb(self.rulebook, typed)[0]).effect
        with self.changing(saves=effect != "question"):
            for question in given.answered:
                self._check_still_asked(typed, given, question)
            self.replacing = self._mending = False
            self._perform(game, typed)
            if lost := [step for step in game.inputs.unused() if step.source == "table" and step in given.steps]:
                raise Stale(f"The campaign changed meanwhile, and no longer calls for: {lost[0].purpose}. Try again.")
            if effect == "question":
                return
            changes = finish(game) if effect == "ruling" else list(self.state.changes())
            refuse_overwriting(self, game, changes)
            if self._mending:
                written = self.as_written(game, typed, self.who)._replace(kind="mend", replaces=False)
                self.position = self.journal.append(self.position, written, ())
            elif effect == "ruling":
                append_keeping_redo(self, game, self.as_written(game, typed, self.who), changes)
            records = {each.id: each.after for each in changes} | self.texts.unsaved()
            self.position = self.journal.save(self.position, records)
        self.texts.mark_saved()

    def _check_still_asked(self, line: str, given: RunOptions, question: Question) -> None:
        """If others have ruled since, go as far as the question again: its answer holds only if it reads the same."""

        def ask_again(game: Game) -> None:
            with self.changing(saves=False):
                self._perform(game, line)
                raise Stale("The campaign changed meanwhile, and that question no longer arises. Nothing was done.")

        if question.revision != self.position.revision:
            reply = self._answer(self.game(replace(given, steps=question.steps)), line, ask_again)
            if reply.question is None or reply.question[:4] != question[:4]:
                raise _QuestionChanged(reply)

    def _preview(self, game: Game) -> None:
        if command_for(game, find_verb(self.rulebook, game.line)[0]).effect == "history":
            parse(game, game.line)
        else:
            game.previewing = True
            self._rehearse(game)

    def _rehearse(self, game: Game) -> None:
        self.state.begin()
        try:
            self.perform(game, game.line)
        finally:
            self.state.roll_back()

    def _perform(self, game: Game, line: str) -> None:
        try:
            call = parse(game, line)
            with secretly(game, when=SECRET in call.words and call.command.effect == "ruling"):
                perform(game, call)
        except ValidationError as error:
            raise Refusal(f"{first_fault(error)}.") from None

    def as_written(self, game: Game, typed: str, who: str) -> StoredRuling:
        """The ruling that has just been made, as the journal's next entry."""
        made = (who, game.real_time, game.day, game.clock.time_of(game.now))
        ruling = Ruling(self.next_number(), game.line, *made, tuple(game.parts), tuple(game.inputs.steps))
        return StoredRuling(ruling, typed, replaces=self.replacing)

    # What the rules may ask: see `CampaignAccess`

    def perform(self, game: Game, line: str) -> None:
        verb = find_verb(self.rulebook, line)[0]
        if command_for(game, verb).effect == "history":
            raise Refusal(f"`{verb}` cannot be part of another command.")
        self._perform(game, line)

    def reserved(self) -> Collection[str]:
        return reserved_words(self.rulebook)

    def next_number(self) -> int:
        return self.position.head + 1

    def changes_of(self, number: int) -> list[Change]:
        with self.database.transaction(writes=False):
            return changes_between(self, self.first_replaced(number), number)

    def take_back(self, game: Game) -> Ruling:
        if not (head := self.position.head):
            raise Refusal("There is no ruling yet.")
        with self.database.transaction(writes=False):
            if (newest := self.stored_ruling(head)).kind != "ruling":
                raise Refusal(
                    "The entry before this is a mend, or was taken out by one: there is nothing to roll again."
                )
            images = self.journal.before(self.first_replaced(head), head)
        if newest.ruling.who != self.who and not self._mending:
            confirm_for_another_gm(game, newest.ruling, "Replace", f"{game.line[:80]} answer=yes")
        self.restore({id: image for id, image in images.items() if id != DiceState.noun})
        self.replacing = True
        line = secret_if_it_was(game, parse(game, newest.ruling.line).without_dice(), newest)
        game.secret = game.secret or SECRET in parse(game, line).words
        return newest.ruling._replace(line=line)

    def mend(self, game: Game, number: int, line: str | None) -> list[Replayed]:
        self._mending = True
        return mend(self, game, number, line)
