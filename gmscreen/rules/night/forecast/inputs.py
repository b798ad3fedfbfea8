"""What decides tonight, gathered from the campaign for the forecast."""

from dataclasses import dataclass
from functools import lru_cache

from gmscreen.rules.kernel import Game
from gmscreen.rules.night import arithmetic
from gmscreen.rules.night.base import Base, kind_of, laid, security
from gmscreen.rules.night.meters import noise_parts, scent
from gmscreen.rules.night.numbers import HordeRules, MeterRules, Special, band_of
from gmscreen.rules.night.plan import dice_of, posts
from gmscreen.rules.night.tonight import Siege, besieged_tonight

from .chances import ForecastInputs, countable


@dataclass
class ExtraAttackers:
    """The signal that asks a core what it will add to tonight's attackers."""

    adjustment: int = 0


def shares_drawn(game: Game, louder: int = 0, stronger: int = 0) -> tuple[int, int]:
    """The shares that noise and scent add, if each moved by so much."""
    rules = game.rules(MeterRules)
    heard = louder + sum(amount for _, amount in noise_parts(game))
    smelt = stronger + scent(game).value
    _, noise_tier = band_of(rules.noise_tiers, max(0, heard))
    _, scent_tier = band_of(rules.scent_tiers, max(0, smelt))
    return noise_tier.percent, scent_tier.percent


def forecast_inputs(game: Game) -> ForecastInputs:
    rules, siege = game.rules(HordeRules), game.one(Siege)
    noise_percent, scent_percent = shares_drawn(game)
    whole = ForecastInputs(
        rules=rules,
        baselines=arithmetic.baselines(rules, game.day, siege.largest),
        special_percent=arithmetic.special_percent(rules, game.day),
        noise_percent=noise_percent,
        scent_percent=scent_percent,
        traps=tuple((kind_of(game, trap), trap.skilled) for trap in laid(game, "trap")),
        barrier_percent=arithmetic.barrier_percent(rules, len(laid(game, "barrier")), game.one(Base).compromised),
        security=security(game),
        adjustment=game.emit(ExtraAttackers()).adjustment,
        defenders=dice_of(posts(game)),
    )
    return _what_is_left(whole, siege) if siege.under_way else whole


def _what_is_left(whole: ForecastInputs, siege: Siege) -> ForecastInputs:
    """The steps that have run are figures now, and no longer chances."""
    special = siege.living_special
    past_barriers = siege.past("barriers")
    adjustment = siege.adjustment - siege.trapped
    if past_barriers:
        adjustment += siege.screamed - siege.stopped
    return whole._replace(
        rules=_with_only(whole.rules, special, siege.special_hp, screams=not past_barriers),
        baselines=range(siege.baseline, siege.baseline + 1),
        special_percent=0 if special == "none" else 100,
        noise_percent=0,
        scent_percent=0,
        drawn=siege.horde - siege.baseline,
        traps=() if siege.past("traps") else whole.traps,
        barrier_percent=0 if past_barriers else whole.barrier_percent,
        adjustment=adjustment,
        killed=siege.killed,
        defenders=() if siege.past("defenders") else whole.defenders,
    )


@lru_cache(maxsize=8)
def _with_only(rules: HordeRules, special: Special, hit_points: int, *, screams: bool) -> HordeRules:
    """The rules as if the only special were this one, as wounded as it is."""
    if special == "none":
        return rules
    scream = rules.specials.scream_percent if screams else 0
    return rules.but(specials=rules.specials.but(hit_points={special: hit_points}, scream_percent=scream))


def why_no_forecast(game: Game, inputs: ForecastInputs) -> str:
    """Why there is no forecast, or nothing if there is one."""
    siege = game.one(Siege)
    if siege.under_way and siege.settled_chance is not None:
        return "The chance of a breach is settled, so there is nothing left to forecast."
    if besieged_tonight(game) and not siege.under_way:
        return "Tonight's siege is over. The next forecast comes at dawn."
    if not countable(inputs):
        return "This night has too many ways to go for the screen to count."
    return ""
