"""A figure with a new name is a new NPC, who stays in the campaign only if the story takes them up."""

from gmscreen.rules.common.people.party import require_together
from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.world.individuals import Extra, bonded_people, extras, is_individual, unmark_extra
from gmscreen.rules.common.world.people import new_npc
from gmscreen.rules.common.world.places import meet, move_to
from gmscreen.rules.kernel import NOWHERE, Game, Id, Person, Removing, on

from .basics import bodies, person_of
from .pieces import Board, Body, Figure, Target


def survivors_on_board(game: Game) -> list[Person]:
    people = (person_of(game, figure) for figure in game.all(Figure))
    return [who for who in people if who and who.in_party and not who.paused]


def board_place(game: Game) -> Id | None:
    """The board is where the survivors on it are or, without any, at the base."""
    survivors = survivors_on_board(game)
    return survivors[0].place if survivors else None


def require_at_the_board(game: Game, who: Person) -> None:
    """A board is at one place, so nobody is put on it from another."""
    if who.nowhere:
        return
    following = extras(game)
    for body in bodies(game):
        other = person_of(game, body)
        if other and not other.paused and not other.nowhere and other.id not in following:
            require_together(game, who, other)
            return


def require_in_one_place(game: Game, figure: Figure, target: Target) -> None:
    """Someone may have gone away since their piece was placed."""
    who = person_of(game, figure)
    other = person_of(game, target) if isinstance(target, Body) else None
    if who and other and not who.nowhere and not other.nowhere:
        require_together(game, who, other)


def new_extra(game: Game, name: str) -> Person:
    """They are nowhere until `gather` brings them."""
    who = new_npc(game, name, NOWHERE, unmet=False)
    game.add(Extra(person=who.id, name=name))
    return who


def gather(game: Game) -> None:
    """Bring the extras to where the board is, unless it is hidden. With the party there, so come any from nowhere."""
    if game.one(Board).hidden:
        return
    party_is_there = bool(survivors_on_board(game))
    following = extras(game)
    coming = []
    for body in bodies(game):
        who = person_of(game, body)
        if who and not who.in_party and (who.id in following or (who.nowhere and party_is_there)):
            coming.append(who)
    if coming:
        place = board_place(game)
        move_to(game, coming, place)
        meet(game, place)


def goes_with_figure(game: Game, figure: Figure) -> bool:
    """Whether its person is an extra who has gained no side, group, bond, notes or gear."""
    who = person_of(game, figure)
    if not who or who.id not in extras(game):
        return False
    return not (is_individual(game, who) or who.id in bonded_people(game) or who.notes or held_by(game, who))


@on(Removing)
def an_extra_goes_with_their_figure(game: Game, event: Removing) -> None:
    figure = event.thing
    if not isinstance(figure, Figure) or not (who := person_of(game, figure)):
        return
    if goes_with_figure(game, figure):
        figure.person = None
        game.remove(who)
    else:
        unmark_extra(game, who)
