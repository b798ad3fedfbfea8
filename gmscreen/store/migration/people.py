"""A stranger becomes an NPC, and a bond points at its person."""

import re
from typing import Any

from gmscreen.rules.kernel import fold
from gmscreen.rules.kernel.matching import candidates
from gmscreen.rules.kernel.ruling import Ruling

from .history import History, Step, Things, convert_lines, convert_records, convert_rulings

PLAIN_SHEETS: dict[str, dict[str, Any]] = {
    "d6": {"hp": 6, "max_hp": 6},
    "d10": {"hp": 26, "fate": 1},
    "d20": {},
    "siege": {},
}
"""By core, what an ordinary person's sheet has besides the defaults of its fields."""
_FIGHT = re.compile(r"\s*fight(?!\s+(add|remove|move|end)\b)(\s|$)", re.IGNORECASE)
_STRANGER = re.compile(r"\s*stranger\s+(?!join\b)\S", re.IGNORECASE)


def _holds(history: History, text: str) -> bool:
    """Whether any record ever held this. Converting every person at every moment is slow, and seldom needed."""
    records = [history.records]
    for ruling in history.every_ruling():
        records += [ruling.before, ruling.after]
    return any(text in data for each in records for data in each.values() if data)


def _person_id(id: str) -> str:
    return id.replace("stranger:", "person:", 1)


def _strangers_become_npcs(history: History) -> None:
    def as_npcs(things: Things) -> Things:
        people = {id: fields for id, fields in things.items() if id.startswith("person:")}
        taken = {fold(fields["name"]) for fields in people.values()}
        for id, fields in things.items():
            if id.startswith("stranger:"):
                npc: dict[str, Any] = PLAIN_SHEETS[history.core] | fields | {"id": _person_id(id), "npc": True}
                if fold(npc["name"]) in taken:
                    npc["name"] = f"{npc['name'][:66]} the stranger"
                people[npc["id"]] = npc
        return people

    if _holds(history, '"stranger:'):
        convert_records({"person", "stranger"}, as_npcs)(history)
        convert_records({"secrets"}, _secrets_follow)(history)
        convert_rulings(_mentions_follow)(history)


def _secrets_follow(things: Things) -> Things:
    for secrets in things.values():
        secrets["buried"] = [_person_id(id) for id in secrets["buried"]]
        for revealed in secrets["revealed"]:
            if revealed["owner"]:
                revealed["owner"] = _person_id(revealed["owner"])
    return things


def _mentions_follow(ruling: Ruling) -> Ruling:
    parts = (part._replace(text=part.text.replace("\x02stranger:", "\x02person:")) for part in ruling.parts)
    return ruling._replace(parts=tuple(parts))


def _link_bonds(things: Things) -> Things:
    """A name that fits nobody, or several, stays only a name until someone has it."""
    for who in things.values():
        others = [other for other in things.values() if other is not who]
        for bond in who.get("bonds", ()):
            found = candidates(bond["name"], others, lambda other: other["name"])
            if len(found) == 1:
                bond["person"] = found[0]["id"]
                bond["name"] = found[0]["name"]
    return things


def _bonds_find_their_people(history: History) -> None:
    if _holds(history, '"bonds":[{'):
        convert_records({"person"}, _link_bonds)(history)


def _as_it_ran(line: str) -> str:
    """A fight made no noise, and a stranger always had a look."""
    if _FIGHT.match(line):
        return re.sub("fight", "fight quiet", line, count=1, flags=re.IGNORECASE)
    if _STRANGER.match(line):
        return re.sub("stranger", "stranger look", line, count=1, flags=re.IGNORECASE)
    return line


STEPS: list[Step] = [_strangers_become_npcs, _bonds_find_their_people, convert_lines(_as_it_ran)]
