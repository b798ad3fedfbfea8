"""Shortening the colour codes that are sent to the terminal, which would be more than half of a screen's bytes.

Textual gives each piece of text its whole style, and resets it afterwards. Most pieces keep the background of the one
before, so only what differs need be sent.
"""

import re
from functools import lru_cache
from typing import NamedTuple

RESET = "\x1b[0m"
_PIECE = re.compile(r"\x1b\[([\d;]+)m([^\x1b]*)\x1b\[0m(\n?\x1b\[\d+;\d+H)?")
"""A style's codes, the text, a reset, and perhaps a move of the cursor."""
_PIECES = re.compile(f"(?:{_PIECE.pattern})+")
_COLOUR = r"8;(?:5;\d+|2;\d+;\d+;\d+)"
_CODE = re.compile(rf"(?P<foreground>3{_COLOUR}|[39]\d)|(?P<background>4{_COLOUR}|(?:4|10)\d)|\d+")
BOLD, DIM, ITALIC, NEITHER_BOLD_NOR_DIM = "1", "2", "3", "22"
_UNSEEN_IN_A_GAP = {BOLD, DIM, ITALIC}


class _Style(NamedTuple):
    foreground: str
    background: str
    effects: tuple[str, ...]


def _read(codes: str) -> _Style:
    foreground, background, effects = "39", "49", []
    for code in _CODE.finditer(codes):
        if code["foreground"]:
            foreground = code[0]
        elif code["background"]:
            background = code[0]
        else:
            effects.append(code[0])
    return _Style(foreground, background, tuple(effects))


@lru_cache(maxsize=4096)
def _change(before: str, after: str) -> str:
    """What takes the terminal from one style to another."""
    old, new = _read(before), _read(after)
    ended = set(old.effects) - set(new.effects)
    if ended - {BOLD} or (ended and DIM in new.effects):
        return f"\x1b[0;{after}m"
    codes = [code for code in new.effects if code not in old.effects]
    if ended:
        codes.append(NEITHER_BOLD_NOR_DIM)
    if new.foreground != old.foreground:
        codes.append(new.foreground)
    if new.background != old.background:
        codes.append(new.background)
    return f"\x1b[{';'.join(codes)}m" if codes else ""


@lru_cache(maxsize=4096)
def _gaps_look_alike(before: str, after: str) -> bool:
    old, new = _read(before), _read(after)
    return old.background == new.background and {*old.effects, *new.effects} <= _UNSEEN_IN_A_GAP


def _with_changes_only(pieces: re.Match[str]) -> str:
    sent, style = [], ""
    for codes, text, move in _PIECE.findall(pieces[0]):
        if not (text.isspace() and _gaps_look_alike(style, codes)):
            sent.append(_change(style, codes))
            style = codes
        sent += text, move
    return "".join(sent) + RESET


def shortened(output: str) -> str:
    """Output that draws the same, and leaves the terminal in the same style."""
    return _PIECES.sub(_with_changes_only, output)
