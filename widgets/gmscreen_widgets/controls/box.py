"""A plain container."""

from textual.geometry import Size
from textual.reactive import Reactive
from textual.widget import Widget


class Box(Widget):
    """It has no border and never scrolls. Saying so saves drawing it, and a second layout when its size changes."""

    BLANK = True
    virtual_size = Reactive(Size(0, 0), layout=False, repaint=False)
