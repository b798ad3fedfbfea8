"""What is worth doing, most pressing first: in a fight, in the siege, and by day."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gmscreen.rules.common.fights.turns import fighters
from gmscreen.rules.common.people.party import in_sight
from gmscreen.rules.common.stock.items import at_hand, lacking
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Game, counted, quoted, words
from gmscreen.rules.night.base import laid, security, security_tier, weaknesses, wood_for_boarding
from gmscreen.rules.night.meters import smell_called
from gmscreen.rules.night.numbers import BaseRules
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.base import projects
from gmscreen.rules.siege.base.defences import swings_left
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import has_power, hygiene, problem_called, problems, sanitation_tier
from gmscreen.rules.siege.combat.weapons import arm_with, arms
from gmscreen.rules.siege.day.actions import actions_left, day_is_over, works_alone
from gmscreen.rules.siege.day.downtime import at_hand_to_enjoy, has_stayed_up, is_evening
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.day.today import marked
from gmscreen.rules.siege.food.pantry import fire_burns, firewood, needs, supply, tap_runs
from gmscreen.rules.siege.garden.work import ripe
from gmscreen.rules.siege.health.first_aid import treatable
from gmscreen.rules.siege.health.injuries import is_serious, medical_supply, seriously_hurt
from gmscreen.rules.siege.health.nursing import awaits_care
from gmscreen.rules.siege.items.crafting import missing
from gmscreen.rules.siege.items.gear import has, titled
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.scenes.special_effects import LINGERING
from gmscreen.rules.siege.survivors.energy import cap
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import LEVELS, Sheet, at_base, survivors
from gmscreen.rules.siege.survivors.stress import dispirited, mood
from gmscreen.rules.siege.weather.seasons import action_budget
from gmscreen.rules.siege.world import Place, World


class Suggestion(NamedTuple):
    text: str
    """What the players may read: the action, and no hint."""
    line: str
    why: str = ""


def typed(who: Sheet) -> str:
    return quoted(who.name)


def in_a_fight(game: Game, who: Sheet) -> Iterator[Suggestion]:
    foe = min(
        (each for each in in_sight(fighters(game)) if isinstance(each, Sheet) and each.foe),
        key=lambda each: each.hp,
        default=None,
    )
    if not foe:
        return
    weapon, pair = arm_with(game, who, "").name, f"{typed(who)} {typed(foe)}"
    yield Suggestion(f"Strike with {weapon}", f"attack {pair}", "costs PE, hit or miss")
    if any(at_hand(game, arm.kind.ammunition, who) for arm in arms(game, who, firearms=True)):
        yield Suggestion("Shoot", f"shoot {pair}", "one hit kills, and it is loud")
    if who.knows("melee-weapons", "learned"):
        yield Suggestion("Shove it back", f"shove {pair}", "it loses its attack")
    yield Suggestion("Break away", f"flee {typed(who)}", "leaves the others to it")
    for other in [
        each for each in in_sight(fighters(game)) if isinstance(each, Sheet) and each is not who and not each.foe
    ][:1]:
        yield Suggestion(f"Call out advice to {other.name}", f"tip {typed(who)} {typed(other)}", "a small bonus")


def in_the_siege(game: Game) -> Iterator[Suggestion]:
    siege = game.one(Siege)
    for who in sorted((who for who in at_base(game) if swings_left(game, who)), key=lambda who: -who.pe):
        if siege.living_special != "none":
            yield Suggestion(
                f"{who.name} goes for the biggest threat", f"repel {typed(who)} special", f"has {who.pe} PE"
            )
        where = "holds the line at the barrier" if laid(game, "barrier") else "strikes from the windows"
        yield Suggestion(
            f"{who.name} {where}",
            f"repel {typed(who)}",
            f"has {who.pe} PE, and {counted(swings_left(game, who), 'blow')} left",
        )


def _can(game: Game, who: Sheet) -> bool:
    """Whether a minor action is open to someone."""
    return who.pe > 1 and not (
        seriously_hurt(game, who) and who.today.minors >= game.rules(SurvivorRules).energy.injured_minors
    )


def _minor(game: Game, people: list[Sheet]) -> Iterator[Suggestion]:
    """What costs next to nothing, and should not wait."""
    who, medic = max(people, key=lambda who: who.pe), max(people, key=lambda who: LEVELS.index(who.level("first-aid")))
    for patient in [each for each in survivors(game) if each.injuries and not each.team] * bool(
        medical_supply(game, medic)
    ):
        if awaits_care(game, patient):
            yield Suggestion(f"Nurse {patient.name}", f"care {typed(who)} {typed(patient)}", "or they die tonight")
        elif (open_ := [each for each in treatable(game, patient, medic) if not each.hidden]) and (
            medic.knows("first-aid", "learned") or not is_serious(game, open_[0])
        ):
            yield Suggestion(f"Treat {patient.name}", f"treat {typed(medic)} {typed(patient)}", open_[0].name)
    if tap_runs(game) and not marked(game, "tap"):
        yield Suggestion("Draw water from the tap", f"tap {typed(who)}", "while it runs")
    if ripe(game):
        yield Suggestion("Bring in the harvest", f"garden harvest {typed(who)}", "it is ripe")
    if any(at_hand(game, name) for name in game.rules(SurvivorRules).pantry.unsafe_water):
        if has_power(game) or fire_burns(game) or has(game, "water-filter"):
            yield Suggestion("Purify the water", f"purify {typed(who)}", "it is not safe as it is")
        elif has(game, firewood(game)):
            yield Suggestion("Light a fire", f"kindle {typed(who)}", "to boil water")
    if hygiene(game).chore and not marked(game, "chore"):
        yield Suggestion("Boil the water and wipe down", f"chore {typed(who)}", "or tonight's risks rise")


def _nearest(game: Game, *kinds: str) -> Place | None:
    walk = game.rules(DayRules).travel.walk_miles
    open_ = [
        p
        for p in game.all(Place)
        if not p.hidden and not p.blocked and p.miles <= walk and p.state in ("untouched", "looted")
    ]
    return min(
        (p for p in open_ if not kinds or p.kind in kinds),
        key=lambda p: (p.state != "untouched", p.danger, p.miles),
        default=None,
    )


def _fresh(game: Game, who: Sheet) -> bool:
    """Whether an action would leave them short of exhaustion."""
    rules = game.rules(SurvivorRules).energy
    return who.pe - rules.major >= rules.exhausted_below


def _outing(game: Game, who: Sheet, text: str, line: str, why: str) -> Iterator[Suggestion]:
    """Only for the fresh, quietly, and with company if there is any."""
    if _fresh(game, who):
        fit = (each for each in _workers(game) if each is not who and _fresh(game, each))
        mate = min(fit, key=lambda each: (len(each.injuries), -each.pe), default=None)
        yield Suggestion(
            f"{text}, with {mate.name}" if mate else text, f"{line} quiet{f' with={typed(mate)}' if mate else ''}", why
        )


def _workers(game: Game) -> list[Sheet]:
    budget = 0 if day_is_over(game) else action_budget(game)
    able = [who for who in at_base(game) if who.today.majors < budget and (not who.injuries or actions_left(game, who))]
    return [who for who in able if (who.player or mood(game, who) != "critical")]


def _search(game: Game, who: Sheet, why: str, *kinds: str) -> Iterator[Suggestion]:
    if place := _nearest(game, *kinds):
        yield from _outing(game, who, f"Search {place.name}", f"scavenge {typed(who)} {quoted(place.name)}", why)


def _major(game: Game, who: Sheet) -> Iterator[Suggestion]:
    name, world, wanted = typed(who), game.one(World), needs(game, survivors(game))
    if not _fresh(game, who) and who.pe < cap(game, who):
        yield Suggestion(f"{who.name} rests", f"act {name} rest", f"has {who.pe} PE")
    if smell_called(game, LINGERING):
        yield Suggestion("Deal with the dead in the fence", "crisis lingering-dead", "noise, scent and filth")
    if short := [staple for staple, amount in wanted.items() if supply(game, staple) < 2 * amount]:
        yield from _search(game, who, f"{short[0]} is short", "house", "shop", "garden")
    if security_tier(game) != "fortified" or (world.philosophy == "bunker" and security(game) < 100):
        weak = next(iter(weaknesses(game)), "")
        if at_hand(game, "scrap-wood") >= wood_for_boarding(game):
            text = f"Board up the {weak or 'building'}{' with the furniture' * (not wood_for_boarding(game))}"
            yield Suggestion(
                text, f"reinforce {quoted(weak) + ' ' if weak else ''}by={name}", f"security is {security(game)}"
            )
        else:
            yield from _search(game, who, "for wood to board up with", "timber", "hardware", "farm")
    for problem in problems(game):
        if not lacking(game, problem_called(game, problem).parts):
            yield Suggestion(f"Deal with: {problem}", f"fix {name} {quoted(problem)}", "it wears morale down")
    if hygiene(game).chore:
        yield Suggestion("Clean the base", f"clean {name}", f"sanitation is {sanitation_tier(game)}")
    for key, defence in game.rules(BaseRules).defences.items():
        recipe = game.rules(ItemRules).recipes.get(defence.item)
        if has(game, defence.item):
            yield Suggestion(f"Lay the {words(defence.item)}", f"deploy {key} by={name}", "for tonight")
        elif recipe and world.philosophy != "bunker" and not missing(game, recipe, who):
            yield Suggestion(f"Make a {words(defence.item)}", f"craft {name} {defence.item}", "the parts are here")
    for project in [
        each for each in game.all(Project) if not each.done and not each.hidden and each.ready_at <= game.now
    ]:
        yield Suggestion(f"Work on: {project.name}", f"work {quoted(project.name)} {name}", "alone, or with a helper")
    if "scouted" not in world.seen:
        yield from _outing(game, who, "Scout the district", f"scout {name}", "there may be places to find")
    yield from _new_projects(game, who)
    if hygiene(game).morale < 0:
        yield Suggestion("Clean the base", f"clean {name}", f"sanitation is {sanitation_tier(game)}")
    yield from _search(game, who, "it has more to give")
    if world.setting != "urban":
        yield from _outing(game, who, "Forage", f"forage {name}", "fresh food")
    yield Suggestion(f"{who.name} rests", f"act {name} rest", f"has {who.pe} PE")


def _new_projects(game: Game, who: Sheet) -> Iterator[Suggestion]:
    """Those that can begin now. A bunker has no use for the garden's, and the others wait for the second week."""
    world, begun = game.one(World), {project.kind for project in game.all(Project)}
    outward = world.philosophy == "perimeter" or (world.philosophy == "none" and not world.mains)
    for kind, works in game.rules(UpkeepRules).projects.items():
        wanted = (works.solves or outward) and kind not in begun and who.knows(works.skill, works.level)
        if wanted and not projects.missing(game, works):
            yield Suggestion(works.name, f"build {kind} {typed(who)}", "all that it takes is here")


def _quiet(game: Game, people: list[Sheet]) -> Iterator[Suggestion]:
    for who in sorted((who for who in people if not has_stayed_up(who)), key=lambda who: (not who.player, -who.stress))[
        :2
    ]:
        name, done = typed(who), who.today.once
        if who.knows("leadership", "learned") and is_evening(game):
            yield Suggestion("Give a pep talk", f"peptalk {name}", "morale for all")
        for item in at_hand_to_enjoy(game, who)[: "a pastime" not in done]:
            yield Suggestion(
                f"{who.name} spends a while with {titled(item)}", f"enjoy {name} {item}", f"stress {who.stress}"
            )
        for other in sorted((each for each in people if each is not who), key=lambda each: not dispirited(game, each))[
            : "a talk" not in done
        ]:
            yield Suggestion(
                f"{who.name} talks with {other.name}", f"talk {name} {typed(other)}", "less stress for both"
            )
        for manual in at_hand_to_enjoy(game, who, manuals=True)[: "study" not in done]:
            yield Suggestion(f"{who.name} studies {titled(manual)}", f"study {name} {manual}", "a step in its skill")
        if "planning" not in done:
            yield Suggestion(f"{who.name} plans for tomorrow", f"plan {name}", "no PE")


def by_day(game: Game) -> Iterator[Suggestion]:
    people = [who for who in at_base(game) if _can(game, who)]
    workers = [who for who in _workers(game) if works_alone(game, who)]
    if people:
        yield from islice(_minor(game, people), 2 if workers else None)
    if workers:
        yield from _major(game, max(workers, key=lambda who: (who.player, who.pe)))
    yield from _quiet(game, people)
