"""Who leads when the leader is taken out of the campaign, or out of the party."""

from gmscreen.rules.kernel import Game, Person, Removing, SideChanged, on
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.world import World


def _hand_over_the_lead(game: Game, who: Person) -> None:
    """It goes to the next player's survivor. Without one, nobody has it, and a companion stands in."""
    world = game.one(World)
    if world.leader != who.id:
        return
    others = [other for other in game.all(Sheet) if other.in_party and not other.gone and other is not who]
    successor = next((other for other in others if other.player), None)
    world.leader = None
    if successor:
        world.leader = successor.id
        game.tell(f"{successor} leads now.", "siege.players")


@on(Removing)
def the_leader_is_removed(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Person):
        _hand_over_the_lead(game, event.thing)


@on(SideChanged)
def the_leader_changes_sides(game: Game, event: SideChanged) -> None:
    if not event.who.in_party:
        _hand_over_the_lead(game, event.who)
