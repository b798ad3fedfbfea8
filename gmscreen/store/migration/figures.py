"""Each figure gets a person, who is down if it was downed. A zombie with the name of a foe becomes that foe."""

import json
from functools import partial
from typing import Any

from gmscreen.rules.kernel import NOWHERE, Id, fold
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Step as Input

from .history import History, Step, Things, convert_records
from .people import PLAIN_SHEETS

SKIPPED = Input("answer", "zombies / skip", "", 0, "skip", "default")
_DOWN: dict[str, dict[str, Any]] = {
    "d6": {"hp": 0},
    "d10": {"hp": 0},
    "d20": {"out_cold": True},
    "siege": {"pe": 0, "hp": 0},
}
"""By core, what the sheet of someone who is down says."""


def _figures(core: str, things: Things) -> Things:
    people = {fold(each["name"]): each for id, each in things.items() if noun_of(id) == "person"}
    figures = [each for id, each in things.items() if noun_of(id) == "figure"]
    survivors = {figure["id"]: things.get(figure.pop("survivor")) for figure in figures}
    taken = {who["id"] for who in survivors.values() if who}
    for figure in figures:
        who = survivors[figure["id"]]
        if not who:
            who = people.get(fold(figure["name"]))
            if not who or who["id"] in taken or who.get("gone") or who["hidden"] != figure["hidden"]:
                who = _extra_for(core, figure, things, name_is_taken=who is not None)
                mark = {"id": figure["id"].replace("figure:", "extra:"), "person": who["id"], "name": who["name"]}
                things |= {who["id"]: who, mark["id"]: mark}
        figure["person"] = who["id"]
        if figure.pop("downed") and not who.get("gone"):
            who |= _DOWN[core]
    return things


def _extra_for(core: str, figure: dict[str, Any], things: Things, *, name_is_taken: bool) -> dict[str, Any]:
    if name_is_taken:
        figure["name"] = f"{figure['name'][:66]} the figure"
    id = figure["id"].replace("figure:", "person:")
    extra = PLAIN_SHEETS[core] | {"id": id, "name": figure["name"], "hidden": figure["hidden"], "npc": True}
    if things.get("board", {}).get("hidden"):
        extra["location"] = NOWHERE
    return extra


def _zombies(things: Things) -> Things:
    foes = {fold(each["name"]): each for each in things.values() if each.get("foe") and not each.get("gone")}
    for id, zombie in things.items():
        if noun_of(id) == "zombie":
            foe = foes.get(fold(zombie["name"]))
            if foe and foe["hidden"] == zombie["hidden"]:
                zombie["person"] = foe["id"]
    return things


def _convert_boards(history: History) -> None:
    """Most campaigns have never had a board, and are not gone through."""
    nouns = {noun_of(id) for ruling in history.every_ruling() for id in ruling.after}
    if "figure" in nouns:
        convert_records({"figure", "person", "extra", "board"}, partial(_figures, history.core))(history)
    if "zombie" in nouns:
        convert_records({"zombie", "person"}, _zombies)(history)


def _note_skipped_zombie_turns(history: History) -> None:
    """`phase` passed over them unasked. It is given that answer, so that it replays as it first ran."""
    for each in history.every_ruling():
        ruling = each.written.ruling
        before = json.loads(each.before.get(Id("board")) or "{}")
        after = json.loads(each.after.get(Id("board")) or "{}")
        if not ruling.line.startswith("phase") or not before or not after:
            continue
        if before["shambled"] < before["turn"] < after["turn"]:
            each.written = each.written._replace(ruling=ruling._replace(steps=(*ruling.steps, SKIPPED)))


STEPS: list[Step] = [_convert_boards, _note_skipped_zombie_turns]
