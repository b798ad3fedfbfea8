"""What a roll costs, and what the GM does when one goes wrong."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import Survivor, require_present
from gmscreen.rules.common.stock.commands import KnownItem
from gmscreen.rules.common.stock.items import Item, take, within_reach
from gmscreen.rules.common.time.waiting import wait
from gmscreen.rules.gritty.walkers import walkers_attack
from gmscreen.rules.kernel import MINUTE, Game, OneOf, Person, command, fold, number, span

from .numbers import Toll, Tolls

RULE = "d20.cost"


def _first_to_go(game: Game, who: Person) -> str | None:
    order = [fold(name) for name in game.rules(Tolls).first_to_go]

    def rank(item: Item) -> int:
        return order.index(fold(item.name)) if fold(item.name) in order else len(order)

    return min(items, key=rank).name if (items := within_reach(game, who)) else None


def effect_of(toll: Toll, supply: str | None) -> str:
    """In a few words."""
    effects = {
        span(toll.minutes * MINUTE): toll.minutes,
        f"+{toll.noise} noise": toll.noise,
        f"-{toll.supplies} {supply}" if supply else "none in reach": toll.supplies,
        f"{toll.harm} harm": toll.harm,
        f"{toll.walkers} walkers": toll.walkers,
    }
    return ", ".join(effect for effect, applies in effects.items() if applies) or "a note"


def _choices(tolls: Mapping[str, Toll], supply: str | None) -> dict[str, str]:
    return {name: f"({effect_of(toll, supply)})" for name, toll in tolls.items()}


def _exact(game: Game, who: Person, name: str, toll: Toll, item: str | None = None) -> None:
    """Time goes last, so that all else has happened before anything falls due."""
    outer, game.rule = game.rule, RULE
    if toll.harm:
        game.core.harm(game, who, toll.harm, "")
    if toll.supplies:
        item = item or _first_to_go(game, who)
        lost = take(game, item, toll.supplies, who) if item else 0
        game.tell(f"{who} loses {number(lost)} {item}." if lost else f"{who} has nothing to lose.", tone="warn")
    if toll.noise:
        make_noise(game, "clatter" if name == "noise" else name, who, amount=toll.noise)
    if toll.walkers:
        walkers_attack(game, who.team, max(1, game.roll_dice(toll.walkers, "walkers", secret=True).total))
    if toll.minutes:
        wait(game, toll.minutes * MINUTE)
    game.rule = outer


CostName = Annotated[str, OneOf(lambda game: game.rules(Tolls).costs.keys())]
MoveName = Annotated[str, OneOf(lambda game: game.rules(Tolls).moves.keys())]


@command("cost Rook time", "cost Rook supplies item=rope", rule=RULE)
def cost(game: Game, who: Survivor, kind: CostName | None = None, *, item: KnownItem | None = None) -> None:
    """Make a survivor pay a cost: time, noise, supplies, a wound or a hard choice."""
    require_present(game, who)
    costs = game.rules(Tolls).costs
    if kind is None:
        supply = item or _first_to_go(game, who)
        kind = game.ask(f"What does it cost {who}?", _choices(costs, supply), who)
    game.tell(f"The cost to {who}: {costs[kind].text or kind}.", RULE, tone="warn")
    game.result(cost=kind)
    _exact(game, who, kind, costs[kind], item)


@command("setback Rook", "setback Rook detour", rule=RULE)
def setback(game: Game, who: Survivor, move: MoveName | None = None) -> None:
    """Make a move against a survivor. Without one, the screen suggests one and offers them all."""
    require_present(game, who)
    moves = game.rules(Tolls).moves
    if move is None:
        supply = _first_to_go(game, who)
        biting = [name for name, toll in moves.items() if supply or not toll.supplies]
        drawn = game.pick(biting or list(moves), "a move to suggest")
        text = moves[drawn].text
        game.say(f"A move, if you want one: {drawn}{text and f', {text}'}.", RULE)
        choices = {"none": "(you tell it)"} | _choices(moves, supply)
        move = game.ask("Your move?", choices, who)
        if move in moves:
            game.parts.pop()  # The suggestion has served.
        game.result(suggested=drawn)
    game.result(move=move)
    if move in moves:
        game.tell(f"For {who}, {moves[move].text or move}.", RULE, tone="bad")
        _exact(game, who, move, moves[move])


def settle(game: Game, who: Person, outcome: str) -> None:
    """What follows a survivor's roll."""
    if who.foe or who.paused:
        return
    if outcome == "cost":
        cost(game, who)
    elif outcome == "failure":
        setback(game, who)
