"""What keeps a new GM from having to guess."""

import pytest

from gmscreen.commands.parsing.signature import parameters
from gmscreen.commands.parsing.values import choices_for
from gmscreen.demos import demos
from gmscreen.views.slots import PANES
from gmscreen_widgets.questions.choice import hotkeys
from tests.driver import Driver
from tests.panes import selections

LONG = "Anna " + "of the very long name " * 3 + "Smith"


@pytest.fixture
def gm(new):
    return new("d6", "add Mara", "add Ben")


@pytest.fixture(params=demos())
def demo(request, tmp_path):
    gm = Driver.demo(tmp_path / "demo.db", request.param)
    yield gm
    gm.campaign.close()


def test_every_choice_is_labelled_in_words(demo):
    game = demo.campaign.game()
    commands = [command for variants in game.rulebook.commands.values() for command in variants]
    offered = [choices_for(game, each) for command in commands for each in parameters(command.function)]
    assert {type(label) for choices in offered for label in choices.values()} == {str}


@pytest.mark.sweep
def test_no_row_hides_a_key_of_every_pane(demo):
    """Space goes on with whatever is in hand, and a row may fill in more of the same command."""
    for pane in PANES:
        for state in selections(demo.campaign, pane, one_of_each_kind=True):
            verbs = {each.key: each.line for each in state.everywhere() if each.key != "space"}
            hiding = [each for each in state.actions() if not each.line.startswith(verbs.get(each.key, ""))]
            assert not hiding, pane.name


def test_a_prompt_gives_an_example(gm):
    assert "such as 2d6+3" in gm.press("r")


def test_a_long_name_does_not_push_the_question_off_the_line(new):
    assert "amount?" in new("d6", f'add "{LONG}"').press("ha")


def test_the_die_prompt_counts_the_dice_and_shows_those_read(gm):
    gm.do("dice all")
    assert "Roll 2d6 for Mara: a test (success on 5-6): 3 and" in gm.press("cm3")
    assert "rolled 3 and 4, needing a 5" in gm.press("cm34")


@pytest.mark.parametrize("core", ["d6", "d10", "d20"])
def test_nobody_is_offered_as_their_own_target(new, core):
    offers = new(core, "add Mara", "add Ben", "foe Walker").press("i").partition("target?")[2]
    assert offers.index("Walker") < offers.index("Ben") and "Mara" not in offers


def test_what_is_added_is_selected(gm):
    gm.press("a", "Cleo", "enter", "A", "5a", "Van", "enter", "a", "Wall", "enter", "R", "Fence", "enter")
    assert (gm["Cleo.status"], gm["Van.need"], gm["Fence.need"]) == ("absent", 3, 3)


def test_sending_out_starts_from_the_selection_and_keeps_it(gm):
    gm.press("j", "os", "enter", "right", "-")
    assert (gm["Ben.team"], gm["Ben.hp"], gm["Mara.team"]) == ("Scouts", 5, None)


def test_one_key_overrules_a_refusal(gm):
    assert "Ctrl+F overrules" in gm.press("6as")
    gm.press("6as", "j", "ctrl+f")
    assert gm["perimeter"] == []
    gm.press("6as", "ctrl+f")
    assert gm["perimeter.1.name"] == "snare"


def test_a_form_offers_force_only_when_it_would_help(gm):
    gm.do("group Millers")
    assert "overrules" not in gm.press("a") and "HP" in gm.press("a")
    assert "Ctrl+F overrules" in gm.press("4T", "food:2")
    gm.press("4T", "food:2", "ctrl+f")
    assert gm["Millers.good"] == 1


def test_a_loud_scene_stays_in_sight_until_it_ends(gm):
    assert "end scene: walkers 33%" in gm.press("ng")
    gm.do("calm dice=1")
    assert "walkers 33%" not in gm.press()


def test_help_is_whole_or_scrolls(gm):
    assert "q quit" in gm.press("?")
    gm.do("skirmish start", "place figure Mara 18,18")
    assert "q quit" in gm.press("7?", "end")


def test_on_the_board_foes_are_offered_first(gm):
    gm.do("skirmish start", "place figure Mara 18,18", "place figure Ben 2,2", "place zombie Z1 30,30")
    offers = gm.press("7f").partition("target?")[2]
    assert offers.index("Z1") < offers.index("Ben") and "Mara" not in offers


@pytest.mark.sweep
@pytest.mark.parametrize("keys", [("a", "Ida", "tab", "7"), (":add Ida str=7",)])
def test_a_refusal_is_said_once_and_overruled_from_a_form_or_the_command_line(new, keys):
    gm = new("d10")
    assert gm.press(*keys, "enter").count("from 1 to 6") == 1
    gm.press(*keys, "enter", "backspace", "x", "ctrl+f")
    assert not gm.campaign.position.head
    gm.press(*keys, "enter", "ctrl+f")
    assert gm["Ida.str"] == 7


def test_a_numbered_choice_keeps_its_digit_when_an_earlier_one_is_barred():
    assert hotkeys(["2", "3", "by"], {}) == {"2": "2", "3": "3", "by": "b"}
