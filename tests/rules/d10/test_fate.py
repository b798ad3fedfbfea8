import pytest

from gmscreen.views import slots
from gmscreen.views.context import ViewContext

CAST = ("add Mara str=4 con=4 dex=2", "add Ben str=4", "foe Raider str=4 dex=6 luck=2 con=9")


@pytest.mark.rule("d10.fate")
def test_five_before_the_roll_is_in_the_players_favour(new):
    gm = new("d10", *CAST)
    assert gm.value("check Mara str fate dice=9")["outcome"] == "success"
    assert gm.value("attack Ben Raider fate aim=body dice=2,1")["outcome"] == "hit"
    assert "no Fate" in gm.refuses("check Mara str fate")
    gm.do("fate event Mara force")
    assert gm["Mara.fate"] == 0


@pytest.mark.rule("d10.fate")
def test_fate_rolls_the_die_again_and_one_undo_brings_back_the_first_ruling(new):
    gm = new("d10", *CAST, "attack Mara Raider weapon=pistol dice=1")
    before = gm.state()
    assert gm.value("fate dice=7,2")["damage"] == 6
    assert (gm["Raider.hp"], gm["Mara.fate"], gm["scene"]) == (28, 0, ["gunshot"])
    gm.do("undo")
    assert gm.state() == before


@pytest.mark.rule("d10.fate")
def test_after_a_hit_it_is_the_worst_damage_die_unless_another_is_named(new):
    gm = new("d10", *CAST, "set Mara.fate=3", "attack Mara Raider weapon=chainsaw dice=4,5,1")
    assert gm.value("fate dice=6")["damage"] == 5 + 6 + 4
    assert gm.value("fate die=1 dice=7")["damage"] == (5 + 6 + 4) * 2
    assert (gm["Raider.hp"], gm["Mara.fate"]) == (34 - 30, 1)
    assert "only 3" in gm.refuses("fate die=4")


@pytest.mark.rule("d10.fate")
def test_every_other_die_stands(new):
    gm = new("d10", *CAST, "check Mara,Ben str dis dice=9,2,8,3")
    assert gm.value("fate Ben dice=1")["dice"] == [1, 3]
    assert "Mara, Strength: a success. [rolled 4 (of 4 and 2)]" in gm.do("fate dice=4")
    assert (gm["Mara.fate"], gm["Ben.fate"], gm["last.dice"]) == (0, 0, [1, 3])


@pytest.mark.rule("d10.fate")
def test_a_hit_on_a_player_becomes_a_miss(new):
    gm = new("d10", *CAST, "attack Raider Mara dice=7,4 answer=wound")
    assert gm.value("fate")["outcome"] == "miss"
    assert [gm[f"Mara.{path}"] for path in ("hp", "fatigue", "wounds", "fate")] == [29, 0, [], 0]
    assert "no player's die" in gm.refuses("fate")


@pytest.mark.rule("d10.fate")
def test_fate_takes_back_what_a_natural_ten_brought(new):
    gm = new("d10", "add Mara wil=4", "fear Mara zombies dice=10", "fate dice=2")
    assert (gm["Mara.insanity"], gm["Mara.fears"]) == (0, [])


@pytest.mark.rule("d10.gm-fate")
def test_earned_fate_locks_for_thirty_real_minutes(new):
    gm = new("d10", *CAST)
    gm.campaign.clock = lambda: 1000
    gm.do("fate earn Mara,Ben a phone rings", "wait 2h")
    assert (gm["Mara.fate"], gm["Ben.fate"]) == (2, 2)
    gm.campaign.clock = lambda: 1000 + 30 * 60 - 1
    assert "d10.gm-fate" in gm.refuses("fate event Mara")
    gm.campaign.clock = lambda: 1000 + 30 * 60
    gm.do("fate event Mara")
    assert gm["Mara.fate"] == 1


@pytest.mark.rule("d10.gm-fate")
def test_a_switch_runs_the_lock_in_game_time(new):
    gm = new("d10", *CAST, "house d10.fate.game-time=true", "fate earn Mara", "wait 29m")
    gm.refuses("fate event Mara")
    gm.do("fate event Ben", "wait next", "fate event Mara")
    assert gm["time"] == "06:30"


def offered(gm):
    labels = [action.label for action in ViewContext(gm.campaign.game(), 80).fill(slots.NEXT_KEYS)]
    return next((label for label in labels if label.startswith("Fate")), None)


@pytest.mark.rule("d10.fate")
@pytest.mark.parametrize(
    ("line", "for_whom"),
    [
        ("check Mara str dice=5", "Mara"),
        ("check Mara str dice=4", None),
        ("check Mara str mod=-3 dice=5", "Mara"),  # A 1 would do.
        ("check Mara str mod=-4 dice=5", None),
        ("check Mara str dis dice=2,9", "Mara"),
        ("check Mara str dis dice=8,9", None),  # Fate rerolls one die, and the other fails too.
        ("check Mara str adv dice=8,9", "Mara"),
        ("check Mara,Ben str dice=2,9", "Ben"),
        ("check Mara wil mod=-9 dice=10", "Mara"),  # Any other face spares her sanity.
        ("fear Mara dark kind=place mod=-9 dice=8", "Mara"),  # The fear lasts by the margin.
        ("attack Mara Raider dice=2", "Mara"),
        ("attack Mara Raider mod=-7 dice=2", None),  # 10 + 4 - 7 is under a dodge of 8.
        ("attack Mara Raider weapon=club aim=body mod=9 dice=9,5", "Mara"),
        ("attack Mara Raider weapon=club aim=body mod=9 dice=9,6", None),
        ("contest Mara Raider str dice=6,5", None),
        ("contest Mara Raider str dice=5,9", "Mara"),
        ("contest Mara Raider str dice=5,10", None),  # A tie goes to the second.
        ("contest Raider Mara str dice=10,5", "Mara"),
        ("contest Raider Mara str dice=5,6", None),
        ("contest Mara Ben str dice=6,5", "Ben"),
    ],
)
def test_a_reroll_is_offered_only_where_one_new_die_could_do_better(new, line, for_whom):
    gm = new("d10", *CAST, "weapon club 1d6", line)
    assert offered(gm) == (for_whom and f"Fate: a reroll for {for_whom}")


@pytest.mark.rule("d10.fate")
@pytest.mark.parametrize("foe", ["foe Walker", "foe Walker count=3 group"])
def test_no_reroll_is_offered_for_a_killing_blow(new, foe):
    gm = new("d10", *CAST, "weapon club 1d6", foe, "set Walker.hp=5")
    gm.do("attack Mara Walker weapon=club aim=body mod=9 dice=9,1")
    assert not offered(gm)


@pytest.mark.rule("d10.fate")
def test_a_reroll_is_offered_to_the_loser_of_a_tie_in_turn_order(new):
    gm = new("d10", "add Mara dex=3", "add Ben dex=3", "fight Mara Ben dice=7,4")
    assert offered(gm) == "Fate: a reroll for Ben"


@pytest.mark.rule("d10.fate")
def test_any_die_can_be_rolled_again_though_it_is_not_offered(new):
    gm = new("d10", *CAST, "set Mara.fate=2", "check Mara str dice=4")
    assert gm.value("fate dice=9")["outcome"] == "failure"
    assert offered(gm)


@pytest.mark.rule("d10.fate")
@pytest.mark.parametrize("dice", ["9,1,4", "9,5,4"])
def test_of_damage_dice_of_two_sizes_it_is_the_lowest_that_could_be_higher(new, dice):
    gm = new("d10", *CAST, "weapon axe 1d8+1d4", f"attack Mara Raider weapon=axe aim=body mod=9 dice={dice}")
    assert offered(gm) == "Fate: a reroll for Mara"
    assert gm.value("fate dice=8")["damage"] == 8 + 4 + 4


def test_a_blow_that_a_mend_makes_a_killing_one_needs_no_new_answer(new):
    gm = new("d10", "add Mara str=4", "foe Walker", "hurt Walker 1", "attack Mara Walker aim=body mod=9 dice=9,2")
    assert "new answer" not in gm.do(f"amend 3 hurt Walker {gm['Walker.max-hp'] - 1}")


def test_strength_stands_apart_from_dice_that_are_counted(new):
    gm = new("d10", "add Mara str=4", "weapon Axe 4d6>=5", "wield Mara axe", "foe Walker", "fight Mara Walker")
    assert "(4d6>=5)+4" in gm.press("7")
