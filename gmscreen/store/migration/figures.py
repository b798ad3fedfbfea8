"""A figure's `survivor` becomes its `person`, and a zombie with the name of a foe becomes that foe."""

import json
from typing import Any

from gmscreen.rules.kernel import Id, fold
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Step as Input

from .history import History, Step, Things, convert_records

SKIPPED = Input("answer", "zombies / skip", "", 0, "skip", "default")


def _renamed(fields: dict[str, Any]) -> dict[str, Any]:
    return {"person" if name == "survivor" else name: value for name, value in fields.items()}


def _rename_in_withheld(records: dict[str, Any]) -> None:
    for id, values in records.items():
        if noun_of(id) != "figure":
            continue
        records[id] = _renamed(values)
        whole = values.get("", {})
        for image in "known", "actual":
            if whole.get(image):
                whole[image] = _renamed(whole[image])


def _figures(things: Things) -> Things:
    if "withheld" in things:
        _rename_in_withheld(things["withheld"]["records"])
    return {id: _renamed(fields) for id, fields in things.items()}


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
        convert_records({"figure", "withheld"}, _figures)(history)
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
