"""Stored commands of format 1, reworded so that they still do what they did.

A note was public if it began with `public`; that is now `tell`. Timers and segment clocks were public unless they
were `secret`; they now need `public`. The patterns are those of the old parser, and must not follow the present one.
"""

import json
import re

from gmscreen.rules.kernel.ruling import Ruling

from .history import Things

_QUOTED = r'["“](?:[^"”]|"")*["”]'
_WORD = re.compile(rf"(?:{_QUOTED}|,\s+(?=\S)|\S)+")
_FLAG = re.compile(r"(public|secret|force)(?:=(.*))?", re.IGNORECASE)
_OPTION = re.compile(r"(dice|answer|result)=.*", re.IGNORECASE)
_SHORTCUT_KEY = re.compile(r"(table\.shortcuts\.[^=]+?[+-]?=)(.*)", re.IGNORECASE)
_SHORTCUTS = "table.shortcuts"


def reworded(line: str) -> str:
    words = list(_WORD.finditer(line))
    if len(words) < 2:
        return line
    verb = words[0][0].lower()
    if verb == "note":
        return _note(line, words[1:])
    if verb in ("timer", "segments"):
        return _timer(line, words[1:])
    if verb == "shortcut" and len(words) > 2:
        start = words[2].start()
        return line[:start] + _each_of(line[start:], ";")
    if verb == "house":
        return _WORD.sub(lambda word: _house_rule(word[0]), line)
    return line


def reworded_shortcuts(things: Things) -> Things:
    for house in things.values():
        house["rules"] = {key: _house_value(key, value) for key, value in house["rules"].items()}
    return things


def reworded_imports(ruling: Ruling) -> Ruling:
    """`house import` keeps each rule of its file as an answer, `KEY=JSON`, so that a replay needs no file."""
    steps = []
    for step in ruling.steps:
        if step.purpose == "a house rule":
            key, _, value = str(step.value).partition("=")
            step = step._replace(value=f"{key}={json.dumps(_house_value(key, json.loads(value)))}")
        steps.append(step)
    return ruling._replace(steps=tuple(steps))


def _is_on(flag: re.Match[str]) -> bool:
    return _unquoted(flag[2] or "yes").lower() not in ("false", "no", "off")


def _note(line: str, words: list[re.Match[str]]) -> str:
    """The text began at the first word that was no flag or option, or that was a flag for the second time."""
    flags: dict[str, bool] = {}
    for word in words:
        flag = _FLAG.fullmatch(word[0])
        if flag and flag[1].lower() not in flags:
            flags[flag[1].lower()] = _is_on(flag)
        elif not _OPTION.fullmatch(word[0]):
            text = line[word.start() :].strip()
            break
    else:
        return line
    if not flags.get("public") or flags.get("secret"):
        return f"note {text}"
    if text.lower().endswith("secret"):  # As a last word, it would now hide the ruling.
        text = _quoted(text)
    return f"tell {text}"


def _timer(line: str, words: list[re.Match[str]]) -> str:
    flags = filter(None, (_FLAG.fullmatch(word[0]) for word in words))
    if any(flag[1].lower() == "secret" and _is_on(flag) for flag in flags):
        return line
    return f"{line.rstrip()} public"


def _house_rule(word: str) -> str:
    if found := _SHORTCUT_KEY.fullmatch(word):
        return found[1] + _each_of(found[2], ",")
    return word


def _house_value(key: str, value: object) -> object:
    if key != _SHORTCUTS and not key.startswith(f"{_SHORTCUTS}."):
        return value
    if isinstance(value, dict):
        return {name: _house_value(key, each) for name, each in value.items()}
    if isinstance(value, list):
        return [_house_value(key, each) for each in value]
    return reworded(value) if isinstance(value, str) else value


def _each_of(commands: str, between: str) -> str:
    """Reword each of a list of commands, which may be in quotes, and leave the gaps as they are."""

    def one(found: re.Match[str]) -> str:
        command = found[0].strip()
        if re.fullmatch(_QUOTED, command):
            return found[0].replace(command, _quoted(reworded(_unquoted(command))))
        return found[0].replace(command, reworded(command))

    return re.sub(rf"(?:{_QUOTED}|[^{between}])+", one, commands)


def _quoted(text: str) -> str:
    return '"' + re.sub('["“”]', '""', text) + '"'


def _unquoted(word: str) -> str:
    return word[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, word) else word
