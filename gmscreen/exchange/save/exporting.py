"""A campaign as a save."""

import json

from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.siege.story.imported import Imported
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.world import World, leader

from .base import dump_base
from .goods import dump_goods
from .original import in_the_manner_of
from .people import Json, dump_companion, dump_player
from .world import dump_day, dump_world

CORE = "siege"


def player_of(game: Game) -> Sheet:
    if game.rulebook.core.sheet is not Sheet:
        raise Refusal(f"Only a {CORE} campaign can be a Zombie Siege save. Use --format markdown or html.")
    if not (player := leader(game) or game.find(Sheet, game.one(World).leader)):
        raise Refusal("A save needs its player, and this campaign has nobody yet. Add a survivor first.")
    return player


def companions_of(game: Game) -> list[Sheet]:
    player = player_of(game)
    return [who for who in game.all(Sheet) if who is not player and who.in_party and not who.gone]


def as_save(game: Game) -> Json:
    player = player_of(game)
    original = json.loads(game.one(Imported).save)
    save: Json = in_the_manner_of(
        original,
        {
            **dump_player(game, player),
            "inventory": dump_goods(game, original.get("inventory", {})),
            "gameState": dump_day(game),
            "locationState": dump_base(game),
            "worldState": dump_world(game),
            "companions": [dump_companion(game, who) for who in companions_of(game)],
        },
    )
    return save
