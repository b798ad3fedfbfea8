"""The morning's rolls: the weather, what the night left, the day's event and the changing world."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.kernel import Between, Game, OneOf, command, number
from gmscreen.rules.night.base import change_security, security_tier
from gmscreen.rules.night.meters import Meters
from gmscreen.rules.siege.advantages import Advantages, has_own_power, has_well
from gmscreen.rules.siege.base.finished import solved_for_good
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import add_problem, sanitation_effects, shift_sanitation
from gmscreen.rules.siege.food.pantry import STAPLES, use_up
from gmscreen.rules.siege.items.gear import match_loosely, receive
from gmscreen.rules.siege.scenes.numbers import Crises, Generation
from gmscreen.rules.siege.scenes.prompts import draw_scene, possible, raise_scene, scene_called
from gmscreen.rules.siege.scenes.rivals import shift_disposition
from gmscreen.rules.siege.story.diary import write_in_diary
from gmscreen.rules.siege.story.narration import moments, news_of_the_world, someone_speaks
from gmscreen.rules.siege.story.numbers import Narration
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import humans, survivors
from gmscreen.rules.siege.survivors.stress import group_morale, shift_stress
from gmscreen.rules.siege.weather.numbers import SkyRules, Weather
from gmscreen.rules.siege.weather.seasons import season, todays_weather
from gmscreen.rules.siege.world import Place, World

from .numbers import Aftermath, DayEvent, DayRules
from .today import Routine

WEATHER = "siege.weather"
EVENTS = "siege.events"
WORLD = "siege.world"
SPOILAGE = "unexpected-spoilage"


def roll_weather(game: Game) -> None:
    world = game.one(World)
    kinds = game.rules(SkyRules).weather
    if world.weather_until >= game.day:
        game.tell(_with_the_sky(game, f"The weather holds: {world.weather}."), WEATHER)
    else:
        weighted = [kind for kind in kinds.values() for _ in range(kind.seasons.get(season(game), 0))]
        turn_weather(game, game.pick(weighted or [kinds["clear"]], "the weather"), 1)
    news_of_the_world(game)


def _with_the_sky(game: Game, headline: str) -> str:
    """The headline, and a line about today's weather if it has any."""
    today = todays_weather(game)
    for key, lines in game.rules(Narration).skies.items():
        if game.rules(SkyRules).weather.get(key) is today:
            return f"{headline} {draw_line(game, 'the sky', lines)}"
    return headline


def turn_weather(game: Game, kind: Weather, days: int) -> None:
    world = game.one(World)
    morale = game.rules(SurvivorRules).morale
    world.weather = kind.name
    world.weather_until = game.day + max(1, days) - 1
    game.tell(_with_the_sky(game, f"Weather: {kind.name}."), WEATHER, tone="warn" if kind.bad else "")
    if days > 1:
        game.say(f"It lasts through Day {world.weather_until}.", WEATHER)
    if kind.bad:
        write_in_diary(game, f"{kind.name}.")
    if kind.pleasant and world.bad_days >= morale.relief_after:
        world.bad_days = 0
        group_morale(game, morale.relief, "fine weather at last")
    if kind.strikes and game.happens(kind.strike_percent, "the storm damages the base"):
        change_security(game, -kind.strikes, kind.name.lower(), WEATHER)
    if game.happens(kind.catch_percent, "rain is caught"):
        receive(game, {"rainwater": game.rules(UpkeepRules).building.rainwater}, rule=WEATHER)


@command("weather fog", "weather heatwave days=3", rule=WEATHER)
def weather(
    game: Game,
    kind: Annotated[str, OneOf(lambda game: game.rules(SkyRules).weather, others=True)],
    *,
    days: Annotated[int, Between(1, 3653)] | None = None,
) -> None:
    """Bring on some weather, with all that it does. It lasts for its own dice, unless you say."""
    kinds = game.rules(SkyRules).weather
    by_name = {each.name: each for each in kinds.values()}
    chosen = kinds.get(kind) or by_name[match_loosely(kind, by_name, "weather")]
    turn_weather(game, chosen, days or game.roll_dice(chosen.lasts, "how many days", secret=True).total)


def _roll_aftermath(
    game: Game, table: Mapping[str, Aftermath], purpose: str, *, breached: bool = False
) -> tuple[str, str]:
    """The outcome, and the working of its roll."""
    face = game.roll(100, purpose)
    outcome = list(table)[-1]
    for name, row in table.items():
        highest = row.after_breach if breached else row.to
        if face <= highest:
            outcome = name
            break
    working = f"{face} for {purpose}"
    if breached:
        working += ", after a breach"
    game.result(outcome=outcome)
    return outcome, working


def perimeter_aftermath(game: Game) -> None:
    rules = game.rules(DayRules).mornings
    rule = "siege.perimeter-aftermath"
    outcome, working = _roll_aftermath(game, rules.perimeter, "the perimeter", breached=game.one(Routine).breached)
    if outcome == "lingering":
        game.say("The night has left something behind.", rule, working=working)
        raise_scene(game, "lingering-dead", rule)
    elif outcome == "weakness":
        game.tell(draw_line(game, "the damage", moments(game).perimeter_weak), rule, tone="bad", working=working)
        add_problem(game, "compromised", rule)
    elif outcome == "scavengers":
        game.tell(draw_line(game, "the damage", moments(game).perimeter_cut), rule, tone="bad", working=working)
        _note(game, "Our perimeter", f"Day {game.day}: someone cut their way in, and looked around.")
        shift_disposition(game, -rules.probing, "they probed the perimeter")
        add_problem(game, "compromised", rule)
    elif outcome == "salvage":
        game.say("The night has left something behind.", rule, working=working)
        raise_scene(game, "salvage", rule)
    else:
        game.tell(draw_line(game, "the morning", moments(game).perimeter_quiet), rule, tone="good", working=working)


def building_aftermath(game: Game) -> None:
    rules = game.rules(DayRules).mornings
    rule = "siege.building-aftermath"
    outcome, working = _roll_aftermath(game, rules.building, "the building")
    if outcome == "contamination":
        game.tell(draw_line(game, "the mess", moments(game).shambles), rule, tone="bad", working=working)
        shift_sanitation(game, -rules.contamination, "blood and worse")
        add_problem(game, "biohazard", rule)
    elif outcome == "spoilage":
        ruined = {}
        for staple in STAPLES:
            amount = game.roll_dice(rules.spoiled, f"{staple} ruined").total
            ruined[staple] = number(use_up(game, staple, max(0, amount)))
        game.tell(
            f"They went through the stores: {ruined['food']} food and {ruined['water']} water are ruined.",
            rule,
            tone="bad",
            working=working,
        )
    elif outcome == "threat":
        game.say("The night has left something behind.", rule, working=working)
        raise_scene(game, "lingering-threat", rule)
    else:
        game.tell(draw_line(game, "the mood", moments(game).shaken), rule, tone="bad", working=working)
        group_morale(game, -rules.trauma_morale, "the breach", setback=True)
        for who in [who for who in humans(game) if who.player]:
            shift_stress(game, who, rules.trauma_stress, "the breach")


def the_days_event(game: Game) -> None:
    """A major event of the group's own making, or one that is overdue, or else a quiet day."""
    world = game.one(World)
    rules = game.rules(DayRules).mornings
    noise, scent = (game.one(Meters).yesterday or ((0, 0),))[-1]
    failing = world.mains and game.day >= rules.mains_fail
    drawn = noise >= rules.desperate_noise or scent >= rules.desperate_scent
    if world.begun:
        someone_speaks(game)
    if failing:
        _the_mains_fail(game)
    if not world.mains and has_well(game):
        game.tell("The well gives what the taps cannot.", "siege.features", tone="good")
        receive(game, {"water": game.rules(Advantages).features.well_water}, rule="siege.features")
    if drawn:
        raise_scene(game, "desperate-survivor", EVENTS)
    overdue = world.begun and world.quiet_days >= rules.quiet_days
    if failing or drawn or (overdue and _major_event(game)):
        world.quiet_days = 0
    else:
        world.quiet_days += 1
        game.tell(draw_line(game, "the quiet", moments(game).quiet_day), EVENTS)


def _the_mains_fail(game: Game) -> None:
    game.one(World).mains = False
    news = "The taps cough and run dry, and the lights go out for good."
    if has_own_power(game):
        news = "The taps cough and run dry, and every house goes dark but this one."
    game.tell(news, "siege.infrastructure", tone="bad")
    write_in_diary(game, news)
    for problem, spared in ("no-water", has_well(game)), ("no-power", has_own_power(game)):
        if not spared and not solved_for_good(game, problem):
            add_problem(game, problem)


def _can_happen(game: Game, event: DayEvent) -> bool:
    if game.day < event.from_day or season(game) in event.not_in:
        return False
    if event.weather and (event.weather not in game.rules(SkyRules).weather or todays_weather(game).bad):
        return False
    if event.scene:
        scene = scene_called(game, event.scene)
        return scene is not None and possible(game, scene)
    return True


def _major_event(game: Game) -> bool:
    fitting = [event for event in game.rules(DayRules).events.values() if _can_happen(game, event)]
    if sanitation_effects(game).chore and SPOILAGE not in game.one(World).seen:
        fitting = [event for event in fitting if event.scene == SPOILAGE] or fitting
    fitting = [event for event in fitting if event.scene not in game.one(World).seen] or fitting
    if not fitting:
        return False
    event = game.pick([event for event in fitting for _ in range(event.weight)], "the event")
    if event.weather:
        weather(game, event.weather)
    elif key := event.scene or draw_scene(game, game.rules(Crises).crises):
        raise_scene(game, key, EVENTS if event.scene else "siege.crisis")
    return True


def _note(game: Game, name: str, note: str) -> None:
    place = next((place for place in game.all(Place) if place.name == name), None)
    if not place:
        place = game.add(Place(name=name))
    place.add_note(note)


def the_world_changes(game: Game) -> None:
    rules = game.rules(DayRules).mornings
    if not game.happens(rules.world_percent, "the world changes"):
        return
    places = [place for place in game.all(Place) if place.state != "noted" and place.kind != "garden"]
    reachable = [place for place in places if not place.blocked and place.state != "depleted"]
    barred = [place for place in places if place.blocked and not place.bridge_down]
    changes = {
        "bridge": reachable,
        "fire": reachable,
        "horde": reachable,
        "graffiti": reachable,
        "blockade": [place for place in barred if place.kind == "checkpoint"],
        "moved-on": [place for place in barred if place.kind != "checkpoint"],
    }
    change = game.pick([*(name for name, among in changes.items() if among), "cache"], "the change")
    if change == "cache":
        caches = {site.name: site for site in game.rules(Generation).caches}
        site = caches[draw_line(game, "the find", list(caches))]
        name = free_name(game, site.name, Place)
        place = game.add(Place(name=name, kind=site.kind, miles=site.miles, state="untouched", cache=True))
    else:
        place = game.pick(changes[change], "where")
    note = draw_line(game, "the news", game.rules(Generation).world_changes[change])
    place.hidden = False
    place.add_note(note)
    place.bridge_down = change == "bridge"
    if change == "bridge":
        place.blocked = True
    if change in ("blockade", "moved-on"):
        place.blocked = False
    if change in ("horde", "blockade", "moved-on"):
        place.danger += rules.horde_path
    if change == "fire":
        place.state = "untouched"
        place.kind = "hardware"
        place.cache = True
    game.tell(f"{place}: {note}", WORLD, tone="warn")
    write_in_diary(game, f"{place}: {note}")


def incursion(game: Game) -> None:
    """It only raises a prompt. A watch kept in the night, or a dog, may give warning."""
    rules = game.rules(DayRules).mornings
    if not game.happens(rules.incursion.get(security_tier(game), 0), "an incursion", secret=True):
        return
    dog = any(who.is_("early-warning") and not who.team for who in survivors(game))
    warned = game.one(Routine).watched or (dog and game.happens(rules.early_warning, "the dog hears them"))
    raise_scene(game, "incursion-forewarned" if warned else "incursion", "siege.incursion")
