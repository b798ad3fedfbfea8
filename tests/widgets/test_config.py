import asyncio
from itertools import combinations

import pytest
from rich.color import ColorSystem
from rich.style import Style

from gmscreen_widgets.app import ScreenApp
from gmscreen_widgets.controls.painter import Painter
from gmscreen_widgets.players.watcher import WatcherApp
from gmscreen_widgets.settings.config import Config, config_path
from gmscreen_widgets.settings.themes import THEMES
from tests.driver import Screen


@pytest.fixture
def write():
    def write(text, encoding="utf-8"):
        config_path().parent.mkdir(parents=True, exist_ok=True)
        config_path().write_text(text, encoding=encoding)

    return write


@pytest.fixture
def gm(new):
    return new("d6", "add Mara")


def test_a_key_is_moved_and_shown_where_it_now_is(gm, write):
    write('[keys]\nnoise = "Ctrl+T"\nhelp = "ctrl+g"\nnote = "g"')
    assert "Ctrl+T noise" in gm.press("n", size=(120, 36))
    assert "Gunshot." in gm.press("ctrl+t", "g")
    assert "Ctrl+T noise" in gm.press("ctrl+g")


def test_an_empty_pane_names_the_moved_key(new, write):
    write('keys.note = "g"')
    assert "yet. g writes" in new("d6").press("0")


def test_two_keys_swap(gm, write):
    write('[keys]\nundo = "U"\nredo = "u"')
    assert "Undone: add Mara" in gm.press("U")


def test_a_key_taken_from_a_pane_is_paid_for_with_the_one_set_free(gm, write):
    write('keys.noise = "x"')
    assert "Gunshot." in gm.press("x", "g")
    assert gm["Mara.hp"] == 6
    assert "n remove" in gm.press("?")


def test_a_pane_key_is_moved_in_that_pane_alone(gm, write):
    write('[keys.stock]\na = "i"')
    assert "i adds an item" in gm.press("8")
    assert "a add" in gm.press("1")


def test_any_command_can_have_a_key(gm, write):
    write('[keys]\n"hurt Mara 2" = "x"\n"house rules" = "ctrl+o"')
    assert "HP 6 → 4" in gm.press("x")
    assert "The rules are as shipped" in gm.press("ctrl+o")


def test_the_letters_that_select_are_moved(new, write):
    write('keys.down = "ctrl+n"')
    gm = new("d6", "add Mara", "add Ben")
    assert "Ben takes 1" in gm.press("j", "j", "ctrl+n", "h", "enter", "1", "enter")
    assert "Mara takes 1" in gm.press("j", "h", "enter", "1", "enter")


def test_the_key_of_another_cores_command_is_no_fault(new, write):
    write('keys.treat = "f3"')
    assert "config.toml" not in new("d20").press(size=(200, 23))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('theme = "drak"', "theme must be dark, light or high-contrast, not 'drak'"),
        ("theme = light", "is not valid TOML"),
        ('them = "light"', "Did you mean theme?"),
        ("keys = 3", "keys is a table"),
        ('keys.chek = "ctrl+t"', "Did you mean check?"),
        ('keys.check = "h"', "h is the key for hurt"),
        ('keys.check = "j"', "j is the key for down"),
        ('keys = {check = "ctrl+t", hurt = "ctrl+t"}', "check and hurt both have ctrl+t"),
        ('keys.check = "ctrl+1"', "keys.check: 'ctrl+1' is no key to bind"),
        ('keys.check = ""', "keys.check: '' is no key to bind"),
        ("keys.check = 1", "keys.check: 1 is kept"),
        ('keys.prty.a = "i"', "Did you mean keys.party?"),
        ('keys.party.add = "i"', "keys.party.add"),
    ],
)
def test_a_fault_is_one_line_and_play_goes_on(gm, write, text, named):
    write(text)
    [fault] = [line for line in gm.press(size=(300, 23)).splitlines() if "config.toml" in line]
    assert named in fault
    assert "Gunshot." in gm.press("n", "g")


def test_a_theme_chosen_on_the_screen_is_remembered_beside_what_was_there(gm, write):
    write('# Mine, café and all\n[keys]\nnoise = "ctrl+t"  # near Esc\n', "utf-16")
    assert "Which theme?" not in gm.press(",", "l")
    config = Config.read()
    assert (config.fault, config.theme, config.keys) == ("", "light", {"noise": "ctrl+t"})
    assert 'noise = "ctrl+t"  # near Esc' in config_path().read_text()
    assert "# Mine, café and all" in config_path().read_text()


def test_a_broken_file_is_not_written_over(gm, write):
    write("[keys\n")
    assert "could not be remembered" in gm.press(",", "h", size=(200, 23))
    assert config_path().read_text() == "[keys\n"


def in_sixteen(color):
    return color.downgrade(ColorSystem.STANDARD).number


def luminance(color):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.triplet.normalized)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_the_start_page_and_the_watcher_follow_the_moved_keys(gm, write):
    write('[keys]\ndown = "f"\nquit = "Q"\nnoise = "ctrl+t"')

    async def play(app, keys, shown):
        async with app.run_test() as pilot:
            screen = Screen(pilot)
            assert shown in await screen.press("jqf", *keys)
            await screen.press("escape", "Q")
            assert app.return_code == 0

    asyncio.run(play(ScreenApp(None), ["enter"], "Open a campaign"))
    asyncio.run(play(WatcherApp(gm.campaign.path), [], "Q leave"))


def test_a_pane_can_have_another_key(gm, write):
    write('[keys]\n"clock pane" = "é"\n"siege pane" = "-"')
    assert "éClock" in gm.press() and "-Siege" in gm.press()
    assert "Dawn" in gm.press("é")
    gm.press("right", "6")
    assert gm["Mara.hp"] == 5


def test_a_key_that_came_with_the_cards_gives_way_to_the_config_file(gm, write):
    write('[keys]\nnoise = "ctrl+e"\nundo = "`"')
    assert "Undone: noise gunshot" in gm.press("ctrl+e", "g", "`")


def styles_of(theme, *, few_colours):
    base = Style(color=THEMES[theme].foreground, bgcolor=THEMES[theme].background)
    return {meaning: base + style for meaning, style in Painter(THEMES[theme], few_colours=few_colours).styles.items()}


@pytest.mark.parametrize("theme", THEMES)
def test_meanings_stay_apart_in_sixteen_colours(theme):
    styles = styles_of(theme, few_colours=True)
    for pair in combinations(["", "dim", "good", "warn", "bad", "accent", "key", "selected", "marked", "secret"], 2):
        both = [styles[meaning] for meaning in pair]
        assert len({(in_sixteen(s.color), in_sixteen(s.bgcolor), s.bold, s.underline) for s in both}) == 2, pair
    assert len({in_sixteen(styles[meaning].color) % 8 for meaning in ("good", "warn", "bad", "accent")}) == 4
    for meaning, style in styles.items():
        assert in_sixteen(style.color) != in_sixteen(style.bgcolor), meaning


@pytest.mark.parametrize(("theme", "least"), [("dark", 4.5), ("light", 4.5), ("high-contrast", 7)])
def test_text_meets_the_wcag_contrast_ratio(theme, least):
    for meaning, style in styles_of(theme, few_colours=False).items():
        dark, light = sorted(map(luminance, (style.color, style.bgcolor)))
        assert meaning == "track" or (light + 0.05) / (dark + 0.05) >= least, meaning
