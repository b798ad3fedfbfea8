"""The status block on the players' screen, with the choices before them."""

from collections.abc import Iterator

from gmscreen.rules.kernel import number
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.actions import actions_left
from gmscreen.rules.siege.mind import mood
from gmscreen.rules.siege.pantry import STAPLES
from gmscreen.rules.siege.problems import problems, sanitation_tier
from gmscreen.rules.siege.prompts import choices_of, in_the_open, scene_called, waiting, worded
from gmscreen.rules.siege.sheet import Sheet
from gmscreen.rules.siege.status import known_supply
from gmscreen.rules.siege.suggestions import for_players
from gmscreen.rules.siege.world import World

from ..lines import Line, line
from ..slots import Look, fills
from ..table.players import block, labelled
from .sheet import energy, fed, strain


@fills("players.status", 20)
def public_weather(look: Look) -> Iterator[Line]:
    yield line(look.game.one(World).weather)


@fills("players.glance", 10)
def public_vitals(look: Look, who: Sheet) -> Iterator[Line]:
    yield line(("PE ", "dim"), energy(look, who, 5))
    yield labelled("Stress", str(who.stress), strain(look, who) or "strong")
    yield fed(who)
    if who.human:
        yield labelled("Actions", str(actions_left(look.game, who)))
    if not who.player:
        yield labelled("Morale", mood(look.game, who), "")
    yield from (line((injury.name, "bad")) for injury in who.injuries if not injury.hidden)
    yield from (line((nature, "accent")) for nature in (*who.virtues, *who.afflictions))


@fills("players.base", 30)
def public_upkeep(look: Look) -> Iterator[Line]:
    yield labelled("Sanitation", sanitation_tier(look.game).capitalize())


@fills("players.base", 40)
def public_food_and_water(look: Look) -> Iterator[Line]:
    for staple in STAPLES:
        count = known_supply(look.game, staple)
        yield labelled(staple.capitalize(), number(count), "strong" if count else "bad")
    yield from (line((problem, "warn")) for problem in problems(look.game))


@fills("players.blocks", 15)
def public_choices(look: Look) -> Iterator[list[Line]]:
    game, world = look.game, look.game.one(World)
    prompt = next((prompt for prompt in waiting(game) if in_the_open(game, prompt)), None)
    if prompt and (scene := scene_called(game, prompt.scene)):
        options = [line((f"{n} ", "key"), spell(label)) for n, label in choices_of(game, prompt).items()]
        yield from block(prompt.title, [line(spell(worded(game, prompt, scene.text))), *options])
    elif world.ending != "none":
        yield from block("The end", [line(world.epilogue)])
    elif world.begun and world.suggestions:
        yield from block("You could", [line((f"{n} ", "key"), text) for n, text in enumerate(for_players(game), 1)])


@fills("players.blocks", 70)
def public_badges(look: Look) -> Iterator[list[Line]]:
    badges = look.game.one(World).badges
    return block("Badges", [line(", ".join(badges))] * bool(badges))
