"""The day runs itself: what comes next, and running or skipping a step."""

from collections.abc import Iterator
from typing import Annotated

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import DAY, Event, Game, OneOf, Refusal, command, readable
from gmscreen.rules.night.tactics import moment_of, numbered, tactic
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.scenes.choices import ask_and_choose
from gmscreen.rules.siege.scenes.prompts import Prompt, waiting
from gmscreen.rules.siege.survivors.sheet import at_base, humans, survivors
from gmscreen.rules.siege.travel.places import Trip
from gmscreen.rules.siege.world import World

from .actions import actions_left
from .late import head_home
from .steps import RULE, STEPS
from .today import MORNING, Routine, mark, marked

StepName = Annotated[str, OneOf(lambda game: dict.fromkeys(STEPS, ""))]


def still_to_come(game: Game) -> Iterator[str]:
    done = game.one(Routine).done
    return (name for name, step in STEPS.items() if name not in done and step.applies(game))


def _run(game: Game, name: str) -> None:
    routine = game.one(Routine)
    day = game.clock.dawn_at
    STEPS[name].run(game)
    unfinished = name in ("siege", "sleep") or (name == "actions" and game.now < curfew_at(game))
    if not unfinished and game.clock.dawn_at == day and name not in routine.done:
        routine.done += (name,)


def returning_team(game: Game) -> Team | None:
    """A party whose encounter is settled."""
    teams = (game.find(Team, trip.team) for trip in game.all(Trip))
    return next((team for team in teams if team and not marked(game, f"stand {team.id}")), None)


@readable()
def next_step(game: Game) -> str:
    """`begin`, `over`, `choice`, `fight`, `indoors`, `home`, or a step of the day."""
    world = game.one(World)
    if fighting(game) and not any(prompt.urgent for prompt in game.all(Prompt)):
        return "fight"
    if game.all(Prompt):
        return "choice"
    untouched = game.one(Routine).done == MORNING and game.now == game.clock.dawn_at - DAY and not returning_team(game)
    if not world.begun and world.ending == "none" and (not humans(game) or (game.day == 1 and untouched)):
        return "begin"
    if world.ending != "none" or not humans(game):
        return "over"
    if moment_of(game) == "indoors":
        return "indoors"
    if returning_team(game):
        return "home"
    return next(still_to_come(game), "sleep")


def next_in_words(game: Game) -> str:
    name = next_step(game)
    tonight = game.one(Siege)
    if name == "choice":
        return waiting(game)[0].title
    if name == "indoors":
        return f"the dead in the {tonight.room}"
    if name == "siege" and tonight.under_way:
        if not tonight.past("defenders"):
            return "the horde closes in"
        return "the breach roll" if tonight.step == "breach" else f"the siege: {tonight.step}"
    if name == "actions" and any(actions_left(game, who) for who in at_base(game)):
        return "the day's actions"
    fixed = {"begin": "set-up", "over": "the end", "fight": "the fight", "home": "the way home"}
    return fixed.get(name) or STEPS[name].label


@command("next", key="space", rule=RULE, when=lambda game: not fighting(game))
def next_(game: Game) -> None:
    """Move the day on: the waiting scene, or its next step. In a fight, this passes the turn."""
    name = next_step(game)
    if name == "begin" and game.inputs.options.asks:
        game.say("Answer what you like. What is skipped is drawn at random.", "siege.setup", event=Event("reminder"))
        game.follow_up = "begin"
        return
    if name == "begin":
        raise Refusal("There is no fight on, and the story has not begun: `begin` starts Day 1.")
    if name == "over":
        raise Refusal(
            "There is no fight on, and the story is over: `playon` goes on after a victory, and `restart` starts again."
        )
    if name == "choice":
        ask_and_choose(game)
    elif name == "indoors":
        siege = game.one(Siege)
        tactic(game, game.ask(f"They are in the {siege.room}: {siege.inside} of them.", numbered(game)))
    elif team := returning_team(game):
        head_home(game, team)
    else:
        _step_on(game, name)
    if not game.inputs.options.asks:  # The screen always shows it.
        game.say(f"Next: {next_in_words(game)}.", RULE, event=Event("reminder"))


def _step_on(game: Game, name: str) -> None:
    """Run a step. A morning roll that comes to nothing is said in passing, and the next is run."""
    said = len(game.parts)
    routine = game.one(Routine)
    for earlier in MORNING:
        if earlier == name:
            break
        if earlier not in routine.done:
            routine.done += (earlier,)
    _run(game, name)
    if len(game.parts) == said:
        game.say(f"{STEPS[name].label.capitalize()}: nothing.")
        if name in MORNING and (following := next_step(game)) in MORNING:
            _step_on(game, following)


def _require_undone(game: Game, name: str) -> None:
    game.require(name not in game.one(Routine).done, f"That step is done for today: {name}", RULE)


@command("step weather", "step perimeter dice=50", rule=RULE)
def step(game: Game, name: StepName) -> None:
    """Run one step of the day, out of its turn. None runs twice unless you force it."""
    _require_undone(game, name)
    said = len(game.parts)
    if name in ("perimeter", "building"):
        game.require(STEPS[name].applies(game), f"Last night left nothing for {STEPS[name].label}", RULE)
    _run(game, name)
    if len(game.parts) == said:
        game.say(f"{STEPS[name].label.capitalize()}: nothing.")


@command("skip", "skip event", rule=RULE)
def skip(game: Game, name: StepName = "") -> None:
    """Leave out a step of the day: the one named, or the next."""
    name = name or next(still_to_come(game), "sleep")
    _require_undone(game, name)
    if name == "sleep":
        raise Refusal("That cannot be skipped now: `dawn` ends the night.")
    if name == "siege" and game.one(Siege).under_way:
        raise Refusal("That cannot be skipped now: `siege` finishes it.")
    game.one(Routine).done += (name,)
    if name == "confrontation":
        mark(game, "confronted")
    game.say(f"Skipped: {name}.")
    game.say(f"Next: {next_in_words(game)}.", event=Event("reminder"))


@command("rations", "rations answer=able", rule="siege.rations")
def rations(game: Game) -> None:
    """Hand out the day's food and water. A shortfall is shared evenly, by fitness, or borne by the leader."""
    if not survivors(game):
        raise Refusal("There is nobody to feed.")
    step(game, "rations")


def resume(game: Game) -> None:
    """Take up a day whose morning is past."""
    game.one(Routine).done = MORNING
