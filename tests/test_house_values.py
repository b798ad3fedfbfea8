"""No single house value that is accepted may crash a command or a pane, or keep the table waiting."""

import os

import pytest

from gmscreen.demos import SEED, demos
from gmscreen.rules.common import loud
from tests.house_trials import Trials

STEP = int(os.environ.get("HOUSE_STEP", "29"))
"""One value in 29 is tried. LONG=1 HOUSE_STEP=1 tries them all."""


@pytest.mark.long
@pytest.mark.parametrize("name", demos())
def test_no_house_value_crashes_a_demo_or_an_example(new, name):
    demo, trials = demos()[name], Trials(step=STEP)
    gm = new(demo.core, seed=SEED)
    demo.prepare(gm.campaign)
    for number, line in enumerate(demo.lines, 1):
        trials.command(gm.campaign, line, demo.lines[number : number + 4])
        gm.do(line)
    trials.panes(gm.campaign)
    for variants in gm.campaign.rulebook.commands.values():
        for line in (line for each in variants if each.effect == "ruling" for line in each.examples):
            if not line.startswith("house"):
                trials.command(gm.campaign, line)
    assert trials.crashes == {}
    assert trials.accepted > 100 / STEP


def test_the_trials_notice_a_crash(new, monkeypatch):
    monkeypatch.setattr(loud, "make_noise", lambda game, kind, *_, **__: 1 / game.rules(loud.LoudEvents).loud[kind])
    trials = Trials()
    trials.command(new("d6").campaign, "noise gunshot")
    assert list(trials.crashes) == ["table.loud.gunshot=0"]
