"""Scenes that wait for a choice."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import Count, Game, Id, Named, Removing, Thing, on, readable
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.day.today import chronicle
from gmscreen.rules.siege.food.pantry import supply
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet, companions
from gmscreen.rules.siege.survivors.stress import dispirited, mood
from gmscreen.rules.siege.weather.seasons import season
from gmscreen.rules.siege.world import Garden, Neighbour, Place, World, leader, rivals

from .numbers import Crises, Scene, Scenes


class Prompt(Thing):
    noun = "prompt"
    scene: str
    title: str
    rule: str = "siege.crisis"
    urgent: bool = False
    actor: Id | None = None
    """Who chooses, if it is not the leader."""
    who: Id | None = None
    stranger: Id | None = None
    place: Id | None = None
    team: Id | None = None
    count: Count = 0
    special: str = ""
    """The special infected that leads a last stand's horde."""
    encouraged: bool = False
    secret: bool = False


@dataclass
class Raised:
    prompt: Prompt
    scene: Scene


def all_scenes(game: Game) -> Mapping[str, Scene]:
    scenes = game.rules(Scenes)
    return {**game.rules(Crises).crises, **scenes.encounters, **scenes.companion_scenes, **scenes.scenes}


def scene_called(game: Game, key: str) -> Scene | None:
    return game.rules(Scenes).scenes.get(key) or all_scenes(game).get(key)


def waiting(game: Game) -> list[Prompt]:
    """Matters of life and death first, then the oldest."""
    return sorted(game.all(Prompt), key=lambda prompt: not prompt.urgent)


def chooser(game: Game, prompt: Prompt) -> Sheet | None:
    """The scene's own actor, the leader, or whoever is on their feet where it happens."""
    there = [
        who for who in game.all(Sheet) if not who.foe and who.human and who.status == "ok" and who.team == prompt.team
    ]
    return next(
        (who for who in (game.find(Sheet, prompt.actor), leader(game)) if who in there), there[0] if there else None
    )


def worded(game: Game, prompt: Prompt, text: str) -> str:
    """A scene's text, with its people and places filled in."""

    def fill(found: re.Match[str]) -> str:
        stranger, band = game.find(Neighbour, prompt.stranger), rivals(game)
        names: dict[str, Named | str | None] = {
            "actor": chooser(game, prompt) or "the group",
            "who": game.find(Sheet, prompt.who),
            "stranger": stranger or "a stranger",
            "goal": stranger.goal if stranger else "live",
            "place": game.find(Place, prompt.place) or "a house down the road",
            "chief": band.leader if band else "their leader",
            "count": str(prompt.count),
        }
        return f"{names.get(found[1], found[0]) or 'someone'}"

    return re.sub(r"\{(\w+)\}", fill, text)


def in_the_open(game: Game, prompt: Prompt) -> bool:
    """Whether the players may read it: it was not raised in secret, and nobody in it is hidden."""
    cast = [chooser(game, prompt), *(game.find(Named, id) for id in (prompt.who, prompt.stranger, prompt.place))]
    return not prompt.secret and not any(each.hidden for each in cast if each)


def choices_of(game: Game, prompt: Prompt) -> dict[str, str]:
    scene = scene_called(game, prompt.scene)
    return {str(n): worded(game, prompt, each.label) for n, each in enumerate(scene.choices if scene else (), 1)}


def raise_scene(game: Game, key: str, rule: str, **cast: Any) -> None:
    """Put a scene before the table. `cast` gives the prompt's own fields."""
    if not (scene := scene_called(game, key)):
        game.say(f"No scene is called {key}: narrate one of your own.", rule)
        return
    prompt = Prompt(scene=key, title=scene.title, rule=rule, urgent=scene.urgent, secret=game.secret, **cast)
    if scene.cast and not prompt.who and (fitting := cast_for(game, scene, prompt.team)):
        prompt.who = game.pick(fitting, "the companion").id
    if scene.count != "0" and not prompt.count:
        prompt.count = max(1, game.roll_dice(scene.count, "how many", secret=True).total)
    world = game.one(World)
    world.seen += (key,) * (key not in world.seen)
    game.emit(Raised(game.add(prompt), scene))
    prompt.title = spell(worded(game, prompt, scene.title))
    game.tell(f"{worded(game, prompt, scene.title)}. {worded(game, prompt, scene.text)}", rule, tone="warn")
    chronicle(game, f"{worded(game, prompt, scene.title)}.")
    if any(choice.road for choice in scene.choices):
        _take_sides(game, prompt)
    game.say(" ".join(f"{n}) {label}." for n, label in choices_of(game, prompt).items()), rule)


def _take_sides(game: Game, prompt: Prompt) -> None:
    """The complication: companions argue by their natures."""
    there = [who for who in companions(game) if who.team == prompt.team and not who.down and who.id != prompt.who]
    kind = next((who for who in there if who.is_("compassionate", "brave", "hopeful")), None)
    hard = next((w for w in there if w is not kind and (w.is_("selfish", "paranoid") or dispirited(game, w))), None)
    sides = [f"{kind} pleads for the generous course."] * bool(kind) + [f"{hard} calls that a fool's risk."] * bool(
        hard
    )
    if sides:
        game.tell(" ".join(sides), "siege.crisis")


def cast_for(game: Game, scene: Scene, team: Id | None = None) -> list[Sheet]:
    """The companions who could be this scene's own."""
    world, head = game.one(World), leader(game)

    def fits(who: Sheet) -> bool:
        high = mood(game, who) == "high"
        match scene.cast:
            case "high" | "critical":
                return mood(game, who) == scene.cast
            case "low":
                return dispirited(game, who)
            case "starving":
                return who.nourishment == "starving"
            case "burdened":
                return bool(head and any(injury.serious for injury in head.injuries))
            case "challenger":
                return (high and who.is_("brave", "resourceful", "strong")) or _resented(game, head)
            case "dissenter":
                bunker = world.philosophy == "bunker" and (who.is_("hopeful") or who.knows("gardening"))
                return bunker or (world.philosophy == "perimeter" and who.is_("paranoid", "cowardly"))
            case "pupil":
                return high and bool(head and any(not who.knows(skill) for skill in head.skills))
        return True

    there = [who for who in companions(game) if who.team == team and not who.down]
    return [who for who in there if fits(who) and (not scene.natures or who.is_(*scene.natures))]


def _resented(game: Game, head: Sheet | None) -> bool:
    world = game.one(World)
    lows = world.low_roads - world.high_roads
    return lows >= game.rules(SurvivorRules).morale.challenge_after or bool(head and head.is_("selfish"))


def possible(game: Game, scene: Scene, team: Id | None = None, *, driving: bool = False) -> bool:
    world = game.one(World)
    holds = {
        "",
        world.setting,
        season(game),
        "driving" if driving else "walking",
        "dark" * (not world.mains),
        "garden" * bool(game.one(Garden).plants),
        "food" * bool(scene.when == "food" and supply(game, "food")),
        "radio" * bool(scene.when == "radio" and (world.mains or at_hand(game, "radio"))),
    }
    return game.day >= scene.from_day and scene.when in holds and (not scene.cast or bool(cast_for(game, scene, team)))


def draw_scene(
    game: Game, scenes: Mapping[str, Scene], team: Id | None = None, *, driving: bool = False, fresh: bool = True
) -> str:
    """One that fits, by weight. With `fresh`, none comes twice while another is left."""
    fitting = [key for key, scene in scenes.items() if possible(game, scene, team, driving=driving)]
    unseen = [key for key in fitting if not fresh or key not in game.one(World).seen] or fitting
    return game.pick([key for key in unseen for _ in range(scenes[key].weight)], "the scene") if unseen else ""


@readable()
def get_prompts(game: Game) -> list[dict[str, object]]:
    """The scenes that wait, each with its numbered choices."""
    return [
        {
            "scene": prompt.scene,
            "title": prompt.title,
            "urgent": prompt.urgent,
            "choices": [spell(text) for text in choices_of(game, prompt).values()],
        }
        for prompt in waiting(game)
    ]


@on(Removing)
def a_scene_goes_with_its_subject(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Named):
        for prompt in game.all(Prompt):
            if event.thing.id == prompt.team and prompt.urgent and prompt.who:
                prompt.team = None
            elif event.thing.id in (prompt.who, prompt.team):
                game.remove(prompt)
