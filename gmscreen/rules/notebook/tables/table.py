"""A random table, whether it is in a page or among the house rules."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.rules.notebook.reading.markup import escaped


class Result(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def rolls(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return f"{self.low}-{self.high}" if self.low >= 0 else f"{self.low} to {self.high}"


class RandomTable(NamedTuple):
    name: str
    results: tuple[Result, ...]
    notation: str = ""
    """Without one, it takes one die with a side for each unit of weight."""
    line: int = 0
    """Where it begins in its page or, with a fault, where that is. A table of the house rules has none."""
    fault: str = ""
    """Why it cannot be drawn on."""

    @property
    def dice(self) -> str:
        if self.notation or not self.results:
            return self.notation
        return f"d{self.results[-1].high}"

    def result_for(self, total: int) -> str:
        return next(each.text for each in self.results if each.low <= total <= each.high)

    def markdown(self) -> str:
        """A heading and a table that read back as this one."""
        if self.notation or self.dice != "d66":
            header = self.dice
            rows = [(each.rolls, each.text) for each in self.results]
        else:  # As dice, d66 would mean two d6.
            header = "Weight"
            rows = [(str(each.high - each.low + 1), each.text) for each in self.results]
        lines = [f"## {escaped(self.name)}", "", f"| {header} | Result |", "| --- | --- |"]
        lines += (f"| {rolls} | {escaped(text)} |" for rolls, text in rows)
        return "\n".join(lines) + "\n"


def weighted(name: str, results: Sequence[tuple[int, str]], line: int = 0) -> RandomTable:
    """From each result's weight and text."""
    rows, total = [], 0
    for weight, text in results:
        if weight:
            rows.append(Result(total + 1, total + weight, text))
            total += weight
    return RandomTable(name, tuple(rows), line=line)
