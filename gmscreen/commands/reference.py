"""The rule reference: each rule in our own words."""

from functools import cache

import gmscreen_data
from gmscreen.rules.kernel import Entry, fold
from gmscreen.rules.kernel.matching import unknown


class Rule(Entry):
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


def look_up(query: str) -> list[Rule]:
    """The rule with this id, or those that hold all of these words."""
    rules = all_rules()
    if query.lower() in rules:
        return [rules[query.lower()]]
    wanted = [fold(word) for word in query.split()]
    found = [
        rule for rule in rules.values() if all(w in fold(f"{rule.id} {rule.title} {rule.in_full()}") for w in wanted)
    ]
    if not found:
        raise unknown(query, rules, "rule about")
    return sorted(found, key=lambda rule: not all(word in fold(f"{rule.id} {rule.title}") for word in wanted))
