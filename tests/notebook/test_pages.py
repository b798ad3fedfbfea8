import pytest

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.rules.notebook import pages
from gmscreen.rules.notebook.editing import saving
from gmscreen.rules.notebook.links import backlinks, target_of
from gmscreen.rules.notebook.prepared import commands_in
from gmscreen.rules.notebook.reading.blocks import blocks_of
from gmscreen.rules.notebook.reading.markup import Link
from gmscreen.store.backups import back_up
from gmscreen.store.journal import Journal
from tests.driver import Driver
from tests.notebook.writing import key, save, text

pytestmark = pytest.mark.rule("table.pages")
LONG = "".join(f"Line {number} of the plan.\n" for number in range(5000))


@pytest.fixture
def reopen():
    opened = []

    def open_(path):
        opened.append(Driver(Campaign.open(path)))
        return opened[-1]

    yield open_
    for gm in opened:
        gm.campaign.close()


@pytest.mark.parametrize("core", CORES)
def test_page_adds_paragraphs_and_goes_on_with_a_list(new, core):
    gm = new(core, "page Mill The wheel turns.", "page mill - [ ] Who oils it?", "page Mill - [ ] Keep it secret")
    assert text(gm, "Mill") == "The wheel turns.\n\n- [ ] Who oils it?\n- [ ] Keep it secret\n"
    assert gm["pages"] == ["Mill"]
    gm.do("undo", "undo", "undo")
    assert gm["pages"] == []


def test_a_word_of_a_name_means_that_person_and_a_new_title_is_new(new):
    gm = new("d6", 'npc "Brother Amos"', "page Amos He lies.", 'page "Plan B" Run.', "page Plan Stay.")
    assert gm["pages"] == ["Brother Amos", "Plan", "Plan B"]


def test_a_long_page_survives_undo_a_restart_a_replay_and_a_backup(new, reopen):
    gm = new("d6", "add Mara", "hurt Mara 1")
    save(gm, "Plan", LONG)
    save(gm, "Plan", LONG + "The end.\n")
    gm.do("undo")
    later = reopen(gm.campaign.path)
    assert text(later, "Plan") == LONG
    later.do("redo", "amend 2 hurt Mara 2")
    assert text(later, "Plan") == LONG + "The end.\n"
    later.do("undo")
    assert text(reopen(back_up(gm.campaign.path, 0, "test")), "Plan") == LONG + "The end.\n"


def test_a_page_over_the_limit_is_refused_and_controls_are_removed(new):
    gm = new("d6")
    assert "at most 1 MB" in gm.refuses(saving(gm.campaign.game(), "Big", "x" * 1_000_001, ""))
    save(gm, "Odd", "a\x1b[2J\r\n\tb")
    assert text(gm, "Odd") == "a[2J\n\tb\n"
    assert "from the editor" in gm.refuses("page save Odd abc")


def test_the_limit_on_pages_counts_those_that_are_there(new, monkeypatch):
    monkeypatch.setattr(pages, "MOST_PAGES", 2)
    gm = new("d6", "page A a", "page B b")
    assert "at most 2 pages" in gm.refuses("page C c")
    gm.do("page remove A", "page C c")


def test_two_gms_edits_are_both_kept(new, reopen):
    gm = new("d6")
    save(gm, "Plan", "one\ntwo\nthree\n")
    other, base = reopen(gm.campaign.path), key(gm, "Plan")
    assert other["pages"] == ["Plan"]
    save(gm, "Plan", "ONE\ntwo\nthree\nmine\n", base)
    save(other, "Plan", "one\nTWO\nthree\nyours\n", base)
    assert gm["pages"] == ["Plan"]
    assert text(gm, "Plan") == "ONE\nTWO\nthree\nmine\nyours\n"
    save(other, "Plan", "Uno\ntwo\nthree\n", base)
    assert gm["pages"] == ["Plan", "Plan (other version)"]
    assert text(gm, "Plan").startswith("ONE") and text(gm, "Plan (other version)").startswith("Uno")


def test_opening_and_ruling_read_no_page_that_they_do_not_need(new, folder, reopen, monkeypatch):
    files = {f"Room {number}.md": "Dust, and [[Room 0]]." for number in range(50)}
    files["T.md"] = "## Loot\n1. a\n2. b\n"
    gm = new("d6", "add Mara", f"import {folder(files)}")
    read = []
    between, one = Journal._records_between, Journal.record
    monkeypatch.setattr(Journal, "record", lambda self, id: read.append(id) or one(self, id))
    monkeypatch.setattr(Journal, "_records_between", lambda *given: read.extend(found := between(*given)) or found)
    reopen(gm.campaign.path).do("hurt Mara 1", "draw rumour", "draw loot", "rename Mara Ida", 'page "Room 7" More.')
    assert len([id for id in read if id.startswith("notebook-page")]) == 2
    assert len({id for id in read if id.startswith("text")}) == 2


def test_links_and_pages_follow_a_rename(new):
    gm = new("d6", "npc Amos", "page Amos Soft-spoken.", "page Quay Wet.")
    save(gm, "Plan", "[[amos]], [[People/Amos#Wants|the preacher]] and [[Quay]].\n")
    gm.do('rename Amos "Old Tom"', 'page rename Quay "North quay"')
    assert gm["pages"] == ["North quay", "Old Tom", "Plan"]
    assert text(gm, "Plan") == "[[Old Tom]], [[Old Tom#Wants|the preacher]] and [[North quay]].\n"
    game = gm.campaign.game()
    assert [page.title for page in backlinks(game, "Old Tom")] == ["Plan"]
    assert target_of(game, Link("Amos")).name == "Old Tom"
    gm.do("undo", "undo")
    assert text(gm, "Plan").startswith("[[amos]]") and gm["pages"] == ["Amos", "Plan", "Quay"]


def test_a_link_may_use_an_alias(new):
    gm = new("d6", "npc Amos", "page Plan Ask [[The Preacher]].")
    save(gm, "Amos", "---\naliases: [the preacher]\n---\nTall.\n")
    game = gm.campaign.game()
    assert target_of(game, Link("The Preacher")).name == "Amos"
    assert [page.title for page in backlinks(game, "Amos")] == ["Plan"]


def test_a_page_is_pinned_until_it_is_unpinned_or_removed(new):
    gm = new("d6", "page Plan Go east.", "page pin pl")
    assert pages.pinned(gm.campaign.game()).title == "Plan"
    gm.do("page unpin")
    assert pages.pinned(gm.campaign.game()) is None
    gm.do("undo", "page remove Plan")
    assert pages.pinned(gm.campaign.game()) is None and gm["pages"] == []


def test_a_page_reads_as_blocks():
    page = "---\na: b\n---\n# Top\n- [x] **Go** to [[A|it]] %%hush%%\n\n> [!secret] Why\n> Bait\n\n"
    page += "|a|b|\n|-|-|\n|1|2|\n^id"
    heading, thread, callout, table = blocks_of(page)
    assert (heading.kind, heading.line, heading.level) == ("heading", 4, 1)
    assert (thread.kind, thread.marker) == ("thread", "[x]")
    assert [span.text for span in thread.spans if span.styles == {"strong"}] == ["Go"]
    assert [span.link for span in thread.spans if span.link] == [Link("A", "", "it")]
    assert [span.text for span in thread.spans if span.secret] == ["hush"]
    assert callout.secret and [span.text for span in callout.spans] == ["Why", "\n", "Bait"]
    assert [[cell[0].text for cell in row] for row in table.rows] == [["a", "b"], ["1", "2"]]


@pytest.mark.rule("table.threads")
def test_threads_tick_and_their_events_hold_no_secret(new):
    gm = new("d6")
    save(gm, "Plan", "- [ ] Who cut the fence? %%Ben%%\n- [x] Smoke\n\n> [!secret]\n> - [ ] The trap\n")
    assert gm["threads"] == ["Who cut the fence?", "The trap"]
    events = [gm.run(f"page tick Plan {which}").parts[0].event for which in ("who cut", "3")]
    assert [(each.outcome, each.note) for each in events] == [("closed", "Who cut the fence?"), ("closed", "")]
    gm.do("page untick Plan smoke")
    assert gm["threads"] == ["Smoke"]
    assert text(gm, "Plan").startswith("- [x] Who cut the fence? %%Ben%%\n- [ ] Smoke")


@pytest.mark.rule("table.prepared")
def test_a_prepared_encounter_lands_where_the_party_is_as_one_ruling(new):
    gm = new("d6", "add Mara", "location Mill", "away Scouts Mara to=Mill")
    save(gm, "Ambush", "The code is `4471`.\n\n```gmscreen\n# Loud\nfoe Walker count=2\ntimer Door 10m\n```\n")
    gm.do("page run Ambush")
    assert gm["Walker-2.location"] == "Mill" and gm["Door.left"] == "10m"
    gm.do("undo")
    gm.refuses("get Walker-2.hp")


@pytest.mark.rule("table.prepared")
@pytest.mark.parametrize("line", ["import {}", "house import {}", "do fetch", "undo", "page run Trap", "hurt Nobody 1"])
def test_a_page_touches_no_file_and_runs_all_or_nothing(new, folder, line):
    notes = folder({"A.md": "a"})
    gm = new("d6", f"shortcut fetch import {notes}")
    save(gm, "Trap", f"```gmscreen\ngain rope\n{line.format(notes)}\n```\n")
    assert "Trap, at `" in gm.refuses("page run Trap")


@pytest.mark.rule("table.prepared")
def test_a_command_that_was_shown_is_the_one_that_runs(new):
    gm = new("d6", "page Plan Either `gain rope` or `gain axe`.")
    rope, axe = commands_in(gm.campaign.game(), text(gm, "Plan"))
    save(gm, "Plan", "Only `gain axe`.\n")
    assert "has changed" in gm.refuses(f"page run Plan {rope.key}")
    gm.do(f"page run Plan {axe.key}")
    assert gm["stock.axe"] == 1
