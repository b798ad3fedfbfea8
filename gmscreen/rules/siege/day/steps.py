"""The steps of the day, in order."""

from collections.abc import Callable
from typing import NamedTuple

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.common.time.waiting import curfew_at, sleep
from gmscreen.rules.kernel import Event, Game, Refusal, listed, pass_time
from gmscreen.rules.night.plan import defenders, posts, roles
from gmscreen.rules.night.siege import SiegeOptions, run_step
from gmscreen.rules.night.tactics import moment_of, numbered, tactic, volunteer
from gmscreen.rules.night.tonight import Siege, besieged_tonight
from gmscreen.rules.siege.base.defences import swings_left
from gmscreen.rules.siege.base.finished import built, collect_yields
from gmscreen.rules.siege.combat.last_stand import strand, stranded
from gmscreen.rules.siege.day import evening, morning
from gmscreen.rules.siege.food.meals import hand_out_rations
from gmscreen.rules.siege.food.pantry import spoil_days, spoilage
from gmscreen.rules.siege.garden.growth import grow
from gmscreen.rules.siege.garden.plot import Garden
from gmscreen.rules.siege.scenes.factions import rivals
from gmscreen.rules.siege.scenes.rivals import confront_the_rivals, confrontation_due, phase, rivals_close_in
from gmscreen.rules.siege.survivors.badges import award_earned_badges
from gmscreen.rules.siege.survivors.companions import companions_at_dawn
from gmscreen.rules.siege.survivors.sheet import at_base, survivors
from gmscreen.rules.siege.world import World

from .actions import actions_left
from .today import Routine

RULE = "siege.daylight"


class DayStep(NamedTuple):
    label: str
    run: Callable[[Game], None]
    applies: Callable[[Game], object] = lambda game: True


def _begun(game: Game) -> bool:
    return game.one(World).begun


def _growth(game: Game) -> None:
    collect_yields(game)
    grow(game)


def _end_the_work(game: Game) -> None:
    idle = [who for who in at_base(game) if who.player and actions_left(game, who)]
    if idle and game.inputs.options.asks and not game.force:
        left = listed(f"{who} {actions_left(game, who)}" for who in idle)
        choices = {"yes": "go to curfew", "no": "not yet"}
        if game.ask(f"Major actions are left: {left}. End the day's work?", choices, preselect="no") == "no":
            raise Refusal("The day's work goes on. The World pane suggests what to do with it.")
    if game.now < curfew_at(game):
        pass_time(game, curfew_at(game) - game.now)
    if game.now >= curfew_at(game):  # The GM may have stopped short of a death.
        game.tell(f"Curfew, at {game.clock.time_of(game.now)}. The day's work is over.", RULE)


def _siege(game: Game) -> None:
    """With a pause for the defenders as the horde comes, and another before the breach roll."""
    tonight = game.one(Siege)
    is_beginning = not tonight.under_way
    if not is_beginning:
        _ask_for_a_tactic(game)
    run_step(game, SiegeOptions())
    if fighting(game) and game.inputs.options.asks:
        game.say("The siege waits for this fight.", "siege.horde", event=Event("reminder"))
        return
    if is_beginning and tonight.under_way:
        _ask_for_a_plan(game)
        if defenders(game):
            return
    while tonight.under_way and tonight.step != "breach":
        run_step(game, SiegeOptions())
    if any(swings_left(game, who) for who in at_base(game)):
        game.say("The defenders may `repel` some, before the breach roll.", "siege.breach", event=Event("reminder"))


def _ask_for_a_tactic(game: Game) -> None:
    if game.inputs.options.asks and moment_of(game):
        question = f"{game.one(Siege).attackers} of them. What does {volunteer(game)} do?"
        answer = game.ask(question, {"wait": "nothing more", **numbered(game)})
        if answer != "wait":
            tactic(game, answer)


def _ask_for_a_plan(game: Game) -> None:
    if game.inputs.options.asks and defenders(game) and not posts(game):
        choices = {"yes": "each takes the role that suits them", "no": "nobody defends"}
        if game.ask("There is no plan. Man the walls?", choices) == "yes":
            roles(game)


def _downtime(game: Game) -> None:
    award_earned_badges(game)
    game.tell("The danger is past. Each may stay up for one quiet thing, or go to bed.", "siege.downtime")


def _sleep(game: Game) -> None:
    game.one(Routine).stepping = True
    sleep(game, survivors(game), game.clock.dawn_at - game.now)


STEPS: dict[str, DayStep] = {
    "weather": DayStep("the weather", morning.roll_weather, _begun),
    "perimeter": DayStep(
        "the perimeter's aftermath", morning.perimeter_aftermath, lambda game: game.one(Routine).attacked
    ),
    "building": DayStep(
        "the building's aftermath", morning.building_aftermath, lambda game: game.one(Routine).breached
    ),
    "event": DayStep("the day's event", morning.the_days_event),
    "world": DayStep("the world's changes", morning.the_world_changes, _begun),
    "growth": DayStep(
        "growth",
        _growth,
        lambda game: game.one(Garden).plants or built(game, "compost") or built(game, "rainwater-harvester"),
    ),
    "spoilage": DayStep("spoilage", spoilage, lambda game: any(spoil_days(game, item) for item in game.all(Item))),
    "rivals": DayStep(
        "the rivals", rivals_close_in, lambda game: rivals(game) and phase(game) in ("signs", "competition", "probing")
    ),
    "companions": DayStep("the companions", companions_at_dawn, lambda game: _begun(game) and len(survivors(game)) > 1),
    "incursion": DayStep("an incursion", morning.incursion, at_base),
    "actions": DayStep("curfew", _end_the_work, lambda game: not besieged_tonight(game)),
    "curfew": DayStep("the last stand", strand, stranded),
    "confrontation": DayStep("the rivals come", confront_the_rivals, confrontation_due),
    "siege": DayStep("the siege", _siege, lambda game: game.one(Siege).under_way or not besieged_tonight(game)),
    "downtime": DayStep("downtime", _downtime),
    "rations": DayStep("rations", hand_out_rations),
    "sanitation": DayStep("sanitation", evening.settle_sanitation),
    "morale": DayStep("morale", evening.settle_morale, lambda game: len(survivors(game)) > 1),
    "sleep": DayStep("sleep", _sleep),
}


NIGHTLY = ("rations", "sanitation", "morale")
