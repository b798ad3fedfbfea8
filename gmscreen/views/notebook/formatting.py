"""A page as formatted lines, with its links, commands, tables and threads made live."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.rules.kernel import Named, quoted
from gmscreen.rules.notebook.links import target_of
from gmscreen.rules.notebook.pages import Page
from gmscreen.rules.notebook.prepared import Prepared, commands_in
from gmscreen.rules.notebook.reading.blocks import Block, Span, blocks_of
from gmscreen.rules.notebook.reading.markup import Link
from gmscreen.rules.notebook.reading.outline import outline_of
from gmscreen.rules.notebook.tables.drawing import draw_name
from gmscreen.rules.notebook.tables.table import RandomTable
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import SECRET, Style, text_of
from gmscreen.views.rows import Action

from .layout import Live, Piece, Pieces, grid, hanging, restyled, wrap
from .targets import heading_key, name_of, news_of, page_of, state_of

WIDEST_TEXT = 96
DEEPEST = 5
"""Lists and quotations are indented no further."""
ATTACHMENTS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp", ".pdf", ".mp3", ".wav", ".ogg", ".mp4")
"""A link to such a file is no page that waits to be written."""
BOXES = {"[ ]": Piece("□", "warn"), "[x]": Piece("✓", "good")}


class PageLine(NamedTuple):
    pieces: Pieces
    key: str = ""
    """Set on a heading, so that a link can lead to it."""
    thread: Live | None = None
    """The one that it is a line of."""


def ticking(page: Page, key: str, *, done: bool) -> Live:
    verb = "untick" if done else "tick"
    return Live(f"{verb} the thread", Action("x", verb, f"page {verb} {quoted(page.title)} {key}"))


def rolling(page: Page, table: str) -> Live:
    return Live(f"roll {table}", Action("enter", "roll", f"draw table={quoted(draw_name(page, table))}"))


def link_to(context: ViewContext, target: Named | Page, heading: str = "") -> Live:
    """Its action only names the target and the row. The way back is added once the link's own row is known."""
    page = page_of(context.game, target)
    row = heading_key(page, heading) if page and heading else ""
    action = Action("enter", name_of(target), sets={"selected": target.id, "row": row})
    return Live(f"{name_of(target)} {heading}".strip(), action, text_of(state_of(context, target)))


class Formatter:
    """Without a page, as for the preview of a handout, nothing in the text is live."""

    def __init__(self, context: ViewContext, text: str, page: Page | None = None) -> None:
        self.context = context
        self.page = page
        self.width = min(context.width, WIDEST_TEXT)
        self.blocks = blocks_of(text)
        outline = outline_of(page.title if page else "", text)
        self.threads = {thread.line: thread for thread in outline.threads}
        self.tables = sorted(outline.tables, key=lambda table: -table.line)
        """Those that are still to come, the next one last."""
        self.commands: dict[int, list[Prepared]] = defaultdict(list)
        for prepared in commands_in(context.game, text):
            self.commands[prepared.line].append(prepared)
        self.links: dict[tuple[str, str], Live] = {}
        """By name and heading, those that have been met."""

    def lines(self) -> Iterator[PageLine]:
        before = None
        ends = [block.line for block in self.blocks[1:]]
        for at, block in enumerate(self.blocks):
            if before and _stand_apart(before, block):
                yield PageLine(_margin(block) if before.quoted and not block.callout else [])
            while self.tables and (at == len(ends) or self.tables[-1].line < ends[at]):
                yield from map(PageLine, self._table_button(self.tables.pop()))
            yield from self._block(block)
            before = block

    def _table_button(self, table: RandomTable) -> list[Pieces]:
        if table.fault:
            complaint = f"✗ {table.name} cannot be rolled. Line {table.line}: {table.fault}"
            return wrap([Piece(complaint, "bad")], self.width)
        if not self.page:
            return []
        return wrap([Piece(f" ▶ {table.dice} {table.name} ", "die", rolling(self.page, table.name))], self.width)

    def _block(self, block: Block) -> Iterator[PageLine]:
        margin = _margin(block)
        if block.kind == "rule":
            yield PageLine([Piece("─" * self.width, "dim")])
        elif block.kind == "heading":
            key = heading_key(self.page, "".join(span.text for span in block.spans)) if self.page else ""
            pieces = restyled(self._pieces(block, block.spans), "strong")
            top, *rest = hanging(margin, margin, pieces, self.width)
            yield PageLine(top, key)
            yield from map(PageLine, rest)
        elif block.kind == "table":
            header, *rows = ([self._pieces(block, cell) for cell in row] for row in block.rows)
            yield from map(PageLine, grid([[restyled(cell, "dim") for cell in header], *rows], self.width))
        elif block.kind == "commands" and self.commands[block.line]:
            yield from map(PageLine, self._command_block(self.commands[block.line][0], margin))
        else:
            yield from self._paragraph(block, margin)

    def _command_block(self, prepared: Prepared, margin: Pieces) -> Iterator[Pieces]:
        """Its first line is the one to select."""
        widest = min(self.width - 3, max(map(cell_len, prepared.lines)) + 1)
        for at, command in enumerate(prepared.lines):
            start = Piece("   ", "die") if at else Piece(" ▶ ", "die", self._running(prepared))
            pieces = [Piece(command + " " * (widest - cell_len(command)), "die", start.live)]
            yield from hanging([*margin, start], [*margin, Piece("     ", "die")], pieces, self.width)

    def _paragraph(self, block: Block, margin: Pieces) -> Iterator[PageLine]:
        pieces = self._pieces(block, block.spans)
        if block.callout:
            pieces = _with_callout_title(block, pieces)
        thread = None
        marker = Piece(block.marker, "dim")
        if block.kind == "thread":
            if self.page and (found := self.threads.get(block.line)):
                thread = ticking(self.page, found.key, done=found.done)
            marker = BOXES[block.marker]._replace(live=thread)
            if block.marker == "[x]":
                pieces = restyled(pieces, "dim")
        first = others = margin
        if block.level:
            indent = Piece("  " * min(block.level - 1, DEEPEST))
            first = [*margin, indent, marker, Piece(" " if marker.text else "  ")]
            others = [*margin, indent, Piece(" " * max(2, len(marker.text) + 1))]
        for each in hanging(first, others, pieces, self.width):
            yield PageLine(each, thread=thread)

    def _pieces(self, block: Block, spans: Sequence[Span]) -> Pieces:
        pieces = []
        in_a_comment = False
        for span, following in zip(spans, [*spans[1:], Span("")], strict=False):
            if span.secret and not in_a_comment:
                pieces.append(Piece(SECRET[0], "secret"))
            in_a_comment = span.secret
            if span.link:
                pieces += self._link(span.link, with_news=not following.text.startswith(("'", "’")))
            elif "code" in span.styles and (prepared := self._command_in(block, span)):
                pieces.append(Piece(f" ▶ {prepared.text} ", "die", self._running(prepared)))
            else:
                pieces.append(Piece(span.text, _style(span)))
        return pieces

    def _command_in(self, block: Block, span: Span) -> Prepared | None:
        return next((each for each in self.commands[block.line] if each.text == span.text.strip().lstrip(": ")), None)

    def _running(self, prepared: Prepared) -> Live | None:
        if not self.page:
            return None
        return Live(prepared.text, Action("enter", "run", "page-run", "dialog", value=f"{self.page.id} {prepared.key}"))

    def _link(self, link: Link, *, with_news: bool) -> Pieces:
        """Only the first mention of something has its news beside it."""
        if known := self.links.get((link.name, link.heading)):
            return [Piece(link.shown, "key", known)]
        target = target_of(self.context.game, link) if link.name else self.page
        if not target and link.name.lower().endswith(ATTACHMENTS):
            return [Piece(f"[{link.name}]", "dim")]
        if not target:
            writing = Action("enter", f"write {link.name}", "page-write", "dialog", value=link.name)
            return [Piece(f"{link.shown}?", "dim", Live(link.name, writing, "no page yet"))]
        live = self.links[link.name, link.heading] = link_to(self.context, target, link.heading)
        pieces = [Piece(link.shown, "key", live)]
        if with_news and (news := news_of(self.context, target)):
            pieces += [Piece(" (", "dim"), *(Piece(*span) for span in news), Piece(")", "dim")]
        return pieces


def _style(span: Span) -> Style:
    if span.secret:
        return "secret"
    if "s" in span.styles:
        return "dim"
    if "code" in span.styles:
        return "accent"
    if "strong" in span.styles:
        return "strong"
    return "title" if "em" in span.styles else ""


def _margin(block: Block) -> Pieces:
    return [Piece("▌ " * min(block.quoted, DEEPEST), "secret" if block.secret else "dim")]


def _stand_apart(before: Block, block: Block) -> bool:
    in_one_list = before.level and block.level and block.kind != "heading"
    return before.kind != "heading" and not in_one_list


def _with_callout_title(block: Block, pieces: Pieces) -> Pieces:
    if block.secret:
        return [Piece(f"{SECRET[0]} ", "secret"), *pieces]
    return [Piece(f"{block.callout.capitalize()}: ", "strong"), *pieces]
