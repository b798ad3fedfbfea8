"""Settling a scene: the choice, its road and its price."""

from collections.abc import Iterable
from typing import Annotated

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.kernel import Game, OneOf, Refusal, Several, Sum, command, counted, on, words
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.day.actions import advance_clock, confirm, count
from gmscreen.rules.siege.health.injuries import roll_risk
from gmscreen.rules.siege.story.diary import write_in_diary
from gmscreen.rules.siege.story.memories import keep_memory
from gmscreen.rules.siege.survivors.badges import earn_for_evening
from gmscreen.rules.siege.survivors.energy import Effort, cost_of, spend
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Member, Sheet, humans
from gmscreen.rules.siege.survivors.skills import SkillCheck, try_skill
from gmscreen.rules.siege.survivors.stress import followers, group_morale, remember, shift_morale, shift_stress
from gmscreen.rules.siege.world import World

from .choice_preview import price_and_odds, why_barred
from .effects import apply, apply_away, lose
from .numbers import Crises, Effects, SceneChoice
from .prompts import (
    Prompt,
    SceneRaised,
    all_scenes,
    choices_of,
    chooser,
    draw_scene,
    filled_in,
    raise_scene,
    scene_called,
    waiting,
)
from .special_effects import Situation

RULE = "siege.crisis"
SEEING_IT_THROUGH = Effort("seeing it through")


def the_prompt(game: Game, place: int = 1) -> Prompt:
    if len(prompts := waiting(game)) < place:
        raise Refusal(f"{counted(len(prompts), 'scene')} waiting for a choice. `crisis` raises one.")
    return prompts[place - 1]


def _label_with_preview(situation: Situation, choice: SceneChoice) -> str:
    label = filled_in(situation.game, situation.prompt, choice.label)
    notes = price_and_odds(situation, choice)
    return f"{label} ({notes})" if notes else label


def _open_choices(game: Game) -> dict[str, str]:
    prompt = next(iter(waiting(game)), None)
    if not prompt or not (scene := scene_called(game, prompt.scene)):
        return {}
    return {
        str(n): spell(_label_with_preview(situation_of(game, prompt), choice))
        for n, choice in enumerate(scene.choices, 1)
    }


@on(SceneRaised, order=60)
def a_scene_opens(game: Game, event: SceneRaised) -> None:
    if event.scene.opens:
        apply(situation_of(game, event.prompt), event.scene.opens)


def situation_of(game: Game, prompt: Prompt, by: Sheet | None = None) -> Situation:
    return Situation(game, prompt, by or chooser(game, prompt), game.find(Sheet, prompt.who))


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
    _confirm_and_settle(situation_of(game, prompt, by), known.choices[int(choice) - 1])


@command("decide", rule=RULE)
def decide(game: Game) -> None:
    """Be asked the scene that waits, even in a fight."""
    ask_and_choose(game)


def _confirm_and_settle(situation: Situation, choice: SceneChoice) -> None:
    """At the screen, make sure of a choice that could take the last of someone's PE."""
    game, _, actor, _ = situation
    if actor:
        cost = Sum("", max(0, -choice.pe))
        if choice.major:
            cost.add("a major action", cost_of(game, actor, SEEING_IT_THROUGH).value)
        if choice.fail and choice.fail.pe < 0:
            cost.add("if it goes badly", -choice.fail.pe)
        confirm(game, actor, cost)
    settle(situation, choice)


def settle(situation: Situation, choice: SceneChoice) -> None:
    game, prompt, actor, _ = situation
    rule_before = game.rule
    game.rule = prompt.rule
    label = filled_in(game, prompt, choice.label)
    reason = why_barred(situation, choice)
    game.require(not reason, f"That cannot be done: {reason}")
    price = ""
    if choice.pay and not game.force:
        price = f"it takes {shown(choice.pay)}"
        for name, amount in choice.pay.items():
            lose(game, name, amount)
    game.tell(f"{label}.", working=price)
    write_in_diary(game, f"{label}.")
    game.remove(prompt)
    otherwise = "It goes badly." if choice.fail else "Nothing more comes of it."
    won = roll_risk(game, choice.chance, "it goes well", yes="It goes well.", no=otherwise)
    if choice.check and actor:
        won = _passes_check(game, actor, choice.check)
    if choice.road:
        keep_memory(game, choice.road, f"{filled_in(game, prompt, _title_of(game, prompt))}: “{label}.”")
        _take_road(situation, choice, won=won)
    if choice.major and actor:
        spend(game, actor, SEEING_IT_THROUGH)
        count(game, actor, SEEING_IT_THROUGH)
    results: list[Effects] = [choice]
    if outcome := (choice.win if won else choice.fail):
        results.append(outcome)
    if choice.outing and any(effects.starts_a_fight for effects in results):
        apply_away(situation, results, together=choice.outing == "together")
    else:
        for effects in results:
            apply(situation, effects)
    if choice.major and actor and not fighting(game):
        advance_clock(game, [actor])
    game.result(scene=prompt.scene, road=choice.road or "none", won=won)
    game.rule = rule_before


def _title_of(game: Game, prompt: Prompt) -> str:
    """With its people still to be filled in, so that they can be told from those who are hidden."""
    scene = scene_called(game, prompt.scene)
    return scene.title if scene else prompt.title


def _passes_check(game: Game, actor: Sheet, skill: str) -> bool:
    outcome = try_skill(game, actor, SkillCheck(words(skill), skill))
    if outcome == "cost":
        shift_stress(game, actor, game.rules(SurvivorRules).check.cost_stress, "a near thing")
    return outcome != "failure"


def _take_road(situation: Situation, choice: SceneChoice, *, won: bool) -> None:
    game, prompt, actor, who = situation
    world = game.one(World)
    high = choice.road == "high"
    roads = game.rules(SurvivorRules).roads
    if high:
        world.high_roads += 1
        road = roads["high"]
        memory = "stood_by_me"
    else:
        world.low_roads += 1
        road = roads["low"]
        memory = "let_me_down"
    if actor:
        shift_stress(game, actor, road.stress, f"the {choice.road} road", positive=high)
    group_morale(game, road.morale, f"the {choice.road} road")
    if who and not choice.flag:
        remember(game, who, f"{memory}_{prompt.scene}".replace("-", "_"))
    if high and won and (choice.check or choice.chance < 100):
        earn_for_evening(game, "Hard Choice")
    if high and choice.pay and actor and actor.nourishment in ("hungry", "starving"):
        earn_for_evening(game, "Selfless Survivor")


def _other_actors(situation: Situation, choices: Iterable[SceneChoice]) -> dict[str, Sheet]:
    """Who else could act, in a scene that takes skill or effort and is about nobody in particular."""
    game, prompt, actor, who = situation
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
    situation = situation_of(game, prompt, by)
    offered: dict[str, str] = {}
    barred = ""
    for n, choice in enumerate(scene.choices, 1):
        if (bar := why_barred(situation, choice)) and not game.force:
            barred += f" Not {n}: {bar}."
        else:
            offered[str(n)] = _label_with_preview(situation, choice)
    offered = offered or choices_of(game, prompt)
    speaker = encourager(game)
    listeners = {who.name: who for who in followers(game) if who is not speaker and who.team == prompt.team}
    if speaker and listeners:
        offered["word"] = f"first ask {speaker} to encourage someone"
    others = {} if by else _other_actors(situation, scene.choices)
    if others:
        offered["by"] = f"someone other than {situation.actor}"
    answer = game.ask(f"{filled_in(game, prompt, scene.text)}{barred}", offered)
    if answer == "word":
        encourage(game, listeners[game.ask("Who needs it?", list(listeners))])
    elif answer == "by":
        ask_and_choose(game, prompt, others[game.ask("Who does it?", list(others))])
    else:
        _confirm_and_settle(situation, scene.choices[int(answer) - 1])


def settle_unanswered(game: Game, prompts: Iterable[Prompt]) -> None:
    """Scenes that nobody settled: those with a choice for that take it, and the others pass."""
    for prompt in prompts:
        scene = scene_called(game, prompt.scene)
        who = game.find(Sheet, prompt.who)
        if not game.find(Prompt, prompt.id):
            continue
        choice = None
        if scene and 0 < scene.ignored <= len(scene.choices):
            choice = scene.choices[scene.ignored - 1]
        if (
            choice
            and not (prompt.urgent and who and not who.down)
            and not why_barred(situation_of(game, prompt), choice)
        ):
            settle(situation_of(game, prompt), choice)
        else:
            game.remove(prompt)
            game.say(f"Left unsettled: {prompt.title}.", prompt.rule)


@command("dismiss", rule=RULE)
def dismiss(game: Game, scene: Several = 1) -> None:
    """Drop a waiting scene with no effect, to settle it your own way."""
    prompt = the_prompt(game, scene)
    game.remove(prompt)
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
    prompt = the_prompt(game)
    speaker = encourager(game)
    game.require(speaker, "This takes someone Stalwart, once in each crisis")
    game.require(speaker is not who, f"{who} cannot encourage themselves")
    prompt.encouraged = True
    game.tell(f"{speaker or 'Someone'} has a word with {who}.")
    shift_morale(game, [who], game.rules(SurvivorRules).resolve.encouragement, "encouraged")
