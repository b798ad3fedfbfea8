"""Fighting hand to hand, with a zombie or with another figure."""

from typing import Annotated

from gmscreen.rules.common.people.party import Others
from gmscreen.rules.kernel import Game, Refusal, Sum
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    board_command,
    person_of,
    require_reach,
    require_standing,
    standing,
)
from gmscreen.rules.skirmish.board.extras import require_in_one_place
from gmscreen.rules.skirmish.board.pieces import Body, Figure, Zombie
from gmscreen.rules.skirmish.board.sight import Sight

from .hits import hit, take_down

RULE = "skirmish.board"


def fight_zombie(game: Game, zombie: Zombie, who: Figure) -> str:
    """A zombie has reached a figure. The table fights it out, and the GM gives the result."""
    choices = {"unhurt": "", "downed": "(and infected)", "killed": "(the zombie)"}
    result = game.ask(f"{zombie} reaches {who}. What comes of it?", choices)
    if result == "unhurt":
        game.tell(f"{who} holds off {zombie}.", "skirmish.downed")
    else:
        take_down(game, who if result == "downed" else zombie, by_zombie=True)
    return result


def _fight_by_word(game: Game, who: Figure, opponent: Figure) -> str:
    choices = {"unhurt": "(both)", "downed": f"({opponent} is)", "beaten": f"({who} is downed)"}
    result = game.ask(f"{who} fights {opponent}. What comes of it?", choices)
    if result == "unhurt":
        game.tell(f"{opponent} holds off {who}.", RULE)
    else:
        take_down(game, opponent if result == "downed" else who)
    return result


def _roll_to_fight(game: Game, who: Figure) -> int:
    face = game.roll(6, f"the close combat of {who}", person_of(game, who))
    total = Sum("d6", face).add("close combat", who.close_combat or 0)
    game.say(f"{who} fights at {total.value}.", RULE, working=", ".join(total.terms))
    return total.value


def _fight_by_dice(game: Game, who: Figure, opponent: Figure) -> str:
    attack = _roll_to_fight(game, who)
    defence = _roll_to_fight(game, opponent)
    if attack == defence:
        game.tell(f"{opponent} holds off {who}.", RULE)
        return "tied"
    winner, loser = (who, opponent) if attack > defence else (opponent, who)
    game.tell(f"{winner} strikes {loser}.", RULE)
    hit(game, loser, 0, winner)
    return "won" if winner is who else "lost"


def _opponents(game: Game) -> list[str]:
    return [body.name for body in (*game.all(Zombie), *standing(game))]


@board_command("melee Mara Z1", "melee Mara Z1 answer=killed", "melee Mara Ben", rule="skirmish.downed")
def melee(game: Game, who: Actor, opponent: Annotated[Body, Others(_opponents)]) -> None:
    """Fight hand to hand. The GM gives the result, but two figures roll if either has a close combat number."""
    if opponent is who:
        raise Refusal(f"{who} needs someone else to fight.")
    require_standing(game, who)
    require_in_one_place(game, who, opponent)
    require_reach(game, opponent, who)
    if isinstance(opponent, Zombie):
        game.result(outcome=fight_zombie(game, opponent, who))
    elif isinstance(opponent, Figure):
        game.rule = RULE
        require_standing(game, opponent)
        if who.spot and opponent.spot and (wall := Sight(game).wall_between(who.spot, opponent.spot)):
            game.require(False, f"{wall} is between {who} and {opponent}")
        if who.close_combat is None and opponent.close_combat is None:
            game.result(outcome=_fight_by_word(game, who, opponent))
        else:
            game.result(outcome=_fight_by_dice(game, who, opponent))
