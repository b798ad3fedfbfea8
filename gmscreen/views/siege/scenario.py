"""The story in the World pane: the scenario, the diary and the status block."""

from collections.abc import Iterator

from gmscreen.rules.kernel import counted, span
from gmscreen.rules.siege.advantages import has_bicycle
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.day.status import status_lines
from gmscreen.rules.siege.story.diary import DiaryPage
from gmscreen.rules.siege.weather.seasons import action_budget, daylight_minutes, season
from gmscreen.rules.siege.world import World
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, editing, fact, field, fields
from gmscreen.views.lines import bar, cell, line, pips, spread
from gmscreen.views.rows import Action, Row, paragraph, row

PAGES_SHOWN = 14


def story_rows(context: ViewContext) -> Iterator[Row]:
    game = context.game
    world = game.one(World)
    inside = Action("enter", "open", sets={"side": "yes"})
    scenario = f"{world.weather}, {world.month.capitalize()}"
    yield from fact(context, "Scenario", scenario, [inside, Action("W", "bring on weather", "weather")], "scenario")
    last_day = game.rules(DayRules).mornings.victory - 1
    badges = line((counted(len(world.badges), "badge"), "dim"))
    survived = spread(pips(game.day - 1, last_day), badges, context.width - LABEL)
    yield from fact(context, "Diary", survived, [inside, Action("B", "award a badge", "badge")], "diary")
    yield row(("Status block", "dim"), key="status", actions=[Action("enter", "show", "status")])


@fills(slots.WORLD.details, 14)
def about_the_story(context: ViewContext) -> Iterator[Card]:
    if context.selected == "scenario":
        yield Card("scenario", "Scenario", _scenario, detail=True, grows=True)
    elif context.selected == "status":
        yield Card("status", "Status block", _status_block, "for the players", detail=True, grows=True)
    elif context.selected in ("diary", "ending"):
        yield Card("diary", "Diary", _diary, detail=True, grows=True)


def _scenario(context: ViewContext) -> Iterator[Row]:
    game = context.game
    world = game.one(World)
    weather = world.weather
    if world.weather_until > game.day:
        weather += f", to Day {world.weather_until}"
    yield from field(context, "Weather", "weather", world.weather, weather)
    yield from field(context, "Month", "month", world.month, f"{world.month.capitalize()}, {season(game)}")
    yield from field(context, "Latitude", "latitude", world.latitude)
    yield from fact(context, "Daylight", f"{span(daylight_minutes(game) * 60)}: {action_budget(game)} actions")
    if not has_bicycle(game):
        tank = line(bar(world.fuel, 100, context.width - LABEL - 5), cell(f"{world.fuel}%", 5, right=True))
        yield from fact(context, "Fuel", tank, [*editing("fuel", world.fuel), Action("F", "refuel", "refuel")])
    yield from fields(context, "world", world, "vehicle", "setting", "town", "building", "grounds", "features")
    yield from fields(
        context, "world", world, philosophy="Strategy", mains="Mains on", quiet_days="Quiet days", suggestions="Suggest"
    )


def _status_block(context: ViewContext) -> Iterator[Row]:
    for text in status_lines(context.game):
        yield from paragraph(text, context.width, indent=2)


def _diary(context: ViewContext) -> Iterator[Row]:
    world = context.game.one(World)
    if context.selected == "ending":
        yield from paragraph(world.epilogue, context.width, "strong")
        yield from paragraph("For the storybook: gmscreen export FILE --format html", context.width, "dim")
    yield from field(context, "Badges", "world.badges", world.badges)
    for page in reversed(context.game.all(DiaryPage)[-PAGES_SHOWN:]):
        yield from fact(context, f"Day {page.day}", " ".join(page.lines), key=page.id)
