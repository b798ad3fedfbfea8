"""The side of the Meters pane: each scene's loud events, and the walker check that they earn."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.gritty.walkers import Scene, suggested_size, walker_trial
from gmscreen.rules.kernel import percent, words
from gmscreen.rules.night.tonight import Siege
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, fact, named
from gmscreen.views.lines import cell
from gmscreen.views.rows import BLANK, Action, Row, heading, row


@fills(slots.NEXT_KEYS, 90)
def the_check_to_come(context: ViewContext) -> Iterator[Action]:
    """Once the fighting is over, a loud scene is not to be forgotten."""
    if (scenes := context.game.all(Scene)) and not fighting(context.game) and not context.game.one(Siege).under_way:
        chance = max(walker_trial(context.game, scene).chance() for scene in scenes)
        yield Action("e", f"end scene: walkers {percent(chance)}")


@fills(slots.METERS.side)
def the_scenes(context: ViewContext) -> Iterator[Row]:
    game = context.game
    if not game.all(Scene):
        yield heading("This scene")
        yield from empty(context, "Nothing loud yet, so no walker check.", "e", "ends a scene")
    for place, scene in enumerate(game.all(Scene)):
        yield from [BLANK] * bool(place)
        team, trial = game.find(Team, scene.team), walker_trial(game, scene)
        ending = f"calm {named(context, team)}" if team else "calm answer=base" if len(game.all(Scene)) > 1 else "calm"
        keys = [Action("enter", "end the scene", ending)]
        yield row(
            (f"The scene {f'around {team.name}' if team else 'at the base'}", "title"), key=scene.id, actions=keys
        )
        for kind, times in scene.events.items():
            yield row(cell(f"{times}×", 5, "strong", right=True), f"  {words(kind)}")
        faces = [face for face in range(1, trial.sides + 1) if trial.grade(face) == trial.wanted]
        needed = f"on a d6 of {faces[0]} or more" if faces else "never"
        yield from fact(context, "Walkers", (f"{percent(trial.chance())}, {needed}", "warn"))
        yield from fact(context, "Suggested", f"a {suggested_size(game, scene)}")
