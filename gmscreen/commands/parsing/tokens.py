"""Splitting a line into words. Double quotes group words, and `""` inside them is one quote mark.

A space after a comma does not end a word: `Mara, Ben` is one list.
"""

import re

from gmscreen.rules.kernel import Refusal

_QUOTED = r'["“](?:[^"”]|""|””)*["”]'
WORD = re.compile(rf"(?:{_QUOTED}|,\s+(?=\S)|\S)+")
OPTION = re.compile(r"([A-Za-z][\w-]*)=(.*)", re.DOTALL)
ASSIGNMENT = re.compile(rf"((?:{_QUOTED}|[^=])+?)([+-]?=)(.*)", re.DOTALL)
LAST_SECRET = re.compile(r"(?<![^\s,])secret$", re.IGNORECASE)


def in_quotes(text: str) -> str:
    """The text as one quoted word, which `unquoted` turns back into exactly that text."""
    return '"' + text.replace('"', '""').replace("”", "””") + '"'


def unquoted(word: str) -> str:
    if '"' not in word and "“" not in word:
        return word
    if re.search('["“]', re.sub(_QUOTED, "", word)):
        raise Refusal(f'The quote in {word[:80]} is never closed: end it with ".')
    return re.sub(_QUOTED, lambda found: found[0][1:-1].replace('""', '"').replace("””", "”"), word)


def is_quoted(text: str) -> bool:
    return re.fullmatch(_QUOTED, text) is not None


def free_text(text: str) -> str:
    """As typed, less the quotes if they enclose all of it."""
    return unquoted(text) if is_quoted(text) else text


def split_list(word: str, between: str = ",") -> list[str]:
    """`a,"b, c"` as its two items, still quoted."""
    return [item.strip() for item in re.findall(rf"(?:{_QUOTED}|[^{between}])+", word) if item.strip()]
