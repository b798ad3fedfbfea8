"""What some choices do beyond plain numbers, each under the name that the scenes use."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gmscreen.rules.common.fights.foes import muster
from gmscreen.rules.common.fights.turns import begin_fight, fighting, join_fight
from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.roster import end
from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.kernel import Game
from gmscreen.rules.night.meters import end_smell, smell_called, start_smell
from gmscreen.rules.siege.combat.last_stand import Way, make_a_stand
from gmscreen.rules.siege.combat.weapons import arms
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.food.pantry import STAPLES, spoil, supply, use_up
from gmscreen.rules.siege.garden.work import trample
from gmscreen.rules.siege.health import incapacitation
from gmscreen.rules.siege.health.injuries import minor_injury, wound
from gmscreen.rules.siege.items.gear import wear
from gmscreen.rules.siege.story.ending import playon
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.profiles import recruit
from gmscreen.rules.siege.survivors.sheet import Sheet, humans, survivors
from gmscreen.rules.siege.survivors.skills import practise
from gmscreen.rules.siege.survivors.stress import shift_stress
from gmscreen.rules.siege.travel.places import discover
from gmscreen.rules.siege.world import Neighbour, Place

from .numbers import Special
from .prompts import Prompt

LINGERING = "the lingering dead"


class Stage(NamedTuple):
    """A scene as it is being settled."""

    game: Game
    prompt: Prompt
    actor: Sheet | None
    who: Sheet | None


def attack_by(stage: Stage, kind: str, count: int) -> None:
    """Start a fight with the survivors who are there. They act first."""
    game, team = stage.game, stage.prompt.team
    there = [who for who in survivors(game) if who.team == team]
    if count < 1 or not any(who.human and not who.down for who in there):
        return
    group = count > game.rules(TableRules).most_single_foes
    foes = muster(
        game,
        kind.capitalize() + "s" * group,
        count,
        lambda name: game.core.new_foe(game, name, kind),
        group=group,
        team=team,
    )
    if fighting(game):
        for foe in foes:
            join_fight(game, foe)
    else:
        begin_fight(game, [*(who for who in there if who.human), *foes])


def _stranger(stage: Stage) -> Neighbour | None:
    return stage.game.find(Neighbour, stage.prompt.stranger)


def _recruit(stage: Stage) -> None:
    if stranger := _stranger(stage):
        recruit(stage.game, stranger)


def _befriend(stage: Stage) -> None:
    """Kindness, as the stranger's nature takes it."""
    game = stage.game
    if not (stranger := _stranger(stage)):
        return
    if "Compassionate" in stranger.traits or not {"Paranoid", "Deceptive"} & set(stranger.traits):
        game.tell(f"{stranger} is grateful, and tells what they know.", "siege.npcs")
        discover(game, 1, "siege.npcs")
        game.say(f"They would join if asked: recruit {stranger}.", "siege.npcs")
    else:
        game.tell(f"{stranger} takes the help, and backs away without a word.", "siege.npcs")


def _turn_away(stage: Stage) -> None:
    """A stranger near breaking turns on the group. Any other is lost to the street."""
    if stranger := _stranger(stage):
        stranger.lost = True
        if stage.game.happens(stranger.stress // 2, "they turn violent", secret=True):
            stage.game.tell(f"{stranger} does not take it quietly.", "siege.npcs", tone="bad")
            attack_by(stage, "raider", 1)


def _leave(stage: Stage) -> None:
    if stage.who:
        end(stage.game, stage.who, "left", "")


def _steal(stage: Stage) -> None:
    game = stage.game
    stolen = {staple: use_up(game, staple, supply(game, staple) // 3) for staple in STAPLES}
    game.tell(f"Gone from the stock: {shown({name: count for name, count in stolen.items() if count})}.", tone="bad")


def _takedown(stage: Stage) -> None:
    stage.game.tell("One goes down without a sound.")
    attack_by(stage, "walker", stage.prompt.count - 1)


def _cleared(stage: Stage) -> None:
    if smell := smell_called(stage.game, LINGERING):
        end_smell(stage.game, smell)


def _linger(stage: Stage) -> None:
    amount = stage.game.rules(DayRules).mornings.lingering
    start_smell(stage.game, LINGERING, amount, noise=amount, dawns=1)


def _blunt(stage: Stage) -> None:
    """A botched quick kill: an injury, a broken tool or a loud noise."""
    game, actor = stage.game, stage.actor
    tool = next((arm.item for arm in arms(game, actor)), None) if actor else None
    mishap = game.pick(["injury", "noise", *["tool"] * bool(tool)], "what goes wrong")
    if mishap == "tool" and tool:
        wear(game, tool, 10_000)
    elif mishap == "injury" and actor:
        wound(game, actor, minor_injury(game))
    else:
        make_noise(game, "fight", actor)
    _cleared(stage)


def _flood(stage: Stage) -> None:
    game = stage.game
    if dry := [place for place in game.all(Place) if place.state in ("untouched", "looted")]:
        place = game.pick(dry, "what floods")
        place.state, place.notes = "depleted", (*place.notes, "Under water since the dam failed.")
        game.tell(f"{place} is under water.", "siege.world", tone="bad")


def _spoil(stage: Stage) -> None:
    spoil(stage.game, -(-supply(stage.game, "food") // 3), "mould and vermin", stage.prompt.rule)


def _mentor(stage: Stage) -> None:
    game, _, actor, who = stage
    if actor and who and (skills := [skill for skill in actor.skills if not who.knows(skill)]):
        practise(game, who, game.pick(skills, "the skill"), succeeded=True)


def _recognise(stage: Stage) -> None:
    game = stage.game
    if stranger := _stranger(stage):
        game.tell(f"It still has {stranger.looks or 'the same clothes on'}.", "siege.npcs")
        game.remove(stranger)
    for who in [who for who in humans(game) if who.team == stage.prompt.team]:
        shift_stress(game, who, game.rules(DayRules).downtime.recognition_stress, "a face they knew")


def _on_the_fallen(settle: Callable[[Game, Sheet], None], stage: Stage) -> None:
    if stage.who and not stage.who.gone:
        settle(stage.game, stage.who)


def _stand(way: Way, stage: Stage) -> None:
    make_a_stand(stage.game, stage.prompt, stage.actor, way)


SPECIALS: dict[Special, Callable[[Stage], object]] = {
    "recruit": _recruit,
    "befriend": _befriend,
    "turn-away": _turn_away,
    "recognise": _recognise,
    "leave": _leave,
    "steal": _steal,
    "unseen": lambda stage: award(stage.game, "Silent Success"),
    "takedown": _takedown,
    "cleared": _cleared,
    "linger": _linger,
    "blunt": _blunt,
    "flood": _flood,
    "spoil": _spoil,
    "trample": lambda stage: trample(stage.game),
    "discover": lambda stage: discover(stage.game, 1, stage.prompt.rule),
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
    "play-on": lambda stage: playon(stage.game),
}
