import shutil

import pytest

from gmscreen.commands.notebook import folders
from gmscreen.commands.registry import CORES
from gmscreen.exchange.exports import write_export
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.dice.inputs import RunOptions
from tests.notebook.writing import save, text

pytestmark = pytest.mark.rule("table.import")
MILL = "---\ntags: [places, '#Location']\n---\nDusty.\n\n| Item | Qty |\n|-|-|\n| flour | 4 |\n| rope | 1 |\n"
VAULT = {
    "Places/Mill.md": MILL,
    "People/Old Tom.md": "---\ntype: npc\nat: [[Mill]]\ngroup: '[[The Millers]]'\n---\nDeaf.\n",
    "People/Nell.md": "---\ntags:\n  - npc\n---\nLost.\n",
    "Plan.md": "Start.\n\n- [ ] Find [[Nell]]\n\n`gain gold 5`\n",
    ".trash/Old.md": "Gone.",
    "map.png": b"\x89PNG",
}


@pytest.mark.parametrize("core", CORES)
def test_a_vault_makes_hidden_things_runs_nothing_and_is_one_ruling(new, folder, core):
    gm = new(core, "add Mara")
    before = gm.state()
    gm.do(f"import {folder(VAULT)}")
    assert gm["pages"] == ["Mill", "Nell", "Old Tom", "Plan"]
    assert (gm["Tom.location"], gm["Nell.location"], gm["Millers.members"]) == ("Mill", None, ["Old Tom"])
    assert gm["Mill.stock.flour"] == 4 and gm["stock.gold"] == 0
    assert all(gm[f"{name}.hidden"] for name in ("Mill", "Tom", "Nell", "Millers"))
    gm.do("undo")
    assert gm.state() == before


@pytest.mark.parametrize("ending", ["", " secret"])
def test_the_party_meets_what_was_imported(new, folder, ending):
    gm = new("d6", "add Mara", f"import {folder(VAULT)}{ending}", "away Scouts Mara to=Mill")
    assert not gm["Mill.hidden"] and not gm["Tom.hidden"] and gm["Nell.hidden"]


def test_a_preview_says_what_would_be_made_and_progress_reaches_the_end(new, folder):
    gm, steps = new("d6"), []
    options = RunOptions(progress=lambda done, total: steps.append(done / total))
    reply = gm.campaign.rehearse(f"import {folder(VAULT)}", options)
    assert sorted(reply.value["npcs"]) == ["Nell", "Old Tom"] and "4 pages" in reply.text
    assert steps == sorted(steps) and steps[-1] == 1
    assert gm["pages"] == []


def test_an_import_replays_without_its_files(new, folder):
    notes = folder(VAULT | {"party.csv": "Name,HP\nIda,7\n"})
    gm = new("d6", "add Mara", f"import {notes}", "page tick Plan 1")
    shutil.rmtree(notes)
    gm.do("amend 1 add Maya")
    assert gm["Mill.stock.flour"] == 4 and gm["Ida.hp"] == 7 and "- [x] Find" in text(gm, "Plan")


def test_importing_again_follows_the_files_and_resets_nothing(new, folder):
    line = f"import {folder(VAULT)}"
    gm = new("d6", "add Mara", line, "away Scouts Mara to=Mill", "take Mara flour 3", "page tick Plan 1")
    gm.do("rename Tom Thomas", "remove Nell", "page remove Nell")
    before = gm.state()
    assert gm.do(line) == "Nothing in notes is new."
    assert gm.state() == before
    folder({"Places/Mill.md": MILL.replace("4", "9").replace("1", "2") + "| lamp | 1 |\n"})
    folder({"People/Old Tom.md": VAULT["People/Old Tom.md"] + "Kind.\n", "Plan.md": "Rain. " + VAULT["Plan.md"]})
    gm.do(line)
    assert gm["Mill.stock"] == {"flour": 1, "rope": 2, "lamp": 1}
    assert gm["pages"] == ["Mill", "Plan", "Thomas"] and gm["Millers.members"] == ["Thomas"]
    assert text(gm, "Plan").startswith("Rain. Start.\n\n- [x] Find")


def test_a_page_edited_in_both_places_is_kept_twice_and_only_twice(new, folder):
    line = f"import {folder({'Plan.md': 'Go east.'})}"
    gm = new("d6", line)
    save(gm, "Plan", "Go west.")
    folder({"Plan.md": "Go north."})
    gm.do(line, line)
    assert {title: text(gm, title).strip() for title in gm["pages"]} == {
        "Plan": "Go west.",
        "Plan (from the file)": "Go north.",
    }


def test_a_moved_file_is_the_same_page_and_a_namesake_is_another(new, folder):
    gm = new("d6", f"import {folder({'A/Notes.md': 'one two three', 'B/Notes.md': 'four'})}")
    gm.do(f"import {folder({'C/Notes.md': 'one two three more'}, 'copy')}")
    gm.do(f"import {folder({'Notes.md': 'quite different'}, 'other') / 'Notes.md'}")
    assert [text(gm, title) for title in gm["pages"]] == ["one two three more", "four", "quite different"]


def test_faults_are_named_with_file_and_line_and_the_rest_comes_in(new, folder):
    files = {
        "A.md": "---\na: b\n c: [\n---\nText",
        "gap.csv": "d6,Find\n1-2,Tin\n4-6,Rope",
        "B.md": b"\0\1\2",
        "C.md": "c",
    }
    notes = folder(files | {"party.csv": "Name,HP\nIda,5\nJo,lots", "big.md": "x" * 1_000_001})
    gm = new("d6")
    said = gm.do(f"import {notes}")
    for fault in ("A.md, line 3", "gap.csv, line 3", "B.md is not text", "party.csv, line 3", "big.md is too large"):
        assert fault in said
    assert gm["pages"] == ["A", "C"] and "Ida" not in said
    assert "gap.csv, line 3: a roll of 3" in gm.refuses(f"import {notes / 'gap.csv'}")
    assert "no file or folder" in gm.refuses(f"import {notes / 'lost'}")


@pytest.mark.parametrize(("limit", "cause"), [("MOST_PAGES", "at most 3 files"), ("LARGEST_IMPORT", "MB")])
def test_an_import_over_a_limit_is_refused(new, folder, monkeypatch, limit, cause):
    monkeypatch.setattr(folders, limit, 3)
    assert cause in new("d6").refuses(f"import {folder(VAULT)}")


def test_no_link_is_followed(new, folder):
    outside, notes = folder({"Private.md": "mine"}, "outside"), folder({"A.md": "![[../outside/Private]]"})
    (notes / "file.md").symlink_to(outside / "Private.md")
    (notes / "folder").symlink_to(outside)
    gm = new("d6")
    assert "file.md is a link" in gm.do(f"import {notes}")
    assert gm["pages"] == ["A"]


@pytest.mark.parametrize("core", CORES)
def test_a_party_comes_from_a_spreadsheet(new, folder, core):
    sheet = "Our party;;;;\r\n\r\nName;Player;Traits;Home town;XP\r\nCole, Zoë;Jo;scout, quick;Hull;3\r\nBen;;;;\r\n"
    line = f"import {folder({'sheet.csv': sheet.encode('utf-8-sig')}) / 'sheet.csv'}"
    gm = new(core, line)
    assert [gm[f"Cole.{key}"] for key in ("player", "traits", "home-town", "xp")] == [
        "Jo",
        ["scout", "quick"],
        "Hull",
        3,
    ]
    gm.do("set Cole.xp+=2", "rename Ben Benny")
    folder({"sheet.csv": sheet.replace("Hull;3", "York;4")})
    gm.do(line)
    assert (gm["Cole.home-town"], gm["Cole.xp"], gm["Ben.name"]) == ("York", 5, "Benny")


def test_a_stock_list_adds_to_the_stock_once(new, folder):
    stock = 'Item,Quantity,Weight\nbandages,2,1\nnails,"1,200",5\nbandage,1,1\nTotal,1203,7\n'
    line = f"import {folder({'stock.csv': stock})}"
    gm = new("d6", "gain bandage 3", line, "use nails 200", line)
    assert (gm["stock.bandage"], gm["stock.nails"], gm["stock.total"]) == (6, 1000, 0)
    gm.do(f"import {folder({'stock (1).csv': stock + 'axe,1,1'}, 'downloads')}")
    assert (gm["stock.bandage"], gm["stock.axe"]) == (6, 1)
    unclear = folder({"x.csv": "Item;Qty\nnails;1.200"}) / "x.csv"
    assert "line 2: 1.200 could mean" in gm.refuses(f"import {unclear}")


def test_an_export_reads_back_here_and_elsewhere(new, folder, tmp_path):
    gm = new("d6", f"import {folder(VAULT)}", "npc Maud at=Mill", "page Maud Keeps bees.", 'page "../a: 100%3A?" Odd.')
    out = tmp_path / "out"
    write_export(gm.campaign, "notebook", out, for_players=False)
    assert len(list(out.iterdir())) == 6 and not out.stat().st_mode & 0o077
    other = new("d6", f"import {out}")
    assert other["pages"] == gm["pages"] and other["Maud.location"] == "Mill"
    assert text(other, "Plan") == VAULT["Plan.md"]
    assert gm.do(f"import {out}") == "Nothing in out is new."
    with pytest.raises(Refusal, match="left alone"):
        write_export(gm.campaign, "notebook", out, for_players=False)


@pytest.mark.parametrize("core", ["d6", "d10", "d20", "siege"])
def test_hp_below_what_the_rules_give_is_pointed_out(new, folder, core):
    party = folder({"party.csv": "Name,HP\nMaya,6"}) / "party.csv"
    said = new(core).do(f"import {party}")
    assert ("Maya starts hurt" in said) == (core == "d10")
