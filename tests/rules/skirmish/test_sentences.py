"""What the board says: each roll's dice beside its outcome."""

import pytest

from gmscreen.rules.kernel.text import spell


def with_dice(gm, line):
    return [(spell(part.text), [die.face for die in part.dice]) for part in gm.run(line).parts if part.dice]


def test_each_shot_has_its_own_die(duel):
    duel.do("set Mara.skill=3", "phase shoot")
    said = with_dice(duel, "shoot Mara Ben shots=2 dice=3,4,2 answer=unhurt")
    assert said == [("Mara misses.", [3]), ("Mara hits.", [4]), ("Damage to Ben: 2.", [2])]


def test_the_players_do_not_read_a_figures_skill(duel):
    duel.do("set Ben.skill=3", "phase shoot")
    parts = duel.run("shoot Ben Mara dice=2").parts
    assert [part.public for part in parts if "skill +3" in part.working] == [False]


def test_each_pile_has_its_own_dice(board):
    gm = board("place noise Porch count=2", "place noise Gate")
    said = with_dice(gm, "shamble dice=1,2,6,3")
    assert said[:2] == [("Porch draws 0 zombies.", [1, 2]), ("Gate draws 1 zombie.", [6])]


@pytest.mark.rule("skirmish.board")
@pytest.mark.parametrize(
    ("lines", "mend"),
    [
        (["enter Mara Van", "prone Mara"], "must get out first"),
        (["start Mara Van"], "must get in Van first"),
        (["drive Mara 10,12"], "must get in one first"),
        (["enter Mara Van", "drive Mara 10,15"], "start it first"),
        (["prone Mara", "enter Mara Van"], "must stand first"),
        (["place zombie Z1 15,10", "shoot Mara Z1"], "must lock and load"),
        (["set board.loot=0", "place loot"], "Loot left"),
        (["place figure Ben", "move Ben 4,4"], "shift it onto the map"),
        (["scatter"], "Say how many"),
        (["skirmish start"], "end that skirmish first"),
        (["kill Mara", "revive Mara"], "bring them back"),
    ],
)
def test_a_refusal_says_what_to_do_in_words_that_suit_a_key_too(board, lines, mend):
    gm = board("place figure Mara 10,10", "place car Van 10,11", *lines[:-1])
    refusal = gm.refuses(lines[-1]).removesuffix("`force` overrules.")
    assert mend in refusal
    assert "`" not in refusal and "=" not in refusal
