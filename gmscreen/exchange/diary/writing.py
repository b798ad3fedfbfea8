"""A diary as HTML or as Markdown. Every value that a template prints is escaped, so typed text stays text."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gmscreen.exchange.diary import plots

from .pages import Diary, Paragraph, Sentence
from .recaps import SessionPage

# Marks of emphasis, links, tables and formulas, and whatever would make an address into a link.
_MARKDOWN = re.compile(r"[\\`*_\[\]|~#$@^{}]|:(?=[/a-z])|(?<=www)\.|=(?==)", re.IGNORECASE)


class _Markdown(str):
    """Text that is escaped already."""


def markdown_text(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    return html.escape(_MARKDOWN.sub(r"\\\g<0>", str(value).strip()), quote=False)


def _opening(text: str) -> _Markdown:
    """Text that may begin a line, where a dash or a number would begin a list."""
    return _Markdown(re.sub(r"^(\d+(?=[.)])|(?=[-+]))", r"\1\\", markdown_text(text)))


def _quotation(markdown: str) -> _Markdown:
    """A handout keeps its formatting, but for HTML, links and pictures."""
    inert = markdown.strip().replace("<", "&lt;").replace("[", "&#91;")
    return _Markdown("\n".join(f"> {each}".rstrip() for each in inert.split("\n")))


def _formatted(markdown: str) -> Markup:
    """The same for HTML."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"breaks": True}).disable(["link", "image", "autolink", "reference"])
    return Markup(parser.render(markdown))


def _each_time_once(paragraphs: Iterable[Paragraph]) -> Iterator[tuple[str, list[Sentence], bool]]:
    """Each paragraph's time, or nothing where it is that of the one before; its sentences; and whether it is a note."""
    before = ""
    for _, time, sentences, note in paragraphs:
        yield "" if time == before else time, sentences, note
        before = time


def session_as_html(page: SessionPage) -> Iterator[str]:
    return _environment(autoescape=True).get_template("session.html").generate(page._asdict())


def session_as_markdown(page: SessionPage) -> Iterator[str]:
    return _environment(finalize=markdown_text).get_template("session.md").generate(page._asdict())


def as_html(diary: Diary) -> Iterator[str]:
    readings = plots.by_day(diary.charts, [day.number for day in diary.days])
    environment = _environment(autoescape=True)
    return environment.get_template("diary.html").generate(
        diary._asdict(), plots=plots.plots(diary.charts), frame=plots, readings=readings
    )


def as_markdown(diary: Diary) -> Iterator[str]:
    environment = _environment(finalize=markdown_text)
    return environment.get_template("diary.md").generate(diary._asdict(), bars=plots.text_bars(diary.charts))


def _environment(**escaping: Any) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **escaping,
    )
    environment.filters.update(
        opening=_opening, quotation=_quotation, formatted=_formatted, each_time_once=_each_time_once
    )
    return environment
