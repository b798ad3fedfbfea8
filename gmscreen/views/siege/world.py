"""The World pane: problems, places, known people and the scenario."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.kernel import number, quoted, span, words
from gmscreen.rules.siege.base.problems import problem_called, problems
from gmscreen.rules.siege.day.status import status_lines
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.story.diary import DiaryPage
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.weather.seasons import action_budget, daylight_minutes, season
from gmscreen.rules.siege.world import Neighbour, Place, World
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, fact, field, fields, managing, named, title
from gmscreen.views.lines import Line, Style, cell, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row


@fills(slots.WORLD.main, 20)
def the_problems(context: ViewContext) -> Iterator[Row]:
    own = context.game.one(World).problems
    yield from [heading("Problems")] * bool(problems(context.game))
    for problem in problems(context.game):
        parts = problem_called(context.game, problem).parts
        drop = f"set world.problems-={quoted(problem)}" if problem in own else "set base.compromised=false"
        keys = [Action("enter", "fix", f"fix problem={quoted(problem)}"), Action("x", "remove", drop)]
        yield row(
            (problem, "bad"), (f"  takes {shown(parts)}" * bool(parts), "dim"), key=f"problem {problem}", actions=keys
        )
    if problems(context.game):
        yield BLANK


@fills(slots.WORLD.side, 20)
def the_problem(context: ViewContext) -> Iterator[Row]:
    if (name := context.selected.removeprefix("problem ")) in problems(context.game):
        parts = problem_called(context.game, name).parts
        yield from paragraph(name, context.width, "title")
        yield from fact(context, "Morale", f"{context.game.rules(SurvivorRules).morale.problem:+} a night")
        yield from fact(context, "To fix", "a major action" + f" and {shown(parts)}" * bool(parts))


def _place_line(context: ViewContext, place: Place) -> Line:
    state = "unknown" if place.hidden else "blocked" if place.blocked else place.state
    style: Style = "good" if state == "untouched" else "" if state == "looted" else "dim"
    name = cell(place.name, max(8, context.width - 20), "dim" if style == "dim" else "")
    return line(name, cell(f"{number(place.miles)} mi", 8, "dim", right=True), " ", (state, style))


def _place_keys(context: ViewContext, place: Place) -> list[Action]:
    trip = f"scavenge place={named(context, place)}"
    return [
        Action("enter", "scavenge", trip),
        Action("W", "with others", trip, asks=("with",)),
        Action("Q", "quietly", f"{trip} quiet"),
        Action("O", "options…", trip, "form"),
        Action("E", "note", f"remark {named(context, place)}"),
        *managing(context, place),
    ]


@fills(slots.WORLD.main, 30)
def the_places(context: ViewContext) -> Iterator[Row]:
    places = sorted(
        context.game.all(Place), key=lambda place: (place.hidden, place.state in ("depleted", "noted"), place.miles)
    )
    yield heading("Places")
    for place in places:
        yield Row(partial(_place_line, context, place), place.id, partial(_place_keys, context, place))
    if not places:
        yield from empty(context, "None yet.", "a", "adds one")
    yield BLANK


@fills(slots.WORLD.side, 30)
def the_place(context: ViewContext) -> Iterator[Row]:
    if place := context.thing(Place):
        yield title(place)
        yield from fields(
            context, named(context, place), place, "kind", "miles", "state", "visits", "blocked", "danger", "notes"
        )
        if (table := context.game.rules(ItemRules).loot.get(place.kind)) and place.state in ("untouched", "looted"):
            for rarity, finds in ("Common", table.common), ("Uncommon", table.uncommon), ("Rare", table.rare):
                yield from fact(context, rarity, ", ".join(dict.fromkeys(map(words, finds))))


def _neighbour_keys(context: ViewContext, who: Neighbour) -> list[Action]:
    return [Action("J", "join the group", f"recruit {named(context, who)}"), *managing(context, who)]


@fills(slots.WORLD.main, 40)
def the_neighbours(context: ViewContext) -> Iterator[Row]:
    yield heading("Known people")
    for who in (known := context.game.all(Neighbour)):
        note = "lost" if who.lost else who.location or "met"
        yield Row(line(who.name, (f"  {note}", "dim")), who.id, partial(_neighbour_keys, context, who))
    if not known:
        yield from empty(context, "Nobody.", "K", "adds someone")
    yield BLANK


@fills(slots.WORLD.side, 40)
def the_neighbour(context: ViewContext) -> Iterator[Row]:
    if who := context.thing(Neighbour):
        yield title(who)
        profile = "location", "relation", "met", "lost", "traits", "goal", "stress", "looks"
        yield from fields(context, named(context, who), who, *profile)


@fills(slots.WORLD.main, 50)
def the_story(context: ViewContext) -> Iterator[Row]:
    world, inside = context.game.one(World), Action("enter", "open", sets={"side": "yes"})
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


@fills(slots.WORLD.side, 50)
def the_scenario(context: ViewContext) -> Iterator[Row]:
    if context.selected != "scenario":
        return
    game, world = context.game, context.game.one(World)
    lasts = f", to Day {world.weather_until}" * (world.weather_until > game.day)
    yield from field(context, "Weather", "weather", world.weather, world.weather + lasts)
    yield from field(context, "Month", "month", world.month, f"{world.month.capitalize()}, {season(game)}")
    yield from field(context, "Latitude", "latitude", world.latitude)
    yield from fact(context, "Daylight", f"{span(daylight_minutes(game) * 60)}: {action_budget(game)} actions")
    yield from fact(context, "Fuel", f"{world.fuel}%", [*editing("fuel", world.fuel), Action("F", "refuel", "refuel")])
    yield from fields(context, "world", world, "vehicle", "setting", "town", "building", "grounds", "features")
    yield from fields(
        context, "world", world, philosophy="Strategy", mains="Mains on", quiet_days="Quiet days", suggestions="Suggest"
    )


@fills(slots.WORLD.side, 52)
def the_diary(context: ViewContext) -> Iterator[Row]:
    if context.selected == "status":
        for text in status_lines(context.game):
            yield from paragraph(text, context.width, indent=2)
    elif context.selected in ("diary", "ending"):
        if context.selected == "ending":
            yield from paragraph(context.game.one(World).epilogue, context.width, "strong")
            yield from paragraph("For the storybook: gmscreen export FILE --format html", context.width, "dim")
        yield from field(context, "Badges", "world.badges", context.game.one(World).badges)
        for page in reversed(context.game.all(DiaryPage)[-14:]):
            yield from paragraph(
                line((f"Day {page.day} ", "title"), " ".join(page.lines)), context.width, indent=2, key=page.id
            )


@fills(slots.WORLD.keys)
def world_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add a place", "location", "form")
    yield Action("C", "a crisis", "crisis")
    yield Action("S", "a scene by name", "crisis", asks=("scene",))
    yield Action("P", "add a problem", "problem")
    yield Action("K", "add a neighbour", "neighbour", "form")
