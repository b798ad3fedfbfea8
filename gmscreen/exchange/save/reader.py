"""From a file, as it was copied out of a chat into an editor, to a save."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pyjson5
from pydantic import ValidationError

from gmscreen.commands.files import DEEPEST, LARGEST_FILE, decoded
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean

from .repeats import first_repeat
from .schema import Save
from .values import bare

_PARTS = "|".join(name.replace("_", "[_ -]?") for name in Save.model_fields)
_PART_NAMES = set(map(bare, Save.model_fields))
_PART = re.compile(rf"""(?<!\\)["']({_PARTS})["']\s*+:\s*+[\[{{]""", re.IGNORECASE)
_OPENING = re.compile(rf"""\{{\s*+(?:["'“][^\n"'”]{{1,80}}["'”]\s*+:|//|/\*|(?:{_PARTS})\s*+:)""", re.IGNORECASE)
_FAULTS = {
    "model_type": "should be an object in braces",
    "list_type": "should be a list in square brackets",
    "int_parsing": "should be a whole number",
    "int_from_float": "should be a whole number",
    "int_type": "should be a whole number",
    "decimal_parsing": "should be a number",
    "decimal_type": "should be a number",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "string_type": "should be text in quotes",
}


def read_file(path: Path) -> Save:
    try:
        with path.open("rb") as file:
            return read_bytes(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}. Check the path.") from None
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def read_bytes(data: bytes) -> Save:
    if len(data) > LARGEST_FILE:
        raise Refusal(f"A save is at most {LARGEST_FILE // 1_000_000} MB. Check that this is the right file.")
    text = decoded(data)
    if text is None:
        raise Refusal("This is not a text file. Paste the save into an editor, and save it as plain text.")
    return _validated(_parsed(text))


def _parsed(text: str) -> Any:
    """The one JSON value in the text, whatever prose and code fences stand around it."""
    parts = list(_PART.finditer(text))
    if twice := [part for part in parts if bare(part[1]) == "playerprofile"][1:]:
        raise Refusal(f"A second save begins at {_place(text, twice[0].start())}. Keep only the one that you want.")
    fence = text.rfind("```", 0, parts[0].start()) if parts else 0
    opening = _OPENING.search(text, max(0, fence))
    if not opening and not text.lstrip().startswith(("[", "{")):
        raise Refusal("There is no JSON in it. Copy the whole save, from its first { to its last }.")
    start = len(text[: opening.start()].rstrip("[ \t\r\n")) if opening else 0
    try:
        value = pyjson5.decode(text[start:], maxdepth=DEEPEST, some=True)
    except pyjson5.Json5DecoderException as error:
        raise Refusal(_explained(error, text, start)) from None
    except OverflowError:
        raise Refusal("It has a \\U escape that is no character. Remove that backslash.") from None
    inside = {bare(key) for key in value} if isinstance(value, dict) else set()
    if inside & _PART_NAMES and (stray := [part for part in parts if bare(part[1]) not in inside]):
        place = _place(text, stray[0].start())
        raise Refusal(f"{stray[0][1]}, at {place}, is out of its place. Check the braces before it.")
    if repeat := first_repeat(text[start:]):
        key, place = clean(_path_of(repeat.steps))[:160], _place(text, start + repeat.at)
        raise Refusal(f"{key} is given again at {place}, with another value. Keep only the one that you want.")
    return value


def _explained(error: pyjson5.Json5DecoderException, text: str, start: int) -> str:
    near = re.search(r"near (\d+)", str(error.message))
    at = start + int(near[1]) - 1 if near else len(text)
    if isinstance(error, pyjson5.Json5NestingTooDeep):
        return f"A save is at most {DEEPEST} levels deep, and this goes deeper at {_place(text, at)}."
    if text.startswith("```", at) or (isinstance(error, pyjson5.Json5EOF) and "NumericLiteral" not in str(error)):
        end = at if text.startswith("```", at) else len(text.rstrip())
        return f"It is cut short at {_place(text, end)}. Copy the whole save again, to its last }}."
    shown = text[at : at + 30].partition("\n")[0].strip()
    return f"The JSON is broken at {_place(text, at)}, by `{shown}`. Check the commas and straight quotes there."


def _place(text: str, at: int) -> str:
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    return f"line {line}, column {column}"


def _validated(value: Any) -> Save:
    if not isinstance(value, dict):
        raise Refusal("This is a list, not a Zombie Siege save, which is one object that begins with playerProfile.")
    try:
        return Save.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
    place, found = _path_of(fault["loc"]) or "The save", fault["input"]
    if fault["type"] == "missing":
        mend = "Add it" if len(fault["loc"]) > 1 else "Check that this is a whole Zombie Siege save"
        raise Refusal(f"{place} is missing. {mend}.")
    wanted = _FAULTS.get(fault["type"]) or re.sub(r"^(Value error,|Decimal input|\w+) ", "", fault["msg"])
    unprintable = isinstance(found, dict | list) or (isinstance(found, int) and found.bit_length() > 64)
    shown = "" if unprintable else f", not {json.dumps(found, ensure_ascii=False)[:40]}"
    raise Refusal(f"{place} {wanted}{shown}. Correct it and import again.")


def _path_of(steps: Iterable[str | int]) -> str:
    """`companions[1].morale`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
