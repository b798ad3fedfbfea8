"""What is timed on the GM's screen. Each function takes one sample of several measures from a fresh start."""

from gmscreen.views import slots

DOWN, UP, ENTER, ESCAPE = "\x1b[B", "\x1b[A", "\r", "\x03"
PANES = [*slots.PANES[1:], slots.PANES[0]]
HELD_SECONDS = 0.025

# The keys that lead up to each ruling, and the key that makes it.
RULINGS = {
    "check": ("c", "m"),
    "hurt": ("hm1", ENTER),
    "noise": ("n", "g"),
    "end a scene": ("ns:calm dice=1", ENTER),
    "wait": ("w", "1"),
    "trust mark": ("tm+", ENTER),
    "day's work": (":work Fence Tomás dice=5,5", ENTER),
    "siege": (":siege answer=noise", ENTER),
    "note": ("mhello", ENTER),
    "undo": ("", "u"),
    "redo": ("", "U"),
}
TYPED = "check mara adv"


def lead_up(terminal, keys):
    if keys:
        terminal.press(keys)


def evening(terminal):
    """Yields each measure's name and value."""
    for pane, digit, _ in PANES:
        paint = terminal.press(digit)
        yield f"pane switch: {pane}", paint.milliseconds
        yield "pane switch, KB", len(paint.output) / 1000
        if pane in ("party", "trust", "log", "stock", "fight"):
            for key in (DOWN, UP):
                yield f"cursor move: {pane}", terminal.press(key).milliseconds
    terminal.press("0")
    yield from (("cursor move: log, key held", terminal.press(DOWN, HELD_SECONDS).milliseconds) for _ in range(10))
    terminal.press("1")
    terminal.press(":")
    for character in TYPED:
        yield "typed character", terminal.press(character).milliseconds
    terminal.press(ESCAPE)
    for name, (keys, last) in RULINGS.items():
        lead_up(terminal, keys)
        yield f"ruling: {name}", terminal.press(last).milliseconds
    for pane, digit, _ in PANES:
        if pane in ("siege", "fight", "log"):
            terminal.press(":roll d6")
            terminal.press(ENTER, HELD_SECONDS)
            yield f"pane switch: {pane}, at once after a ruling", terminal.press(digit).milliseconds
