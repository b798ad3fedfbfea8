import tomllib

import pytest

from gmscreen.commands.house.file import as_toml
from gmscreen.commands.house.keys import house_rules, read_key, shape_at
from gmscreen.commands.house.shapes import fitted
from gmscreen.commands.registry import CORES

pytestmark = pytest.mark.rule("table.house")
WIRE = "house siege.defences.wire=\"{role='trap', item='wire', kills=2, parts={twine=2}}\""
FILE = """\
# Ours
[table]
curfew = true

[table.loud]
"Ice Cream Van" = 45

[table.random]
meal = ["crème brûlée", "tinned peaches, warm"]
"""
READ = {
    "table.curfew": True,
    "table.loud.ice-cream-van": 45,
    "table.random.meal": ["crème brûlée", "tinned peaches, warm"],
}


@pytest.fixture
def file(tmp_path):
    def write(content):
        (path := tmp_path / "my rules.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_every_shipped_value_can_be_typed_back(new, core):
    game = new(core).campaign.game()
    for key, value in house_rules(game).items():
        assert read_key(key) == key
        assert fitted(shape_at(game, key), "none" if value is None else value, key) == value, key


def test_a_value_that_the_file_leaves_unsaid_is_listed_and_changed(new):
    gm = new("d6")
    assert gm["house.siege.smells.compost.dawns"] == 0
    assert gm.do("house siege.smells.compost.dawns=2") == "House rule siege.smells.compost.dawns: 0 → 2."


def test_numbers_and_lists_are_added_to_and_taken_from(new):
    gm = new("d6", "house table.loud.gunshot+=10 table.loud.gunshot-=1 siege.barrier-percent+=45,50")
    gm.do("house siege.barrier-percent-=30 siege.barrier-percent.1=20")
    assert gm["house"] == {"table.loud.gunshot": 49, "siege.barrier-percent": [20, 45, 50]}
    gm.do("house siege.barrier-percent.3=default", "house siege.barrier-percent.1=default")
    assert gm["house.siege.barrier-percent"] == [15, 45]


def test_taking_a_result_out_leaves_its_repeats(new):
    gm = new("d6", "house table.random.coin=heads,heads,tails", "house table.random.coin-=Heads")
    gm.do("house table.random.coin+=default")
    assert gm["house.table.random.coin"] == ["heads", "tails", "default"]


def test_a_value_typed_back_to_its_default_is_no_house_rule(new):
    assert new("d6", "house d6.hit-points=9", "house d6.hit-points=6")["house"] == {}


def test_an_entry_is_added_used_and_removed(new):
    gm = new("d6", WIRE)
    assert gm["house.siege.defences.wire.kills"] == "2"
    gm.do("house siege.defences.wire=default")
    assert gm["house"] == {}
    gm.do("undo", "add Mara", "deploy wire force")
    assert "siege.defences.wire is in use" in gm.refuses("house reset")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("house d6.hit-points=many", "d6.hit-points must be a number"),
        ("house d6.hit-points=1.5", "d6.hit-points must be a whole number"),
        ("house d6.hit-pionts=5", "Did you mean d6.hit-points?"),
        ("house d6.doctor.heal=5", "d6.doctor.heals"),
        ("house d6.doctor=5", "d6.doctor is a table"),
        ("house d6.doctor=five", "d6.doctor.heals="),
        ("house d6.hit-points.max=5", "d6.hit-points.max"),
        ("house table.dice=some", "table.dice must be none, players or all"),
        ("house table.curfew=2", "table.curfew must be true or false"),
        ("house table.curfew+=1", "use = in place of +="),
        ("house table.incubation-hours=soon", "table.incubation-hours: 'soon' is not dice notation"),
        ("house table.incubation-hours=200d100", "table.incubation-hours must roll within 10,000"),
        ("house table.loud.gunshot=10001", "table.loud.gunshot must be within 10,000"),
        ("house siege.barrier-percent=15,130", "siege.barrier-percent.2"),
        ("house siege.barrier-percent.4=50", "the next free one is 3"),
        ("house siege.barrier-percent-=7", "does not hold 7"),
        ("house siege.defences.wire.kills=2", "siege.defences.wire is new, so it needs role and item too"),
        ("house table.loud.=3", "cannot be a house key"),
        ("house table.loud.siren=default", "No house rule"),
        ("house table.loud.siren=30 d6.hit-points=0", "d6.hit-points"),
    ],
)
def test_a_bad_value_is_refused_by_its_key(new, line, named):
    assert named in new("d6").refuses(line)


def test_an_export_gives_another_campaign_the_same_rules(new, file):
    first = new("d6", WIRE, 'house table.random.meal="a ""hot"" one, at last",soup d6.hit-points=9 table.curfew=on')
    first.do("shortcut bang noise gunshot; wait 1m")
    text = as_toml(first.campaign.game())
    assert tomllib.loads(text)["table"]["random"] == {"meal": ['a "hot" one, at last', "soup"]}
    second = new("d6", f"house import {file(text)}")
    assert house_rules(second.campaign.game()) == house_rules(first.campaign.game())


def test_an_import_is_one_ruling_that_replays_without_its_file(new, file):
    gm, path = new("d6", "house d6.hit-points=9"), file(FILE)
    gm.do(f"house import {path}")
    assert gm["house"] == {"d6.hit-points": 9} | READ
    path.unlink()
    gm.do("undo")
    assert gm["house"] == {"d6.hit-points": 9}
    gm.do("redo", "strike 1")
    assert gm["house"] == READ


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.encode("cp1252"),
        FILE.replace("\n", "\r\n"),
        FILE.replace("[table.loud]", "[Table.LOUD]").replace("45", '"45"').replace("true", '"Yes"'),
        FILE.replace("45", "45.0"),
        f"```toml\n{FILE}```".replace(" = ", "\N{NO-BREAK SPACE}= "),
    ],
)
def test_a_file_is_read_as_people_save_it(new, file, saved):
    assert new("d6", f"house import {file(saved)}")["house"] == READ


def test_the_rules_of_another_core_are_left_out_and_named(new, file):
    gm = new("d20")
    said = gm.do(f"house import {file('d6.hit-points = 9' + chr(10) + 'table.curfew = true')}")
    assert "another core: d6.hit-points" in said
    assert gm["house"] == {"table.curfew": True}


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("[d6]\nhit-points = true", "d6.hit-points must be a number"),
        ("[d6]\nhit-points = nan", "d6.hit-points must be a number"),
        ("[d6]\nhit-points = 0", "d6.hit-points: should be greater"),
        ("[d6]\nhit-points = [1]", "d6.hit-points holds one value"),
        ("[d6]\nhit-points = 2027-01-01", "d6.hit-points must be a number"),
        ("[d6]\nhit-pionts = 3", "Did you mean d6.hit-points?"),
        ("hit-points = 3", "Did you mean d6.hit-points?"),
        ("[d6]\nhit-points = 3\nHit_Points = 4", "gives d6.hit-points twice"),
        ('[table.random]\nmeal = "soup, stew"', "table.random.meal must be a list"),
        ('[table.random]\nmeal = [""]', "table.random.meal"),
        ('[table.random]\nmeal = ["{sopu}"]', "{sopu} in table.random.meal"),
        ("[d6]\nhit-points = \n", "line 2"),
        ("[d6]\nhit-points = " + "9" * 5000, "my rules.toml"),
        ("a = " + "[" * 60 + "]" * 60, "at most 50 levels"),
        ("a = " + "[" * 5000, "my rules.toml"),
        ("#" * 5_000_001, "at most 5 MB"),
        ("# nothing", "holds no house rules"),
        (bytes(range(256)), "my rules.toml"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_key_named(new, file, content, named):
    assert named in new("d6").refuses(f"house import {file(content)}")


def test_what_is_no_file_is_refused(new, tmp_path):
    assert "There is no file" in new("d6").refuses(f"house import {tmp_path}")


def test_text_from_a_file_holds_nothing_that_a_terminal_obeys(new, file):
    path = file('table.random.meal = ["so\\u001b[2Jup\\u0002person:1\\u001fx\\u0003"]')
    assert new("d6", f"house import {path}")["house.table.random.meal"] == ["so[2Jupperson:1x"]
