"""The day runs itself: its steps in order, and what comes next."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Annotated, NamedTuple

from ..kernel import DAY, Game, OneOf, Refusal, command, listed, pass_time, readable
from ..night.siege import Overrules, run_step
from ..night.tonight import Siege, besieged_tonight
from ..table.people import Team
from ..table.stock import Item
from ..table.teams import home
from ..table.turns import fighting
from ..table.waiting import curfew_at, sleep
from . import evening, morning
from .actions import actions_left
from .badges import reflect
from .choices import ask_and_choose
from .companions import stirrings
from .defences import swings_left
from .garden import built, grow
from .last_stand import strand, stranded
from .meals import hand_out_rations
from .pantry import spoil_days, spoilage
from .places import Trip
from .projects import yields
from .prompts import Prompt, waiting
from .rivals import close_in, confront_the_rivals, confrontation_due, phase
from .sheet import at_base, humans, survivors
from .today import MORNING, Routine, mark, marked
from .world import Garden, World, rivals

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
    if idle and game.dealer.given.asks and not game.force:
        left = listed(f"{who} {actions_left(game, who)}" for who in idle)
        if (
            game.ask(
                f"Major actions are left: {left}. End the day's work?",
                {"yes": "go to curfew", "no": "not yet"},
                preselect="no",
            )
            == "no"
        ):
            raise _NotYet
    if game.now < curfew_at(game):
        pass_time(game, curfew_at(game) - game.now)
    game.tell(f"Curfew, at {game.clock.time_of(game.now)}. The day's work is over.", RULE)


class _NotYet(Exception):
    pass


def _siege(game: Game) -> None:
    """With a pause for the defenders before the breach roll, and another while a special can still be stopped."""
    tonight = game.one(Siege)
    run_step(game, Overrules())
    if fighting(game) and game.dealer.given.asks:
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
StepName = Annotated[str, OneOf(lambda game: dict.fromkeys(STEPS, ""))]


def still_to_come(game: Game) -> Iterator[str]:
    done = game.one(Routine).done
    return (name for name, step in STEPS.items() if name not in done and step.applies(game))


def _run(game: Game, name: str) -> None:
    routine, day = game.one(Routine), game.clock.dawn_at
    STEPS[name].run(game)
    if name not in ("siege", "sleep") and game.clock.dawn_at == day:
        routine.done += (name,) * (name not in routine.done)


def homeward(game: Game) -> Team | None:
    """A party whose encounter is settled."""
    teams = (game.find(Team, trip.team) for trip in game.all(Trip))
    return next((team for team in teams if team and not marked(game, f"stand {team.id}")), None)


@readable()
def next_step(game: Game) -> str:
    """`begin`, `over`, `choice`, `fight`, `home`, or a step of the day."""
    world = game.one(World)
    if fighting(game) and not any(prompt.urgent for prompt in game.all(Prompt)):
        return "fight"
    if game.all(Prompt):
        return "choice"
    untouched = game.one(Routine).done == MORNING and game.now == game.clock.dawn_at - DAY and not homeward(game)
    if not world.begun and world.ending == "none" and (not humans(game) or (game.day == 1 and untouched)):
        return "begin"
    if world.ending != "none" or not humans(game):
        return "over"
    return "home" if homeward(game) else next(still_to_come(game), "sleep")


def next_in_words(game: Game) -> str:
    name, tonight = next_step(game), game.one(Siege)
    if name == "choice":
        return waiting(game)[0].title
    if name == "siege" and tonight.under_way:
        return "the breach roll" if tonight.step == "breach" else f"the siege: {tonight.step}"
    if name == "actions" and any(actions_left(game, who) for who in at_base(game)):
        return "the day's actions"
    fixed = {"begin": "set-up", "over": "the end", "fight": "the fight", "home": "the way home"}
    return fixed.get(name) or STEPS[name].label


@command("next", key="space", rule=RULE, when=lambda game: not fighting(game))
def next_(game: Game) -> None:
    """Move the day on: the waiting scene, or its next step. In a fight, this passes the turn."""
    name = next_step(game)
    if name == "begin" and game.dealer.given.asks:
        game.say("Answer what you like. What is skipped is drawn at random.", "siege.setup")
        game.follow_up = "begin"
        return
    if name in ("begin", "over"):
        mend = (
            "`begin` starts Day 1"
            if name == "begin"
            else "`playon` goes on after a victory, and `restart` starts again"
        )
        raise Refusal(
            f"There is no fight on, and the story {'has not begun' if name == 'begin' else 'is over'}: {mend}."
        )
    if name == "choice":
        ask_and_choose(game)
    elif team := homeward(game):
        home(game, team)
    elif not _step_on(game, name):
        game.say("The day's work goes on: see the suggestions in the World pane.")
    game.say(f"Next: {next_in_words(game)}.", RULE)


def _step_on(game: Game, name: str) -> bool:
    """Run a step. A morning roll that comes to nothing is said in passing, and the next is run."""
    said, routine = len(game.parts), game.one(Routine)
    routine.done += tuple(past for past in takewhile(name.__ne__, MORNING) if past not in routine.done)
    try:
        _run(game, name)
    except _NotYet:
        return False
    if len(game.parts) == said:
        game.say(f"{STEPS[name].label.capitalize()}: nothing.")
        if name in MORNING and (following := next_step(game)) in MORNING:
            _step_on(game, following)
    return True


def _require_undone(game: Game, name: str) -> None:
    game.require(name not in game.one(Routine).done, f"That step is done for today: {name}", RULE)


@command("step weather", "step perimeter dice=50", rule=RULE)
def step(game: Game, name: StepName) -> None:
    """Run one step of the day, out of its turn. None runs twice unless you force it."""
    _require_undone(game, name)
    said = len(game.parts)
    if name in ("perimeter", "building"):
        game.require(STEPS[name].applies(game), f"Last night left nothing for {STEPS[name].label}", RULE)
    with suppress(_NotYet):
        _run(game, name)
    if len(game.parts) == said:
        game.say(f"{STEPS[name].label.capitalize()}: nothing.")


@command("skip", "skip event", rule=RULE)
def skip(game: Game, name: StepName = "") -> None:
    """Leave out a step of the day: the one named, or the next."""
    name = name or next(still_to_come(game), "sleep")
    _require_undone(game, name)
    if name == "sleep" or (name == "siege" and game.one(Siege).under_way):
        raise Refusal(
            f"That cannot be skipped now: {'`dawn` ends the night' if name == 'sleep' else '`siege` finishes it'}."
        )
    game.one(Routine).done += (name,)
    if name == "confrontation":
        mark(game, "confronted")
    game.say(f"Skipped: {name}. Next: {next_in_words(game)}.")


@command("rations", "rations answer=able", rule="siege.rations")
def rations(game: Game) -> None:
    """Hand out the day's food and water. A shortfall is shared evenly, by fitness, or borne by the leader."""
    if not survivors(game):
        raise Refusal("There is nobody to feed.")
    step(game, "rations")


def resume(game: Game) -> None:
    """Take up a day whose morning is past."""
    game.one(Routine).done = MORNING
