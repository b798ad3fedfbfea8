from contextlib import closing

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Person
from gmscreen.rules.notebook.handouts import handed_out, handout_text
from gmscreen.views.lines import text_of
from gmscreen.views.players.handouts import handout_html, handout_lines
from gmscreen.views.players.view import players_view, seated
from tests.notebook.writing import save
from tests.players.twins import Twins

pytestmark = pytest.mark.rule("table.handouts")
SECRETS = [
    "---\ntype: XYZ\n---\nOpen\n\nShut",
    "\n---\ntype: XYZ\n\nOpen\n\nShut",
    "Open %%XYZ%%\n\nShut",
    "Open\n\n%%\nXYZ\n\n## XYZ\n%%\n\nShut",
    "Open\n\nShut %% XYZ, never closed\n\nXYZ",
    "Open <!-- XYZ -->\n\nShut",
    "Open\n\n> [!secret] XYZ\n> XYZ\nXYZ\n\nShut",
    "Open\n\n>[!SECRET]- XYZ\n>\n> > XYZ\n>\n> - XYZ\n\nShut",
    "Open\n\n- > [!secret]\n  > XYZ\n\nShut",
    "Open\n\n    > [!secret]\n    > XYZ\n\nShut",
    "Open `foe XYZ`\n\nShut",
    "Open ``:hurt XYZ\n2``\n\nShut",
    "Open `fooe XYZ count=2`\n\nShut",
    "Open\n\n```gmscreen\nXYZ\n```\n\nShut",
    "Open\n\n> ~~~ GMScreen\n> XYZ\n\nShut",
    "Open ![[XYZ]] ![XYZ](XYZ.png)\n\nShut",
    "[[XYZ#XYZ|Open]]\n\n[Shut](XYZ_(1).md)",
    "[[XYZ/Open#XYZ]]\n\n[Shut][XYZ]\n\n[XYZ]: XYZ.md",
    '<a href="XYZ">Open</a>\n\nShut ^XYZ',
]


def shown(gm, name=None):
    game = gm.campaign.game()
    seat = next((who.id for who in game.all(Person) if who.name == name), None)
    return [tuple(each) for each in seated(game, players_view(game, 80, 24, rulings=2), seat).handouts]


@pytest.mark.parametrize("page", SECRETS)
def test_a_secret_leaves_no_trace(new, page):
    assert handout_text(new("d6").campaign.game(), page) == "Open\n\nShut"


@pytest.mark.parametrize(
    "page",
    [
        "Type `%%` for a comment. %%XYZ%%",
        "A stray ` mark\nand `foe XYZ`",
        "> Open\n> > [!secret]\n> > XYZ\nXYZ",
        "> [!secret]\n> a %%b\n\nXYZ%%",
        "|a|b|\n|-|-|\n|[[XYZ\\|c]]|%%XYZ%%|",
        "---\nnote: 50%% off\n---\nOpen %%XYZ\nXYZ%%",
    ],
)
def test_what_can_be_read_in_two_ways_is_hidden(new, page):
    assert "XYZ" not in handout_text(new("d6").campaign.game(), page)


def test_what_is_not_secret_is_left_as_it_is(new):
    page = (
        "# Notice\n\nThe code is `4471`, 50% sure.\n\n> [!note] Psst\n> Run.\n\n- one\n  - two\n\n|a|b|\n|-|-|\n|1|2|"
    )
    assert handout_text(new("d6").campaign.game(), page) == page


def test_a_handout_is_a_copy_for_the_table_or_for_one_seat(new):
    gm = new("d6", "add Mara,Ben", "page Notice Ferry at dawn.", "page Letter Trust nobody.")
    event = gm.run("handout notice").parts[0].event
    gm.do("handout letter to=Mara", "page Notice It is a trap.")
    assert shown(gm) == shown(gm, "Ben") == [("Notice", "Ferry at dawn.")]
    assert shown(gm, "Mara") == [("Letter", "Trust nobody."), ("Notice", "Ferry at dawn.")]
    gm.do("handout down notice", "page remove Notice")
    assert shown(gm) == []
    assert handed_out(gm.campaign.game(), event) == ("Notice", "Ferry at dawn.")


def test_a_page_of_nothing_but_secrets_is_not_handed_out(new):
    assert "nothing to hand out" in new("d6", "page Plot %%Ben did it%%").refuses("handout Plot")


@pytest.mark.parametrize("core", CORES)
def test_the_players_cannot_tell_what_the_notebook_holds(tmp_path, folder, core):
    notes = folder(
        {
            "Amos.md": "---\ntype: npc\nat: Chapel\ngroup: Choir\n---\n- [ ] Unmask him\n\n1. A bell\n2. A cry\n",
            "Chapel.md": "---\ntags: [location]\n---\n|Item|Count|\n|-|-|\n|candle|3|\n",
        }
    )
    with closing(Twins(tmp_path, core)) as twins:
        assert twins.both("add Mara") and twins.both("add Ben")
        save(twins.plain, "Notice", "Ask for the preacher.\n\nCome at dawn.\n")
        page = "---\nby: Amos\n---\nAsk for [[Amos|the preacher]] %%a liar%%.\n\n> [!secret]\n> A trap\n\n"
        save(twins.secretive, "Notice", page + "Come `foe Walker` at dawn. ![[Chapel]]\n")
        twins.secretive.do(f"import {notes}", "page pin Amos", "page tick Amos 1", "draw Amos", "page Mara Bitten.")
        twins.secretive.do("handout Mara to=Ben", "handout Chapel secret")
        assert twins.both("handout Notice")
        twins.secretive.do("page Notice More.", "rename Amos Judas")
        twins.look_alike()
        assert shown(twins.secretive, "Mara") == [("Notice", "Ask for the preacher.\n\nCome at dawn.")]


def test_players_see_a_thread_as_the_preview_draws_it():
    markdown = "- [ ] Who?\n- [x] Why, [ ] and how"
    assert [text_of(each) for each in handout_lines(markdown, 40)] == ["• □ Who?", "• ✓ Why, [ ] and how"]
    assert "<li>□ Who?</li>" in handout_html(markdown)
    assert "<li>□ <strong>Who</strong></li>" in handout_html("1. [ ] **Who**")
    assert "- [ ] as typed" in handout_html("```\n- [ ] as typed\n```")
