"""Whatever is played, the world holds together."""

import json
import random
import re
from collections import Counter

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.rules.common.fights.attention import all_fights, fight_place
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Person, fold, quoted

OPENING = (
    "add Mara,Ben,Cy,Di",
    "location Mill",
    "location Farm miles=0.5",
    "group Choir",
    "npc Amos group=Choir at=Mill",
    "foe Walker count=2 at=Mill",
    "foe Raider",
    "gain marble 9",
    "gain marble 5 at=Mill",
    "gain marble 3 by=Ben",
)
ACTS = ("attack {who} {other}", "check {who}", "take {who} marble")
"""The first person named must be able to act."""
LINES = (
    *ACTS * 2,
    *("away {team} {who}", "away {team} {who} to={location}", "away {team} {who},{other} to={location}") * 2,
    *("go {team} {location}", "home {team}", "home {team} who={who}", "send {who} {place}", "clear", "clear {place}"),
    *("foe Walker at={place}", "foe Mob count=7 group at={place}", "foe {who}", "npc {new} at={place}", "add {new}"),
    *("side {who} party", "side {who} foe", "side {who} npc", "add {who}", "member {who} Choir", "location {new}"),
    *("fight", "fight at={place}", "fight add {who}", "fight switch", "fight end", "next", "foes attack") * 2,
    *("hurt {who} 2", "hurt {who} 60", "heal {who} 5", "kill {who}", "rise {who}", "set {who}.status=ok", "sweep"),
    *("give {who} marble", "give {who} marble from={other}", "drop {who} marble", "stow {who} marble"),
    *("bond {who} {other} friend", "bond {who} {new} enemy", "rename {who} {new}", "absent {who}", "back {who}"),
    *("condition {who} dazed rounds=2 dis", "noise smash at={place}", "calm answer=handful", "wait 20m"),
    *("remove {who}", "remove {location}", "remove {team}", "undo"),
)
KEPT_AFTER_REMOVAL = {"treated", "buried", "former_names"}
"""Fields that remember who something happened to."""


def random_line(dice, game):
    people = [who.name for who in game.all(Person)] or ["Nobody"]
    locations = [each.name for each in game.all(Location)] or ["Nowhere"]
    words = {
        "who": dice.choice(people),
        "other": dice.choice(people),
        "team": dice.choice(["Scouts", "Patrol", *(team.name for team in game.all(Team))]),
        "location": dice.choice(locations),
        "place": dice.choice(["base", *locations, *(team.name for team in game.all(Team))]),
        "new": f"New{dice.randrange(1000)}",
    }
    template = dice.choice(LINES)
    return template, words["who"], template.format(**{key: quoted(word) for key, word in words.items()})


def marbles(game):
    return sum(item.count for item in game.all(Item) if item.name.startswith("marble"))


def check_references(gm):
    records = gm.state()
    for id, fields in records.items():
        if id not in ("withheld", "last"):
            text = json.dumps({name: value for name, value in fields.items() if name not in KEPT_AFTER_REMOVAL})
            assert set(re.findall(r'"((?:person|team|location|group):[0-9]+)"', text)) <= set(records), fields


def check_places(game):
    assert max(Counter(fold(who.name) for who in game.all(Person)).values(), default=1) == 1
    for who in game.all(Person):
        assert not (who.foe and who.npc)
        if who.in_party and not who.gone:
            team = game.find(Team, who.team)
            assert who.place == (team.place if team else None), who
        for bond in who.bonds:
            assert not bond.person or game.name_of(bond.person) == bond.name
    fights = all_fights(game)
    assert len({fight_place(game, fight) for fight in fights}) == len(fights)
    for fight in fights:
        assert len(set(fight.order)) == len(fight.order) and fight.turn in fight.order
        assert {game.find(Person, id).place for id in fight.order} == {fight_place(game, fight)}


@pytest.mark.sweep
@pytest.mark.rule("table.places")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("core", CORES)
def test_the_world_holds_together(new, core, seed):
    gm, dice, done = new(core, *OPENING, seed=seed), random.Random(seed), 0
    for _ in range(200):
        game = gm.campaign.game()
        template, name, line = random_line(dice, game)
        if line == "undo" and gm.campaign.position.head <= len(OPENING):
            continue
        unable = any(who.name == name and who.status != "ok" for who in game.all(Person))
        print(line)
        if gm.run(line).error:
            continue
        done += 1
        assert not (template in ACTS and unable)
        assert marbles(game) == 17
        check_references(gm)
        check_places(game)
    assert done > 50
