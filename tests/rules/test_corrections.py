"""Values that `set` may not put out of step with the rules."""


def test_the_round_is_set_only_within_a_fight(new):
    gm = new("d6", "add Mara", "foe Walker")
    assert "No fight is on" in gm.refuses("set fight.round=3")
    gm.do("fight", "set fight.round=3")
    assert gm["fight.round"] == 3
    assert "from 1" in gm.refuses("set fight.round=0")


def test_only_foes_come_in_groups(new):
    gm = new("d6", "add Mara", "foe Walker", "set Walker.count=3")
    assert gm["Walker.count"] == 3
    assert "survivor" in gm.refuses("set Mara.count=3")
    assert gm.refuses("set Walker.count=0")
