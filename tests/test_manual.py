"""The first evening plays as it is written, and the manual's links and pictures are all there."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from screenshots.make import PICTURES
from tests.driver import Driver
from tests.seat import Seat

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
TOKENS = {page: MarkdownIt("js-default").parse(page.read_text(encoding="utf-8")) for page in PAGES}


def links(page):
    """Each link or picture that stays within the project, as its file and its anchor."""
    for token in TOKENS[page]:
        for child in token.children or ():
            target = child.attrs.get("href") or child.attrs.get("src")
            if target and "://" not in target:
                file, _, anchor = target.partition("#")
                yield (page.parent / (file or page.name)).resolve(), anchor


def anchors(page):
    tokens = TOKENS[page]
    headings = [tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    for file, anchor in links(page):
        assert file.exists()
        if anchor:
            assert anchor in anchors(file), file.name


def test_the_readme_leads_to_every_page():
    assert {file for file, _ in links(ROOT / "README.md")} >= set((ROOT / "docs").glob("*.md"))


def test_the_pictures_that_are_made_are_those_that_are_used():
    used = {file.stem for page in PAGES for file, _ in links(page) if file.suffix == ".svg"}
    assert used == PICTURES.keys() == {file.stem for file in (ROOT / "screenshots").glob("*.svg")}


@pytest.mark.parametrize("size", [(80, 23), (120, 36)])
def test_the_first_evening(tmp_path, size):
    page = (ROOT / "docs" / "first-evening.md").read_text(encoding="utf-8")
    steps = re.findall(r"^\| (`.+`) \| .+ \| (.+) \|$", page, re.MULTILINE)
    assert len(steps) == page.count("\n| `") > 0
    gm = Driver.demo(tmp_path / "farmhouse.db", "farmhouse")
    seat = Seat(gm, size, pane="overview")
    for written, seen in steps:
        keys = [key.lower() if key in ("Enter", "Space") else key for key in re.findall("`(.+?)`", written)]
        assert seen in seat.press(*keys), written
    assert (gm["day"], gm["time"]) == (5, "06:00")
    assert "Four people have held a farmhouse" in seat.press("/", "Start here", "enter")
