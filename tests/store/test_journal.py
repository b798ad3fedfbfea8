import re

import pytest

from gmscreen.demos import demos
from gmscreen.rules.kernel import Person
from tests.store.lines import ROUNDS, Lines
from tests.table import Table

pytestmark = pytest.mark.usefixtures("no_hanging")


def numbers(table, **filters):
    return [ruling.number for ruling in table.campaign.rulings(99, **filters)]


def test_rulings_are_found_by_thing_field_day_and_kind(new):
    table = new("d6", "add Mara", "add Ben", "hurt Mara 1", "check Mara", "wait 1d", "hurt Ben 1", "group Millers")
    table.do("trust Millers +", "hurt Mara 1", "note hidden", "set stock.food=3", "set stock.nails=3")
    mara = table.campaign.look().all(Person)[0].id
    assert {1, 3, 4, 9} <= set(numbers(table, about=mara)) <= {1, 3, 4, 5, 9}
    assert numbers(table, about=mara, field="hp", day=1) == [3, 1]
    assert numbers(table, about=mara, field="hp", upto=4) == [3, 1]
    assert numbers(table, day=1) == [4, 3, 2, 1]
    assert numbers(table, kind="gritty.trust") == [8, 7] == numbers(table, kind="gritty", day=2, upto=8)[:2]
    assert numbers(table, kind="grit") == []
    assert 10 not in numbers(table, kind="public") and 9 in numbers(table, kind="public")
    assert [number for number, _ in table.campaign.changes_to(["group:"], 9)] == [8, 7]
    table.do("undo", "undo", "undo", "undo", "hurt Ben 1")
    assert numbers(table, about=mara, field="hp", day=2) == []


@pytest.mark.parametrize("filters", [{}, {"day": 1}, {"kind": "gritty"}, {"about": "person:1", "field": "hp"}])
def test_a_search_reads_no_more_of_a_long_log_than_of_a_short_one(new, filters):
    table = new("d6", "add Mara", "hurt Mara 1", "group Millers", "wait 1d", "note one")

    def steps():
        counted = []
        table.campaign.database.driver.set_progress_handler(lambda: counted.append(1), 1)
        assert table.campaign.rulings(2, **filters)
        table.campaign.database.driver.set_progress_handler(None, 1)
        return len(counted)

    short = steps()
    table.do(*["note more"] * 200)
    assert steps() < 1.5 * short


def random_run(table, seed, length, verbs):
    lines = Lines(table.campaign, seed, awkward=0)
    for _ in range(length):
        table.run(re.sub(r" answer=\S+", "", lines.line(lines.random.choice(verbs))))  # It may answer nothing.


def verbs_but(table, *barred):
    return [verb for verb in Lines(table.campaign, 0, 0).verbs if verb not in barred]


@pytest.mark.rule("table.undo")
@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("demo", demos())
def test_undoing_any_run_restores_the_start_and_redoing_the_end(tmp_path, join, demo, seed):
    table = Table.demo(tmp_path / "game.db", demo)
    campaign, verbs = table.campaign, verbs_but(table, "undo", "redo")
    states = {campaign.position.head: (table.state(), campaign.rulings(999))}
    for step in range(100):
        random_run(table, f"{seed} {step}", 1, verbs)
        states[campaign.position.head] = table.state(), campaign.rulings(999)
    assert len(states) > 10
    for verb, heads in ("undo", sorted(states, reverse=True)), ("redo", sorted(states)):
        for head in heads[1:]:
            table.do(verb)
            assert (table.state(), campaign.rulings(999)) == states[head]
    assert join(table).state() == table.state()
    campaign.close()


@pytest.mark.rule("table.mend")
@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("demo", demos())
def test_replaying_a_whole_campaign_changes_nothing(tmp_path, demo, seed):
    table = Table.demo(tmp_path / "game.db", demo)
    random_run(table, seed, 200, verbs_but(table, "amend", "strike"))
    before, rulings = table.state(), table.campaign.rulings(999)
    table.do(f"amend 1 {rulings[-1].line}")
    assert table.campaign.rulings(999)[1:] == rulings
    assert table.state() | {"cup": None} == before | {"cup": None}
    table.campaign.close()
