import pytest

CAST = ("add Mara str=4 con=4 dex=2", "add Ben str=4", "foe Raider str=4 dex=6 luck=2 con=9")


@pytest.mark.rule("d10.fate")
def test_five_before_the_roll_is_in_the_players_favour(new):
    table = new("d10", *CAST)
    assert table.value("check Mara str fate dice=9")["outcome"] == "success"
    assert table.value("attack Ben Raider fate aim=body dice=2,1")["outcome"] == "hit"
    assert "no Fate" in table.refuses("check Mara str fate")
    table.do("fate event Mara force")
    assert table["Mara.fate"] == 0


@pytest.mark.rule("d10.fate")
def test_fate_rolls_the_die_again_and_one_undo_brings_back_the_first_ruling(new):
    table = new("d10", *CAST, "attack Mara Raider weapon=pistol dice=1")
    before = table.state()
    assert table.value("fate dice=7,2")["damage"] == 6
    assert (table["Raider.hp"], table["Mara.fate"], table["scene"]) == (28, 0, ["gunshot"])
    table.do("undo")
    assert table.state() == before


@pytest.mark.rule("d10.fate")
def test_after_a_hit_it_is_the_worst_damage_die_unless_another_is_named(new):
    table = new("d10", *CAST, "set Mara.fate=3", "attack Mara Raider weapon=chainsaw dice=4,5,1")
    assert table.value("fate dice=6")["damage"] == 5 + 6 + 4
    assert table.value("fate die=1 dice=7")["damage"] == (5 + 6 + 4) * 2
    assert (table["Raider.hp"], table["Mara.fate"]) == (34 - 30, 1)
    assert "only 3" in table.refuses("fate die=4")


@pytest.mark.rule("d10.fate")
def test_every_other_die_stands(new):
    table = new("d10", *CAST, "check Mara,Ben str dis dice=9,2,8,3")
    assert table.value("fate Ben dice=1")["dice"] == [1, 3]
    assert "Mara, Strength: 4 (of 4 and 2)" in table.do("fate dice=4")
    assert (table["Mara.fate"], table["Ben.fate"], table["last.dice"]) == (0, 0, [1, 3])


@pytest.mark.rule("d10.fate")
def test_a_hit_on_a_player_becomes_a_miss(new):
    table = new("d10", *CAST, "attack Raider Mara dice=7,4 answer=wound")
    assert table.value("fate")["outcome"] == "miss"
    assert [table[f"Mara.{path}"] for path in ("hp", "fatigue", "wounds", "fate")] == [29, 0, [], 0]
    assert "no player's die" in table.refuses("fate")


@pytest.mark.rule("d10.fate")
def test_fate_takes_back_what_a_natural_ten_brought(new):
    table = new("d10", "add Mara wil=4", "fear Mara zombies dice=10", "fate dice=2")
    assert (table["Mara.insanity"], table["Mara.fears"]) == (0, [])


@pytest.mark.rule("d10.gm-fate")
def test_earned_fate_locks_for_thirty_real_minutes(new):
    table = new("d10", *CAST)
    table.campaign.clock = lambda: 1000
    table.do("fate earn Mara,Ben a phone rings", "wait 2h")
    assert (table["Mara.fate"], table["Ben.fate"]) == (2, 2)
    table.campaign.clock = lambda: 1000 + 30 * 60 - 1
    assert "d10.gm-fate" in table.refuses("fate event Mara")
    table.campaign.clock = lambda: 1000 + 30 * 60
    table.do("fate event Mara")
    assert table["Mara.fate"] == 1


@pytest.mark.rule("d10.gm-fate")
def test_a_switch_runs_the_lock_in_game_time(new):
    table = new("d10", *CAST, "house d10.fate.game-time=true", "fate earn Mara", "wait 29m")
    table.refuses("fate event Mara")
    table.do("fate event Ben", "wait next", "fate event Mara")
    assert table["time"] == "06:30"
