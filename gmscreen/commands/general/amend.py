"""Mending the past: amending or striking a ruling, after a preview of what follows from it."""

from collections import Counter
from typing import Annotated

from gmscreen.commands.amend_summary import outcome, summary
from gmscreen.rules.kernel import Game, Label, Refusal, Several, Text, command, counted
from gmscreen.rules.kernel.campaign_access import Declined, Replayed
from gmscreen.rules.kernel.ruling import Ruling

MOST_SHOWN = 40
Number = Annotated[Several, Label("The ruling's number in the Log")]


@command("amend 12 hurt Mara 2", effect="history", rule="table.mend")
def amend(game: Game, number: Number, command: Text) -> None:
    """Put another command in place of a past ruling. Later ones are made again with the dice that they had."""
    _mend(game, number, command)


@command("strike 12", effect="history", rule="table.mend")
def strike(game: Game, number: Number) -> None:
    """Take a past ruling out. Later ones are made again with the dice that they had."""
    _mend(game, number, None)


def _mend(game: Game, number: int, line: str | None) -> None:
    before = summary(game)
    replayed = game.campaign.mend(game, number, line)
    chosen = next(each for each in replayed if each.was.number == number)
    later = [each for each in replayed if each.was.number > number]
    if line is None:
        game.say(f"No. {number} is struck: `{chosen.was.line}`.")
    else:
        game.say(f"No. {number} is amended from `{chosen.was.line}` to `{chosen.now.line}`. {_contrast(chosen)}")
    for sentence in outcome(game, before):
        game.say(sentence)
    differing = [each for each in later if _differs(each)]
    for each in sorted(differing, key=lambda each: not (each.refusal or _new_steps(each)))[:MOST_SHOWN]:
        if each.refusal:
            game.say(f"No. {each.was.number} no longer applies: `{each.was.line}`. {each.refusal}", tone="bad")
        else:
            game.say(f"No. {each.was.number} differs. {_contrast(each)}", tone="warn")
    if later:
        unshown = f" ({len(differing) - MOST_SHOWN} not shown)" if len(differing) > MOST_SHOWN else ""
        game.say(f"Of {counted(len(later), 'later ruling')}, {len(differing) or 'none'} changed{unshown}.")
    whose = "" if chosen.was.who == game.campaign.who else f"{chosen.was.who}'s "
    unattended = not (game.inputs.options.asks or game.inputs.answers or game.force)
    if unattended and (wanting := next((each for each in differing if _new_steps(each)), None)):
        raise Refusal(
            f"No. {wanting.was.number}, `{wanting.was.line[:80]}`, now needs {_new_steps(wanting)}. Put answer=no "
            "after the number for a preview, or answer=yes to roll new dice and take default answers."
        )
    if game.ask(f"{'Amend' if line else 'Strike'} {whose}ruling no. {number}?", ("yes", "no")) == "no":
        game.say("Only a preview: nothing is changed.")
        raise Declined


def _differs(replayed: Replayed) -> bool:
    was, now = replayed.was, replayed.now
    return (was.parts != now.parts and _sentences(was) != _sentences(now)) or bool(_new_steps(replayed))


def _extra_steps(ruling: Ruling, other: Ruling, kind: str) -> int:
    """How many dice or answers one version has that the other lacks."""
    return (_counted_steps(ruling, kind) - _counted_steps(other, kind)).total()


def _counted_steps(ruling: Ruling, kind: str) -> Counter[tuple[int, int | str]]:
    return Counter((step.sides, step.value) for step in ruling.steps if step.kind == kind and not step.is_a_note)


def _new_steps(replayed: Replayed) -> str:
    """What it takes now and did not have: `2 new dice and 1 new answer`."""
    if replayed.now.steps == replayed.was.steps:
        return ""
    dice, answers = (_extra_steps(replayed.now, replayed.was, kind) for kind in ("die", "answer"))
    wanted = []
    if dice:
        wanted.append(counted(dice, "new die", "new dice"))
    if answers:
        wanted.append(counted(answers, "new answer"))
    return " and ".join(wanted)


def _sentences(ruling: Ruling) -> list[str]:
    return [part.shown(lambda _: None) for part in ruling.parts]


def _contrast(replayed: Replayed) -> str:
    """The sentences and the dice that one version has and the other lacks."""
    was, now = _sentences(replayed.was), _sentences(replayed.now)
    gone, new = [each for each in was if each not in now], [each for each in now if each not in was]
    fresh, unused = _new_steps(replayed), _extra_steps(replayed.was, replayed.now, "die")
    pieces = []
    if gone:
        pieces.append(f"Was: {' '.join(gone)[:300]}")
    if new:
        pieces.append(f"Now: {' '.join(new)[:300]}")
    if fresh:
        pieces.append(f"It takes {fresh}.")
    if unused:
        pieces.append(f"It leaves {counted(unused, 'die', 'dice')} unused.")
    return " ".join(pieces)
