from tests.seat import Seat


def test_the_screen_says_who_is_fit_for_the_work(new):
    gm = new("d6", "add Mara", "add Ben traits=mechanic", "project Truck trait=mechanic")
    assert "m Mara  b Ben (mechanic)" in gm.press("dt")


def test_a_tall_projects_pane_says_who_would_have_disadvantage(new):
    gm = new("d6", "add Mara", "add Ben,Joy traits=mechanic", "project Truck trait=mechanic")
    gm.do("trauma Joy crash about=truck")
    rows = [" ".join(row.split()) for row in Seat(gm, (160, 48)).press("5").splitlines()]
    for stands in "Ben fit", "Joy disadvantage: crash", "Mara disadvantage: no fitting trait":
        assert any(stands in row for row in rows)


def test_the_trust_pane_says_where_the_marks_lead(new):
    text = Seat(new("d6", "group Wardens trust=hostile", "trust Wardens + water")).press("4")
    assert "1 of 3, then neutral" in text
    assert "then hostile" not in text


def test_a_doctor_is_offered_only_the_others_who_are_hurt(new):
    text = Seat(new("d6", "add Ida traits=doctor", "add Mara,Ben", "hurt Ida,Ben 2")).press("D")
    assert [row.strip() for row in text.splitlines() if "›b" in row] == ["›b Ben 4/6"]
