"""Dice, times, names and items, as people type them."""

from fractions import Fraction
from random import Random

import pytest

from gmscreen.commands.general.shortcuts import missing_words
from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.kernel.dice.inputs import RunOptions


@pytest.fixture
def gm(new):
    return new("d6", "add Ana,Ben")


@pytest.mark.rule("table.dice")
@pytest.mark.parametrize(
    ("roll", "total"),
    [
        ("4d6dl dice=1,6,3,4", 13),
        ("4d6dh2 dice=1,6,3,4", 4),
        ("2d6! dice=6,3,6,1", 16),
        ("2d6r1 dice=1,4,1,5", 9),
        ("2d6ro1 dice=1,4,1", 5),
        ("3d10>7 dice=7,8,10", 2),
        ("2d6!>=5 dice=6,1,5", 2),
        ("3d6>=5+1 dice=5,2,6", 3),
        ("1d20+5>=15 dice=10", 1),
        ("2 + 2d6 x 10 dice=3,4", 72),
        ("(1d6-4)/2 dice=1", -2),
        ("4dF+1 dice=1,2,3,3", 2),
        ("2d66 dice=3,5,1,2", 47),
        ("d20 # force the door, dc=15 dice=4", 4),
    ],
)
def test_dice_forms(gm, roll, total):
    gm.do(f"roll {roll}")
    assert gm["last.total"] == total


def test_a_label_is_kept_whole(gm):
    assert "force the door, dc=15" in gm.do("roll d20 # force the door, dc=15")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("roll 2d6+3q7", "'q7' cannot be read"),
        ("roll (2d6", "ends too soon"),
        ("roll d1r1", "for ever"),
        ("roll d2r1!", "cannot explode"),
        ("roll d6r7", "cannot show 7"),
        ("roll 2d6dl2", "leave at least one"),
        ("roll 6/(d2-1) dice=1", "divided by 0"),
        ("roll " + "(" * 500 + "d6", "100 terms"),
        ("hurt Ana 1d4z", "'z' cannot be read"),
        ("wait 1h30x", "30x"),
        ("wait 2d6", "not a length of time"),
        ("wait until 13pm", "13pm"),
        ("wait until 5", "not a time of day"),
        ("wait 1d6h", "`1d6 hours` or `1d 6h`"),
        ("run Bus deadline=2d4m", "`2d4 minutes` or `2d 4m`"),
        ("odds hurt Ana 1d4", "plain number"),
        ("odds roll 100d100kh50>=5", "too many ways"),
    ],
)
def test_a_refusal_names_what_cannot_be_read(gm, line, said):
    assert said in gm.refuses(line)


@pytest.mark.rule("table.odds")
@pytest.mark.parametrize(
    ("roll", "chance"),
    [
        ("3d6>=5", 1 - Fraction(4, 6) ** 3),
        ("1d20+5>=15", Fraction(11, 20)),
        ("(2d6)>7", Fraction(15, 36)),
        ("(4d6dl1)>=18", Fraction(21, 1296)),
        ("(2d20kh)>=11", Fraction(3, 4)),
        ("(d6!)>=9", Fraction(1, 6) * Fraction(4, 6)),
        ("d6r1>=5", Fraction(2, 5)),
        ("d6ro1<2", Fraction(1, 36)),
        ("(4dF)>=4", Fraction(1, 81)),
        ("d66>=61", Fraction(1, 6)),
        ("d6*10/4>=10", Fraction(1, 2)),
    ],
)
def test_the_odds_of_a_roll(gm, roll, chance):
    assert gm.campaign.chance(f"roll {roll}") == (chance, "success")
    assert gm.value(f"odds roll {roll}") == pytest.approx(float(chance))


@pytest.mark.parametrize(
    ("line", "path", "value"),
    [
        ("hurt Ana,Ben 1d4 dice=3", "Ben.hp", 3),
        ("hurt Ana 1d4 + 1 dice=3 the roof", "Ana.hp", 2),
        ("hurt Ana 1d4-2 dice=1", "Ana.hp", 6),
        ("foe Walker count=1d4 hp=2d6 dice=2,3,4", "walker-2.hp", 7),
        ("set Ana.hp-=1d4 dice=2", "Ana.hp", 4),
        ("set Ana.hp=1d4 dice=2", "Ana.hp", 2),
        ("set stock.food=2d6*10 dice=1,2", "stock.food", 30),
        ("set noise+=1d6 dice=5", "noise", 5),
        ("timer Fuse rounds=1d4 dice=3", "Fuse.left", "3 rounds"),
        ("timer Fuse 1d6+1d4 hours dice=2,1", "Fuse.left", "3h"),
        ("timer Fuse 1d6d dice=2", "Fuse.left", "2d"),
        ("timer Fuse 1d6h answer=days", "Fuse.left", "1d 6h"),
        ("timer Fuse 1d6h answer=dice dice=4", "Fuse.left", "4h"),
        ("rest d4 hours Ana dice=2", "time", "08:00"),
        ("run Bus deadline=2d6 minutes dice=3,4", "run.minutes-left", 7),
        ("run Bus deadline=5:30 PM", "run.deadline", "Day 1 17:30"),
        ("wait until 5:30 PM", "time", "17:30"),
        ("wait until 1700", "time", "17:00"),
        ("wait until 12am", "time", "00:00"),
        ("wait until 12 pm", "time", "12:00"),
        ("wait until midnight", "time", "00:00"),
        ("set time=7 pm", "time", "19:00"),
    ],
)
def test_amounts_and_times(gm, line, path, value):
    gm.do(line)
    assert gm[path] == value


def test_the_screen_asks_dice_or_days_and_for_the_tables_dice(gm):
    assert list(gm.campaign.run("wait 1d6h", RunOptions(asks=True)).need.choices) == ["dice", "days"]
    gm.do("dice all")
    assert gm.campaign.run("hurt Ana 1d4", RunOptions(asks=True)).need.step.sides == 4


@pytest.mark.parametrize("time", ["30h", "90m", "rounds=1", "rounds=3"])
def test_what_is_left_of_a_timer_reads_back(gm, time):
    gm.do(f"timer A {time}", "timer B rounds=9" if "rounds" in time else "timer B 9s")
    gm.do(f"set timer:B.left={gm['timer:A.left']}")
    assert gm["timer:B.left"] == gm["timer:A.left"]


def test_a_line_being_typed_never_rolls_or_faults(gm):
    random, before = Random(1), gm.state()
    verbs = ["roll", "wait", "hurt Ana", "set noise+=", "timer T", "wait until", "odds roll", "gain food"]
    pieces = [*"d6 1!()/*x#-+h:,", "1d6", "d66", "dF", "dl", "r1", ">=5", "0", "pm", " minutes", '"', " secret"]
    for _ in range(1500):
        line = f"{random.choice(verbs)} {''.join(random.choices(pieces, k=random.randint(0, 5)))}"
        gm.campaign.chance(line)
        reply = gm.campaign.preview(line)
        assert not reply.bug and not any(part.dice for part in reply.parts), line
    assert gm.state() == before


def test_the_start_of_a_name_wins_over_a_later_word(gm):
    gm.do('add "Brother Amos"', "hurt amo 1", "add Amory", "hurt amo 2")
    assert (gm["brother.hp"], gm["Amory.hp"]) == (5, 4)


@pytest.mark.rule("table.stock")
@pytest.mark.parametrize(
    ("one", "many"),
    [("knife", "knives"), ("axe", "axes"), ("fuse", "fuses"), ("battery", "batteries"), ("can-of-oil", "cans-of-oil")],
)
def test_singular_and_plural_are_one_stack(gm, one, many):
    gm.do(f"gain {one}", f"gain {many} 4", f"use {many}", f"give Ana {many} 2", f"stow Ana {many} 1")
    assert (list(gm["stock"].values()), gm[f"stock.{many}"], gm[f"Ana.gear.{many}"]) == ([3], 3, 1)


@pytest.mark.parametrize(
    ("line", "left"), [("give Ana bullet 4", 1), ("use bullets 4", 1), ("set stock.bullet+=1", 6), ("gain bullet", 6)]
)
def test_a_campaign_that_holds_both_stacks_loses_nothing(gm, line, left):
    gm.campaign.set_up(lambda game: [game.add(Item(name="bullet", count=2)), game.add(Item(name="bullets", count=3))])
    assert gm["stock.bullets"] == 5
    gm.do(line)
    assert gm["stock.bullets"] == sum(gm["stock"].values()) == left


def test_a_refusal_to_give_has_the_true_numbers(gm):
    gm.do("gain bullets 5")
    assert gm.refuses("give Ana,Ben bullets 4") == "The stock has only 5 bullets, and Ana and Ben would take 8."
    assert "only 5" in gm.refuses("give Ana,Ben bullets 5")


def test_a_refusal_part_way_through_a_list_says_who_came_first(gm):
    gm.do("gain bullets", "give Ana bullets")
    assert gm.refuses("stow Ana,Ben") == "After Ana: Ben carries nothing."


@pytest.mark.rule("table.timers")
@pytest.mark.parametrize(
    ("turns_before", "lines"),
    [
        (0, ["next", "next", "next"]),
        (2, ["next", "next", "next"]),
        (1, ["fight remove Ben", "next", "next"]),
        (2, ["fight remove Cy", "next", "next"]),
        (0, ["next", "kill Ana", "next", "next"]),
        (1, ["next", "hurt Ben 6", "next", "next"]),
    ],
)
def test_a_round_is_counted_from_the_turn_on_which_it_was_set(gm, turns_before, lines):
    gm.do("add Cy", "fight Ana Ben Cy", *["next"] * turns_before, "timer Fuse rounds=1")
    assert ["Time is up" in gm.do(line) for line in lines] == [*[False] * (len(lines) - 1), True]


@pytest.mark.parametrize(
    ("line", "missing"), [("do swap", 2), ("do sw Ana secret", 1), ("do swap Ana Ben", 0), ("do", 0), ("hurt", 0)]
)
def test_the_words_that_a_shortcut_lacks(gm, line, missing):
    gm.do("shortcut swap hurt $1 1; heal $2 1")
    assert missing_words(gm.campaign.game(), line) == missing
