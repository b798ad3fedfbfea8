"""Setting up: the questionnaire, Day 1, and starting again."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.stock.commands import GoodsList, totals
from gmscreen.rules.common.time.waiting import set_day, set_time
from gmscreen.rules.kernel import (
    Between,
    Clock,
    Created,
    Game,
    Label,
    Name,
    Options,
    ReadBy,
    Refusal,
    Singleton,
    command,
    fold,
    listed,
    number,
    quoted,
)
from gmscreen.rules.kernel.dice.inputs import DiceState
from gmscreen.rules.kernel.game import Last, Serial
from gmscreen.rules.kernel.registry.arguments import read_name
from gmscreen.rules.kernel.registry.rules_files import House
from gmscreen.rules.kernel.time.clock import DAWN
from gmscreen.rules.night.base import Base
from gmscreen.rules.siege.advantages import has_bicycle
from gmscreen.rules.siege.day.morning import incursion, roll_weather
from gmscreen.rules.siege.food.pantry import ration_of
from gmscreen.rules.siege.garden.wild import place_the_garden
from gmscreen.rules.siege.items.gear import near_names, receive, titled
from gmscreen.rules.siege.scenes.numbers import Generation, HomeTemplate
from gmscreen.rules.siege.scenes.rivals import make_rivals
from gmscreen.rules.siege.survivors.neighbours import neighbour, neighbours
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.profiles import add, complete_profile, fresh_name
from gmscreen.rules.siege.survivors.sheet import Sheet, humans, survivors
from gmscreen.rules.siege.weather.seasons import Latitude, action_budget, read_month, set_weather
from gmscreen.rules.siege.world import MONTHS, Month, Place, Setting, World, leader

from .diary import write_in_diary
from .narration import open_the_story
from .surroundings import locate, take_stock_of_the_base

RULE = "siege.setup"
AnyMonth = Annotated[Literal[Month, "random"] | None, ReadBy(partial(read_month, others=("random",)))]


@dataclass(frozen=True)
class SetupAnswers(Options):
    name: Annotated[Name | None, Label("Your name")] = None
    age: Annotated[int, Between(0, 150)] | None = None
    month: Annotated[AnyMonth, Label("Month (else April)")] = None
    town: Annotated[str, Label("Town")] = ""
    latitude: Annotated[Latitude | None, Label("Latitude (45; south is -)")] = None
    weather: Annotated[Name | None, Label("Day 1's weather")] = None
    setting: Setting | None = None
    building: Annotated[str, Label("The building")] = ""
    grounds: Annotated[str, Label("Its perimeter")] = ""
    companions: Annotated[tuple[Name, ...], Label("Group, as Ben:son or none")] = ()
    pets: Annotated[tuple[Name, ...], Label("Pets, as Rex:dog")] = ()
    neighbours: Annotated[tuple[Name, ...], Label("Nearby, as Joy:the mill")] = ()
    items: Annotated[GoodsList, Label("Special items")] = ()
    features: Annotated[tuple[Name, ...], Label("Special features")] = ()
    vehicle: Annotated[str, Label("Vehicle")] = ""
    suggestions: Annotated[Literal["yes", "no"], Label("Show suggestions")] = "yes"


def _pairs(answers: tuple[str, ...]) -> list[tuple[str, str]]:
    """`Ben:son` as a name and what they are."""
    pairs = [answer.partition(":") for answer in answers if fold(answer) != "none"]
    return [(read_name(name), what.strip()) for name, _, what in pairs]


@command("begin", "begin name=Ana month=october setting=rural companions=Ben:son pets=Rex:dog", rule=RULE)
def begin(game: Game, *, answers: SetupAnswers) -> None:
    """Answer the set-up and start Day 1. Any answer can be skipped. Several players? Add each first: Esc, then a."""
    world = game.one(World)
    if world.begun:
        raise Refusal("The story has begun. `restart` starts it again.")
    for name, _ in answers.items:
        if meant := near_names(game, name):
            game.say(f"{titled(name)} has no effect by that name. Did you mean {' or '.join(meant)}?", tone="warn")
    _make_the_group(game, answers)
    _describe_the_base(game, answers)
    world.begun = True
    start = game.rules(SurvivorRules).start
    rations = [ration_of(game, who) for who in survivors(game)]
    food = sum(each.food for each in rations)
    water = sum(each.water for each in rations)
    receive(
        game, {"food": food * start.days_of_rations, "water": water * start.days_of_rations, **start.stock}, rule=RULE
    )
    receive(game, totals(answers.items), rule=RULE)
    for who in survivors(game):
        complete_profile(game, who)
    _map_the_district(game)
    make_rivals(game)
    world.setup = _commands_to_repeat(game, answers)
    game.tell(
        f"Day {game.day}, in {world.month.capitalize()}: {action_budget(game)} major actions each.", "siege.daylight"
    )
    write_in_diary(game, f"{listed(survivors(game))} barred the door. {world.building}")
    if answers.weather:
        set_weather(game, answers.weather)
    roll_weather(game)
    incursion(game)


def _make_the_group(game: Game, answers: SetupAnswers) -> None:
    """A group that was added beforehand is left as it is. Otherwise what is not named is drawn."""
    tables = game.rules(Generation).makings
    drawn = not humans(game)
    if drawn or (answers.name and not any(fold(who.name) == fold(answers.name) for who in humans(game))):
        add(game, answers.name or fresh_name(game), age=game.pick(range(18, 66), "their age"), player=True)
    if answers.age is not None and (group_leader := leader(game)):
        group_leader.age = answers.age
    most = game.rules(SurvivorRules).start.most_companions
    game.require(len(answers.companions) <= most, f"The group starts with at most {most} human companions")
    for name, relation in _pairs(answers.companions):
        add(game, name, relation=relation)
    if drawn and not answers.companions:
        for _ in range(game.pick((1, 2, 2, 3), "companions")):
            name = fresh_name(game)
            age = game.pick(range(16, 61), "their age")
            add(game, name, age=age, relation=game.pick(tables.relations, "who they are"))
    for name, animal in _pairs(answers.pets):
        add(game, name, animal=animal or "dog")
    if drawn and not answers.pets and not answers.companions and game.pick((True, False), "a pet"):
        add(
            game,
            free_name(game, game.pick(tables.pet_names, "its name"), Sheet),
            animal=game.pick(tables.pets, "the pet"),
        )
    for name, where in _pairs(answers.neighbours):
        neighbour(game, name, where=where)
    if not answers.neighbours and not neighbours(game):
        neighbour(game, fresh_name(game))
    if drawn and not answers.setting:
        game.one(World).setting = game.pick(list(game.rules(Generation).districts), "the setting")


def _describe_the_base(game: Game, answers: SetupAnswers) -> None:
    world = game.one(World)
    base = game.one(Base)
    tables = game.rules(Generation)
    if answers.month == "random":
        world.month = game.pick(MONTHS, "the month")
    elif answers.month:
        world.month = answers.month
    if answers.latitude is not None:
        world.latitude = answers.latitude
    elif answers.town:
        locate(game, answers.town)
    world.setting = answers.setting or world.setting
    world.town = answers.town or world.town
    home: HomeTemplate = game.pick(tables.districts[world.setting].homes, "the building")
    world.building = answers.building or world.building or home.building
    world.grounds = answers.grounds or world.grounds or home.grounds
    world.features = world.features + answers.features
    world.suggestions = answers.suggestions == "yes"
    world.vehicle = answers.vehicle or world.vehicle
    if world.vehicle and not world.fuel and not has_bicycle(game):
        world.fuel = game.rules(SurvivorRules).start.fuel
    if not base.weaknesses:
        read = [weak for word, weak in tables.makings.weak_words.items() if word in world.building.lower()]
        own = home.weaknesses if world.building == home.building else (*read, "back door", "ground-floor windows")
        base.weaknesses = tuple(dict.fromkeys(own))[:3]
    open_the_story(game)
    game.tell(f"{world.building} {world.grounds}")
    game.tell(f"Weak points: {listed(base.weaknesses)}.")
    take_stock_of_the_base(game)


def _map_the_district(game: Game) -> None:
    district = game.rules(Generation).districts[game.one(World).setting]
    taken = {fold(place.name) for place in game.all(Place)}
    for site in district.places:
        if fold(site.name) not in taken:
            place = Place(name=site.name, kind=site.kind, miles=site.miles, state="untouched", blocked=site.blocked)
            place.hidden = not site.known
            game.add(place)
    place_the_garden(game, district.gardens)


def _option(name: str, *values: object) -> str:
    """`name=a,b` as it must be typed, or nothing if there is no value."""
    words = [quoted(str(value)) for value in values if value != ""]
    return f" {name}={','.join(words)}" if words else ""


def _commands_to_repeat(game: Game, answers: SetupAnswers) -> tuple[str, ...]:
    world = game.one(World)
    lines = []
    for who in sorted(survivors(game), key=lambda who: who is not leader(game)):
        learned = [name for name in game.rules(SurvivorRules).check.skills if who.knows(name, "learned")]
        facts = "".join(_option(name, getattr(who, name)) for name in ("age", "relation", "animal", "goal"))
        gifts = _option("traits", *who.traits) + _option("skills", *learned)
        player = " player" if who.player else ""
        lines.append(f"add {quoted(who.name)}{facts}{gifts}{player}")
    lines += [f"neighbour {quoted(each.name)}{_option('where', each.address)}" for each in neighbours(game)]
    lines += [f"weakness {quoted(name)}" for name in game.one(Base).weaknesses]
    kept = "".join(
        _option(name, getattr(world, name))
        for name in ("month", "latitude", "setting", "town", "building", "grounds", "vehicle")
    )
    items = _option("items", *(f"{name}:{number(count)}" for name, count in answers.items))
    return (*lines, f"begin{kept}{items}{_option('features', *world.features)} suggestions={answers.suggestions}")


@command("restart", "restart new", rule="siege.ending")
def restart(game: Game, setup: Literal["same", "new"] = "same") -> None:
    """Go back to Day 1, with the same set-up or a new one. House rules and the log stay, and `undo` takes it back."""
    world = game.one(World)
    game.require(world.ending != "none", "The story is not over")
    if setup == "same" and not world.setup:
        raise Refusal("This campaign was not started with `begin`, so its set-up is not known: `restart new`.")
    lines = world.setup if setup == "same" else ()
    for kind in game.rulebook.classes.values():
        if kind in (Clock, DiceState, House, Last, Serial) or kind.on_demand:  # The notebook is prep, and stays.
            continue
        for thing in game.all(kind):
            game.state.put(thing.id, kind(id=thing.id) if isinstance(thing, Singleton) else None)
    set_time(game, DAWN)
    set_day(game, 1)
    game.emit(Created())
    game.tell("Back to Day 1.")
    for line in lines:
        game.campaign.perform(game, line)
    game.follow_up = "" if lines else "begin"
