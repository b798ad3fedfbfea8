"""A companion's one action, stripping the base, and a late return."""

import pytest


@pytest.mark.rule("siege.delegation")
def test_a_companion_has_one_action_and_delegated_tasks_are_extra(duo):
    gm = duo("location Shed", "set Ben.morale=81 Ben.skills.composting=learned")
    assert "only with a player" in gm.refuses("scavenge Ben Shed")
    gm.do("delegate Ben composting dice=1", "scavenge Ben Shed with=Ana dice=99")
    assert "0 major actions" in gm.refuses("clean Ben")
    gm.do("delegate Ben composting dice=1")
    assert "0 major actions" in gm.refuses("delegate Ben composting")
    assert duo("house siege.delegation.actions=4")["Ben.actions"] == 3


@pytest.mark.rule("siege.stripping")
def test_each_room_is_stripped_once_and_it_is_loud_unless_quiet(duo):
    gm = duo("strip Ana quiet")
    assert (gm["stock"], gm["noise"], gm["Ana.pe"]) == ({"scrap-wood": 3, "twine": 1}, 0, 35)
    gm.do("strip Ben")
    assert (gm["noise"], gm["Ben.pe"]) == (30, 40)
    gm.do(*["strip Ana force"] * len(gm["rooms-to-strip"]))
    assert "bare" in gm.refuses("strip Ana")


@pytest.mark.rule("siege.last-stand")
def test_a_party_held_up_on_the_last_action_may_be_caught_out(duo):
    gm = duo("location Shed", "act Ana rest", "act Ana rest")
    assert "35%" in gm.do("scavenge Ana Shed dice=1")
    gm.do("dismiss", "next dice=35")
    assert gm["prompts"][0]["scene"] == "last-stand"
    gm.do("undo", "next dice=36")
    assert (gm["prompts"], gm["next-step"]) == ([], "actions")
