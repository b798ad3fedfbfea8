"""Mending the past: going back to a ruling, and making each later one again with its recorded dice and answers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from pydantic_core import from_json

from gmscreen.commands.parsing.parser import command_for, find_verb, parse
from gmscreen.commands.parsing.signature import DICE, RESULT, SECRET
from gmscreen.rules.kernel import Game, Id, Named, Refusal, VisibilityChanged
from gmscreen.rules.kernel.campaign_access import Replayed
from gmscreen.rules.kernel.dice.inputs import DiceState, InputNeeded, RunOptions
from gmscreen.rules.kernel.game import Serial
from gmscreen.rules.kernel.records.state import Change, State
from gmscreen.rules.kernel.ruling import Part, Ruling, Step
from gmscreen.rules.kernel.signals import RulingMade
from gmscreen.store.database import Database, FileFault
from gmscreen.store.journal import Journal, Position, Records
from gmscreen.store.rewrite import Rewrite
from gmscreen.store.rows import RulingKind, StoredRuling

MOST_REPLAYED = 5_000
RULE = "table.mend"


class Replayable(Protocol):
    """What a replay needs of the campaign."""

    database: Database
    journal: Journal
    position: Position
    state: State
    who: str
    replacing: bool

    def game(self, given: RunOptions = ...) -> Game: ...

    def perform(self, game: Game, line: str) -> None: ...

    def as_written(self, game: Game, typed: str, who: str) -> StoredRuling: ...

    def restore(self, images: Records) -> None: ...

    def first_replaced(self, number: int) -> int: ...


def finish(game: Game) -> list[Change]:
    """Tell the rules that a ruling is complete. Returns its changes, with any that they then made."""
    changes = list(game.state.changes())
    game.state.begin()
    try:
        game.emit(RulingMade(changes))
        changed_more = any(game.state.changes())
    finally:
        game.state.keep()
    return list(game.state.changes()) if changed_more else changes


def secret_if_it_was(game: Game, line: str, old: StoredRuling) -> str:
    """A line that takes the place of a secret ruling, with the word `secret` if it lacks that."""

    def is_secret(line: str) -> bool:
        return SECRET in parse(game, line).words

    was_secret = any("secret" in each.lower() and is_secret(each) for each in (old.typed, old.ruling.line))
    if was_secret and not is_secret(line) and is_secret(f"{line} secret"):
        return f"{line} secret"
    return line


def mend(campaign: Replayable, amendment: Game, number: int, line: str | None) -> list[Replayed]:
    """`amendment` is the mend's own ruling, through which the GM is asked for whatever a replay lacks."""
    journal, head = campaign.journal, campaign.position.head
    if not 1 <= number <= head:
        raise Refusal(f"There is no ruling {number}: the newest is {head}." if head else "There is no ruling yet.")
    if head - number >= MOST_REPLAYED:
        raise Refusal(f"A mend reaches back {MOST_REPLAYED:,} rulings at most. Correct this one with `set`.")
    first = number if line is None else campaign.first_replaced(number)
    rewrite = Rewrite(journal, first, head)
    stretch, old_changes = rewrite.stretch, rewrite.changes
    _refuse_unmendable(stretch, stretch[number - first], line)

    # New dice are fresh ones, not those that were seen; and each thing that is made again gets the id that it had.
    dice = campaign.state.one(DiceState).model_dump_json()
    amendment.progress()
    serials = {at: change.before for at, change in old_changes if change.id == Serial.noun}
    hid = _hidden_by_each(old_changes, amended=number)
    campaign.restore({change.id: change.before for _, change in reversed(old_changes)})
    campaign.position = journal.end_redo(campaign.position)._replace(head=first - 1, top=first - 1)
    rewrite.keep_for_undo(head + 1)

    replayed = []
    with campaign.database.deferring(rewrite.write):
        for done, old in enumerate(stretch):
            amendment.progress(done, len(stretch))
            campaign.state.begin()
            try:
                if old is stretch[0]:
                    campaign.restore({Id(DiceState.noun): dice})
                if image := serials.get(old.ruling.number):
                    serial = campaign.state.one(Serial)
                    serial.last = max(serial.last, Serial.model_validate_json(image).last)
                new, refusal = _in_place_of(campaign, amendment, old, number, line)
                game = campaign.game()
                if new.kind != "struck":
                    _hide_again(game, hid[old.ruling.number])
                rewrite.replace(new, finish(game))
                campaign.position = campaign.position._replace(head=new.ruling.number, top=new.ruling.number)
            finally:
                campaign.state.keep()
            replayed.append(Replayed(old.ruling, new.ruling, refusal))
    return replayed


def _newly_hidden(before: str | None, after: str | None) -> bool:
    return bool(after and from_json(after).get("hidden")) and not (before and from_json(before).get("hidden"))


def _hidden_by_each(changes: Iterable[tuple[int, Change]], *, amended: int) -> dict[int, list[Id]]:
    """What each ruling hid, or made hidden. To amend `hide Mara` is to mean someone else, so then only what it made."""
    hidden = defaultdict(list)
    for number, change in changes:
        if _newly_hidden(change.before, change.after) and (change.before is None or number > amended):
            hidden[number].append(change.id)
    return hidden


def _hide_again(game: Game, ids: Sequence[Id]) -> None:
    """If a ruling now hides less than it did, as when the name in it has been corrected, hide the same things."""
    if not ids or sum(_newly_hidden(each.before, each.after) for each in game.state.changes()) >= len(ids):
        return
    for id in ids:
        if (thing := game.find(Named, id)) and not thing.hidden:
            thing.hidden = True
            game.emit(VisibilityChanged(thing))


def _refuse_unmendable(stretch: Sequence[StoredRuling], chosen: StoredRuling, line: str | None) -> None:
    number = chosen.ruling.number
    if chosen.kind == "mend":
        raise Refusal(f"Ruling {number} is itself a mend. Undo it, or amend the ruling that it names.")
    if chosen.kind == "struck" and line is None:
        raise Refusal(f"Ruling {number} is struck already. Amend it to bring it back.")


def _in_place_of(
    campaign: Replayable, amendment: Game, old: StoredRuling, number: int, line: str | None
) -> tuple[StoredRuling, str]:
    """What an entry becomes, and why if it no longer applies."""
    at = old.ruling.number
    if at == number and line is not None:
        return _amended(campaign, amendment, old, line), ""
    if at <= number or old.kind == "struck":
        return _without_effect(campaign, old, "struck", f"Struck: {old.typed}"), ""
    if old.kind == "mend":
        return old._replace(ruling=_dated(campaign, old.ruling)), ""
    try:
        return _again(campaign, amendment, old, _without_dice(campaign, old.typed), old.ruling.steps), ""
    except FileFault:
        raise
    except Refusal as refusal:
        return _without_effect(campaign, old, "lapsed", f"No longer applies: {old.typed}. {refusal}"), str(refusal)


def _without_dice(campaign: Replayable, line: str) -> str:
    if "=" not in line:
        return line
    return parse(campaign.game(), line).without_dice()


def _without_effect(campaign: Replayable, old: StoredRuling, kind: RulingKind, text: str) -> StoredRuling:
    """An entry that changes nothing. It keeps its dice, in case it is brought back."""
    return StoredRuling(_dated(campaign, old.ruling)._replace(parts=(Part(text, RULE, tone="warn"),)), old.typed, kind)


def _dated(campaign: Replayable, ruling: Ruling) -> Ruling:
    game = campaign.game()
    return ruling._replace(day=game.day, time=game.clock.time_of(game.now))


def _amended(campaign: Replayable, amendment: Game, old: StoredRuling, line: str) -> StoredRuling:
    """A declared result is kept unless the new line takes it out, or gives dice. A secret ruling stays secret."""
    game = campaign.game()
    line = secret_if_it_was(game, line, old)
    rolled = DICE in parse(game, line).words or RESULT in parse(game, old.ruling.line).words
    steps = [step for step in old.ruling.steps if not (rolled and step.kind == "result")]
    return _again(campaign, amendment, StoredRuling(old.ruling._replace(who=campaign.who), line), line, steps)


def _again(campaign: Replayable, amendment: Game, old: StoredRuling, line: str, steps: Sequence[Step]) -> StoredRuling:
    """Each die is used for its own purpose. If some are then left over while others are wanted, those take them.

    For what is wanted beyond that, the replay stops and asks, if someone is there.
    """
    given = RunOptions(steps, progress=lambda done, total: amendment.progress())
    game = campaign.game(given)
    _begin(campaign, game, old, line)
    if wanted := [step for step in game.inputs.steps if step not in steps]:
        if (kept := _answers_kept(steps, game.inputs.unused(), wanted)) != list(steps):
            campaign.state.roll_back()
            return _again(campaign, amendment, old, line, kept)
        sides = {step.sides for step in wanted if step.kind == "die"}
        spare = [step for step in steps if step in game.inputs.unused() and step.sides in sides]
        campaign.state.roll_back()
        game = _begun_asking(campaign, amendment, old, line, replace(given, spare=spare))
    campaign.state.keep()
    return campaign.as_written(game, old.typed, old.ruling.who)


def _answers_kept(steps: Sequence[Step], unused: Sequence[Step], wanted: Sequence[Step]) -> list[Step]:
    """An answer holds for the first new question that offers it: who keeps watch, say, with one survivor fewer."""
    answers = [step for step in unused if step.kind == "answer" and not step.is_a_note]
    for question in (step for step in wanted if step.kind == "answer"):
        offered = question.purpose.split(" / ")
        fits = (step for step in answers if step.subject == question.subject)
        if answer := next((step for step in fits if step.value in offered), None):
            return [step._replace(purpose=question.purpose) if step is answer else step for step in steps]
    return list(steps)


def _begun_asking(campaign: Replayable, amendment: Game, old: StoredRuling, line: str, given: RunOptions) -> Game:
    """What the GM gives is a step of the mend, marked with the number of the ruling that it is for."""
    mark, asked = f"no. {old.ruling.number}: ", amendment.inputs.options
    supplied = [step for step in asked.steps if step.purpose.startswith(mark) and amendment.inputs.replayed(step)]
    amendment.inputs.steps += supplied
    steps = [*given.steps, *(step._replace(purpose=step.purpose.removeprefix(mark)) for step in supplied)]
    game = campaign.game(replace(given, steps=steps, asks=asked.asks, rolls_rest=asked.rolls_rest))
    try:
        _begin(campaign, game, old, line)
    except InputNeeded as need:
        lacks = "a die" if need.step.kind == "die" else "an answer"
        amendment.say(f"No. {old.ruling.number}, `{line[:80]}`, now needs {lacks} that it did not have.", tone="warn")
        amendment.parts += game.parts
        need.step = need.step._replace(purpose=mark + need.step.purpose)
        raise
    return game


def _begin(campaign: Replayable, game: Game, old: StoredRuling, line: str) -> None:
    """Make a ruling again, and leave its changes to be kept or rolled back."""
    game.line, game.real_time, campaign.replacing = old.typed, old.ruling.real_time, False
    campaign.state.begin()
    try:
        command = command_for(game, find_verb(game.rulebook, line)[0])
        if command.effect != "ruling":
            raise Refusal(f"`{command.verb}` makes no ruling, so it cannot stand in for one. `strike` takes one out.")
        campaign.perform(game, line)
    except BaseException:
        campaign.state.roll_back()
        raise
