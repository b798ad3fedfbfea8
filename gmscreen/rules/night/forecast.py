"""Tonight's forecast, and what would change it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..kernel import Game, Refusal, command, number, percent, quoted, readable, words
from ..table.loud import LoudEvents
from ..table.people import together
from ..table.stock import lacking
from . import arithmetic
from .base import Base, Laying, kind_of, laid, price_of_defence, security, wood_for_boarding
from .chances import Forecast, Outlook, Ways, countable, forecast, misfire_chance
from .meters import Smell, noise_parts, scent
from .numbers import BaseRules, HordeRules, MeterRules, band_of
from .tonight import Siege, besieged_tonight

RULE = "siege.forecast"


@dataclass
class Foreseen:
    """The event that asks a core what it will add to tonight's attackers."""

    adjustment: int = 0


class Change(NamedTuple):
    name: str
    line: str
    """The command that brings it about."""
    outlook: Outlook
    price: Mapping[str, int] = {}


class WhatIf(NamedTuple):
    name: str
    line: str
    forecast: Forecast
    price: Mapping[str, int]
    short: Mapping[str, Fraction]
    """What the stock lacks of the price."""


def _drawn(game: Game, louder: int = 0, stronger: int = 0) -> tuple[int, int]:
    """The shares that noise and scent add, if each moved by so much."""
    rules = game.table(MeterRules)
    heard = louder + sum(amount for _, amount in noise_parts(game))
    smelt = stronger + scent(game).value
    return band_of(rules.noise_tiers, max(0, heard))[1].percent, band_of(rules.scent_tiers, max(0, smelt))[1].percent


def outlook_of(game: Game) -> Outlook:
    rules = game.table(HordeRules)
    return Outlook(
        arithmetic.baselines(rules, game.day, game.one(Siege).largest),
        arithmetic.special_percent(rules, game.day),
        *_drawn(game),
        tuple((kind_of(game, trap), trap.skilled) for trap in laid(game, "trap")),
        arithmetic.barrier_percent(rules, len(laid(game, "barrier")), game.one(Base).compromised),
        security(game),
        game.emit(Foreseen()).adjustment,
    )


def why_not(game: Game, outlook: Outlook) -> str:
    """Why there is no forecast, or nothing if there is one."""
    if game.one(Siege).under_way:
        return "The siege is under way, and shows its own chance."
    if besieged_tonight(game):
        return "Tonight's siege is over. The next forecast comes at dawn."
    return "" if countable(outlook) else "This night has too many ways to go for the screen to count."


def _defences(game: Game, now: Outlook) -> Iterator[Change]:
    """A trap is laid by a crafter if the base has one."""
    rules, compromised, barriers = game.table(HordeRules), game.one(Base).compromised, len(laid(game, "barrier"))
    crafter = next(
        (who for who in together(game, None) if not who.down and game.core.fits(game, who, "crafting")), None
    )
    for name, kind in game.table(BaseRules).defences.items():
        if kind.role == "alert":
            continue
        laying = game.emit(Laying(name, price_of_defence(game, name), crafter))
        line = f"deploy {quoted(name)}"
        if kind.role == "trap":
            more = now._replace(traps=(*now.traps, (kind, bool(laying.by))))
            line += f" by={quoted(laying.by.name)}" if laying.by else ""
        else:
            more = now._replace(barrier_percent=arithmetic.barrier_percent(rules, barriers + 1, compromised))
        yield Change(words(name), laying.first or line, more, laying.price)
    if compromised:
        mended = now._replace(barrier_percent=arithmetic.barrier_percent(rules, barriers, False))
        yield Change("mend the gap", "set base.compromised=false", mended)


def _boarding(game: Game, now: Outlook) -> Iterator[Change]:
    """Security counts only by its tier, so boarding up is weighed as often as it takes to reach the next."""
    rules, tiers = game.table(BaseRules).security, game.table(HordeRules).security_tiers.values()
    if above := [tier.from_ for tier in tiers if now.security < tier.from_ <= 100]:
        for name, line, braces in ("board up", "reinforce", 0), ("brace", "reinforce braced", 1):
            if gain := rules.reinforce + rules.brace * braces:
                times = -((now.security - min(above)) // gain)
                price = {"scrap-wood": wood_for_boarding(game, times), "brace": braces * times}
                stronger = now._replace(security=min(100, now.security + gain * times))
                price = {item: count for item, count in price.items() if count}
                yield Change(name + f" ×{times}" * (times > 1), line, stronger, price)


def _meters(game: Game, now: Outlook) -> Iterator[Change]:
    def moved(louder: int, stronger: int) -> Outlook:
        by_noise, by_scent = _drawn(game, louder, stronger)
        return now._replace(noise_percent=by_noise, scent_percent=by_scent)

    for smell in game.all(Smell):
        if smell.scent > 0 or smell.noise > 0:
            yield Change(f"end {smell.name}", f"smell end {quoted(smell.name)}", moved(-smell.noise, -smell.scent))
    said = len(game.parts)
    shot = game.core.loudness(game, game.table(LoudEvents).loud["gunshot"], False)
    del game.parts[said:]  # No shot is fired, so what the core says of one is not said.
    yield Change("gunshot", "", moved(shot, 0))


def what_ifs(game: Game, now: Outlook) -> list[WhatIf]:
    """The most helpful first."""
    rules = game.table(HordeRules)
    weighed = (
        WhatIf(change.name, change.line, forecast(rules, change.outlook), change.price, lacking(game, change.price))
        for changes in (_defences, _boarding, _meters)
        for change in changes(game, now)
        if countable(change.outlook)
    )
    return sorted(weighed, key=lambda it: (*it.forecast.risks.values(), bool(it.short)))


def _chances(ways: Ways) -> dict[int, Fraction]:
    every = sum(ways.values())
    return {count: Fraction(ways[count], every) for count in sorted(ways)}


def _in_words(night: Forecast) -> str:
    return f"breach {percent(night.breach)}, overrun {percent(night.overrun)}"


@readable()
def get_forecast(game: Game) -> Mapping[str, object]:
    """Without a forecast, each figure is none."""
    rules, outlook = game.table(HordeRules), outlook_of(game)
    if why_not(game, outlook):
        return dict.fromkeys(("breach", "overrun", "damage", "odds", "horde-min", "horde-max"))
    night = forecast(rules, outlook)
    figures: dict[str, object] = {**night.risks, "odds": _in_words(night)}
    for name, ways in ("horde", night.horde), ("attackers", night.attackers):
        figures |= {f"{name}-min": min(ways), f"{name}-max": max(ways), name: _chances(ways)}
    return figures | {
        "special": Fraction(outlook.special_percent, 100),
        "misfire": misfire_chance(rules, outlook.special_percent, outlook.traps),
        "what-ifs": [
            {"name": it.name, **it.forecast.risks, "command": it.line, "price": it.price, "affordable": not it.short}
            for it in what_ifs(game, outlook)
        ],
    }


@command("forecast", verb="forecast", rule=RULE, effect="question")
def say_forecast(game: Game) -> None:
    """Give tonight's exact chances, and what would change them. Nothing is rolled."""
    outlook = outlook_of(game)
    if reason := why_not(game, outlook):
        raise Refusal(reason)
    night = forecast(game.table(HordeRules), outlook)
    game.value = {name: float(value) for name, value in night.risks.items()}
    game.say(f"A horde of {min(night.horde)} to {max(night.horde)}: {_in_words(night)}.")
    game.say(f"Damage to expect: {number(round(night.damage, 1))}.")
    changing = (it for it in what_ifs(game, outlook) if it.forecast.breach != night.breach)
    if others := [f"{it.name} {percent(it.forecast.breach)}{' (not in stock)' * bool(it.short)}" for it in changing]:
        game.say(f"Breach after: {', '.join(others)}.")
