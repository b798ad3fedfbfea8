"""Being hit, and being downed. The damage table is the GM's own."""

from typing import Annotated, Literal, NamedTuple

from gmscreen.rules.common.people.roster import end
from gmscreen.rules.kernel import (
    Event,
    Game,
    Gone,
    OneOf,
    Person,
    Refusal,
    Sum,
    counted,
    listed,
    on,
    readable,
    writable,
)
from gmscreen.rules.kernel.withheld import secretly
from gmscreen.rules.skirmish.board.basics import (
    board_command,
    body_of,
    is_down,
    person_of,
    secret_while_board_hidden,
)
from gmscreen.rules.skirmish.board.pieces import Board, Body, Figure, Zombie
from gmscreen.rules.skirmish.board.placing import drop_loot
from gmscreen.rules.skirmish.numbers import rules

Downed = Annotated[Figure, OneOf(lambda game: [each.name for each in game.all(Figure) if is_down(game, each)])]


class KnockedDown(NamedTuple):
    """The board has downed someone who was up. Each core listens, and makes their sheet say so."""

    who: Person


class HelpedUp(NamedTuple):
    """First aid on the board has worked. Each core listens, and gives them the least that they need to act."""

    who: Person


def in_play(game: Game, body: Body) -> bool:
    if isinstance(body, Figure) and is_down(game, body):
        return False
    return game.find(Body, body.id) is not None


def _unseen(game: Game, body: Body) -> bool:
    """Whether the players must not learn from a sheet what befell its piece."""
    return body.hidden or game.one(Board).hidden


def take_down(game: Game, body: Body, *, by_zombie: bool = False) -> None:
    """Down a figure, or kill a zombie. Of a piece that stands for a group of foes, one falls."""
    who = person_of(game, body)
    if who and (who.count > 1 or isinstance(body, Zombie)):
        with secretly(game, _unseen(game, body)):
            end(game, who, "dead", "", "skirmish.downed")
        if isinstance(body, Figure):
            body.wounds_taken = 0
    elif isinstance(body, Figure):
        _down_figure(game, body)
        if by_zombie:
            body.injury = "infected"
            game.say(f"No injury roll: {body} is infected, and first aid cannot help.", "skirmish.downed", tone="bad")
    else:
        game.tell(f"{body} is killed.", "skirmish.downed", tone="good", event=Event("gone", body.id, "dead"))
        game.remove(body)


def _down_figure(game: Game, figure: Figure) -> None:
    event = Event("hurt", figure.person or figure.id, "downed")
    game.tell(f"{figure} is downed.", "skirmish.downed", tone="bad", event=event)
    _let_go(game, figure)
    who = person_of(game, figure)
    if who and not is_down(game, figure):
        with secretly(game, _unseen(game, figure)):
            game.emit(KnockedDown(who))


def _let_go(game: Game, figure: Figure) -> None:
    figure.counter = "none"
    if dropped := drop_loot(game, figure):
        game.tell(f"{figure} drops {listed(dropped)}.", "skirmish.search")


def _help_up(game: Game, figure: Figure) -> None:
    if figure.max_wounds:
        figure.wounds_taken = min(figure.wounds_taken, figure.max_wounds - 1)
    who = person_of(game, figure)
    if who and who.gone:
        raise Refusal(f"{who} is {who.gone}, and first aid cannot help: bring them back on their sheet.")
    if who and who.down:
        with secretly(game, _unseen(game, figure)):
            game.emit(HelpedUp(who))
        if who.down:
            raise Refusal(f"First aid is not enough for {who}: their sheet shows what keeps them down.")


def hit(game: Game, body: Body, strength: int, by: Figure | None = None, called: str = "strength") -> int:
    """Roll a hit's damage, and settle it by the GM's table or the GM's word. Returns the bare die."""
    table = rules(game).damage
    face = game.roll(6, f"damage to {body}", person_of(game, by) if by else None)
    total = Sum("d6", face).add(called, strength)
    if isinstance(body, Figure):
        total.add("hardiness", -body.hardiness)
    else:
        total.add("toughness", -table.zombie_toughness)
    working = ", ".join(total.terms)
    if table.downs_on:
        working += f", against {table.downs_on}"
    game.say(f"Damage to {body}: {total.value}.", working=working)
    if not table.downs_on:
        _ask_what_it_does(game, body)
    elif total.value >= table.downs_on:
        _wound(game, body)
    return face


def _ask_what_it_does(game: Game, body: Body) -> None:
    if not isinstance(body, Figure):
        choices = ["unhurt", "killed"]
    elif body.max_wounds:
        choices = ["unhurt", "wounded", "downed"]
    else:
        choices = ["unhurt", "downed"]
    result = game.ask(f"What does it do to {body}?", choices)
    if result == "wounded":
        _wound(game, body)
    elif result != "unhurt":
        take_down(game, body)


def _wound(game: Game, body: Body) -> None:
    """Whatever has no wounds in its profile falls to the first."""
    if isinstance(body, Figure) and body.max_wounds:
        body.wounds_taken += 1
        game.tell(f"{body} is wounded.", tone="bad")
        game.say(f"{body} has taken {body.wounds_taken} of {counted(body.max_wounds, 'wound')}.")
        if body.wounds_taken < body.max_wounds:
            return
    take_down(game, body)


@board_command("down Ben", "down Mara zombie", "down Z1", rule="skirmish.downed")
def down(game: Game, body: Body, by: Literal["other", "zombie"] = "other") -> None:
    """Down a figure, or kill a zombie, by the GM's word. Whoever a zombie downs is infected."""
    if not in_play(game, body):
        raise Refusal(f"{body} is downed already.")
    take_down(game, body, by_zombie=by == "zombie")


@board_command("revive Ben", rule="skirmish.downed")
def revive(game: Game, who: Downed) -> None:
    """First aid has worked: a downed figure is back in play."""
    if not is_down(game, who):
        raise Refusal(f"{who} is not downed.")
    game.require(who.injury != "infected", f"A zombie downed {who}, so first aid has no effect")
    _help_up(game, who)
    game.tell(f"{who} is back in play.", tone="good", event=Event("healed", who.person or who.id))


@readable(Figure)
def get_downed(game: Game, figure: Figure) -> bool:
    return is_down(game, figure)


@writable(Figure)
def set_downed(game: Game, figure: Figure, value: bool) -> None:
    if not value:
        _help_up(game, figure)
    elif not is_down(game, figure):
        _down_figure(game, figure)


@on(Gone)
@secret_while_board_hidden
def the_piece_falls_too(game: Game, event: Gone) -> None:
    body = body_of(game, event.who)
    if isinstance(body, Figure):
        _let_go(game, body)
    elif body:
        game.tell(f"{body} leaves the board.", "skirmish.downed")
        game.remove(body)
