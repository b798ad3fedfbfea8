"""On a tall terminal, the tables behind the siege, with this campaign's numbers."""

from collections.abc import Iterator
from itertools import groupby

from gmscreen.rules.kernel import quoted, words
from gmscreen.rules.night.arithmetic import baselines, special_percent
from gmscreen.rules.night.base import defence_prices, security_tier
from gmscreen.rules.night.numbers import BaseRules, DefenceKind, HordeRules
from gmscreen.rules.night.tonight import Siege, has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, fact
from gmscreen.views.lines import cell, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row

NIGHTS_AHEAD = 12


@fills(slots.SIEGE.main, 90, tall=True)
def the_breach_table(context: ViewContext) -> Iterator[Row]:
    now = security_tier(context.game)
    yield from (BLANK, heading("Chance of a breach", "by security and attackers"))
    for name, tier in context.game.rules(HordeRules).security_tiers.items():
        yield row(("▶ " if name == now else "  ", "accent"), name.capitalize(), (f"  from {tier.from_}", "dim"))
        for band in tier.breach.values():
            chance = cell(f"{band.percent}%", 5, "strong", right=True)
            yield row(cell(f"{band.from_} or more", 15, "dim", right=True), chance, ("  overrun" * band.overrun, "bad"))


@fills(slots.SIEGE.main, 95, tall=True)
def nights_to_come(context: ViewContext) -> Iterator[Row]:
    """Nights that are alike share a row."""
    game, rules = context.game, context.game.rules(HordeRules)
    first, largest = game.day + has_siege_to_show(game), game.one(Siege).largest
    yield from (BLANK, heading("Nights to come", "before noise and scent"))
    days = range(first, first + NIGHTS_AHEAD)
    for (horde, special), alike in groupby(
        days, lambda day: (baselines(rules, day, largest), special_percent(rules, day))
    ):
        since = cell(f"Day {next(alike)}", 10, "dim", right=True)
        sizes = cell(f"{horde[0]}-{horde[-1]}", 10, "strong", right=True)
        yield row(since, sizes, (f"  special {special}%" * bool(special), "dim"))


def _effect(rules: HordeRules, kind: DefenceKind) -> str:
    if kind.role == "barrier":
        first, *more = rules.barrier_percent
        return f"stops {first}%" + "".join(f", {share}% with {count}" for count, share in enumerate(more, 2))
    return f"kills {kind.kills}" if kind.role == "trap" else "one free action"


@fills(slots.SIEGE.side, 90, tall=True)
def the_defences(context: ViewContext) -> Iterator[Row]:
    game, rules = context.game, context.game.rules(HordeRules)
    yield from (BLANK, heading("Defences", "for one night"))
    for name, price in defence_prices(game).items():
        keys = [Action("enter", "lay", f"deploy {quoted(name)}")] * (not has_siege_to_show(game))
        yield from fact(context, words(name), _effect(rules, game.rules(BaseRules).defences[name]), keys)
        yield from paragraph(line(" " * LABEL, (price, "dim")), context.width, indent=LABEL + 2) if keys else ()
    traps = rules.traps
    yield from (BLANK, heading("A trap's d6", f"+{traps.skilled} if laid with skill"))
    yield from fact(context, f"{traps.works} or more", "it works")
    yield from fact(context, f"{traps.damaged} or more", f"it kills {traps.damaged_kills}, and breaks")
    yield from fact(context, "Less", "a misfire")


@fills(slots.SIEGE.side, 95, tall=True)
def the_specials(context: ViewContext) -> Iterator[Row]:
    rules = context.game.rules(HordeRules)
    if not (special_percent(rules, context.game.day) or context.game.one(Siege).special != "none"):
        return
    effects = {
        "brute": f"its breach does {rules.damage.brute}, not {rules.damage.breach}",
        "shrieker": f"draws {rules.specials.scream_percent}% of the baseline",
        "stalker": "may slip past the first trap",
    }
    yield from (BLANK, heading("Specials", f"count as {rules.specials.weight} for a breach"))
    for kind, hit_points in rules.specials.hit_points.items():
        yield from fact(context, kind.capitalize(), f"{hit_points} HP, {effects[kind]}")
