"""The side of the Meters pane: each scene's loud events, and the walker check that they earn."""

from collections.abc import Iterator

from gmscreen.rules.gritty.walkers import Scene, suggested_size, walker_trial
from gmscreen.rules.kernel import percent, words
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.table.people import Team
from gmscreen.rules.table.turns import fighting

from ..kit import empty, fact, named
from ..lines import Line, cell, line
from ..rows import BLANK, Action, Row, heading, row
from ..slots import Look, fills


@fills("due", 90)
def the_check_to_come(look: Look) -> Iterator[Line]:
    """Once the fighting is over, a loud scene is not to be forgotten."""
    if (scenes := look.game.all(Scene)) and not fighting(look.game) and not look.game.one(Siege).under_way:
        chance = max(walker_trial(look.game, scene).chance() for scene in scenes)
        yield line((look.keys.get("e", "e"), "key"), (f" end scene: walkers {percent(chance)}", "warn"))


@fills("meters.side")
def the_scenes(look: Look) -> Iterator[Row]:
    game = look.game
    if not game.all(Scene):
        yield heading("This scene")
        yield from empty(look, "Nothing loud yet, so no walker check.", "e", "ends a scene")
    for place, scene in enumerate(game.all(Scene)):
        yield from [BLANK] * bool(place)
        team, trial = game.find(Team, scene.team), walker_trial(game, scene)
        ending = f"calm {named(look, team)}" if team else "calm answer=base" if len(game.all(Scene)) > 1 else "calm"
        keys = [Action("enter", "end the scene", ending)]
        yield row(
            (f"The scene {f'around {team.name}' if team else 'at the base'}", "title"), key=scene.id, actions=keys
        )
        for kind, times in scene.events.items():
            yield row(cell(f"{times}×", 5, "strong", right=True), f"  {words(kind)}")
        faces = [face for face in range(1, trial.sides + 1) if trial.grade(face) == trial.wanted]
        needed = f"on a d6 of {faces[0]} or more" if faces else "never"
        yield from fact(look, "Walkers", (f"{percent(trial.chance())}, {needed}", "warn"))
        yield from fact(look, "Suggested", f"a {suggested_size(game, scene)}")
