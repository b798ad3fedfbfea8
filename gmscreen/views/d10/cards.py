"""The tables that a tall terminal has room for, from the campaign's own numbers."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gmscreen.rules.d10.needs import LACKS, due_at
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.scores import dodge, score
from gmscreen.rules.d10.sheet import ATTRIBUTES, Sheet
from gmscreen.rules.d10.weapons import weapons
from gmscreen.rules.kernel import number, span, words

from ..kit import LABEL, fact
from ..lines import Line, cell, flowed, line
from ..rows import BLANK, Row, heading, row
from ..slots import Look, fills
from ..table.roll_call import roll_call


def _locations(rules: D10Rules) -> Iterator[Line]:
    for part, run in groupby((*range(1, 10), 0), rules.attack.locations.__getitem__):
        first, *others = run
        yield line((f"{first}-{others[-1]}" if others else str(first), "strong"), f" {words(part)}")


@fills("fight.main", 80, tall=True)
def rules_of_the_fight(look: Look) -> Iterator[Row]:
    rules = look.game.table(D10Rules)
    heavy, bleeding, fear = rules.heavy_blow, rules.bleeding, rules.fear
    yield from (BLANK, heading("An attack", "d10 + Str, or Per at range, to reach dodge"))
    for place, hits in enumerate(flowed(_locations(rules), look.width - LABEL)):
        yield row(cell("Last digit" * (not place), LABEL, "dim"), hits)
    yield from fact(look, "Aimed", f"-{rules.attack.aimed} to hit; the head takes damage ×{rules.attack.head_times}")
    yield from fact(look, "Unaware", "only Luck counts as dodge")
    yield from fact(look, "Afraid", f"-{fear.attack} to hit, damage ÷{fear.damage_divisor}, and acts later")
    yield from fact(look, "Heavy blow", f"from Con ×{heavy.times_con}: +{heavy.fatigue} fatigue, and maybe a wound")
    yield from fact(look, "A wound", f"bleeds {bleeding.hit_points} HP every {bleeding.minutes}m")


@fills("stock.main", 80, tall=True)
def portions_and_weapons(look: Look) -> Iterator[Row]:
    yield from (BLANK, heading("Portions", "food and water are counted in medium ones"))
    for size, worth in look.game.table(D10Rules).portions.items():
        yield row(cell(words(size), 18), cell(number(worth), 9, "strong"))
    yield from (BLANK, heading("Weapons", "melee adds Strength"))
    for name, arms in weapons(look.game).items():
        notes = arms.reach + ", loud" * bool(arms.loud)
        yield row(cell(words(name), 17), " ", cell(arms.damage, 9, "strong"), (notes, "dim"))


def _scores(look: Look, who: Sheet) -> list[object]:
    game = look.game
    return [*(score(game, who, each).value for each in ATTRIBUTES), dodge(game, who).value, who.fate]


@fills("party.main", 80)
def scores_side_by_side(look: Look) -> Iterator[Row]:
    return roll_call(look, "Scores", [*map(str.capitalize, ATTRIBUTES), "Dodge", "Fate"], partial(_scores, look))


def _needs(look: Look, who: Sheet) -> list[object]:
    game = look.game
    rested = "none" if who.full_rest_at is None else f"{span(game.now - who.full_rest_at)} ago"
    return [*(f"in {span(max(0, due_at(game, who, supply) - game.now))}" for supply in LACKS), rested]


@fills("clock.main", 65)
def needs_side_by_side(look: Look) -> Iterator[Row]:
    return roll_call(look, "Needs", ["Next meal", "Next drink", "Last full rest"], partial(_needs, look))
