"""The NPCs, locations and groups that front matter describes."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from gmscreen.rules.common.world.people import new_npc
from gmscreen.rules.common.world.places import BASE, Location, meet, move_to, new_location
from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import NOWHERE, Game, Id, Named, Person, Refusal, fold
from gmscreen.rules.kernel.registry.arguments import read_name
from gmscreen.rules.notebook.pages import Page, page_titled, subject_of, text_of
from gmscreen.rules.notebook.reading.markup import LineFault, body_start, properties_of
from gmscreen.rules.notebook.reading.outline import outline_of

from .report import Report, fault_in
from .stock import Stock, restock, stock_in

Properties = Mapping[str, list[str]]
_KINDS = {"location": Location.noun, "faction": Group.noun, "npc": Person.noun}
"""By the word in front matter, the noun. They are made in this order."""


class Note(NamedTuple):
    """A file that is new or has changed."""

    title: str
    path: str
    text: str
    before: str
    """Its text at the last import."""


def _properties(text: str) -> Properties:
    try:
        return properties_of(text)
    except LineFault:  # It has been reported with the page.
        return {}


def _noun(properties: Properties) -> str:
    """A tag may be plural, or nested as in `npc/enemy`. The type goes before the tags."""
    for key in ("type", "tags", "tag"):
        for word in re.split(r"[\s,/#]+", " ".join(properties.get(key, [])).lower()):
            if noun := _KINDS.get(word.removesuffix("s")):
                return noun
    return ""


def _first(properties: Properties, *keys: str) -> str:
    return next((value for key in keys for value in properties.get(key, [])), "")


def make_subjects(game: Game, notes: Sequence[Note], report: Report) -> None:
    described = [(note, _properties(note.text)) for note in notes]
    nouns = [_noun(properties) for _, properties in described]
    for wanted in _KINDS.values():
        for (note, properties), noun in zip(described, nouns, strict=True):
            try:
                if noun == wanted:
                    _apply(game, note, noun, properties, report)
            except Refusal as refusal:
                report.faults.append(fault_in(note.path, refusal))


def _apply(game: Game, note: Note, noun: str, properties: Properties, report: Report) -> None:
    """What an earlier import made is not made again, even if it has since been removed."""
    earlier = _properties(note.before)
    thing = _existing(game, noun, note.title)
    is_new = not thing and _noun(earlier) != noun
    if is_new:
        thing = _make(game, noun, note.title, report)
    if isinstance(thing, Location):
        restock(game, thing, _stock(note.title, note.before), _stock(note.title, note.text), report)
    elif isinstance(thing, Person):
        _place_and_group(game, thing, earlier, properties, report)


def _existing(game: Game, noun: str, name: str) -> Named | None:
    things = cast("list[Named]", game.all(game.rulebook.classes[noun]))
    folded = fold(name)
    return next((thing for thing in things if fold(thing.name) == folded), None)


def _make(game: Game, noun: str, title: str, report: Report) -> Named:
    name = read_name(title)
    thing: Named
    if noun == Location.noun:
        thing = new_location(game, name)
    elif noun == Group.noun:
        thing = game.add(cast("type[Group]", game.rulebook.classes[noun])(name=name))
    else:
        thing = new_npc(game, name, NOWHERE)
        thing.unmet = True
    thing.hidden = True
    report.made["npcs" if noun == Person.noun else f"{noun}s"].append(name)
    return thing


def _meant(game: Game, noun: str, name: str) -> Named | None:
    """By its name or its page's alias. `Choir` may also mean `The Choir`."""
    page = page_titled(game, name)
    return _existing(game, noun, page.title if page else name) or _existing(game, noun, f"The {name}")


def _place(game: Game, name: str, report: Report | None) -> Id | None:
    """With a report to put it in, a location that is not known is made."""
    if fold(name) == BASE:
        return None
    if fold(name) in ("", NOWHERE):
        return NOWHERE
    location = _meant(game, Location.noun, name)
    if not location and report:
        location = _make(game, Location.noun, name, report)
    return location.id if location else NOWHERE


def _place_and_group(game: Game, who: Person, earlier: Properties, properties: Properties, report: Report) -> None:
    """Each follows the file only while it is still what the file last said."""
    old, new = (_first(each, "group", "faction") for each in (earlier, properties))
    old_group = _meant(game, Group.noun, old) if old else None
    if new != old and who.group == (old_group.id if old_group else None):
        who.group = None
        if new:
            who.group = (_meant(game, Group.noun, new) or _make(game, Group.noun, new, report)).id
    old, new = (_first(each, "at", "location") for each in (earlier, properties))
    if new != old and who.npc and who.unmet and who.place == _place(game, old, None):
        move_to(game, [who], _place(game, new, report))
        meet(game, who.place)


def _stock(title: str, text: str) -> Stock:
    return {name: count for grid in outline_of(title, text).grids for name, count in (stock_in(grid) or {}).items()}


def exported_text(game: Game, page: Page) -> str:
    """With front matter that would make the page's NPC, location or group again, if it has none."""
    text, thing = text_of(game, page), subject_of(game, page.title)
    kind = next((word for word, noun in _KINDS.items() if thing and noun == thing.noun), "")
    if not kind or body_start(text) or (isinstance(thing, Person) and not thing.npc):
        return text
    lines = [f"type: {kind}"]
    if isinstance(thing, Person):
        for key, id in (("group", thing.group), ("at", thing.location)):
            if id and (name := game.name_of(id)):
                lines.append(f"{key}: {json.dumps(name, ensure_ascii=False)}")
    return "\n".join(["---", *lines, "---", text])
