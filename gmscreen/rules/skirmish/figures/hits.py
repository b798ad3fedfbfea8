"""Being hit, and being downed. The damage table is the GM's own."""

from typing import Annotated, Literal

from gmscreen.rules.kernel import Event, Game, Gone, OneOf, Refusal, Sum, counted, listed, on
from gmscreen.rules.skirmish.board.basics import (
    board_command,
    secret_while_board_hidden,
    survivor_of,
)
from gmscreen.rules.skirmish.board.pieces import Body, Figure
from gmscreen.rules.skirmish.board.placing import drop_loot
from gmscreen.rules.skirmish.numbers import rules

Downed = Annotated[Figure, OneOf(lambda game: [figure.name for figure in game.all(Figure) if figure.downed])]


def in_play(game: Game, body: Body) -> bool:
    if isinstance(body, Figure) and body.downed:
        return False
    return game.find(Body, body.id) is not None


def take_down(game: Game, body: Body, *, by_zombie: bool = False) -> None:
    """Down a figure, or kill a zombie."""
    if not isinstance(body, Figure):
        game.tell(f"{body} is killed.", "skirmish.downed", tone="good", event=Event("gone", body.id, "dead"))
        game.remove(body)
        return
    body.downed = True
    body.counter = "none"
    dropped = drop_loot(game, body)
    event = Event("hurt", body.survivor or body.id, "downed")
    game.tell(f"{body} is downed.", "skirmish.downed", tone="bad", event=event)
    if dropped:
        game.tell(f"{body} drops {listed(dropped)}.", "skirmish.search")
    if by_zombie:
        body.injury = "infected"
        game.say(f"No injury roll: {body} is infected, and first aid cannot help.", "skirmish.downed", tone="bad")


def hit(game: Game, body: Body, strength: int, by: Figure | None = None, called: str = "strength") -> int:
    """Roll a hit's damage, and settle it by the GM's table or the GM's word. Returns the bare die."""
    table = rules(game).damage
    face = game.roll(6, f"damage to {body}", survivor_of(game, by) if by else None)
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
    if not who.downed:
        raise Refusal(f"{who} is not downed.")
    game.require(who.injury != "infected", f"A zombie downed {who}, so first aid has no effect")
    who.downed = False
    if who.max_wounds:
        who.wounds_taken = min(who.wounds_taken, who.max_wounds - 1)
    game.tell(f"{who} is back in play.", tone="good", event=Event("healed", who.survivor or who.id))


@on(Gone)
@secret_while_board_hidden
def the_figure_falls_too(game: Game, event: Gone) -> None:
    for figure in game.all(Figure):
        if figure.survivor == event.who.id and not figure.downed:
            take_down(game, figure)
