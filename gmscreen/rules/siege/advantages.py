"""What a good trait, a feature of the base or a bicycle is worth, and what a homestead takes."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import Count, Game, Positive, RulesFile, RulesSection, Score, fold
from gmscreen.rules.siege.survivors.numbers import Goods, Keyed, Share

from .world import World

Title = Annotated[str, Field(min_length=1, max_length=70)]
_END_OF_A_NAME = re.compile(r"[,.;(]|-(?:in|on|at|by|with|behind|inside|beside|under|out|and|that|surrounded)-")


class Traits(RulesSection):
    strong_bonus: Score
    strong_slots: Count
    strong_saves: Score
    skilful_bonus: Score
    resourceful_bonus: Score
    resourceful_skills: tuple[str, ...]
    resourceful_saves: Score


class Features(RulesSection):
    well: tuple[str, ...]
    well_water: Count
    solar: tuple[str, ...]
    garden: tuple[str, ...]
    bicycle: tuple[str, ...]
    motorbike: tuple[str, ...]
    bicycle_miles: Share
    bicycle_slots: Count


class Work(RulesSection):
    name: Title
    days: Positive


class Site(RulesSection):
    name: Title
    miles: Share
    has: tuple[str, ...] = ()
    known: str = ""


class Homesteading(RulesSection):
    parts: Goods
    works: Keyed[Work]
    sites: Keyed[Site]


class Advantages(RulesFile):
    file = "siege/advantages"
    prefix = "siege"
    traits: Traits
    features: Features
    homestead: Homesteading


def is_one_of(description: str, names: Iterable[str]) -> bool:
    """`an old well in the yard` is a well, and `a well-stocked larder` is not."""
    endings = tuple(f"-{name}" for name in names)
    return any(f"-{phrase}".endswith(endings) for phrase in _END_OF_A_NAME.split(fold(description)))


def has_well(game: Game) -> bool:
    return any(is_one_of(each, game.rules(Advantages).features.well) for each in game.one(World).features)


def has_own_power(game: Game) -> bool:
    return any(is_one_of(each, game.rules(Advantages).features.solar) for each in game.one(World).features)


def has_garden(game: Game) -> bool:
    world = game.one(World)
    return any(is_one_of(each, game.rules(Advantages).features.garden) for each in (*world.features, world.grounds))


def has_bicycle(game: Game) -> bool:
    """Whether that is what the group's vehicle is."""
    features = game.rules(Advantages).features
    vehicle = game.one(World).vehicle
    return is_one_of(vehicle, features.bicycle) and not is_one_of(vehicle, features.motorbike)
