"""A handout's Markdown, as HTML or as lines. Tags, links and images stay the text that was typed."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from gmscreen.rules.notebook.reading.blocks import TASK
from gmscreen.views.lines import Line, Span, Style, joined, line, wrapped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

_STYLES: dict[str, Style] = {"strong": "strong", "em": "accent", "s": "dim", "heading": "title", "th": "strong"}


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("js-default").disable(["image", "link", "autolink", "reference"])


def _tokens(markdown: str) -> list["Token"]:
    """A thread's `[ ]` or `[x]` is drawn as in the GM's preview."""
    tokens = _parser().parse(markdown)
    for item, inline in zip(tokens, tokens[2:], strict=False):
        if item.type == "list_item_open" and inline.children and (box := TASK.match(inline.content)):
            first = inline.children[0]
            first.content = ("□ " if box[1] == " " else "✓ ") + first.content[box.end() :]
    return tokens


def handout_html(markdown: str) -> str:
    html: str = _parser().renderer.render(_tokens(markdown), _parser().options, {})
    return html


def handout_lines(markdown: str, width: int) -> list[Line]:
    from markdown_it.tree import SyntaxTreeNode

    lines: list[Line] = []
    for node in SyntaxTreeNode(_tokens(markdown)).children:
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
