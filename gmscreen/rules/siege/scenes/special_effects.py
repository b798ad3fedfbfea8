"""What some choices do beyond plain numbers, each under the name that the scenes use."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from gmscreen.rules.common.fights.foes import muster
from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.people.roster import end
from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.common.world.people import change_side, raise_dead
from gmscreen.rules.common.world.places import move_to
from gmscreen.rules.kernel import Event, Game, Id
from gmscreen.rules.night.meters import end_smell, smell_called, start_smell
from gmscreen.rules.siege.combat.fights import start_fight
from gmscreen.rules.siege.combat.last_stand import Tactic, make_a_stand
from gmscreen.rules.siege.combat.weapons import weapons_within_reach
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.food.pantry import STAPLES, spoil, supply, use_up
from gmscreen.rules.siege.garden.growth import trample
from gmscreen.rules.siege.health import incapacitation
from gmscreen.rules.siege.health.injuries import minor_injury, wound
from gmscreen.rules.siege.items.gear import wear
from gmscreen.rules.siege.story.ending import playon
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.profiles import recruit
from gmscreen.rules.siege.survivors.sheet import Sheet, humans
from gmscreen.rules.siege.survivors.skills import practise
from gmscreen.rules.siege.survivors.stress import remember, shift_stress
from gmscreen.rules.siege.travel.places import discover
from gmscreen.rules.siege.world import Place

from .numbers import SpecialEffect
from .prompts import GOAL_MET, Prompt

LINGERING = "the lingering dead"


class Situation(NamedTuple):
    """A scene as it is being settled."""

    game: Game
    prompt: Prompt
    actor: Sheet | None
    who: Sheet | None

    @property
    def place(self) -> Id | None:
        team = self.game.find(Team, self.prompt.team)
        return team.place if team else None


def _can_be_fought(situation: Situation) -> bool:
    return any(who.place == situation.place and not who.down for who in humans(situation.game))


def attack_by(situation: Situation, kind: str, count: int) -> None:
    """Start a fight with the survivors who are there. They act first."""
    game = situation.game
    if count < 1 or not _can_be_fought(situation):
        return
    group = count > game.rules(TableRules).most_single_foes
    title = f"{kind.capitalize()}s" if group else kind.capitalize()
    foes = muster(
        game, title, count, lambda name: game.core.new_foe(game, name, kind), group=group, team=situation.place
    )
    start_fight(game, situation.place, foes)


def _stranger(situation: Situation) -> Sheet | None:
    """Unless the GM has since made something else of them."""
    who = situation.game.find(Sheet, situation.prompt.stranger)
    return who if who and who.npc and not who.gone else None


def _recruit(situation: Situation) -> None:
    if stranger := _stranger(situation):
        move_to(situation.game, [stranger], situation.place)
        recruit(situation.game, stranger)


def _befriend(situation: Situation) -> None:
    """Kindness, as the stranger's nature takes it."""
    game = situation.game
    if not (stranger := _stranger(situation)):
        return
    if "Compassionate" in stranger.traits or not {"Paranoid", "Deceptive"} & set(stranger.traits):
        game.tell(f"{stranger} is grateful, and tells what they know.", "siege.npcs")
        discover(game, 1, "siege.npcs")
        game.say(f"They would join if asked: recruit {stranger}.", "siege.npcs", event=Event("reminder"))
    else:
        game.tell(f"{stranger} takes the help, and backs away without a word.", "siege.npcs")


def _turn_away(situation: Situation) -> None:
    """A stranger near breaking turns on the group. Any other is lost to the street."""
    game = situation.game
    if not (stranger := _stranger(situation)):
        return
    stranger.lost = True
    if game.happens(stranger.stress // 2, "they turn violent", secret=True) and _can_be_fought(situation):
        game.tell(f"{stranger} does not take it quietly.", "siege.npcs", tone="bad")
        move_to(game, [stranger], situation.place)
        change_side(game, stranger, "foe")
        start_fight(game, situation.place, [stranger])


def _leave(situation: Situation) -> None:
    if situation.who:
        end(situation.game, situation.who, "left", "")


def _goal_met(situation: Situation) -> None:
    if situation.who:
        remember(situation.game, situation.who, GOAL_MET)


def _steal(situation: Situation) -> None:
    game = situation.game
    stolen = {staple: use_up(game, staple, supply(game, staple) // 3) for staple in STAPLES}
    game.tell(f"Gone from the stock: {shown({name: count for name, count in stolen.items() if count})}.", tone="bad")


def _takedown(situation: Situation) -> None:
    situation.game.tell("One goes down without a sound.")
    attack_by(situation, "walker", situation.prompt.count - 1)


def _cleared(situation: Situation) -> None:
    if smell := smell_called(situation.game, LINGERING):
        end_smell(situation.game, smell)


def _linger(situation: Situation) -> None:
    amount = situation.game.rules(DayRules).mornings.lingering
    start_smell(situation.game, LINGERING, amount, noise=amount, dawns=1)


def _botch_the_kill(situation: Situation) -> None:
    """A botched quick kill: an injury, a broken tool or a loud noise."""
    game = situation.game
    actor = situation.actor
    tool = next((arm.item for arm in weapons_within_reach(game, actor)), None) if actor else None
    mishaps = ["injury", "noise"]
    if tool:
        mishaps.append("tool")
    mishap = game.pick(mishaps, "what goes wrong")
    if mishap == "tool" and tool:
        wear(game, tool, 10_000)
    elif mishap == "injury" and actor:
        wound(game, actor, minor_injury(game))
    else:
        make_noise(game, "fight", actor)
    _cleared(situation)


def _flood(situation: Situation) -> None:
    game = situation.game
    if dry := [place for place in game.all(Place) if place.state in ("untouched", "looted")]:
        place = game.pick(dry, "what floods")
        place.state = "depleted"
        place.add_note("Under water since the dam failed.")
        game.tell(f"{place} is under water.", "siege.world", tone="bad")


def _spoil(situation: Situation) -> None:
    spoil(situation.game, ceil(supply(situation.game, "food") / 3), "mould and vermin", situation.prompt.rule)


def _mentor(situation: Situation) -> None:
    game, _, actor, who = situation
    if actor and who and (skills := [skill for skill in actor.skills if not who.knows(skill)]):
        practise(game, who, game.pick(skills, "the skill"), succeeded=True)


def _recognise(situation: Situation) -> None:
    game = situation.game
    if dead := game.find(Sheet, situation.prompt.stranger):
        game.tell(f"It still has {dead.look or 'the same clothes on'}.", "siege.npcs")
        dead.gone = "turned"
        dead.absent_since = game.now
    for who in [who for who in humans(game) if who.team == situation.prompt.team]:
        shift_stress(game, who, game.rules(DayRules).downtime.recognition_stress, "a face they knew")


def _put_to_rest(situation: Situation) -> None:
    game = situation.game
    dead = game.find(Sheet, situation.prompt.stranger)
    if not dead or not dead.gone:
        attack_by(situation, "walker", 1)
    elif _can_be_fought(situation):
        move_to(game, [dead], situation.place)
        risen = raise_dead(game, dead, game.core.new_foe(game, dead.name, "walker"))
        start_fight(game, situation.place, [risen])


def _on_the_fallen(settle: Callable[[Game, Sheet], None], situation: Situation) -> None:
    if situation.who and not situation.who.gone:
        settle(situation.game, situation.who)


def _stand(way: Tactic, situation: Situation) -> None:
    make_a_stand(situation.game, situation.prompt, situation.actor, way)


SPECIALS: dict[SpecialEffect, Callable[[Situation], object]] = {
    "recruit": _recruit,
    "befriend": _befriend,
    "turn-away": _turn_away,
    "recognise": _recognise,
    "put-to-rest": _put_to_rest,
    "leave": _leave,
    "goal-met": _goal_met,
    "steal": _steal,
    "unseen": lambda situation: award(situation.game, "Silent Success"),
    "takedown": _takedown,
    "cleared": _cleared,
    "linger": _linger,
    "blunt": _botch_the_kill,
    "flood": _flood,
    "spoil": _spoil,
    "trample": lambda situation: trample(situation.game),
    "discover": lambda situation: discover(situation.game, 1, situation.prompt.rule),
    "mentor": _mentor,
    "rescue": partial(_on_the_fallen, incapacitation.rescue),
    "abandon": partial(_on_the_fallen, incapacitation.abandon),
    "revive": partial(_on_the_fallen, incapacitation.revive),
    "stabilise": partial(_on_the_fallen, incapacitation.stabilise),
    "amputate": partial(_on_the_fallen, incapacitation.amputate),
    "mercy": partial(_on_the_fallen, incapacitation.mercy),
    "mercy-shot": partial(_on_the_fallen, incapacitation.mercy_shot),
    "last-wish": partial(_on_the_fallen, incapacitation.last_wish),
    "stand": partial(_stand, "stand"),
    "run": partial(_stand, "run"),
    "sacrifice": partial(_stand, "sacrifice"),
    "bait": partial(_stand, "bait"),
    "play-on": lambda situation: playon(situation.game),
}
