"""The commands, the rule reference, the tests and the generated pages all agree."""

import ast
import re
from pathlib import Path

import pytest

from docs.generate import pages, shipped_numbers
from gmscreen.commands.house.keys import under
from gmscreen.commands.lookup.reference import all_rules
from gmscreen.commands.parsing import parser
from gmscreen.commands.parsing.values import read_value, read_values
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import OneOf, Refusal

ROOT = Path(__file__).parent.parent
AN_ID = re.compile(rf"(table|gritty|skirmish|{'|'.join(CORES)})\.[a-z][a-z0-9-]*")


def nodes(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def ids_in(nodes):
    strings = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    return set(filter(AN_ID.fullmatch, strings))


def test_the_generated_pages_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "Run: python -m docs.generate"


def fault_in(game, command, example):
    """Words that name something in a campaign are only placed. All others are read too."""
    try:
        call = parser.parse(game, example)
        if parser.find_verb(game.rulebook, example)[0] != command.verb or call.missing():
            return "another verb, or an argument is missing"
        for each, words in call.words.items():
            if not (each.names_things or each.note(OneOf)):
                for word in [" ".join(words)] if each.style != "words" else words:
                    (read_values if each.listed else read_value)(game, each, word)
    except Refusal as refusal:
        return str(refusal)
    return ""


@pytest.mark.parametrize("core", CORES)
def test_every_command_has_a_summary_and_examples_that_parse(new, core, monkeypatch):
    game, faults = new(core).campaign.game(), {}
    for variants in game.rulebook.commands.values():
        for command in variants:
            assert command.summary and command.examples, command.verb
            monkeypatch.setattr(parser, "command_for", lambda *_, command=command: command)
            faults |= {each: fault for each in command.examples if (fault := fault_in(game, command, each))}
    assert faults == {}


def test_every_cited_rule_is_in_the_reference():
    assert ids_in(nodes("gmscreen/rules")) - set(all_rules()) == set()
    others = ids_in([*nodes("gmscreen/commands"), *nodes("gmscreen/views")]) - set(all_rules())
    numbers, slots = shipped_numbers(), {f"siege.{part}" for part in ("main", "side", "keys", "share")}
    assert {id for id in others - slots if not any(under(key, id) for key in numbers)} == set()


def test_every_house_key_in_the_reference_exists():
    keys = {".".join(key.split(".")[:n]) for key in [*shipped_numbers(), "table.shortcuts"] for n in range(2, 9)}
    assert {(rule.id, key) for rule in all_rules().values() for key in rule.numbers if key not in keys} == set()


def test_every_rule_has_a_test_marked_with_it():
    calls = (node for node in nodes("tests") if isinstance(node, ast.Call))
    marked = ids_in(id for call in calls if ast.unparse(call.func).endswith("rule") for id in call.args)
    assert {"untested": set(all_rules()) - marked, "unknown": marked - set(all_rules())} == {
        "untested": set(),
        "unknown": set(),
    }
