"""Projects: a number of successes, at one test a day."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import Survivor, party, require_able, require_together
from gmscreen.rules.common.stock.commands import GoodsList, totals
from gmscreen.rules.common.stock.items import pay, shown, take
from gmscreen.rules.kernel import (
    DAY,
    Count,
    Due,
    Duration,
    Edge,
    Event,
    Game,
    Label,
    Moment,
    Name,
    Named,
    OneOf,
    Person,
    Positive,
    Refusal,
    Several,
    Task,
    command,
    falls_due,
    listed,
    span,
    writable,
)

from .check_options import CheckOptions
from .numbers import GrittyRules


class Project(Named):
    noun = "project"
    need: Positive
    progress: Count = 0
    kind: str = ""
    """Set on a project that goes by a core's own rules, and not by tests."""
    trait: str = ""
    materials: Mapping[str, Fraction] = {}
    """What it took from the stock at the start."""
    span: Positive = DAY
    """Seconds from one test to the next. Whole days are counted in dawns."""
    ready_at: Moment = 0
    last_test: str = ""
    notes: str = ""

    @property
    def traits(self) -> list[str]:
        """Any one of them fits."""
        return [each.strip() for each in self.trait.split(",") if each.strip()]

    @property
    def topics(self) -> tuple[str, ...]:
        """What its tests are about, for a trauma to weigh on."""
        return (*self.traits, self.name)

    @property
    def done(self) -> bool:
        return self.progress >= self.need


@dataclass
class ProjectDone:
    """The signal that a project has its last success."""

    project: Project


def _open_projects(game: Game) -> dict[str, str]:
    """The ready ones first."""
    waits = {each.name: max(0, each.ready_at - game.now) for each in game.all(Project) if not each.done}
    labels = {}
    for name in sorted(waits, key=lambda name: waits[name]):
        labels[name] = f"in {span(waits[name])}" if waits[name] else ""
    return labels


OpenProject = Annotated[Project, OneOf(_open_projects)]


def fit_for(game: Game, project: Project, among: Sequence[Person]) -> list[Person]:
    """Those who have a trait that the project calls for. If it calls for none, everyone fits."""
    traits = project.traits
    return [who for who in among if not traits or _fitting_trait(game, traits, who)]


def _fitting_trait(game: Game, traits: Sequence[str], who: Person) -> str:
    for trait in traits:
        if game.core.fits(game, who, trait):
            return trait
    return ""


def _workers(game: Game) -> dict[str, str]:
    """Each survivor, with a trait of theirs that an open project calls for."""
    unfinished = [each for each in game.all(Project) if not each.done]
    traits = list(dict.fromkeys(trait for each in unfinished for trait in each.traits))
    return {who.name: _fitting_trait(game, traits, who) for who in party(game)}


@command("project Truck need=3 trait=mechanic", "project Fence need=2 materials=scrap-wood:4", rule="gritty.projects")
def project(
    game: Game,
    name: Name,
    *,
    need: Annotated[Several, Label("Successes needed")] = 3,
    trait: Annotated[str, Label("Fitting traits")] = "",
    materials: Annotated[GoodsList, Label("Materials, like nails:2")] = (),
    span: Annotated[Duration, Label("Time between tests")] = DAY,
) -> None:
    """Start a project that needs some successes. Its materials leave the stock now."""
    if not span:
        raise Refusal("A test takes some time: give a span such as 4h or 2d.")
    made = game.add(Project(name=name, need=need, trait=trait, materials=totals(materials), span=span))
    headline = f"Project {made}: 0 of {need}"
    if made.traits:
        headline += f", for someone with {listed(made.traits, 'or')}"
    game.tell(f"{headline}.")
    pay(game, made.materials)


@command("work Truck Ben", "work Truck Ben helper=Joy,Mara", key="d", rule="gritty.projects", odds=True)
def work(
    game: Game,
    project: OpenProject,
    who: Annotated[Person, OneOf(_workers)],
    *,
    helper: tuple[Survivor, ...] = (),
    stat: Annotated[str, Label("Score to test, if any")] = "",
    options: CheckOptions,
) -> None:
    """Make a project's test for the day."""
    if project.done:
        raise Refusal(f"{project} is finished.")
    if who in helper:
        raise Refusal(f"{who} leads this work, and so cannot also help.")
    game.require(project.ready_at <= game.now, f"The next test of {project} is in {span(project.ready_at - game.now)}")
    for each in (who, *helper):
        require_able(game, each)
        require_together(game, each, who)
    edge = _edge_of_crew(game, project, who, helper, options)
    called_for = _fitting_trait(game, project.traits, who) or next(iter(project.traits), "")
    outcome = game.core.check(game, who, Task(f"work on {project}", called_for, edge, stat))
    project.ready_at = _next_test_at(game, project)
    project.last_test = f"Day {game.day}: {who.name}, {outcome}"
    if outcome == "failure":
        _complication(game, project, who)
    else:
        advance(game, project)
    game.result(outcome=outcome, progress=project.progress)


def _edge_of_crew(game: Game, project: Project, lead: Person, helpers: Sequence[Person], options: CheckOptions) -> Edge:
    """Skilled help gives advantage. An unskilled lead, or too many unskilled helpers, gives disadvantage."""
    skilled = fit_for(game, project, helpers)
    good, bad = [], []
    if skilled and project.trait:
        good.append(f"help from {listed(skilled)}")
    if not fit_for(game, project, [lead]):
        bad.append(f"{lead} lacks {listed(project.traits)}")
    if len(helpers) - len(skilled) > game.rules(GrittyRules).projects.most_unskilled_helpers:
        bad.append("too many unskilled helpers")
    return options.edge(game, lead, about=project.topics, good=good, bad=bad)


def _next_test_at(game: Game, project: Project) -> int:
    days, seconds = divmod(project.span, DAY)
    if seconds:
        return game.now + project.span
    return game.clock.dawn_at + (days - 1) * DAY


def advance(game: Game, project: Project, rule: str = "gritty.projects") -> None:
    """Count one success."""
    project.progress += 1
    progress = f"{project.progress} of {project.need}"
    if project.done:
        game.tell(f"{project} is finished.", rule, tone="good", working=progress, event=Event("finished", project.id))
        game.emit(ProjectDone(project))
    else:
        game.tell(f"{project}: {progress}.", rule, tone="good")


def _complication(game: Game, project: Project, who: Person) -> None:
    rules, rule = game.rules(GrittyRules).projects, "gritty.complication"
    choices = {
        "none": "only no progress",
        "supplies": "some are wasted",
        "time": "the next test comes later",
        "weather": "it wrecks some progress",
        "noise": "the work is heard",
    }
    answer = game.ask("A complication?", choices)
    if answer == "supplies":
        wasted = {}
        for name in project.materials or ("food",):
            if count := take(game, name, rules.supplies_lost, who):
                wasted[name] = count
        game.tell(f"Wasted: {shown(wasted)}.", rule, tone="bad")
    elif answer == "time":
        project.ready_at += project.span
        game.tell(f"Time is lost: the next test is on {game.clock.stamp(project.ready_at)}.", rule, tone="bad")
    elif answer == "weather":
        project.progress = max(0, project.progress - rules.progress_lost)
        game.tell(f"The weather sets {project} back to {project.progress} of {project.need}.", rule, tone="bad")
    elif answer == "noise":
        game.tell("The botched work is loud.", rule, tone="bad")
        make_noise(game, "botched-work", who)


@falls_due(Project)
def next_test(game: Game, project: Project) -> Iterator[Due]:
    if not project.done and project.ready_at > game.now:
        yield Due(project.ready_at, f"next test of {project}", rule="gritty.projects", public=True, order=90)


@writable(Project)
def set_span(game: Game, project: Project, value: Duration) -> None:
    project.span = max(1, value)
