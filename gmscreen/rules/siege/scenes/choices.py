"""Settling a scene: the choice, its road and its price."""

from collections.abc import Iterable
from typing import Annotated

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.kernel import Game, OneOf, Refusal, Several, command, counted, on
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.day.actions import catch_up, count
from gmscreen.rules.siege.day.today import chronicle
from gmscreen.rules.siege.health.injuries import risk
from gmscreen.rules.siege.survivors.badges import earn
from gmscreen.rules.siege.survivors.energy import Effort, spend
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Member, Sheet, humans
from gmscreen.rules.siege.survivors.skills import Test, try_skill
from gmscreen.rules.siege.survivors.stress import followers, group_morale, remember, shift_morale, shift_stress
from gmscreen.rules.siege.world import World

from .choice_preview import hindrance, outlook
from .effects import apply, lose
from .numbers import Choice, Crises
from .prompts import (
    Prompt,
    Raised,
    all_scenes,
    choices_of,
    chooser,
    draw_scene,
    raise_scene,
    scene_called,
    waiting,
    worded,
)
from .special_effects import Stage

RULE = "siege.crisis"


def the_prompt(game: Game, place: int = 1) -> Prompt:
    if len(prompts := waiting(game)) < place:
        raise Refusal(f"{counted(len(prompts), 'scene')} waiting for a choice. `crisis` raises one.")
    return prompts[place - 1]


def _priced(stage: Stage, choice: Choice) -> str:
    label, notes = worded(stage.game, stage.prompt, choice.label), outlook(stage, choice)
    return f"{label} ({notes})" if notes else label


def _open_choices(game: Game) -> dict[str, str]:
    prompt = next(iter(waiting(game)), None)
    if not prompt or not (scene := scene_called(game, prompt.scene)):
        return {}
    return {str(n): spell(_priced(stage_of(game, prompt), choice)) for n, choice in enumerate(scene.choices, 1)}


@on(Raised, order=60)
def a_scene_opens(game: Game, event: Raised) -> None:
    if event.scene.opens:
        apply(stage_of(game, event.prompt), event.scene.opens)


def stage_of(game: Game, prompt: Prompt, by: Sheet | None = None) -> Stage:
    return Stage(game, prompt, by or chooser(game, prompt), game.find(Sheet, prompt.who))


@command("choose 2", "choose 1 by=Ben scene=2", rule=RULE, odds=True)
def choose(
    game: Game,
    choice: Annotated[str, OneOf(_open_choices, others=True)],
    *,
    by: Actor | None = None,
    scene: Several = 1,
) -> None:
    """Take a numbered choice in the scene that waits, and apply all that follows from it."""
    prompt = the_prompt(game, scene)
    known = scene_called(game, prompt.scene)
    if not known or choice not in choices_of(game, prompt):
        raise Refusal(f"{prompt.title} has choices 1 to {len(choices_of(game, prompt))}. `dismiss` drops it.")
    settle(stage_of(game, prompt, by), known.choices[int(choice) - 1])


def settle(stage: Stage, choice: Choice) -> None:
    game, prompt, actor, _ = stage
    rule, game.rule, label = game.rule, prompt.rule, worded(game, prompt, choice.label)
    game.require(not (bar := hindrance(stage, choice)), f"That cannot be done: {bar}")
    for name, amount in choice.pay.items() if not game.force else ():
        lose(game, name, amount)
    game.tell(f"{label}." + f" It takes {shown(choice.pay)}." * bool(choice.pay and not game.force))
    chronicle(game, f"{label}.")
    game.remove(prompt)
    won = risk(game, choice.chance, "it goes well")
    if choice.check and actor:
        won = try_skill(game, actor, Test(choice.check.replace("-", " "), choice.check)) != "failure"
    if choice.road:
        _road(stage, choice, won=won)
    if choice.major and actor:
        spend(game, actor, effort := Effort("seeing it through"))
        count(game, actor, effort)
    apply(stage, choice)
    if outcome := choice.win if won else choice.fail:
        apply(stage, outcome)
    if choice.major and actor and not fighting(game):
        catch_up(game, [actor])
    game.result(scene=prompt.scene, road=choice.road or "none", won=won)
    game.rule = rule


def _road(stage: Stage, choice: Choice, *, won: bool) -> None:
    game, prompt, actor, who = stage
    world, high = game.one(World), choice.road == "high"
    road = game.rules(SurvivorRules).roads["high" if high else "low"]
    world.high_roads, world.low_roads = world.high_roads + high, world.low_roads + (not high)
    if actor:
        shift_stress(game, actor, road.stress, f"the {choice.road} road", positive=high)
    group_morale(game, road.morale, f"the {choice.road} road")
    if who and not choice.flag:
        remember(game, who, f"{'stood_by_me' if high else 'let_me_down'}_{prompt.scene}".replace("-", "_"))
    if high and won and (choice.check or choice.chance < 100):
        earn(game, "Hard Choice")
    if high and choice.pay and actor and actor.nourishment in ("hungry", "starving"):
        earn(game, "Selfless Survivor")


def _stand_ins(stage: Stage, choices: Iterable[Choice]) -> dict[str, Sheet]:
    """Who else could act, in a scene that takes skill or effort and is about nobody in particular."""
    game, prompt, actor, who = stage
    if who or not any(choice.check or choice.major or choice.pe for choice in choices):
        return {}
    return {
        each.name: each for each in humans(game) if each is not actor and not each.down and each.team == prompt.team
    }


def ask_and_choose(game: Game, prompt: Prompt | None = None, by: Sheet | None = None) -> None:
    """Put the waiting scene to the GM. What cannot be done now is left out, with the reason."""
    prompt = prompt or the_prompt(game)
    if not (scene := scene_called(game, prompt.scene)):
        dismiss(game)
        return
    stage, offered, barred = stage_of(game, prompt, by), {}, ""
    for n, choice in enumerate(scene.choices, 1):
        if (bar := hindrance(stage, choice)) and not game.force:
            barred += f" Not {n}: {bar}."
        else:
            offered[str(n)] = _priced(stage, choice)
    offered, speaker = offered or choices_of(game, prompt), encourager(game)
    listeners = {who.name: who for who in followers(game) if speaker and who is not speaker and who.team == prompt.team}
    offered |= {"word": f"first ask {speaker} to encourage someone"} if listeners else {}
    others = {} if by else _stand_ins(stage, scene.choices)
    offered |= {"by": f"someone other than {stage.actor}"} if others else {}
    answer = game.ask(f"{worded(game, prompt, scene.text)}{barred}", offered)
    if answer == "word":
        encourage(game, listeners[game.ask("Who needs it?", list(listeners))])
    elif answer == "by":
        ask_and_choose(game, prompt, others[game.ask("Who does it?", list(others))])
    else:
        settle(stage, scene.choices[int(answer) - 1])


def lapse(game: Game, prompts: Iterable[Prompt]) -> None:
    """Scenes that nobody settled: those with a choice for that take it, and the others pass."""
    for prompt in prompts:
        scene, who = scene_called(game, prompt.scene), game.find(Sheet, prompt.who)
        if not game.find(Prompt, prompt.id):
            continue
        choice = scene.choices[scene.ignored - 1] if scene and 0 < scene.ignored <= len(scene.choices) else None
        if choice and not (prompt.urgent and who and not who.down) and not hindrance(stage_of(game, prompt), choice):
            settle(stage_of(game, prompt), choice)
        else:
            game.remove(prompt)
            game.say(f"Left unsettled: {prompt.title}.", prompt.rule)


@command("dismiss", rule=RULE)
def dismiss(game: Game, scene: Several = 1) -> None:
    """Drop a waiting scene with no effect, to settle it your own way."""
    game.remove(prompt := the_prompt(game, scene))
    game.say(f"Dropped: {prompt.title}.")


@command("crisis", "crisis wounded-dog", rule=RULE)
def crisis(game: Game, scene: Annotated[str, OneOf(all_scenes, typed=True)] = "", *, who: Member | None = None) -> None:
    """Raise a crisis that fits, or any scene by name."""
    key = scene or draw_scene(game, game.rules(Crises).crises)
    if not key:
        raise Refusal("No crisis fits the group as it is: name one.")
    game.one(World).quiet_days = 0
    raise_scene(game, key, RULE, who=who.id if who else None)


def encourager(game: Game) -> Sheet | None:
    """A stalwart who has not yet spoken in this crisis."""
    if not (prompts := waiting(game)) or prompts[0].encouraged:
        return None
    return next(
        (who for who in humans(game) if who.is_("stalwart") and not who.down and who.team == prompts[0].team), None
    )


@command("encourage Ben", rule="siege.virtues")
def encourage(game: Game, who: Member) -> None:
    """Once in a crisis, ask someone stalwart for a word that lifts another's morale."""
    prompt, speaker = the_prompt(game), encourager(game)
    game.require(speaker, "This takes someone Stalwart, once in each crisis")
    game.require(speaker is not who, f"{who} cannot encourage themselves")
    prompt.encouraged = True
    game.tell(f"{speaker or 'Someone'} has a word with {who}.")
    shift_morale(game, [who], game.rules(SurvivorRules).resolve.encouragement, "encouraged")
