"""An evening of keys on the GM's screen, on each campaign, with the floor's key press between them."""

from gmscreen.views import slots
from tests.bench.report import FLOOR, Sample
from tests.bench.terminal import CANCEL, DOWN, ENTER, UP
from tests.terminal import until

PANES = (*slots.TABS[1:], slots.OVERVIEW)
"""A campaign opens on the Overview, so that comes last."""
WITH_ROWS = (slots.PARTY, slots.TRUST, slots.STOCK, slots.WORLD, slots.LOG, slots.OVERVIEW)
SETTLING_SECONDS = 1.2

# The keys that lead up to each ruling, and the key that makes it.
RULINGS = {
    "check": ("c", "m"),
    "hurt": ("hm1", ENTER),
    "noise": ("n", "g"),
    "wait": ("w", "1"),
    "trust mark": (":trust Millers +", ENTER),
    "note": ("mhello", ENTER),
    "write a page": (":page Cellar The lanterns are under the stairs.", ENTER),
    "hand out": (":handout Cellar", ENTER),
    "an NPC": (":npc Quill", ENTER),
    "undo": ("", "u"),
    "redo": ("", "U"),
}
DIALOGS = {"help": "?", "palette": "p", "export": "\x05", "house rules": "="}
TYPED, SOUGHT = "check mara adv", "matches"


def switches(terminal, when):
    for pane in PANES:
        paint = terminal.press(pane.key)
        yield f"pane switch, {when}: {pane.name}", paint.milliseconds
        yield f"pane switch, KB: {pane.name}", len(paint.output) / 1000
        if pane in WITH_ROWS:
            yield f"cursor move, {when}: {pane.name}", terminal.press(DOWN).milliseconds
            yield f"cursor move, repeated: {pane.name}", terminal.press(UP).milliseconds


def typing(terminal, opening, text, measure):
    terminal.lead_up(opening)
    for character in text:
        yield measure, terminal.press(character).milliseconds
    terminal.lead_up(CANCEL)


def ruling(terminal, path, keys, last):
    """Milliseconds. A refusal would be quicker, so the file must have changed."""
    terminal.lead_up(keys)
    written = path.stat().st_mtime_ns
    paint = terminal.press(last)
    until(lambda: path.stat().st_mtime_ns != written, lambda: f"{keys + last!r} made no ruling")
    return paint.milliseconds


def evening(terminal, path):
    """Yields each measure's name and value."""
    yield from switches(terminal, "first sight")
    yield from switches(terminal, "repeated")
    yield from typing(terminal, ":", TYPED, "typed character")
    for name, (keys, last) in RULINGS.items():
        yield f"ruling: {name}", ruling(terminal, path, keys, last)
    yield "memory, after every pane and ruling", terminal.peak_megabytes()
    for name, key in DIALOGS.items():
        yield f"opening a dialog: {name}", terminal.press(key, quiet=0.5).milliseconds
        terminal.lead_up(CANCEL)
    yield "opening a dialog: find", terminal.press("/", quiet=0.5).milliseconds
    yield from typing(terminal, "", SOUGHT, "find, a key")
    yield "memory, after the dialogs too", terminal.peak_megabytes()


def floor_samples(programs):
    with programs.open_floor() as terminal:
        terminal.drain(0.2)
        for _ in range(10):
            yield Sample(FLOOR, "key", "", terminal.press("j").milliseconds)
        yield Sample(FLOOR, "memory", "", terminal.peak_megabytes())


def samples(programs):
    for name in programs.options.only:
        path = programs.copy(name)
        yield from floor_samples(programs)
        with programs.open(path) as terminal:
            terminal.drain(SETTLING_SECONDS)
            for measure, value in evening(terminal, path):
                yield Sample("keys", measure, name, value)
            yield Sample("keys", "idle, bytes a second", name, terminal.idle_bytes(1))
