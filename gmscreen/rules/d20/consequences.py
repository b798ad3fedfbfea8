"""What a roll costs, and what the GM does when one goes wrong."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import Survivor, require_present
from gmscreen.rules.common.stock.commands import KnownItem
from gmscreen.rules.common.stock.items import Item, item_key, take, within_reach
from gmscreen.rules.common.time.waiting import wait
from gmscreen.rules.gritty.walkers import walkers_attack
from gmscreen.rules.kernel import MINUTE, Event, Game, OneOf, Person, command, number, span

from .numbers import Consequence, Consequences

RULE = "d20.cost"


def _first_to_go(game: Game, who: Person) -> str | None:
    order = [item_key(name) for name in game.rules(Consequences).first_to_go]

    def rank(item: Item) -> int:
        key = item_key(item.name)
        return order.index(key) if key in order else len(order)

    items = within_reach(game, who)
    if not items:
        return None
    return min(items, key=rank).name


def effect_of(consequence: Consequence, supply: str | None) -> str:
    """In a few words."""
    effects = []
    if consequence.minutes:
        effects.append(span(consequence.minutes * MINUTE))
    if consequence.noise:
        effects.append(f"+{consequence.noise} noise")
    if consequence.supplies:
        effects.append(f"-{consequence.supplies} {supply}" if supply else "none in reach")
    if consequence.harm:
        effects.append(f"{consequence.harm} harm")
    if consequence.walkers:
        effects.append(f"{consequence.walkers} walkers")
    return ", ".join(effects) or "a note"


def _choices(table: Mapping[str, Consequence], supply: str | None) -> dict[str, str]:
    return {name: f"({effect_of(consequence, supply)})" for name, consequence in table.items()}


def _apply(game: Game, who: Person, name: str, consequence: Consequence, item: str | None = None) -> None:
    """Time goes last, so that all else has happened before anything falls due."""
    outer = game.rule
    game.rule = RULE
    if consequence.harm:
        game.core.harm(game, who, consequence.harm, "")
    if consequence.supplies:
        item = item or _first_to_go(game, who)
        lost = take(game, item, consequence.supplies, who) if item else 0
        if lost:
            game.tell(f"{who} loses {number(lost)} {item}.", tone="warn")
        else:
            game.tell(f"But {who} has nothing to lose.", tone="warn")
    if consequence.noise:
        make_noise(game, "clatter" if name == "noise" else name, who, amount=consequence.noise)
    if consequence.walkers:
        walkers = game.roll_dice(consequence.walkers, "walkers", secret=True).total
        walkers_attack(game, who.place, max(1, walkers))
    if consequence.minutes:
        wait(game, consequence.minutes * MINUTE)
    game.rule = outer


CostName = Annotated[str, OneOf(lambda game: game.rules(Consequences).costs.keys())]
MoveName = Annotated[str, OneOf(lambda game: game.rules(Consequences).moves.keys())]


@command("cost Rook time", "cost Rook supplies item=rope", rule=RULE)
def cost(game: Game, who: Survivor, kind: CostName | None = None, *, item: KnownItem | None = None) -> None:
    """Make a survivor pay a cost: time, noise, supplies, a wound or a hard choice."""
    require_present(game, who)
    costs = game.rules(Consequences).costs
    if kind is None:
        supply = item or _first_to_go(game, who)
        kind = game.ask(f"What does it cost {who}?", _choices(costs, supply), who)
    game.tell(f"The cost to {who}: {costs[kind].text or kind}.", RULE, tone="warn")
    game.result(cost=kind)
    _apply(game, who, kind, costs[kind], item)


@command("setback Rook", "setback Rook detour", rule=RULE)
def setback(game: Game, who: Survivor, move: MoveName | None = None) -> None:
    """Make a move against a survivor. Without one, the screen suggests one and offers them all."""
    require_present(game, who)
    moves = game.rules(Consequences).moves
    if move is None:
        supply = _first_to_go(game, who)
        possible = [name for name, consequence in moves.items() if supply or not consequence.supplies]
        drawn = game.pick(possible or list(moves), "a move to suggest")
        suggestion = f"{drawn}, {moves[drawn].text}" if moves[drawn].text else drawn
        game.say(f"A move, if you want one: {suggestion}.", RULE, event=Event("reminder"))
        choices = {"none": "(you tell it)"} | _choices(moves, supply)
        move = game.ask("Your move?", choices, who)
        if move in moves:
            game.parts.pop()  # A move was chosen, so the log does not need the suggestion.
        game.result(suggested=drawn)
    game.result(move=move)
    if move in moves:
        game.tell(f"For {who}, {moves[move].text or move}.", RULE, tone="bad")
        _apply(game, who, move, moves[move])


def apply_cost_or_setback(game: Game, who: Person, outcome: str) -> None:
    """What follows a survivor's roll."""
    if not who.in_party or who.paused:
        return
    if outcome == "cost":
        cost(game, who)
    elif outcome == "failure":
        setback(game, who)
