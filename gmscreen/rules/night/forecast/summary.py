"""Tonight's forecast, for `get` and for the `forecast` command."""

from collections.abc import Mapping
from fractions import Fraction

from gmscreen.rules.kernel import Game, Refusal, command, number, percent, readable

from .chances import Forecast, Ways, forecast, misfire_chance
from .inputs import forecast_inputs, why_no_forecast
from .what_ifs import what_ifs


def _chances(ways: Ways) -> dict[int, Fraction]:
    every = sum(ways.values())
    return {count: Fraction(ways[count], every) for count in sorted(ways)}


def _in_words(night: Forecast) -> str:
    return f"breach {percent(night.breach)}, overrun {percent(night.overrun)}"


@readable()
def get_forecast(game: Game) -> Mapping[str, object]:
    """Without a forecast, each figure is none."""
    inputs = forecast_inputs(game)
    if why_no_forecast(game, inputs):
        return dict.fromkeys(("breach", "overrun", "damage", "odds", "horde-min", "horde-max"))
    night = forecast(inputs)
    figures: dict[str, object] = {**night.risks, "odds": _in_words(night)}
    for name, ways in ("horde", night.horde), ("attackers", night.attackers):
        figures |= {f"{name}-min": min(ways), f"{name}-max": max(ways), name: _chances(ways)}
    return figures | {
        "special": Fraction(inputs.special_percent, 100),
        "misfire": misfire_chance(inputs),
        "what-ifs": [
            {
                "name": each.name,
                **each.forecast.risks,
                "command": each.line,
                "price": each.price,
                "affordable": not each.short,
            }
            for each in what_ifs(game, inputs)
        ],
    }


@command("forecast", verb="forecast", rule="siege.forecast", effect="question")
def say_forecast(game: Game) -> None:
    """Give tonight's exact chances, and what would change them. Nothing is rolled."""
    inputs = forecast_inputs(game)
    if reason := why_no_forecast(game, inputs):
        raise Refusal(reason)
    night = forecast(inputs)
    game.value = {name: float(value) for name, value in night.risks.items()}
    least, most = min(night.horde), max(night.horde)
    size = str(least) if least == most else f"{least} to {most}"
    game.say(f"A horde of {size}: {_in_words(night)}.")
    game.say(f"Damage to expect: {number(round(night.damage, 1))}.")
    changes = []
    for what_if in what_ifs(game, inputs):
        if what_if.forecast.breach != night.breach:
            note = " (not in stock)" if what_if.short else ""
            changes.append(f"{what_if.name} {percent(what_if.forecast.breach)}{note}")
    if changes:
        game.say(f"Breach after: {', '.join(changes)}.")
