"""Tonight's forecast, as paths and in words."""

from collections.abc import Mapping
from fractions import Fraction

from gmscreen.rules.kernel import Game, Refusal, command, number, percent, readable

from .chances import Forecast, Ways, forecast, misfire_chance
from .inputs import outlook_of, why_not
from .what_ifs import what_ifs


def _chances(ways: Ways) -> dict[int, Fraction]:
    every = sum(ways.values())
    return {count: Fraction(ways[count], every) for count in sorted(ways)}


def _in_words(night: Forecast) -> str:
    return f"breach {percent(night.breach)}, overrun {percent(night.overrun)}"


@readable()
def get_forecast(game: Game) -> Mapping[str, object]:
    """Without a forecast, each figure is none."""
    outlook = outlook_of(game)
    if why_not(game, outlook):
        return dict.fromkeys(("breach", "overrun", "damage", "odds", "horde-min", "horde-max"))
    night = forecast(outlook)
    figures: dict[str, object] = {**night.risks, "odds": _in_words(night)}
    for name, ways in ("horde", night.horde), ("attackers", night.attackers):
        figures |= {f"{name}-min": min(ways), f"{name}-max": max(ways), name: _chances(ways)}
    return figures | {
        "special": Fraction(outlook.special_percent, 100),
        "misfire": misfire_chance(outlook),
        "what-ifs": [
            {"name": it.name, **it.forecast.risks, "command": it.line, "price": it.price, "affordable": not it.short}
            for it in what_ifs(game, outlook)
        ],
    }


@command("forecast", verb="forecast", rule="siege.forecast", effect="question")
def say_forecast(game: Game) -> None:
    """Give tonight's exact chances, and what would change them. Nothing is rolled."""
    outlook = outlook_of(game)
    if reason := why_not(game, outlook):
        raise Refusal(reason)
    night = forecast(outlook)
    game.value = {name: float(value) for name, value in night.risks.items()}
    extent = " to ".join(map(str, sorted({min(night.horde), max(night.horde)})))
    game.say(f"A horde of {extent}: {_in_words(night)}.")
    game.say(f"Damage to expect: {number(round(night.damage, 1))}.")
    changing = (it for it in what_ifs(game, outlook) if it.forecast.breach != night.breach)
    if others := [f"{it.name} {percent(it.forecast.breach)}{' (not in stock)' * bool(it.short)}" for it in changing]:
        game.say(f"Breach after: {', '.join(others)}.")
