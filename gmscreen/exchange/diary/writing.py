"""A diary as HTML or as Markdown. Every value that a template prints is escaped, so typed text stays text."""

import html
import re
from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from gmscreen.exchange.diary import plots

from .pages import Diary

# Marks of emphasis, links, tables and formulas, and whatever would make an address into a link.
_MARKDOWN = re.compile(r"[\\`*_\[\]|~#$@^{}]|:(?=[/a-z])|(?<=www)\.|=(?==)", re.IGNORECASE)


def markdown_text(value: object) -> str:
    return html.escape(_MARKDOWN.sub(r"\\\g<0>", str(value).strip()), quote=False)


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
    return Environment(
        loader=PackageLoader(__package__),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **escaping,
    )
