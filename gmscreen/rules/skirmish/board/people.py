"""A piece stays the person whom it stands for: through renames, hiding, a change of side, removal and rising."""

from gmscreen.rules.kernel import Game, Named, Person, Refusal, Removing, SideChanged, fold, on
from gmscreen.rules.kernel.records.state import Change, noun_of
from gmscreen.rules.kernel.signals import RulingMade
from gmscreen.rules.kernel.withheld import Withheld, forget, secretly

from .basics import bodies, body_of, is_down, is_open, person_of, pieces, secret_while_board_hidden
from .extras import gather
from .pieces import FOES, PARTY, Board, Body, Figure, Zombie
from .placing import drop_loot

SHARED_FIELDS = ("name", "hidden")


@on(SideChanged)
@secret_while_board_hidden
def a_figure_changes_sides(game: Game, event: SideChanged) -> None:
    who = event.who
    figure = body_of(game, who)
    if not isinstance(figure, Figure):
        return
    if who.risen and who.foe:
        figure.person = None
        game.remove(figure)
        game.add(Zombie(name=figure.name, spot=figure.spot, hidden=figure.hidden, person=who.id))
        game.tell(f"{who} is a zombie on the board.", "skirmish.board", tone="bad")
    elif who.in_party:
        figure.side = PARTY
    elif who.foe and fold(figure.side) == fold(PARTY):
        figure.side = FOES


@on(Removing)
def a_piece_goes_with_its_person(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Person) and (body := body_of(game, event.thing)):
        body.person = None
        game.remove(body)


@on(RulingMade, order=90)
def keep_pieces_in_step(game: Game, event: RulingMade) -> None:
    """Any rule, and `set`, may change a sheet, so the board looks at what each ruling has changed."""
    if not is_open(game):
        return
    people = [change for change in event.changes if noun_of(change.id) == Person.noun]
    if people:
        _follow_people(game, people)
    for change in event.changes:
        if change.id == Board.noun and "hidden" in change.fields:
            gather(game)
        if any(field in change.fields for field in SHARED_FIELDS):
            body = game.find(Body, change.id)
            if body and (who := person_of(game, body)):
                with secretly(game, _was_secret(game, change)):
                    _copy_shared_fields(game, change, body, who)


def _follow_people(game: Game, changes: list[Change]) -> None:
    by_person = {body.person: body for body in bodies(game) if body.person}
    unclaimed = {fold(zombie.name): zombie for zombie in game.all(Zombie) if not zombie.person}
    for change in changes:
        who = game.find(Person, change.id)
        if not who:
            continue
        body = by_person.get(who.id)
        namesake = unclaimed.get(fold(who.name))
        if body:
            with secretly(game, _was_secret(game, change)):
                _copy_shared_fields(game, change, who, body)
                _follow_health(game, who, body)
        elif namesake and _may_stand_for(namesake, who):
            namesake.person = who.id


def _may_stand_for(zombie: Zombie, who: Person) -> bool:
    return who.foe and not who.gone and zombie.hidden == who.hidden


def _was_secret(game: Game, change: Change) -> bool:
    withheld = game.one(Withheld).records.get(change.id, {})
    return any(value.since == game.campaign.next_number() for value in withheld.values())


def _copy_shared_fields(game: Game, change: Change, source: Named, copy: Named) -> None:
    if "hidden" in change.fields:
        copy.hidden = source.hidden
    if "name" not in change.fields or copy.name == source.name:
        return
    rivals: list[Named] = [*pieces(game), *game.all(Person)]
    for rival in rivals:
        if rival not in (source, copy) and fold(rival.name) == fold(source.name):
            raise Refusal(f"There is already a {rival.noun} called {rival}: choose another name.")
    copy.name = source.name
    if not game.secret:
        forget(game, copy.id, "name")


def _follow_health(game: Game, who: Person, body: Body) -> None:
    if isinstance(body, Zombie) and who.gone:
        game.remove(body)
    elif isinstance(body, Figure) and is_down(game, body):
        body.counter = "none"
        drop_loot(game, body)
