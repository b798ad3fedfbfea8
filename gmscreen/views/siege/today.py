"""Today, on the Overview and in the World pane: what comes next, the waiting scenes and the suggestions."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.kernel import Game, quoted
from gmscreen.rules.night.tactics import moment_of
from gmscreen.rules.siege.advice.priorities import goals, pressing
from gmscreen.rules.siege.advice.suggestions import suggested
from gmscreen.rules.siege.base.problems import problem_called, problems
from gmscreen.rules.siege.day.routine import next_step, still_to_come
from gmscreen.rules.siege.day.steps import STEPS
from gmscreen.rules.siege.scenes.prompts import Prompt, waiting
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.world import World
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact
from gmscreen.views.lines import line, spread, width_of
from gmscreen.views.night.defence import choices_card
from gmscreen.views.rows import Action, Row, paragraph, row

from .day import next_action, work_is_left
from .scenario import story_rows
from .scene import choice_rows, scene_keys, scene_text, scene_title

ROOMY = 24
"""From this height, a pane has room for whole sentences."""
FEWEST_SUGGESTIONS = 4


def _in_play(game: Game) -> bool:
    world = game.one(World)
    return world.begun and world.ending == "none"


def _what_is_next(context: ViewContext) -> Iterator[Row]:
    game = context.game
    world = game.one(World)
    if not world.begun:
        text = line(("Not begun. ", "strong"), ("Enter", "key"), " opens the set-up.")
        yield from paragraph(text, context.width, key="begin", actions=[Action("enter", "set up", "begin", "form")])
    elif world.ending != "none":
        keys = [Action("enter", "restart", "restart", asks=("setup",))]
        if world.ending == "victory":
            keys.append(Action("P", "play on", "playon"))
        yield row((f"{world.ending.capitalize()}. ", "title"), (f"Day {game.day}", "dim"), key="ending", actions=keys)
    else:
        action = next_action(game)
        keys = [Action("enter", "go on", action.line)]
        if next_step(game) in STEPS:
            keys.append(Action("x", "skip", "skip"))
        label = "the day's actions, then curfew" if work_is_left(game) else action.label
        yield from paragraph(
            line(("Next ", "dim"), (label, "accent")), context.width, indent=5, key="next", actions=keys
        )


def _suggestions(context: ViewContext, *, wrap: bool) -> Iterator[Row]:
    if not _in_play(context.game):
        return
    for place, each in enumerate(suggested(context.game), 1):
        key = f"suggestion {place}"
        keys = [Action("enter", "do it", each.line), Action("O", "options…", each.line, "form")]
        what = line((f"{place} ", "dim"), each.text)
        if width_of(what) + len(each.why) + 2 <= context.width:
            yield Row(spread(what, line((each.why, "dim")), context.width), key, keys)
        elif wrap:
            yield from paragraph(what, context.width, indent=2, key=key, actions=keys)
        else:
            yield Row(what, key, keys)


@fills(slots.OVERVIEW.extras, 10)
def today_at_a_glance(context: ViewContext) -> Iterator[Card]:
    is_roomy = context.height >= ROOMY
    if moment_of(context.game) and next_step(context.game) in ("siege", "indoors"):
        yield choices_card(context, "today", in_full=is_roomy)
    else:
        yield Card("today", "Today", partial(_at_a_glance, roomy=is_roomy))


def _at_a_glance(context: ViewContext, *, roomy: bool) -> Iterator[Row]:
    """The scene that waits, or else the next step and the suggestions."""
    game = context.game
    if next_step(game) != "choice":
        yield from _what_is_next(context)
        yield from islice(_suggestions(context, wrap=roomy), None if roomy else FEWEST_SUGGESTIONS)
        return
    prompt, *others = waiting(game)
    decide = Action("enter", "decide", next_action(game).line)
    yield Row(scene_title(context, prompt), prompt.id, [decide, *scene_keys(game, prompt)])
    if roomy:
        yield from scene_text(context, prompt)
    yield from choice_rows(context, prompt, in_full=roomy)
    if others and roomy:
        yield row((f"Then: {', '.join(each.title for each in others)}", "dim"))


@fills(slots.WORLD.lists, 10)
def today(context: ViewContext) -> Iterator[Card]:
    if context.height < ROOMY:
        yield Card("today", "Today", lambda inner: chain(_today(inner), story_rows(inner)))
    else:
        yield Card("today", "Today", _today)
        yield Card("story", "The story", story_rows)


def _today(context: ViewContext) -> Iterator[Row]:
    game = context.game
    yield from _what_is_next(context)
    for place, prompt in enumerate(waiting(game)):
        keys = [Action("enter", "choose", sets={"side": "yes"}), *scene_keys(game, prompt)]
        yield Row(scene_title(context, prompt), prompt.id, keys, leads=place == 0)
    yield from _suggestions(context, wrap=True)
    for problem in problems(game):
        drop = "set base.compromised=false"
        if problem in game.one(World).problems:
            drop = f"set world.problems-={quoted(problem)}"
        keys = [Action("enter", "fix", f"fix problem={quoted(problem)}"), Action("x", "remove", drop)]
        yield row((f"✗ {problem}", "bad"), key=f"problem {problem}", actions=keys)


@fills(slots.WORLD.details, 12)
def about_today(context: ViewContext) -> Iterator[Card]:
    kind, _, name = context.selected.partition(" ")
    if kind == "next":
        yield Card("steps", "Still to come today", _steps, detail=True)
    elif kind == "suggestion":
        yield Card("suggestion", "Suggestion", partial(_suggestion, place=int(name)), detail=True)
    elif kind == "problem" and name in problems(context.game):
        yield Card("problem", name, partial(_problem, name=name), detail=True)
    elif not context.thing(Prompt):
        return
    yield Card("pressing", "Pressing", _pressing, detail=True, optional=bool(context.thing(Prompt)))
    yield Card("goals", "In the long run", _goals, detail=True, optional=True)


def _steps(context: ViewContext) -> Iterator[Row]:
    coming = next_step(context.game)
    for name in still_to_come(context.game):
        keys = [Action("enter", "run it now", f"step {name}"), Action("x", "skip", f"skip {name}")]
        if name == coming:
            yield row((f"▶ {STEPS[name].label}", "accent"), key=f"step {name}", actions=keys)
        else:
            yield row(("○ ", "dim"), STEPS[name].label, key=f"step {name}", actions=keys)


def _suggestion(context: ViewContext, place: int) -> Iterator[Row]:
    for each in suggested(context.game)[place - 1 : place]:
        yield from paragraph(each.text, context.width, "strong")
        yield from paragraph(f"{each.why[:1].upper()}{each.why[1:]}.", context.width)
        yield from paragraph(f":{each.line}", context.width, "dim", indent=1)


def _problem(context: ViewContext, name: str) -> Iterator[Row]:
    takes = "a major action"
    if parts := problem_called(context.game, name).parts:
        takes += f" and {shown(parts)}"
    yield from fact(context, "Morale", f"{context.game.rules(SurvivorRules).morale.problem:+} a night")
    yield from fact(context, "To fix", takes)


def _pressing(context: ViewContext) -> Iterator[Row]:
    for concern in pressing(context.game)[: context.height]:
        yield from paragraph(f"! {concern}", context.width, "warn", indent=2)


def _goals(context: ViewContext) -> Iterator[Row]:
    for goal in goals(context.game):
        yield from paragraph(line(("○ ", "dim"), goal), context.width, indent=2)


@fills(slots.WORLD.keys)
def keys_for_the_day(context: ViewContext) -> Iterator[Action]:
    yield Action("C", "a crisis", "crisis")
    yield Action("S", "a scene by name", "crisis", asks=("scene",))
    yield Action("P", "add a problem", "problem")
