"""In the Meters pane: each scene's loud events, and the walker check that they earn."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.gritty.walkers import Scene, suggested_size, walker_trial
from gmscreen.rules.kernel import percent, words
from gmscreen.rules.night.tonight import Siege
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, named
from gmscreen.views.lines import joined, line, spread
from gmscreen.views.rows import BLANK, Action, Row, paragraph


@fills(slots.NEXT_KEYS, 90)
def the_check_to_come(context: ViewContext) -> Iterator[Action]:
    """Once the fighting is over, a loud scene is not to be forgotten."""
    if (scenes := context.game.all(Scene)) and not fighting(context.game) and not context.game.one(Siege).under_way:
        chance = max(walker_trial(context.game, scene).chance() for scene in scenes)
        yield Action("e", f"end scene: walkers {percent(chance)}")


@fills(slots.METERS.details, 10)
def the_scenes(context: ViewContext) -> Iterator[Card]:
    yield Card("scenes", "This scene", _scenes)


def _scenes(context: ViewContext) -> Iterator[Row]:
    scenes = context.game.all(Scene)
    if not scenes:
        yield from empty(context, "Nothing loud yet, so no walker check.", "e", "ends a scene")
    for place, scene in enumerate(scenes):
        if place:
            yield BLANK
        yield from _scene(context, scene)


def _scene(context: ViewContext, scene: Scene) -> Iterator[Row]:
    game = context.game
    team, trial = game.find(Team, scene.team), walker_trial(game, scene)
    place, ending = "At the base", "calm"
    if team:
        place, ending = f"Around {team.name}", f"calm {named(context, team)}"
    elif len(game.all(Scene)) > 1:
        ending = "calm answer=base"
    chance = line((f"walkers {percent(trial.chance())}", "warn"))
    headline = spread(line((place, "strong")), chance, context.width)
    yield Row(headline, scene.id, [Action("enter", "end the scene", ending)])
    events = [line(words(kind), (f" ×{times}", "dim")) for kind, times in scene.events.items()]
    yield from paragraph(joined(events, " · "), context.width)
    faces = range(1, trial.sides + 1)
    bringing = [face for face in faces if trial.grade(face) == trial.wanted]
    yield Row(joined((line((f" {face} ", "bad die" if face in bringing else "die")) for face in faces), " "))
    if bringing:
        outcome = line((f"A {suggested_size(game, scene)}", "strong"), (f" on a d6 of {bringing[0]} or more", "dim"))
        yield from paragraph(outcome, context.width)
