"""Good play under the siege core, and the same with one part of it left out."""

from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import quoted
from gmscreen.rules.night.base import Base, laid, security, wood_for_boarding
from gmscreen.rules.night.forecast.chances import totals
from gmscreen.rules.night.tactics import breach_after, moment_of, offers, volunteer
from gmscreen.rules.night.tonight import Siege, chance
from gmscreen.rules.siege.base.problems import problems, sanitation
from gmscreen.rules.siege.day.actions import actions_left, tasks_left
from gmscreen.rules.siege.day.downtime import at_hand_to_enjoy
from gmscreen.rules.siege.food.pantry import supply
from gmscreen.rules.siege.health.injuries import medical_supply
from gmscreen.rules.siege.scenes.prompts import chooser, scene_called
from gmscreen.rules.siege.survivors.companions import delegable
from gmscreen.rules.siege.survivors.sheet import at_base, humans
from gmscreen.rules.siege.survivors.skills import chance_of
from gmscreen.rules.siege.weather.seasons import action_budget
from gmscreen.rules.siege.world import Place, World
from tests.siege_players import Player, name

FOOD_PLACES = ("shop", "house", "farm", "garden")
WOOD_PLACES = ("timber", "hardware", "farm")


def mean(dice):
    ways = totals(dice)
    return sum(total * count for total, count in ways.items()) / sum(ways.values())


class Good(Player):
    """Closes the weak points, lays a perimeter, follows a plan, goes out quietly and early, and minds the group."""

    lays_traps = True
    defends = True
    is_quiet = True
    minds_the_group = True

    def __init__(self, gm, seed):
        super().__init__(gm, seed)
        self.chores_done_on = 0

    def stock(self, item):
        return at_hand(self.game, item)

    def flees(self, who):
        return who.pe < 45

    # Scenes and tactics are weighed in rough points of PE.

    def worth(self, effects, actor):
        if not effects:
            return 0
        points = effects.pe + effects.security - 3 * effects.horde + effects.sanitation / 3
        if actor and actor.pe + effects.pe <= 10:
            points += 3 * min(0, effects.pe)
        points += 3 * sum(effects.gain.values()) - 4 * sum(effects.lose.values()) - 15 * effects.drops_haul
        points -= 15 * bool(effects.hurts or effects.harms) + 40 * effects.starts_a_fight + 10 * bool(effects.problem)
        points += {"linger": -12, "blunt": -8, "leave": -30, "steal": -20, "takedown": -25, "recruit": -15}.get(
            effects.special, 0
        )
        if self.is_quiet:
            points -= (effects.noise + effects.scent) / 3
        if self.minds_the_group:
            points += (effects.morale + effects.bond / 3 - effects.stress) / 2
        return points + effects.disposition / 5

    def ranks(self, prompt):
        game = self.game
        choices = scene_called(game, prompt.scene).choices
        numbers = list(range(1, len(choices) + 1))
        if prompt.urgent or prompt.scene == "victory":
            return [2, *numbers] if prompt.scene == "last-stand" else numbers
        actor = chooser(game, prompt)

        def worth(number):
            choice = choices[number - 1]
            odds = choice.chance / 100
            if choice.check and actor:
                odds = min(1, chance_of(game, actor, choice.check).value / 100 + 0.15)
            points = self.worth(choice, actor) - 4 * sum(choice.pay.values()) - 20 * choice.major
            if self.minds_the_group:
                points += {"high": 8, "low": -15}.get(choice.road, 0)
            return points + odds * self.worth(choice.win, actor) + (1 - odds) * self.worth(choice.fail, actor)

        return sorted(numbers, key=worth, reverse=True)

    def stand_in(self, prompt):
        if prompt.urgent or prompt.who or prompt.team or not at_base(self.game):
            return ""
        return f" by={name(max(at_base(self.game), key=lambda who: who.pe))}"

    def take_a_tactic(self):
        game = self.game
        if not (moment := moment_of(game)):
            return
        siege = game.one(Siege)
        risk = chance(game, siege) / 100
        breach_costs = 25 + 2 * siege.attackers
        energy = volunteer(game).pe

        def worth(offer):
            tactic = offer.tactic
            points = tactic.security - tactic.energy / 2 - 4 * sum(offer.price.values()) - 1000 * tactic.fight
            points -= 100 * (energy <= tactic.energy + 15 and tactic.energy > 0)
            if moment == "indoors":
                points -= 0.3 * tactic.risk * siege.inside
            elif moment == "walls":
                points += breach_costs * (risk - breach_after(game, tactic)) - 0.3 * tactic.risk
            else:
                points += 6 * risk * mean(tactic.stops) - 0.3 * tactic.risk
            if self.is_quiet:
                points -= tactic.noise / 5
            if self.minds_the_group:
                points += (tactic.morale - tactic.stress) / 2
            return points

        offered = offers(game)
        best = max(offered, key=worth)
        if moment == "indoors" or worth(best) > 0:
            self.must(f"tactic {offered.index(best) + 1}")

    def before(self, step):
        if step == "indoors" or (step == "siege" and self.defends):
            self.take_a_tactic()
        if step == "siege" and self.defends and not self.game.one(Siege).under_way:
            self.plan()
        if step == "rations":
            self.upkeep()

    def plan(self):
        """The tired shelter, and each of the rest only braces if the night is no worse for it."""
        self.tries("roles")
        least = self.risk()
        for who in at_base(self.game):
            if who.pe < 20:
                self.tries(f"role {name(who)} shelter")
            elif least < 0.2:
                self.tries(f"role {name(who)} brace")
                if self.risk() > least + 0.03:
                    self.tries(f"role {name(who)} fight")

    def upkeep(self):
        """The minor actions."""
        game = self.game
        able = [who for who in at_base(game) if who.pe > 5]
        if not able:
            return
        hand = name(max(able, key=lambda who: who.pe))
        medic = name(max(able, key=lambda who: (who.knows("first-aid", "learned"), who.knows("first-aid"))))
        lines = [f"tap {hand}", f"chore {hand}", f"dump {hand}"]
        if self.stock("rainwater"):
            if self.stock("rainwater") >= 4 and not game.one(World).mains:
                lines.append(f"kindle {hand}")
            lines.append(f"purify {hand}")
        lines += [f"care {hand} {name(who)}" for who in humans(game) if who.needs_care]
        if medical_supply(game, None):
            lines += [f"treat {medic} {name(who)}" for who in humans(game) if who.injuries]
        if self.stock("leather-jacket") and not able[0].body:
            lines.append(f"equip {name(able[0])} leather-jacket")
        for line in lines:
            self.tries(line)

    def comfort(self):
        people = [who for who in at_base(self.game) if who.pe > 10]
        for who in people:
            if who.stress >= 20 and at_hand_to_enjoy(self.game, who):
                self.tries(f"enjoy {name(who)}")
            others = [each for each in at_base(self.game) if each is not who and each.name != who.name]
            if others:
                neediest = min(others, key=lambda each: 70 - each.stress if each.player else each.morale - each.stress)
                self.tries(f"talk {name(who)} {name(neediest)}")

    def works(self):
        """Takes one major action, if any is left. The leader goes out first, while there is light."""
        if self.chores_done_on != self.game.day:
            self.chores_done_on = self.game.day
            self.upkeep()
            if self.defends:
                self.tries("roles")
            if self.lays_traps:
                self.tries(
                    *(f"examine {name(who)} simple-tools" for who in at_base(self.game) if not who.knows("crafting"))
                )
            if self.minds_the_group:
                self.comfort()
            return True
        game = self.game
        free = sorted((who for who in at_base(game) if actions_left(game, who)), key=lambda who: -who.pe)
        fresh = [who for who in free if who.pe >= 33 + 3 * len(who.injuries)]
        leader = next((who for who in fresh if who.player), None)
        mates = [who for who in fresh if not who.player]
        goer = leader
        if supply(game, "food") < len(humans(game)):
            goer = next((who for who in free if who.player and who.pe > 25), None)
        if goer and self.tries(*self.outings(goer, mates)):
            return True
        if game.day >= 10:
            mates = [who for who in free if who.pe >= 25 and not who.player]
        for who in [*mates, leader] if leader else mates:
            if self.works_at_home(who):
                return True
        tasks = [(who, skill) for who, skill in delegable(game) if who.pe >= 55 and tasks_left(game, who) > 1]
        lines = [f"delegate {name(who)} {skill}" for who, skill in tasks if self.wants(skill)]
        return self.tries(*lines, *(f"act {name(who)} rest" for who in free))

    def wants(self, skill):
        if skill == "crafting":
            return self.lays_traps
        return skill in ("foraging", "hunting", "gardening", "composting", "water-purification", "first-aid")

    def outings(self, leader, mates):
        game = self.game
        mouths = len(humans(game))
        days = supply(game, "food") / mouths
        is_last = leader.today.majors + 1 >= action_budget(game)
        is_desperate = days < 1 and leader.nourishment in ("hungry", "starving")
        if game.day == 12 or (is_last and not is_desperate and action_budget(game) > 1):
            return []
        has_wood = self.stock("scrap-wood") >= wood_for_boarding(game)
        if not mates and has_wood and days >= 1 and security(game) < 40:
            return []
        going = " quiet" if self.is_quiet else ""
        if mates:
            going += f" with={name(mates[0])}"

        def trips(*kinds, untouched=False):
            places = [place for place in self.places(*kinds) if not untouched or place.state == "untouched"]
            return [f"scavenge {name(leader)} {name(place)}{going}" for place in places[:1]]

        explore = []
        if any(place.hidden and place.miles <= 1.5 for place in game.all(Place)):
            explore.append(f"scout {name(leader)}{going}")
        hunting = [f"hunt {name(leader)}{going}"]
        food = trips(*FOOD_PLACES, untouched=True) + trips("shop") + explore + trips(*FOOD_PLACES)
        if game.one(World).setting != "urban" and days < 2.5:
            food = trips("shop", untouched=True) + hunting
        wood = trips(*WOOD_PLACES)
        lines = []
        if days >= 1.5 and game.day < 10:
            lines += trips(*WOOD_PLACES, untouched=True)
        if days < min(2.5, 13 - game.day) and game.day > 1:
            lines += food
        if self.stock("scrap-wood") < 8 and game.day < 12:
            lines += wood
        if days < 13 - game.day and game.day < 9:
            lines += food
        if leader.pe >= 50 and game.day < 9:
            lines += trips("clinic", untouched=True) + wood + trips()
        return lines

    def works_at_home(self, who):
        game = self.game
        base = game.one(Base)
        by = name(who)
        has_wood = self.stock("scrap-wood") >= wood_for_boarding(game)
        boarding = []
        if has_wood and base.weaknesses:
            boarding.append(f"reinforce {quoted(base.weaknesses[0])} by={by}")
        elif has_wood and security(game) < 70:
            boarding.append(f"reinforce by={by}")
        lines = []
        stripping = f"strip {by} quiet" if self.is_quiet else f"strip {by}"
        if security(game) < 35:
            lines += [*boarding, stripping]
        if sanitation(game) < 50:
            lines += [f"fix {by} biohazard", f"clean {by}"]
        if self.lays_traps and game.day >= 6 and security(game) > 30 and self.lays_a_defence(who):
            return True
        if self.tries(*lines) or (not self.lays_traps and game.day >= 7 and self.braces(who)):
            return True
        lines = []
        if self.minds_the_group:
            needs_wood = self.stock("scrap-wood") < 9
            worth_it = [problem for problem in problems(game) if not ("Perimeter" in problem and needs_wood)]
            lines += [f"fix {by} {quoted(problem)}" for problem in worth_it]
        if not self.lays_traps or security(game) < 40 or (self.stock("scrap-wood") > 10 and security(game) < 55):
            lines += boarding
        if self.minds_the_group and sanitation(game) < 60:
            lines.append(f"clean {by}")
        if game.day >= 4 and supply(game, "water") < (13 - game.day) * len(humans(game)):
            lines.append(f"build rainwater-harvester {by}")
        is_hungry = supply(game, "food") < 2 * len(humans(game))
        if who.pe >= 40 and (is_hungry or self.stock("scrap-wood") < 12):
            lines.append(stripping)
        crafter = self.best_at("crafting")
        if self.lays_traps and who is crafter and who.pe >= 50 and not who.knows("crafting", "learned"):
            lines.append(f"practice {by} crafting")
        return self.tries(*lines)

    def best_at(self, skill):
        return max(at_base(self.game), key=lambda who: (who.knows(skill, "learned"), who.knows(skill), who.pe))

    def braces(self, who):
        """With no perimeter to lay, the wood goes into fortifying the building."""
        if not 65 < security(self.game) <= 70 or self.game.one(Base).weaknesses or self.stock("scrap-wood") < 4:
            return False
        builder = self.best_at("shelter-building")
        if not builder.knows("shelter-building"):
            return self.tries(f"practice {name(who)} shelter-building")
        self.tries(f"craft {name(builder)} window-door-brace")
        return self.stock("brace") and self.tries(f"reinforce braced by={name(who)}")

    def lays_a_defence(self, who):
        game = self.game
        if self.risk() <= (0.2 if game.day >= 10 or self.stock("scrap-wood") > 9 else 0.4):
            return False
        wanted = [("snare", "simple-snare-trap", "crafting")]
        if game.one(Base).compromised and game.day >= 9 and self.stock("scrap-wood") >= 3:
            return self.tries(f"fix {name(who)} compromised")
        if len(laid(game, "barrier")) < 2 and not game.one(Base).compromised:
            wanted.insert(0, ("barrier", "reinforced-section", "shelter-building"))
        for defence, item, skill in wanted:
            while not self.stock(item) and self.tries(f"craft {name(self.best_at(skill))} {item}"):
                pass
            if self.stock(item):
                return self.tries(f"deploy {defence} by={name(who)}")
        return False


class BoardsOnly(Good):
    """As good play by day, but boards are its only defence: no perimeter, no plan, and no tactic before a breach."""

    lays_traps = False
    defends = False


class NoTraps(Good):
    """Lays no trap or barrier, and puts the wood into the building."""

    lays_traps = False


class Loud(Good):
    """Never moves quietly, and gives no thought to noise or scent."""

    is_quiet = False


class Uncaring(Good):
    """No talks or pastimes, no work for morale's sake, and no thought for stress or morale in a choice."""

    minds_the_group = False


class Alone(Good):
    """Good play with no companions. It lives on what the house holds for as long as it can."""

    companions = "none"

    def outings(self, leader, mates):
        """Only when fresh, and only for food."""
        if leader.pe < 45 or supply(self.game, "food") >= 2:
            return []
        return super().outings(leader, mates)

    def works(self):
        if self.game.day <= 2 and security(self.game) <= 30 and self.game.one(Base).weaknesses:
            boarding = f"reinforce {quoted(self.game.one(Base).weaknesses[0])}"
            if self.tries(boarding, "strip Ana"):
                return True
        return super().works()
