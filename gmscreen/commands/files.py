"""Reading a TOML file that a person wrote."""

import tomllib
from contextlib import suppress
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
    """Less the code fences and no-break spaces that come with text pasted from a page."""
    try:
        if not path.is_file():
            raise Refusal(f"There is no file {path}: check its name and its folder.")
        if path.stat().st_size > LARGEST_FILE:
            raise Refusal(f"{path} is too large: a file has at most {LARGEST_FILE // 1_000_000} MB.")
        raw = path.read_bytes()
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    if (text := decoded(raw)) is None:
        raise Refusal(f"{path} is not text: save it as UTF-8.")
    pasted = text.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    return "".join("\n" if line.startswith("```") else f"{line}\n" for line in pasted)


def decoded(raw: bytes) -> str | None:
    """UTF-8 is taken at its word. The library tells apart what Windows editors write."""
    wide = b"\0" in raw
    with suppress(UnicodeDecodeError):
        if not wide:
            return raw.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    text = from_bytes(
        raw, cp_isolation=["utf_16", "utf_16_le", "utf_16_be"] if wide else ["cp1252"], threshold=1
    ).best()
    return None if text is None else str(text)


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
