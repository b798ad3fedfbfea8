"""What the d10 rules say: the outcome first, with its dice and its event, and no secret to the players."""

from gmscreen.rules.kernel.text import spell


def events(gm, line):
    """Each event as its kind, the name of its subject, its outcome and its amount."""
    found = [part.event for part in gm.run(line).parts if part.event]
    name_of = gm.campaign.game().name_of
    return [(event.kind, name_of(event.subject), event.outcome, event.amount) for event in found]


def test_the_dice_of_a_lucky_chance_are_beside_the_outcome(new):
    gm = new("d10", "add Mara str=3 luck=5")
    outcome, lucky, target = gm.run("check Mara str dice=5,2 answer=reroll").parts
    assert spell(outcome.text) == "Mara, Strength: a success."
    assert [(die.face, die.decisive) for die in outcome.dice] == [(5, False), (2, True)]
    assert lucky.text == "Lucky Chance: 5 becomes 2."
    assert (target.text, target.working) == ("Needing 3 or less.", "Str 3")
    assert [outcome.public, lucky.public, target.public] == [True, True, False]


def test_the_dice_of_a_contest_are_beside_its_winner(new):
    gm = new("d10", "add Mara luck=5", "add Ben")
    first = gm.run("contest Mara Ben str dice=5,9,3 answer=reroll").parts[0]
    assert spell(first.text) == "Mara wins the contest with Ben."
    assert [die.face for die in first.dice] == [5, 9, 3]


def test_events(new):
    gm = new("d10")
    assert events(gm, "add Mara con=4") == [("joined", "Mara", "", 0)]
    assert events(gm, "check Mara con dice=5") == [("check", "Mara", "failure", 0)]
    assert events(gm, "hurt Mara 2") == [("hurt", "Mara", "", 2)]
    assert events(gm, "heal Mara 5") == [("healed", "Mara", "", 2)]
    assert events(gm, "tire Mara 2") == [("tired", "Mara", "strain", 2)]


def test_a_wait_ends_with_how_each_who_suffered_stands(new):
    gm = new("d10", "add Mara", "add Ben", "add Ida", "wound Mara", "sicken Ben fever", "tire Ben", "tire Ida")
    gm.do("portions food medium 30", "portions water medium 30")
    said = gm.do("wait 10m")
    assert "Mara: now HP" in said
    assert "Ben: now" not in said
    said = gm.do("bandage Mara", "wait 24h dice=9")
    assert "Ben: now fatigue 1" in said
    assert "Ida: now" not in said


def test_the_players_read_no_name_of_a_feared_foe_who_has_since_been_hidden(new):
    gm = new("d10", "add Mara", "foe Stalker", "fear Mara Stalker kind=place dice=2", "hide Stalker")
    for line in "approach Mara dice=2", "wait 12h":
        parts = gm.run(line).parts
        naming = [part for part in parts if "Stalker" in part.shown(lambda _: None)]
        assert naming
        assert not any(part.public for part in naming)


def test_damage_names_its_dice(new):
    gm = new("d10", "add Mara str=3 luck=1", "foe Walker")
    assert "Damage 5. [rolled 2 on 1d4, Str +3]" in gm.do("attack Mara Walker dice=2,2")
