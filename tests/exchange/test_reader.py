"""A save reads the same however it was copied, and anything else is refused with its place."""

import json
import random
import re
from pathlib import Path

import pytest

from gmscreen.exchange.save.reader import read_bytes, read_file
from gmscreen.rules.kernel import Refusal

pytestmark = pytest.mark.rule("siege.save")
TEXT = Path(__file__).with_name("day4.json").read_text(encoding="utf-8")
SET_WORDS = r'"(Learned|Practicing|Stealth|Trap|Barrier|Alert|Productive|Depleted|Looted|human|animal|Well-Fed|May)"'
COPIES = {
    "fence and prose": f"Here's {{day 4}} [copy it]:\n```json\n{TEXT}```\nSay Load {{any time}}!".encode(),
    "prose alone": f"[Game saved] It's below.\n{TEXT}\nGood luck :}}".encode(),
    "an example before the fence": f'Like {{"a": 1}}:\n```\n{TEXT}```'.encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": b"\xfe\xff" + TEXT.encode("utf-16-be"),
    "UTF-16 without a mark": TEXT.encode("utf-16-le"),
    "Windows ANSI": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "trailing commas": re.sub(r'(["\d\]}e])(\s*[\]}])', r"\1,\2", TEXT).encode(),
    "comments": TEXT.replace("{\n", "{ // it's {here\n").encode(),
    "a key repeated with its value": TEXT.replace('"pe": 38,', '"pe": 38, "pe": 38, "PE": 38,').encode(),
    "no-break spaces": TEXT.replace("  ", "\u00a0 ").encode(),
    "numbers in quotes": re.sub(r": (\d+|true|false)", r': "\1"', TEXT).encode(),
    "whole numbers with a point": re.sub(r": (\d+)", r": \1.0", TEXT).encode(),
    "capital keys": re.sub(r'"\w+":', lambda key: key[0].upper(), TEXT).encode(),
    "keys with underscores": re.sub(r'"\w+":', lambda key: re.sub("([A-Z])", r"_\1", key[0]).lower(), TEXT).encode(),
    "set words in another case": re.sub(SET_WORDS, lambda word: word[0].swapcase(), TEXT).encode(),
}


def changed(path, value):
    save = place = json.loads(TEXT)
    *parents, leaf = [int(step) if step.isdigit() else step for step in re.findall(r"\w+", path)]
    for parent in parents:
        place = place[parent]
    place[leaf] = value
    return json.dumps(save).encode()


def refusal(data):
    with pytest.raises(Refusal) as refused:
        read_bytes(data if isinstance(data, bytes) else data.encode())
    assert "\n" not in str(refused.value)
    return str(refused.value)


@pytest.mark.parametrize("copy", COPIES)
def test_every_copy_reads_as_the_clean_file(copy):
    assert COPIES[copy] != TEXT.encode()
    assert read_bytes(COPIES[copy]).model_dump(by_alias=True) == json.loads(TEXT)


def test_a_comma_or_a_fence_inside_text_is_text():
    note = 'a, } b ,] ``` "playerProfile": {'
    assert read_bytes(changed("locationState.description", note)).location_state.description == note


def test_control_codes_are_taken_out():
    assert read_bytes(changed("playerProfile.name", "No\x1b[2Jé\u202e")).player_profile.name == "No[2Jé"


@pytest.mark.parametrize(
    ("place", "value", "why"),
    [
        ("playerStats.pe", 101, "less than or equal to 100, not 101"),
        ("playerStats.stress", -1, "greater than or equal to 0"),
        ("playerStats.stress", True, "should be a number"),
        ("playerStats.pe", "plenty", 'whole number, not "plenty"'),
        ("playerStats.pe", 40.5, "whole number"),
        ("playerStats.pe", float("nan"), "finite"),
        ("playerStats.afflictions", "Paranoid", "a list"),
        ("playerProfile.name", " ", "a name"),
        ("companions[0].name", "\u0301", "a name"),
        ("playerProfile.name", "x" * 81, "at most 80"),
        ("gameState.currentDay", 0, "greater than or equal to 1"),
        ("gameState.month", "Smarch", "January"),
        ("inventory.supplies[1].quantity", -2, "greater than or equal to 0"),
        ("inventory.supplies[1].quantity", float("inf"), "finite"),
        ("locationState.perimeterDefenses[2].type", "Moat", "Alert, Trap or Barrier"),
        ("worldState.rivalGroup.dispositionScore", -101, "-100"),
        ("companions[1].morale", 140, "100"),
        ("companions[0]", "Joaquín", "an object"),
        ("gameState.currentDay", None, "is missing"),
        ("playerStats", None, "is missing"),
    ],
)
def test_an_impossible_value_is_refused_with_its_place(place, value, why):
    message = refusal(changed(place, value))
    assert message.startswith(f"{place} ")
    assert why in message


def test_a_save_cut_short_anywhere_is_refused():
    for end in range(0, len(TEXT.rstrip()), 7):
        refusal(TEXT[:end])
    cut = TEXT[: TEXT.index('"gameState"')]
    assert f"cut short at line {cut.count(chr(10))}," in refusal(cut)
    assert "cut short" in refusal(f"```json\n{cut}\n```\nShall I go on?")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no JSON"),
        ("Sorry, I cannot save now.", "no JSON"),
        ("[1, 2]", "a list"),
        (f"[{TEXT}]", "a list"),
        ('{"name": "left-pad"}', "playerProfile is missing"),
        (f'{{"save": {TEXT}}}', "playerProfile is missing"),
        (TEXT + TEXT, "second save"),
        (TEXT.replace('"age": 34},', '"age": 34}'), "line 3, column 3"),
        (TEXT.replace('"', "“"), "straight quotes"),
        (TEXT.replace('  },\n  "companions"', '  }},\n  "companions"'), "companions, at line"),
        (TEXT.replace('"pe": 38,', '"pe": 38, "PE": 12,'), "playerStats gives pe twice"),
        (TEXT.replace('"pe": 38,', '"pe": 38, "pe": 12,'), "playerStats.pe is given again at line 4, column"),
        (TEXT.replace('"morale":', "morale: 1, /* or */ 'morale':", 1), "companions[0].morale is given again"),
        (TEXT.replace('"gameState"', '"inventory": {}, "gameState"'), "inventory is given again"),
        (TEXT.replace("34", "0x" + "f" * 9000), "playerProfile.age"),
        (TEXT.replace('"age"', f'"height": [0x{"f" * 9000}], "age"'), "playerProfile.height"),
        (TEXT.replace('"age"', '"height": NaN, "age"'), "playerProfile.height"),
    ],
    ids=range(17),
)
def test_another_shape_is_refused(text, why):
    assert why in refusal(text)


def test_the_limits():
    def nested(levels):
        return changed("extra", json.loads("[" * levels + "]" * levels))

    assert read_bytes(nested(49)).player_stats.pe == 38
    assert "50 levels" in refusal(nested(50))
    assert "50 levels" in refusal("[" * 1_000_000)
    assert read_bytes(TEXT.encode().ljust(5_000_000)).player_stats.pe == 38
    assert "5 MB" in refusal(TEXT.encode().ljust(5_000_000 + 1))


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"nothing\.json cannot be read"):
        read_file(tmp_path / "nothing.json")


def test_damaged_bytes_are_read_or_refused_and_nothing_else():
    dice, outcomes = random.Random(4), set()
    scraps = [*(bytes([byte]) for byte in b'{}[]",:\\\x00\xff-9\n'), b"```", b"null", b"1e999", b"\\ud800", b"\\U9"]
    for _ in range(600):
        data = bytearray(dice.choice(list(COPIES.values())))
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(data))
            data[at : at + dice.choice([0, 0, 1, 5, 60])] = dice.choice([b"", *scraps])
        try:
            read_bytes(bytes(data)).model_dump_json()
            outcomes.add("read")
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


def test_a_pasted_save_may_have_line_comments():
    pasted = "// day 4\n" + TEXT.replace('"pe": 38,', '"pe": 38, // tired')
    for line_break in "\n", "\r":
        assert read_bytes(pasted.replace("\n", line_break).encode()).model_dump(by_alias=True) == json.loads(TEXT)
