"""Reading the paths that people type, and the files that they write."""

import os
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli

from gmscreen.rules.kernel import Refusal

LARGEST_FILE = 5_000_000
DEEPEST = 50
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_ENDLESS_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST + 1}}}", re.MULTILINE)


def typed_path(text: str) -> Path:
    """As typed, or as a terminal writes a file that is dragged onto it: in quotes, or with `\\ ` for a space."""
    try:
        return Path(_undragged(text.strip())).expanduser()
    except RuntimeError:
        raise Refusal(f"{text[:80]} begins with nobody's home: type the whole path.") from None


def _undragged(text: str) -> str:
    if os.name == "nt":  # A backslash there divides folders.
        return text.strip("'\"")
    if text.startswith(("'", '"')) or "\\" in text:
        with suppress(ValueError):
            [path] = shlex.split(text)
            return path
    return text


def decoded(raw: bytes) -> str | None:
    """Text in UTF-8, or as Windows editors write it."""
    import chardet

    found = chardet.detect(raw, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS)
    try:
        return raw.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        return None


def decoded_unicode(raw: bytes) -> str | None:
    """Only UTF-8, or UTF-16 with its mark. Nothing is guessed, so it is quick enough for every start."""
    import webencodings

    try:
        text: str = webencodings.decode(raw, "utf-8", errors="strict")[0]
    except UnicodeDecodeError:
        return None
    return text


def read_text(path: Path, decode: Callable[[bytes], str | None] = decoded) -> str:
    """Less the code fences and no-break spaces that come with text pasted from a page."""
    try:
        if not path.is_file():
            raise Refusal(f"There is no file {path}: check its name and its folder.")
        if path.stat().st_size > LARGEST_FILE:
            raise Refusal(f"{path} is too large: a file has at most {LARGEST_FILE // 1_000_000} MB.")
        raw = path.read_bytes()
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    if (text := decode(raw)) is None:
        raise Refusal(f"{path} is not text: save it as UTF-8.")
    pasted = text.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    return "".join("\n" if line.startswith("```") else f"{line}\n" for line in pasted)


def read_toml(path: Path, decode: Callable[[bytes], str | None] = decoded) -> dict[str, Any]:
    too_deep = Refusal(f"{path} is nested too deep: a file has at most {DEEPEST} levels.")
    text = read_text(path, decode)
    if _ENDLESS_KEY.search(text):  # The parser's time grows with the square of a key's parts.
        raise too_deep
    try:
        tables = tomli.loads(text)
    except ValueError as error:
        raise Refusal(f"{path} is not valid TOML: {error}.") from None
    except RecursionError:
        raise too_deep from None
    if _deeper_than(tables, DEEPEST):
        raise too_deep
    return tables


def _deeper_than(value: object, levels: int) -> bool:
    if levels < 0:
        return True
    if isinstance(value, dict):
        value = list(value.values())
    return isinstance(value, list) and any(_deeper_than(each, levels - 1) for each in value)
