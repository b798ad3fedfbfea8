"""Finding anything in a campaign by its words."""

from contextlib import closing

import pytest

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Person
from gmscreen.store.backups import back_up
from gmscreen.store.restoring import restore
from tests.driver import Driver
from tests.seat import Seat
from tests.store.keep import KEPT, unpack


def found(gm, words, kind):
    return [each["text"] or each["title"] for each in gm.value(f"find {words}") if each["kind"] == kind]


def test_each_kind_is_found_with_the_words_around_it(new):
    gm = new("d6", 'npc Amos notes="owes the ferryman"', 'location "Ferry dock"', 'gain "ferry ticket"')
    gm.do(f"page Plan {'filler ' * 99}the Férry is a trap", "note Amos said the ferry sank")
    assert {each["title"] for each in gm.value("find ferr")[:2]} == {"Ferry dock", "ferry ticket"}
    assert found(gm, "ferr", "person") == ["owes the ferryman"]
    [page] = found(gm, "ferry", "page")
    assert page.startswith("…") and page.endswith("the Férry is a trap")
    assert found(gm, "sank amos", "log") == ["Amos said the ferry sank"]
    assert found(gm, "noise", "command") and found(gm, "nosie", "rule")


def test_the_index_follows_undo_redo_and_mending(new):
    gm = new("d6", "note owls", "page Plan bats", "undo", "undo")
    assert not found(gm, "owls", "log") and not found(gm, "bats", "page")
    gm.do("redo", "redo")
    assert found(gm, "owls", "log") == ["owls"] and found(gm, "bats", "page") == ["bats"]
    gm.do("amend 1 note crows")
    assert "owls" not in found(gm, "owls", "log") and "crows" in found(gm, "crows", "log")
    gm.do("undo")
    assert found(gm, "owls", "log") == ["owls"] and not found(gm, "crows", "log")
    gm.do("page remove Plan")
    assert not found(gm, "bats", "page")


def test_the_index_follows_a_rename(new):
    gm = new("d6", "add Mara", "hurt Mara 1 nettles", "rename Mara Zoë", "page Plan bats", "page rename Plan Scheme")
    [entry] = found(gm, "zoe nettles", "log")
    assert entry.startswith("Zoë ")
    assert not found(gm, "mara nettles", "log") and not found(gm, "person", "log")
    assert found(gm, "scheme", "page") and not found(gm, "plan", "page")


def test_the_index_follows_a_restore(new):
    gm = new("d6", "note owls", "page Plan bats")
    backup = back_up(gm.campaign.path, 1_800_000_000, "test")
    gm.do("undo", "undo", "note crows", "page Other moles")
    restore(gm.campaign.path, backup, 1_800_000_100)
    assert found(gm, "owls", "log") and found(gm, "bats", "page")
    assert not found(gm, "crows", "log") and not found(gm, "moles", "page")


def test_a_rescued_campaign_has_its_index(new):
    gm = new("d6", "note crows")
    gm.campaign.close()
    gm.campaign = Campaign.open(gm.campaign.path)
    gm.do("undo", "note owls", "page Plan bats")
    gm.campaign.path.unlink()
    gm.campaign.back_up_changes()
    [path] = gm.campaign.path.parent.rglob("*rescued*")
    rescued = Driver(Campaign.open(path))
    assert found(rescued, "owls", "log") and found(rescued, "bats", "page") and not found(rescued, "crows", "log")
    rescued.campaign.close()


@pytest.mark.sweep
@pytest.mark.parametrize("typed", ['owls"', "owls*", "(owls", "-owls", "owls: NOT", "^owls AND", "{owls}"])
def test_what_is_typed_is_never_an_operator(new, typed):
    gm = new("d6", "note owls and not bats")
    assert "owls and not bats" in gm.press("/", typed)


def test_enter_goes_to_a_thing_in_its_pane(new):
    gm = new("d6", "add Mara", "gain axe", "gain rope 2", "gain torch")
    gm.press("/", "rope", "enter", "+")
    assert gm["stock.rope"] == 3


def test_enter_goes_to_an_old_ruling_in_the_log(new):
    seat = Seat(new("d6", "note owls", *(f"note entry {number}" for number in range(110))), (120, 36))
    screen = seat.press("/", "owls", "enter")
    assert ":note owls" in screen and "up to no. 6" in screen
    assert "entry 109" in seat.press("C")


def test_a_format_1_campaign_is_found_and_has_its_sessions(tmp_path):
    with closing(Campaign.open(unpack(KEPT / "format-1-played.db.gz", tmp_path / "old.db"))) as campaign:
        gm = Driver(campaign)
        name = campaign.game().all(Person)[0].name
        assert found(gm, name, "person") and found(gm, f"{name} joins", "log")
        assert gm.do("recap 1").startswith("Session 1. Day 1: ")


def test_a_long_list_follows_the_keys_the_wheel_and_clicks(new):
    seat = Seat(new("d6", *(f"note owls {number}x" for number in range(20))))
    screen = seat.press("/", "owls", *["down"] * 15)
    assert "16 of" in screen and "owls 4x" in screen and "owls 19x" not in screen
    assert "owls 0x" not in screen
    for _ in range(6):
        screen = seat.wheel((10, 8), 1)
    assert "owls 0x" in screen
    assert "20 of" in seat.click("owls 0x")
    assert ":note owls 0x" in seat.click("  owls 0x", last=True)


@pytest.mark.sweep
@pytest.mark.parametrize("title", ["Plan", "Amos"])
def test_enter_opens_a_page_of_its_own_or_a_persons(new, title):
    gm = new("d6", "npc Amos", "npc Abe", "page Aims none", f"page {title} Herons nest here", "wait 1m")
    screen = gm.press("/", "herons", "enter", size=(120, 36))
    assert "Herons nest here" in screen and "go there" not in screen and f"─ {title} " in screen


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 23), (101, 30), (120, 36), (200, 55)])
def test_a_page_is_shown_formatted_and_wrapped_once(new, size):
    gm = new("d6", "add Mara", f"page Herons > Let [[Mara]] **notice** {'o ' * 700}")
    rows = [row.split("│")[2].strip() for row in gm.press("/", "herons", size=size).split("\n") if row.count("│") > 2]
    quoted = [row for row in rows[rows.index("") + 1 :] if row]
    assert quoted[0].startswith("▌ Let Mara") and "notice o o" in quoted[0]
    assert len(quoted) > 5 and all(row.startswith("▌ ") for row in quoted)


@pytest.mark.parametrize(
    ("made", "state"),
    [
        (["add Herons", "set Herons.max-hp=7 Herons.hp=4"], "HP: 4/7"),
        (["timer Herons 2h", "wait 30m"], "in 1h30m"),
        (["group Herons trust=trusted"], "trusted"),
        (["project Herons need=3"], "0 of 3"),
    ],
)
def test_a_thing_is_shown_with_how_it_stands(new, made, state):
    assert f"│  {state} " in new("d6", *made).press("/", "herons", size=(120, 36))


def test_an_excerpt_leaves_out_front_matter_and_markup(new, tmp_path):
    (tmp_path / "Plan.md").write_text("---\ntags: birds\n---\n> Herons\n\n- [ ] Ask\n\n`roll d6`")
    gm = new("d6", f'import "{tmp_path / "Plan.md"}"')
    assert found(gm, "herons", "page") == ["Herons - Ask roll d6"]
