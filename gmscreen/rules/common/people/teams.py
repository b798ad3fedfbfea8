"""Splitting the party."""

from typing import Annotated

from gmscreen.rules.kernel import Game, Name, OneOf, Person, Refusal, Removing, SceneEnds, command, fold, listed, on

from .party import Survivor, Team, in_sight, require_present, together

NEW_TEAMS = ("Scouts", "Foragers", "Patrol")


def _teams(game: Game) -> list[str]:
    """Those that are out, and then names for a new one."""
    taken = {fold(each.name) for each in (*game.all(Team), *game.all(Person))}
    unused = [name for name in NEW_TEAMS if fold(name) not in taken]
    return [team.name for team in game.all(Team)] + unused


@command("away Scouts Mara,Ben", rule="table.teams")
def away(game: Game, team: Annotated[Name, OneOf(_teams, others=True)], who: tuple[Survivor, ...]) -> None:
    """Send survivors out as a team, with its own scene and only what they carry."""
    if not who:
        raise Refusal("Name who goes, as in: away Scouts Mara,Ben")
    known = next((other for other in game.all(Team) if fold(other.name) == fold(team)), None)
    if not known and any(fold(other.name) == fold(team) for other in game.all(Person)):
        raise Refusal(f"{team} is someone's name. Name the team first, as in: away Scouts {team}")
    joined = known or game.add(Team(name=team))
    for member in who:
        require_present(game, member)
        member.team = joined.id
    game.tell(f"Away with {joined}: {listed(who)}.")


@command("home Scouts", "home Scouts who=Ben", rule="table.teams")
def home(game: Game, team: Team, *, who: tuple[Survivor, ...] = ()) -> None:
    """Bring a team, or some of it, back to the base. When the last one leaves, its scene ends."""
    members = together(game, team.id)
    for member in who:
        if member not in members:
            raise Refusal(f"{member} is not with {team}.")
    returning = who or members
    staying = [member for member in members if member not in returning]
    if not staying:
        game.emit(SceneEnds(team.id))
    for member in who:
        member.team = None
    game.tell(f"Back at the base from {team}: {listed(in_sight(returning)) or 'nobody'}.")
    if not staying:
        game.remove(team)


@on(Removing, 45)
def team_disbands(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Team):
        for who in game.all(Person):
            if who.team == event.thing.id:
                who.team = None
