"""Seeded runs of commands, legal or not, under any house rules: each is ruled on or refused, and can be undone."""

import random

import pytest

import gmscreen_data
from gmscreen.rules.kernel.registry.rules_files import flattened
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.panes import columns_of

NUMBERS = [key for key, value in flattened(gmscreen_data.read("skirmish/skirmish"), "skirmish") if type(value) is int]
LINES = """
place figure {who} {at}; place figure {who} {at} side=Raiders skill=5; place zombie at={at}; place zombie; scatter 2;
place car {car} {at}; place car {car}; place building Barn {at} size=3x3; place building Barn; place noise Bang {at};
place noise Hum; place loot at={at}; move {who} {at}; move {who} inches=2 pace=run; prone {who}; stand {who};
load {who}; shoot {who} {any} shots=2; search {who} Barn; enter {who} {car}; exit {who}; start {who} {car};
drive {who} {at}; drive {who} inches=3 hits={any}; swerve {car}; crash {car}; shamble; phase; down {any};
revive {who}; melee {who} {any}; pickup {who} Loot-1; putdown {who}; shift {any} {at}; sight {any} {any} blocked;
remove {any}; noise gunshot; house {number}={value}; set board.width={value}; skirmish start; get {any}
""".replace("\n", " ").split("; ")  # fmt: skip


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_no_command_is_a_fault(new, seed):
    gm, chance = new("d6", "skirmish start size=12x12"), random.Random(seed)
    before, made = gm.state(), 0
    for _ in range(400):
        line = chance.choice(LINES).format(
            who=chance.choice(["Mara", "Ida"]),
            car=chance.choice(["Van", "Taxi"]),
            any=chance.choice(["Mara", "Ida", "Van", "Z1", "Z2", "Barn"]),
            at=f"{chance.randint(-1, 13)},{chance.randint(0, 12)}",
            number=chance.choice(NUMBERS),
            value=chance.choice([-1, 0, 1, 7]),
        )
        line += chance.choice(["", " force", " answer=downed,killed,crash"])
        made += not gm.run(line).error and "get" not in line
        context = ViewContext(gm.campaign.game(), 78, 14, options={"board": chance.choice(["map", "list"])})
        cards = [card for column in columns_of(slots.FIGHT, context) for card in column.cards]
        assert [row.shown() for card in cards for row in card.rows(context)]
    assert made > 100
    gm.do(*["undo"] * made)
    assert gm.state() == before
