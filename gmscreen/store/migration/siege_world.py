"""The siege core's places and known people become locations and NPCs."""

import re
from typing import Any

from gmscreen.rules.common.people.naming import unused_name
from gmscreen.rules.kernel import NOWHERE, fold
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Part, Ruling

from .history import History, Step, Things, convert_records, convert_rulings

NEW_NOUNS = {"place": "location", "neighbour": "person"}
_OLD_ID = re.compile(r"(?:^|(?<=\x02))(place|neighbour)(?=:\d+(?:$|\x1f))")
"""The noun of an id that stands alone, or that is mentioned in a sentence."""


def _with_new_ids(value: Any) -> Any:
    if isinstance(value, str):
        return _OLD_ID.sub(lambda found: NEW_NOUNS[found[1]], value)
    if isinstance(value, dict):
        return {_with_new_ids(key): _with_new_ids(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_new_ids(inner) for inner in value]
    return value


def _locations(things: Things) -> Things:
    locations = {}
    for place in things.values():
        id = _with_new_ids(place["id"])
        locations[id] = place | {"id": id, "searches": place["visits"], "notes": "\n".join(place["notes"])}
    return locations


def _people(things: Things) -> Things:
    """A companion who left had a second record, `NAME (gone)`. The two become one."""
    people = {id: dict(fields) for id, fields in things.items() if noun_of(id) == "person"}
    for who in people.values():
        if "looks" in who:  # One who was a stranger has `look` already.
            who["look"] = who.pop("looks")
    leavers = {f"{who['name'][:70]} (gone)": who for who in people.values() if who.get("gone") == "left"}
    for id, known in things.items():
        if noun_of(id) != "neighbour":
            continue
        if known["name"] in leavers:
            leavers[known["name"]]["lost"] = known["lost"]
            continue
        npc: dict[str, Any] = dict(known, id=_with_new_ids(id), npc=True, location=NOWHERE, address=known["location"])
        npc["look"] = npc.pop("looks")
        npc["name"] = unused_name(known["name"], {fold(who["name"]) for who in people.values()})
        people[npc["id"]] = npc
    return people


def _part(part: Part) -> Part:
    event = part.event
    if event:
        event = event._replace(subject=_with_new_ids(event.subject))
    return part._replace(text=_with_new_ids(part.text), working=_with_new_ids(part.working), event=event)


def _ruling(ruling: Ruling) -> Ruling:
    return ruling._replace(parts=tuple(map(_part, ruling.parts)))


def _into_one_world(history: History) -> None:
    if history.core != "siege":
        return
    convert_records({"place", "location"}, _locations)(history)
    convert_records({"neighbour", "person"}, _people)(history)
    convert_records({"prompt", "secrets"}, _with_new_ids)(history)
    convert_rulings(_ruling)(history)


STEPS: list[Step] = [_into_one_world]
