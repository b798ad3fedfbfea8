"""What a fighter's turn needs."""

from collections.abc import Iterator
from fractions import Fraction

from gmscreen.rules.common.fights.targets import other_side
from gmscreen.rules.d20.numbers import D20Rules, Stat
from gmscreen.rules.d20.roll import chances, modifier
from gmscreen.rules.d20.sheet import Sheet
from gmscreen.rules.kernel import Game, percent
from gmscreen.views import slots
from gmscreen.views.common.fight.chances import TargetChance, most_targets, target_rows
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, named
from gmscreen.views.lines import Line, bar, cell, line
from gmscreen.views.rows import Action, Row, row

LONGEST_BAR = 20


def _rolls(game: Game) -> dict[str, Stat]:
    """What a survivor rolls for in a fight, and with which stat."""
    rules = game.rules(D20Rules).attack
    return {"attack": rules.stat, "shoot": rules.shooting_stat, "get clear": rules.defence_stat}


def _survivor_rows(context: ViewContext, who: Sheet) -> Iterator[Row]:
    for purpose, stat in _rolls(context.game).items():
        clean, cost, _ = chances(context.game, who, stat)
        added = cell(f"{modifier(context.game, who, stat):+}", 4, "strong")
        works = f"works {percent(clean + cost)} "
        width = min(LONGEST_BAR, context.width - LABEL - len(added[0]) - len(works))
        yield row(cell(purpose.capitalize(), LABEL, "dim"), added, works, bar(int((clean + cost) * 100), 100, width))


def _target(context: ViewContext, foe: Sheet, other: Sheet) -> TargetChance:
    chance = Fraction(1)
    if not other.down:
        _, _, chance = chances(context.game, other, _rolls(context.game)["get clear"])
    return TargetChance(
        other, chance, [Action("enter", "attack", f"attack {named(context, foe)} {named(context, other)}")]
    )


@fills(slots.FIGHTER)
def rolls_of_a_turn(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.paused:
        return
    if not who.foe:
        yield from _survivor_rows(context, who)
        return
    others = [each for each in other_side(context.game, who) if isinstance(each, Sheet)]
    targets = [_target(context, who, other) for other in others[: most_targets(context)]]
    yield from target_rows(context, "To wound", targets)


@fills(slots.FIGHTER_LINE)
def how_they_fight(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if who.foe:
        yield line(f"deals {who.damage}")
        return
    for purpose, stat in _rolls(context.game).items():
        yield line((f"{purpose} ", "dim"), (f"{modifier(context.game, who, stat):+}", "strong"))
