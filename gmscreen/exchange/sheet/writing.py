"""The players' view as HTML. Every value that a template prints is escaped, so typed text stays text."""

from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gmscreen.rules.kernel import Game, Id, Refusal
from gmscreen.views.cards import Gauge
from gmscreen.views.lines import FILLED, TRACK, Line, Span, text_of, width_of
from gmscreen.views.players.handouts import handout_html
from gmscreen.views.players.view import players_view, seated

FLOW_GAP = ("  ", "dim")


def _pieces(line: Line) -> list[Line | Gauge]:
    """A terminal's line, taken apart to flow at any width: its items, and each bar of blocks as a gauge."""
    pieces: list[Line | Gauge] = []
    for kind, group in groupby(line, _kind_of):
        spans = tuple(group)
        if kind == "text":
            pieces.append(spans)
        elif kind == "bar":
            cells = text_of(spans)
            pieces.append(Gauge("", cells.count(FILLED), len(cells), spans[0][1], ""))
    return pieces


def _kind_of(span: Span) -> str:
    text, style = span
    if span == FLOW_GAP:
        return "gap"
    if style and set(text) <= {FILLED, TRACK} and (FILLED in text or style == "track"):
        return "bar"
    return "text"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["markdown"] = lambda text: Markup(handout_html(text))
    environment.filters["cells"] = width_of
    environment.filters["pieces"] = _pieces
    environment.tests["gauge"] = lambda piece: isinstance(piece, Gauge)
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def sheet_html(game: Game, seat: Id) -> str:
    """One page to print. It has no whispers, since paper is left lying about."""
    view = seated(game, players_view(game, 80, 20, rulings=0, members=0), seat)
    if view.seat is None:
        raise Refusal("That survivor is no longer in the campaign.")
    return render("sheet.html", view=view, seat=view.seat) + "\n"
