from gmscreen.commands.paths import origins


def steps(gm, path):
    before = gm.state()
    traced = [(each["number"], each["before"], each["after"]) for each in gm.value(f"trace {path}")]
    assert gm.state() == before
    return traced


def test_a_field_is_traced_past_other_changes_to_its_record(new):
    gm = new("d6", "add Mara", "hurt Mara 2", "set Mara.notes=limps", "add Ben", "hurt Ben 1", "heal Mara 1")
    gm.do("rename Mara Vera")
    assert steps(gm, "Vera.hp") == [(6, 4, 5), (2, 6, 4), (1, None, 6)]


def test_a_derived_number_is_traced_through_things_since_removed(new):
    gm = new("d6", "noise gunshot", "smell compost", "set compost.noise=5", "set scent+=3", "remove compost")
    assert steps(gm, "noise") == [(5, 45, 40), (3, 40, 45), (1, 0, 40)]
    assert steps(gm, "scent") == [(5, 28, 3), (4, 25, 28), (2, 0, 25)]


def test_a_house_rule_is_among_the_causes(new):
    gm = new("d6", "noise gunshot", "house siege.noise-tiers.high.from=40")
    assert steps(gm, "noise-tier") == [(2, "medium", "high"), (1, "low", "medium")]
    assert steps(gm, "house.siege.noise-tiers.high.from") == [(2, 51, 40)]


def test_what_was_undone_made_nothing(new):
    gm = new("d6", "noise gunshot", "undo")
    assert gm.do("trace noise") == "No ruling has changed noise."


def test_a_long_history_says_that_it_is_cut_short(new, monkeypatch):
    monkeypatch.setattr(origins, "MOST_WEIGHED", 2)
    gm = new("d6", "set noise=1", "set noise=2", "set noise=3")
    assert steps(gm, "noise") == [(3, 2, 3), (2, 1, 2)]
    assert gm.do("trace noise").endswith("There are older ones.")


def test_one_key_on_a_number_lists_its_rulings(new):
    gm = new("d6", "add Mara", "noise gunshot", "gain food 3", "noise smash", "hurt Mara 2")
    shown = gm.press("3", "y")
    assert "noise is 55 (gunshot +40, smash +15)" in shown
    assert shown.index("40 → 55") < shown.index("0 → 40")
    assert "hurt Mara" not in shown
    assert "0 → 3" in gm.press("8", "y")
    assert "6 → 4" in gm.press("1", "right", "y")
    assert "Loud events" in gm.press("3", "y", "enter")
