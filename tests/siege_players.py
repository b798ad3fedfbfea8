"""Scripted players of the siege core, who use only the commands that a GM can type.

`python -m tests.siege_players [CAMPAIGNS [PLAYER...]]` plays that many seeds with each, and prints how they ended.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from gmscreen.rules.kernel import quoted
from gmscreen.rules.siege.scenes.prompts import scene_called
from tests.driver import Driver

MOST_COMMANDS = 4000


class Player:
    house = ()

    def __init__(self, gm, seed):
        self.table, self.random, self.commands = gm, random.Random(seed), 0

    def tries(self, *lines):
        """Whether one of these was taken. The rest are then left."""
        for line in lines:
            self.commands += 1
            assert self.commands < MOST_COMMANDS, f"A dead end, at: {line}"
            if not self.table.run(line).error:
                return True
        return False

    def must(self, *lines):
        assert self.tries(*lines), f"A dead end on Day {self.table['day']}: {self.table.run(lines[-1]).error}"

    def people(self):
        """The sheets of the humans who can act, the leader first."""
        sheets = (self.table[quoted(name)] for name in self.table["survivors"])
        return [who for who in sheets if who["human"] and not who["down"]]

    def play(self):
        """To the end, which is `victory` or `death`."""
        self.table.do(*self.house, "begin month=random")
        while (step := self.table["next-step"]) != "over":
            if step == "choice":
                [prompt, *_] = self.table["prompts"]
                self.must(*(f"choose {number}" for number in self.ranks(prompt)))
            elif step == "fight":
                self.fight()
            elif not (step == "actions" and self.works()):
                self.before(step)
                if self.table["next-step"] == step:
                    self.must("next answer=able")
        return self.table["ending"]

    def fight(self):
        who = self.table[quoted(self.table["fight.turn"])]
        if who["foe"]:
            self.must("lunge answer=block")
            return
        foes = [self.table[quoted(name)] for name in self.table["fight.order"]]
        target = min((foe for foe in foes if foe["foe"]), key=lambda foe: foe["hp"])
        name = quoted(who["name"])
        self.tries(f"flee {name}" if self.flees(who, target) else f"attack {name} {quoted(target['name'])}")
        if self.table["fight.turn"] == who["name"]:
            self.must("next")

    def before(self, step):
        """What is done just before a step of the day."""

    def places(self, *kinds):
        """Those that can be walked to, the fullest first."""
        known = [place for place in self.table["places"] if not place["hidden"] and not place["blocked"]]
        open_ = [each for each in known if each["miles"] <= 1.5 and each["state"] in ("untouched", "looted")]
        fitting = [each for each in open_ if not kinds or each["kind"] in kinds]
        fitting.sort(key=lambda each: (each["visits"], each["danger"], kinds and kinds.index(each["kind"])))
        return [quoted(each["name"]) for each in fitting]


class Careless(Player):
    """Does whatever comes to mind, goes out alone, never runs, and rests only when about to drop."""

    def ranks(self, prompt):
        return self.random.sample(range(1, len(prompt["choices"]) + 1), len(prompt["choices"]))

    def flees(self, who, target):
        return False

    def works(self):
        for who in self.people():
            name = quoted(who["name"])
            whims = [f"scavenge {name} {place}" for place in self.places()[:3]]
            whims += [f"reinforce by={name}", f"forage {name}", f"scout {name}", f"clean {name}", f"tap {name}"]
            self.random.shuffle(whims)
            if who["actions"] and self.tries(*whims * (who["pe"] > 20), f"act {name} rest"):
                return True
        return False


class Sensible(Player):
    """Fortifies first, keeps everyone fed and rested, goes out quietly in pairs, and avoids what fights it can."""

    def ranks(self, prompt):
        safest = {
            "walkers": [3], "ambush": [2], "pack": [3], "incursion": [2], "stranger": [4, 1], "assault": [2],
            "desperate-survivor": [1, 4, 3], "bitten": [1, 2], "last-stand": [2], "lingering-dead": [1, 3],
            "victory": [1],
        }  # fmt: skip
        numbers = list(range(1, len(prompt["choices"]) + 1))
        tired = not prompt["urgent"] and self.table["leader.pe"] <= 20 and prompt["scene"] not in safest
        return [*safest.get(prompt["scene"], []), *(reversed(numbers) if tired else numbers)]

    def flees(self, who, target):
        return who["pe"] < 45

    def before(self, step):
        people = self.people() if step in ("siege", "rations") else []
        if step == "siege" and self.table["siege.step"] == "breach" and self.table["siege.chance"] >= 50:
            for who in people:
                if who["pe"] >= 60:
                    self.tries(f"repel {quoted(who['name'])}")
        elif step == "rations" and people:
            self.upkeep(people)
            gloomiest = quoted(min(people[1:] or people, key=lambda who: who["morale"])["name"])
            for name in (quoted(who["name"]) for who in people if who["pe"] > 5):
                self.tries(f"peptalk {name}", f"talk {name} {gloomiest}", f"enjoy {name}", f"study {name}")

    def upkeep(self, people):
        """The minor actions. True if one was taken."""
        able = [who for who in people if who["pe"] > 5]
        if not able:
            return False
        hand = quoted(max(able, key=lambda who: who["pe"])["name"])
        medic = quoted(max(able, key=lambda who: who["skills"].get("first-aid") == "learned")["name"])
        sheets = [self.table[quoted(name)] for name in self.table["survivors"]]
        lines = [f"tap {hand}", f"chore {hand}", f"dump {hand}", f"garden harvest {hand}", f"purify {hand}"]
        lines += [f"care {hand} {quoted(who['name'])}" for who in sheets if who["needs-care"]]
        lines += [f"treat {medic} {quoted(who['name'])}" for who in sheets if who["injuries"]]
        if self.table["stock.rainwater"] >= 4 and not self.table["world.mains"]:
            lines.insert(0, f"kindle {hand}")
        if not people[0]["body"]:
            lines.append(f"equip {quoted(people[0]['name'])} leather-jacket")
        return sum(self.tries(line) for line in lines)

    def works(self):
        people = self.people()
        if self.table["time"] == "06:00" and not any(who["today"]["minors"] for who in people) and self.upkeep(people):
            return True
        free = sorted((who for who in people if who["actions"]), key=lambda who: (-who["actions"], -who["pe"]))
        fresh = [quoted(who["name"]) for who in free if who["pe"] >= 40 + 5 * len(who["injuries"])]
        return self.tries(*self.work(free, fresh, len(people)), *(f"act {quoted(who['name'])} rest" for who in free))

    def work(self, free, fresh, mouths):
        return self.jobs(fresh, mouths) if fresh else ()

    def jobs(self, fresh, mouths):
        name, stores, gm = fresh[0], self.table["provisions"], self.table
        going = "quiet" + "".join(f" with={other}" for other in fresh[1:2])

        def trips(*kinds):
            return [f"scavenge {name} {place} {going}" for place in self.places(*kinds)[:1]]

        wild = [f"hunt {name} {going}"] * (gm["world.setting"] != "urban")
        explore = [f"scout {name} {going}"] * ("explore the district" in gm["goals"])
        food = [*trips("shop", "house", "farm", "garden"), *explore, *wild]
        jobs = food * (min(stores.values()) < mouths)
        if gm["sanitation"] < 50:
            jobs += [f"fix {name} biohazard", f"clean {name}"]
        if gm["security"] <= 80:
            jobs += [f"reinforce by={name}", *trips("timber", "hardware", "farm"), *explore]
        jobs += food * (min(stores.values()) < 2 * mouths)
        jobs += [f"fix {name} {quoted(problem)}" for problem in gm["problems"]]
        jobs += [f"clean {name}"] * (gm["sanitation"] < 75) + [f"build rainwater-harvester {name}"]
        jobs += food * (min(stores.values()) < 4 * mouths)
        return jobs + [f"practice {name} first-aid"] * ("have someone learn First Aid" in gm["goals"])


class ByTheText(Sensible):
    """Sensible, where a companion works only beside the leader or by `delegate`. The leader's day is then precious."""

    house = ("house siege.delegation.only=true",)

    def ranks(self, prompt):
        """It declines favours, and what would cost the leader a major action."""
        if prompt["scene"] == "lingering-dead":
            return [2, 3] if self.table["leader.pe"] > 40 else [3]
        costly = any(choice.major for choice in scene_called(self.table.campaign.game(), prompt["scene"]).choices[:1])
        return super().ranks(prompt)[:: -1 if costly else 1]

    def work(self, free, fresh, mouths):
        gm, leader = self.table, quoted(self.table["leader"])
        others = [name for name in fresh if name != leader]
        if not any(who["player"] for who in free):
            return [f"delegate {name}" for name in others]
        fed = min(gm["provisions"].values()) >= mouths / 2
        walls = [f"reinforce by={leader}"] * (gm["security"] <= 70 and gm["leader.pe"] > 20 and fed)
        return [*walls, *(self.jobs([leader, *others], mouths) if leader in fresh else ()), f"act {leader} rest"]


def campaign(kind, seed, folder):
    """How a campaign ended, and on which day."""
    gm = Driver.new(Path(folder) / f"{kind.__name__}-{seed}.db", "siege", seed)
    try:
        return kind(gm, seed).play(), gm["day"]
    finally:
        gm.campaign.close()


def main(campaigns=200, *names):
    for kind in [kind for kind in (Sensible, ByTheText, Careless) if not names or kind.__name__ in names]:
        with tempfile.TemporaryDirectory() as folder:
            ends = [campaign(kind, seed, folder) for seed in range(1, int(campaigns) + 1)]
        won, deaths = sum(end == "victory" for end, _ in ends), Counter(day for end, day in ends if end == "death")
        print(f"{kind.__name__}: {won} of {campaigns} won. Deaths by day: {dict(sorted(deaths.items()))}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
