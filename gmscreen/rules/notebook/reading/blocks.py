"""A page as plain values, for the screen to draw and to select from."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from gmscreen.rules.kernel.text import clean

from .markup import SECRET_CALLOUT, Link, block_tokens, inline_tokens, is_line_break

if TYPE_CHECKING:
    from markdown_it.token import Token

TASK = re.compile(r"\[([ xX])\]\s+(?=\S)")
_CALLOUT = re.compile(r"\[!([^\]\n]*)\][+-]?[ \t]*\n?")
_BLOCK_ID = re.compile(r"(?:^|\s)\^[\w-]+$")


class Span(NamedTuple):
    text: str
    """A line break is a span of its own, `\\n`."""
    styles: frozenset[str] = frozenset()
    """Any of `strong`, `em`, `s` (struck out) and `code`."""
    link: Link | None = None
    secret: bool = False
    """Whether it is in a comment."""


Spans = tuple[Span, ...]


class Block(NamedTuple):
    kind: Literal["heading", "paragraph", "thread", "code", "commands", "table", "rule"]
    line: int
    """Its first line in the page, counted from 1."""
    spans: Spans = ()
    level: int = 0
    """A heading's level, or how many lists it is in."""
    marker: str = ""
    """`•` or `3.` on the first block of a list's item, and `[ ]` or `[x]` on a thread."""
    quoted: int = 0
    """How many quotations it is in."""
    callout: str = ""
    """On the first block of a callout, its kind."""
    secret: bool = False
    """Whether it is in a secret callout."""
    rows: tuple[tuple[Spans, ...], ...] = ()
    """A table's cells, with the header first."""


@lru_cache(maxsize=8)
def blocks_of(text: str) -> tuple[Block, ...]:
    return tuple(_Reader().blocks(block_tokens(text)))


def line_of(token: "Token") -> int:
    return token.map[0] + 1 if token.map else 0


def table_rows(tokens: list["Token"], start: int) -> list[tuple[int, list[str]]]:
    """The line and the cells of each row of the table that opens at this token."""
    rows: list[tuple[int, list[str]]] = []
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append((line_of(token), []))
        elif token.type == "inline":
            rows[-1][1].append(token.content)
    return [(line, cells) for line, cells in rows if not _BLOCK_ID.fullmatch("".join(cells))]


class _Reader:
    def __init__(self) -> None:
        self.comment_end = ""
        """What ends the comment that is open. One can run over several blocks."""
        self.quotes: list[bool] = []
        """For each open quotation, whether it is secret."""
        self.lists = 0
        self.marker = ""

    def blocks(self, tokens: list["Token"]) -> Iterator[Block]:
        for at, token in enumerate(tokens):
            self._follow_nesting(token)
            if block := self._block(tokens, at):
                yield block._replace(quoted=len(self.quotes), secret=any(self.quotes))
                self.marker = ""

    def _follow_nesting(self, token: "Token") -> None:
        if token.type == "blockquote_open":
            self.quotes.append(False)
        elif token.type == "blockquote_close":
            self.quotes.pop()
        elif token.type == "list_item_open":
            self.lists += 1
            self.marker = f"{token.info}." if token.info else "•"
        elif token.type == "list_item_close":
            self.lists -= 1
            self.marker = ""

    def _block(self, tokens: list["Token"], at: int) -> Block | None:
        token = tokens[at]
        block = Block("paragraph", line_of(token), level=self.lists, marker=self.marker)
        if token.type == "heading_open":
            return block._replace(kind="heading", spans=self._spans(tokens[at + 1].content), level=int(token.tag[1]))
        if token.type == "paragraph_open":
            return self._paragraph(block, _BLOCK_ID.sub("", tokens[at + 1].content))
        if token.type == "table_open":
            rows = tuple(tuple(map(self._spans, cells)) for _, cells in table_rows(tokens, at))
            return block._replace(kind="table", rows=rows)
        if token.type in ("fence", "code_block"):
            spans = []
            for text in token.content.expandtabs(4).splitlines():
                spans += [Span("\n"), Span(text, frozenset(["code"]), secret=bool(self.comment_end))]
            is_commands = token.info.lower().split()[:1] == ["gmscreen"]
            return block._replace(kind="commands" if is_commands else "code", spans=tuple(spans[1:]))
        if token.type == "hr":
            return block._replace(kind="rule")
        return None

    def _paragraph(self, block: Block, text: str) -> Block | None:
        if not text:
            return None
        if self.quotes and SECRET_CALLOUT.search(text):
            self.quotes[-1] = True
        if self.quotes and (callout := _CALLOUT.match(text)):
            return block._replace(callout=callout[1].strip().lower(), spans=self._spans(text[callout.end() :]))
        if self.marker and (task := TASK.match(text)):
            return block._replace(kind="thread", marker=f"[{task[1].lower()}]", spans=self._spans(text[task.end() :]))
        return block._replace(spans=self._spans(text))

    def _spans(self, text: str) -> Spans:
        spans: list[Span] = []
        styles: frozenset[str] = frozenset()
        for token in inline_tokens(text):
            secret = bool(self.comment_end)
            if token.tag in ("strong", "em", "s"):
                styles ^= {token.tag}
            elif token.type == "wikilink":
                spans.append(Span(token.meta["link"].shown, styles, token.meta["link"], secret))
            elif token.type == "code_inline":
                spans.append(Span(clean(token.content), styles | {"code"}, None, secret))
            elif token.type in ("softbreak", "hardbreak") or is_line_break(token):
                spans.append(Span("\n"))
            elif token.type in ("text", "image") or token.content.startswith("<!--"):
                spans += self._around_comments(clean(token.content), styles)
        return tuple(spans)

    def _around_comments(self, text: str, styles: frozenset[str]) -> Iterator[Span]:
        for piece in re.split(r"(%%|<!--|-->)", text):
            if not piece:
                continue
            if piece == self.comment_end:
                self.comment_end = ""
            elif not self.comment_end and piece in ("%%", "<!--"):
                self.comment_end = "%%" if piece == "%%" else "-->"
            else:
                yield Span(piece, styles, secret=bool(self.comment_end))
