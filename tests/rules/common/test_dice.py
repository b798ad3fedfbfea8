import pytest

from gmscreen.rules.kernel.dice.inputs import RunOptions


@pytest.mark.rule("table.dice")
@pytest.mark.parametrize(
    ("roll", "total"),
    [
        ("2D6 + 3 dice=4,5", 12),
        ("d6+-5 dice=2", -3),
        ("4d6kl2 - d4 dice=6,1,3,5,2", 2),
        ("2d20kh dice=7,15", 15),
        ("d% dice=00", 100),
        ("d10 dice=0", 10),
        ("-d4 dice=3", -3),
    ],
)
def test_notation(new, roll, total):
    assert new("d6", f"roll {roll}")["last.total"] == total


@pytest.mark.parametrize(
    ("roll", "cause"),
    [
        ("d6 dice=0", "cannot show 0"),
        ("d6 dice=1,2", "1 die left over"),
        ("600d6+401d6", "1,000 dice"),
        ("d1000001", "1,000,000 sides"),
        ("d0", "sides"),
        ("2d6kh3", "keep 1 to 2"),
        ("2d6 3", "not dice notation"),
        ("2d6+", "not dice notation"),
    ],
)
def test_dice_that_cannot_be(new, roll, cause):
    assert cause in new().refuses(f"roll {roll}")


@pytest.mark.rule("table.dice", "table.undo")
def test_undo_does_not_change_fate_and_reroll_does(new):
    gm = new("d6", "roll d1000000")
    first = gm["last.total"]
    gm.do("undo", "roll d1000000 secret", "roll d1000000")
    assert gm["last.total"] == first
    gm.do("reroll")
    assert gm["last.total"] != first
    gm.do("undo")
    assert gm["last.total"] == first


def test_a_reroll_takes_back_what_the_roll_did(new):
    gm = new("d6", "add Mara", "foe Brute", "attack Mara Brute dice=6,6", "reroll dice=1,1")
    assert gm["Brute.hp"] == 5
    gm.do("reroll dice=5,1", "reroll dice=5,5")
    assert gm["Brute.hp"] == 4


@pytest.mark.rule("table.dice")
def test_whose_dice_are_asked_for(new):
    def asked(gm):
        return [gm.campaign.run(line, RunOptions(asks=True)).need is not None for line in ("check Mara", "roll d6")]

    assert asked(new("d6", "add Mara")) == [False, False]
    assert asked(new("d6", "add Mara", "dice players")) == [True, False]
    assert asked(new("d6", "add Mara", "dice all")) == [True, True]


def test_a_declared_result_stands_for_the_dice(new):
    gm = new("d6", "add Mara", "project Truck need=2", "work Truck Mara result=success")
    assert gm["Truck.progress"] == 1
    assert "no check" in gm.refuses("wait 1h result=success")


@pytest.mark.rule("table.odds")
def test_odds_roll_nothing(new):
    gm = new("d6", "add Mara", "noise gunshot", "noise smash")
    before = gm.state()
    odds = [gm.value(f"odds {line}") for line in ("check Mara", "check Mara adv", "check Mara dis", "calm")]
    assert odds == pytest.approx([1 - (4 / 6) ** 2, 1 - (4 / 6) ** 3, 2 / 6, 3 / 6])
    assert gm.state() == before
    assert "no check" in gm.refuses("odds wait 1h")
