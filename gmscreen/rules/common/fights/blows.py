"""What any attack does besides its damage."""

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import break_sleep
from gmscreen.rules.common.world.places import survivors_at
from gmscreen.rules.kernel import Game, Person, on

from .turns import Fight, JoinedTurnOrder, attend, fighting


def reaching(game: Game, who: Person) -> int:
    """How many of a group reach one target. Each of them attacks."""
    return min(who.count, game.rules(TableRules).most_on_one_target)


def blow_struck(game: Game, who: Person, target: Person) -> None:
    """Call it for each attack, before the roll: the blow that ends a fight was still struck in it."""
    for each in survivors_at(game, target.place):
        break_sleep(each)
    attend(game, target.place)
    fight = game.one(Fight)
    if fighting(game) and not fight.quiet and not game.core.prices_blows:
        fight.quiet = True
        make_noise(game, "fight", who)


@on(JoinedTurnOrder)
def fighters_are_awake(game: Game, event: JoinedTurnOrder) -> None:
    for who in event.people:
        break_sleep(who)
