"""What is sent to the terminal: once for each key, and the same as Textual would draw."""

import pytest

from gmscreen.demos import demos
from gmscreen.views.slots import TABS
from gmscreen_widgets.cards.card_view import CardView
from gmscreen_widgets.controls.lines import Lines
from gmscreen_widgets.controls.painter import painter_of
from gmscreen_widgets.settings.themes import THEMES
from tests.driver import Driver
from tests.seat import Seat
from tests.terminal import GMSCREEN, Terminal, until


def cells(seat):
    strips = seat.app.screen._compositor.render_strips()
    styled = ((text, style) for strip in strips for text, style, _ in strip)
    return [
        (each, style.color.triplet, style.bgcolor.triplet, bool(style.bold), bool(style.reverse))
        for text, style in styled
        for each in text
    ]


@pytest.mark.sweep
@pytest.mark.parametrize("theme", THEMES)
def test_a_cards_rows_look_as_textual_would_draw_them(tmp_path, monkeypatch, theme):
    seat = Seat(Driver.demo(tmp_path / "demo.db", "farmhouse"), (120, 36))
    seat.do(lambda: setattr(seat.app, "theme", theme))
    ours = cells(seat)
    for kind in Lines, CardView:
        monkeypatch.setattr(kind, "row_segments", lambda *_: [])
    painter_of(seat.app).drawn.clear()
    assert cells(seat) == ours


@pytest.mark.long
def test_a_pane_is_painted_once_and_so_is_the_closing_of_a_dialog(tmp_path):
    demos()["farmhouse"].create(tmp_path / "demo.db").close()
    with Terminal(GMSCREEN, tmp_path / "demo.db", size=(120, 36)) as terminal:
        terminal.shows("Day ")

        def paints_of_the_middle_row(key):
            terminal.type(key)
            output = until(terminal.read) + terminal.read(0.3)
            return output.count(b"\x1b[18;1H")

        terminal.type("?")
        terminal.shows("Esc close")
        terminal.read(0.5)
        assert paints_of_the_middle_row("\x03") == 1
        assert [paints_of_the_middle_row(pane.key) for pane in TABS[6:]] == [1] * 5
