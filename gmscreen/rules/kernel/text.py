"""Text that people type, and text that names things."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache

# Controls, direction overrides, line separators, the byte-order mark and lone surrogates.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_MENTION = re.compile("\x02(.*?)\x1f(.*?)\x03")
_BARE_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'", '"': None, "“": None, "”": None})


def clean(text: str) -> str:
    """Text from outside, with nothing left in it that a terminal would obey."""
    return _UNSAFE.sub("", re.sub(r"[\t\r\n]+", " ", text))


def clean_lines(text: str) -> str:
    """The same, with its tabs and line breaks kept."""
    return _UNSAFE.sub("", re.sub("\r\n?|[\u2028\u2029]", "\n", text))


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """The form in which names compare: no case, no accents, and a hyphen for any gap."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold())).translate(_BARE_LETTERS)
    return re.sub(r"[\s_-]+", "-", bare.strip())


def mention(id: str, name: str) -> str:
    """A thing named inside a ruling. `clean` keeps anyone from typing one."""
    return f"\x02{id}\x1f{name}\x03"


def mentioned(text: str) -> list[str]:
    return [id for id, _ in _MENTION.findall(text)]


def mentioned_names(text: str) -> dict[str, str]:
    """By id, the name that each thing had when it was mentioned."""
    return dict(_MENTION.findall(text))


def split_at_mentions(text: str) -> tuple[list[str], Iterable[tuple[str, str]]]:
    """The pieces of plain text before, between and after the mentions, and the id and name in each mention."""
    if "\x02" not in text:
        return [text], ()
    pieces = _MENTION.split(text)
    return pieces[::3], zip(pieces[1::3], pieces[2::3], strict=True)


def said_of(id: str, text: str) -> str:
    """The rest of a sentence that begins by mentioning this thing, or else nothing."""
    found = _MENTION.match(text)
    return text[found.end() :] if found and found[1] == id else ""


def spell(text: str, name_of: Callable[[str], str | None] = lambda _: None) -> str:
    """Write out each mention, by the thing's present name or else the one it had."""
    if "\x02" not in text:
        return text
    return _MENTION.sub(lambda found: name_of(found[1]) or found[2], text)


def quoted(word: str) -> str:
    """The word as it must be typed to stay one word."""
    return word if re.fullmatch(r'[^\s",=“”]+', word) else '"' + re.sub('["“”]', '""', word) + '"'


def words(key: str) -> str:
    """`scrap-wood` as it reads in a sentence."""
    return key.replace("-", " ").replace("_", " ")


def listed(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    """`a, b and c`. Things stay mentions."""
    names = [f"{item}" for item in items]
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def number(value: Fraction | int) -> str:
    """`3`, `0.5` or `0.125`."""
    return str(value) if value.denominator == 1 else f"{float(value):.3f}".rstrip("0").rstrip(".")


def percent(chance: Fraction) -> str:
    """A chance to the nearest percent. Only certainty shows as 0% or 100%."""
    rounded = round(chance * 100)
    if chance > 0 and rounded == 0:
        return "<1%"
    if chance < 1 and rounded == 100:
        return ">99%"
    return f"{rounded}%"
