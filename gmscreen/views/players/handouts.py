"""A handout's Markdown, as HTML or as lines. Tags, links and images stay the text that was typed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from gmscreen.views.lines import Line, Span, Style, joined, line, wrapped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_STYLES: dict[str, Style] = {"strong": "strong", "em": "accent", "s": "dim", "heading": "title", "th": "strong"}
_THREAD = re.compile(r"^([ \t>]*[-*+] +)\[([ xX])\](?= )", re.MULTILINE)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("js-default").disable(["image", "link", "autolink", "reference"])


def _with_boxes(markdown: str) -> str:
    """A thread's `[ ]` or `[x]`, as the GM's preview draws it."""
    return _THREAD.sub(lambda found: found[1] + ("□" if found[2] == " " else "✓"), markdown)


def handout_html(markdown: str) -> str:
    html: str = _parser().render(_with_boxes(markdown))
    return html


def handout_lines(markdown: str, width: int) -> list[Line]:
    from markdown_it.tree import SyntaxTreeNode

    lines: list[Line] = []
    for node in SyntaxTreeNode(_parser().parse(_with_boxes(markdown))).children:
        lines += [(), *_lines(node, width)]
    return lines[1:]


def _lines(node: "SyntaxTreeNode", width: int) -> Iterator[Line]:
    if node.type in ("paragraph", "heading"):
        yield from wrapped(tuple(_spans(node)), width)
    elif node.type == "tr":
        yield from wrapped(joined((tuple(_spans(cell)) for cell in node.children), " │ "), width, 2)
    elif node.type in ("fence", "code_block"):
        for text in node.content.expandtabs().splitlines():
            yield from wrapped(line(text), width)
    elif node.type == "hr":
        yield line(("─" * width, "dim"))
    elif node.type == "list_item":
        mark = f"{node.info}. " if node.info else "• "
        for each in _inside(node, width - len(mark)):
            yield line((mark, "dim"), each)
            mark = " " * len(mark)
    elif node.type == "blockquote":
        yield from (line(("│ ", "dim"), each) for each in _inside(node, width - 2))
    else:
        yield from _inside(node, width)


def _inside(node: "SyntaxTreeNode", width: int) -> Iterator[Line]:
    for child in node.children:
        yield from _lines(child, max(width, 2))


def _spans(node: "SyntaxTreeNode", style: Style = "") -> Iterator[Span]:
    if node.type in ("softbreak", "hardbreak"):
        yield " ", style
    elif node.type in ("text", "code_inline"):
        yield " ".join(node.content.splitlines()).expandtabs(1), style
    for child in node.children:
        yield from _spans(child, _STYLES.get(node.type, style))
