"""Where the players' cards go. Nobody scrolls a television, so each is as large as the others leave room for."""

from collections.abc import Iterator
from dataclasses import replace

from textual.geometry import Region

from gmscreen.rules.kernel import Game, Id
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import line, text_of
from gmscreen.views.players import sections
from gmscreen.views.players.sections import Section
from gmscreen.views.players.view import PlayersView, players_view, seated
from gmscreen.views.rows import Row
from gmscreen_widgets.cards.arrangement import BORDER, FEWEST_ROWS, MARGINS, Placed, stacked
from gmscreen_widgets.cards.listing import Listing

TWO_COLUMNS_FROM, THREE_COLUMNS_FROM = 70, 120
LEAST_STORY = 2 + BORDER
ROOMY_STORY = 12
TURN_LINES = 2
NEWEST_WHISPERS = 3
Columns = list[list[Section]]


def players_cards(game: Game, seat: Id | None, width: int, height: int) -> list[Placed]:
    count = _column_count(width, seat)
    column_width = width // count
    inner = max(column_width - MARGINS, 8)
    board_height = max(height - BORDER - LEAST_STORY, 4)
    view = seated(game, players_view(game, inner, board_height, rulings=height, members=height), seat)
    columns, whole = _best_columns(view, count, inner, height)

    def list_rows(card: Card, width: int, height: int) -> Listing:
        return Listing(list(card.rows(ViewContext(game, width, height))), width)

    cards = [[_card(each, f"{at} {place}") for place, each in enumerate(column)] for at, column in enumerate(columns)]
    cards[_shortest(columns)].append(_story_card(view))
    placed = []
    for at, column in enumerate(cards):
        placed += stacked(column, Region(at * column_width, 0, column_width, height), list_rows)
    if not whole and placed:
        placed[-1] = placed[-1]._replace(card=replace(placed[-1].card, note="↓ more"))
    return placed


def _column_count(width: int, seat: Id | None) -> int:
    if seat and width >= THREE_COLUMNS_FROM:
        return 3
    return 2 if width >= TWO_COLUMNS_FROM else 1


def _card(section: Section, name: str) -> Card:
    return Card(name, section.title, lambda _: map(Row, section.lines))


def _story_card(view: PlayersView) -> Card:
    def rows(size: ViewContext) -> Iterator[Row]:
        lines = sections.story(view, size.width, spaced=size.height >= ROOMY_STORY)
        if len(lines) > size.height and text_of(lines[size.height]).startswith(" "):
            lines[size.height - 1] = line(lines[size.height - 1], ("…", "dim"))
        return map(Row, lines[: size.height] or [line(("Nothing has happened yet.", "dim"))])

    return Card("story", "The story so far", rows, grows=True, least_rows=LEAST_STORY - BORDER)


def _height(column: list[Section]) -> int:
    return sum(len(each.lines) + BORDER for each in column)


def _least_height(column: list[Section]) -> int:
    return sum(min(len(each.lines), FEWEST_ROWS) + BORDER for each in column)


def _shortest(columns: Columns) -> int:
    """Of equals, the last."""
    return min(reversed(range(len(columns))), key=lambda at: _height(columns[at]))


def _best_columns(view: PlayersView, count: int, width: int, height: int) -> tuple[Columns, bool]:
    """The largest clock and party with which all fits. Also whether every card found a place."""
    pressing, others = _pressing(view, width), _others(view, width)
    for huge, roomy in (True, True), (True, False), (False, False):
        party = sections.roomy_party if roomy else sections.tight_party
        first = [sections.clock(view, width, huge=huge), party(view.party, width)]
        columns: Columns = [[] for _ in range(count)]
        columns[0] += [each for each in first if each.lines]
        left_out = [each for each in pressing if not _place(each, columns[1:] or columns, height)]
        left_out += [each for each in others if not _place(each, columns, height)]
        heights = [_height(column) for column in columns]
        story = max(LEAST_STORY, height // 4)
        if not left_out and max(heights) <= height and min(heights) + story <= height:
            break
    return columns, not left_out


def _place(section: Section, columns: Columns, height: int) -> bool:
    """In the first column that holds it whole or, failing that, cut short. The last keeps room for the story."""
    for measure in _height, _least_height:
        for column in columns:
            room = height - LEAST_STORY if column is columns[-1] else height
            if measure([*column, section]) <= room:
                column.append(section)
                return True
    return False


def _pressing(view: PlayersView, width: int) -> list[Section]:
    """What goes beside the clock, where the eye lands first."""
    found = []
    if view.turns:
        found.append(sections.turn_order(view.turns, width, TURN_LINES, own_turn=bool(view.seat and view.seat.acts)))
    if view.seat:
        found.append(sections.whispers(view, view.seat.whispers[:NEWEST_WHISPERS], width))
        own = sections.sheet(view.seat.sheet, width)
        found += [each._replace(title=f"{view.seat.member.name}: {each.title}") for each in own]
    found += [sections.block(each, width) for each in view.blocks if each.is_a_map]
    found += [sections.handout(each, width) for each in view.handouts[:1]]
    return [each for each in found if each.lines]


def _others(view: PlayersView, width: int) -> list[Section]:
    found = [sections.block(each, width) for each in view.blocks if not each.is_a_map]
    found.append(Section("Earlier handouts", [line(each.title) for each in view.handouts[1:]]))
    return [each for each in found if each.lines]
