"""Illness: a penalty, a roll each day, and Constitution wasting away."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from gmscreen.rules.common.people.harm import antidote
from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Illness, Sheet, replaced
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.rolls.dice import d10_trial
from gmscreen.rules.gritty.bonds import spend_hope
from gmscreen.rules.kernel import HOUR, Due, Game, Label, Name, OneOf, Refusal, attempt, command, falls_due, fold, match

from .fatigue import weaken

RULE = "d10.illness"
Disease = Annotated[Name, OneOf(lambda game: ("fever", "cold", "flu", "dysentery"), others=True)]


def _tomorrow(game: Game) -> int:
    return game.now + game.rules(D10Rules).illness.hours * HOUR


@command("sicken Mara fever", "sicken Ben tetanus stubborn", rule=RULE)
def sicken(
    game: Game, who: Sheet, illness: Disease, *, stubborn: Annotated[bool, Label("Only medicine helps")] = False
) -> None:
    """Start an illness. The body fights it once a day, unless it is `stubborn`."""
    require_present(game, who)
    game.require(not who.zombie, f"{who} is a zombie, and past falling ill", "d10.zombies")
    if any(fold(each.name) == fold(illness) for each in who.illnesses):
        raise Refusal(f"{who} has {illness} already.")
    who.illnesses += (Illness(name=illness, rolls_at=None if stubborn else _tomorrow(game), hidden=game.secret),)
    penalty = game.rules(D10Rules).illness.penalty
    game.say(f"{who} has {illness}: -{penalty} to all checks.", tone="bad", public=not who.foe)


@command("cure Mara", "cure Mara fever", rule=RULE)
def cure(game: Game, who: Sheet, illness: str = "") -> None:
    """End every illness, or the one named, as medicine does. For one who is only bitten, it is the antidote."""
    if not who.illnesses:
        if who.turns_at is None:
            raise Refusal(f"{who} is not ill.")
        antidote(game, who)
        return
    for each in [match(illness, who.illnesses, f"illness of {who}:", lambda it: it.name)] if illness else who.illnesses:
        recover(game, who, each)


def recover(game: Game, who: Sheet, illness: Illness) -> None:
    who.illnesses = replaced(who.illnesses, illness)
    restored = f", and Constitution is {score(game, who, 'con').value} again" if illness.con_lost else ""
    game.say(f"{who} is over {illness.name}{restored}.", RULE, tone="good", public=not (who.foe or illness.hidden))


@falls_due(Sheet)
def the_body_fights(game: Game, who: Sheet) -> Iterator[Due]:
    for illness in who.illnesses:
        if illness.rolls_at is not None:
            text = f"{who}: {'a roll against' if score(game, who, 'con').value else '+1 fatigue from'} {illness.name}"
            seen = not (who.foe or illness.hidden)
            yield Due(illness.rolls_at, text, partial(_a_day_of, game, who, illness, seen), RULE, seen, "warn")


def _a_day_of(game: Game, who: Sheet, illness: Illness, seen: bool) -> None:
    con, later = score(game, who, "con").value, illness.but(rolls_at=_tomorrow(game))
    if not con:
        who.illnesses = replaced(who.illnesses, illness, later)
        weaken(game, who, "wasting", illness.name, public=seen)
        return
    hope = spend_hope(game, who)
    trial = d10_trial(
        lambda face: "success" if face < con else "failure", "advantage" if hope else "none", high_is_good=False
    )
    rolled = attempt(game, trial, f"fighting {illness.name} on Day {game.day}", who, secret=illness.hidden)
    said = f"{who} fights {illness.name}{', with hope' * bool(hope)}: {rolled}, needing under {con}."
    if rolled.outcome == "success":
        who.illnesses = replaced(who.illnesses, illness, illness.but(rolls_at=None, mending=True))
        game.say(f"{said} It passes after a full rest.", tone="good", public=seen)
    else:
        lost = min(con, game.rules(D10Rules).illness.con_lost)
        who.illnesses = replaced(who.illnesses, illness, later.but(con_lost=illness.con_lost + lost))
        game.say(f"{said} Constitution falls to {con - lost}.", tone="bad", public=seen)
