"""A page less all that players must not read. Where Markdown can be read in two ways, what either hides is hidden."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate

from .markup import CODE_SPAN, COMMENT, LINK, SECRET_CALLOUT, block_tokens, body_start, read_link

Stretch = tuple[int, int]
"""From one character up to another."""
_HIDDEN = "\0"
_MISPLACED_COMMANDS = r"(?is)(```|~~~)[ \t]*gmscreen\b(?:.*?\1|.*?(?=\n[ \t]*\n|\Z))"
"""A block that is indented too far to be one."""
_ADDRESS = r"\((?:[^()\n]|\([^()\n]*\))*\)"
_LABEL = r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]"


def without_secrets(text: str, is_command: Callable[[str], bool]) -> str:
    kept = _unlinked(masked(text, is_command))
    lines = []
    for line in kept.split("\n"):
        if _HIDDEN not in line:
            lines.append(line)
        elif re.search(r"[^\0\s>*+-]", re.sub(r"^\s*(\d+[.)]|[-*+] \[.\])", "", line)):
            lines.append(_closed_up(line))
    return re.sub(r"\n\s*\n", "\n\n", "\n".join(lines)).strip()


def _closed_up(line: str) -> str:
    """With no gap to show where something was."""
    line = re.sub(r"^\0[\0 ]*| ?\0[\0 ]*(?=$|[.,;:!?)])", "", line)
    return re.sub(r"(?<= )\0[\0 ]*|\0", "", line)


def masked(text: str, is_command: Callable[[str], bool]) -> str:
    """With a NUL for each secret character. Every line keeps its number."""
    stretches = [(0, body_start(text)), *_comments(text), *_secret_blocks(text), *_commands(text, is_command)]
    pieces, done = [], 0
    for start, end in sorted(stretches):
        if end > done:
            start = max(start, done)
            hidden = "\n".join(_HIDDEN * max(len(line), 1) for line in text[start:end].removesuffix("\n").split("\n"))
            pieces += [text[done:start], hidden]
            if text[end - 1] == "\n":
                pieces.append("\n")
            done = end
    return "".join([*pieces, text[done:]])


def _comments(text: str) -> Iterator[Stretch]:
    """Both with a `%%` in code or front matter taken as a mark, and with it taken as text."""
    outside_code = CODE_SPAN.sub(lambda found: " " * len(found[0]), text)
    for reading, start in ((text, 0), (outside_code, body_start(text))):
        yield from (found.span() for found in COMMENT.finditer(reading, start))
    yield from (found.span() for found in re.finditer(r"%%.*?%%", text))


def _commands(text: str, is_command: Callable[[str], bool]) -> Iterator[Stretch]:
    """Each line is also read alone, as a stray backtick on one line must not expose a command on the next."""
    on_one_line = re.finditer(r"(?<!`)(?=(`++)([^`\n]++)`)", text)
    for found in on_one_line:
        opens = not text[max(found.start() - 1, 0) : found.start()].isalnum() and not found[2][0].isspace()
        if opens and is_command(found[2]):
            yield found.start(), found.end(2) + len(found[1])
    yield from (found.span() for found in CODE_SPAN.finditer(text) if is_command(found[2]))


def _secret_blocks(text: str) -> Iterator[Stretch]:
    """Secret callouts, and blocks of commands."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    starts[-1] = len(text)
    tokens = [token for token in block_tokens(text) if token.map]
    quotes = [token.map for token in tokens if token.type == "blockquote_open" and token.map]
    for token in tokens:
        if token.map and token.type == "fence" and "gmscreen" in token.info.lower():
            yield starts[token.map[0]], starts[token.map[1]]
    yield from (found.span() for found in re.finditer(_MISPLACED_COMMANDS, text))
    for number, line in enumerate(lines):
        if SECRET_CALLOUT.search(line):
            ends = [end for first, end in quotes if first <= number < end]
            yield starts[number], starts[_end_of_callout(lines, number, ends)]


def _end_of_callout(lines: list[str], first: int, quote_ends: list[int]) -> int:
    """That of its own quotation or, if it is in none or none encloses that, no sooner than the next blank line."""
    if len(quote_ends) > 1:
        return quote_ends[-1]
    end = quote_ends[0] if quote_ends else first
    while end < len(lines) and lines[end].strip() and not lines[end].startswith("#"):
        end += 1
    return max(end, first + 1)


def _unlinked(text: str) -> str:
    """A link leaves only the words that are shown for it, and an embedded page or picture leaves nothing."""
    text = LINK.sub(lambda found: _HIDDEN if found[1] else read_link(found).shown, text)
    text = re.sub(r"\[\[[^\[\]|\n]*\\?\|", "", text)  # One that is never closed.
    text = re.sub(rf"!{_LABEL}(?:{_ADDRESS}|\[[^\[\]]*\])", _HIDDEN, text)
    text = re.sub(rf"{_LABEL}{_ADDRESS}", r"\1", text)
    definition = r"(?m)^[ >]*\[(?!\^)([^\[\]\n]+)\]:[ \t]*\S+(?:[ \t]+[\"'(].*)?[ \t]*$"
    for name in set(re.findall(definition, text)):
        text = re.sub(rf"(?i){_LABEL}\[{re.escape(name)}\]", r"\1", text)
    text = re.sub(definition, _HIDDEN, text)
    text = re.sub(r"(?i)</?(?:a|img|iframe|embed)\b[^<>]*>", _HIDDEN, text)
    return re.sub(r"(?m)(?:^| )\^[\w-]+$", _HIDDEN, text)
