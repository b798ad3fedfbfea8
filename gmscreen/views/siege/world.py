"""The World pane: problems, places, known people and the scenario."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import number, quoted, span, words
from gmscreen.rules.siege.item_numbers import ItemRules
from gmscreen.rules.siege.numbers import SurvivorRules
from gmscreen.rules.siege.problems import problem_called, problems
from gmscreen.rules.siege.seasons import action_budget, daylight_minutes, season
from gmscreen.rules.siege.status import status_lines
from gmscreen.rules.siege.today import Page
from gmscreen.rules.siege.world import Neighbour, Place, World
from gmscreen.rules.table.stock import shown

from ..kit import editing, empty, fact, field, fields, managing, named, title
from ..lines import Line, Style, cell, line
from ..rows import BLANK, Action, Row, heading, paragraph, row
from ..slots import Look, fills


@fills("world.main", 20)
def the_problems(look: Look) -> Iterator[Row]:
    own = look.game.one(World).problems
    yield from [heading("Problems")] * bool(problems(look.game))
    for problem in problems(look.game):
        parts = problem_called(look.game, problem).parts
        drop = f"set world.problems-={quoted(problem)}" if problem in own else "set base.compromised=false"
        keys = [Action("enter", "fix", f"fix problem={quoted(problem)}"), Action("x", "remove", drop)]
        yield row(
            (problem, "bad"), (f"  takes {shown(parts)}" * bool(parts), "dim"), key=f"problem {problem}", actions=keys
        )
    if problems(look.game):
        yield BLANK


@fills("world.side", 20)
def the_problem(look: Look) -> Iterator[Row]:
    if (name := look.selected.removeprefix("problem ")) in problems(look.game):
        parts = problem_called(look.game, name).parts
        yield from paragraph(name, look.width, "title")
        yield from fact(look, "Morale", f"{look.game.table(SurvivorRules).morale.problem:+} a night")
        yield from fact(look, "To fix", "a major action" + f" and {shown(parts)}" * bool(parts))


def _place_line(look: Look, place: Place) -> Line:
    state = "unknown" if place.hidden else "blocked" if place.blocked else place.state
    style: Style = "good" if state == "untouched" else "" if state == "looted" else "dim"
    name = cell(place.name, max(8, look.width - 20), "dim" if style == "dim" else "")
    return line(name, cell(f"{number(place.miles)} mi", 8, "dim", right=True), " ", (state, style))


def _place_keys(look: Look, place: Place) -> list[Action]:
    trip = f"scavenge place={named(look, place)}"
    return [
        Action("enter", "scavenge", trip),
        Action("W", "with others", trip, asks=("with",)),
        Action("Q", "quietly", f"{trip} quiet"),
        Action("O", "options…", trip, "form"),
        Action("E", "note", f"remark {named(look, place)}"),
        *managing(look, place),
    ]


@fills("world.main", 30)
def the_places(look: Look) -> Iterator[Row]:
    places = sorted(
        look.game.all(Place), key=lambda place: (place.hidden, place.state in ("depleted", "noted"), place.miles)
    )
    yield heading("Places")
    for place in places:
        yield Row(partial(_place_line, look, place), place.id, partial(_place_keys, look, place))
    if not places:
        yield from empty(look, "None yet.", "a", "adds one")
    yield BLANK


@fills("world.side", 30)
def the_place(look: Look) -> Iterator[Row]:
    if place := look.thing(Place):
        yield title(place)
        yield from fields(
            look, named(look, place), place, "kind", "miles", "state", "visits", "blocked", "danger", "notes"
        )
        if (table := look.game.table(ItemRules).loot.get(place.kind)) and place.state in ("untouched", "looted"):
            for rarity, finds in ("Common", table.common), ("Uncommon", table.uncommon), ("Rare", table.rare):
                yield from fact(look, rarity, ", ".join(dict.fromkeys(map(words, finds))))


def _neighbour_keys(look: Look, who: Neighbour) -> list[Action]:
    return [Action("J", "join the group", f"recruit {named(look, who)}"), *managing(look, who)]


@fills("world.main", 40)
def the_neighbours(look: Look) -> Iterator[Row]:
    yield heading("Known people")
    for who in (known := look.game.all(Neighbour)):
        note = "lost" if who.lost else who.location or "met"
        yield Row(line(who.name, (f"  {note}", "dim")), who.id, partial(_neighbour_keys, look, who))
    if not known:
        yield from empty(look, "Nobody.", "K", "adds someone")
    yield BLANK


@fills("world.side", 40)
def the_neighbour(look: Look) -> Iterator[Row]:
    if who := look.thing(Neighbour):
        yield title(who)
        profile = "location", "relation", "met", "lost", "traits", "goal", "stress", "looks"
        yield from fields(look, named(look, who), who, *profile)


@fills("world.main", 50)
def the_story(look: Look) -> Iterator[Row]:
    world, inside = look.game.one(World), Action("enter", "open", sets={"side": "yes"})
    keys = [inside, Action("W", "bring on weather", "weather")]
    yield row(("Scenario  ", "title"), f"{world.weather}, {world.month.capitalize()}", key="scenario", actions=keys)
    yield row(
        ("Diary  ", "title"),
        (f"badges: {len(world.badges)}", "dim"),
        key="diary",
        actions=[inside, Action("B", "award a badge", "badge")],
    )
    yield row(("Status block", "title"), key="status", actions=[Action("enter", "show", "status")])
    yield BLANK


@fills("world.side", 50)
def the_scenario(look: Look) -> Iterator[Row]:
    if look.selected != "scenario":
        return
    game, world = look.game, look.game.one(World)
    lasts = f", to Day {world.weather_until}" * (world.weather_until > game.day)
    yield from field(look, "Weather", "weather", world.weather, world.weather + lasts)
    yield from field(look, "Month", "month", world.month, f"{world.month.capitalize()}, {season(game)}")
    yield from field(look, "Latitude", "latitude", world.latitude)
    yield from fact(look, "Daylight", f"{span(daylight_minutes(game) * 60)}: {action_budget(game)} actions")
    yield from fact(look, "Fuel", f"{world.fuel}%", [*editing("fuel", world.fuel), Action("F", "refuel", "refuel")])
    yield from fields(look, "world", world, "vehicle", "setting", "town", "building", "grounds", "features")
    yield from fields(
        look, "world", world, philosophy="Strategy", mains="Mains on", quiet_days="Quiet days", suggestions="Suggest"
    )


@fills("world.side", 52)
def the_diary(look: Look) -> Iterator[Row]:
    if look.selected == "status":
        for text in status_lines(look.game):
            yield from paragraph(text, look.width, indent=2)
    elif look.selected in ("diary", "ending"):
        if look.selected == "ending":
            yield from paragraph(look.game.one(World).epilogue, look.width, "strong")
            yield from paragraph("For the storybook: gmscreen export FILE --format html", look.width, "dim")
        yield from field(look, "Badges", "world.badges", look.game.one(World).badges)
        for page in reversed(look.game.all(Page)[-14:]):
            yield from paragraph(
                line((f"Day {page.day} ", "title"), " ".join(page.lines)), look.width, indent=2, key=page.id
            )


@fills("world.keys")
def world_keys(look: Look) -> Iterator[Action]:
    yield Action("a", "add a place", "location", "form")
    yield Action("C", "a crisis", "crisis")
    yield Action("S", "a scene by name", "crisis", asks=("scene",))
    yield Action("P", "add a problem", "problem")
    yield Action("K", "add a neighbour", "neighbour", "form")
