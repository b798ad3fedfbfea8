"""What a ruling reports as data, and what its headlines keep apart from its arithmetic."""

import pytest


def last_parts(gm):
    return gm.campaign.rulings(1)[0].parts


def reporting(gm, kind):
    """The one sentence of the last ruling that reports this kind of event."""
    [part] = [part for part in last_parts(gm) if part.event and part.event.kind == kind]
    return part


@pytest.mark.rule("siege.injuries")
def test_an_injury_is_reported_with_its_name_and_gravity(duo):
    part = reporting(duo("injure Ben Burns serious"), "hurt")
    assert (part.event.outcome, part.event.note) == ("serious", "Burns")
    assert [part.event.subject] == part.mentions()


@pytest.mark.rule("siege.energy")
def test_an_effort_reports_the_energy_that_was_lost(duo):
    gm = duo("set Ana.pe=7", "act Ana minor pe=3")
    assert reporting(gm, "tired").event.amount == 3


@pytest.mark.rule("siege.check")
@pytest.mark.parametrize(("face", "outcome"), [(1, "success"), (100, "failure")])
def test_a_check_keeps_its_numbers_out_of_the_headline(duo, face, outcome):
    part = reporting(duo(f"check Ana dice={face}"), "check")
    assert part.event.outcome == outcome
    assert part.working.startswith(f"{face} against ")
    assert "against" not in part.text


@pytest.mark.rule("siege.resolve")
def test_a_failed_resolve_check_reports_the_affliction(duo):
    gm = duo("stress Ben +30 dice=1,1")
    event = reporting(gm, "trauma").event
    assert (event.outcome, [event.note]) == ("affliction", gm["Ben.afflictions"])


@pytest.mark.rule("siege.crisis")
def test_a_choice_that_goes_badly_does_not_say_that_it_went_well(duo):
    said = duo("crisis the-rats").do("choose 1 dice=71")
    assert "It goes badly. [71 against 70]" in said
    assert "goes well" not in said


@pytest.mark.rule("siege.daylight")
def test_what_comes_next_is_only_a_reminder(duo):
    gm = duo("set security=100", "begin", "skip rations")
    assert [part.event and part.event.kind for part in last_parts(gm)] == [None, "reminder"]


@pytest.mark.rule("siege.ending")
def test_the_ending_does_not_name_a_hidden_leader_to_the_players(duo):
    gm = duo("set Ana.hidden=true", "kill Ana")
    public = [part.shown(lambda id: None) for part in last_parts(gm) if part.public]
    assert gm["ending"] == "death"
    assert "Ana" not in " ".join([*public, gm["world.epilogue"]])


@pytest.mark.rule("siege.mentoring")
def test_a_roll_does_not_name_the_hidden_giver_of_a_tip(duo):
    gm = duo("set Ben.skills.crafting=learned Ben.hidden=true", "tip Ben Ana", "check Ana dice=50")
    working = reporting(gm, "check").working
    assert "tip" in working
    assert "Ben" not in working
