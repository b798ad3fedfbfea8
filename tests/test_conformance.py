"""One suite for every core: whatever holds under all of them is tried under each."""

from typing import NamedTuple

import pytest

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.demos import demos
from gmscreen.rules.kernel import Person
from tests.driver import Driver
from tests.every_pane import assert_each_action_reads, assert_each_pane_fits
from tests.every_roll import every_roll


class Words(NamedTuple):
    """The little that a GM types differently under one core."""

    sheet: str
    stat: str
    health: str
    sign: int = 1
    """-1 where the figure counts harm, and not health."""


WORDS = {
    "d6": Words("hp=20", "", "hp"),
    "d10": Words("str=4 con=4 int=4", "str", "hp"),
    "d20": Words("str=13", "str", "harm", -1),
    "siege": Words("", "strength", "pe"),
}
MARY, BEN = '"Mary Ann"', "O'Brien"


class Session(Driver):
    """A table that knows its core's words."""

    @property
    def words(self):
        return WORDS[self.campaign.rulebook.core.name]

    def check(self, who=MARY, more=""):
        return f"check {who} {self.words.stat} {more}"

    def health(self, who=MARY):
        return self[f"{who}.{self.words.health}"] * self.words.sign

    def chance(self, line):
        return self.campaign.preview(line).chance[0]


@pytest.fixture(params=CORES)
def gm(request, new):
    people = (f"add {who} {WORDS[request.param].sheet}" for who in (MARY, BEN))
    return Session(new(request.param, *people, "set stock.food=40 stock.water=40 stock.scrap-wood=4").campaign)


# Checks


@pytest.mark.rule("table.edge")
@pytest.mark.parametrize("edge", ["", "adv", "dis"])
def test_the_odds_are_those_of_every_roll(gm, edge):
    line, before = gm.check(more=edge), gm.state()
    rolls = every_roll(gm.campaign, line, percent_step=5)
    expected = sum(chance for game, chance in rolls if game.value["outcome"] == "success")
    assert 0 < expected < 1
    assert (gm.chance(line), gm.value(f"odds {line}")) == (expected, pytest.approx(float(expected), abs=1e-5))
    assert gm.state() == before


@pytest.mark.rule("table.edge")
def test_with_both_edges_disadvantage_wins_and_neither_stacks(gm):
    worse, plain, better, both = (gm.chance(gm.check(more=edge)) for edge in ("dis", "", "adv", "adv dis"))
    assert both == worse < plain < better
    gm.do(f"trauma {MARY} vertigo", f"set {MARY}.memories=1")
    assert gm.chance(gm.check(more="dis about=vertigo")) == worse
    assert gm.chance(gm.check(more="adv memory")) == better


@pytest.mark.parametrize("outcome", ["success", "failure"])
def test_a_declared_result_takes_no_dice(gm, outcome):
    reply = gm.run(gm.check(more=f"result={outcome}"))
    assert (reply.error, gm["last.outcome"]) == ("", outcome)
    assert not [step for step in reply.steps if step.kind == "die" and step.subject]


def test_undo_does_not_change_fate(gm):
    before, said = gm.state(), gm.do(gm.check())
    gm.do("undo")
    assert gm.state() == before
    assert gm.do(gm.check()) == said


# Harm, effort and rest


def test_harm_and_healing(gm):
    whole = gm.health()
    gm.do(f"hurt {MARY} 3")
    assert (gm.health(), gm.health(BEN)) == (whole - 3, whole)
    gm.do(f"heal {MARY} 2")
    assert gm.health() == whole - 1
    gm.refuses(f"hurt {MARY} 1.5")


@pytest.mark.rule("table.effort")
def test_work_is_an_effort(gm):
    parts = gm.run(f"reinforce by={MARY}").parts
    assert any(part.rule in ("table.effort", "siege.energy") and "Mary Ann" in part.text for part in parts)
    assert gm["security"] == 25


def test_a_night_of_sleep_restores_something(gm):
    gm.do(f"hurt {MARY} 3")
    hurt = gm.health()
    gm.do("set security=100", "night answer=quiet")
    assert (gm["day"], gm["time"], gm[f"{MARY}.asleep"]) == (2, "06:00", False)
    assert gm.health() > hurt


@pytest.mark.rule("table.clock")
def test_one_long_wait_equals_many_short_ones(gm):
    gm.do(f"hurt {MARY} 2", "timer Fuse 5h", "run Bus deadline=9h", "wait 30h")
    whole = gm.state()
    gm.do("undo", *["wait 2h30m"] * 12)
    assert gm.state() | {"last": None} == whole | {"last": None}


# The gritty rules


@pytest.mark.rule("gritty.trauma")
def test_a_trauma_weighs_on_checks_until_it_is_overcome(gm):
    plain, worse, about = gm.chance(gm.check()), gm.chance(gm.check(more="dis")), "about=helping"
    gm.do(f"trauma {MARY} guilt {about}")
    assert (gm.chance(gm.check()), gm.chance(gm.check(more=about))) == (plain, worse)
    gm.do(f"overcome {MARY} guilt")
    assert (gm.chance(gm.check(more=about)), gm[f"{MARY}.scars"]) == (plain, ["guilt"])


@pytest.mark.rule("gritty.trauma")
def test_nightmares_harm_at_dawn(gm):
    gm.do("dawn")
    unharmed = gm.health()
    gm.do("undo", f"trauma {MARY} dreams nightly", "dawn")
    assert gm.health() == unharmed - 1


@pytest.mark.rule("gritty.bonds")
def test_bonds_give_a_memory_hope_or_a_trauma(gm):
    gm.do(*(f"bond {MARY} {what}" for what in ("Sam friend", "Sam saved", "Hal rival", "Hal settled", "Sam lost")))
    assert [gm[f"{MARY}.{path}"] for path in ("memories", "hope", "traumas.1.name")] == [1, 1, "grief over Sam"]
    gm.do(gm.check(more="memory"))
    assert (gm["last.edge"], gm[f"{MARY}.memories"]) == ("advantage", 0)


@pytest.mark.rule("gritty.projects", "gritty.complication")
def test_a_project_takes_the_cores_own_check_once_a_day(gm):
    if gm.campaign.rulebook.core.name == "siege":
        gm.do("house siege.delegation.actions=4")  # Or the companion's one action would be the reason.
    gm.do(f"set {BEN}.traits=welder", "project Truck need=2 trait=welder materials=scrap-wood:1")
    unfit, fit = gm.chance(f"work Truck {MARY}"), gm.chance(f"work Truck {BEN}")
    assert unfit < fit
    assert gm.chance(f"work Truck {BEN} adv") > fit
    gm.do(f"work Truck {BEN} result=success")
    assert (gm["Truck.progress"], gm["stock.scrap-wood"]) == (1, 3)
    assert "next test" in gm.refuses(f"work Truck {BEN}")
    gm.do("dawn", "set noise=0", f"work Truck {BEN} result=failure answer=noise")
    assert (gm["Truck.progress"], gm["noise"]) == (1, 20)
    gm.do("dawn", f"work Truck {BEN} result=success")
    assert gm["Truck.done"]


@pytest.mark.rule("gritty.trust", "gritty.betrayal")
def test_trust(gm):
    gm.do("group Millers", *["trust Millers + shared food"] * 3)
    assert gm["Millers.trust"] == "trusted"
    gm.do("trust Millers betrayal")
    assert (gm["Millers.trust"], len(gm["Millers.log"])) == ("hostile", 4)


@pytest.mark.rule("gritty.walkers", "table.foes", "table.turns")
def test_the_walker_check_leads_to_a_fight(gm):
    gm.do("noise gunshot", "noise smash", "calm dice=4,2 answer=handful")
    order = gm["fight.order"]
    assert sorted(order) == ["Mary Ann", "O'Brien", "Walker 1", "Walker 2"]
    acted = []
    for _ in order:
        acted.append(gm["fight.turn"])
        gm.do("next")
    assert (acted, gm["fight.round"]) == (order, 2)
    gm.do("hurt foes 500", "sweep")
    assert sorted(gm["fight.order"]) == ["Mary Ann", "O'Brien"]


@pytest.mark.rule("table.foes")
def test_every_kind_of_foe_falls_one_at_a_time_in_a_group(gm):
    game = gm.campaign.game()
    for at, kind in enumerate(game.core.foe_kinds(game)):
        gm.do(f"foe Pack{at} kind={kind} count=2 group", f"hurt Pack{at} 5000")
        assert (gm[f"Pack{at}.count"], gm[f"Pack{at}.status"]) == (1, "ok")
        gm.do(f"hurt Pack{at} 5000")
        assert gm[f"Pack{at}.status"] in ("dead", "down")


# The night, and who is there for it


@pytest.mark.rule("siege.damage", "table.teams")
def test_an_overrun_hits_only_those_at_the_base(gm):
    gm.do(f"away Scouts {BEN}", "wait until 19:00")
    whole = gm.health(), gm.health(BEN)
    assert gm["forecast.overrun"] == pytest.approx(0.95 / 6)
    gm.do("siege baseline=10 special=none dice=1")
    assert (gm["last.outcome"], gm["security"]) == ("overrun", 10)
    assert gm.health() < whole[0] and gm.health(BEN) == whole[1]
    assert "one a night" in gm.refuses("siege")


@pytest.mark.rule("table.teams")
def test_a_team_has_its_own_noise_and_supplies(gm):
    gm.do(f"give {BEN} food 2", f"away Scouts {BEN}", f"noise gunshot by={BEN}")
    assert gm["noise"] == 0
    gm.refuses(f"use food 3 by={BEN}")
    gm.do("home Scouts dice=1")
    assert (gm["last.outcome"], gm[f"{BEN}.team"]) == ("quiet", None)


@pytest.mark.rule("table.roster")
def test_nothing_happens_to_the_absent(gm):
    gm.do(f"infect {BEN} 2h", f"trauma {BEN} dreams nightly", f"absent {BEN}", "set security=0")
    id = next(id for id, thing in gm.state().items() if thing.get("name") == BEN)
    sheet = gm.state()[id]
    gm.do("siege baseline=10 special=none dice=1", "wait 2d")
    assert gm.state()[id] == sheet
    assert "absent" in gm.refuses(gm.check(BEN))
    gm.do(f"back {BEN}", "wait 1h59m")
    assert gm[f"{BEN}.gone"] is None


@pytest.mark.rule("table.roster")
def test_a_death_passes_on_gear_and_marks_the_bereaved(gm):
    gm.do(f"gain rope by={BEN}", f"bond {MARY} {BEN} friend", "fight", f"kill {BEN} answer=stock,grieve")
    assert (gm[f"{BEN}.status"], gm["stock.rope"], gm["fight.order"]) == ("dead", 1, ["Mary Ann"])
    assert len(gm[f"{MARY}.traumas"]) == 1
    assert "dead" in gm.refuses(gm.check(BEN))
    gm.do("fight end", "wait 2d", "undo", "undo", "undo")
    assert gm[f"{BEN}.status"] == "ok"


@pytest.mark.rule("table.foes", "d20.golden-rule")
def test_a_bite_is_a_secret_countdown(gm):
    assert not any(part.public for part in gm.run(f"infect {BEN}").parts)
    gm.do(f"infect {BEN} 2h", "wait 3h answer=stop")
    spared = bool(gm.campaign.rulebook.core.spares_survivors_by)
    assert (gm["time"], gm[f"{BEN}.status"]) == ("09:00" if spared else "07:59", "ok")
    gm.do("wait 1m")
    assert gm[f"{BEN}.status"] == ("ok" if spared else "turned")


@pytest.mark.rule("d20.run")
def test_a_run_is_won_or_missed(gm):
    gm.do("run Insulin route=bridge,roof deadline=2h", "run leg", "wait 30m")
    assert gm["run.minutes-left"] == 90
    assert "Run 1h30m left" in gm.press().splitlines()[0]
    gm.do("run leg")
    assert gm["run.status"] == "won"
    gm.do("undo", "wait 90m")
    assert gm["run.status"] == "missed"


@pytest.mark.rule("table.lasting")
def test_more_food_lasts_longer(gm):
    days = gm["lasting.food"]
    gm.do("gain food 40")
    assert gm["lasting.food"] == pytest.approx(2 * days)
    assert "The base: food" in gm.do("lasting")


# The screen


def test_every_core_has_a_demo():
    assert {demo.core for demo in demos().values()} == set(CORES)


def crowded(gm):
    """Something in every list, under names that need quoting."""
    gm.do(
        f'trauma {MARY} "cold sweat" about=dark',
        f'bond {MARY} "Old Sam" friend',
        f'gain "tin opener" by={MARY}',
        f"hurt {MARY} 2 a bad fall",
        f"infect {BEN} 2d",
        f'away "Far Scouts" {BEN}',
        'group "The Millers"',
        'project "Old truck" trait=welder',
        'timer "Short fuse" 2h',
        'segments "The bridge" 4',
        'run "Last bus" route="old bridge",depot',
        'weakness "back door"',
        'smell "dead cow" 70',
        "deploy snare force",
        "noise gunshot",
        'foe "Old Tom"',
        "foe Walkers count=9 group",
        "fight",
        gm.check(),
    )
    return gm


@pytest.mark.sweep
def test_an_empty_campaign_on_screen(gm, new):
    empty = new(gm.campaign.rulebook.core.name)
    assert not empty.campaign.game().all(Person)
    assert_each_pane_fits(empty)
    assert_each_action_reads(empty)


@pytest.mark.long
def test_a_crowded_campaign_on_screen(gm):
    assert_each_pane_fits(crowded(gm))
    assert_each_action_reads(gm)
    gm.do("fight end", "siege step", f"kill {BEN}")
    assert_each_action_reads(gm)


@pytest.mark.long
@pytest.mark.parametrize("name", demos())
def test_a_demo_builds_and_is_on_screen(tmp_path, name):
    demos()[name].create(tmp_path / "demo.db").close()
    gm = Driver(Campaign.open(tmp_path / "demo.db"))
    assert_each_pane_fits(gm)
    assert_each_action_reads(gm)
    gm.campaign.close()


@pytest.mark.sweep
def test_foes_added_by_key_in_a_fight_take_their_turns(gm):
    gm.do("foe Lurker", "fight")
    before = len(gm["fight.order"])
    gm.press("7a:", "Latecomer", "enter", "2", "enter")
    assert len(gm["fight.order"]) == before + 2
