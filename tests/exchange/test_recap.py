"""Sessions of play, and their recaps."""

import pytest
from markdown_it import MarkdownIt

from gmscreen.commands.registry import CORES
from gmscreen.exchange.diary.pages import diary_of
from gmscreen.exchange.diary.recaps import session_page
from gmscreen.exchange.diary.writing import as_markdown, session_as_html, session_as_markdown
from gmscreen.rules.common.sessions import sessions
from gmscreen.rules.kernel import DAY, HOUR
from gmscreen.views.lines import text_of
from gmscreen.views.recap import last_time, still_open
from tests.seat import Seat

NOW = 1_800_000_000


def at(gm, seconds, *lines):
    gm.campaign.clock = lambda: NOW + seconds
    gm.do(*lines)


def recap(gm, which="last", *, for_players=True, write=session_as_markdown):
    return "".join(write(session_page(gm.campaign.game(), which, for_players=for_players)))


@pytest.mark.rule("table.sessions")
def test_sessions_are_numbered_by_command(new):
    gm = new("d6", "add Mara")
    assert "No session" in gm.refuses("session end")
    assert gm.do("session start") == "Session 1 begins."
    assert "Session 1 is under way" in gm.refuses("session start")
    assert gm.do("tell Owls", "session end") == "Session 1 ends."
    gm.do("gain rope", "session start", "tell Crows")
    assert "Owls" in recap(gm, "1") and "Crows" not in recap(gm, "1")
    assert "Session 2" in recap(gm) and "Crows" in recap(gm) and "Owls" not in recap(gm)
    assert "no session '3', of 2 sessions" in gm.refuses("recap 3")
    gm.do("undo", "undo")
    assert "Session 1" in recap(gm)


def test_a_long_pause_parts_sessions_and_preparation_is_none(new):
    gm = new("d6")
    at(gm, 0, "add Mara", "tell Owls")
    at(gm, 3 * HOUR, "tell Bats")
    at(gm, 3 * DAY, "npc Amos", "page Plan The ferry", "note Moles")
    at(gm, 7 * DAY, "tell Crows")
    assert len(sessions(gm.campaign.game())) == 2
    assert "Bats" in recap(gm, "1")
    assert "The party meets Amos." in recap(gm, "2")
    at(gm, 8 * DAY)
    assert gm.do("session end") == "Session 2 ends."


@pytest.mark.rule("table.recap")
def test_news_is_told_together_and_bookkeeping_is_left_out(new):
    gm = new("d6", "add Mara", "add Ben", "add Ida", "gain machete", "hurt Mara 1", "hurt Ben 1", "hurt Mara 1")
    gm.do("heal Mara 1", "hurt Ida 1", "kill Ida", "foe Walker count=2", 'kill "Walker 1"', 'kill "Walker 2"')
    told = "Mara, Ben and Ida join the party. Mara and Ben are hurt. Ida dies. The party puts down 2 Walkers."
    assert gm.do("recap") == f"Session 1. Day 1: {told}"


@pytest.mark.parametrize("play", ["session start", "wait 1m", "tell Dusk"])
def test_a_group_is_met_only_if_it_is_added_openly_during_play(new, play):
    gm = new("d6", "add Mara", "group Millers", play, "group Wardens", "group Cult secret")
    told = gm.do("recap")
    assert "The party meets Wardens." in told and "Millers" not in told and "Cult" not in told


def test_hiding_or_revealing_a_group_later_does_not_change_whether_it_was_met(new):
    gm = new("d6", "add Mara", "session start", "group Wardens", "group Cult secret", "hide Wardens", "reveal Cult")
    told = gm.do("recap")
    assert "The party meets Wardens." in told and "Cult" not in told


def test_quiet_nights_are_told_once_with_their_count(new):
    night = "night answer=siege dice=2,100"
    gm = new("d6", "add Mara", night)
    assert "The horde comes, and the building holds." in gm.do("recap")
    gm.do(night, night)
    assert gm.do("recap").count("holds") == 1 and "on 3 nights" in gm.do("recap")
    gm.do("hide ruling 4")
    assert recap(gm).count("holds") == 1 and "on 2 nights" in recap(gm)


def test_last_time_leads_with_the_heaviest_news(new):
    gm = new("d6", "add Mara", "add Ben", "kill Ben", "page Plan - [ ] Who cut the fence?")
    gm.do(*["hurt Mara 1", "heal Mara 1"] * 45)
    assert text_of(last_time(gm.campaign.game(), 30)) == "Last time: Ben dies."
    assert text_of(still_open(gm.campaign.game(), 80)).endswith("Who cut the fence?")


def test_a_long_session_drops_details_and_keeps_what_was_told(new):
    gm = new("d6", "add Mara")
    for number in range(25):
        gm.do(f"tell Scene {number}", "hurt Mara 1", "heal Mara 1")
    assert recap(gm).count("> Scene") == 25 and "hurt" not in recap(gm)


def test_the_log_stars_a_ruling_but_reveals_nothing(new):
    gm = new("d6", "session start", "note Moles", "roll 1d6 dice=4")
    assert "1d6" not in recap(gm)
    assert "★ 1d6: 4" in Seat(gm, (120, 36)).press("0", "S")
    gm.do("star 2")
    assert "1d6: 4." in recap(gm) and "Moles" not in recap(gm)
    assert "● Moles." in recap(gm, for_players=False)
    gm.do("unstar 3")
    assert "1d6" not in recap(gm)
    assert "no ruling 99" in gm.refuses("star 99")


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_secrets_make_no_difference_to_the_players_recap(new, core):
    plain, secretive = new(core), new(core)
    public = ["add Mara", "add Ben", "page Notice Ferry at dawn", "tell Smoke", "handout Notice", "kill Ben"]
    secrets = [
        ["note Moles", "star"],
        ["npc Spy secret", "kill Spy", "star"],
        ["page Notice %%a trap%%", "page Letter For you alone", "handout Letter to=Mara"],
        ["group Cult secret", "trust Cult betrayal they lied"],
        ["page Plan - [ ] Find the mole", "page tick Plan 1", "page Plan - [ ] Poison the well"],
        ["tell The well is poisoned secret"],
    ]
    for step, (line, hidden) in enumerate(zip(public, secrets, strict=True)):
        at(plain, step * 5 * HOUR, line)
        at(secretive, step * 5 * HOUR, line)
        at(secretive, step * 5 * HOUR + 2 * HOUR, *hidden)  # This would bridge each pause.
    assert len(sessions(plain.campaign.game())) == len(sessions(secretive.campaign.game())) == 3
    for which in "1", "2", "last":
        for write in session_as_markdown, session_as_html:
            assert recap(plain, which, write=write) == recap(secretive, which, write=write)
    own = "".join(as_markdown(diary_of(secretive.campaign.game(), for_players=False)))
    assert "● A betrayal comes between the party and Cult: they lied." in own and "● Settled: Find the mole." in own


def test_a_handout_stays_in_the_players_diary_as_it_was(new):
    gm = new("d6", "page Notice The **ferry** leaves %%a trap%%", "handout Notice", "handout down Notice")
    gm.do("page Notice It sank")
    diary = "".join(as_markdown(diary_of(gm.campaign.game(), for_players=True)))
    assert "> The **ferry** leaves" in diary and "trap" not in diary and "sank" not in diary


def test_typed_text_stays_text(new):
    typed = "<b>x</b> [y](http://z.example) ![p](http://z.example/p.png)"
    gm = new("d6", 'add "{0} <i>"', f"tell 1. {typed}", "tell - two", f"page Notice {typed}", "handout Notice")
    for page in recap(gm, write=session_as_html), MarkdownIt().render(recap(gm)):
        assert "{0} &lt;i&gt; joins" in page
        assert not [tag for tag in ("<b>", "<i>", "<a ", "<img", "<ol", "<ul") if tag in page]


def test_a_whole_crowd_is_counted_when_it_is_met(new):
    gm = new("d20", "add Rook", "location Mill", "foe Walker count=5 at=Mill", "away Scouts Rook to=Mill")
    assert "runs into 5 Walkers" in gm.do("recap")
