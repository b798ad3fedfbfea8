"""Scripted players of the siege core. They read what the GM's screen shows, and act only by typed commands."""

import random

from gmscreen.rules.common.fights.turns import fighters
from gmscreen.rules.kernel import quoted
from gmscreen.rules.night.forecast.chances import forecast
from gmscreen.rules.night.forecast.inputs import forecast_inputs
from gmscreen.rules.night.tactics import moment_of
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.day.actions import actions_left
from gmscreen.rules.siege.day.routine import next_step
from gmscreen.rules.siege.scenes.prompts import scene_called, waiting
from gmscreen.rules.siege.survivors.sheet import at_base
from gmscreen.rules.siege.world import Place, World

MOST_COMMANDS = 4000


def name(thing):
    return quoted(thing.name)


class Player:
    companions = "Ben:son,Cy:friend,Di:neighbour"

    def __init__(self, gm, seed):
        self.table = gm
        self.random = random.Random(seed)
        self.commands = 0
        self.safe_nights = []
        """For each night, whether the forecast at curfew gave no chance of a breach."""

    @property
    def game(self):
        return self.table.campaign.game()

    def tries(self, *lines):
        """Whether one of these was taken. The rest are then left."""
        for line in lines:
            self.commands += 1
            assert self.commands < MOST_COMMANDS, f"A dead end, at: {line}"
            if not self.table.run(line).error:
                return True
        return False

    def must(self, *lines):
        assert self.tries(*lines), f"A dead end on Day {self.game.day}: {self.table.run(lines[-1]).error}"

    def play(self):
        """To the end, which is `victory` or `death`."""
        self.table.do(f"begin name=Ana month=random companions={self.companions}")
        while (step := next_step(self.game)) != "over":
            if step == "choice":
                prompt = waiting(self.game)[0]
                self.must(*(f"choose {number}{self.stand_in(prompt)}" for number in self.ranks(prompt)))
            elif step == "fight":
                self.fight()
            elif not (step == "actions" and self.works()):
                self.before(step)
                if next_step(self.game) == step:
                    self.note_the_forecast(step)
                    self.must("next answer=able")
        return self.game.one(World).ending

    def risk(self):
        return forecast(forecast_inputs(self.game)).breach

    def note_the_forecast(self, step):
        if step == "siege" and not self.game.one(Siege).under_way:
            self.safe_nights.append(not self.risk())

    def fight(self):
        turn = self.table["fight.turn"]
        there = fighters(self.game)
        who = next(each for each in there if each.name == turn)
        if who.foe:
            self.must("lunge answer=block")
            return
        target = min((foe for foe in there if foe.foe and not foe.gone), key=lambda foe: foe.hp)
        attack = f"attack {name(who)} {name(target)}"
        self.tries(f"flee {name(who)}" if self.flees(who) else attack)
        if self.table["fight.turn"] == turn:
            self.must("next")

    def stand_in(self, prompt):
        """`by=` someone, if they act in this scene in the leader's place."""
        return ""

    def before(self, step):
        """What is done just before a step of the day."""

    def places(self, *kinds):
        """Those that can be walked to, the fullest first."""
        known = [place for place in self.game.all(Place) if not place.hidden and not place.blocked]
        stocked = [place for place in known if place.miles <= 1.5 and place.state in ("untouched", "looted")]
        fitting = [place for place in stocked if not kinds or place.kind in kinds]
        return sorted(fitting, key=lambda place: (place.searches, place.danger))


class Careless(Player):
    """Does whatever comes to mind, goes out alone, never runs, and rests only when about to drop."""

    def ranks(self, prompt):
        count = len(scene_called(self.game, prompt.scene).choices)
        return self.random.sample(range(1, count + 1), count)

    def flees(self, who):
        return False

    def before(self, step):
        if moment_of(self.game):
            self.tries(f"tactic {self.random.randint(1, 4)}")

    def works(self):
        for who in at_base(self.game):
            whims = []
            if who.pe > 20:
                whims = [f"scavenge {name(who)} {name(place)}" for place in self.places()[:3]]
                whims += [f"{verb} {name(who)}" for verb in ("forage", "scout", "clean", "tap")]
                whims.append(f"reinforce by={name(who)}")
            self.random.shuffle(whims)
            if actions_left(self.game, who) and self.tries(*whims, f"act {name(who)} rest"):
                return True
        return False
