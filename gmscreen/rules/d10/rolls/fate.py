"""Fate: spending it, earning it, and bending the ruling just made."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from gmscreen.rules.common.people.party import own_time, party_of, require_present
from gmscreen.rules.d10.character.sheet import Player, Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import MINUTE, Due, Game, Label, Refusal, Several, Text, command, falls_due, listed, span
from gmscreen.rules.kernel.ruling import Step

ATTACK, DAMAGE, CONTEST = "an attack on ", "damage", "a contest"
"""How the purposes begin of the rolls where high is good."""
AGAIN = ", again"
"""How the purpose of a Lucky Chance ends."""
_SPENT, _NEW_DIE = "Fate spent", "the die that Fate rolls again"


def locked_for(game: Game, who: Sheet) -> int:
    """Seconds until they may spend Fate again, on whichever clock the lock runs."""
    in_game = 0 if who.fate_locked_until is None else who.fate_locked_until - own_time(game, who)
    return max(0, in_game, who.fate_locked_at_table_until - game.real_time)


def spend_fate(game: Game, who: Sheet, on: str) -> None:
    game.require(who.fate, f"{who} has no Fate to spend", "d10.fate")
    locked = locked_for(game, who)
    game.require(not locked, f"{who} cannot spend Fate for another {span(locked)}", "d10.gm-fate")
    who.fate -= not game.force
    game.tell(f"{who} spends Fate on {on}, and has {who.fate} left.", "d10.fate", tone="warn")


@command("fate event Mara the stuck door gives", rule="d10.fate")
def fate_event(game: Game, who: Player, what: Text = "") -> None:
    """Spend Fate on a stroke of good fortune."""
    require_present(game, who)
    spend_fate(game, who, f"good fortune ({what})" if what else "good fortune")


@command("fate earn Mara,Ben a phone rings in the dark", rule="d10.gm-fate")
def fate_earn(game: Game, who: tuple[Player, ...], misfortune: Text = "") -> None:
    """All these players have agreed to a misfortune: each gains 1 Fate, and can spend none for a while."""
    rules = game.rules(D10Rules).fate
    if not who:
        raise Refusal("Name who agrees, as in: fate earn Mara,Ben")
    lock = rules.lock_minutes * MINUTE
    for each in who:
        require_present(game, each)
        game.require(not each.foe, f"{each} is a foe, and only players earn Fate")
        each.fate += 1
        if rules.game_time:
            each.fate_locked_until = game.now + lock
        else:
            each.fate_locked_at_table_until = game.real_time + lock
    clock = "game time" if rules.game_time else "real time"
    game.tell(f"Misfortune strikes{f' ({misfortune})' if misfortune else ''}.", tone="warn")
    game.tell(f"{listed(who)}: +1 Fate, and none to be spent for {span(lock)} of {clock}.")


@falls_due(Sheet)
def the_lock_opens(game: Game, who: Sheet) -> Iterator[Due]:
    def unlock() -> None:
        who.fate_locked_until = None
        game.tell(f"{who}: Fate can be spent again.", tone="good")

    if who.fate_locked_until is not None:
        yield Due(who.fate_locked_until, f"{who}: Fate unlocks", unlock, "d10.gm-fate", public=True)


@command("fate", "fate Mara die=2", rule="d10.fate")
def fate(
    game: Game, who: Player | None = None, *, die: Annotated[Several | None, Label("Which of their dice")] = None
) -> None:
    """Spend Fate on the ruling just made: roll the player's last die again, or turn a hit on them into a miss."""
    ruling = game.campaign.take_back(game)
    steps = [step for step in ruling.steps if step.purpose not in (_SPENT, _NEW_DIE)]
    who = who or _whose_fate(game, steps)
    hit, own = _hits(steps).get(who.name), _dice_of(who, steps)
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
        _roll_again(game, who, steps, own[die - 1] if die else _worst_of_last_roll(steps, own))
    game.inputs.replay(_not_given(game, steps))
    game.line = ruling.line
    game.campaign.perform(game, ruling.line)


def _dice_of(who: Sheet, steps: Sequence[Step]) -> list[int]:
    return [at for at, step in enumerate(steps) if step.kind == "die" and step.subject == who.name]


def _hits(steps: Sequence[Step]) -> dict[str, int]:
    """By the target's name, the place of the last attack on each that went on to roll damage."""
    attack, hits = None, {}
    for at, step in enumerate(steps):
        if step.purpose.startswith(ATTACK) and not step.purpose.endswith(AGAIN):
            attack = at
        elif step.purpose.startswith(DAMAGE) and attack is not None:
            hits[steps[attack].purpose.removeprefix(ATTACK)] = attack
    return hits


def _involved(game: Game, steps: Sequence[Step]) -> list[Sheet]:
    rolled, struck = {step.subject for step in steps if step.kind == "die"}, _hits(steps)
    return [who for who in party_of(game, Sheet) if who.name in rolled or who.name in struck] if steps else []


def could_bend(game: Game, steps: Sequence[Step]) -> dict[Sheet, str]:
    """The players who could spend Fate on a ruling of these steps, each with what it would buy."""
    able = (who for who in _involved(game, steps) if who.fate and not locked_for(game, who))
    struck = _hits(steps)
    return {who: "a miss" if who.name in struck else "a reroll" for who in able}


def _whose_fate(game: Game, steps: Sequence[Step]) -> Sheet:
    involved = _involved(game, steps)
    if not involved:
        raise Refusal("The newest ruling has no player's die, and no hit on a player. For other luck: fate event")
    able = {who.name: who for who in could_bend(game, steps)}
    return able[game.ask("Whose Fate?", list(able))] if len(able) > 1 else next(iter(able.values()), involved[0])


def _charge_again(game: Game, steps: Sequence[Step]) -> None:
    """Taking a ruling back also gave back the Fate that had been spent on it."""
    for step in steps:
        for who in party_of(game, Sheet) if step.purpose == _SPENT else ():
            if who.name == step.subject:
                who.fate = max(0, who.fate - 1)
                game.inputs.steps.append(step)


def _worst_of_last_roll(steps: Sequence[Step], own: Sequence[int]) -> int:
    last = steps[own[-1]]
    worst = max if last.sides == 10 and not last.purpose.startswith((ATTACK, DAMAGE, CONTEST)) else min
    return worst((at for at in own if steps[at][:4] == last[:4]), key=lambda at: steps[at].value)


def _roll_again(game: Game, who: Sheet, steps: list[Step], at: int) -> None:
    face = game.roll(steps[at].sides, _NEW_DIE, who)
    game.say(f"The {steps[at].value} becomes {face}.")
    steps[at] = steps[at]._replace(value=face)
    if game.inputs.dice:  # Typed dice go before replayed ones, and these are meant for what follows the new die.
        game.inputs.dice.extendleft(int(step.value) for step in steps[at::-1] if step.kind == "die")


def _not_given(game: Game, steps: Sequence[Step]) -> list[Step]:
    """The steps that a try which stopped for a die or an answer has not handed back already."""
    given = Counter(step[:4] for step in game.inputs.given.steps)
    fresh = []
    for step in steps:
        given[step[:4]] -= 1
        if given[step[:4]] < 0:
            fresh.append(step)
    return fresh
