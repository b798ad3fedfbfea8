"""Shortened output draws what Textual's own would."""

import pyte
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from gmscreen_widgets.style_codes import shortened

EFFECTS = st.lists(st.sampled_from(["1", "3", "4", "7", "9"]), unique=True)
FOREGROUNDS = st.sampled_from(["", "31", "97", "39", "38;5;1", "38;5;44", "38;2;1;4;7", "38;2;48;5;31"])
BACKGROUNDS = st.sampled_from(["", "41", "107", "49", "48;5;1", "48;5;38", "48;2;1;4;7"])
PIECES = st.tuples(EFFECTS, FOREGROUNDS, BACKGROUNDS, st.sampled_from(["a", " ", "  ", "é b", "1m"]))
BETWEEN = st.sampled_from(["", "", "", "\x1b[2;3H", "\n\x1b[3;1H", "\x1b[?25l"])


def written(effects, foreground, background, text):
    codes = ";".join(filter(None, [*effects, foreground, background]))
    return f"\x1b[{codes}m{text}\x1b[0m" if codes else text


def seen(output):
    """Each cell as the eye sees it, with what is written next."""
    screen = pyte.Screen(50, 4)
    pyte.Stream(screen).feed(f"{output}z")
    cells = [screen.buffer[y][x] for y in range(4) for x in range(50)]
    return [cell.bg if is_a_plain_gap(cell) else cell for cell in cells]


def is_a_plain_gap(cell):
    return cell.data == " " and not (cell.reverse or cell.underscore or cell.strikethrough)


@seed(1)
@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(st.tuples(PIECES, BETWEEN), max_size=10))
def test_it_draws_the_same(pieces):
    output = "".join(written(*piece) + between for piece, between in pieces)
    assert seen(shortened(output)) == seen(output)


def test_a_background_that_stays_is_sent_once():
    output = "\x1b[1;31;44mMara\x1b[0m\x1b[37;44m \x1b[0m\x1b[32;44m9\x1b[0m"
    assert shortened(output) == "\x1b[1;31;44mMara \x1b[22;32m9\x1b[0m"


def test_dim_outlasts_the_end_of_bold():
    assert shortened("\x1b[1;2ma\x1b[0m\x1b[2mb\x1b[0m") == "\x1b[1;2ma\x1b[0;2mb\x1b[0m"
