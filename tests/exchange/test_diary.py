"""The diary: by day, with charts, with typed text as text, and with no secret in the players' edition."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from gmscreen.commands.registry import CORES
from gmscreen.demos import demos
from gmscreen.exchange.diary import pages
from gmscreen.exchange.diary.pages import diary_of
from gmscreen.exchange.diary.writing import as_html, as_markdown
from gmscreen.rules.common.people import roster
from gmscreen.rules.kernel.ruling import Event, Part
from tests.driver import Driver

FORMATS = pytest.mark.parametrize("write", [as_html, as_markdown])


class Page(HTMLParser):
    """What a browser makes of either format."""

    def __init__(self, gm, write, for_players=False):
        super().__init__()
        self.source, self.text, self.tags, self.addresses = written(gm, write, for_players), "", set(), set()
        self.feed(self.source if write is as_html else MarkdownIt("gfm-like").render(self.source))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses |= {value for name, value in attributes if name in ("href", "src") and value[0] != "#"}

    def handle_data(self, data):
        self.text += data


def written(gm, write, for_players=False):
    return "".join(write(diary(gm, for_players)))


def diary(gm, for_players=False):
    return diary_of(gm.campaign.game(), for_players=for_players)


def days(gm, for_players=False):
    return {
        day.number: " ".join(sentence.text for paragraph in day.paragraphs for sentence in paragraph.sentences)
        for day in diary(gm, for_players).days
    }


def test_a_night_is_told_under_the_day_that_it_ends(new):
    told = days(new("d6", "add Mara", "night answer=siege", "tell Morning"))
    assert "The horde comes" in told[1]
    assert "The horde comes" not in told[2]
    assert told[2].endswith("Morning")


def test_what_was_undone_or_rolled_again_is_left_out(new):
    told = days(new("d6", "note A slip", "undo", "roll d1000 dice=777", "reroll", "note Undone too", "undo"))
    assert told[1].startswith(("d1000", "Rolled", "Reroll")) and told[1].count("d1000") == 1
    assert not any(word in told[1] for word in ("slip", "777", "Undone"))


def test_a_log_of_many_pages_is_whole_and_in_order(new, monkeypatch):
    monkeypatch.setattr(pages, "PAGE", 4)
    assert days(new("d6", *(f"note {n}" for n in range(12))))[1] == " ".join(map(str, range(12)))


def test_the_charts_have_each_days_figures(new):
    gm = new("d6", "add Mara", "noise gunshot", "smell compost", "reinforce", "siege baseline=10 dice=1", "dawn")
    gm.do("wait 2d", "noise argument")
    noise, scent, security, horde = diary(gm).charts
    assert (noise.values, scent.values) == ({1: 40, 2: 0, 4: 15}, {1: 25, 2: 25, 4: 25})
    assert security.values == {1: 15, 2: 15, 4: 15}
    assert (horde.values, horde.remarks) == ({1: 11}, {1: "2 breaches"})
    assert "Day 3: 25" in written(gm, as_html)
    assert "11, 2 breaches |" in written(gm, as_markdown)


@pytest.mark.sweep
@FORMATS
def test_ten_quiet_years_stay_short(new, write):
    assert len(written(new("d20", "add Rook", "wait 10y"), write)) < 20_000


def test_each_survivors_fate(new):
    gm = new("d6", "add Mara", "add Ben", "add Ida", "add Sam", "dawn", "kill Ben turned", "kill Ida secret")
    gm.do("absent Sam")
    assert [who.fate for who in diary(gm).party] == [
        "Alive",
        "Turned on Day 2",
        "Died on Day 2",
        "Set aside on Day 2",
    ]
    assert diary(gm, for_players=True).party[2].fate == "Alive"
    gm.do("reveal ruling 7", "set Mara.status=dead")
    assert [who.fate for who in diary(gm, for_players=True).party][::2] == ["Gone", "Died on Day 2"]


def test_the_diary_reads_events_and_not_sentences(new, monkeypatch):
    monkeypatch.setitem(roster._VERBS, "retired", "hangs up the axe")
    gm = new("d6", "add Mara", "add Ben", "retire Mara", "tell Next: Ben dies.")
    assert [who.fate for who in diary(gm, for_players=True).party] == ["Retired on Day 1", "Alive"]
    assert days(gm)[1].endswith("Mara hangs up the axe. Next: Ben dies.")


def test_only_the_gms_edition_has_the_working_and_neither_has_reminders(new, monkeypatch):
    gm = new("d6", "tell Anything")
    parts = (
        Part("Mara hits.", public=True, working="4 against 7"),
        Part("Type `next`.", public=True, event=Event("reminder")),
    )
    rulings = [gm.campaign.rulings(1)[0]._replace(parts=parts)]
    monkeypatch.setattr(pages, "_oldest_first", lambda game: rulings)
    assert days(gm) == {1: "Mara hits. [4 against 7]"}
    assert days(gm, for_players=True) == {1: "Mara hits."}


@FORMATS
@pytest.mark.parametrize("for_players", [False, True])
def test_typed_text_stays_text(new, write, for_players):
    notes = [
        "<script>alert(1)</script> &amp; <img src=x onerror=y>",
        "[link](https://example.org) ![i](x.png) www.example.org a@example.org mailto:a@b.org",
        "# **bold** _it_ `code` ~~gone~~ | a | \\* {{ 7*7 }} {% raw %} $x$",
    ]
    plain = Page(new("d6", "add Mara", "project Wall need=2", "tell Plain"), write, for_players)
    gm = new("d6", 'add "<i>*Al*</i> #"', 'project "</dd>[x](y)" need=2', *(f"tell {n}" for n in notes))
    page = Page(gm, write, for_players)
    assert all(typed in page.text for typed in [*notes, "<i>*Al*</i> #", "</dd>[x](y) (0 of 2)"])
    assert (page.tags, page.addresses) == (plain.tags, set())


@pytest.mark.sweep
@FORMATS
@pytest.mark.parametrize("core", CORES)
def test_campaigns_that_differ_only_in_secrets_give_the_players_the_same_diary(new, core, write):
    public = [
        "add Mara",
        "add Ben",
        "tell Smoke to the east",
        "roll d6 dice=4",
        "wait 1h",
        "project Wall need=2",
    ]
    secrets = [
        "note Mara is the traitor",
        "add Spy secret",
        "set noise=70 scent=45 security=22 Mara.notes=liar",
        "infect Ben lasts=20d",
        "project Tunnel need=3 secret",
        "segments Doom 4 secret",
    ]
    open_, hidden = (
        new(core, *public),
        new(core, *(line for pair in zip(public, secrets, strict=True) for line in pair), seed=2),
    )
    assert written(open_, write, for_players=True) == written(hidden, write, for_players=True)
    assert "Smoke to the east" in written(open_, write, for_players=True)
    assert all(word in written(hidden, write) for word in ("traitor", "Spy", "liar", "Tunnel", "Doom"))


@pytest.mark.sweep
@pytest.mark.parametrize("name", demos())
def test_each_demo_has_a_diary_that_needs_no_other_file(tmp_path, name):
    gm = Driver.demo(tmp_path / "demo.db", name)
    names = [who.name for who in diary(gm, for_players=True).party]
    for write in (as_html, as_markdown):
        for for_players in (False, True):
            page = Page(gm, write, for_players)
            assert names and all(name in page.text for name in names)
            assert not page.addresses and not page.tags & {"script", "link", "img"}
            assert ("Scent" in page.text) != for_players
    gm.campaign.close()


def test_the_gms_edition_marks_the_facts_that_the_players_edition_lacks(new):
    diary = diary_of(new("d6", "add Ann player=Jo", "infect Ann 8h").campaign.game(), for_players=False)
    markdown, html = "".join(as_markdown(diary)), "".join(as_html(diary))
    assert "- ● **Infected:**" in markdown and "- **Player:** Jo" in markdown
    assert '<dd class="secret"><span>turns on' in html and "<dd><span>Jo" in html
