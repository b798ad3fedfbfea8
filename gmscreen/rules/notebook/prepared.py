"""The commands that are written in a page."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.registry.decorators import Command
from gmscreen.rules.notebook.reading.blocks import Block, blocks_of
from gmscreen.rules.notebook.reading.outline import key_for


class Prepared(NamedTuple):
    """One code span or one `gmscreen` block."""

    key: str
    line: int
    """That of its block."""
    lines: tuple[str, ...]

    @property
    def text(self) -> str:
        return "; ".join(self.lines)


def command_in(game: Game, code: str) -> Command | None:
    """The command that some code begins with, if any."""
    first_words = code.lower().lstrip(": ").split()[:2]
    for verb in (" ".join(first_words), "".join(first_words[:1])):
        if variants := game.rulebook.commands.get(verb):
            return variants[-1]
    return None


def commands_in(game: Game, text: str) -> list[Prepared]:
    """In the page's order. A code span counts if it begins with the verb of a ruling that reads no file."""
    seen: Counter[str] = Counter()
    return [
        Prepared(key_for("\n".join(lines), seen), block.line, lines)
        for block in blocks_of(text)
        for lines in _commands_of(game, block)
        if lines
    ]


def _commands_of(game: Game, block: Block) -> Iterator[tuple[str, ...]]:
    if block.kind == "commands":
        lines = (span.text.strip().lstrip(": ") for span in block.spans)
        yield tuple(line for line in lines if line and not line.startswith("#"))
    elif block.kind != "code":
        for span in (*block.spans, *(span for row in block.rows for cell in row for span in cell)):
            named = command_in(game, span.text) if "code" in span.styles else None
            if named and named.effect == "ruling" and not named.reads_files:
                yield (span.text.strip().lstrip(": "),)
