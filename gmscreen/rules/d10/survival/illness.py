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
from gmscreen.rules.kernel import (
    HOUR,
    Due,
    Edge,
    Event,
    Game,
    Label,
    Name,
    OneOf,
    Refusal,
    attempt,
    command,
    falls_due,
    fold,
    match,
)

from .fatigue import add_fatigue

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
    rolls_at = None if stubborn else _tomorrow(game)
    who.illnesses += (Illness(name=illness, rolls_at=rolls_at, hidden=game.secret),)
    penalty = game.rules(D10Rules).illness.penalty
    game.say(f"{who} has {illness}.", tone="bad", working=f"-{penalty} to all checks", public=who.in_party)


@command("cure Mara", "cure Mara fever", rule=RULE)
def cure(game: Game, who: Sheet, illness: str = "") -> None:
    """End every illness, or the one named, as medicine does. For one who is only bitten, it is the antidote."""
    if not who.illnesses:
        if who.turns_at is None:
            raise Refusal(f"{who} is not ill.")
        antidote(game, who)
        return
    cured = who.illnesses
    if illness:
        cured = (match(illness, who.illnesses, f"illness of {who}:", lambda each: each.name),)
    for each in cured:
        recover(game, who, each)


def recover(game: Game, who: Sheet, illness: Illness) -> None:
    who.illnesses = replaced(who.illnesses, illness)
    working = f"Constitution is {score(game, who, 'con').value} again" if illness.con_lost else ""
    seen = who.in_party and not illness.hidden
    game.say(f"{who} is over {illness.name}.", RULE, tone="good", working=working, public=seen)


@falls_due(Sheet)
def illness_due(game: Game, who: Sheet) -> Iterator[Due]:
    for illness in who.illnesses:
        if illness.rolls_at is not None:
            if score(game, who, "con").value:
                text = f"a roll against {illness.name}"
            else:
                text = f"+1 fatigue from {illness.name}"
            seen = who.in_party and not illness.hidden
            roll = partial(_roll_against, game, who, illness, seen)
            yield Due(illness.rolls_at, text, roll, RULE, seen, "warn", order=42, who=who)


def _roll_against(game: Game, who: Sheet, illness: Illness, seen: bool) -> None:
    con = score(game, who, "con").value
    later = illness.but(rolls_at=_tomorrow(game))
    if not con:
        who.illnesses = replaced(who.illnesses, illness, later)
        add_fatigue(game, who, "wasting", illness.name, public=seen)
        return
    hope = spend_hope(game, who)
    edge: Edge = "advantage" if hope else "none"
    trial = d10_trial(lambda face: "success" if face < con else "failure", edge, high_is_good=False)
    rolled = attempt(game, trial, f"fighting {illness.name} on Day {game.day}", who, secret=illness.hidden)
    working = f"{rolled}, needing under {con}"
    if hope:
        working += ", with hope"
    event = Event("check", who.id, rolled.outcome)
    if rolled.outcome == "success":
        who.illnesses = replaced(who.illnesses, illness, illness.but(rolls_at=None, mending=True))
        headline = f"{who} beats {illness.name}: it passes after a full rest."
        game.say(headline, tone="good", working=working, event=event, public=seen)
    else:
        lost = min(con, game.rules(D10Rules).illness.con_lost)
        who.illnesses = replaced(who.illnesses, illness, later.but(con_lost=illness.con_lost + lost))
        headline = f"{who} fights {illness.name}: Constitution falls to {con - lost}."
        game.say(headline, tone="bad", working=working, event=event, public=seen)
