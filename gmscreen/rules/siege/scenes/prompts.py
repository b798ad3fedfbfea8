"""Scenes that wait for a choice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gmscreen.rules.common.prompts.descriptions import draw_zombie
from gmscreen.rules.common.prompts.drawing import draw_line, fill, has_word
from gmscreen.rules.kernel import Count, Event, Game, Id, Named, Removing, Thing, on, readable
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.advantages import has_own_power
from gmscreen.rules.siege.food.pantry import supply
from gmscreen.rules.siege.garden.plot import Garden
from gmscreen.rules.siege.story.diary import names_someone_hidden, write_in_diary
from gmscreen.rules.siege.story.narration import draw_plea, moments, radio_works
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet, companions
from gmscreen.rules.siege.survivors.stress import dispirited, mood
from gmscreen.rules.siege.weather.seasons import season
from gmscreen.rules.siege.world import Place, World, leader

from .factions import rivals
from .numbers import Circumstance, Crises, Scenes, SceneScript

GOAL_MET = "helped_with_my_goal"
IN_WORDS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine"), 1))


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
    telling: str = ""
    zombie: str = ""
    plea: str = ""


@dataclass
class SceneRaised:
    prompt: Prompt
    scene: SceneScript


def all_scenes(game: Game) -> Mapping[str, SceneScript]:
    scenes = game.rules(Scenes)
    return {**game.rules(Crises).crises, **scenes.encounters, **scenes.companion_scenes, **scenes.scenes}


def scene_called(game: Game, key: str) -> SceneScript | None:
    return game.rules(Scenes).scenes.get(key) or all_scenes(game).get(key)


def waiting(game: Game) -> list[Prompt]:
    """Matters of life and death first, then the oldest."""
    return sorted(game.all(Prompt), key=lambda prompt: not prompt.urgent)


def chooser(game: Game, prompt: Prompt) -> Sheet | None:
    """The scene's own actor, the leader, or whoever is on their feet where it happens."""
    people = [who for who in game.all(Sheet) if who.human and who.in_party]
    there = [who for who in people if who.status == "ok" and who.team == prompt.team]
    for who in game.find(Sheet, prompt.actor), leader(game):
        if who in there:
            return who
    return there[0] if there else None


def filled_in(game: Game, prompt: Prompt, text: str) -> str:
    """A scene's text, with its people and places filled in."""
    stranger = game.find(Sheet, prompt.stranger)
    rival_group = rivals(game)
    scene = scene_called(game, prompt.scene)
    usual = scene.tellings[0] if scene and scene.tellings else ""
    told = fill(text, telling=prompt.telling or usual, zombie=prompt.zombie, plea=prompt.plea)
    names: dict[str, Named | str | None] = {
        "actor": chooser(game, prompt) or "the group",
        "who": game.find(Sheet, prompt.who),
        "stranger": stranger or "a stranger",
        "goal": stranger.goal if stranger else "live",
        "place": game.find(Place, prompt.place) or "a house down the road",
        "chief": rival_group.leader if rival_group else "their leader",
        "count": IN_WORDS.get(prompt.count, str(prompt.count)),
    }
    return fill(told.strip(), **{word: name or "someone" for word, name in names.items()})


def is_public(game: Game, prompt: Prompt) -> bool:
    """Whether the players may read it: it was not raised in secret, and nobody in it is hidden."""
    cast = [chooser(game, prompt), *(game.find(Named, id) for id in (prompt.who, prompt.stranger, prompt.place))]
    return not prompt.secret and not any(each.hidden for each in cast if each)


def choices_of(game: Game, prompt: Prompt) -> dict[str, str]:
    scene = scene_called(game, prompt.scene)
    if not scene:
        return {}
    return {str(n): filled_in(game, prompt, each.label) for n, each in enumerate(scene.choices, 1)}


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
    if key not in world.seen:
        world.seen += (key,)
    game.emit(SceneRaised(game.add(prompt), scene))
    _draw_its_words(game, prompt, scene)
    title = filled_in(game, prompt, scene.title)
    text = filled_in(game, prompt, scene.text)
    prompt.title = spell(title)
    public = not names_someone_hidden(game, title + text)
    game.say(f"{title}.", rule, tone="warn", public=public)
    game.say(text, rule, tone="warn", public=public)
    write_in_diary(game, f"{title}.")
    if any(choice.road for choice in scene.choices):
        _take_sides(game, prompt)
    numbered = " ".join(f"{n}) {label}." for n, label in choices_of(game, prompt).items())
    game.say(numbered, rule, event=Event("reminder"))


def _draw_its_words(game: Game, prompt: Prompt, scene: SceneScript) -> None:
    if scene.tellings:
        prompt.telling = draw_line(game, "the telling", scene.tellings)
    if "{zombie}" in scene.text:
        place = game.find(Place, prompt.place)
        prompt.zombie = draw_zombie(game, place if place and not place.cache else None)
    if "{plea}" in scene.text and (stranger := game.find(Sheet, prompt.stranger)):
        prompt.plea = draw_plea(game, stranger)


def _take_sides(game: Game, prompt: Prompt) -> None:
    """The complication: companions argue by their natures."""
    there = [who for who in companions(game) if who.team == prompt.team and not who.down and who.id != prompt.who]
    kind = next((who for who in there if who.is_("compassionate", "brave", "hopeful")), None)
    others = [who for who in there if who is not kind]
    hard = next((who for who in others if who.is_("selfish", "paranoid") or dispirited(game, who)), None)
    if kind:
        game.tell(
            fill(draw_line(game, "the plea", moments(game).pleads), who=kind),
            "siege.crisis",
            working="for the high road",
        )
    if hard:
        game.tell(
            fill(draw_line(game, "the retort", moments(game).scoffs), who=hard),
            "siege.crisis",
            working="against the high road",
        )


def cast_for(game: Game, scene: SceneScript, team: Id | None = None) -> list[Sheet]:
    """The companions who could be this scene's own."""
    world = game.one(World)
    group_leader = leader(game)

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
                return bool(group_leader and any(injury.serious for injury in group_leader.injuries))
            case "challenger":
                return (high and who.is_("brave", "resourceful", "strong")) or _resented(game, group_leader)
            case "dissenter":
                bunker = world.philosophy == "bunker" and (who.is_("hopeful") or who.knows("gardening"))
                return bunker or (world.philosophy == "perimeter" and who.is_("paranoid", "cowardly"))
            case "pupil":
                return high and bool(group_leader and any(not who.knows(skill) for skill in group_leader.skills))
        return True

    there = [who for who in companions(game) if who.team == team and not who.down]
    if scene.goal:
        there = [who for who in there if has_word(who.goal, scene.goal) and GOAL_MET not in who.flags]
    return [who for who in there if fits(who) and (not scene.natures or who.is_(*scene.natures))]


def _resented(game: Game, group_leader: Sheet | None) -> bool:
    world = game.one(World)
    lows = world.low_roads - world.high_roads
    return lows >= game.rules(SurvivorRules).morale.challenge_after or bool(
        group_leader and group_leader.is_("selfish")
    )


def _holds(game: Game, when: Circumstance, *, driving: bool) -> bool:
    world = game.one(World)
    match when:
        case "driving":
            return driving
        case "walking":
            return not driving
        case "dark":
            return not world.mains and not has_own_power(game)
        case "garden":
            return bool(game.one(Garden).plants)
        case "food":
            return bool(supply(game, "food"))
        case "radio":
            return radio_works(game)
    return when in ("", world.setting, season(game))


def possible(game: Game, scene: SceneScript, team: Id | None = None, *, driving: bool = False) -> bool:
    if game.day < scene.from_day or not _holds(game, scene.when, driving=driving):
        return False
    return not scene.cast or bool(cast_for(game, scene, team))


def draw_scene(
    game: Game, scenes: Mapping[str, SceneScript], team: Id | None = None, *, driving: bool = False, fresh: bool = True
) -> str:
    """One that fits, by weight. With `fresh`, none comes twice while another is left."""
    fitting = [key for key, scene in scenes.items() if possible(game, scene, team, driving=driving)]
    unseen = [key for key in fitting if not fresh or key not in game.one(World).seen] or fitting
    if not unseen:
        return ""
    weighted = [key for key in unseen for _ in range(scenes[key].weight)]
    return game.pick(weighted, "the scene")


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
