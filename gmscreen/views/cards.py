"""A card: one titled box of a pane."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from .context import ViewContext
from .lines import Style
from .rows import Row

if TYPE_CHECKING:
    from .slots import Pane


@dataclass(frozen=True)
class Card:
    """Making one is cheap: its rows are asked for only if it is shown, once its size is known."""

    name: str
    """Unique in its pane. Its rows are kept under this name until the campaign changes."""
    title: str
    rows: Callable[[ViewContext], Iterable[Row]] = field(compare=False)
    """Given the card's inner width and the most height that it can have. A card with no rows is left out."""
    note: str = ""
    """Written on its lower border."""
    detail: bool = False
    """Whether its rows depend on `context.selected`. If not, selecting one of them sets `context.selected`."""
    grows: bool = False
    """Whether it takes its column's spare height. Its rows are then made for just the height that it gets."""
    least_rows: int = 3
    """For one that grows."""
    optional: bool = False
    """Whether it is left out where the others would have to scroll."""
    opens: "Pane | None" = None
    """The pane that Enter and a click lead to."""
    subject: str = ""
    """The key of the row that this card stands for. It is only read, and lights up while that row is selected."""


class Gauge(NamedTuple):
    """One of a person's vital figures, such as HP."""

    label: str
    value: int
    most: int
    style: Style
    text: str
    """The figure as it is written beside its bar: `5/8`."""
    in_words: bool = False
    """Whether the game has no such number, so that `value` only fills the bar."""
