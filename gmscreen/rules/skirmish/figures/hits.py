"""Being hit, and being downed. The damage table is the GM's own."""

from typing import Annotated, Literal

from gmscreen.rules.kernel import Game, Gone, OneOf, Refusal, Sum, listed, on
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    board_command,
    require_reach,
    require_standing,
    survivor_of,
    veiled,
)
from gmscreen.rules.skirmish.board.pieces import Body, Figure, Zombie
from gmscreen.rules.skirmish.board.placing import drop_loot
from gmscreen.rules.skirmish.numbers import rules

Downed = Annotated[Figure, OneOf(lambda game: [figure.name for figure in game.all(Figure) if figure.downed])]


def in_play(game: Game, body: Body) -> bool:
    return game.find(Body, body.id) is not None and not (isinstance(body, Figure) and body.downed)


def fell(game: Game, body: Body, *, by_zombie: bool = False) -> None:
    """Down a figure, or kill a zombie."""
    if not isinstance(body, Figure):
        game.tell(f"{body} is killed.", "skirmish.downed", tone="good")
        game.remove(body)
        return
    body.downed, body.counter = True, "none"
    dropped = drop_loot(game, body)
    game.tell(f"{body} is downed.", "skirmish.downed", tone="bad")
    if dropped:
        game.tell(f"{body} drops {listed(dropped)}.", "skirmish.search")
    if by_zombie:
        body.injury = "infected"
        game.say(f"No injury roll: {body} is infected, and first aid cannot help.", "skirmish.downed", tone="bad")


def hit(game: Game, body: Body, strength: int, by: Figure | None = None, called: str = "strength") -> int:
    """Roll a hit's damage, and settle it by the GM's table or the GM's word. Returns the bare die."""
    table = rules(game).damage
    face = game.roll(6, f"damage to {body}", survivor_of(game, by) if by else None)
    resists = ("hardiness", -body.hardiness) if isinstance(body, Figure) else ("toughness", -table.zombie_toughness)
    total = Sum("d6", face).add(called, strength).add(*resists)
    game.say(f"Damage to {body}: {total}{f' against {table.downs_on}' if table.downs_on else ''}.")
    if table.downs_on:
        falls = total.value >= table.downs_on
    else:
        choices = ["unhurt", "downed" if isinstance(body, Figure) else "killed"]
        falls = game.ask(f"What does it do to {body}?", choices) != "unhurt"
    if falls:
        fell(game, body)
    return face


def grapple(game: Game, zombie: Zombie, who: Figure) -> str:
    """A zombie has reached a figure. The table fights it out, and the GM gives the result."""
    choices = {"unhurt": "", "downed": "(and infected)", "killed": "(the zombie)"}
    result = game.ask(f"{zombie} reaches {who}. What comes of it?", choices)
    if result == "unhurt":
        game.tell(f"{who} holds off {zombie}.", "skirmish.downed")
    else:
        fell(game, who if result == "downed" else zombie, by_zombie=True)
    return result


@board_command("melee Mara Z1", "melee Mara Z1 answer=killed", rule="skirmish.downed")
def melee(game: Game, who: Actor, zombie: Zombie) -> None:
    """Give the result of close combat with a zombie: unhurt, downed, or the zombie killed."""
    require_standing(game, who)
    require_reach(game, zombie, who)
    game.result(outcome=grapple(game, zombie, who))


@board_command("down Ben", "down Mara zombie", "down Z1", rule="skirmish.downed")
def down(game: Game, body: Body, by: Literal["other", "zombie"] = "other") -> None:
    """Down a figure, or kill a zombie, by the GM's word. Whoever a zombie downs is infected."""
    if not in_play(game, body):
        raise Refusal(f"{body} is downed already.")
    fell(game, body, by_zombie=by == "zombie")


@board_command("revive Ben", rule="skirmish.downed")
def revive(game: Game, who: Downed) -> None:
    """First aid has worked: a downed figure is back in play."""
    if not who.downed:
        raise Refusal(f"{who} is not downed.")
    game.require(who.injury != "infected", f"A zombie downed {who}, so first aid has no effect")
    who.downed = False
    game.tell(f"{who} is back in play.", tone="good")


@on(Gone)
@veiled
def the_figure_falls_too(game: Game, event: Gone) -> None:
    for figure in game.all(Figure):
        if figure.survivor == event.who.id and not figure.downed:
            fell(game, figure)
