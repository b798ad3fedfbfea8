"""The tables that a tall terminal has room for, from the campaign's own numbers."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gmscreen.rules.d10.character.scores import dodge, score
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Sheet
from gmscreen.rules.d10.combat.weapons import weapons
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.survival.needs import LACKS, due_at
from gmscreen.rules.kernel import number, span, words
from gmscreen.views import slots
from gmscreen.views.common.roll_call import roll_call
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, fact
from gmscreen.views.lines import Line, cell, flowed, line
from gmscreen.views.rows import BLANK, Row, heading, row


def _locations(rules: D10Rules) -> Iterator[Line]:
    for part, run in groupby((*range(1, 10), 0), rules.attack.locations.__getitem__):
        first, *others = run
        yield line((f"{first}-{others[-1]}" if others else str(first), "strong"), f" {words(part)}")


@fills(slots.FIGHT.main, 80, tall=True)
def rules_of_the_fight(context: ViewContext) -> Iterator[Row]:
    rules = context.game.rules(D10Rules)
    heavy, bleeding, fear = rules.heavy_blow, rules.bleeding, rules.fear
    yield from (BLANK, heading("An attack", "d10 + Str, or Per at range, to reach dodge"))
    for place, hits in enumerate(flowed(_locations(rules), context.width - LABEL)):
        yield row(cell("Last digit" * (not place), LABEL, "dim"), hits)
    yield from fact(context, "Aimed", f"-{rules.attack.aimed} to hit; the head takes damage ×{rules.attack.head_times}")
    yield from fact(context, "Unaware", "only Luck counts as dodge")
    yield from fact(context, "Afraid", f"-{fear.attack} to hit, damage ÷{fear.damage_divisor}, and acts later")
    yield from fact(context, "Heavy blow", f"from Con ×{heavy.times_con}: +{heavy.fatigue} fatigue, and maybe a wound")
    yield from fact(context, "A wound", f"bleeds {bleeding.hit_points} HP every {bleeding.minutes}m")


@fills(slots.STOCK.main, 80, tall=True)
def portions_and_weapons(context: ViewContext) -> Iterator[Row]:
    yield from (BLANK, heading("Portions", "food and water are counted in medium ones"))
    for size, worth in context.game.rules(D10Rules).portions.items():
        yield row(cell(words(size), 18), cell(number(worth), 9, "strong"))
    yield from (BLANK, heading("Weapons", "melee adds Strength"))
    for name, arms in weapons(context.game).items():
        notes = arms.reach + ", loud" * bool(arms.loud)
        yield row(cell(words(name), 17), " ", cell(arms.damage, 9, "strong"), (notes, "dim"))


def _scores(context: ViewContext, who: Sheet) -> list[object]:
    game = context.game
    return [*(score(game, who, each).value for each in ATTRIBUTES), dodge(game, who).value, who.fate]


@fills(slots.PARTY.main, 80)
def scores_side_by_side(context: ViewContext) -> Iterator[Row]:
    return roll_call(context, "Scores", [*map(str.capitalize, ATTRIBUTES), "Dodge", "Fate"], partial(_scores, context))


def _needs(context: ViewContext, who: Sheet) -> list[object]:
    game = context.game
    rested = "none" if who.full_rest_at is None else f"{span(game.now - who.full_rest_at)} ago"
    return [*(f"in {span(max(0, due_at(game, who, supply) - game.now))}" for supply in LACKS), rested]


@fills(slots.CLOCK.main, 65)
def needs_side_by_side(context: ViewContext) -> Iterator[Row]:
    return roll_call(context, "Needs", ["Next meal", "Next drink", "Last full rest"], partial(_needs, context))
