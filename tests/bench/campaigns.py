"""The campaigns that are timed: a small one, a large one, and one drawn at random."""

import random
import shutil

from gmscreen.campaign import Campaign
from gmscreen.demos import demos

NAMES = "Ada Björn Chidi Dara Eun-ji Farid Gosia Hal Iñaki Juno Kwame Léa 美咲 Nour Олег Priya".split()  # noqa: SIM905
ITEMS = "food water twine nails rope batteries matches soap petrol seeds tarp wire".split()  # noqa: SIM905


def _play(campaign, lines):
    campaign.database.pragma("synchronous = OFF")
    for line in lines:
        assert not (error := campaign.run(line).error), f"{line}: {error}"


def _evening(chance, people, groups):
    """Ordinary rulings, for ever."""
    while True:
        who, item = chance.choice(people), chance.choice(ITEMS)
        yield from chance.choice(
            [
                [f"hurt {who} 1", f"heal {who} 1"],
                [f"roll {chance.randint(1, 4)}d6"],
                [f"note {who} looks for {item}"],
                [f"gain {item} 2", f"use {item} 1"],
                [f"trust {chance.choice(groups)} {chance.choice('+-')} about the {item}"],
                ["noise smash", "calm dice=1"],
                ["wait 10m"],
            ]
        )


def _aged(campaign, chance, survivors, foes, entries):
    people = [f"{chance.choice(NAMES)}-{number}" for number in range(survivors)]
    groups = [f"Camp-{number}" for number in range(2 + survivors // 10)]
    _play(campaign, [f"add {','.join(people)}", f"group {','.join(groups)}", f"foe Walker count={foes}"])
    _play(campaign, (f"project Job-{number} need=5" for number in range(len(groups))))
    evening = _evening(chance, people, groups)
    while campaign.position.head < entries:
        _play(campaign, [next(evening)])
    _play(campaign, ["wait 1m"])


def build(folder, seed, wanted):
    """Each campaign's file by name. The large one takes minutes, so a folder that has it keeps it."""
    chance = random.Random(seed)
    sizes = {
        "small": None,
        "large": (random.Random(0), 146, 150, 100_000),
        f"random-{seed}": (chance, chance.randint(5, 60), chance.randint(1, 60), chance.randint(500, 8000)),
    }
    for name, size in sizes.items():
        if name.partition("-")[0] not in wanted:
            continue
        if not (path := folder / f"{name}.db").exists():
            campaign = demos()["farmhouse"].create(folder / "building.db")
            if size:
                _aged(campaign, *size)
            campaign.close()
            shutil.move(folder / "building.db", path)
        yield name, path


def scripted(path, core, lines):
    campaign = Campaign.create(path, core, 1)
    _play(campaign, lines)
    campaign.close()
    return path
