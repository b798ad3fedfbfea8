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
from gmscreen.rules.siege.day.actions import avoids_fumble, doing, require_home, require_ready
from gmscreen.rules.siege.garden.growth import plant_for_project
from gmscreen.rules.siege.items.gear import has, match_loosely, receive
from gmscreen.rules.siege.story.diary import write_in_diary
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet, at_base, humans
from gmscreen.rules.siege.survivors.skills import practise, require_skill, skill_title
from gmscreen.rules.siege.survivors.stress import group_morale, shift_stress
from gmscreen.rules.siege.world import World

from .numbers import ProjectKind, UpkeepRules
from .problems import shift_sanitation, solve

RULE = "siege.projects"
OTHER = "other"
CROSSING = "crossing"


def project_kind_of(game: Game, project: Project) -> ProjectKind:
    rules = game.rules(UpkeepRules)
    if project.kind == CROSSING:
        return rules.crossing
    return rules.projects.get(project.kind) or ProjectKind(name=project.name)


def _kinds(game: Game) -> dict[str, str]:
    return {kind: works.name for kind, works in game.rules(UpkeepRules).projects.items()} | {OTHER: "one of your own"}


ProjectKindName = Annotated[str, OneOf(_kinds, others=True)]


def _kind(game: Game, word: str) -> str:
    by_name = {f"{kind} {name}": kind for kind, name in _kinds(game).items()}
    if fold(word) in by_name.values():
        return fold(word)
    return by_name[match_loosely(word, by_name, "kind of project")]


def project_called(game: Game, name: str, progress: int) -> Project:
    """An unfinished project by the name that a save gives it. It is not yet added."""
    known = game.rules(UpkeepRules).projects
    names = {kind: (kind, fold(works.name), fold(works.name).partition("-")[2]) for kind, works in known.items()}
    kind = next((kind for kind in known if fold(name) in names[kind]), OTHER)
    days = known[kind].days if kind in known else ProjectKind(name=name).days
    return Project(name=name, kind=kind, need=max(days, progress + 1), progress=progress)


def _is_available(game: Game, thing: str) -> bool:
    return not thing or has(game, thing) or any(fold(thing) in fold(each) for each in game.one(World).features)


def _skilled(game: Game, works: ProjectKind) -> bool:
    free = not works.skill or works.level == "none"
    return free or any(who.knows(works.skill, works.level) for who in at_base(game))


def missing(game: Game, works: ProjectKind) -> str:
    """What stands between the group and a project."""
    wants = []
    if short := lacking(game, works.parts):
        wants.append(shown(short))
    if not _is_available(game, works.needs):
        wants.append(f"a {works.needs}")
    if not _skilled(game, works):
        wants.append(skill_title(works.skill))
    return ", ".join(wants)


@command("project Compost kind=compost", "project Truck need=3 trait=mechanic", rule=RULE)
def project(
    game: Game,
    name: Name,
    *,
    kind: Annotated[ProjectKindName, Label("Base project (else by tests)")] = "",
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
    works = project_kind_of(game, made)
    if made.kind != OTHER:
        twin = next((other for other in game.all(Project) if other.kind == made.kind), None)
        game.require(not twin, f"The base has that already: {twin}")
    game.require(_is_available(game, works.needs), f"There is no {works.needs} here, as an item or a feature")
    game.require(
        _skilled(game, works), f"This takes someone at the base with {skill_title(works.skill)} ({works.level})"
    )
    made.need = need or works.days
    made.trait = works.skill
    made.materials = totals(materials) or {part: Fraction(count) for part, count in works.parts.items()}
    game.add(made)
    game.tell(f"Project {made}: 0 of {made.need} days.")
    pay(game, made.materials)


@command("work Compost Ana", "work Compost Ana helper=Ben", key="d", rule=RULE, odds=True)
def work(
    game: Game, project: OpenProject, who: Actor, *, helper: tuple[Actor, ...] = (), options: CheckOptions
) -> None:
    """Give a project one major action. Helpers pay the same PE, and learn its skill."""
    if project.done:
        raise Refusal(f"{project} is finished.")
    works = project_kind_of(game, project)
    crew = list(dict.fromkeys([who, *helper]))
    saved_by_hope = 0
    if project.kind and any(each.is_("hopeful") for each in humans(game)):
        saved_by_hope = game.rules(SurvivorRules).resolve.hopeful_work
    effort = Effort(f"work on {project}", "major", works.energy, works.strenuous, extras=(("hope", -saved_by_hope),))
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
        game.tell(
            f"{who} sees no point in it, and refuses for today.",
            rule,
            tone="bad",
            working=f"Hopeless: {percent}% chance",
        )
    return refuses


def _a_days_work(game: Game, project: Project, works: ProjectKind, crew: list[Sheet]) -> None:
    for who in crew:
        require_home(game, who)
    if works.skill:
        require_skill(game, crew[0], works.skill, works.level)
    if works.noise:
        make_noise(game, "building", crew[0], amount=works.noise)
    went_well = [avoids_fumble(game, who) for who in crew]  # Every worker rolls, even after a fumble.
    if not all(went_well):
        return
    project.last_test = f"Day {game.day}: {listed(who.name for who in crew)}"
    if not project.progress and works.start_morale:
        group_morale(game, works.start_morale, "planting for the years to come")
        award(game, works.badge)
    if works.skill:
        for who in crew:
            practise(game, who, works.skill, succeeded=True)
    advance(game, project, RULE)
    game.result(progress=project.progress)
    if project.done:
        for who in crew:
            shift_stress(game, who, game.rules(UpkeepRules).building.stress, "a job well done", positive=True)


@command("build compost Ana", rule=RULE)
def build(
    game: Game, kind: ProjectKindName, who: Actor, *, helper: tuple[Actor, ...] = (), options: CheckOptions
) -> None:
    """Work on a base project, starting it if need be."""
    kind = _kind(game, kind)
    if kind == OTHER:
        raise Refusal("One of your own needs a name, as in: project Well kind=other")
    if not any(each.kind == kind for each in game.all(Project)):
        project(game, game.rules(UpkeepRules).projects[kind].name[:80], kind=kind)
    work(game, next(each for each in game.all(Project) if each.kind == kind), who, helper=helper, options=options)


@on(ProjectDone)
def a_project_pays_off(game: Game, event: ProjectDone) -> None:
    rules = game.rules(UpkeepRules)
    kind = event.project.kind
    works = project_kind_of(game, event.project)
    write_in_diary(game, f"Finished: {event.project}.")
    if not kind:
        return
    if works.smell in game.rules(MeterRules).smells:
        start_smell(game, works.smell)
    if works.solves:
        solve(game, works.solves, cheers=False)
    receive(game, works.gives, rule=RULE)
    shift_sanitation(game, works.sanitation, works.name)
    plant_for_project(game, kind)
    group_morale(game, rules.building.morale, "a project finished")
    if works.badge:
        award(game, works.badge)
