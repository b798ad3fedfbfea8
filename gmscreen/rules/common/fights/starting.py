"""Starting a fight: where it is, who is in it, and who goes first."""

from typing import Annotated

from gmscreen.rules.common.people.party import foes, party, people_at, require_present, require_together
from gmscreen.rules.common.world.places import Where, place_called, place_name
from gmscreen.rules.kernel import (
    Game,
    Id,
    Label,
    Person,
    Refusal,
    command,
    listed,
)

from .attention import Fight, attend, fight_at, fighting
from .turns import begin_fight


def who_fights(game: Game, named: tuple[Person, ...], at: str = "") -> list[Person]:
    """Those named, or else the survivors and foes at one place. That place gets the table's attention."""
    for who in named:
        require_present(game, who)
        if who is not named[0]:
            require_together(game, named[0], who)
    if named:
        place = named[0].place
    elif at:
        place = place_called(game, at)
    else:
        place = _likeliest_place(game)
    attend(game, place)
    game.require(not fighting(game), "A fight is on: use `fight add`, or `fight end` first", "table.turns")
    there = people_at(game, place)
    people = list(named) or [who for who in there if who.in_party] + [who for who in there if who.foe]
    if not people:
        raise Refusal("There is nobody to fight: add survivors with `add`, and foes with `foe`.")
    return people


def _likeliest_place(game: Game) -> Id | None:
    """Where survivors face foes and no fight is on yet. The GM is asked only if there are several."""
    with_survivors = list(dict.fromkeys(who.place for who in party(game)))
    with_foes = {who.place for who in foes(game)}
    contested = [place for place in with_survivors if place in with_foes] or with_survivors or [None]
    free = [place for place in contested if not fight_at(game, place)] or contested[:1]
    named = {place_name(game, place): place for place in free}
    if len(named) == 1:
        return free[0]
    return named[game.ask("Where is the fight?", list(named))]


def _rolled_order(game: Game, people: list[Person]) -> list[Person]:
    rolls = {each: game.roll(20, "turn order", each) for each in people}
    order = sorted(people, key=lambda each: -rolls[each])
    game.say("The order is rolled.", working=listed(f"{each} {rolls[each]}" for each in order))
    return order


@command("fight", "fight Mara Walker Ben", "fight surprise=party", "fight rolled", rule="table.turns")
def fight(
    game: Game,
    *who: Person,
    surprise: Annotated[tuple[Person, ...], Label("Who has surprise")] = (),
    rolled: bool = False,
    at: Where = "",
    quiet: Annotated[bool, Label("Makes no noise")] = False,
) -> None:
    """Start a fight among those named, or everyone there, in the core's order or by a roll. Surprise goes first."""
    people = who_fights(game, who, at)
    game.one(Fight).quiet = quiet
    first, rest = [each for each in people if each in surprise], [each for each in people if each not in surprise]
    if surprise and not first:
        raise Refusal(f"To have surprise, {listed(surprise, 'or')} must be in the fight.")
    if first:
        game.say(f"Surprise: {listed(first, most=4)}.")
    game.one(Fight).surprise = tuple(each.id for each in first)
    ordered = _rolled_order if rolled else game.core.turn_order
    begin_fight(game, [each for side in (first, rest) if side for each in ordered(game, side)])
