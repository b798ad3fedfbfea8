"""Fate: spending it, earning it, and remaking the newest ruling with it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from gmscreen.rules.common.people.cause import with_cause
from gmscreen.rules.common.people.party import own_time, party_of, require_present
from gmscreen.rules.d10.character.sheet import Member, Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import MINUTE, Due, Game, Label, Refusal, Several, Text, command, falls_due, listed, span
from gmscreen.rules.kernel.ruling import Ruling, Step

# How the purposes begin of the rolls where high is good.
ATTACK = "an attack on "
DAMAGE = "damage"
CONTEST = "a contest"
TIE = "a tie in turn order"
AGAIN = ", again"
"""How the purpose of a Lucky Chance ends."""
_SPENT = "Fate spent"
_HIT = "a hit taken"
_NO_BETTER = "could another die do better?"
_NEW_DIE = "the die that Fate rolls again"


def locked_for(game: Game, who: Sheet) -> int:
    """Seconds until they may spend Fate again, on whichever clock the lock runs."""
    in_game = 0 if who.fate_locked_until is None else who.fate_locked_until - own_time(game, who)
    return max(0, in_game, who.fate_locked_at_table_until - game.real_time)


def spend_fate(game: Game, who: Sheet, on: str) -> None:
    game.require(who.fate, f"{who} has no Fate to spend", "d10.fate")
    locked = locked_for(game, who)
    game.require(not locked, f"{who} cannot spend Fate for another {span(locked)}", "d10.gm-fate")
    if not game.force:
        who.fate -= 1
    game.tell(f"{who} spends Fate on {on}.", "d10.fate", tone="warn", working=f"{who.fate} left")


@command("fate event Mara the stuck door gives", rule="d10.fate")
def fate_event(game: Game, who: Member, what: Text = "") -> None:
    """Spend Fate on a stroke of good fortune."""
    require_present(game, who)
    spend_fate(game, who, f"good fortune ({what})" if what else "good fortune")


@command("fate earn Mara,Ben a phone rings in the dark", rule="d10.gm-fate")
def fate_earn(game: Game, who: tuple[Member, ...], misfortune: Text = "") -> None:
    """All these players have agreed to a misfortune: each gains 1 Fate, and can spend none for a while."""
    rules = game.rules(D10Rules).fate
    if not who:
        raise Refusal("Name who agrees, as in: fate earn Mara,Ben")
    lock = rules.lock_minutes * MINUTE
    for each in who:
        require_present(game, each)
        game.require(each.in_party, f"{each} is not of the party, and only players earn Fate")
        each.fate += 1
        if rules.game_time:
            each.fate_locked_until = game.now + lock
        else:
            each.fate_locked_at_table_until = game.real_time + lock
    clock = "game time" if rules.game_time else "real time"
    game.tell(with_cause("Misfortune strikes", misfortune), tone="warn")
    game.tell(f"{listed(who)}: +1 Fate.", working=f"none to be spent for {span(lock)} of {clock}")


@falls_due(Sheet)
def fate_unlock_due(game: Game, who: Sheet) -> Iterator[Due]:
    def unlock() -> None:
        who.fate_locked_until = None
        game.tell(f"{who}: Fate can be spent again.", tone="good")

    if who.fate_locked_until is not None:
        yield Due(who.fate_locked_until, "Fate unlocks", unlock, "d10.gm-fate", public=True, who=who)


@command("fate", "fate Mara die=2", rule="d10.fate")
def fate(
    game: Game, who: Member | None = None, *, die: Annotated[Several | None, Label("Which of their dice")] = None
) -> None:
    """Spend Fate on the ruling just made: roll the player's last die again, or turn a hit on them into a miss."""
    ruling = game.campaign.take_back(game)
    steps = _own_steps(ruling)
    who = who or _whose_fate(game, ruling)
    hit = _hits(steps).get(who.name)
    own = _dice_of(who, steps)
    if hit is None and not own:
        raise Refusal(f"The newest ruling has no die of {who}, and no hit on them. For other luck: fate event")
    if die and die > len(own):
        raise Refusal(f"{who} rolled only {len(own)} of its dice: give die= up to that.")
    _charge_again(game, ruling.steps)
    game.inputs.steps.append(Step("answer", _SPENT, who.name, 0, "fate", "screen"))
    if hit is not None and not die:
        spend_fate(game, who, "turning the hit into a miss")
        steps[hit] = steps[hit]._replace(kind="result", sides=0, value="miss")
    else:
        spend_fate(game, who, "a new roll")
        place = own[die - 1] if die else _worst_of_last_roll(steps, own)
        _roll_again(game, who, steps, place)
    game.inputs.replay(_not_given(game, [step for step in steps if step.purpose not in (_HIT, _NO_BETTER)]))
    game.line = ruling.line
    game.campaign.perform(game, ruling.line)


def note_hit(game: Game, target: Sheet) -> None:
    """Keep, among the ruling's steps, whom the attack just rolled has hit."""
    if target.in_party:
        game.inputs.steps.append(Step("answer", _HIT, target.name, 0, "hit", "screen"))


def note_no_better(game: Game, who: Sheet) -> None:
    """Keep, among the ruling's steps, that no new die could better the roll that they have just made."""
    if who.in_party:
        game.inputs.steps.append(Step("answer", _NO_BETTER, who.name, 0, "no", "screen"))


def _own_steps(ruling: Ruling) -> list[Step]:
    """Without those of any Fate that was spent on it."""
    return [step for step in ruling.steps if step.purpose not in (_SPENT, _NEW_DIE)]


def _dice_of(who: Sheet, steps: Sequence[Step]) -> list[int]:
    return [at for at, step in enumerate(steps) if step.kind == "die" and step.subject == who.name]


def _hits(steps: Sequence[Step]) -> dict[str, int]:
    """By the target's name, the place of the last attack that hit each."""
    attack = None
    hits = {}
    for at, step in enumerate(steps):
        if step.purpose.startswith(ATTACK) and not step.purpose.endswith(AGAIN):
            attack = at
        elif step.purpose == _HIT and attack is not None:
            hits[step.subject] = attack
    return hits


def _involved(game: Game, steps: Sequence[Step]) -> list[Sheet]:
    """The players who rolled a die in these steps, or were hit in them."""
    if not steps:
        return []
    names = {step.subject for step in steps if step.kind == "die"} | set(_hits(steps))
    return [who for who in party_of(game, Sheet) if who.name in names]


def _who_can_spend(game: Game, steps: Sequence[Step]) -> list[Sheet]:
    return [who for who in _involved(game, steps) if who.fate and not locked_for(game, who)]


def whom_fate_could_help(game: Game, ruling: Ruling) -> dict[Sheet, str]:
    """The players who could better a ruling by spending Fate, each with what it would buy."""
    steps = _own_steps(ruling)
    struck = _hits(steps)
    helped = {}
    for who in _who_can_spend(game, steps):
        if who.name in struck:
            helped[who] = "a miss"
        elif _could_roll_better(who, ruling):
            helped[who] = "a reroll"
    return helped


def _could_roll_better(who: Sheet, ruling: Ruling) -> bool:
    """Whether the die that Fate would roll again could do more for them than it did."""
    steps = _own_steps(ruling)
    own = _dice_of(who, steps)
    if any(step.purpose == _NO_BETTER and step.subject == who.name for step in steps[own[-1] :]):
        return False
    die = steps[_worst_of_last_roll(steps, own)]
    best_face = 1 if _low_is_good(die) else die.sides
    if die.value == best_face:
        return False
    return die.purpose.startswith(DAMAGE) or not _succeeded(who, ruling)


def _succeeded(who: Sheet, ruling: Ruling) -> bool:
    """At the last of their checks in it."""
    events = [part.event for part in ruling.parts if part.event]
    outcomes = [event.outcome for event in events if event.kind == "check" and event.subject == who.id]
    return outcomes[-1:] == ["success"]


def _whose_fate(game: Game, ruling: Ruling) -> Sheet:
    steps = _own_steps(ruling)
    involved = _involved(game, steps)
    if not involved:
        raise Refusal("The newest ruling has no player's die, and no hit on a player. For other luck: fate event")
    able = {who.name: who for who in _who_can_spend(game, steps)}
    if len(able) > 1:
        likely = next((who.name for who in whom_fate_could_help(game, ruling)), "")
        return able[game.ask("Whose Fate?", list(able), preselect=likely)]
    if able:
        return next(iter(able.values()))
    return involved[0]  # They cannot spend any, and `spend_fate` says why.


def _charge_again(game: Game, steps: Sequence[Step]) -> None:
    """Taking a ruling back also gave back the Fate that had been spent on it."""
    for step in steps:
        if step.purpose != _SPENT:
            continue
        for who in party_of(game, Sheet):
            if who.name == step.subject:
                who.fate = max(0, who.fate - 1)
                game.inputs.steps.append(step)


def _what_for(step: Step) -> tuple[str, str, str, int]:
    """All of a step but how it came out."""
    return step.kind, step.purpose, step.subject, step.sides


def _low_is_good(die: Step) -> bool:
    return die.sides == 10 and not die.purpose.startswith((ATTACK, DAMAGE, CONTEST, TIE))


def _worst_of_last_roll(steps: Sequence[Step], own: Sequence[int]) -> int:
    last = steps[own[-1]]
    places = [at for at in own if steps[at].purpose == last.purpose]
    if _low_is_good(last):
        return max(places, key=lambda at: steps[at].value)
    below_their_best = [at for at in places if steps[at].value != steps[at].sides]
    return min(below_their_best or places, key=lambda at: steps[at].value)


def _roll_again(game: Game, who: Sheet, steps: list[Step], at: int) -> None:
    face = game.roll(steps[at].sides, _NEW_DIE, who)
    game.say(f"The {steps[at].value} becomes {face}.")
    steps[at] = steps[at]._replace(value=face)
    if game.inputs.dice:  # Typed dice go before replayed ones, and these are meant for what follows the new die.
        game.inputs.dice.extendleft(int(step.value) for step in steps[at::-1] if step.kind == "die")


def _not_given(game: Game, steps: Sequence[Step]) -> list[Step]:
    """The steps that a try which stopped for a die or an answer has not handed back already."""
    given = Counter(_what_for(step) for step in game.inputs.options.steps)
    fresh = []
    for step in steps:
        if given[_what_for(step)]:
            given[_what_for(step)] -= 1
        else:
            fresh.append(step)
    return fresh
