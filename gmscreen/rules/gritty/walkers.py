"""The walker check: one roll for all of a scene's noise, once the dust settles."""

from collections.abc import Mapping

from gmscreen.rules.common.fights.foes import muster
from gmscreen.rules.common.fights.turns import attend, begin_fight, fighting, join_fight
from gmscreen.rules.common.loud import where
from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.world.places import survivors_at
from gmscreen.rules.kernel import (
    HOUR,
    Count,
    Dawn,
    Event,
    Game,
    Id,
    Loud,
    Moment,
    Removing,
    SceneEnds,
    Sum,
    Thing,
    Trial,
    attempt,
    command,
    counted,
    on,
    readable,
)
from gmscreen.rules.night.meters import noise
from gmscreen.rules.night.numbers import MeterRules, band_of

from .numbers import GrittyRules, Size


class Scene(Thing):
    """The loud events at the base, or around a team, since it was last calm."""

    noun = "scene"
    team: Id | None = None
    events: Mapping[str, Count] = {}
    din: Count = 0
    """What their kinds would add to a meter."""
    loud_at: Moment = 0
    """When the latest was heard."""


def scene_of(game: Game, team: Id | None) -> Scene | None:
    return next((scene for scene in game.all(Scene) if scene.team == team), None)


@readable(name="scene")
def loud_events(game: Game) -> list[str]:
    scene = scene_of(game, None)
    kinds = []
    if scene:
        for kind, times in scene.events.items():
            kinds += [kind] * times
    return kinds


@on(Loud)
def add_to_scene(game: Game, event: Loud) -> None:
    scene = scene_of(game, event.team) or game.add(Scene(team=event.team))
    if event.kind not in scene.events:
        scene.din += event.amount
    scene.events = {**scene.events, event.kind: scene.events.get(event.kind, 0) + 1}
    scene.loud_at = game.now


@on(Dawn)
def quiet_scenes_lapse(game: Game, event: Dawn) -> None:
    quiet_since = game.now - game.rules(GrittyRules).walkers.lapse_hours * HOUR
    for scene in [scene for scene in game.all(Scene) if scene.loud_at <= quiet_since]:
        team = game.find(Team, scene.team)
        place = f"around {team}" if team else "at the base"
        game.say(f"The scene {place} was never ended, and lapses with no walker check.", "gritty.walkers")
        game.remove(scene)
        game.emit(SceneEnds(scene.team))


@on(Removing)
def remove_scene_of_team(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Team) and (scene := scene_of(game, event.thing.id)):
        game.remove(scene)


def escalation(game: Game, scene: Scene) -> int:
    """What the walker check gains from more than one loud event."""
    if sum(scene.events.values()) > 1:
        return game.rules(GrittyRules).walkers.escalation
    return 0


def walker_trial(game: Game, scene: Scene) -> Trial:
    needed = game.rules(GrittyRules).walkers.come_on - escalation(game, scene)
    return Trial(6, lambda face: "walkers" if face >= needed else "quiet", wanted="walkers")


def suggested_size(game: Game, scene: Scene) -> Size:
    """By the noise tier, and one size more after dark."""
    rules = game.rules(GrittyRules).walkers
    loudness = scene.din if scene.team else noise(game).value
    tier, _ = band_of(game.rules(MeterRules).noise_tiers, loudness)
    sizes = list(rules.sizes)
    place = sizes.index(rules.suggested.get(tier, "handful"))
    if game.now >= game.clock.today_at(rules.dark_from * HOUR):
        place += 1
    return sizes[min(place, len(sizes) - 1)]


@command("calm", "calm Scouts", "calm answer=mob", key="e", rule="gritty.walkers", odds=True)
def calm(game: Game, team: Team | None = None) -> None:
    """End the scene, with its walker check if it was loud."""
    place = team.id if team else where(game, "Whose scene ends?", {scene.team for scene in game.all(Scene)})
    if not scene_of(game, place):
        game.say("The scene ends. It was quiet, so there is no walker check.")
        game.result(outcome="quiet")
    game.emit(SceneEnds(place))


@on(SceneEnds)
def walker_check(game: Game, event: SceneEnds) -> None:
    if not (scene := scene_of(game, event.team)):
        return
    rolled = attempt(game, walker_trial(game, scene), "the walker check", secret=True)
    total = Sum("rolled", rolled.face)
    total.add(counted(sum(scene.events.values()), "loud event"), escalation(game, scene))
    needed = game.rules(GrittyRules).walkers.come_on
    working = f"Walker check: {total if rolled.faces else rolled}, against {needed}"
    check = Event("check", outcome=rolled.outcome, amount=total.value)
    game.result(outcome=rolled.outcome, total=total.value)
    size = suggested_size(game, scene)
    game.remove(scene)
    if rolled.outcome == "quiet":
        game.say("Nothing comes.", "gritty.walkers", tone="good", working=working, event=check)
        return
    working += "; the noise and the hour set the size"
    game.say(f"Walkers come: a {size}.", "gritty.walkers", tone="bad", working=working, event=check)
    game.result(size=size)
    _offer_fight(game, event.team, size)


def _offer_fight(game: Game, team: Id | None, suggested: Size) -> None:
    sizes: dict[str, str] = {str(size): dice for size, dice in game.rules(GrittyRules).walkers.sizes.items()}
    size = game.ask("How many walkers attack?", {"none": "only narrate them", **sizes}, preselect=suggested)
    if size == "none":
        return
    rolled = game.roll_dice(sizes[size], f"a {size} of walkers", secret=True)
    count = max(1, rolled.total)
    game.say(f"A {size} of {count}.", "table.foes", working=f"{sizes[size]} gives {count}")
    game.result(size=size, walkers=count)
    walkers_attack(game, team, count)


def walkers_attack(game: Game, team: Id | None, count: int) -> None:
    """Bring walkers to a team or any other place, into the fight there or a new one."""
    group = count > game.rules(TableRules).most_single_foes
    name = "Walkers" if group else "Walker"
    walkers = muster(game, name, count, lambda each: game.core.new_foe(game, each, "walker"), group=group, team=team)
    place = walkers[0].place
    attend(game, place)
    if fighting(game):
        for walker in walkers:
            join_fight(game, walker)
    else:
        begin_fight(game, game.core.turn_order(game, survivors_at(game, place) + walkers))
