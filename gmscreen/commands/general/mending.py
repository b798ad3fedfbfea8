"""Mending the past: amending or striking a ruling, after a preview of what follows from it."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from gmscreen.rules.kernel import Game, Label, Several, Text, command, counted, listed
from gmscreen.rules.kernel.differences import differences
from gmscreen.rules.kernel.referee import Declined, Replayed
from gmscreen.rules.kernel.ruling import Ruling

MOST_SHOWN = 40
Number = Annotated[Several, Label("The ruling's number in the Log")]


@command("amend 12 hurt Mara 2", effect="history", rule="table.mend")
def amend(game: Game, number: Number, command: Text) -> None:
    """Put another command in place of a past ruling. Later ones are made again with the dice that they had."""
    _confirm(game, number, "Amend", game.referee.mend(game, number, command))


@command("strike 12", effect="history", rule="table.mend")
def strike(game: Game, number: Number) -> None:
    """Take a past ruling out. Later ones are made again with the dice that they had."""
    _confirm(game, number, "Strike", game.referee.mend(game, number, None))


def _confirm(game: Game, number: int, verb: str, replayed: Sequence[Replayed]) -> None:
    chosen = next(each for each in replayed if each.was.number == number)
    later = [each for each in replayed if each.was.number > number]
    if verb == "Strike":
        game.say(f"No. {number} is struck: `{chosen.was.line}`.")
    else:
        game.say(f"No. {number} is amended from `{chosen.was.line}` to `{chosen.now.line}`. {_contrast(chosen)}")
    differing = [each for each in later if _sentences(each.was) != _sentences(each.now)]
    for each in sorted(differing, key=lambda each: not each.refusal)[:MOST_SHOWN]:
        if each.refusal:
            game.say(f"No. {each.was.number} no longer applies: `{each.was.line}`. {each.refusal}", tone="bad")
        else:
            game.say(f"No. {each.was.number} differs. {_contrast(each)}", tone="warn")
    if later:
        unshown = f" ({len(differing) - MOST_SHOWN} not shown)" * (len(differing) > MOST_SHOWN)
        game.say(f"Of {counted(len(later), 'later ruling')}, {len(differing) or 'none'} changed{unshown}.")
    outcome = [each.told(game) for each in islice(differences(game.state.changes()), MOST_SHOWN)]
    game.say(f"In the end: {listed(outcome)}." if outcome else "In the end, no value changes.")
    whose = f"{chosen.was.who}'s " * (chosen.was.who != game.referee.who)
    if game.ask(f"{verb} {whose}ruling no. {number}?", ("yes", "no")) == "no":
        game.say("Only a preview: nothing is changed.")
        raise Declined


def _sentences(ruling: Ruling) -> list[str]:
    return [part.shown(lambda _: None) for part in ruling.parts]


def _contrast(replayed: Replayed) -> str:
    """The sentences and the dice that one version has and the other lacks."""
    was, now = _sentences(replayed.was), _sentences(replayed.now)
    gone, new = [each for each in was if each not in now], [each for each in now if each not in was]
    old_dice, new_dice = (
        Counter((step.sides, step.value) for step in ruling.steps if step.kind == "die")
        for ruling in (replayed.was, replayed.now)
    )
    fresh, unused = (new_dice - old_dice).total(), (old_dice - new_dice).total()
    pieces = [
        f"Was: {' '.join(gone)[:300]}" * bool(gone),
        f"Now: {' '.join(new)[:300]}" * bool(new),
        f"It takes {counted(fresh, 'new die', 'new dice')}." * bool(fresh),
        f"It leaves {counted(unused, 'die', 'dice')} unused." * bool(unused),
    ]
    return " ".join(filter(None, pieces))
