"""A page's threads and tables."""

import re
from collections import Counter
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

from gmscreen.rules.kernel import fold
from gmscreen.rules.notebook.tables.grids import Grid, tables_in_grid, without_dice
from gmscreen.rules.notebook.tables.table import RandomTable

from .blocks import TASK, line_of, table_rows
from .markup import block_tokens, plain_text

if TYPE_CHECKING:
    from markdown_it.token import Token

_MAY_HAVE_ANY = re.compile(r"\[[ xX]\]|-:? *\||\| *:?-|^[ \t]*\d+[.)]\s", re.MULTILINE)


class Thread(NamedTuple):
    key: str
    line: int
    text: str
    """Plain, and without its comments."""
    done: bool


class Outline(NamedTuple):
    threads: tuple[Thread, ...] = ()
    tables: tuple[RandomTable, ...] = ()
    grids: tuple[Grid, ...] = ()
    """Every Markdown table, random or not."""


def key_for(text: str, seen: Counter[str]) -> str:
    """A word that picks out one thread or command, even after the page is edited around it."""
    seen[text] += 1
    return "k" + blake2b(f"{seen[text]} {text}".encode(), digest_size=4).hexdigest()


@lru_cache(maxsize=8)
def outline_of(title: str, text: str) -> Outline:
    if not _MAY_HAVE_ANY.search(text):
        return Outline()
    tokens = block_tokens(text)
    threads, grids = [], []
    tables: list[RandomTable] = []
    seen: Counter[str] = Counter()
    heading = title
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = plain_text(tokens[at + 1].content) or title
        elif token.type == "list_item_open" and (task := TASK.match(_item_text(tokens, at))):
            words = plain_text(task.string[task.end() :])
            threads.append(Thread(key_for(words, seen), line_of(tokens[at + 1]), words, task[1] != " "))
        elif token.type == "table_open":
            grids.append([(line, [plain_text(cell) for cell in cells]) for line, cells in table_rows(tokens, at)])
            tables += tables_in_grid(grids[-1], heading)
        elif token.type == "ordered_list_open" and token.level == 0:
            tables += tables_in_grid(_numbered_list(tokens, at), heading)
    return Outline(tuple(threads), _named_apart(tables, title), tuple(grids))


def _item_text(tokens: list["Token"], at: int) -> str:
    return tokens[at + 2].content if tokens[at + 1].type == "paragraph_open" else ""


def _numbered_list(tokens: list["Token"], start: int) -> Grid:
    """As a grid of numbers and results. A list of threads gives none."""
    items = []
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.type == "ordered_list_close" and token.level == 0:
            break
        if token.type == "list_item_open" and token.level == 1:
            items.append((line_of(token), token.info, _item_text(tokens, at)))
    if any(TASK.match(text) for _, _, text in items):
        return []
    if len({number for _, number, _ in items}) == 1:  # Markdown counts for those who write 1. on each line.
        items = [(line, str(number), text) for number, (line, _, text) in enumerate(items, 1)]
    return [(line, [number, plain_text(text)]) for line, number, text in items]


def _named_apart(tables: list[RandomTable], title: str) -> tuple[RandomTable, ...]:
    seen: Counter[str] = Counter()
    named = []
    for table in tables:
        name = without_dice(table.name) or title
        seen[fold(name)] += 1
        if seen[fold(name)] > 1:
            name = f"{name} {seen[fold(name)]}"
        named.append(table._replace(name=name))
    return tuple(named)
