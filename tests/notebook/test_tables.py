import json

import pytest

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.notebook.reading.outline import outline_of
from gmscreen.rules.notebook.tables.pasted import table_from_paste
from tests.notebook.writing import save

pytestmark = pytest.mark.rule("table.random")


def said(table):
    return f"{table.dice}: " + ", ".join(f"{each.rolls} {each.text}" for each in table.results)


PASTES = {
    "01-20\tTin\n21-99\tCandles\n00\tFuel": "d100: 1-20 Tin, 21-99 Candles, 100 Fuel",
    "1-95 Dust, mostly\n96–00 Gold, a little": "d100: 1-95 Dust, mostly, 96-100 Gold, a little",
    "00-49 Low\n50-99 High": "d100: 1-49 Low, 50-99 High, 100 Low",
    "Night sounds (2d6)\n2-6: Wind\n7: A dog that\nwill not stop\n8+: Rain": (
        "2d6: 2-6 Wind, 7 A dog that will not stop, 8-12 Rain"
    ),
    "2-7 Low\n8-12 High": "2d6: 2-7 Low, 8-12 High",
    "11-36 Left\n41-66 Right": "d66: 11-36 Left, 41-66 Right",
    "1. Map\n2. Mints\n3. Key": "d3: 1 Map, 2 Mints, 3 Key",
    "1. Map\n1. Mints": "d2: 1 Map, 2 Mints",
    "- Map\n- **Mints**": "d2: 1 Map, 2 Mints",
    "3 bullets\n1 rope": "d2: 1 3 bullets, 2 1 rope",
    'Weight,Hazard,Damage\n1,"Glass, sharp",1d4\n3,Gas,': "d4: 1 Glass, sharp (Damage: 1d4), 2-4 Gas",
    "Hazards;\n\nHazard;Weight\nGlass;0,5\nGas;1": "d3: 1 Glass, 2-3 Gas",
    "Weight,Sky\n60,Rain\n6,Hail": "d66: 1-60 Rain, 61-66 Hail",
    "```\nsep=;\nFind;d6\nTin;1-3\n\nRope;4-6\n```": "d6: 1-3 Tin, 4-6 Rope",
    "Tin\t1-3\nRope\t4-6": "d6: 1-3 Tin, 4-6 Rope",
    "Min,Max,Find\n1,3,Tin\n4,6,Rope": "d6: 1-3 Tin, 4-6 Rope",
    "d6 | Sky | d6 | Sky\n-|-|-|-\n1|Hail|4-6|Sun\n2-3|Rain||": "d6: 1 Hail, 2-3 Rain, 4-6 Sun",
    "|Weather||\n|-|-|\n|**d4**|Sky|\n|2 or less|<b>Hail</b>|\n|3, 4|Sun<br>&amp; wind|\n^sky": (
        "d4: 1-2 Hail, 3 Sun & wind, 4 Sun & wind"
    ),
    "|`dice: 1d4-2`|Mood|\n|-|-|\n|-1 to 0|Sour|\n|1-2|a \\| b|": "1d4-2: -1 to 0 Sour, 1-2 a | b",
}


@pytest.mark.parametrize("pasted", PASTES)
def test_a_paste_becomes_a_table_that_reads_back_from_a_page(pasted):
    table = table_from_paste(pasted)
    assert said(table) == PASTES[pasted]
    assert [said(each) for each in outline_of("Page", table.markdown()).tables] == [PASTES[pasted]]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("1-2 Tin\n4-6 Rope", "Line 2: a roll of 3 on d6 has no result"),
        ("1-3 Tin\n3-6 Rope", "Line 2: a roll of 3 has two results"),
        ("d8,Find\n1-3,Tin\n4-6,Rope", "Line 3: a roll of 7 on d8 has no result"),
        ("d4,Find\n1-3,Tin\n4-6,Rope", "Line 3: d4 cannot roll 6"),
        ("1-50 Tin\n51-95 Rope", "its dice are not clear"),
        ("d6,Find\n1,Tin\n02-Jun,Rope", "Line 3: '02-Jun' is a date"),
        ("Weight,Find,Harm\nn/a,Tin,1d4\n2,Gas,1d6\n6,Fire,2d6", "Line 2: 'n/a' is not a weight"),
        ("Weight,Find\n1,Tin\nlots,Rope", "Line 3: 'lots' is not a weight"),
    ],
)
def test_a_faulty_table_is_not_guessed_at(pasted, cause):
    with pytest.raises(Refusal, match=cause):
        table_from_paste(pasted)


def test_other_tables_are_not_random_and_two_side_by_side_are_two():
    assert not outline_of(
        "P", "|Day|Event|\n|-|-|\n|1|a|\n|5|b|\n\n|Item|Count|\n|-|-|\n|rope|2|\n\n1. [ ] a\n2. [ ] b"
    ).tables
    tables = outline_of("P", "## Road\n|d2|Sky|d2|Mood|\n|-|-|-|-|\n|1|a|1|c|\n|2|b|2|d|").tables
    assert [(each.name, said(each)) for each in tables] == [("Road Sky", "d2: 1 a, 2 b"), ("Road Mood", "d2: 1 c, 2 d")]


def test_a_draw_rolls_the_dice_and_tables_in_a_result(new):
    gm = new("d6", "house table.random.colour=red,blue")
    save(gm, "Tables", "## Loot (2d4)\n|Roll|Find|\n|-|-|\n|2-7|1d4+1 {colour} pills in room D4 {sic}|\n|8|Nothing|\n")
    assert gm.value("draw loot dice=3,4,2,2")["drawn"] == ["3 blue pills in room D4 {sic}"]
    assert gm.value("draw Tables dice=4,4")["drawn"] == ["Nothing"]


def test_tables_of_one_name_are_told_apart_by_their_pages(new):
    gm = new("d6")
    save(gm, "Mill", "## Loot\n1. Flour\n2. Rats\n## Omen\n1. A crow\n2. A bell\n")
    save(gm, "Quay", "## Loot\n|d4|Find|\n|-|-|\n|1-2|Rope|\n|4|Fish|\n")
    assert '"Mill#loot" or "Quay#loot"' in gm.refuses("draw loot")
    assert gm.value("draw Mill#Loot dice=2")["drawn"] == ["Rats"]
    assert gm.value("draw omen dice=1")["drawn"] == ["A crow"]
    assert "line 5 of its page, a roll of 3" in gm.refuses("draw Quay#loot")


def test_a_foundry_table_keeps_its_words_and_loses_its_markup(new, folder):
    results = [
        {"range": [1, 5], "text": "<p>[[/r 1d4]] @UUID[Item.x]{rats} &amp; *fleas*</p>"},
        {"range": [6, 6], "name": "Dog", "description": "<i>Thin</i>"},
    ]
    notes = folder({"fvtt-RollTable-x.json": json.dumps({"name": "Vermin", "formula": "1d6", "results": results})})
    gm = new("d6", f"import {notes}")
    assert gm.value("draw vermin 2 dice=5,3,6")["drawn"] == ["3 rats & *fleas*", "Dog: Thin"]
