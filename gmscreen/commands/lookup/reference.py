"""The rule reference: each rule in our own words."""

from functools import cache

import gmscreen_data
from gmscreen.commands.house.keys import under
from gmscreen.rules.kernel import RulesSection
from gmscreen.rules.kernel.matching import unknown

from .searching import Index


class Rule(RulesSection):
    id: str
    title: str
    text: str
    ruling: str = ""
    """What we decided where the game's text is silent."""
    numbers: tuple[str, ...] = ()
    """The house keys, or their beginnings, that hold its numbers."""

    def in_full(self) -> str:
        return f"{self.text} Our ruling: {self.ruling}" if self.ruling else self.text


@cache
def all_rules() -> dict[str, Rule]:
    files = [gmscreen_data.read(name) for name in gmscreen_data.names_in("reference")]
    entries = {f"{area}.{name}": entry for file in files for area in file for name, entry in file[area].items()}
    return {id: Rule.model_validate({"id": id, **entries[id]}) for id in sorted(entries)}


@cache
def _by_number() -> dict[str, list[Rule]]:
    rules: dict[str, list[Rule]] = {}
    for rule in all_rules().values():
        for key in rule.numbers:
            rules.setdefault(key, []).append(rule)
    return rules


@cache
def rules_with(key: str) -> list[Rule]:
    """The rules that use the numbers at a house key: first those that use all of them."""
    using = [rules for number, rules in _by_number().items() if under(key, number)]
    using += [rules for number, rules in _by_number().items() if under(number, key)]
    return list({rule.id: rule for rules in using for rule in rules}.values())


def by_ids(query: str) -> list[Rule]:
    """The rules that the query names, if it is nothing but ids."""
    ids = query.lower().split()
    return [all_rules()[id] for id in ids] if all(id in all_rules() for id in ids) else []


def look_up(query: str) -> list[Rule]:
    """The rules with these ids, or those that best match these words."""
    if named := by_ids(query):
        return named
    rules = list(all_rules().values())
    scores = Index([(rule.id, rule.title, rule.in_full()) for rule in rules]).find(query)
    if not scores:
        raise unknown(query, all_rules(), "rule about")
    return [rules[at] for at in sorted(scores, key=lambda at: (-scores[at], at))]
