"""The group's plot, and its soil."""

from typing import Literal

from gmscreen.rules.kernel import (
    Count,
    Game,
    Score,
    Singleton,
    Value,
)
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.stress import clamp_score

from .numbers import Gardening

GardenState = Literal["harvestable", "neglected", "fallow", "productive", "barren"]


class Plant(Value):
    name: str
    planted: Count
    days: Count


class Garden(Singleton):
    noun = "garden"
    rooted = True
    exists: bool = False
    state: GardenState = "neglected"
    soil: Score = 50
    plants: tuple[Plant, ...] = ()
    trampled: bool = False
    lost: Count = 0
    """How much the next harvest falls short."""
    pioneers_ready: Count = 0
    """The day from which the pioneer trees can be cut for mulch, and 0 without any."""


def ripe(game: Game) -> list[Plant]:
    return [plant for plant in game.one(Garden).plants if plant.planted + plant.days <= game.day]


def ready(garden: Garden) -> bool:
    return cleared(garden) and not garden.trampled


RULE = "siege.garden"


def gardening(game: Game) -> Gardening:
    return game.rules(UpkeepRules).garden


def shift_soil(game: Game, amount: int, cause: str) -> None:
    garden = game.one(Garden)
    before = garden.soil
    garden.soil = clamp_score(garden.soil + amount)
    game.tell(f"Soil {before} → {garden.soil}.", RULE, working=cause, tone="good" if amount > 0 else "")
    if amount > 0 and garden.soil >= gardening(game).master:
        award(game, "Master Gardener")


def cleared(garden: Garden) -> bool:
    return garden.exists and garden.state not in ("neglected", "barren")


def open_plot(game: Game) -> None:
    garden = game.one(Garden)
    if not cleared(garden):
        garden.exists = True
        garden.state = "fallow"
        garden.soil = gardening(game).soil
