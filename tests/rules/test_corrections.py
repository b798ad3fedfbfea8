"""Values that `set` may not put out of step with the rules."""


def test_the_round_is_set_only_within_a_fight(new):
    table = new("d6", "add Mara", "foe Walker")
    assert "No fight is on" in table.refuses("set fight.round=3")
    table.do("fight", "set fight.round=3")
    assert table["fight.round"] == 3
    assert "from 1" in table.refuses("set fight.round=0")


def test_only_foes_come_in_groups(new):
    table = new("d6", "add Mara", "foe Walker", "set Walker.count=3")
    assert table["Walker.count"] == 3
    assert "survivor" in table.refuses("set Mara.count=3")
    assert table.refuses("set Walker.count=0")
