"""What `set` says."""

import pytest

pytestmark = pytest.mark.rule("table.corrections")
TABLE = (
    "add Mara traits=strong", "trauma Mara guilt", "group Millers", "project Truck need=3", "gain food 4",
    "foe Walker", "fight", "kill Walker",
)  # fmt: skip


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("Mara.hp-=2", "Mara's HP is now 4. [was 6]"),
        ("noise=30", "The noise is now 30. [was 0]"),
        ("day=3", "It is now Day 3. [was 1]"),
        ("stock.food+=1", "The base now has 5 food. [was 4]"),
        ("stock.food=0", "The base now has no food. [was 4]"),
        ("Mara.gear.rope=2", "Mara now has 2 rope. [was 0]"),
        ("Millers.good=1", "Millers' good marks are now 1. [was 0]"),
        ('Mara.belief="All can be {mended}."', 'Mara\'s belief is now "All can be {mended}." [was none]'),
        ("Mara.traits+=scout", "Added to Mara's traits: scout."),
        ("Mara.traits=scout,medic", "Mara's traits are now scout and medic. [was strong]"),
        ("Mara.traumas-=guilt", "Removed from Mara's traumas: guilt."),
        ("Mara.traumas.1.nightmares=true", 'Mara\'s trauma "guilt" now brings nightmares.'),
        ("Mara.traumas.guilt.name=rage", 'The name of Mara\'s trauma "guilt" is now rage. [was guilt]'),
        ("Truck.span=2d", "Truck now has one test every 2d. [was 1d]"),
        ("Walker.status=ok", "Walker is back in play."),
        ("fight.hidden=true", "The turn order is hidden from the players."),
        ("base.compromised=true", "The perimeter is now compromised."),
    ],
)
def test_a_correction_is_a_sentence_about_the_game(new, change, said):
    assert new("d6", *TABLE).do(f"set {change}") == said


def test_the_board_and_its_pieces(new):
    gm = new("d6", "skirmish start", "place car Van 10,10")
    assert gm.do("set board.hidden=true") == "The board is hidden from the players."
    assert gm.do("set Van.running=true") == "Van is now running."
    assert gm.do("set Van.running=false") == "Van is no longer running."


@pytest.mark.parametrize(("name", "said"), [("day", "day is"), ("skills", "skills are")])
def test_a_field_of_your_own_is_called_by_its_name(new, name, said):
    assert new("d6", "add Mara", f"field {name}").do(f"set Mara.{name}=2") == f"Mara's {said} now 2. [was 0]"


def test_one_of_two_entries_that_are_alike_is_removed(new):
    gm = new("d20", "add Rook", "wound Rook cut", "wound Rook cut")
    assert gm.do("set Rook.wounds-=1") == "Removed from Rook's wounds: cut."


def test_a_refusal_gives_the_sum_and_not_what_was_added(new):
    assert "cannot be 7" in new("d6", "add Mara").refuses("set Mara.hp+=1")


def test_a_new_name_is_told_beside_the_old(new):
    assert new("d6", "add Mara").do("set Mara.name=Zed") == "Mara is now called Zed."


def test_a_path_through_a_key_that_is_not_there_is_refused(new):
    assert "goes too far" in new("d6", "project Truck").refuses("set Truck.materials.1.name=q")
