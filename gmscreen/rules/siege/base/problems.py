"""Ongoing problems, and sanitation as a number."""

from typing import Annotated

from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.kernel import Between, Created, Game, Name, OneOf, Refusal, command, fold, on, readable, writable
from gmscreen.rules.night.base import Base
from gmscreen.rules.night.numbers import band_of
from gmscreen.rules.siege.day.actions import avoids_fumble, doing, require_home
from gmscreen.rules.siege.items.gear import match_loosely
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor
from gmscreen.rules.siege.survivors.stress import clamp_score, group_morale
from gmscreen.rules.siege.world import World

from .numbers import Problem, SanitationTier, UpkeepRules

RULE = "siege.infrastructure"


def problem_called(game: Game, name: str) -> Problem:
    """By its key in the table, or by its name. One that we do not know takes only a major action."""
    known = game.rules(UpkeepRules).problems
    if name in known:
        return known[name]
    return next((kind for kind in known.values() if fold(kind.name) == fold(name)), Problem(name=name))


@readable()
def problems(game: Game) -> tuple[str, ...]:
    noted = game.one(World).problems
    if game.one(Base).compromised:
        return (*noted, problem_called(game, "compromised").name)
    return noted


def has_problem(game: Game, name: str) -> bool:
    return fold(problem_called(game, name).name) in map(fold, problems(game))


def add_problem(game: Game, name: str, rule: str = RULE) -> None:
    if has_problem(game, name):
        return
    kind = problem_called(game, name)
    if kind is problem_called(game, "compromised"):
        game.one(Base).compromised = True
    else:
        game.one(World).problems += (kind.name,)
    game.tell(f"A new problem: {kind.name}.", rule, tone="bad")


def solve(game: Game, name: str, *, cheers: bool = True) -> None:
    if not has_problem(game, name):
        return
    world = game.one(World)
    kind = problem_called(game, name)
    world.problems = tuple(other for other in world.problems if fold(other) != fold(kind.name))
    if kind is problem_called(game, "compromised"):
        game.one(Base).compromised = False
    game.tell(f"Solved: {kind.name}.", RULE, tone="good")
    if cheers:
        group_morale(game, game.rules(SurvivorRules).morale.solved, "a problem solved")


@command('problem "Leaking roof"', rule=RULE)
def problem(game: Game, name: Name) -> None:
    """Note an ongoing problem. Each one wears morale down until it is fixed."""
    if has_problem(game, name):
        raise Refusal(f"{name} is a problem already.")
    if game.secret:
        raise Refusal("A problem is always in the status block. For one that they do not know of, use `note`.")
    add_problem(game, name)


@command("fix Ana biohazard", rule=RULE)
def fix(game: Game, who: Actor, problem: Annotated[str, OneOf(problems, others=True)]) -> None:
    """Solve an ongoing problem with a major action, and its parts if it takes any."""
    kind = problem_called(game, match_loosely(problem, problems(game), "problem"))
    require_home(game, who)
    with doing(game, [who], Effort(f"dealing with {kind.name}")):
        pay(game, kind.parts, who)
        if not kind.parts or avoids_fumble(game, who):
            solve(game, kind.name)
            shift_sanitation(game, kind.sanitation, "scrubbed")


def has_power(game: Game) -> bool:
    return not has_problem(game, "no-power")


@on(Created)
def sanitation_starts(game: Game, event: Created) -> None:
    game.one(World).sanitation = game.rules(SurvivorRules).start.sanitation


@readable()
def sanitation(game: Game) -> int:
    return game.one(World).sanitation


@writable()
def set_sanitation(game: Game, value: Annotated[int, Between(0, 100)]) -> None:
    game.one(World).sanitation = value


@readable()
def sanitation_tier(game: Game) -> str:
    return band_of(game.rules(UpkeepRules).sanitation.tiers, sanitation(game))[0]


def sanitation_effects(game: Game) -> SanitationTier:
    return game.rules(UpkeepRules).sanitation.tiers[sanitation_tier(game)]


def shift_sanitation(game: Game, amount: int, cause: str) -> None:
    world = game.one(World)
    before = world.sanitation
    world.sanitation = clamp_score(world.sanitation + amount)
    if amount:
        game.say(
            f"Sanitation {before} → {world.sanitation}: {sanitation_tier(game)}.",
            "siege.sanitation",
            tone="good" if amount > 0 else "warn",
            working=cause,
        )
