"""Prompts, forms, help and the reader."""

from gmscreen.campaign import Reply
from gmscreen.rules.kernel.dice.inputs import InputNeeded, Question, RunOptions
from gmscreen.rules.kernel.ruling import Step
from gmscreen.views.rows import Action
from tests.seat import Seat


def test_a_long_answer_is_read_whole_and_the_next_key_still_counts(new):
    gm = new("d6", "add Mara")
    seat = Seat(gm, (120, 36))
    answer = " ".join(seat.press(":help", "enter").replace("│", "").split())
    assert all(verb in answer for verb in gm.value("help"))
    assert "Gunshot." in seat.press("n", "g")


def test_help_explains_each_key_where_there_is_room(new):
    gm = new("d6", "add Mara")
    assert "Start the secret countdown" in Seat(gm, (160, 60)).press("?")
    seat = Seat(gm)
    assert "I infect" in seat.press("?") and "q quit" in seat.text()
    assert "q quit" not in seat.press("?")


def test_a_key_with_nothing_to_choose_says_how_to_make_one(new):
    gm = new("d6")
    for key, maker in {
        "t": "Add one in Trust",
        "d": "Add one in Projects",
        "c": "Add one in Party",
        "!": ":shortcut",
    }.items():
        assert maker in gm.press(key)


def test_tab_goes_on_to_the_next_question_but_never_rules(new):
    gm = new("d6")
    seat = Seat(gm)
    assert "count?" in seat.press("8", "a", "food", "tab", "12", "tab")
    seat.press("enter")
    assert gm["stock.food"] == 12


def test_a_form_shows_what_each_choice_costs(new):
    gm = new("d6", "add Mara")
    assert "pit (✗ 3 scrap wood and 1 twine)" in Seat(gm).press("p", "deploy", "enter")


def test_the_log_marks_what_the_players_did_not_see(new):
    log = Seat(new("d6", "note a trap", "tell a sign")).press("0")
    assert "06:00 ◆ a trap" in log and "06:00 a sign" in log


def test_a_shipped_random_table_is_removed_unless_another_draws_on_it(new):
    gm = new("d6")
    assert "oracle" not in "".join(Seat(gm).press("9", *["down"] * 5, "x").splitlines()[3:17])
    assert "oracle" in gm.refuses("draw oracle")
    gm.do("house table.random.oracle=default", "draw oracle")
    assert "draws on {pockets}" in gm.refuses("house table.random.pockets=none")


def test_a_tables_die_says_which_faces_would_do(new):
    assert "(success on 5-6)" in new("d6", "add Mara", "dice players").press("cm")


def test_a_form_offers_only_someone_else_where_it_must_be(new):
    gm = new("d6", "add Ida traits=doctor", "add Ben", "hurt Ida,Ben 2")
    seat = Seat(gm)
    seat.do(lambda: seat.controller.act(Action("", "", "treat Ida", "form")))
    field = seat.app.screen.fields[0]
    assert (list(field.choices), field.value) == (["Ben"], "Ben")


def test_a_question_that_comes_again_moves_no_key(new):
    rulings = Seat(new("d6")).controller.rulings

    def keys(*choices):
        need = InputNeeded(Step("answer", "", "", 0, "", "table"), "Leave what?", dict.fromkeys(choices, ""))
        question = Question((), (), need.prompt, need.choices, 0)
        reply = Reply(need=need, question=question, steps=(need.step,))
        rulings._ask(reply, "note", None, RunOptions(answered=[question]))
        return rulings.question.keys

    first = keys("simple-tools", "scrap-metal", "rope")
    assert keys("scrap-metal", "rope") == {word: first[word] for word in ("scrap-metal", "rope")}
