"""What is worth doing while there is no fight or siege, most pressing first."""

from collections.abc import Iterator
from itertools import islice

from gmscreen.rules.common.stock.items import at_hand, lacking
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Game, quoted, words
from gmscreen.rules.night.arithmetic import baselines, breach_band
from gmscreen.rules.night.base import security, security_tier, weaknesses, wood_for_boarding
from gmscreen.rules.night.meters import smell_called
from gmscreen.rules.night.numbers import BaseRules, HordeRules
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.base import projects
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import has_power, problem_called, problems, sanitation_effects, sanitation_tier
from gmscreen.rules.siege.base.stripping import rooms_to_strip
from gmscreen.rules.siege.day.actions import actions_left, works_alone
from gmscreen.rules.siege.day.downtime import at_hand_to_enjoy, has_stayed_up, is_evening
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.day.today import marked
from gmscreen.rules.siege.food.pantry import fire_burns, firewood, needs, supply, tap_runs
from gmscreen.rules.siege.garden.plot import ripe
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
from gmscreen.rules.siege.world import Place, World

from .suggestion import Suggestion, typed


def _has_minor_action(game: Game, who: Sheet) -> bool:
    """Whether a minor action is open to someone."""
    if who.pe <= 1:
        return False
    return not seriously_hurt(game, who) or who.today.minors < game.rules(SurvivorRules).energy.injured_minors


def _medical_care(game: Game, nurse: Sheet, medic: Sheet) -> Iterator[Suggestion]:
    if not medical_supply(game, medic):
        return
    for patient in survivors(game):
        if patient.team or not patient.injuries:
            continue
        if awaits_care(game, patient):
            yield Suggestion(f"Nurse {patient.name}", f"care {typed(nurse)} {typed(patient)}", "or they die tonight")
            continue
        injury = next((each for each in treatable(game, patient, medic) if not each.hidden), None)
        if injury and (medic.knows("first-aid", "learned") or not is_serious(game, injury)):
            yield Suggestion(f"Treat {patient.name}", f"treat {typed(medic)} {typed(patient)}", injury.name)


def _minor_actions(game: Game, people: list[Sheet]) -> Iterator[Suggestion]:
    """What costs next to nothing, and should not wait."""
    who = max(people, key=lambda each: each.pe)
    medic = max(people, key=lambda each: LEVELS.index(each.level("first-aid")))
    yield from _medical_care(game, who, medic)
    if tap_runs(game) and not marked(game, "tap"):
        yield Suggestion("Draw water from the tap", f"tap {typed(who)}", "while it runs")
    if ripe(game):
        yield Suggestion("Bring in the harvest", f"garden harvest {typed(who)}", "it is ripe")
    if any(at_hand(game, name) for name in game.rules(SurvivorRules).pantry.unsafe_water):
        if has_power(game) or fire_burns(game) or has(game, "water-filter"):
            yield Suggestion("Purify the water", f"purify {typed(who)}", "it is not safe as it is")
        elif has(game, firewood(game)):
            yield Suggestion("Light a fire", f"kindle {typed(who)}", "to boil water")
    if sanitation_effects(game).chore and not marked(game, "chore"):
        yield Suggestion("Boil the water and wipe down", f"chore {typed(who)}", "or tonight's risks rise")


def _nearest(game: Game, *kinds: str) -> Place | None:
    walk = game.rules(DayRules).travel.walk_miles
    places = [place for place in game.all(Place) if not place.hidden and not place.blocked and place.miles <= walk]
    stocked = [place for place in places if place.state in ("untouched", "looted")]
    if kinds:
        stocked = [place for place in stocked if place.kind in kinds]
    return min(stocked, key=lambda place: (place.state != "untouched", place.danger, place.miles), default=None)


def _has_energy_to_spare(game: Game, who: Sheet) -> bool:
    """Whether an action would leave them short of exhaustion."""
    rules = game.rules(SurvivorRules).energy
    return who.pe - rules.major >= rules.exhausted_below


def _outing(game: Game, who: Sheet, text: str, line: str, why: str) -> Iterator[Suggestion]:
    """Only for the fresh, quietly, and with company if there is any."""
    if who.player and _has_energy_to_spare(game, who):
        if actions_left(game, who) == 1:
            why += ", but they may be late home"
        fit = (each for each in _workers(game) if each is not who and _has_energy_to_spare(game, each))
        mate = min(fit, key=lambda each: (len(each.injuries), -each.pe), default=None)
        if mate:
            yield Suggestion(f"{text}, with {mate.name}", f"{line} quiet with={typed(mate)}", why)
        else:
            yield Suggestion(text, f"{line} quiet", why)


def _workers(game: Game) -> list[Sheet]:
    able = [who for who in at_base(game) if actions_left(game, who)]
    return [who for who in able if (who.player or mood(game, who) != "critical")]


def _search(game: Game, who: Sheet, why: str, *kinds: str) -> Iterator[Suggestion]:
    if place := _nearest(game, *kinds):
        yield from _outing(game, who, f"Search {place.name}", f"scavenge {typed(who)} {quoted(place.name)}", why)


def _boarding_up(game: Game, who: Sheet) -> Iterator[Suggestion]:
    wood = wood_for_boarding(game)
    if at_hand(game, "scrap-wood") < wood:
        if rooms := rooms_to_strip(game):
            yield Suggestion(
                f"{who.name} strips the {rooms[0]}", f"strip {typed(who)} quiet", "for wood to board up with"
            )
        yield from _search(game, who, "for wood to board up with", "timber", "hardware", "farm")
        return
    text = "Board up the building"
    line = "reinforce"
    if weak := next(iter(weaknesses(game)), ""):
        text = f"Board up the {weak}"
        line = f"reinforce {quoted(weak)}"
    elif security(game) >= game.rules(BaseRules).security.boards_to:
        if not has(game, "brace"):
            return
        text = "Brace the doors"
        line = "reinforce braced"
    if not wood:
        text += " with the furniture"
    yield Suggestion(text, f"{line} by={typed(who)}", f"security is {security(game)}")


def _night_looks_bad(game: Game) -> bool:
    """Whether the smallest horde that can come is past what the walls are likely to hold."""
    rules = game.rules(HordeRules)
    least = baselines(rules, game.day, game.one(Siege).largest)[0]
    return breach_band(rules, security(game), least, False).percent >= 50


def _perimeter(game: Game, who: Sheet) -> Iterator[Suggestion]:
    name = typed(who)
    world = game.one(World)
    for key, defence in game.rules(BaseRules).defences.items():
        recipe = game.rules(ItemRules).recipes.get(defence.item)
        if has(game, defence.item):
            yield Suggestion(f"Lay the {words(defence.item)}", f"deploy {key} by={name}", "for tonight")
        elif recipe and world.philosophy != "bunker" and not missing(game, recipe, who):
            yield Suggestion(f"Make a {words(defence.item)}", f"craft {name} {defence.item}", "the parts are here")


def _major_actions(game: Game, who: Sheet) -> Iterator[Suggestion]:
    name = typed(who)
    world = game.one(World)
    wanted = needs(game, survivors(game))
    if not _has_energy_to_spare(game, who) and who.pe < cap(game, who):
        yield Suggestion(f"{who.name} rests", f"act {name} rest", f"has {who.pe} PE")
    if smell_called(game, LINGERING):
        yield Suggestion("Deal with the dead in the fence", "crisis lingering-dead", "noise, scent and filth")
    if short := [staple for staple, amount in wanted.items() if supply(game, staple) < 2 * amount]:
        yield from _search(game, who, f"{short[0]} is short", "house", "shop", "garden")
    if (
        weaknesses(game)
        or security_tier(game) == "vulnerable"
        or (world.philosophy == "bunker" and security(game) < 100)
    ):
        yield from _boarding_up(game, who)
    if _night_looks_bad(game):
        yield from _perimeter(game, who)
    for problem in problems(game):
        if not lacking(game, problem_called(game, problem).parts):
            yield Suggestion(f"Deal with: {problem}", f"fix {name} {quoted(problem)}", "it wears morale down")
    if sanitation_effects(game).chore:
        yield Suggestion("Clean the base", f"clean {name}", f"sanitation is {sanitation_tier(game)}")
    if security_tier(game) != "fortified":
        yield from _boarding_up(game, who)
    yield from _perimeter(game, who)
    for project in game.all(Project):
        if not project.done and not project.hidden and project.ready_at <= game.now:
            yield Suggestion(
                f"Work on: {project.name}", f"work {quoted(project.name)} {name}", "alone, or with a helper"
            )
    if "scouted" not in world.seen:
        yield from _outing(game, who, "Scout the district", f"scout {name}", "there may be places to find")
    yield from _new_projects(game, who)
    if sanitation_effects(game).morale < 0:
        yield Suggestion("Clean the base", f"clean {name}", f"sanitation is {sanitation_tier(game)}")
    yield from _search(game, who, "it has more to give")
    if world.setting != "urban":
        yield from _outing(game, who, "Forage", f"forage {name}", "fresh food")
    yield Suggestion(f"{who.name} rests", f"act {name} rest", f"has {who.pe} PE")


def _new_projects(game: Game, who: Sheet) -> Iterator[Suggestion]:
    """Those that can begin now. A bunker has no use for the garden's, and the others wait for the second week."""
    world = game.one(World)
    begun = {project.kind for project in game.all(Project)}
    outward = world.philosophy == "perimeter" or (world.philosophy == "none" and not world.mains)
    for kind, works in game.rules(UpkeepRules).projects.items():
        wanted = (works.solves or outward) and kind not in begun and who.knows(works.skill, works.level)
        if wanted and not projects.missing(game, works):
            yield Suggestion(works.name, f"build {kind} {typed(who)}", "all that it takes is here")


def _downtime(game: Game, people: list[Sheet]) -> Iterator[Suggestion]:
    """For two of those who have not yet stayed up: players first, and then the most stressed."""
    free = [who for who in people if not has_stayed_up(who)]
    free.sort(key=lambda who: (not who.player, -who.stress))
    for who in free[:2]:
        name = typed(who)
        done = who.today.once
        if who.knows("leadership", "learned") and is_evening(game):
            yield Suggestion("Give a pep talk", f"peptalk {name}", "morale for all")
        if "a pastime" not in done and (items := at_hand_to_enjoy(game, who)):
            text = f"{who.name} spends a while with {titled(items[0])}"
            yield Suggestion(text, f"enjoy {name} {items[0]}", f"stress {who.stress}")
        others = [each for each in people if each is not who]
        if "a talk" not in done and others:
            other = next((each for each in others if dispirited(game, each)), others[0])
            yield Suggestion(
                f"{who.name} talks with {other.name}", f"talk {name} {typed(other)}", "less stress for both"
            )
        if "study" not in done and (manuals := at_hand_to_enjoy(game, who, manuals=True)):
            text = f"{who.name} studies {titled(manuals[0])}"
            yield Suggestion(text, f"study {name} {manuals[0]}", "a step in its skill")
        if "planning" not in done:
            yield Suggestion(f"{who.name} plans for tomorrow", f"plan {name}", "no PE")


def by_day(game: Game) -> Iterator[Suggestion]:
    people = [who for who in at_base(game) if _has_minor_action(game, who)]
    workers = [who for who in _workers(game) if works_alone(game, who)]
    if people:
        yield from islice(_minor_actions(game, people), 2 if workers else None)
    if workers:
        yield from _major_actions(game, max(workers, key=lambda who: (who.player, who.pe)))
    yield from _downtime(game, people)
