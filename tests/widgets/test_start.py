"""The start page."""

import asyncio
from pathlib import Path

import pytest

from gmscreen.demos import demos
from gmscreen.home import campaigns_folder, remember
from gmscreen_widgets.app import ScreenApp
from tests.driver import Screen

SAVE = Path(__file__).parents[1] / "exchange" / "day4.json"


def start(*keys, paste=""):
    async def play():
        async with ScreenApp(None).run_test(size=(80, 23)) as pilot:
            screen = Screen(pilot)
            if paste:
                await screen.paste(paste)
            return await screen.press(*keys)

    return asyncio.run(play())


@pytest.mark.parametrize("played", [0, 9])
def test_it_is_whole_at_80_by_23(new, played):
    for _ in range(played):
        remember(new("d6").campaign.path)
    screen = start()
    assert all(demo.summary[:64] in screen for demo in demos().values())
    assert all(words in screen for words in ("New campaign", "Open a file", "Import a save", "q quit"))
    assert ("campaign-8" in screen) == bool(played)


def test_a_demo_is_one_key_away():
    assert "Mara" in start("f")
    assert "demo-farmhouse" in start()


@pytest.mark.long
def test_a_new_siege_campaign_leads_into_its_set_up():
    assert "next field" in start("n", "Chapel", "tab", "siege", "enter")
    assert "Nobody is here yet" in start("n", "Farm", "enter")


def test_a_save_is_imported_from_a_file_or_pasted():
    assert "Imported on Day 4" in start("i", f"'{SAVE}'", "enter")
    pasted = start(paste=f"Here it is:\n```json\n{SAVE.read_text(encoding='utf-8').replace('sanitationScore', 'x')}```")
    assert "sanitationScore is missing" in pasted
    assert sorted(path.name for path in campaigns_folder().glob("*.db")) == [
        "noemie-achterberg-2.db",
        "noemie-achterberg.db",
    ]


def test_a_refused_save_is_explained_where_it_was_asked_for():
    screen = start("i", "nothing.json", "enter")
    assert "nothing.json cannot be read" in screen
    assert "cut short" in start(paste=SAVE.read_text(encoding="utf-8")[:500])
    assert not list(campaigns_folder().iterdir())


def test_the_rules_go_round_with_no_empty_stop():
    assert "hold out for twelve days" in start("n", "tab", "left")
