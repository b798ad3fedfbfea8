"""Checks, long tasks and contests."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Annotated

from gmscreen.rules.common.fights.edge import edge_from
from gmscreen.rules.common.people.party import FOES_FIRST, require_together
from gmscreen.rules.d10.character.scores import target, working_of
from gmscreen.rules.d10.character.sheet import (
    ATTRIBUTES,
    AnyAttribute,
    LongTask,
    Sheet,
    players_see_rolls,
    replaced,
    require_conscious,
)
from gmscreen.rules.d10.numbers import Attribute, D10Rules
from gmscreen.rules.d10.survival.insanity import add_insanity
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.gritty.standing_edge import standing_edge
from gmscreen.rules.kernel import (
    Due,
    Duration,
    Edge,
    Event,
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

from .dice import (
    Adjustments,
    D10Roll,
    d10_trial,
    face_odds,
    lucky_chance,
    note_if_hopeless,
    roll_d10,
    say_lucky_chance,
    with_die,
)
from .fate import CONTEST, note_no_better


def _at_or_under(needed: int, edge: Edge) -> Trial:
    return d10_trial(lambda face: "success" if face <= needed else "failure", edge, high_is_good=False)


def chance_of_check(game: Game, who: Sheet, attribute: Attribute) -> Fraction:
    """With no option, and about nothing in particular."""
    return _at_or_under(target(game, who, attribute).value, standing_edge(who, ())).chance()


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
) -> D10Roll:
    """Roll and say a check. The players do not read its target. A natural 10 that fails on Willpower costs sanity."""
    trial = _at_or_under(against.value - 1 if strictly else against.value, edge)
    rolled = roll_d10(game, who, trial, purpose)
    tone: Tone = "good" if rolled.outcome == "success" else "bad"
    game.say(
        f"{who}, {purpose}: a {rolled.outcome}.",
        rule,
        tone=tone,
        working=f"rolled {rolled}" if rolled.faces else "declared",
        event=Event("check", who.id, rolled.outcome),
        public=players_see_rolls(who),
    )
    say_lucky_chance(game, who, rolled)
    needed = f"under {against.value}" if strictly else f"{against.value} or less"
    game.say(f"Needing {needed}.", rule, working=working_of(against))
    game.result(outcome=rolled.outcome, roll=rolled.face, target=against.value, dice=list(rolled.faces), edge=edge)
    if attribute == "wil" and rolled.face == trial.sides and rolled.outcome == "failure" and not who.zombie:
        add_insanity(game, who)
    elif not strictly:  # Against fear, even a nearer miss is better.
        note_if_hopeless(game, who, trial, rolled)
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
    stat: Annotated[AnyAttribute, Label("Attribute")],
    *,
    options: CheckOptions,
    adjustments: Adjustments,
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
    against = adjustments.add_to(game, who, target(game, who, stat, options.about))
    purpose = ATTRIBUTES[stat]
    if options.about:
        purpose += f" for {listed(options.about)}"
    rolled = roll_under(game, who, stat, against, purpose, options.edge(game, who))
    if takes is not None:
        _time_task(game, who, listed(options.about) or "the task", takes, rolled, against)


def _time_task(game: Game, who: Sheet, task: str, usual: int, rolled: D10Roll, against: Sum) -> None:
    """Others act meanwhile, so the clock stays: the end of the task falls due on it."""
    saved = 0
    if rolled.faces and usual >= game.rules(D10Rules).check.long_task_seconds:
        saved = max(0, min(100, rolled.face + against.value))
    seconds = usual - usual * saved // 100
    game.say(f"It takes {span(seconds)}.", "d10.task-time", public=players_see_rolls(who))
    if saved:
        game.say(f"That saves {saved}%.", "d10.task-time", working=f"{span(usual)} less {saved}%")
    game.result(seconds=seconds, percent=saved)
    if seconds:
        who.errands += (LongTask(name=task, done_at=game.now + seconds, hidden=game.secret or not who.in_party),)


@falls_due(Sheet)
def tasks_due(game: Game, who: Sheet) -> Iterator[Due]:
    for task in who.errands:
        finish = partial(_finish, game, who, task)
        yield Due(task.done_at, f"done with {task.name}", finish, "d10.task-time", not task.hidden, who=who)


def _finish(game: Game, who: Sheet, task: LongTask) -> None:
    who.errands = replaced(who.errands, task)
    event = Event("finished", who.id, "task", note=task.name)
    game.say(f"{who}: done with {task.name}.", event=event, public=not task.hidden)


def _roll_in_contest(game: Game, who: Sheet, die: Trial, declarable: Sequence[str] = ()) -> D10Roll:
    """One side's roll, which has no outcome by itself. The GM may declare a result in place of its first die."""
    faces = [game.roll(die.sides, CONTEST, who, declarable=declarable)]
    while len(faces) < die.dice:
        faces.append(game.roll(die.sides, CONTEST, who))
    kept = max(faces) if die.keeps_high else min(faces)
    again = lucky_chance(game, who, kept, CONTEST)
    if again is None:
        return D10Roll("", kept, faces)
    return D10Roll("", again, [again], first_face=kept)


def _note_if_outmatched(game: Game, loser: Sheet, die: Trial, rolled: D10Roll, wins: Callable[[int], bool]) -> None:
    trial = replace(die, grade=lambda face: "success" if wins(face) else "failure")
    note_if_hopeless(game, loser, trial, rolled)


def _say_winner(game: Game, who: Sheet, rival: Sheet, outcome: str) -> None:
    winner, loser = who, rival
    if outcome == "failure":
        winner, loser = rival, who
    tone: Tone = "bad" if winner.foe else "good"
    game.tell(f"{winner} wins the contest with {loser}.", tone=tone, event=Event("check", who.id, outcome))
    game.result(outcome=outcome, winner=winner.name)


@command("contest Mara Raider str", "contest Mara Guard dex against=per about=hiding", rule="d10.opposed", odds=True)
def contest(
    game: Game,
    who: Sheet,
    rival: Annotated[Sheet, FOES_FIRST],
    stat: Annotated[AnyAttribute, Label("Attribute")],
    *,
    against: Annotated[AnyAttribute | None, Label("Rival's attribute")] = None,
    options: CheckOptions,
    adjustments: Adjustments,
    rival_mod: Annotated[int, Label("Rival's bonus")] = 0,
) -> None:
    """An opposed check: each adds a d10 to an attribute, and a tie goes to the second."""
    if who is rival:
        raise Refusal(f"{who} needs someone else to oppose.")
    require_conscious(game, who)
    require_conscious(game, rival)
    require_together(game, who, rival)
    ours = adjustments.add_to(game, who, target(game, who, stat, options.about))
    theirs = target(game, rival, against or stat, options.about).add("the GM", rival_mod)
    their_edge = edge_from(game, [], [], rival)
    edge = options.edge(game, who, about=(rival.name,))
    our_die = d10_trial(lambda _: "", edge, high_is_good=True)
    their_die = d10_trial(lambda _: "", their_edge, high_is_good=True)

    def wins(our_face: int, their_face: int) -> bool:
        return our_face + ours.value > their_face + theirs.value

    def chance() -> Fraction:
        first = face_odds(game, who, our_die)
        second = face_odds(game, rival, their_die)
        return sum((first[a] * second[b] for a in first for b in second if wins(a, b)), Fraction())

    game.stake(chance)
    if declared := game.declared(CONTEST, who, our_die.outcomes()):
        _say_winner(game, who, rival, declared)
        game.say("Declared.")
        return
    our_roll = _roll_in_contest(game, who, our_die, our_die.outcomes())
    their_roll = _roll_in_contest(game, rival, their_die)
    our_total = with_die(our_roll, ours)
    their_total = with_die(their_roll, theirs)
    game.result(totals=[our_total.value, their_total.value])
    if wins(our_roll.face, their_roll.face):
        _say_winner(game, who, rival, "success")
        _note_if_outmatched(game, rival, their_die, their_roll, lambda face: not wins(our_roll.face, face))
    else:
        _say_winner(game, who, rival, "failure")
        _note_if_outmatched(game, who, our_die, our_roll, lambda face: wins(face, their_roll.face))
        note_no_better(game, rival)
    say_lucky_chance(game, who, our_roll)
    say_lucky_chance(game, rival, their_roll)
    working = f"{working_of(our_total)}; {working_of(their_total)}"
    game.say(f"{who} {our_total.value}, {rival} {their_total.value}.", working=working)
