"""What companions do of their own accord, and what they can be left to do."""

from collections.abc import Iterator
from typing import Annotated

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.stock.items import lacking, pay, shown, take
from gmscreen.rules.kernel import Event, Game, OneOf, Refusal, Sum, command, fold, words
from gmscreen.rules.night.base import change_security
from gmscreen.rules.siege.base.problems import shift_sanitation
from gmscreen.rules.siege.day.actions import doing, require_home, tasks_left
from gmscreen.rules.siege.day.numbers import DayRules, DelegatedTask
from gmscreen.rules.siege.items.crafting import restore_durability, worst_piece
from gmscreen.rules.siege.items.gear import full_durability, has, receive
from gmscreen.rules.siege.scenes.numbers import Scenes
from gmscreen.rules.siege.scenes.prompts import draw_scene, raise_scene
from gmscreen.rules.siege.travel.trips import GATHERED, OutingOptions, gather, go_out
from gmscreen.rules.siege.world import World, leader

from .energy import Effort
from .numbers import SurvivorRules
from .sheet import Actor, Other, Sheet, companions, humans, survivors
from .skills import SkillCheck, chance_of, require_skill, roll_under, try_skill
from .stress import dispirited, group_morale, mood, remember, shift_morale

RULE = "siege.delegation"


def companions_at_dawn(game: Game) -> None:
    """At dawn: a frightened animal, and perhaps a companion's scene. One at breaking point always has theirs."""
    rules = game.rules(SurvivorRules)
    scenes = game.rules(Scenes).companion_scenes
    for who in survivors(game):
        if who.animal and who.stress >= rules.resolve.panic_from:
            game.tell(f"{who} is frantic, and will not be quiet.", "siege.npcs", tone="warn")
            make_noise(game, "animal", who, amount=rules.resolve.panic_noise)
        elif who.player and who is not leader(game) and dispirited(game, who):
            game.say(f"{who} has {mood(game, who)} morale: you may offer their player a quarrel.", "siege.players")
    desperate = {key: scene for key, scene in scenes.items() if scene.cast in ("critical", "starving")}
    key = draw_scene(game, desperate, fresh=False)
    if not key and companions(game) and game.happens(rules.morale.scene_percent, "a companion's scene", secret=True):
        key = draw_scene(game, scenes)
    if key:
        raise_scene(game, key, "siege.morale")


def hoard(game: Game) -> None:
    """Once in a campaign, a paranoid companion hides something of value."""
    world = game.one(World)
    paranoid = [who for who in humans(game) if "paranoid" in map(fold, who.afflictions) and not who.down]
    if "hoard" in world.seen or not paranoid:
        return
    valuables = [name for name in game.rules(SurvivorRules).resolve.paranoid_hides if has(game, name)]
    if not (hider := next((who for who in paranoid if not who.player), None)):
        game.say(f"{paranoid[0]} is Paranoid: you may offer their player something to hide.", "siege.players")
    elif valuables:
        world.stash = game.pick(valuables, "what is hidden")
        world.seen += ("hoard",)
        take(game, world.stash, 1)
        hider.flags += ("hid_supplies",)
        game.say(f"{hider} hides 1 {words(world.stash)}.", "siege.afflictions", tone="bad")
        game.say("Only `confront` gets it back.", "siege.afflictions", event=Event("reminder"))


@command("confront Ana Ben", rule="siege.afflictions", odds=True)
def confront(game: Game, who: Actor, suspect: Other) -> None:
    """Have it out with someone over hidden supplies: a hard check of Leadership."""
    world = game.one(World)
    rules = game.rules(DayRules).downtime
    with doing(game, [who], Effort(f"confronting {suspect}", "minor")):
        chance = chance_of(game, who, "leadership", bonus=-rules.confront)
        outcome = try_skill(game, who, SkillCheck(f"confronting {suspect}", "leadership", chance))
        if outcome == "success" and world.stash and "hid_supplies" in suspect.flags:
            receive(game, {world.stash: 1})
            world.stash = ""
            return
        game.tell(f"{suspect} admits nothing, at the top of their voice.", tone="bad")
        make_noise(game, "argument", who)
        remember(game, suspect, "was_accused")


def delegable(game: Game) -> Iterator[tuple[Sheet, str]]:
    """Each companion who could be left a task now, with the skill for it."""
    chores = game.rules(DayRules).delegation.chores
    for who in companions(game):
        if mood(game, who) == "high" and not who.team and tasks_left(game, who):
            for skill, chore in chores.items():
                if who.knows(skill, "learned") and not _lacks(game, who, chore):
                    yield who, skill


def _chores(game: Game) -> dict[str, str]:
    """Every task, with those that someone could take now first."""
    chores = game.rules(DayRules).delegation.chores
    possible_now = [skill for _, skill in delegable(game)]
    return {skill: chores[skill].does for skill in (*possible_now, *chores)}


@command("delegate Ben first-aid", rule=RULE, odds=True)
def delegate(game: Game, who: Actor, task: Annotated[str, OneOf(_chores)] = "") -> None:
    """Leave a task to a companion with high morale and its skill learned. It is extra work, for their own PE."""
    rules = game.rules(DayRules).delegation
    task = task or next((skill for skill in rules.chores if who.knows(skill, "learned")), "")
    if not task:
        raise Refusal(f"{who} has learned no skill that a task calls for.")
    require_home(game, who)
    if not who.player:
        require_skill(game, who, task, "learned")
        game.require(mood(game, who) == "high", f"{who} takes on extra work only with high morale")
    chore = rules.chores[task]
    lacks = _lacks(game, who, chore)
    game.require(not lacks, f"To {chore.does}, {who} lacks {lacks}")
    if task in GATHERED:
        gather(game, who, OutingOptions(), task, delegated=True)
        return
    effort = Effort("a task", outdoors=chore.outing, delegated=True)
    if chore.outing:
        go_out(game, [who], effort, None, lambda: chore.gives if _goes_well(game, who, task) else {})
        return
    with doing(game, [who], effort):
        pay(game, chore.takes, who)
        if _goes_well(game, who, task):
            _apply_task(game, who, chore)


def _lacks(game: Game, who: Sheet, chore: DelegatedTask) -> str:
    wanted = dict(chore.takes)
    if chore.tool:
        wanted[chore.tool] = 1
    short = lacking(game, wanted, who)
    return shown(short) if short else ""


def _goes_well(game: Game, who: Sheet, task: str) -> bool:
    rules = game.rules(DayRules).delegation
    skill_check = SkillCheck(f"to {rules.chores[task].does}", task, rule=RULE)
    if who.player:
        outcome = try_skill(game, who, skill_check)
    else:
        chance = Sum("", rules.success)
        if who.is_("skilful", "resourceful"):
            chance.add("skilful", rules.nature)
        if who.is_("clumsy", "erratic"):
            chance.add("unreliable", -rules.nature)
        near = game.rules(SurvivorRules).check.cost_within
        outcome = roll_under(game, who, skill_check, chance, ("success", "cost", "failure"), near)
    if outcome == "failure":
        shift_morale(game, [who], -rules.failure_morale, "a wasted day")
    elif outcome == "cost":
        game.tell("It gets done, but not quietly.")
        make_noise(game, "smash", who)
    return outcome != "failure"


def _apply_task(game: Game, who: Sheet, chore: DelegatedTask) -> None:
    receive(game, chore.gives, rule=RULE)
    shift_sanitation(game, chore.sanitation, chore.does)
    group_morale(game, chore.morale, f"{who}")
    if chore.security:
        change_security(game, chore.security, chore.does)
    if chore.mends and (piece := worst_piece(game, who)):
        restore_durability(game, piece, full_durability(game, piece.name))
