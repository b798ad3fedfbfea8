"""The players' view as lines: fitted to a screen that nobody scrolls, or whole."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len

from gmscreen.rules.kernel import Game
from gmscreen.views.common.names import short_name
from gmscreen.views.lines import Line, cell, fitted, flowed, line, padded, text_of, width_of, wrapped

from .numerals import large
from .view import Block, PlayersView, Turns, players_view

GUTTER = 2
LEAST_NEWS, FRESH_NEWS = 4, 3
ROOMY_FROM, HUGE_FROM = 30, 40
LEAST_BLOCK = 3
LONGEST_NAME = 20
Section = list[Line]


def screen(game: Game, width: int, height: int) -> list[Line]:
    """Exactly this many lines. The clock is as large as the rest leaves room for."""
    width = max(width - 2, 8)
    column = max((width - GUTTER) // 2, 4)
    view = players_view(
        game, column, max(height - (3 if height < ROOMY_FROM else 5), 4), rulings=height, members=height
    )
    body = _Body(view, width, column)
    heads = (_head(view, width, huge=huge) for huge in ([True, False] if height >= HUGE_FROM else [False]))
    head = next((each for each in heads if each and len(each) + body.needs <= height), None) or _plain_head(view, width)
    lines = [*head, *body.lines(max(height - len(head), 0))]
    return [line(" ", each) for each in padded(lines, height)]


class _Body:
    """Two columns above the news or, where that is shorter, the tallest block in a column of its own: the board."""

    def __init__(self, view: PlayersView, width: int, column: int) -> None:
        self.view, self.width, self.column = view, width, column
        self.blocks = [_block(each, column) for each in view.blocks]
        self.party, self.wide_party = _party(view, column), _party(view, width)
        self.tallest = max(self.blocks, key=len, default=[])
        self.others = [self.party, *(each for each in self.blocks if each is not self.tallest)]
        self.above = self._above(gaps=True)
        self.needs = min(_height(self.above), max(len(self.tallest), _height(self.others)))

    def _above(self, *, gaps: bool) -> list[Section]:
        """The party is across the top, unless a column holds it as well."""
        ways = [[self.wide_party, _side_by_side(self.blocks, self.column, gaps=gaps)]]
        if len(self.party) == len(self.wide_party):
            ways.append([_side_by_side([self.party, *self.blocks], self.column, gaps=gaps)])
        return min(ways, key=_height)

    def lines(self, room: int) -> Section:
        if _height(self.above) <= room:
            return _stack(self.above, _news(self.view, self.width, room), room)
        if self.needs > room and len(self.tallest) * 2 <= room:
            return _stack(self._above(gaps=False), _news(self.view, self.width, room), room)
        left, right = list(self.others), _cut(self.tallest, room)
        while _height(left) > room and len(left) > 1 and room - len(right) >= min(len(left[-1]), LEAST_BLOCK):
            right = [*right, *_cut(left.pop(), room - len(right))]
        return _beside(_stack(left, _news(self.view, self.column, room), room), right, self.column)


def _height(sections: Sequence[Section]) -> int:
    """With a gap after each, and the least of the news."""
    return sum(len(each) + 1 for each in sections if each) + LEAST_NEWS


def whole(view: PlayersView, width: int) -> list[Line]:
    """Nothing left out, in one column."""
    turns = flowed(_order(view.turns, 0), width) if view.turns else []
    blocks = (_block(each, width) for each in view.blocks)
    sections = [_status(view, width), turns, _party(view, width), *blocks, _news(view, width)]
    return _spaced(sections)


def _status(view: PlayersView, width: int) -> Section:
    return flowed([line((f"Day {view.day}  {view.time}", "strong")), *view.status], width)


def _plain_head(view: PlayersView, width: int) -> Section:
    return [*_status(view, width), *_turn_strip(view.turns, width), line(("─" * width, "dim"))]


def _head(view: PlayersView, width: int, *, huge: bool) -> Section:
    """The large clock, with the status beside it. Nothing if they do not fit side by side."""
    days, times = large(f"DAY {view.day}  ", huge=huge), large(view.time, huge=huge)
    clock = [line((day, "accent"), (time, "strong")) for day, time in zip(days, times, strict=True)]
    room = width - width_of(clock[0]) - GUTTER * 2
    status = _status(view, room)
    if len(status) > len(clock) or max(map(width_of, status)) > room:
        return []
    beside = _beside(clock, status, width_of(clock[0]) + GUTTER)
    return [*[()] * huge, *beside, *[()] * huge, *_turn_strip(view.turns, width), line(("─" * width, "dim"))]


def _order(turns: Turns, first: int) -> list[Line]:
    """The round, then the names from one of them round to the one before it."""
    short = enumerate(short_name(name, LONGEST_NAME) for name in turns.names)
    names = [line((f" ▶ {name} ", "selected")) if at == turns.acting else line(name) for at, name in short]
    return [line((f"Round {turns.round}", "title")), *names[first:], *names[:first]]


def _turn_strip(turns: Turns | None, width: int) -> Section:
    """One line. If the order is longer than that, it starts from whoever acts."""
    if not turns:
        return []
    lines = flowed(_order(turns, 0), width)
    return lines if len(lines) == 1 else [line(flowed(_order(turns, turns.acting), width - 3)[0], ("  …", "dim"))]


def _party(view: PlayersView, width: int) -> Section:
    if not view.party:
        return []
    room = min(LONGEST_NAME, width // 3, max(cell_len(member.name) for member in view.party))
    lines = [line(("Party", "title"))]
    for member in view.party:
        glance = _wrapped(flowed(member.glance, width - room - 2), width - room - 2) or [()]
        lines += [line(cell("" if at else member.name, room, "strong"), "  ", each) for at, each in enumerate(glance)]
    return lines


def _block(block: Block, width: int) -> Section:
    return _wrapped([block.heading, *block.lines], width)


def _wrapped(lines: Sequence[Line], width: int) -> Section:
    return [piece for each in lines for piece in (wrapped(each, width, 2) if width_of(each) > width else [each])]


def _news(view: PlayersView, width: int, enough: int | None = None) -> Section:
    """The newest stands out, and all but the last few fade."""
    lines: Section = []
    for age, news in enumerate(view.news):
        if enough is not None and len(lines) >= enough:
            break
        when = news.time if news.day == view.day else f"Day {news.day}"
        said: Line = tuple(
            (text, "dim" if age >= FRESH_NEWS else style if age else style or "strong") for text, style in news.said
        )
        lines += wrapped(line((when, "dim" if age else "selected"), " ", said), width, min(6, width // 4))
    return [line(("Latest", "title")), *lines] if lines else []


def _spaced(sections: Sequence[Section]) -> Section:
    return [each for section in sections if section for each in ((), *section)][1:]


def _beside(left: Section, right: Section, column: int) -> Section:
    return [line(fitted(a or (), column), " " * GUTTER, b) for a, b in zip_longest(left, right)]


def _side_by_side(sections: Sequence[Section], column: int, *, gaps: bool = True) -> Section:
    """Each goes under the shorter of two columns."""
    left: Section = []
    right: Section = []
    for section in sections:
        shorter = min(left, right, key=len)
        shorter += [*[()] * (gaps and bool(shorter)), *section]
    return _beside(left, right, column)


def _cut(section: Section, height: int) -> Section:
    if len(section) <= height:
        return section
    return [*section[: max(height - 1, 0)], line(("↓ more", "dim"))][:height]


def _stack(sections: Sequence[Section], news: Section, height: int) -> Section:
    """The gaps go first, and then the longest sections give way. The news has what is left, and never nothing."""
    sections = [each for each in sections if each]
    if sum(len(each) + 1 for each in sections) + min(len(news), LEAST_NEWS) <= height:
        return _trailing_off(_spaced([*sections, news]), height)
    room = height - min(len(news), LEAST_NEWS - 1)
    most = max((n for n in range(room + 1) if sum(min(len(each), n) for each in sections) <= room), default=0)
    return _trailing_off([*(each for section in sections for each in _cut(section, most)), *news], height)


def _trailing_off(lines: Section, height: int) -> Section:
    """With an ellipsis if the last line in sight goes on in the next."""
    if 0 < height < len(lines) and text_of(lines[height]).startswith(" "):
        return [*lines[: height - 1], line(lines[height - 1], ("…", "dim"))]
    return lines[:height]
