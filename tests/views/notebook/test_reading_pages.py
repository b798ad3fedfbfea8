"""An evening that is prepared in Markdown, and run by keys and by mouse."""

import pytest

import gmscreen_data
from gmscreen.commands.registry import CORES
from gmscreen.rules.notebook.editing import saving
from gmscreen.rules.notebook.links import target_of
from gmscreen.rules.notebook.pages import all_pages, text_of
from gmscreen.rules.notebook.prepared import commands_in
from gmscreen.rules.notebook.reading.markup import links_in
from tests.driver import Driver
from tests.seat import Seat

SMALL, ROOMY = (80, 23), (120, 36)
EVENING = {
    "Plan": "- [ ] Meet [[Amos]]\n- [ ] Search the [[Mill#Loft]]\n- [ ] Who cut the fence?\n\nRead the [[Letter]].\n",
    "Amos": "---\ntype: npc\nat: Mill\n---\nA preacher.\n\nHe knows the [[Mill]] and the [[Letter]].\n",
    "Mill": (
        "---\ntype: location\n---\nThe wheel turns: `noise smash`\n\n## Loft\n\n"
        "```gmscreen\nfoe Walker count=3 at=Mill\ntimer Stairs 10m\n```\n\n## Sacks\n\n1. Flour\n2. More flour\n"
    ),
    "Letter": "Come at dawn. %%It is a trap.%%\n",
}


@pytest.fixture
def gm(new, tmp_path):
    folder = tmp_path / "evening"
    folder.mkdir()
    for title, text in EVENING.items():
        (folder / f"{title}.md").write_text(text)
    return new("d6", "add Mara", "add Ben", f'import "{folder}"', "page pin Plan")


def write(gm, title, text):
    gm.do(saving(gm.campaign.game(), title, text, ""))


def reading(gm, title, size=ROOMY):
    seat = Seat(gm, size, "world")
    for _ in range(20):
        if f"›{title}" in seat.text():
            seat.press("enter")
            return seat
        seat.press("down")
    raise AssertionError(seat.text())


@pytest.mark.parametrize("size", [SMALL, ROOMY])
def test_an_evening_is_run_by_keys(gm, size):
    seat = reading(gm, "Plan", size)
    assert "Enter Amos (Mill)" in seat.text()
    assert "A preacher." in seat.press("enter")
    assert 'Amos: "Bring insulin."' in seat.press('"', "Bring insulin.", "enter").split("Said and done")[1]
    assert "›□ Meet Amos" in seat.press("b")
    assert "›✓ Meet Amos" in seat.press("x")
    assert "›Loft" in seat.press("down", "enter")
    assert "timer Stairs 10m" in seat.press("down", "enter").split("nothing has run yet")[1]
    assert gm.run("get Walker-1.hp").error
    seat.press("enter")
    assert (gm["Walker-3.location"], gm["Stairs.left"]) == ("Mill", "10m")
    assert "Sacks: " in seat.press("down", "down", "enter")
    assert "›□ Search the Mill (3 foes)" in seat.press("b")
    assert "›Read the Letter" in seat.press("down", "down")
    preview = seat.press("enter", "H").split("as players will read it")[1]
    assert "Come at dawn." in preview
    assert "trap" not in preview
    assert "on show to all" in seat.press("enter")
    assert gm["handouts"] == ["Letter"]
    seat.press("D")
    assert gm["handouts"] == []
    assert "on show to Ben" in seat.press("H", "o", "b", "enter")


def test_a_block_is_one_undo_and_escape_runs_nothing(gm):
    seat = reading(gm, "Mill")
    before = gm.state()
    seat.press("enter", "escape")
    assert gm.state() == before
    seat.press("down", "down", "enter", "enter")
    assert gm["Walker-1.location"] == "Mill"
    seat.press("u")
    assert gm.state() == before


def test_a_row_with_two_links_asks_which(gm):
    seat = reading(gm, "Amos")
    assert "Which?" in seat.press("down", "enter")
    assert "Come at dawn." in seat.press("l")
    assert "Amos, Plan" in seat.text()
    assert "›He knows" in seat.press("b")


def test_what_is_live_is_clicked(gm):
    seat = Seat(gm, ROOMY, "overview")
    seat.click("□ Who cut")
    assert gm["threads"] == ["Meet Amos", "Search the Mill"]
    assert "Come at dawn." in seat.click("Letter.")
    assert "Pinned: Plan" in seat.press("b")
    seat.click("Mill     ")
    seat.click("▶ noise smash")
    seat.click("Enter run it")
    assert gm["noise"] == 15
    assert "Sacks: " in seat.click("▶ d2 Sacks")


def test_open_threads_are_listed_together(gm):
    gm.do("page Letter - [ ] Who wrote it?")
    seat = reading(gm, "Open threads")
    assert "Who cut the fence?" in seat.text()
    seat.press("end", "enter")
    assert "Who wrote it?" not in gm["threads"]
    assert len(gm["threads"]) == 3


def test_a_page_is_renamed_pinned_and_removed(gm):
    seat = reading(gm, "Letter")
    seat.press("x", "escape", "R", "Note", "enter", "P")
    assert "Pinned: Note" in seat.press("`")
    assert "›Note" in seat.press("9")
    seat.press("x")
    assert gm["pages"] == ["Amos", "Mill", "Plan"]


def test_groups_and_projects_with_pages_are_listed(new):
    gm = new("d6", "group Choir trust=hostile", "project Raft need=3", "page Choir They sing.", "page Raft It leaks.")
    seat = Seat(gm, ROOMY, "world")
    assert "hostile" in seat.text()
    assert "They sing." in seat.text()
    assert "0 of 3" in seat.text()
    assert "It leaks." in seat.press("down")


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_a_page_is_never_markup_and_opens_no_browser(new, core, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    gm = new(core)
    write(gm, "[b]Odd", "[/] [@click=app.quit]x[/] [a site](http://example.invalid)\n\n" + "語" * 90)
    seat = reading(gm, "[b]Odd")
    assert "[/] [@click=app.quit]x[/] a site" in seat.click("a site")
    assert seat.press("enter").count("語") == 90
    assert opened == []


def test_moving_down_a_long_page_passes_over_nothing(new):
    gm = new("d6")
    write(gm, "Long", " ".join(f"w{number}w" for number in range(400)))
    seat = reading(gm, "Long", SMALL)
    seen = "".join(seat.press("down") for _ in range(14))
    assert all(f"w{number}w" in seen for number in range(400))


def test_all_of_the_farmhouse_adventure_runs(tmp_path):
    gm = Driver.demo(tmp_path / "farm.db", "farmhouse")
    game = gm.campaign.game()
    ran = 0
    for page in all_pages(game):
        text = text_of(game, page)
        assert all(target_of(game, link) for link in links_in(text)), page.title
        assert all(page.tables.values())
        for prepared in commands_in(game, text):
            gm.do(f'page run "{page.title}" {prepared.key}', "undo")
            ran += 1
    assert ran >= 15
    assert str(gmscreen_data.FOLDER).encode() not in gm.campaign.path.read_bytes()


@pytest.mark.parametrize("size", [SMALL, ROOMY])
def test_one_key_goes_to_the_next_list(gm, size):
    seat = Seat(gm, size, "world")
    for row in ("›Amos", "›Open threads", "›Sacks"):
        assert row in seat.press("]")
    assert "Sacks: " in seat.press("enter")
    assert "›Open threads" in seat.press("[")


def test_a_team_is_sent_from_a_locations_page(gm):
    reading(gm, "Mill").press("o", "enter", "m", "enter")
    assert gm["Mara.location"] == "Mill"


def test_the_end_of_a_very_long_page_is_reached(new):
    gm = new("d6")
    write(gm, "Long", "".join(f"Paragraph {number}.\n\n" for number in range(600)) + "`noise smash`")
    seat = reading(gm, "Long")
    assert "Paragraph 599." in seat.press("end", "end")
    seat.press("enter", "enter")
    assert gm["noise"] == 15


def test_a_picture_is_no_page_to_write(gm):
    write(gm, "Map", "![[plan.PNG]] and [[Ferry]]")
    assert "[plan.PNG] and Ferry?" in reading(gm, "Map").text()
