"""Reading a TOML file that a person wrote."""

import tomllib
from pathlib import Path
from typing import Any

from gmscreen.rules.kernel import Refusal

LARGEST_FILE = 5_000_000
DEEPEST = 50


def typed_path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise Refusal(f"{text[:80]} begins with nobody's home: type the whole path.") from None


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise Refusal(f"There is no file {path}: check its name and its folder.")
        if path.stat().st_size > LARGEST_FILE:
            raise Refusal(f"{path} is too large: a file has at most {LARGEST_FILE // 1_000_000} MB.")
        raw = path.read_bytes()
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    if raw.isascii() and b"\0" not in raw:  # The usual case, which spares the start an import.
        return _lines(raw.decode())
    from charset_normalizer import from_bytes

    if (text := from_bytes(raw, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"]).best()) is None:
        raise Refusal(f"{path} is not text: save it as UTF-8.")
    return _lines(str(text))


def _lines(text: str) -> str:
    return "".join(f"{line}\n" for line in text.splitlines())


def read_toml(path: Path) -> dict[str, Any]:
    too_deep = Refusal(f"{path} is nested too deep: a file has at most {DEEPEST} levels.")
    try:
        level: list[Any] = [tables := tomllib.loads(read_text(path))]
    except ValueError as error:
        raise Refusal(f"{path} is not valid TOML: {error}.") from None
    except RecursionError:
        raise too_deep from None
    for _ in range(DEEPEST + 1):
        inner = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [item for items in inner for item in items]
    if level:
        raise too_deep
    return tables
