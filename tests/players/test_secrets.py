"""Nothing becomes public by a slip: not a name, not an effect, and not by mending the past."""

import pytest

from gmscreen.commands.general.secrets import PEOPLE
from gmscreen.commands.registry import rulebook_for
from gmscreen.rules.kernel.withheld import NEVER_WITHHELD, Withheld
from gmscreen.views.players.printed import public_json, public_text
from gmscreen.views.players.rulings import PublicParts, public_parts
from tests.players.twins import all_that_players_get

pytestmark = pytest.mark.rule("table.secrets")


def text(gm):
    return public_text(gm.campaign.game())


def everything(gm):
    return str(all_that_players_get(gm)).lower()


def hp(gm):
    """Mara's, as the players see it."""
    return public_json(gm.campaign.game())["party"][0]["glance"][0].split()[-1]


def test_the_nouns_that_secrets_go_by_exist():
    assert {*PEOPLE, *NEVER_WITHHELD} <= set(rulebook_for("siege").classes)


# Names


@pytest.mark.parametrize("typed", ["Tomás shoots her", "TOMAS!", "shot by tomás's gun", "(Tomás)"])
def test_a_hidden_name_in_free_text_shows_only_once_revealed(new, typed):
    gm = new("d6", "add Mara", "foe Tomás", f"hurt Mara 1 {typed}", "hide Tomás")
    assert "tom" not in everything(gm) and hp(gm) == "5/6"
    gm.do("reveal Tomás")
    assert typed in text(gm)


def test_only_a_whole_word_is_a_name(new):
    assert "embossed" in text(new("d6", "foe Boss secret", "tell An embossed card"))


def test_a_hidden_foe_named_for_its_kind_takes_no_word_away(new):
    assert "A walker knocks" in text(new("d6", "foe Walker secret", "tell A walker knocks"))


def test_a_name_that_someone_in_sight_has_is_no_secret(new):
    gm = new("d6", "stranger Mara", 'add "Mara Voss"', "tell Mara Voss waves", "tell Mara hides")
    assert "Mara Voss waves" in text(gm) and "hides" not in text(gm)


def test_a_hidden_foe_does_not_erase_an_earlier_one_of_that_name(new):
    gm = new("d6", "foe Thug count=2", 'kill "Thug 1"', "sweep")
    before = everything(gm)
    gm.do("foe Thug count=2 secret")
    assert everything(gm) == before


def test_a_removed_persons_name_is_free_for_later_rulings(new):
    gm = new("d6", "foe Boss secret", "tell Boss waits", "remove Boss", "tell The boss is a myth")
    assert "myth" in text(gm) and "waits" not in text(gm)


def test_the_sieges_ending_does_not_name_the_hidden(new):
    gm = new("siege", "begin name=Zelda companions=Ben:son", "kill Zelda", "hide Zelda")
    assert "Zelda" in gm["world.epilogue"] and "zelda" not in everything(gm)
    gm.do("rename Zelda Other")
    assert "zelda" not in everything(gm)


# Mending the past


@pytest.mark.parametrize(
    "lines",
    [
        ["foe Lurker secret", "amend 2 foe Lurker count=2"],
        ["foe Lukrer secret", "amend 2 foe Lurker"],
        ["foe Lukrer", "hide Lukrer", "amend 2 foe Lurker"],
        ["foe Lukrer", "hide Lukrer", "amend 2 foe Lurker", "amend 1 add Ben"],
        ["foe Lurker secret", "strike 2", "amend 2 foe Lurker"],
        ["foe Lurker secret", "amend 2 foe Lurker count=2", "amend 1 add Ben"],
    ],
    ids=", ".join,
)
def test_a_hidden_foe_stays_hidden_until_revealed(new, lines):
    gm = new("d6", "add Mara", *lines, "fight")
    assert "lurker" not in everything(gm)
    gm.do('reveal "Lurker 1"' if any("count" in line for line in lines) else "reveal Lurker")
    assert "Lurker" in text(gm)


def test_to_amend_or_strike_a_hide_is_to_take_it_back(new):
    gm = new("d6", "foe Boss", "foe Thug", "hide Boss", "amend 3 hide Thug")
    assert "Boss" in text(gm) and "Thug" not in text(gm)
    gm.do("strike 3")
    assert "Thug" in text(gm)


def test_an_amended_secret_ruling_stays_secret(new):
    gm = new("d6", "add Mara", "hurt Mara 1 bitten secret", "amend 2 hurt Mara 2 bitten")
    assert (gm["Mara.hp"], hp(gm)) == (4, "6/6") and "bitten" not in everything(gm)


@pytest.mark.parametrize("lines", [["roll d1000 secret", "reroll"], ["roll d1000", "reroll secret", "reroll"]])
def test_a_secret_roll_is_rolled_again_in_secret(new, lines):
    assert "d1000" not in everything(new("d6", *lines))


# Effects


def test_players_keep_a_value_until_its_ruling_is_revealed(new):
    gm = new("d6", "add Mara", "hurt Mara 3 secret", "hurt Mara 1 secret", "wait 1h", "set Mara.notes=pale")
    assert (gm["Mara.hp"], hp(gm)) == (2, "6/6")
    assert "6/6" in gm.press("z") and gm["Mara.hp"] == 2
    gm.do("reveal ruling 2")
    assert hp(gm) == "3/6"
    gm.do("reveal ruling 3")
    assert hp(gm) == "2/6" and not gm.campaign.game().one(Withheld).records
    gm.do("undo", "undo")
    assert hp(gm) == "6/6"


def test_an_open_ruling_shows_the_value_that_it_changes_and_no_other(new):
    gm = new("d6", "add Mara", "set stock.food=9", "set Mara.hp=3 stock.food=2 secret", "hurt Mara 1")
    assert hp(gm) == "2/6" and "Food 9" in text(gm)
    gm.do("hurt Mara 1 secret", "reveal ruling 3")
    assert hp(gm) == "2/6" and "Food 2" in text(gm)


def test_what_is_made_or_removed_in_secret(new):
    gm = new("d6", "set stock.food=9", "set stock.food=0 stock.water=5 secret")
    assert "Food 9  Water 0" in text(gm)
    gm.do("set stock.food=2 stock.water+=1")
    assert "Food 2  Water 6" in text(gm) and not gm.campaign.game().one(Withheld).records


def test_old_and_new_values_that_cannot_go_together_give_way_to_the_truth(new):
    assert hp(new("d6", "add Mara", "hurt Mara 4 secret", "set Mara.max-hp=3")) == "2/3"


def test_a_value_that_is_revealed_is_the_true_one(new):
    gm = new("d6", "add Mara", "set noise=61 Mara.hp=1 secret", "reveal value noise")
    assert "Noise 61" in text(gm) and hp(gm) == "6/6"
    gm.do("set noise=90 secret")
    assert "Noise 61" in text(gm)


def test_revealing_a_team_shows_who_is_in_it(new):
    assert "away: Scouts" in text(new("d6", "add Mara", "away Scouts Mara secret", "reveal Scouts"))


def test_a_piece_removed_in_secret_stays_for_that_skirmish_alone(new):
    gm = new("d6", "skirmish start", "place figure Scout", "remove Scout secret", "skirmish end secret")
    assert "Scout" in str(public_json(gm.campaign.game())["blocks"])
    gm.do("skirmish start", "place figure Guide")
    blocks = str(public_json(gm.campaign.game())["blocks"])
    assert "Guide" in blocks and "Scout" not in blocks


def test_the_table_has_one_clock(new):
    gm = new("d6", "timer Fuse 10m", "reveal Fuse", "wait 1h secret")
    shown = public_json(gm.campaign.game())
    assert shown["time"] == "07:00" and "Fuse" not in str(shown["blocks"])


def test_a_secret_survives_the_replay_and_an_open_reroll(new):
    gm = new("d6", "add Mara", "add Ben", "hurt Mara 3 secret", "roll d6", "reroll", "amend 2 add Ida")
    assert (gm["Mara.hp"], hp(gm)) == (3, "6/6")


def test_rulings_are_as_public_together_as_one_by_one(new):
    gm = new("d6", "add Mara", "add Zelda", "project Zelda-hut need=5", "hurt Zelda 1", "hurt Mara 1", "hide Zelda")
    gm.do("tell Zelda waves", "rename Zelda Other", "tell Zelda waves", "rename Mara Ida", "hurt Ida 1", "hurt Other 1")
    game, rulings = gm.campaign.game(), gm.campaign.rulings(100)
    alone = {ruling.number: public_parts(game, ruling) for ruling in rulings}
    assert [bool(alone[number]) for number in (4, 5, 7, 9, 11, 12)] == [False, True, False, True, True, False]
    for ordered in rulings, rulings[::-1]:
        together = PublicParts(game)
        assert {ruling.number: together.of(ruling) for ruling in ordered} == alone
