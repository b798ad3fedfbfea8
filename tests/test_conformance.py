"""One suite for every core: whatever holds under all of them is tried under each."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

import pytest

from gmscreen.commands.parser import parse
from gmscreen.commands.registry import CORES
from gmscreen.commands.writing import typed
from gmscreen.demos import demos
from gmscreen.rules.kernel import Person, Refusal
from gmscreen.views.lines import width_of
from gmscreen.views.slots import Look
from tests.every_roll import every_roll
from tests.table import Table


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


class Session(Table):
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
def table(request, new):
    people = (f"add {who} {WORDS[request.param].sheet}" for who in (MARY, BEN))
    return Session(new(request.param, *people, "set stock.food=40 stock.water=40 stock.scrap-wood=4").campaign)


# Checks


@pytest.mark.rule("table.edge")
@pytest.mark.parametrize("edge", ["", "adv", "dis"])
def test_the_odds_are_those_of_every_roll(table, edge):
    line, before = table.check(more=edge), table.state()
    rolls = every_roll(table.campaign, line, percent_step=5)
    expected = sum(chance for game, chance in rolls if game.value["outcome"] == "success")
    assert 0 < expected < 1
    assert (table.chance(line), table.value(f"odds {line}")) == (expected, pytest.approx(float(expected), abs=1e-5))
    assert table.state() == before


@pytest.mark.rule("table.edge")
def test_with_both_edges_disadvantage_wins_and_neither_stacks(table):
    worse, plain, better, both = (table.chance(table.check(more=edge)) for edge in ("dis", "", "adv", "adv dis"))
    assert both == worse < plain < better
    table.do(f"trauma {MARY} vertigo", f"set {MARY}.memories=1")
    assert table.chance(table.check(more="dis about=vertigo")) == worse
    assert table.chance(table.check(more="adv memory")) == better


@pytest.mark.parametrize("outcome", ["success", "failure"])
def test_a_declared_result_takes_no_dice(table, outcome):
    reply = table.run(table.check(more=f"result={outcome}"))
    assert (reply.error, table["last.outcome"]) == ("", outcome)
    assert not [step for step in reply.steps if step.kind == "die" and step.subject]


def test_undo_does_not_change_fate(table):
    before, said = table.state(), table.do(table.check())
    table.do("undo")
    assert table.state() == before
    assert table.do(table.check()) == said


# Harm, effort and rest


def test_harm_and_healing(table):
    whole = table.health()
    table.do(f"hurt {MARY} 3")
    assert (table.health(), table.health(BEN)) == (whole - 3, whole)
    table.do(f"heal {MARY} 2")
    assert table.health() == whole - 1
    table.refuses(f"hurt {MARY} 1.5")


@pytest.mark.rule("table.effort")
def test_work_is_an_effort(table):
    parts = table.run(f"reinforce by={MARY}").parts
    assert any(part.rule in ("table.effort", "siege.energy") and "Mary Ann" in part.text for part in parts)
    assert table["security"] == 25


def test_a_night_of_sleep_restores_something(table):
    table.do(f"hurt {MARY} 3")
    hurt = table.health()
    table.do("set security=100", "night answer=quiet")
    assert (table["day"], table["time"], table[f"{MARY}.asleep"]) == (2, "06:00", False)
    assert table.health() > hurt


@pytest.mark.rule("table.clock")
def test_one_long_wait_equals_many_short_ones(table):
    table.do(f"hurt {MARY} 2", "timer Fuse 5h", "run Bus deadline=9h", "wait 30h")
    whole = table.state()
    table.do("undo", *["wait 2h30m"] * 12)
    assert table.state() | {"last": None} == whole | {"last": None}


# The gritty rules


@pytest.mark.rule("gritty.trauma")
def test_a_trauma_weighs_on_checks_until_it_is_overcome(table):
    plain, worse, about = table.chance(table.check()), table.chance(table.check(more="dis")), "about=helping"
    table.do(f"trauma {MARY} guilt {about}")
    assert (table.chance(table.check()), table.chance(table.check(more=about))) == (plain, worse)
    table.do(f"overcome {MARY} guilt")
    assert (table.chance(table.check(more=about)), table[f"{MARY}.scars"]) == (plain, ["guilt"])


@pytest.mark.rule("gritty.trauma")
def test_nightmares_harm_at_dawn(table):
    table.do("dawn")
    unharmed = table.health()
    table.do("undo", f"trauma {MARY} dreams nightly", "dawn")
    assert table.health() == unharmed - 1


@pytest.mark.rule("gritty.bonds")
def test_bonds_give_a_memory_hope_or_a_trauma(table):
    table.do(*(f"bond {MARY} {what}" for what in ("Sam friend", "Sam saved", "Hal rival", "Hal settled", "Sam lost")))
    assert [table[f"{MARY}.{path}"] for path in ("memories", "hope", "traumas.1.name")] == [1, 1, "grief over Sam"]
    table.do(table.check(more="memory"))
    assert (table["last.edge"], table[f"{MARY}.memories"]) == ("advantage", 0)


@pytest.mark.rule("gritty.projects", "gritty.complication")
def test_a_project_takes_the_cores_own_check_once_a_day(table):
    table.do(f"set {BEN}.traits=welder", "project Truck need=2 trait=welder materials=scrap-wood:1")
    unfit, fit = table.chance(f"work Truck {MARY}"), table.chance(f"work Truck {BEN}")
    assert unfit < fit
    assert table.chance(f"work Truck {BEN} adv") > fit
    table.do(f"work Truck {BEN} result=success")
    assert (table["Truck.progress"], table["stock.scrap-wood"]) == (1, 3)
    assert "next test" in table.refuses(f"work Truck {BEN}")
    table.do("dawn", "set noise=0", f"work Truck {BEN} result=failure answer=noise")
    assert (table["Truck.progress"], table["noise"]) == (1, 20)
    table.do("dawn", f"work Truck {BEN} result=success")
    assert table["Truck.done"]


@pytest.mark.rule("gritty.trust", "gritty.betrayal")
def test_trust(table):
    table.do("group Millers", *["trust Millers + shared food"] * 3)
    assert table["Millers.trust"] == "trusted"
    table.do("trust Millers betrayal")
    assert (table["Millers.trust"], len(table["Millers.log"])) == ("hostile", 4)


@pytest.mark.rule("gritty.walkers", "table.foes", "table.turns")
def test_the_walker_check_leads_to_a_fight(table):
    table.do("noise gunshot", "noise smash", "calm dice=4,2 answer=handful")
    order = table["fight.order"]
    assert sorted(order) == ["Mary Ann", "O'Brien", "Walker 1", "Walker 2"]
    acted = []
    for _ in order:
        acted.append(table["fight.turn"])
        table.do("next")
    assert (acted, table["fight.round"]) == (order, 2)
    table.do("hurt foes 500", "sweep")
    assert sorted(table["fight.order"]) == ["Mary Ann", "O'Brien"]


@pytest.mark.rule("table.foes")
def test_every_kind_of_foe_falls_one_at_a_time_in_a_group(table):
    game = table.campaign.look()
    for at, kind in enumerate(game.core.foe_kinds(game)):
        table.do(f"foe Pack{at} kind={kind} count=2 group", f"hurt Pack{at} 5000")
        assert (table[f"Pack{at}.count"], table[f"Pack{at}.status"]) == (1, "ok")
        table.do(f"hurt Pack{at} 5000")
        assert table[f"Pack{at}.status"] in ("dead", "down")


# The night, and who is there for it


@pytest.mark.rule("siege.damage", "table.teams")
def test_an_overrun_hits_only_those_at_the_base(table):
    table.do(f"away Scouts {BEN}", "wait until 19:00")
    whole = table.health(), table.health(BEN)
    assert table["forecast.overrun"] == pytest.approx(0.95 / 6)
    table.do("siege baseline=10 special=none dice=1")
    assert (table["last.outcome"], table["security"]) == ("overrun", 10)
    assert table.health() < whole[0] and table.health(BEN) == whole[1]
    assert "one a night" in table.refuses("siege")


@pytest.mark.rule("table.teams")
def test_a_team_has_its_own_noise_and_supplies(table):
    table.do(f"give {BEN} food 2", f"away Scouts {BEN}", f"noise gunshot by={BEN}")
    assert table["noise"] == 0
    table.refuses(f"use food 3 by={BEN}")
    table.do("home Scouts dice=1")
    assert (table["last.outcome"], table[f"{BEN}.team"]) == ("quiet", None)


@pytest.mark.rule("table.roster")
def test_nothing_happens_to_the_absent(table):
    table.do(f"infect {BEN} 2h", f"trauma {BEN} dreams nightly", f"absent {BEN}", "set security=0")
    id = next(id for id, thing in table.state().items() if thing.get("name") == BEN)
    sheet = table.state()[id]
    table.do("siege baseline=10 special=none dice=1", "wait 2d")
    assert table.state()[id] == sheet
    assert "absent" in table.refuses(table.check(BEN))
    table.do(f"back {BEN}", "wait 1h59m")
    assert table[f"{BEN}.gone"] is None


@pytest.mark.rule("table.roster")
def test_a_death_passes_on_gear_and_marks_the_bereaved(table):
    table.do(f"gain rope by={BEN}", f"bond {MARY} {BEN} friend", "fight", f"kill {BEN} answer=stock,grieve")
    assert (table[f"{BEN}.status"], table["stock.rope"], table["fight.order"]) == ("dead", 1, ["Mary Ann"])
    assert len(table[f"{MARY}.traumas"]) == 1
    assert "dead" in table.refuses(table.check(BEN))
    table.do("fight end", "wait 2d", "undo", "undo", "undo")
    assert table[f"{BEN}.status"] == "ok"


@pytest.mark.rule("table.foes", "d20.golden-rule")
def test_a_bite_is_a_secret_countdown(table):
    assert not any(part.public for part in table.run(f"infect {BEN}").parts)
    table.do(f"infect {BEN} 2h", "wait 3h answer=stop")
    spared = bool(table.campaign.rulebook.core.spares_survivors_by)
    assert (table["time"], table[f"{BEN}.status"]) == ("09:00" if spared else "07:59", "ok")
    table.do("wait 1m")
    assert table[f"{BEN}.status"] == ("ok" if spared else "turned")


@pytest.mark.rule("d20.run")
def test_a_run_is_won_or_missed(table):
    table.do("run Insulin route=bridge,roof deadline=2h", "run leg", "wait 30m")
    assert table["run.minutes-left"] == 90
    assert "Run 1h30m left" in table.press().splitlines()[0]
    table.do("run leg")
    assert table["run.status"] == "won"
    table.do("undo", "wait 90m")
    assert table["run.status"] == "missed"


@pytest.mark.rule("table.lasting")
def test_more_food_lasts_longer(table):
    days = table["lasting.food"]
    table.do("gain food 40")
    assert table["lasting.food"] == pytest.approx(2 * days)
    assert "The base: food" in table.do("lasting")


# The screen


def test_every_core_has_a_demo():
    assert {demo.core for demo in demos().values()} == set(CORES)


def crowded(table):
    """Something in every list, under names that need quoting."""
    table.do(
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
        table.check(),
    )
    return table


def offered(campaign):
    """Every action of every pane, on every row of both columns."""
    look = Look(campaign.look(), 38, 14)
    yield from look.fill("keys")
    for pane in look.panes():
        if pane.name == "house" and look.game.all(Person):
            continue
        rows = list(look.fill(f"{pane.name}.main"))
        for selected in dict.fromkeys(["", *(row.key for row in rows)]):
            chosen = replace(look, selected=selected)
            yield from chosen.fill(f"{pane.name}.keys")
            rows += chosen.fill(f"{pane.name}.side")
        for row in rows:
            row.shown()
            yield from row.keys()


def assert_each_action_reads(table):
    """Each parses. One that is whole runs up to its first die without a fault, and names only what is there.

    The House pane's are only parsed, and only where the campaign is empty: they do not follow its things.
    """
    campaign, faults, lines = table.campaign, [], set()
    for action in offered(campaign):
        if action.way in ("edit", "edit-list"):
            lines.add(action.line + typed(action.value or "1", listed=action.way == "edit-list"))
        elif action.line and action.way != "dialog":
            lines.add(action.line)
            names = {each.name for each in parse(campaign.look(), action.line).parameters}
            faults += [f"{action.line}: cannot ask for {name}" for name in set(action.asks) - names]
    for line in sorted(lines):
        try:
            call = parse(campaign.look(), line)
        except Refusal as refusal:
            faults.append(f"{line}: {refusal}")
            continue
        runs = not call.missing() and call.command.effect != "history" and not line.startswith("house")
        reply = campaign.preview(line) if runs else None
        if reply and (reply.bug or any(sign in reply.error for sign in MISREAD)):
            faults.append(f"{line}: {reply.error}")
    assert len(lines) > 20
    assert not faults, "\n".join(faults)


MISREAD = ("Did you mean", "could be", "No path", "No value in", "called '", "goes too far", "is worked out")


def assert_each_pane_fits(table):
    async def play():
        async with table.screen((80, 23)) as screen:
            for pane in Look(table.campaign.look(), 80).panes():
                await screen.press(pane.digit, "end", "right", "end")
                lines = screen.pilot.app.canvas.lines
                assert (len(lines), max(map(width_of, lines)) <= 80) == (23, True), pane.name
                assert f"Day {table['day']}" in screen.text.splitlines()[0]
                await screen.press("left")

    asyncio.run(play())


def test_an_empty_campaign_on_screen(table, new):
    empty = new(table.campaign.rulebook.core.name)
    assert not empty.campaign.look().all(Person)
    assert_each_pane_fits(empty)
    assert_each_action_reads(empty)


def test_a_crowded_campaign_on_screen(table):
    assert_each_pane_fits(crowded(table))
    assert_each_action_reads(table)
    table.do("fight end", "siege step", f"kill {BEN}")
    assert_each_action_reads(table)


@pytest.mark.parametrize("name", demos())
def test_a_demo_builds_and_is_on_screen(tmp_path, name):
    table = Table.demo(tmp_path / "demo.db", name)
    assert_each_pane_fits(table)
    assert_each_action_reads(table)
    table.campaign.close()


def test_foes_added_by_key_in_a_fight_take_their_turns(table):
    table.do("foe Lurker", "fight")
    before = len(table["fight.order"])
    table.press("7a:", "Latecomer", "enter", "2", "enter")
    assert len(table["fight.order"]) == before + 2
