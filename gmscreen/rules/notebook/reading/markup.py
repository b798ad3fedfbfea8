"""What the notebook adds to Markdown: front matter, links in double brackets, and comments."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

MOST_NESTED = 2000
LINK = re.compile(r"(!?)\[\[([^\[\]\n]+)\]\]")
CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)((?:[^\n]|\n(?![ \t]*\n)){1,2000}?)(?<!`)\1(?!`)")
COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
SECRET_CALLOUT = re.compile(r"\[!\s*secret", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_UNCLOSED_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n([\w -]+:.*(?:\n.+)*)")


class Link(NamedTuple):
    name: str
    """Of a page or a thing. It is empty for a heading of the same page."""
    heading: str = ""
    label: str = ""

    @property
    def shown(self) -> str:
        return self.label or self.name or self.heading


def read_link(found: re.Match[str]) -> Link:
    """From a match of `LINK`. As in Obsidian, a folder before the name and `.md` after it are of no account."""
    target, _, label = found[2].replace("\\|", "|").partition("|")
    path, _, heading = target.partition("#")
    name = path.rpartition("/")[2].strip().removesuffix(".md")
    return Link(name, heading.strip(), label.strip())


def links_in(text: str) -> list[Link]:
    if "[[" not in text:
        return []
    return [read_link(found) for found in LINK.finditer(CODE_SPAN.sub("", text))]


def _front_matter(text: str) -> re.Match[str] | None:
    return _FRONT_MATTER.match(text) or _UNCLOSED_FRONT_MATTER.match(text)


def body_start(text: str) -> int:
    found = _front_matter(text)
    return found.end() if found else 0


def body_of(text: str) -> str:
    """With blank lines in place of the front matter, so that each line keeps its number."""
    start = body_start(text)
    return "\n" * text.count("\n", 0, start) + text[start:]


class LineFault(Refusal):
    """Something that cannot be read, and the line where it is."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}")
        self.line = line
        self.cause = cause


@lru_cache(maxsize=2)
def properties_of(text: str) -> Mapping[str, list[str]]:
    """The front matter: by lower-case key, its value or its list of values."""
    found = _front_matter(text)
    if not found:
        return {}
    import yaml

    first_line = text.count("\n", 0, found.start(1)) + 1
    if sum(map(found[1].count, "[{-?")) > MOST_NESTED:
        raise LineFault(first_line, "the front matter is too long to read.")
    try:
        read = yaml.load(found[1], Loader=yaml.CBaseLoader)  # It makes only texts, lists and mappings.
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", "it cannot be read")
        line = first_line + (mark.line if mark else 0)
        raise LineFault(line, f"the front matter is not valid YAML ({problem}).") from None
    if not isinstance(read, dict):
        return {}
    return {key.lower(): _texts(value) for key, value in read.items()}


def _texts(value: Any, levels: int = 2) -> list[str]:
    """YAML reads `[[Name]]` without quotes as a list within a list."""
    if isinstance(value, list) and levels:
        return [text for each in value[:100] for text in _texts(each, levels - 1)]
    if not isinstance(value, str):
        return []
    text = LINK.sub(lambda found: read_link(found).name, clean(value)).strip()
    return [text] if text else []


def _link_rule(state: "StateInline", silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("wikilink", "", 0).meta = {"link": read_link(found)}
    state.pos = found.end()
    return True


@cache
def _parser(*, blocks: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"maxNesting": 100 if blocks else 20}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "wikilink", _link_rule)
    if blocks:
        parser.disable(["inline", "html_block"])
    return parser


def block_tokens(text: str) -> list["Token"]:
    """The page's structure. The text within each block is left unread, which saves most of the time."""
    return _parser(blocks=True).parse(body_of(text))


def inline_tokens(text: str) -> list["Token"]:
    return _parser(blocks=False).parseInline(text)[0].children or []


def plain_text(markdown: str) -> str:
    """One line of what a reader sees, with no comment, tag or mark of style."""
    if not re.search(r"[*_`~\[<&\\%]", markdown):
        return " ".join(markdown.split())
    pieces = []
    for token in inline_tokens(COMMENT.sub("", markdown)):
        if token.type == "wikilink":
            pieces.append(token.meta["link"].shown)
        elif token.type in ("text", "code_inline"):
            pieces.append(token.content.removeprefix("dice:"))
        elif token.type in ("softbreak", "hardbreak") or is_line_break(token):
            pieces.append(" ")
    return " ".join(clean("".join(pieces)).split())


def is_line_break(token: "Token") -> bool:
    return token.type == "html_inline" and bool(re.match(r"</?(br|p|div|li)\b", token.content, re.IGNORECASE))


def escaped(text: str) -> str:
    """Plain text as Markdown that reads the same, even in a table's cell."""
    return re.sub(r"[\\`*_~\[\]<|]|&(?=#?\w+;)|%(?=%)|(?<=%)%", r"\\\g<0>", text)
