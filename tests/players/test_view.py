import json
import subprocess

import pytest

from gmscreen.demos import demos
from gmscreen.views.players.printed import public_json, public_text
from gmscreen_widgets.players.watcher import TROUBLE
from tests.driver import Driver
from tests.players.television import Television
from tests.terminal import GMSCREEN

pytestmark = pytest.mark.rule("table.secrets")


def text(gm):
    return public_text(gm.campaign.game())


def fitted_to(gm, *size):
    with Television(gm, size) as television:
        return television.text()


def turn(gm):
    fight = public_json(gm.campaign.game())["fight"]
    return fight and (fight["round"], fight["turn"])


def test_what_the_players_see_and_what_they_do_not(tmp_path):
    gm = Driver.demo(tmp_path / "farm.db", "farmhouse")
    gm.do("infect Ben 5h", "foe Walkers count=17 group", "foe Lurker secret", "fight")
    for shown in text(gm), fitted_to(gm, 80, 23):
        for public in "Day 4", "Tomás", "4/6", "Truck", "2/3", "Sam's radio call", "Trapped & Barricaded", "Walkers":
            assert public in shown
        for secret in "Lurker", "Wardens", "fuel", "bridge", "Noise", "Scent", "bitten", "infected", "17 ", "↓":
            assert secret not in shown


@pytest.mark.long
def test_show_player_as_text_and_json(new):
    gm = new("d6", "add [/]", "note the butler", "wait 90m", "tell Smoke")

    def show(*options):
        words = [GMSCREEN, "show", gm.campaign.path, "--player", *options]
        return subprocess.run(words, capture_output=True, text=True, check=True).stdout

    assert show() == text(gm) + "\n" and "butler" not in show()
    shown = json.loads(show("--json"))
    assert (shown["day"], shown["time"], shown["party"][0]["name"]) == (1, "07:30", "[/]")
    assert shown["rulings"][0] == {"day": 1, "time": "07:30", "text": "Smoke"}


def test_a_hidden_foes_turn_does_not_show(new):
    gm = new("d6", "add Mara", "add Ben", "foe First secret", "foe Middle secret", "foe Final secret")
    gm.do("fight First Mara Middle Ben Final")
    seen = [turn(gm)] + [gm.do("next") and turn(gm) for _ in range(5)]
    assert seen == [(1, "Mara"), (1, "Mara"), (1, "Mara"), (1, "Ben"), (1, "Ben"), (2, "Mara")]
    assert not any(name in text(gm) for name in ("First", "Middle", "Final", "to act"))


@pytest.mark.parametrize("line", ["fight secret", "fight Lurker"])
def test_a_secret_fight_has_no_order(new, line):
    gm = new("d6", "add Mara", "foe Lurker secret")
    before = text(gm)
    for each in line, "fight end":
        gm.do(each)
        assert text(gm) == before


def test_hiding_reaches_back_and_outlasts_removal(new):
    gm = new("d6", "add Mara", "foe Boss", "attack Mara Boss dice=6,6")
    assert text(gm).count("Boss") == 2
    for line in "hide Boss", "remove Boss":
        gm.do(line)
        assert "Boss" not in text(gm)
    gm.do("undo", "reveal Boss")
    assert text(gm).count("Boss") == 2


def test_a_replaced_or_undone_ruling_is_gone(new):
    gm = new("d6", "roll d1000 dice=777", "reroll", "tell oops", "undo")
    assert text(gm).count("d1000") == 1 and "777" not in text(gm) and "oops" not in text(gm)


def test_mending_the_past_keeps_what_the_gm_revealed_and_no_more(new):
    gm = new("d6", "tell oops", "note the cook", "note the butler", "roll d6", "reveal ruling 2")
    gm.do("strike 1", "amend 4 roll d20 secret")
    assert [each["text"] for each in public_json(gm.campaign.game())["rulings"]] == ["the cook"]
    gm.do("strike 2", "hide ruling 3", "reveal ruling 6")
    assert "Latest" not in text(gm)


def test_the_news_is_found_behind_any_number_of_secrets(new):
    gm = new("d6", "tell Smoke", *["note hush"] * 120)
    assert "Smoke" in fitted_to(gm, 80, 23)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("made", "keys", "name"),
    [
        ("add Mara", ["1"], "Mara"),
        ("foe Boss", ["7"], "Boss"),
        ("project Truck", ["5"], "Truck"),
        ("timer Fuse 5m;reveal Fuse", ["2"], "Fuse"),
        ("timer Fuse rounds=2;reveal Fuse", ["2", "home"], "Fuse"),
        ("segments Bridge 4;reveal Bridge", ["2", "end"], "Bridge"),
        ("add Mara;away Scouts Mara", ["1"], "Scouts"),
        ("tell Smoke", ["0", "end"], "Smoke"),
    ],
)
def test_one_key_hides_a_thing_and_reveals_it(new, made, keys, name):
    gm = new("d6", *made.split(";"))
    assert name in text(gm)
    gm.press(*keys, "v")
    assert name not in text(gm)
    gm.press(*keys, "v")
    assert name in text(gm)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("made", "keys", "shown"),
    [
        ("set noise=61", ["3"], "Noise 61"),
        ("set security=47", ["6"], "Security 47"),
        ("foe Pack count=17 group", ["7", "right", "down", "down"], "Pack, count: 17"),
        ("add Mara;infect Mara 3h", ["1", "right", "down", "down"], "Mara, infected: yes"),
        ("group Millers", ["4", "right"], "Millers, trust: neutral"),
    ],
)
def test_one_key_reveals_a_secret_value_and_hides_it(new, made, keys, shown):
    gm = new("d6", *made.split(";"))
    before = text(gm)
    gm.press(*keys, "V")
    assert shown in text(gm) and shown not in before
    gm.press(*keys, "V")
    assert text(gm) == before


def test_a_revealed_value_is_live_and_follows_its_owner(new):
    gm = new("d6", "foe Pack count=17 group", "reveal value pack.COUNT", "kill Pack", "rename Pack Mob")
    assert "Mob, count: 16" in text(gm)
    gm.do("hide Mob")
    assert "count" not in text(gm)
    gm.do("reveal Mob", "remove Mob")
    assert "Revealed" not in text(gm)


def test_a_secret_ruling_can_be_revealed_but_not_what_is_hidden_in_it(new):
    gm = new("d6", "note the butler", "foe Lurker secret", "reveal ruling 1", "reveal ruling 2")
    assert "the butler" in text(gm) and "Lurker" not in text(gm)
    gm.do("undo", "undo")
    assert "butler" not in text(gm)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("reveal value Mara", "many values"),
        ("reveal value due", "many values"),
        ("reveal value Mara.traits.1", "another secret"),
        ("reveal value nonsense", "nonsense"),
        ("hide value noise", "was not revealed"),
        ("reveal ruling 2", "no ruling 2"),
    ],
)
def test_refusals(new, line, cause):
    assert cause in new("d6", "add Mara traits=scout").refuses(line)


def test_the_curtain_is_the_players_screen(new):
    gm = new("d6", "add Mara", "note the butler", "infect Mara 1h")
    behind = gm.press("z", "0", ":note x", "enter")
    assert behind.splitlines()[:22] == fitted_to(gm, 80, 22).splitlines()
    assert "bitten" in gm.press("z", "z")


@pytest.mark.sweep
@pytest.mark.parametrize("name", demos())
def test_each_demo_fits_every_size_and_is_whole_from_80_by_23(tmp_path, name):
    gm = Driver.demo(tmp_path / "demo.db", name)
    known = public_json(gm.campaign.game())
    with Television(gm) as television:
        for width, height in (1, 1), (12, 4), (40, 12), (80, 23), (120, 34), (240, 67):
            shown = television.resize(width, height)
            assert TROUBLE not in shown
            if width >= 80:
                assert "↓" not in shown and "The story so far" in shown, shown
                assert all(member["name"] in shown for member in known["party"])
                assert all(word in shown for block in known["blocks"] for word in block["heading"].split())


def test_a_crowd_gives_way_to_the_news_and_to_whoever_acts(new):
    gm = new("d6", "add " + ",".join(f"P{n}" for n in range(60)), "fight", *["next"] * 50, "tell Smoke")
    shown = fitted_to(gm, 80, 23)
    assert "▶ P50" in shown and "↓" in shown and "Smoke" in shown and "Food" in shown
