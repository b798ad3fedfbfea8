"""The status block on the players' screen, with the choices before them."""

from collections.abc import Iterator

from gmscreen.rules.kernel import number
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.advice.suggestions import for_players
from gmscreen.rules.siege.base.problems import problems, sanitation_tier
from gmscreen.rules.siege.day.actions import actions_left
from gmscreen.rules.siege.day.status import known_supply
from gmscreen.rules.siege.food.pantry import STAPLES
from gmscreen.rules.siege.scenes.prompts import choices_of, filled_in, is_public, scene_called, waiting
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.survivors.stress import mood
from gmscreen.rules.siege.world import World
from gmscreen.views import slots
from gmscreen.views.common.players import block, labelled, public_food_and_water
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, line

from .sheet import energy, fed, strain


@fills(slots.PLAYERS_STATUS, 20)
def public_weather(context: ViewContext) -> Iterator[Line]:
    yield line(context.game.one(World).weather)


@fills(slots.PLAYERS_GLANCE, 10)
def public_vitals(context: ViewContext, who: Sheet) -> Iterator[Line]:
    yield line(("PE ", "dim"), energy(context, who, 5))
    yield labelled("Stress", str(who.stress), strain(context, who) or "strong")
    yield fed(who)
    if who.human:
        yield labelled("Actions", str(actions_left(context.game, who)))
    if not who.player:
        yield labelled("Morale", mood(context.game, who), "")
    yield from (line((injury.name, "bad")) for injury in who.injuries if not injury.hidden)
    yield from (line((nature, "accent")) for nature in (*who.virtues, *who.afflictions))


@fills(slots.PLAYERS_BASE, 30)
def public_upkeep(context: ViewContext) -> Iterator[Line]:
    yield labelled("Sanitation", sanitation_tier(context.game).capitalize())


@fills(slots.PLAYERS_BASE, 40, replaces=public_food_and_water)
def public_rations(context: ViewContext) -> Iterator[Line]:
    for staple in STAPLES:
        count = known_supply(context.game, staple)
        yield labelled(staple.capitalize(), number(count), "strong" if count else "bad")
    yield from (line((problem, "warn")) for problem in problems(context.game))


@fills(slots.PLAYERS_BLOCKS, 15)
def public_choices(context: ViewContext) -> Iterator[list[Line]]:
    game, world = context.game, context.game.one(World)
    prompt = next((prompt for prompt in waiting(game) if is_public(game, prompt)), None)
    if prompt and (scene := scene_called(game, prompt.scene)):
        options = [line((f"{n} ", "key"), spell(label)) for n, label in choices_of(game, prompt).items()]
        yield from block(prompt.title, [line(spell(filled_in(game, prompt, scene.text))), *options])
    elif world.ending != "none":
        yield from block("The end", [line(world.epilogue)])
    elif world.begun and world.suggestions:
        yield from block("You could", [line((f"{n} ", "key"), text) for n, text in enumerate(for_players(game), 1)])


@fills(slots.PLAYERS_BLOCKS, 70)
def public_badges(context: ViewContext) -> Iterator[list[Line]]:
    if badges := context.game.one(World).badges:
        yield from block("Badges", [line(", ".join(badges))])
