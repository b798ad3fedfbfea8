"""The pages in headless Chromium, which is found on the PATH."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from gmscreen.demos import demos
from gmscreen.exchange.sheet.writing import sheet_html
from gmscreen.views.players.seats import seats
from tests.driver import Driver
from tests.terminal import GMSCREEN
from tests.web.serving import Served

CHROMIUM = shutil.which("chromium")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE, TELEVISION = {"width": 360, "height": 740}, {"width": 1920, "height": 1080}

pytestmark = [pytest.mark.long, pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def visit(browser):
    pages = []

    def open_page(url, size=PHONE, **options):
        pages.append(browser.new_page(viewport=size, **options))
        pages[-1].goto(url)
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()


def test_a_phone_follows_an_evening(new, visit):
    gm = new("d6", "add Mara", "add Ben")
    with Served(gm) as served:
        phone, television = visit(served.link("Mara")).locator("body"), visit(served.link(), TELEVISION).locator("body")
        gm.do("hurt Mara 2", "fight Mara Ben")
        expect(phone).to_contain_text("Your turn")
        expect(television).to_contain_text("4/6")
        gm.do("undo", "undo")
        expect(phone).not_to_contain_text("4/6")
        gm.do("page Map The *cellar* <img src=x onerror=alert(1)>", "handout Map to=Mara", "tell Smoke")
        expect(phone.locator(".handout em")).to_have_text("cellar")
        expect(phone.locator("img")).to_have_count(0)
        expect(television).to_contain_text("Smoke")
        expect(television).not_to_contain_text("cellar")
        expect(phone.get_by_text("Handout: Map")).to_be_in_viewport()
        expect(phone.locator(".latest", has_text="Smoke")).to_be_in_viewport()
        served.links.withdraw(served.seat("Mara"))
        expect(phone.locator("#notice")).to_contain_text("Ask the GM for a new one")
        expect(phone.locator("#view")).to_be_empty()


def test_a_page_comes_back_after_a_restart_and_after_a_sleep(new, visit):
    gm = new("d6", "add Mara")
    with Served(gm) as served:
        page = visit(served.link("Mara"))
    expect(page.locator("#notice")).to_contain_text("Out of touch")
    gm.do("tell Smoke")
    with subprocess.Popen([GMSCREEN, "serve", gm.campaign.path], stdout=subprocess.DEVNULL) as restarted:
        try:
            expect(page.locator("#view")).to_contain_text("Smoke", timeout=30_000)
            expect(page.locator("#notice")).to_be_hidden()
            set_hidden = """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }"""
            page.evaluate(set_hidden, True)
            gm.do("tell Rain")
            page.wait_for_timeout(400)
            expect(page.locator("#view")).not_to_contain_text("Rain")
            page.evaluate(set_hidden, False)
            expect(page.locator("#view")).to_contain_text("Rain")
        finally:
            restarted.terminate()


def test_a_page_is_whole_without_script(new, visit):
    with Served(new("d6", "add Mara", "whisper Mara duck")) as served:
        expect(visit(served.link("Mara"), java_script_enabled=False).locator(".whispers")).to_contain_text("duck")


@pytest.mark.parametrize("name", demos())
def test_each_demo_fits_a_phone_a_television_and_a_sheet_of_paper(tmp_path, visit, name):
    gm = Driver.demo(tmp_path / "demo.db", name)
    seat, who = next(iter(seats(gm.campaign.game()).items()))
    with Served(gm) as served:
        assert visit(served.link(who)).evaluate("document.documentElement.scrollWidth") == 360
        television = visit(served.link(), TELEVISION)
        cut_off = "all => all.filter(each => each.scrollHeight > each.clientHeight + 1).length"
        assert television.locator("html, .column").evaluate_all(cut_off) == 0
    paper = visit("about:blank")
    paper.set_content(sheet_html(gm.campaign.game(), seat))
    for size in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", paper.pdf(format=size))) == 1


@pytest.mark.parametrize("items", [12, 15, 36, 48, 80])
def test_a_full_pack_still_prints_on_one_page(tmp_path, visit, items):
    gm = Driver.demo(tmp_path / "demo.db", "overpass")
    gm.do(*(f"set Mara.gear.tin{number}=1" for number in range(items)))
    paper = visit("about:blank")
    paper.set_content(sheet_html(gm.campaign.game(), next(iter(seats(gm.campaign.game())))))
    expect(paper.locator("dt", has_text=re.compile(r"^tin\d"))).to_have_count(items)
    assert len(re.findall(rb"/Type /Page\b", paper.pdf(format="Letter"))) == 1
