import re

import pytest

from gmscreen.demos import demos
from gmscreen.rules.kernel import Person
from tests.driver import Driver
from tests.store.lines import ROUNDS, Lines

pytestmark = pytest.mark.usefixtures("no_hanging")


def numbers(gm, **filters):
    return [ruling.number for ruling in gm.campaign.rulings(99, **filters)]


def test_rulings_are_found_by_thing_field_day_and_kind(new):
    gm = new("d6", "add Mara", "add Ben", "hurt Mara 1", "check Mara", "wait 1d", "hurt Ben 1", "group Millers")
    gm.do("trust Millers +", "hurt Mara 1", "note hidden", "set stock.food=3", "set stock.nails=3")
    mara = gm.campaign.game().all(Person)[0].id
    assert {1, 3, 4, 9} <= set(numbers(gm, about=mara)) <= {1, 3, 4, 5, 9}
    assert numbers(gm, about=mara, field="hp", day=1) == [3, 1]
    assert numbers(gm, about=mara, field="hp", upto=4) == [3, 1]
    assert numbers(gm, day=1) == [4, 3, 2, 1]
    assert numbers(gm, kind="gritty.trust") == [8, 7] == numbers(gm, kind="gritty", day=2, upto=8)[:2]
    assert numbers(gm, kind="grit") == []
    assert 10 not in numbers(gm, kind="public") and 9 in numbers(gm, kind="public")
    assert [number for number, _ in gm.campaign.changes_to(["group:"], 9)] == [8, 7]
    gm.do("undo", "undo", "undo", "undo", "hurt Ben 1")
    assert numbers(gm, about=mara, field="hp", day=2) == []


@pytest.mark.parametrize("filters", [{}, {"day": 1}, {"kind": "gritty"}, {"about": "person:1", "field": "hp"}])
def test_a_search_reads_no_more_of_a_long_log_than_of_a_short_one(new, filters):
    gm = new("d6", "add Mara", "hurt Mara 1", "group Millers", "wait 1d", "note one")

    def steps():
        counted = []
        gm.campaign.database.driver.set_progress_handler(lambda: counted.append(1), 1)
        assert gm.campaign.rulings(2, **filters)
        gm.campaign.database.driver.set_progress_handler(None, 1)
        return len(counted)

    short = steps()
    gm.do(*["note more"] * 200)
    assert steps() < 1.5 * short


def random_run(gm, seed, length, verbs):
    lines = Lines(gm.campaign, seed, awkward=0)
    for _ in range(length):
        gm.run(re.sub(r" answer=\S+", "", lines.line(lines.random.choice(verbs))))  # It may answer nothing.


def verbs_but(gm, *barred):
    return [verb for verb in Lines(gm.campaign, 0, 0).verbs if verb not in barred]


@pytest.mark.sweep
@pytest.mark.rule("table.undo")
@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("demo", demos())
def test_undoing_any_run_restores_the_start_and_redoing_the_end(tmp_path, join, demo, seed):
    gm = Driver.demo(tmp_path / "game.db", demo)
    campaign, verbs = gm.campaign, verbs_but(gm, "undo", "redo")
    states = {campaign.position.head: (gm.state(), campaign.rulings(999))}
    for step in range(100):
        random_run(gm, f"{seed} {step}", 1, verbs)
        states[campaign.position.head] = gm.state(), campaign.rulings(999)
    assert len(states) > 10
    for verb, heads in ("undo", sorted(states, reverse=True)), ("redo", sorted(states)):
        for head in heads[1:]:
            gm.do(verb)
            assert (gm.state(), campaign.rulings(999)) == states[head]
    assert join(gm).state() == gm.state()
    campaign.close()


@pytest.mark.sweep
@pytest.mark.rule("table.mend")
@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("demo", demos())
def test_replaying_a_whole_campaign_changes_nothing(tmp_path, demo, seed):
    gm = Driver.demo(tmp_path / "game.db", demo)
    random_run(gm, seed, 200, verbs_but(gm, "amend", "strike"))
    before, rulings = gm.state(), gm.campaign.rulings(999)
    gm.do(f"amend 1 {rulings[-1].line}")
    assert gm.campaign.rulings(999)[1:] == rulings
    assert gm.state() | {"dice-state": None} == before | {"dice-state": None}
    gm.campaign.close()
