"""The cards that stand beside the map."""

from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.rules.kernel import counted, listed, percent
from gmscreen.rules.skirmish.board.basics import is_down
from gmscreen.rules.skirmish.board.geometry import inches
from gmscreen.rules.skirmish.board.pieces import Area, Car, Figure, Piece, Zombie
from gmscreen.rules.skirmish.figures.moving import cost_of, paces_of
from gmscreen.rules.skirmish.figures.shooting import in_range, modifier, trial
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import empty
from gmscreen.views.lines import (
    Line,
    Style,
    cut,
    fitted,
    flowed,
    line,
    marked,
    padded,
    wrapped,
)
from gmscreen.views.rows import Action, Row

from .drawing import legend, sign
from .map_view import BESIDE_THE_MAP, CARD_WIDTH, MapView, selecting
from .piece_list import figures_by_side, scenery
from .sheets import aim_of, summary

FIGURE_WIDTH = 13
CURSOR_ROWS = 3
"""The cursor's card keeps its height, so that moving the cursor moves no card."""


def legend_card(view: MapView) -> Card:
    return Card("legend", "Legend", lambda context: map(Row, flowed(legend(view.game, False), context.width)))


def _measures(view: MapView) -> Iterator[Line]:
    """From the selection to the cursor: how far, whether in sight, and what a move or a shot would come to."""
    game = view.game
    who = view.selected
    aimed = view.aimed
    if not who or not who.spot or isinstance(who, Area):
        return
    if not (length := who.spot.distance((aimed and aimed.spot) or view.cursor)):
        return
    block = view.blocker
    yield line((inches(length), "strong"))
    yield line((f"blocked by {block}", "warn") if block else ("in sight", "good"))
    if not isinstance(who, Figure) or is_down(game, who):
        return
    if aimed and not in_range(who, aimed):
        yield line(("out of range", "warn"))
    elif aimed and not block and not who.dog:
        net = modifier(game, who, aimed).value
        yield line((f"shot {net:+}, {percent(trial(game, who, aimed, net).chance())}", "accent"))
    if (car := game.find(Car, who.car)) and not car.running:
        yield line(("wrecked" if car.wrecked else "engine off", "dim"))
    elif who.spot != view.cursor:
        for pace in paces_of(who):
            cost = cost_of(game, who.spot.distance(view.cursor), pace)
            yield line((f"{pace} {cost} AP", "dim" if cost > who.ap else ""))


def _cursor_rows(view: MapView, context: ViewContext) -> Iterator[Row]:
    lines = flowed(_measures(view), context.width)
    if isinstance(view.selected, Zombie):
        lines += wrapped(line(f"Goes for {aim_of(view.game, view.selected)}."), context.width)
    if view.selected:
        lines.insert(0, summary(view.game, view.selected, style="strong"))
    else:
        lines = [line(("Nothing is selected.", "dim"))]
    height = CURSOR_ROWS if context.width >= BESIDE_THE_MAP - CARD_WIDTH else CURSOR_ROWS + 1
    yield from map(Row, padded(lines, max(height, len(lines))))


def cursor_card(view: MapView) -> Card:
    title = f"Cursor {view.cursor}"
    if here := view.under(view.cursor):
        title += f": {listed((piece.name for piece in here), most=3)}"
    return Card("cursor", title, partial(_cursor_rows, view))


def _selectable(view: MapView, piece: Piece) -> Row:
    style: Style = "selected" if piece is view.selected else ""
    shown = partial(summary, view.game, piece, style=style)
    return Row(shown, leads=piece is view.selected, click=lambda _: Action("", "", sets=selecting(piece)))


def _hints(view: MapView, context: ViewContext) -> Iterator[Row]:
    game = view.game
    if waiting := sum(not zombie.spot for zombie in game.all(Zombie)):
        yield from empty(context, f"{counted(waiting, 'zombie')} to place.", "a z", "puts one at the cursor")
        yield from empty(context, "Or", "a s", "scatters them")
    if not game.all(Figure):
        yield from empty(context, "No figures.", "a", "places a piece at the cursor")
        yield from empty(context, "With real miniatures,", "M", "plays without positions")


def _figure_rows(view: MapView, context: ViewContext) -> Iterator[Row]:
    yield from _hints(view, context)
    yield from figures_by_side(view.game, partial(_selectable, view))


def _side_by_side(view: MapView, figures: Sequence[Figure], width: int) -> Row:
    """Each figure's sign, name and action points, in a cell of this width. A click selects one."""

    def label(figure: Figure) -> Line:
        points = "" if is_down(view.game, figure) else f" {figure.ap}"
        name = line((figure.name, "selected" if figure is view.selected else ""))
        name = marked(cut(name, width - 4 - len(points)), width - 4 - len(points), secret=figure.hidden)
        return fitted(line(sign(view.game, figure), " ", name, (points, "accent")), width)

    def click(x: int) -> Action:
        return Action("", "", sets=selecting(figures[max(0, min(x // width, len(figures) - 1))]))

    return Row(lambda: line(*map(label, figures)), leads=view.selected in figures, click=click)


def _brief_rows(view: MapView, context: ViewContext) -> Iterator[Row]:
    yield from _hints(view, context)
    figures = view.game.all(Figure)
    across = max(1, context.width // FIGURE_WIDTH)
    for first in range(0, len(figures), across):
        yield _side_by_side(view, figures[first : first + across], context.width // across)
    yield from map(Row, flowed(legend(view.game, False), context.width))


def figures_and_legend_card(view: MapView) -> Card:
    return Card("figures", "Figures, with their AP", partial(_brief_rows, view))


def figures_card(view: MapView) -> Card:
    return Card("figures", "Figures", partial(_figure_rows, view))


def _first_rows(view: MapView, group: Sequence[Piece], context: ViewContext) -> Iterator[Row]:
    """As many as fit. The list has them all."""
    if len(group) <= context.height:
        yield from (_selectable(view, piece) for piece in group)
        return
    shown = group[: context.height - 1]
    yield from (_selectable(view, piece) for piece in shown)
    yield from empty(context, f"{len(group) - len(shown)} more:", "M", "lists them")


def zombies_card(view: MapView) -> Card:
    zombies = view.game.all(Zombie)
    rows = partial(_first_rows, view, zombies)
    return Card("zombies", "Zombies", rows, "with their last moves", grows=bool(zombies), optional=True)


def scenery_card(view: MapView) -> Card:
    return Card("scenery", "Noise and scenery", partial(_first_rows, view, scenery(view.game)), optional=True)
