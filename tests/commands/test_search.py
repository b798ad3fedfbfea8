import pytest

from gmscreen.commands.lookup.reference import all_rules, look_up
from gmscreen.commands.lookup.topics import topics
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Refusal


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("gritty.trust", "gritty.trust"),
        ("Gritty.Trust", "gritty.trust"),
        ("grity.trsut", "gritty.trust"),
        ("betrayl", "gritty.betrayal"),
        ("betrya", "gritty.betrayal"),
        ("betr", "gritty.betrayal"),
        ("barier", "siege.barriers"),
        ("finl hrode", "siege.final-horde"),
        ("what is the final horde", "siege.final-horde"),
        ("shortcuts", "table.shortcuts"),
        ("BRÉACH", "siege.breach"),
    ],
)
def test_the_rule_meant_comes_first(typed, id):
    assert look_up(typed)[0].id == id


def test_every_rule_is_found_by_its_title_with_two_letters_swapped(new):
    among = topics(new("d6").campaign.game())
    for rule in all_rules().values():
        word = max(rule.title.split(), key=len)
        typed = rule.title.replace(word, word[:2] + word[3:1:-1] + word[4:])
        assert rule.id in [topic.name for topic in among.find(typed)], typed


@pytest.mark.parametrize("typed", ["zzzzqqq", "[/]", "x" * 9000])
def test_what_is_no_rule_is_refused(new, typed):
    with pytest.raises(Refusal, match="No rule about"):
        look_up(typed)
    assert "No rule about" in new("d6").refuses(f"rules {typed}")


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_the_search_shows_present_numbers_and_our_rulings(new, core):
    gm = new(core, "house siege.final-horde.die=20")
    shown = gm.press("/", "finl horde")
    assert "Our ruling:" in shown
    assert "die  20 (default 10)" in shown
    assert "siege.final-horde.die 20 (default 10)" in gm.do("rules final horde")


def test_the_search_finds_what_the_gm_added_and_leads_to_it(new):
    gm = new("d6", "house table.loud.chainsaw=35")
    gm.press("/", "chiansaw", "enter", "+")
    assert gm["house.table.loud.chainsaw"] == 36


def test_the_rules_of_another_core_are_marked(new):
    assert "another core's" in new("d20").press("/", "d6.test")
    assert "another core's" not in new("d20").press("/", "siege.breach")


def test_a_log_entry_opens_its_rules(new):
    shown = new("d6", "add Mara", "noise gunshot").press("0", "/")
    assert "Loud events  table.noise" in shown
    assert "Noise  siege.noise" in shown
    assert "of 2" in shown


def test_the_palette_forgives_typos_and_reaches_the_screens_own_keys(new):
    gm = new("d6")
    assert "Gunshot." in gm.press("p", "nosie", "enter", "gunshot", "enter")
    assert "Which theme?" in gm.press("p", "tehme", "enter")
    assert "The rules are as shipped" in gm.press("p", "house rules", "enter")
