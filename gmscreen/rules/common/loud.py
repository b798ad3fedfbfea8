"""Loud events. The meter, the scene and the board each listen for them."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.kernel import (
    Amount,
    Count,
    Game,
    Id,
    Loud,
    OneOf,
    Person,
    Refusal,
    RulesFile,
    command,
    fold,
    match,
    words,
)


class LoudEvents(RulesFile):
    file, prefix = "common/loud", "table"
    loud: Mapping[str, Count]
    also_called: Mapping[str, str]


def _kinds(game: Game) -> dict[str, str]:
    return {kind: f"+{amount}" for kind, amount in game.rules(LoudEvents).loud.items()}


LoudKind = Annotated[str, OneOf(_kinds)]


def make_noise(
    game: Game,
    kind: str,
    by: Person | None = None,
    *,
    amount: int | None = None,
    team: Id | None = None,
    laid: bool = False,
) -> None:
    """One loud event, wherever its maker is. Without an amount, the kind is one that the rules list."""
    if amount is None:
        amount = game.rules(LoudEvents).loud[kind]
    if by:
        team = by.team
    game.emit(Loud(kind, amount, by, team, laid))


@command("noise gunshot", "noise smash team=Scouts", "noise generator 25", key="n", rule="table.noise")
def noise(
    game: Game,
    kind: Annotated[str, OneOf(_kinds, others=True)],
    amount: Amount | None = None,
    *,
    by: Person | None = None,
    team: Team | None = None,
) -> None:
    """A loud event: it raises the meter, and counts toward the scene's walker check."""
    rules = game.rules(LoudEvents)
    if amount is None and kind.isdecimal():
        raise Refusal(f"Say what made the noise, then how much, as in: noise generator {kind[:7]}")
    if amount is None:
        if fold(kind) not in rules.loud:
            kind = rules.also_called.get(fold(kind), kind)
        try:
            kind = match(kind, _kinds(game), "loud event")
        except Refusal as refusal:
            raise Refusal(f"{refusal} One of your own needs its amount after it.") from None
    if by:
        place = by.team
    elif team:
        place = team.id
    else:
        place = where(game, "Where is it heard?")
    headline = words(kind)[:80].capitalize()
    if by:
        headline += f", by {by}"
    game.tell(f"{headline}.")
    make_noise(game, fold(kind)[:80] or "noise", by, amount=amount, team=place)


def where(game: Game, prompt: str, among: set[Id | None] | None = None) -> Id | None:
    """The base or a team, asked only when there is a choice."""
    places: dict[str, Id | None] = {"base": None} | {team.name: team.id for team in game.all(Team)}
    places = {name: id for name, id in places.items() if among is None or id in among}
    if len(places) > 1:
        return places[game.ask(prompt, list(places))]
    return next(iter(places.values()), None)
