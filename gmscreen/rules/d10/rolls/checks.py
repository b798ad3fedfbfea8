"""Checks, long tasks and contests."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated

from gmscreen.rules.common.people.party import FOES_FIRST
from gmscreen.rules.d10.character.scores import target
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Errand, Sheet, Stat, in_view, replaced, require_conscious
from gmscreen.rules.d10.numbers import Attribute, D10Rules
from gmscreen.rules.d10.survival.insanity import lose_grip
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import (
    Attempt,
    Due,
    Duration,
    Edge,
    Game,
    Label,
    Refusal,
    Sum,
    Tone,
    Trial,
    command,
    falls_due,
    fold,
    listed,
    span,
)

from .dice import Shift, d10_trial, face_odds, lucky_chance, roll_d10, with_die
from .fate import CONTEST


def roll_under(
    game: Game,
    who: Sheet,
    attribute: Attribute,
    against: Sum,
    purpose: str,
    edge: Edge,
    *,
    strictly: bool = False,
    rule: str = "d10.check",
) -> Attempt:
    """Roll and say a check. A natural 10 that fails on Willpower costs sanity."""
    needed = against.value - strictly
    trial = d10_trial(lambda face: "success" if face <= needed else "failure", edge, high_is_good=False)
    rolled = roll_d10(game, who, trial, purpose)
    tone: Tone = "good" if rolled.outcome == "success" else "bad"
    game.say(f"{who}, {purpose}: {rolled}, a {rolled.outcome}.", rule, tone=tone, public=in_view(who))
    game.say(f"{'Needing under' if strictly else 'Against'} {against}.", rule)
    game.result(outcome=rolled.outcome, roll=rolled.face, target=against.value, dice=list(rolled.faces), edge=edge)
    if attribute == "wil" and rolled.face == trial.sides and rolled.outcome == "failure" and not who.zombie:
        lose_grip(game, who)
    return rolled


def trained_in(who: Sheet, topic: str) -> bool:
    return bool(topic) and fold(topic) in map(fold, (who.occupation, *who.hobbies))


@command(
    "check Mara int",
    "check Mara int about=doctor trained takes=1h",
    "check Mara,Ben dex mod=-2 fate",
    key="c",
    rule="d10.check",
    odds=True,
)
def check(
    game: Game,
    who: Sheet,
    stat: Annotated[Stat, Label("Attribute")],
    *,
    options: CheckOptions,
    shift: Shift,
    trained: Annotated[bool, Label("Needs training")] = False,
    takes: Annotated[Duration | None, Label("Usual time")] = None,
) -> None:
    """Roll a d10 at or under an attribute."""
    require_conscious(game, who)
    if trained and not options.about:
        raise Refusal("Say which training it needs, as in: about=chemistry")
    if trained:
        lack = f"{who} has no occupation or hobby in {listed(options.about, 'or')}"
        game.require(any(trained_in(who, topic) for topic in options.about), lack, "d10.training")
    against = shift.onto(game, who, target(game, who, stat, options.about))
    purpose = f"{ATTRIBUTES[stat]}{f' for {listed(options.about)}' if options.about else ''}"
    rolled = roll_under(game, who, stat, against, purpose, options.edge(game, who))
    if takes is not None:
        _time_task(game, who, listed(options.about) or "the task", takes, rolled, against)


def _time_task(game: Game, who: Sheet, task: str, usual: int, rolled: Attempt, against: Sum) -> None:
    """Others act meanwhile, so the clock stays: the end of the task falls due on it."""
    sped = rolled.faces and usual >= game.rules(D10Rules).check.long_task_seconds
    saved = max(0, min(100, rolled.face + against.value)) if sped else 0
    seconds = usual - usual * saved // 100
    game.say(f"It takes {span(seconds)}.", "d10.task-time", public=in_view(who))
    if saved:
        game.say(f"That is {span(usual)} less {saved}%.", "d10.task-time")
    game.result(seconds=seconds, percent=saved)
    if seconds:
        who.errands += (Errand(name=task, done_at=game.now + seconds, hidden=game.secret or who.foe),)


@falls_due(Sheet)
def tasks_end(game: Game, who: Sheet) -> Iterator[Due]:
    for errand in who.errands:
        finish = partial(_finish, game, who, errand)
        yield Due(errand.done_at, f"{who}: done with {errand.name}", finish, "d10.task-time", not errand.hidden)


def _finish(game: Game, who: Sheet, errand: Errand) -> None:
    who.errands = replaced(who.errands, errand)
    game.say(f"{who}: done with {errand.name}.", public=not errand.hidden)


def _contend(game: Game, who: Sheet, die: Trial, declarable: Sequence[str] = ()) -> Attempt:
    faces = [game.roll(die.sides, CONTEST, who, declarable=() if n else declarable) for n in range(die.dice)]
    kept = max(faces) if die.keeps_high else min(faces)
    face = lucky_chance(game, who, kept, CONTEST)
    return Attempt("", face, faces if face == kept else [face])


@command("contest Mara Raider str", "contest Mara Guard dex against=per about=hiding", rule="d10.opposed", odds=True)
def contest(
    game: Game,
    who: Sheet,
    rival: Annotated[Sheet, FOES_FIRST],
    stat: Annotated[Stat, Label("Attribute")],
    *,
    against: Annotated[Stat | None, Label("Rival's attribute")] = None,
    options: CheckOptions,
    shift: Shift,
    rival_mod: Annotated[int, Label("Rival's bonus")] = 0,
) -> None:
    """An opposed check: each adds a d10 to an attribute, and a tie goes to the second."""
    if who is rival:
        raise Refusal(f"{who} needs someone else to oppose.")
    require_conscious(game, who)
    require_conscious(game, rival)
    ours = shift.onto(game, who, target(game, who, stat, options.about))
    theirs = target(game, rival, against or stat, options.about).add("the GM", rival_mod)
    edge = options.edge(game, who, about=(rival.name,))
    our_die, their_die = (d10_trial(lambda _: "", each, high_is_good=True) for each in (edge, "none"))

    def wins(our_face: int, their_face: int) -> bool:
        return our_face + ours.value > their_face + theirs.value

    def chance() -> Fraction:
        first, second = face_odds(game, who, our_die), face_odds(game, rival, their_die)
        return sum((first[a] * second[b] for a in first for b in second if wins(a, b)), Fraction())

    game.stake(chance)
    outcome, working = game.declared(CONTEST, who, our_die.outcomes()), ""
    if not outcome:
        first, second = _contend(game, who, our_die, our_die.outcomes()), _contend(game, rival, their_die)
        outcome = "success" if wins(first.face, second.face) else "failure"
        working = f"{who} {with_die(first, ours)}, {rival} {with_die(second, theirs)}."
        game.result(totals=[first.face + ours.value, second.face + theirs.value])
    winner, loser = (who, rival) if outcome == "success" else (rival, who)
    game.tell(f"{winner} wins the contest with {loser}.", tone="bad" if winner.foe else "good")
    game.say(working or "Declared.")
    game.result(outcome=outcome, winner=winner.name)
