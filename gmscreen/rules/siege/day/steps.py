"""The steps of the day, in order."""

from collections.abc import Callable
from typing import NamedTuple

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.common.time.waiting import curfew_at, sleep
from gmscreen.rules.kernel import Game, Refusal, listed, pass_time
from gmscreen.rules.night.siege import Overrules, run_step
from gmscreen.rules.night.tonight import Siege, besieged_tonight
from gmscreen.rules.siege.base.defences import swings_left
from gmscreen.rules.siege.base.projects import yields
from gmscreen.rules.siege.combat.last_stand import strand, stranded
from gmscreen.rules.siege.day import evening, morning
from gmscreen.rules.siege.food.meals import hand_out_rations
from gmscreen.rules.siege.food.pantry import spoil_days, spoilage
from gmscreen.rules.siege.garden.work import built, grow
from gmscreen.rules.siege.scenes.rivals import close_in, confront_the_rivals, confrontation_due, phase
from gmscreen.rules.siege.survivors.badges import reflect
from gmscreen.rules.siege.survivors.companions import stirrings
from gmscreen.rules.siege.survivors.sheet import at_base, survivors
from gmscreen.rules.siege.world import Garden, World, rivals

from .actions import actions_left
from .today import Routine

RULE = "siege.daylight"


class Step(NamedTuple):
    label: str
    run: Callable[[Game], None]
    applies: Callable[[Game], object] = lambda game: True


def _begun(game: Game) -> bool:
    return game.one(World).begun


def _growth(game: Game) -> None:
    yields(game)
    grow(game)


def _end_the_work(game: Game) -> None:
    idle = [who for who in at_base(game) if who.player and actions_left(game, who)]
    if idle and game.inputs.given.asks and not game.force:
        left = listed(f"{who} {actions_left(game, who)}" for who in idle)
        choices = {"yes": "go to curfew", "no": "not yet"}
        if game.ask(f"Major actions are left: {left}. End the day's work?", choices, preselect="no") == "no":
            raise Refusal("The day's work goes on. The World pane suggests what to do with it.")
    if game.now < curfew_at(game):
        pass_time(game, curfew_at(game) - game.now)
    if game.now >= curfew_at(game):  # The GM may have stopped short of a death.
        game.tell(f"Curfew, at {game.clock.time_of(game.now)}. The day's work is over.", RULE)


def _siege(game: Game) -> None:
    """With a pause for the defenders before the breach roll, and another while a special can still be stopped."""
    tonight = game.one(Siege)
    run_step(game, Overrules())
    if fighting(game) and game.inputs.given.asks:
        game.say("The siege waits for this fight.", "siege.horde")
        return
    while tonight.under_way and tonight.step != "breach" and (tonight.step != "alert" or tonight.special == "none"):
        run_step(game, Overrules())
    if any(swings_left(game, who) for who in at_base(game)):
        game.say("The defenders may `repel` some, before the breach roll.", "siege.breach")


def _downtime(game: Game) -> None:
    reflect(game)
    game.tell("The danger is past. Each may stay up for one quiet thing, or go to bed.", "siege.downtime")


def _sleep(game: Game) -> None:
    game.one(Routine).stepping = True
    sleep(game, survivors(game), game.clock.dawn_at - game.now)


STEPS: dict[str, Step] = {
    "weather": Step("the weather", morning.roll_weather, _begun),
    "perimeter": Step(
        "the perimeter's aftermath", morning.perimeter_aftermath, lambda game: game.one(Routine).attacked
    ),
    "building": Step("the building's aftermath", morning.building_aftermath, lambda game: game.one(Routine).breached),
    "event": Step("the day's event", morning.the_days_event),
    "world": Step("the world's changes", morning.the_world_changes, _begun),
    "growth": Step(
        "growth",
        _growth,
        lambda game: game.one(Garden).plants or built(game, "compost") or built(game, "rainwater-harvester"),
    ),
    "spoilage": Step("spoilage", spoilage, lambda game: any(spoil_days(game, item) for item in game.all(Item))),
    "rivals": Step(
        "the rivals", close_in, lambda game: rivals(game) and phase(game) in ("signs", "competition", "probing")
    ),
    "companions": Step("the companions", stirrings, lambda game: _begun(game) and len(survivors(game)) > 1),
    "incursion": Step("an incursion", morning.incursion, at_base),
    "actions": Step("curfew", _end_the_work, lambda game: not besieged_tonight(game)),
    "curfew": Step("the last stand", strand, stranded),
    "confrontation": Step("the rivals come", confront_the_rivals, confrontation_due),
    "siege": Step("the siege", _siege, lambda game: game.one(Siege).under_way or not besieged_tonight(game)),
    "downtime": Step("downtime", _downtime),
    "rations": Step("rations", hand_out_rations),
    "sanitation": Step("sanitation", evening.foul_the_base),
    "morale": Step("morale", evening.settle_morale, lambda game: len(survivors(game)) > 1),
    "sleep": Step("sleep", _sleep),
}


NIGHTLY = ("rations", "sanitation", "morale")
