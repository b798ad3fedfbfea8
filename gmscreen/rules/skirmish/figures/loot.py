"""Searching, and carrying loot."""

from typing import Annotated

from gmscreen.rules.kernel import Event, Game, OneOf, Refusal, listed
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    add_zombies,
    board_command,
    free_names,
    person_of,
    require_on_foot,
    require_reach,
    require_standing,
    spend,
    the_board,
)
from gmscreen.rules.skirmish.board.geometry import INCH, Point
from gmscreen.rules.skirmish.board.pieces import Building, Figure, Loot
from gmscreen.rules.skirmish.board.placing import drop_loot
from gmscreen.rules.skirmish.numbers import rules

from .moving import HEAVY_LIFTER, knows

Unsearched = Annotated[Building, OneOf(lambda game: [each.name for each in game.all(Building) if not each.searched])]
Loose = Annotated[Loot, OneOf(lambda game: [loot.name for loot in game.all(Loot) if not loot.carrier])]


def _can_carry(who: Figure) -> bool:
    return not who.dog or knows(who, HEAVY_LIFTER)


def _inside(building: Building, count: int) -> list[Point | None]:
    """Spots in a row across the middle."""
    box = building.box()
    if not box:
        return [None] * count
    step = min(INCH, (box.east - box.west) // (count + 1))
    return [Point(box.centre.x + step * (2 * each + 1 - count) // 2, box.centre.y) for each in range(count)]


@board_command("search Mara House", rule="skirmish.search")
def search(game: Game, who: Actor, building: Unsearched) -> None:
    """Search a building, once: there may be zombies inside, or loot."""
    board = the_board(game)
    numbers = rules(game).search
    require_on_foot(game, who)
    game.require(not building.searched, f"{building} has been searched already")
    require_reach(game, who, building)
    paid = spend(game, who, numbers.cost, "A search")
    face = game.roll(6, f"a search of {building}", person_of(game, who))
    building.searched = True
    game.tell(f"{who} searches {building}.", working=f"rolled {face}; {paid}")
    zombies = add_zombies(game, _inside(building, numbers.zombies[face - 1]))
    found = face >= numbers.loot_on and board.loot > 0
    if zombies:
        event = Event("met", who.person or who.id, "zombies", len(zombies))
        game.tell(f"Inside {building}: {listed(zombies)}.", tone="bad", event=event)
    if found:
        _find_loot(game, who)
    if zombies:
        outcome = "zombies"
    elif found:
        outcome = "loot"
    else:
        outcome = "nothing"
        game.tell(f"Nothing in {building}.")
        if face >= numbers.loot_on:
            game.say("All the loot has been found.")
    game.result(outcome=outcome, zombies=len(zombies))


def _find_loot(game: Game, who: Figure) -> None:
    board = the_board(game)
    board.loot -= 1
    loot = game.add(Loot(name=next(free_names(game, "Loot ")), spot=who.spot))
    if _can_carry(who):
        loot.carrier = who.id
        loot.spot = None
        headline = f"{who} finds {loot}."
    else:
        headline = f"{who} finds {loot}, but cannot carry it."
    game.tell(headline, tone="good", event=Event("found", who.person or who.id, "counter"))
    game.say(f"{board.loot} left to find.")


@board_command("pickup Mara Crate", rule="skirmish.search")
def pickup(game: Game, who: Actor, loot: Loose) -> None:
    """Pick up a loot counter. A dog needs the Heavy Lifter skill."""
    if carrier := game.find(Figure, loot.carrier):
        raise Refusal(f"{carrier} is carrying {loot}.")
    require_on_foot(game, who)
    game.require(_can_carry(who), f"{who} is a dog, and needs Heavy Lifter to carry loot", "skirmish.dogs")
    require_reach(game, who, loot)
    paid = spend(game, who, rules(game).search.pick_up, "Picking up")
    game.tell(f"{who} picks up {loot}.", working=paid)
    loot.carrier = who.id
    loot.spot = None


@board_command("putdown Mara", rule="skirmish.search")
def putdown(game: Game, who: Actor) -> None:
    """Leave the loot that a figure carries where it stands."""
    require_standing(game, who)
    dropped = drop_loot(game, who)
    if not dropped:
        raise Refusal(f"{who} has no loot.")
    game.tell(f"{who} puts down {listed(dropped)}.")
