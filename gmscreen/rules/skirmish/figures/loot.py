"""Searching, and carrying loot."""

from typing import Annotated

from gmscreen.rules.kernel import Game, OneOf, Refusal, listed
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    add_zombies,
    board_command,
    free_names,
    require_on_foot,
    require_reach,
    require_standing,
    spend,
    survivor_of,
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
    if not (box := building.box()):
        return [None] * count
    step = min(INCH, (box.east - box.west) // (count + 1))
    return [Point(box.centre.x + step * (2 * each + 1 - count) // 2, box.centre.y) for each in range(count)]


@board_command("search Mara House", rule="skirmish.search")
def search(game: Game, who: Actor, building: Unsearched) -> None:
    """Search a building, once: there may be zombies inside, or loot."""
    board, numbers = the_board(game), rules(game).search
    require_on_foot(game, who)
    game.require(not building.searched, f"{building} has been searched already")
    require_reach(game, who, building)
    paid = spend(game, who, numbers.cost, "A search")
    face = game.roll(6, f"a search of {building}", survivor_of(game, who))
    building.searched = True
    game.tell(f"{who} searches {building} ({paid}), and rolls {face}.")
    zombies = add_zombies(game, _inside(building, numbers.zombies[face - 1]))
    if zombies:
        game.tell(f"Inside {building}: {listed(zombies)}.", tone="bad")
    found = face >= numbers.loot_on and board.loot > 0
    if found:
        board.loot -= 1
        loot = game.add(Loot(name=next(free_names(game, "Loot ")), spot=who.spot))
        if _can_carry(who):
            loot.carrier, loot.spot = who.id, None
        game.tell(f"{who} finds {loot}{'' if loot.carrier else ', but cannot carry it'}.", tone="good")
        game.say(f"{board.loot} left to find.")
    elif not zombies:
        game.tell(f"Nothing in {building}.")
        if face >= numbers.loot_on:
            game.say("All the loot has been found.")
    game.result(outcome="zombies" if zombies else "loot" if found else "nothing", zombies=len(zombies))


@board_command("pickup Mara Crate", rule="skirmish.search")
def pickup(game: Game, who: Actor, loot: Loose) -> None:
    """Pick up a loot counter. A dog needs the Heavy Lifter skill."""
    if carrier := game.find(Figure, loot.carrier):
        raise Refusal(f"{carrier} is carrying {loot}.")
    require_on_foot(game, who)
    game.require(_can_carry(who), f"{who} is a dog, and needs Heavy Lifter to carry loot", "skirmish.dogs")
    require_reach(game, who, loot)
    game.tell(f"{who} picks up {loot}: {spend(game, who, rules(game).search.pick_up, 'Picking up')}.")
    loot.carrier, loot.spot = who.id, None


@board_command("putdown Mara", rule="skirmish.search")
def putdown(game: Game, who: Actor) -> None:
    """Leave the loot that a figure carries where it stands."""
    require_standing(game, who)
    if not (dropped := drop_loot(game, who)):
        raise Refusal(f"{who} has no loot.")
    game.tell(f"{who} puts down {listed(dropped)}.")
