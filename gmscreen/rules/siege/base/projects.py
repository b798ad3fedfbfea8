"""The base's projects: no roll, and a day's progress for each major action."""

from fractions import Fraction
from typing import Annotated

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.stock.commands import GoodsList, totals
from gmscreen.rules.common.stock.items import lacking, pay, shown
from gmscreen.rules.gritty import projects as tested
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.gritty.projects import OpenProject, Project, ProjectDone, advance
from gmscreen.rules.kernel import DAY, Duration, Game, Label, Name, OneOf, Refusal, Several, command, fold, listed, on
from gmscreen.rules.night.meters import start_smell
from gmscreen.rules.night.numbers import MeterRules
from gmscreen.rules.siege.day.actions import doing, handiwork, require_home, require_ready
from gmscreen.rules.siege.day.today import chronicle
from gmscreen.rules.siege.garden.work import built, open_plot, plant_pioneers, sow
from gmscreen.rules.siege.items.gear import has, loosely, receive
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet, at_base, humans
from gmscreen.rules.siege.survivors.skills import practise, require_skill, skill_title
from gmscreen.rules.siege.survivors.stress import group_morale, shift_stress
from gmscreen.rules.siege.weather.seasons import sky
from gmscreen.rules.siege.world import World

from .numbers import UpkeepRules, Works
from .problems import problem_called, shift_sanitation, solve

RULE = "siege.projects"
OTHER, CROSSING = "other", "crossing"


def works_of(game: Game, project: Project) -> Works:
    rules = game.rules(UpkeepRules)
    return rules.crossing if project.kind == CROSSING else rules.projects.get(project.kind) or Works(name=project.name)


def _kinds(game: Game) -> dict[str, str]:
    return {kind: works.name for kind, works in game.rules(UpkeepRules).projects.items()} | {OTHER: "one of your own"}


Kind = Annotated[str, OneOf(_kinds, others=True)]


def _kind(game: Game, word: str) -> str:
    by_name = {f"{kind} {name}": kind for kind, name in _kinds(game).items()}
    return fold(word) if fold(word) in by_name.values() else by_name[loosely(word, by_name, "kind of project")]


def project_called(game: Game, name: str, progress: int) -> Project:
    """An unfinished project by the name that a save gives it. It is not yet added."""
    known = game.rules(UpkeepRules).projects
    names = {kind: (kind, fold(works.name), fold(works.name).partition("-")[2]) for kind, works in known.items()}
    kind = next((kind for kind in known if fold(name) in names[kind]), OTHER)
    days = known[kind].days if kind in known else Works(name=name).days
    return Project(name=name, kind=kind, need=max(days, progress + 1), progress=progress)


def _present(game: Game, thing: str) -> bool:
    return not thing or has(game, thing) or any(fold(thing) in fold(each) for each in game.one(World).features)


def _skilled(game: Game, works: Works) -> bool:
    free = not works.skill or works.level == "none"
    return free or any(who.knows(works.skill, works.level) for who in at_base(game))


def missing(game: Game, works: Works) -> str:
    """What stands between the group and a project."""
    short = lacking(game, works.parts)
    wants = [shown(short)] * bool(short) + [f"a {works.needs}"] * (not _present(game, works.needs))
    return ", ".join(wants + [skill_title(works.skill)] * (not _skilled(game, works)))


@command("project Compost kind=compost", "project Truck need=3 trait=mechanic", rule=RULE)
def project(
    game: Game,
    name: Name,
    *,
    kind: Annotated[Kind, Label("Base project (else by tests)")] = "",
    need: Annotated[Several | None, Label("Days, or successes")] = None,
    trait: Annotated[str, Label("Fitting traits")] = "",
    materials: Annotated[GoodsList, Label("Materials, like nails:2")] = (),
    span: Annotated[Duration, Label("Time between tests")] = DAY,
) -> None:
    """Start a base project of some kind, or else one that goes by tests. Its parts leave the stock now."""
    if not kind:
        game.rule = "gritty.projects"
        tested.project(game, name, need=need or 3, trait=trait, materials=materials, span=span)
        return
    made = Project(name=name, kind=_kind(game, kind), need=1)
    works = works_of(game, made)
    twin = next((other for other in game.all(Project) if other.kind == made.kind != OTHER), None)
    game.require(not twin, f"The base has that already: {twin}")
    game.require(_present(game, works.needs), f"There is no {works.needs} here, as an item or a feature")
    game.require(
        _skilled(game, works), f"This takes someone at the base with {skill_title(works.skill)} ({works.level})"
    )
    made.need, made.trait = need or works.days, works.skill
    made.materials = totals(materials) or {part: Fraction(count) for part, count in works.parts.items()}
    game.tell(f"Project {game.add(made)}: 0 of {made.need} days.")
    pay(game, made.materials)


@command("work Compost Ana", "work Compost Ana helper=Ben", key="d", rule=RULE, odds=True)
def work(
    game: Game, project: OpenProject, who: Actor, *, helper: tuple[Actor, ...] = (), options: CheckOptions
) -> None:
    """Give a project one major action. Helpers pay the same PE, and learn its skill."""
    if project.done:
        raise Refusal(f"{project} is finished.")
    works, crew = works_of(game, project), list(dict.fromkeys([who, *helper]))
    hope = game.rules(SurvivorRules).resolve.hopeful_work * any(each.is_("hopeful") for each in humans(game))
    extras = (("hope", -hope * bool(project.kind)),)
    effort = Effort(f"work on {project}", "major", works.energy, works.strenuous, extras=extras)
    if project.kind:
        if _refuses(game, who, effort):
            return
        crew = [who, *(each for each in crew[1:] if not _refuses(game, each, effort))]
    with doing(game, crew, effort):
        if project.kind:
            _a_days_work(game, project, works, crew)
        else:
            game.rule = "gritty.projects"
            tested.work(game, project, who, helper=helper, options=options)


def _refuses(game: Game, who: Sheet, effort: Effort) -> bool:
    """A hopeless companion makes up their mind once a day. A player's despair is only offered to the GM."""
    rule = "siege.afflictions"
    if not who.is_("hopeless") or game.force or "willing" in who.today.once:
        return False
    if who.player:
        game.say(f"{who} is Hopeless, and may see no point in it: that is yours to rule.", "siege.players")
        return False
    require_ready(game, who, effort)
    game.require("unwilling" not in who.today.once, f"{who} is Hopeless, and will work on no project today", rule)
    percent = game.rules(SurvivorRules).resolve.hopeless_refuses
    refuses = game.happens(percent, "a hopeless refusal", who)
    who.today = who.today.but(once=(*who.today.once, "unwilling" if refuses else "willing"))
    if refuses:
        game.tell(f"{who} is Hopeless ({percent}%), sees no point in it, and refuses for today.", rule, tone="bad")
    return refuses


def _a_days_work(game: Game, project: Project, works: Works, crew: list[Sheet]) -> None:
    for who in crew:
        require_home(game, who)
    if works.skill:
        require_skill(game, crew[0], works.skill, works.level)
    if works.noise:
        make_noise(game, "building", crew[0], amount=works.noise)
    if not all([handiwork(game, who) for who in crew]):  # noqa: C419  Each worker's die is rolled.
        return
    project.last_test = f"Day {game.day}: {listed(who.name for who in crew)}"
    if not project.progress and works.start_morale:
        group_morale(game, works.start_morale, "planting for the years to come")
        award(game, works.badge)
    for who in crew if works.skill else ():
        practise(game, who, works.skill, succeeded=True)
    advance(game, project, RULE)
    game.result(progress=project.progress)
    for who in crew if project.done else ():
        shift_stress(game, who, game.rules(UpkeepRules).building.stress, "a job well done", positive=True)


@command("build compost Ana", rule=RULE)
def build(game: Game, kind: Kind, who: Actor, *, helper: tuple[Actor, ...] = (), options: CheckOptions) -> None:
    """Work on a base project, starting it if need be."""
    kind = _kind(game, kind)
    if kind == OTHER:
        raise Refusal("One of your own needs a name, as in: project Well kind=other")
    if not any(each.kind == kind for each in game.all(Project)):
        project(game, game.rules(UpkeepRules).projects[kind].name[:80], kind=kind)
    work(game, next(each for each in game.all(Project) if each.kind == kind), who, helper=helper, options=options)


@on(ProjectDone)
def a_project_pays_off(game: Game, event: ProjectDone) -> None:
    rules, kind, works = game.rules(UpkeepRules), event.project.kind, works_of(game, event.project)
    chronicle(game, f"Finished: {event.project}.")
    if not kind:
        return
    if works.smell in game.rules(MeterRules).smells:
        start_smell(game, works.smell)
    if works.solves:
        solve(game, works.solves, cheers=False)
    receive(game, works.gives, rule=RULE)
    shift_sanitation(game, works.sanitation, works.name)
    if kind == "garden":
        open_plot(game)
        sow(game, rules.garden.first_crop, rules.garden.first_crop_days)
    elif kind == "pioneers":
        plant_pioneers(game)
    group_morale(game, rules.building.morale, "a project finished")
    if works.badge:
        award(game, works.badge)


def forestalled(game: Game, problem: str) -> bool:
    """Whether a finished project has solved this problem for good."""
    name = problem_called(game, problem).name
    kinds = game.rules(UpkeepRules).projects
    return any(
        works.solves and problem_called(game, works.solves).name == name and built(game, kind)
        for kind, works in kinds.items()
    )


def yields(game: Game) -> None:
    """At dawn: what the finished projects give."""
    rules, weather = game.rules(UpkeepRules).building, sky(game)
    if built(game, "rainwater-harvester") and not weather.dry:
        caught = rules.rainwater_in_rain if weather.rain else rules.rainwater
        receive(game, {"contaminated-water" if weather.tainted else "rainwater": caught}, rule=RULE)
    if built(game, "compost") and game.day % rules.fertilizer_every == 0:
        receive(game, {"fertilizer": 1}, rule=RULE)
