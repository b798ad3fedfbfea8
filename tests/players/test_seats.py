"""A seat: the players' view, with what one player alone may know."""

import json
import re
import subprocess
import time
from contextlib import closing

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.exchange.sheet.writing import render, sheet_html
from gmscreen.rules.kernel import Refusal
from gmscreen.sharing.seats import find_seat, lasting_name, named_seats
from gmscreen.store.backups import back_up
from gmscreen.store.restoring import restore
from gmscreen.views.players.printed import public_json, public_text
from gmscreen.views.players.seats import seat_called, seats
from gmscreen.views.players.view import players_view, seated
from tests.players.television import Television
from tests.players.test_twins import opening, public_lines, secrets
from tests.players.twins import Twins, screen
from tests.seat import Seat
from tests.terminal import GMSCREEN
from tests.web.serving import Served, fetch

pytestmark = pytest.mark.rule("table.whispers")

OWN_SECRETS = {
    "every core": [
        'set Mara.notes="the traitor"',
        "trauma Mara dreams secret",
        "give Mara pistol secret",
        "bond Mara Judas enemy secret",
        "hurt Mara 1 secret",
        "whisper Mara not yet secret",
        "condition Mara cursed secret",
        "field suspicion secret",
        "set Mara.suspicion=3",
        "set Mara.need=insulin",
    ],
    "d6": [],
    "d10": ["sicken Mara fever secret", "modifier Mara cursed dex -1 secret"],
    "d20": ["wound Mara gash secret"],
    "siege": ['set Mara.goal="to steal the van"', "set Mara.flags=lied", "injure Mara rib secret"],
}


def text(gm, who=None):
    game = gm.campaign.game()
    return public_text(game, who and seat_called(game, who))


def all_that_a_seat_gets(gm, who):
    game = gm.campaign.game()
    seat = seat_called(game, who)
    page = render("view.html", view=seated(game, players_view(game, 58, 32, 30), seat))
    return text(gm, who), public_json(game, seat), screen(game, 120, 36, seat), page, sheet_html(game, seat)


def write_page(gm, title, markdown):
    with gm.campaign.database.transaction(writes=True):
        gm.do(f'page save "{title}" {gm.campaign.texts.keep(markdown)}')


def gmscreen(*words):
    return subprocess.run([GMSCREEN, *words], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("core", CORES)
def test_a_seat_has_its_own_sheet_in_every_form(new, core):
    gm = new(core, "add Mara", "add Ben", "set Mara.traits=stubborn Mara.gear.crowbar=1 Ben.gear.locket=1")
    gm.do("trauma Mara guilt", "bond Mara Sam friend")
    for shown in map(str, all_that_a_seat_gets(gm, "Mara")):
        assert all(word in shown for word in ("stubborn", "crowbar", "guilt", "Sam")) and "locket" not in shown
    assert "crowbar" not in text(gm)


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_no_secret_about_a_survivor_reaches_their_own_seat(new, core):
    gm = new(core, *opening(core))
    before = all_that_a_seat_gets(gm, "Mara")
    for line in *secrets(core, potent=True), *OWN_SECRETS["every core"], *OWN_SECRETS[core]:
        gm.do(line)
        assert all_that_a_seat_gets(gm, "Mara") == before, line


@pytest.mark.long
@pytest.mark.parametrize("core", CORES)
def test_twins_that_differ_in_secrets_and_in_another_seat_look_alike(tmp_path, core):
    with closing(Twins(tmp_path, core)) as twins:
        for line in opening(core):
            assert twins.both(line), line
        # A hidden name holds back each sentence that has it, and a siege scene is called "A pack".
        unseen = [line.replace("Pack", "Throng") for line in secrets(core, potent=False)]
        twins.secretive.do(*unseen, "whisper Ben Mara is bitten", "set Ben.gear.locket=1")
        twins.secretive.do("page Keepsake For Ben alone", "handout Keepsake to=Ben")
        assert "Mara is bitten" in text(twins.secretive, "Ben")
        plain, secretive = twins.plain, twins.secretive
        for who in "Mara", "Ida":
            assert all_that_a_seat_gets(plain, who) == all_that_a_seat_gets(secretive, who)
        mara = seat_called(plain.campaign.game(), "Mara")
        for line in public_lines(core, potent=False):
            twins.each_in_turn([line])
            views = zip((plain, secretive), twins.seen(), strict=True)
            one, other = (seated(gm.campaign.game(), view, mara) for gm, view in views)
            assert one == other, line
            if one.seat is None:  # That example took her out of the party.
                plain.do("undo")
                secretive.do("undo")
        assert mara in seats(plain.campaign.game())


def test_a_seat_has_the_players_name_conditions_and_the_gms_own_fields(new):
    gm = new("d6", "add Mara", "field xp", "set Mara.xp=7 Mara.player=Alex", "condition Mara grabbed dis")
    game = gm.campaign.game()
    sheet = public_json(game, seat_called(game, "Mara"))["seat"]["sheet"]
    assert sheet["About"] == [{"label": "Player", "value": "Alex"}, {"label": "Xp", "value": "7"}]
    assert sheet["Condition"] == [{"label": "grabbed", "value": "disadvantage"}]
    assert "grabbed" in text(gm) and "Xp" not in text(gm)


def test_a_hidden_entry_does_not_show_in_a_d10_score(new):
    gm = new("d10", "add Mara")
    before = text(gm, "Mara")
    gm.do("modifier Mara cursed luck -1 secret")
    gm.do(f"reveal ruling {gm.campaign.position.head}", "hide ruling 2", "set Mara.modifiers.1.hidden=true")
    assert text(gm, "Mara") == before


def test_a_whisper_is_for_one_seat_and_can_be_taken_back(new):
    gm = new("d6", "add Mara", "add Ben", "foe Boss secret")
    others = text(gm), text(gm, "Ben")
    gm.do("whisper Mara You see Boss on the roof", "rename Mara Mo", "undo")
    assert "You see Boss on the roof" in text(gm, "Mara") and (text(gm), text(gm, "Ben")) == others
    gm.do("undo")
    assert "roof" not in text(gm, "Mara")
    assert "no seat" in gm.refuses("whisper Boss hello")


def test_a_secret_whisper_says_that_it_waits_to_be_revealed(new):
    gm = new("d6", "add Mara")
    assert "reaches no seat" in gm.do("whisper Mara run secret") and "For you alone" not in text(gm, "Mara")
    gm.do("reveal ruling 2")
    assert "For you alone" in text(gm, "Mara")


def test_whispers_go_with_a_survivor_who_is_removed(new):
    gm = new("d6", "add Mara", "whisper Mara run", "remove Mara")
    assert not [id for id in gm.state() if id.startswith("whisper")]


def test_a_key_on_a_survivors_row_whispers(new):
    gm = new("d6", "add Mara")
    gm.press('"', "the well is dry", "enter")
    assert "the well is dry" in text(gm, "Mara") and "well" not in text(gm)


def test_it_is_your_turn_only_when_the_table_can_see_so(new):
    gm = new("d6", "add Mara", "add Ben", "fight Mara Ben")
    assert "your turn" in text(gm, "Mara") and "your turn" not in text(gm, "Ben")
    gm.do("set fight.hidden=true")
    assert "your turn" not in text(gm, "Mara")


@pytest.mark.parametrize("word", ["Spy", "Boss", "Nobody", ""])
def test_only_a_known_survivor_has_a_seat(new, word):
    with pytest.raises(Refusal, match=r"Try Mara\.$"):
        seat_called(new("d6", "add Mara", "add Spy secret", "foe Boss").campaign.game(), word)


@pytest.mark.parametrize(
    ("lines", "holds"),
    [
        (["rename Mara Mo", "rename Ida Mara"], "Mo"),
        (["rename Mara Mo", "add Mara"], "Mo"),
        (["rename Mara Mo", "add Mara", "remove Mo"], None),
        (["undo", "redo"], "Mara"),
        (["undo", "add Ben"], None),
        (["undo", "add Ben", "rename Ben Mara"], None),
        (["strike 1"], "Mara"),
        (["strike 3", "add Ben"], None),
        (["strike 3", "amend 3 add Mara"], "Mara"),
        (["amend 2 add Ben"], "Mara"),
        (["amend 2 add Ben", "undo"], "Mara"),
        (["amend 3 add Ben"], None),
        (["amend 3 add Ben", "undo"], "Mara"),
        (["remove Mara secret"], "Mara"),
    ],
)
def test_a_seat_follows_its_survivor_and_no_other(new, lines, holds):
    gm = new("d6", "add Ida", "tell Rain", "add Mara")
    seat = find_seat(gm.campaign, lasting_name(gm.campaign, find_seat(gm.campaign, "Mara")))
    gm.do(*lines)
    assert named_seats(gm.campaign).get(seat) == holds


def test_a_seat_goes_back_and_forth_with_a_restore(new):
    gm = new("d6", "add Ida")
    path = gm.campaign.path
    early = back_up(path, time.time())
    gm.do("add Mara")
    seat = find_seat(gm.campaign, "Mara")
    with_mara = restore(path, early, time.time())
    gm.campaign.clock = lambda: time.time() + 60
    gm.do("add Mara")
    assert seat not in named_seats(gm.campaign)
    restore(path, with_mara, time.time())
    assert named_seats(gm.campaign)[seat] == "Mara"


def test_a_seat_lasts_through_a_redo_after_another_gms_note(new):
    gm = new("d6", "add Mara")
    seat = find_seat(gm.campaign, "Mara")
    gm.do("undo")
    gm.campaign.who, gm.campaign.clock = "sam", lambda: time.time() + 60
    gm.do("note Rain", "redo")
    assert named_seats(gm.campaign)[seat] == "Mara"


def test_a_survivor_whom_the_campaign_began_with_keeps_their_seat(new):
    gm = new("d6")
    gm.campaign.set_up(lambda game: gm.campaign.perform(game, "add Mara"))
    seat = find_seat(gm.campaign, "Mara")
    gm.do("rename Mara Mo", "add Mara")
    assert named_seats(gm.campaign)[seat] == "Mo"


@pytest.mark.long
def test_no_key_link_or_open_screen_passes_to_the_next_survivor(new):
    gm = new("d6", "add Mara")
    key = re.search(r"--as=Mara#\w+", gmscreen("share", gm.campaign.path, "--as", "Mara").stdout)[0]
    with Served(gm) as served, Television(gm, who="Mara") as television:
        link = served.link("Mara")

        def all_shown():
            return television.text(), fetch(link)[1], gmscreen("show", gm.campaign.path, key).stdout

        gm.do("whisper Mara psst")
        assert all("psst" in shown for shown in all_shown())
        gm.do("undo", "undo", "add Ben", "whisper Ben hush")
        assert all("Ben" in shown and "hush" not in shown for shown in all_shown())
        assert "hush" in fetch(served.link("Ben"))[1]


def test_handouts_reach_the_table_or_one_seat(new):
    gm = new("d6", "add Mara", "add Ben", "foe Boss secret")
    letter = "# Go\n\n- **north** of [/] Boss\n\n|a|b|\n|-|-|\n|1|2|\n\n<script>x</script> ![y](http://z/)"
    write_page(gm, "A letter", letter)
    gm.do('handout "A letter"', 'page "A map" 1. the cellar', 'handout "A map" to=Mara')
    for shown in "• north of [/] Boss", "1 │ 2", "<script>x</script>":
        assert shown in text(gm) and shown in text(gm, "Ben")
    assert "1. the cellar" in text(gm, "Mara") and "cellar" not in text(gm) + text(gm, "Ben")
    known = public_json(gm.campaign.game())["handouts"]
    assert known == [{"title": "A letter", "text": letter.removesuffix(" ![y](http://z/)")}]
    page = all_that_a_seat_gets(gm, "Mara")[3]
    assert "<strong>north</strong>" in page and "<script" not in page and "<img" not in page
    with Television(gm, (120, 36), "Mara") as television:
        assert "1. the cellar" in television.text() and "A letter" in television.text()


def test_watching_as_someone(new):
    gm = new("d6", "add Mara", "add Ben", "set Mara.gear.crowbar=1", "fight Mara Ben")
    with Television(gm, who="mar") as television:
        gm.do("whisper Mara duck")
        shown = television.text()
        assert "crowbar" in shown and "duck" in shown and "your turn" in shown


@pytest.mark.long
def test_the_shell_shows_shares_and_prints_a_seat(new, tmp_path):
    gm = new("d6", 'add "<Mara>"', "whisper <Mara> duck", "set <Mara>.gear.crowbar=1")
    path = gm.campaign.path
    seat = json.loads(gmscreen("show", path, "--as", "<Mara>", "--json").stdout)["seat"]
    assert seat["sheet"]["Gear"] == [{"label": "crowbar", "value": "1"}] and seat["whispers"][0]["text"] == "duck"
    assert f"watch {path} '--as=<Mara>#" in gmscreen("share", path, "--as", "<Mara>").stdout
    sheet = gmscreen("export", path, "--format", "sheet", "--as", "<Mara>").stdout
    assert "<h1>&lt;Mara&gt;</h1>" in sheet and "crowbar" in sheet and "duck" not in sheet
    assert "--as WHO" in gmscreen("export", path, "--format", "sheet").stderr
    assert "is for a sheet" in gmscreen("export", path, "--format", "html", "--as", "<Mara>").stderr
    missing = gmscreen("show", tmp_path / "gone.db", "--as", "Mara").stderr
    assert "Tell the GM" in missing and "gone.db" not in missing


def test_a_sheet_is_exported_from_the_screen(new, tmp_path):
    seat = Seat(new("d6", "add Mara", "add Ben"))
    assert "Whose sheet" not in seat.press("ctrl+e")
    assert "Session" not in seat.press("sheet", "enter")
    seat.press("Ben", "enter")
    assert "<h1>Ben</h1>" in next(tmp_path.glob("*-sheet.html")).read_text()


@pytest.mark.parametrize(
    ("core", "made", "shown"),
    [
        ("d6", "set Mara.trade=vet Mara.weapon=pistol", ["Trade vet", "Weapon pistol"]),
        ("d10", "set Mara.dex=4 Mara.occupation=nurse", ["Dexterity 4", "nurse occupation"]),
        ("d20", "set Mara.int=14", ["Intelligence 14 (+2)"]),
        ("siege", "set Mara.age=41 Mara.skills.gardening=learned", ["Age 41", "Gardening learned"]),
    ],
)
def test_each_core_adds_its_own_part_of_the_sheet(new, core, made, shown):
    sheet = " ".join(text(new(core, "add Mara", made), "Mara").split())
    assert all(each in sheet for each in shown), sheet
