"""Loud events. The meter, the scene and the board each listen for them."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.world.places import Where, at_place, party_sees, place_called, team_at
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
    """One loud event, where its maker is or at the place in `team`. Without an amount, the rules list its kind."""
    if amount is None:
        amount = game.rules(LoudEvents).loud[kind]
    if by:
        _heard_at(game, by.place, Loud(kind, amount, by, by.team, laid))
    else:
        _heard_at(game, team, Loud(kind, amount, None, None, laid))


def _heard_at(game: Game, place: Id | None, event: Loud) -> None:
    """Away from the base, it belongs to the scene of the team that is there."""
    if place is None:
        game.emit(event)
    elif team := game.find(Team, event.team) or game.find(Team, place) or team_at(game, place):
        game.emit(event._replace(team=team.id))
    else:
        game.say(f"No team is {at_place(game, place)}, so it counts toward no scene.", "table.noise")


@command("noise gunshot", "noise smash team=Scouts", "noise generator 25", key="n", rule="table.noise")
def noise(
    game: Game,
    kind: Annotated[str, OneOf(_kinds, others=True)],
    amount: Amount | None = None,
    *,
    by: Person | None = None,
    team: Team | None = None,
    at: Where = "",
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
        place = by.place
    elif team:
        place = team.id
    elif at:
        place = place_called(game, at)
    else:
        place = where(game, "Where is it heard?")
    headline = words(kind)[:80].capitalize()
    if by:
        headline += f", by {by}"
    game.say(f"{headline}.", public=bool(game.find(Team, place)) or party_sees(game, place))
    make_noise(game, fold(kind)[:80] or "noise", by, amount=amount, team=place)


def where(game: Game, prompt: str, among: set[Id | None] | None = None) -> Id | None:
    """The base or a team, asked only when there is a choice."""
    places: dict[str, Id | None] = {"base": None} | {team.name: team.id for team in game.all(Team)}
    places = {name: id for name, id in places.items() if among is None or id in among}
    if len(places) > 1:
        return places[game.ask(prompt, list(places))]
    return next(iter(places.values()), None)
