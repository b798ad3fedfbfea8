"""The group's plot, and its soil."""

from gmscreen.rules.kernel import Game
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.stress import clamp_score
from gmscreen.rules.siege.world import Garden

from .numbers import Gardening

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
