"""The selected item: who else has some, and how its count has moved."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from gmscreen.rules.common.stock.items import Item, called
from gmscreen.rules.kernel import Named, fold, number
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, bar, cell, chart, line
from gmscreen.views.rows import BLANK, Row, heading

FEWEST_MOVES, MOST_MOVES = 3, 12
MOST_HOLDERS = 5
CHART_HEIGHT = 5
WIDEST_COLUMN = 16
ROOM_FOR_TWO_CARDS = 24
AXIS = 6


class Move(NamedTuple):
    ruling: int
    before: Fraction
    after: Fraction


@fills(slots.STOCK.details, 90)
def item_card(context: ViewContext) -> Iterator[Card]:
    if item := context.thing(Item):
        rows = partial(_about, item=item)
        title = item.name[:1].upper() + item.name[1:]
        cramped = context.height < ROOM_FOR_TWO_CARDS
        yield Card("item", title, rows, _holder_of(context, item), detail=True, grows=True, optional=cramped)


def _holder_of(context: ViewContext, item: Item) -> str:
    holder = context.game.find(Named, item.holder)
    return holder.name if holder else "The base"


def _about(context: ViewContext, item: Item) -> list[Row]:
    """As much as the card holds. The latest moves come before anything else."""
    moves = list(_moves(context, item))
    rows: list[Row] = []
    room = context.height - min(len(moves), FEWEST_MOVES) - 1
    holders = list(_holders(context, item))
    if len(holders) <= room:
        rows += holders
    if len(moves) > 1 and len(rows) + CHART_HEIGHT < room:
        rows += [*_chart(context, moves), BLANK]
    if room > 0:
        rows.append(heading("Comings and goings"))
    rows += [Row(partial(_move_line, context, item, move)) for move in moves]
    return rows[: context.height]


def _count(stored: str | None) -> Fraction:
    return Item.model_validate_json(stored).count if stored else Fraction()


def _moves(context: ViewContext, item: Item) -> Iterator[Move]:
    """Newest first."""
    for ruling, change in context.game.campaign.changes_to([item.id], MOST_MOVES):
        move = Move(ruling, _count(change.before), _count(change.after))
        if move.before != move.after:
            yield move


def _move_line(context: ViewContext, item: Item, move: Move) -> Line:
    [ruling] = context.game.campaign.rulings(1, upto=move.ruling)
    change = move.after - move.before
    if change > 0:
        amount = cell(f"+{number(change)}", 6, "good", right=True)
    else:
        amount = cell(number(change), 6, "warn", right=True)
    return line((f"Day {ruling.day} {ruling.time}", "dim"), amount, f"  {_about_the_item(context, item, ruling)}")


def _about_the_item(context: ViewContext, item: Item, ruling: Ruling) -> str:
    """The ruling's first sentence that names it, or else its command."""
    headlines = (part.headline(context.game.name_of) for part in ruling.parts)
    return next((each for each in headlines if fold(item.name) in fold(each)), ruling.line)


def _chart(context: ViewContext, moves: Sequence[Move]) -> Iterator[Row]:
    """A column for the count after each move, oldest on the left."""
    counts = [move.after for move in reversed(moves)]
    each = max(1, min(WIDEST_COLUMN, (context.width - AXIS) // len(counts)))
    columns = [float(count) for count in counts for _ in range(each)]
    labels = {0: number(max(counts)), CHART_HEIGHT - 1: "0"}
    for index, blocks in enumerate(chart(columns, CHART_HEIGHT)):
        yield Row(line(cell(labels.get(index, ""), AXIS - 1, "dim", right=True), " ", (blocks, "accent")))


def _holders(context: ViewContext, item: Item) -> Iterator[Row]:
    stacks = sorted(called(context.game, item.name, context.game.all(Item)), key=lambda stack: -stack.count)
    if len(stacks) < 2:
        return
    yield heading("Where it is", f"{number(sum(stack.count for stack in stacks))} in all")
    names = context.width // 3
    for stack in stacks[:MOST_HOLDERS]:
        share = bar(int(stack.count * 100), int(stacks[0].count * 100), context.width - names - 7)
        count = cell(number(stack.count), 6, "strong", right=True)
        yield Row(line(cell(_holder_of(context, stack), names), count, " ", share))
    yield BLANK
