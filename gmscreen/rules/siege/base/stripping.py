"""Stripping the building's own rooms for what the defences take."""

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.kernel import Count, Game, Singleton, command, counted, readable
from gmscreen.rules.siege.day.actions import doing, require_home
from gmscreen.rules.siege.items.gear import receive
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.sheet import Actor

from .numbers import UpkeepRules


class Interior(Singleton):
    noun = "interior"
    stripped: Count = 0
    """How many of the rooms are bare."""


@readable()
def rooms_to_strip(game: Game) -> list[str]:
    return list(game.rules(UpkeepRules).stripping.rooms)[game.one(Interior).stripped :]


@command("strip Ana", "strip Ana quiet", rule="siege.stripping")
def strip(game: Game, who: Actor, *, quiet: bool = False) -> None:
    """Strip one room of the base for wood, twine and metal, as a major action. It is loud, unless done with care."""
    rules = game.rules(UpkeepRules).stripping
    rooms = rooms_to_strip(game)
    require_home(game, who)
    game.require(rooms, "Every room is bare already")
    room = rooms[0] if rooms else list(rules.rooms)[-1]
    with doing(game, [who], Effort(f"stripping the {room}", strenuous=True, quiet=quiet)):
        game.one(Interior).stripped += 1
        game.tell(f"{who} strips the {room}.", working=f"{counted(len(rooms[1:]), 'room')} left")
        receive(game, rules.rooms[room])
        if not quiet:
            make_noise(game, "stripping", who, amount=rules.noise)
