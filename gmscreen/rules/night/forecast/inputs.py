"""What decides tonight, gathered from the campaign for the forecast."""

from dataclasses import dataclass
from functools import lru_cache

from gmscreen.rules.kernel import Game
from gmscreen.rules.night import arithmetic
from gmscreen.rules.night.base import Base, kind_of, laid, security
from gmscreen.rules.night.meters import noise_parts, scent
from gmscreen.rules.night.numbers import HordeRules, MeterRules, Special, band_of
from gmscreen.rules.night.tonight import Siege, besieged_tonight

from .chances import Outlook, countable


@dataclass
class Foreseen:
    """The event that asks a core what it will add to tonight's attackers."""

    adjustment: int = 0


def shares_drawn(game: Game, louder: int = 0, stronger: int = 0) -> tuple[int, int]:
    """The shares that noise and scent add, if each moved by so much."""
    rules = game.rules(MeterRules)
    heard = louder + sum(amount for _, amount in noise_parts(game))
    smelt = stronger + scent(game).value
    return band_of(rules.noise_tiers, max(0, heard))[1].percent, band_of(rules.scent_tiers, max(0, smelt))[1].percent


def outlook_of(game: Game) -> Outlook:
    rules, siege = game.rules(HordeRules), game.one(Siege)
    whole = Outlook(
        rules,
        arithmetic.baselines(rules, game.day, siege.largest),
        arithmetic.special_percent(rules, game.day),
        *shares_drawn(game),
        tuple((kind_of(game, trap), trap.skilled) for trap in laid(game, "trap")),
        arithmetic.barrier_percent(rules, len(laid(game, "barrier")), game.one(Base).compromised),
        security(game),
        game.emit(Foreseen()).adjustment,
    )
    return _what_is_left(whole, siege) if siege.under_way else whole


def _what_is_left(whole: Outlook, siege: Siege) -> Outlook:
    """The steps that have run are figures now, and no longer chances."""
    walled, special = siege.past("barriers"), siege.living_special
    return whole._replace(
        rules=_sure_of(whole.rules, special, siege.special_hp, screams=not walled),
        baselines=range(siege.baseline, siege.baseline + 1),
        special_percent=100 * (special != "none"),
        noise_percent=0,
        scent_percent=0,
        drawn=siege.horde - siege.baseline,
        traps=() if siege.past("traps") else whole.traps,
        barrier_percent=0 if walled else whole.barrier_percent,
        adjustment=siege.adjustment - siege.trapped + (siege.screamed - siege.stopped) * walled,
        killed=siege.killed,
    )


@lru_cache(maxsize=8)
def _sure_of(rules: HordeRules, special: Special, hit_points: int, *, screams: bool) -> HordeRules:
    """The rules as if the only special were this one, as wounded as it is."""
    if special == "none":
        return rules
    scream = rules.specials.scream_percent * screams
    return rules.but(specials=rules.specials.but(hit_points={special: hit_points}, scream_percent=scream))


def why_not(game: Game, outlook: Outlook) -> str:
    """Why there is no forecast, or nothing if there is one."""
    siege = game.one(Siege)
    if siege.under_way and siege.settled_chance is not None:
        return "The chance of a breach is settled, so there is nothing left to forecast."
    if besieged_tonight(game) and not siege.under_way:
        return "Tonight's siege is over. The next forecast comes at dawn."
    return "" if countable(outlook) else "This night has too many ways to go for the screen to count."
