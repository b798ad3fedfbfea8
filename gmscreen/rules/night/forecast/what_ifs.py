"""What would change tonight's forecast."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from gmscreen.rules.common.loud import LoudEvents
from gmscreen.rules.common.stock.items import lacking
from gmscreen.rules.common.world.places import survivors_at
from gmscreen.rules.kernel import Game, counted, quoted, words
from gmscreen.rules.night import arithmetic
from gmscreen.rules.night.base import (
    Base,
    PlannedDefence,
    gain_from_boards,
    laid,
    price_of_defence,
    weaknesses,
    wood_for_boarding,
)
from gmscreen.rules.night.meters import ScentSource
from gmscreen.rules.night.numbers import BaseRules, HordeRules, band_of
from gmscreen.rules.night.plan import Plan, dice_of, posts_under, usual_roles
from gmscreen.rules.night.tonight import Siege

from .chances import Forecast, ForecastInputs, countable, forecast
from .inputs import shares_drawn

MOST_BOARDINGS = 100


class Alternative(NamedTuple):
    """Something that could be done before the breach roll, and the night that it would leave."""

    name: str
    line: str
    """The command that brings it about."""
    inputs: ForecastInputs
    price: Mapping[str, int] = {}


class WhatIf(NamedTuple):
    """A change to tonight, with its forecast."""

    name: str
    line: str
    forecast: Forecast
    price: Mapping[str, int]
    short: Mapping[str, Fraction]
    """What the stock lacks of the price."""


def _with_barriers(game: Game, now: ForecastInputs, barriers: int, compromised: bool) -> ForecastInputs:
    posted = posts_under(game, game.one(Plan).roles, chokepoint=bool(barriers) and not compromised)
    percent = arithmetic.barrier_percent(now.rules, barriers, compromised)
    return now._replace(barrier_percent=percent, defenders=dice_of(posted))


def _defences(game: Game, now: ForecastInputs) -> Iterator[Alternative]:
    """A trap is laid by a crafter if the base has one."""
    compromised = game.one(Base).compromised
    barriers = len(laid(game, "barrier"))
    able = [who for who in survivors_at(game, None) if not who.down]
    crafter = next((who for who in able if game.core.fits(game, who, "crafting")), None)
    for name, kind in game.rules(BaseRules).defences.items():
        if kind.role == "alert":
            continue
        laying = game.emit(PlannedDefence(name, price_of_defence(game, name), crafter))
        line = f"deploy {quoted(name)}"
        if kind.role == "trap":
            more = now._replace(traps=(*now.traps, (kind, bool(laying.by))))
            if laying.by:
                line += f" by={quoted(laying.by.name)}"
        else:
            more = _with_barriers(game, now, barriers + 1, compromised)
        yield Alternative(words(name), laying.first or line, more, laying.price)
    if compromised:
        mended = _with_barriers(game, now, barriers, False)
        yield Alternative("mend the gap", "set base.compromised=false", mended)


def _boarding(game: Game, now: ForecastInputs) -> Iterator[Alternative]:
    """Security counts only by its tier, so boarding up is weighed as often as it takes to reach the next.

    The weak points are closed first.
    """
    rules, tiers = game.rules(BaseRules).security, game.rules(HordeRules).security_tiers.values()
    above = [tier.from_ for tier in tiers if now.security < tier.from_ <= 100]
    if not above:
        return
    weak_points = weaknesses(game)
    line = f"reinforce {quoted(weak_points[0])}" if weak_points else "reinforce"
    for name, option, braces in [("board up", "", 0), ("brace", " braced", 1)]:
        score = now.security
        times = 0
        while score < min(above) and times < MOST_BOARDINGS:
            at_weak_point = times < len(weak_points)
            gain = gain_from_boards(game, score, at_weak_point=at_weak_point) + rules.brace * braces
            if not gain and not at_weak_point:
                break
            score += gain
            times += 1
            if times < len(weak_points):
                score = min(score, max(now.security, rules.boards_to))
        if score < min(above):
            continue
        price = {"scrap-wood": wood_for_boarding(game, times), "brace": braces * times}
        price = {item: count for item, count in price.items() if count}
        label = f"{name} ×{times}" if times > 1 else name
        yield Alternative(label, line + option, now._replace(security=min(100, score)), price)


def _plans(game: Game, now: ForecastInputs) -> Iterator[Alternative]:
    if game.one(Siege).under_way and game.one(Siege).past("defenders"):
        return
    usual = dice_of(posts_under(game, usual_roles(game)))
    if usual != now.defenders:
        yield Alternative("usual plan", "roles", now._replace(defenders=usual))
    if now.defenders:
        yield Alternative("no plan", "roles clear", now._replace(defenders=()))


def _meters(game: Game, now: ForecastInputs) -> Iterator[Alternative]:
    def moved(louder: int, stronger: int) -> ForecastInputs:
        by_noise, by_scent = shares_drawn(game, louder, stronger)
        return now._replace(noise_percent=by_noise, scent_percent=by_scent)

    for smell in game.all(ScentSource):
        if smell.scent > 0 or smell.noise > 0:
            yield Alternative(f"end {smell.name}", f"smell end {quoted(smell.name)}", moved(-smell.noise, -smell.scent))
    said = len(game.parts)
    shot = game.core.loudness(game, game.rules(LoudEvents).loud["gunshot"], False)
    del game.parts[said:]  # No shot is fired, so what the core says of one is not said.
    yield Alternative("gunshot", "", moved(shot, 0))


def _one_kill_each(game: Game, now: ForecastInputs) -> Iterator[Alternative]:
    defenders = len([who for who in survivors_at(game, None) if not who.down])
    if defenders:
        yield Alternative(counted(defenders, "kill"), "", now._replace(killed=defenders))


def _fighting_back(game: Game, now: ForecastInputs) -> Iterator[Alternative]:
    """The fewest kills that are sure to reach each lower chance of a breach, and the special's death."""
    special, most = game.one(Siege).living_special, max(forecast(now).attackers)
    weight = most
    if special != "none":
        weight += now.rules.specials.weight
    bands = band_of(now.rules.security_tiers, now.security)[1].breach.values()
    for kills in {most, *(weight - band.from_ + 1 for band in bands)}:
        if 0 < kills <= most:
            yield Alternative(counted(kills, "kill"), f"siege kill {kills}", now._replace(killed=now.killed + kills))
    if special != "none":
        yield Alternative(f"no {special}", "siege slay", now._replace(special_percent=0))


def what_ifs(game: Game, now: ForecastInputs) -> list[WhatIf]:
    """The most helpful first."""
    if game.one(Siege).under_way:
        alternatives = list(_fighting_back(game, now))
    else:
        alternatives = [*_defences(game, now), *_boarding(game, now), *_meters(game, now), *_one_kill_each(game, now)]
    alternatives += _plans(game, now)
    found = [
        WhatIf(each.name, each.line, forecast(each.inputs), each.price, lacking(game, each.price))
        for each in alternatives
        if countable(each.inputs)
    ]
    return sorted(found, key=lambda each: (*each.forecast.risks.values(), bool(each.short)))
