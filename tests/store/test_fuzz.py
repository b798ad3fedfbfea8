"""Seeded, and short. `LONG=1 FUZZ=20 pytest tests/store` goes twenty times as far."""

import json
import time
from random import Random

import pytest

from gmscreen.commands.parsing.completion import complete
from gmscreen.commands.registry import CORES
from gmscreen.demos import demos
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.dice.notation import roll_notation
from gmscreen.rules.kernel.text import clean
from tests.driver import Driver
from tests.store.lines import ROUNDS, Lines

pytestmark = pytest.mark.usefixtures("no_hanging")


def test_every_core_has_a_demo_to_start_from():
    assert {demo.core for demo in demos().values()} == set(CORES)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("demo", demos())
def test_every_command_gives_a_result_or_a_clean_refusal(tmp_path, demo, seed):
    gm = Driver.demo(tmp_path / "game.db", demo)
    campaign, results, state = gm.campaign, 0, gm.state()
    for awkward in 0, 0.4:
        lines = Lines(campaign, f"{seed} {awkward}", awkward)
        verbs = lines.random.sample(lines.verbs, len(lines.verbs))
        for line in (line for verb in verbs for line in lines.tries(verb)):
            complete(campaign.game(), clean(line[: lines.random.randint(0, len(line))]))
            assert not campaign.preview(line).bug, line
            position, reply = campaign.position, gm.run(line)
            said = reply.error or reply.text.replace("\n", " ")
            assert said == clean(said), line
            json.dumps(reply.value, allow_nan=False)
            before, state = state, gm.state()
            assert not reply.error or (state, campaign.position) == (before, position), line
            results += not reply.error
    assert results > len(lines.verbs) / 3
    campaign.close()


def test_dice_notation_gives_a_result_or_a_clean_refusal():
    random, results = Random(1), 0
    pieces = [*"dddD+-% 0123668", "kh", "kl", "k", "2d6", "+d4", "1000", "1000000", "9" * 5000, "−", "²", "٣", "."]
    for _ in range(5000 * ROUNDS):
        text = "".join(random.choices(pieces, k=random.randint(0, 6)))
        try:
            rolled = roll_notation(text, lambda sides: sides)
        except Refusal as refusal:
            assert len(str(refusal)) < 200, text
        else:
            assert len(rolled.faces) <= 1000 and all(1 <= face <= 1_000_000 for face in rolled.faces), text
            results += 1
    assert results > 500


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_each_limit_holds_and_one_more_is_refused_at_once_by_name(new, core):
    gm = new(core)
    for most, over, named in [
        ("roll 1000d6", "roll 500d6+501d6", "1,000 dice"),
        ("roll d1000000", "roll d1000001", "1,000,000 sides"),
        ("note " + "x" * 9995, "note " + "x" * 9996, "10,000 characters"),
        ("group " + "x" * 80, "group " + "y" * 81, "80 characters"),
        ("wait 3650d", "wait 3654d", "ten years"),
        ("foe Walker count=2", "add " + ",".join(f"n{at:x}" for at in range(2001)), "2,000"),
    ]:
        began = time.process_time()
        assert named in gm.run(over).error, over[:40]
        assert time.process_time() - began < 1, over[:40]
        gm.do(most)
