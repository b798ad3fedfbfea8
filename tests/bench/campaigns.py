"""The campaigns that are timed. Each is built when it is first wanted."""

import random
import shutil
from functools import partial
from typing import NamedTuple

from gmscreen.campaign import Campaign
from gmscreen.campaign.replay import MOST_REPLAYED
from gmscreen.demos import demos
from gmscreen.store.rows import ruling_row

PLAYED = ("small", "tenfold", "large", "untuned")
DEMOS = {"small": "farmhouse", "d10": "overpass", "d20": "last-bus", "siege": "lock-house", "board": "high-street"}
NAMES = "Ada Björn Chidi Dara Eun-ji Farid Gosia Hal Iñaki Juno Kwame Léa 美咲 Nour Олег Priya".split()  # noqa: SIM905
ITEMS = "food water twine nails rope batteries matches soap petrol seeds tarp wire".split()  # noqa: SIM905


class Size(NamedTuple):
    survivors: int
    foes: int
    pages: int
    entries: int
    played: int
    """How many of the log's entries are really played. The older ones are copies of these."""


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


def write_vault(folder, pages, chance):
    """Pages of about 1 KB, with links and a thread. Every tenth has a table."""
    folder.mkdir(exist_ok=True)
    for number in range(pages):
        sentences = [f"{chance.choice(NAMES)} left the {chance.choice(ITEMS)} by the door." for _ in range(24)]
        links = [f"[[Note {chance.randrange(pages)}]]" for _ in range(3)]
        paragraphs = [f"# Note {number}", " ".join(sentences[:12]), "## Later", " ".join(sentences[12:] + links)]
        paragraphs.append(f"- [ ] Find the {chance.choice(ITEMS)}\n- Then `noise smash`")
        if number % 10 == 0:
            rows = [f"| {face} | {chance.choice(ITEMS)} |" for face in range(1, 7)]
            paragraphs.append("\n".join(["| d6 | Find |", "|---|---|", *rows]))
        (folder / f"Note {number}.md").write_text("\n\n".join(paragraphs), encoding="utf-8")
    return folder


def _lengthen_log(campaign, first, entries):
    """Repeat the rulings from `first` on, without their changes, until the log is this long."""
    journal, head = campaign.journal, campaign.position.head
    if entries <= head:
        return
    with campaign.changing(saves=True):
        stretch = journal.stretch(first, head)
        rows = []
        for number in range(head + 1, entries + 1):
            old = stretch[number % len(stretch)]
            rows.append(ruling_row(old._replace(ruling=old.ruling._replace(number=number)), ()))
        journal.put(rows, [])
        campaign.position = journal.save(campaign.position._replace(head=entries, top=entries), {})


def _aged(size, chance, path):
    campaign = demos()["farmhouse"].create(path)
    people = [f"{chance.choice(NAMES)}-{number}" for number in range(size.survivors)]
    groups = [f"Camp-{number}" for number in range(2 + size.survivors // 10)]
    _play(campaign, [f"add {','.join(people)}", f"group {','.join(groups)}", f"foe Walker count={size.foes}"])
    _play(campaign, (f"project Job-{number} need=5" for number in range(len(groups))))
    vault = write_vault(path.with_name("vault"), size.pages, chance)
    _play(campaign, [f'import "{vault}"'])
    shutil.rmtree(vault)
    evening = _evening(chance, people, groups)
    first = campaign.next_number()
    _play(campaign, (next(evening) for _ in range(500)))
    _lengthen_log(campaign, first, size.entries - size.played)
    while campaign.position.head < size.entries:
        _play(campaign, [next(evening)])
    _play(campaign, ["wait 1m"])
    return campaign


def _untuned(seed, path):
    chance = random.Random(seed)
    people = chance.randint(5, 60), chance.randint(1, 60)
    return _aged(Size(*people, chance.randint(5, 500), chance.randint(1000, 8000), 500), chance, path)


def _scripted(core, lines, path):
    campaign = Campaign.create(path, core, 1)
    _play(campaign, lines)
    return campaign


def _crowd(survivors):
    names = ",".join(f"Survivor-{number}" for number in range(survivors))
    return [f"add {names}", "house table.rations=true", "set stock.food=900000 stock.water=900000"]


def _board(zombies, scale):
    houses = (4, 12), (24, 9), (22, 22), (7, 25)
    lines = [f"skirmish start size={38 * scale}x{38 * scale}"]
    lines += [f"place building H{at} {x * scale},{y * scale} size=5x4" for at, (x, y) in enumerate(houses)]
    lines += [f"place figure F{at} {(6 + 5 * at) * scale},{18 * scale}" for at in range(6)]
    return [*lines, f"place noise Bang {18 * scale},{30 * scale} count=5", f"scatter {zombies}"]


def _builders(seed):
    six = [f"add {name} con=4" for name in ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay")]
    return {name: demos()[demo].create for name, demo in DEMOS.items()} | {
        "tenfold": partial(_aged, Size(46, 50, 1000, 20_000, MOST_REPLAYED), random.Random(0)),
        "large": partial(_aged, Size(146, 150, 5000, 100_000, 500), random.Random(0)),
        "untuned": partial(_untuned, seed),
        "300 with rations": partial(_scripted, "d6", _crowd(300)),
        "a fight of 50": partial(_scripted, "d10", [*six, "foe Walker count=44", "fight"]),
        "200 zombies": partial(_scripted, "d6", _board(200, 1)),
    }


def built(name, folder, seed):
    path = folder / (f"untuned-{seed}.db" if name == "untuned" else f"{name}.db")
    if not path.exists():
        building = folder / "building.db"
        building.unlink(missing_ok=True)
        _builders(seed)[name](building).close()
        building.rename(path)
    return path
