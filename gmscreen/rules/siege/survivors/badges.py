"""Badges: some at once, and some on reflection in the evening."""

from gmscreen.rules.kernel import Game, Name, Refusal, command, fold, readable
from gmscreen.rules.siege.world import World

RULE = "siege.badges"


@readable()
def badges(game: Game) -> tuple[str, ...]:
    return game.one(World).badges


def _held(game: Game, name: str) -> bool:
    return fold(name) in map(fold, badges(game))


def award(game: Game, name: str) -> None:
    if not _held(game, name):
        game.one(World).badges += (name,)
        game.tell(f"Badge: {name}.", RULE, tone="good")


def earn_for_evening(game: Game, name: str) -> None:
    """A badge of character, which waits for the evening."""
    world = game.one(World)
    if not _held(game, name) and name not in world.earned:
        world.earned += (name,)


def award_earned_badges(game: Game) -> None:
    world = game.one(World)
    for name in world.earned:
        award(game, name)
    world.earned = ()


@command('badge "Night Owl"', rule=RULE)
def badge(game: Game, name: Name) -> None:
    """Award a badge of your own."""
    if _held(game, name):
        raise Refusal(f"The group has {name} already.")
    award(game, name)
