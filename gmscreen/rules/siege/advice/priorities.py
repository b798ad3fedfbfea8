"""Two lists in words: the problems that press now, and the long-term goals that are unmet."""

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Game, number, readable
from gmscreen.rules.night.base import security_tier, weaknesses
from gmscreen.rules.siege.base.finished import built
from gmscreen.rules.siege.base.problems import problems, sanitation_effects, sanitation_tier
from gmscreen.rules.siege.food.pantry import needs, supply, tap_runs
from gmscreen.rules.siege.garden.plot import Garden
from gmscreen.rules.siege.health.injuries import is_serious
from gmscreen.rules.siege.health.nursing import awaits_care
from gmscreen.rules.siege.story.homestead import Homestead
from gmscreen.rules.siege.survivors.sheet import humans, survivors
from gmscreen.rules.siege.survivors.skills import exhausted
from gmscreen.rules.siege.survivors.stress import dispirited, followers, mood
from gmscreen.rules.siege.world import World


@readable()
def pressing(game: Game) -> list[str]:
    """The immediate problems, gravest first. They are for the GM."""
    people = survivors(game)
    found = [f"{who.name} is bitten" for who in people if who.turns_at is not None]
    found += [f"{who.name} needs care today" for who in people if awaits_care(game, who)]
    for staple, amount in needs(game, people).items():
        if (there := supply(game, staple)) < 2 * amount:
            found.append(f"{number(there)} {staple}, and a day takes {number(amount)}")
    if security_tier(game) == "vulnerable":
        found.append("the base is vulnerable")
    for who in people:
        for injury in who.injuries:
            if is_serious(game, injury) and not injury.permanent:
                found.append(f"{who.name} has: {injury.name}")
    found += [f"{who.name} is starving" for who in people if who.nourishment == "starving"]
    found += [f"{who.name} has {mood(game, who)} morale" for who in followers(game) if dispirited(game, who)]
    found += [f"{who.name} is exhausted" for who in people if exhausted(game, who) and not who.down]
    if sanitation_effects(game).chore:
        found.append(f"sanitation is {sanitation_tier(game)}")
    return [*found, *problems(game)]


@readable()
def goals(game: Game) -> list[str]:
    world = game.one(World)
    rainwater = "catch rainwater before the taps fail" if tap_runs(game) else "catch rainwater"
    wanted = {
        "fortify the building": security_tier(game) != "fortified",
        "board up every weak point": bool(weaknesses(game)),
        "have someone learn First Aid": not any(who.knows("first-aid", "learned") for who in humans(game)),
        rainwater: not built(game, "rainwater-harvester"),
        "compost the waste": not built(game, "compost"),
        "explore the district": "scouted" not in world.seen,
        "grow food": not game.one(Garden).plants,
        "fence the garden": bool(game.one(Garden).plants) and not built(game, "fence"),
        "settle on the perimeter or the bunker": world.philosophy == "none",
        "plant a food forest": not world.mains and not any(each.kind == "food-forest" for each in game.all(Project)),
        "find land for a homestead": world.played_on and not game.one(Homestead).chosen,
    }
    return [goal for goal, unmet in wanted.items() if unmet]
