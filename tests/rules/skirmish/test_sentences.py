"""What the board says: each roll's dice beside its outcome."""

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
