"""Keeping the base clean, and the end of the day: sanitation, morale and sleep."""

from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import HOUR, Game, Sum, command, counted, fold, listed
from gmscreen.rules.night.base import change_security
from gmscreen.rules.night.meters import smell_called
from gmscreen.rules.siege.base.finished import built
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import (
    has_power,
    problems,
    sanitation,
    sanitation_effects,
    sanitation_tier,
    shift_sanitation,
)
from gmscreen.rules.siege.food.meals import MALNUTRITION
from gmscreen.rules.siege.food.pantry import SPOILED, fire_burns, spoil, supply, throw_out
from gmscreen.rules.siege.garden.growth import erode_soil
from gmscreen.rules.siege.health.injuries import mend, roll_risk, seriously_hurt, wound
from gmscreen.rules.siege.scenes.special_effects import LINGERING
from gmscreen.rules.siege.survivors.companions import hoard
from gmscreen.rules.siege.survivors.energy import Effort, drain, restore
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Nourishment, Sheet, humans, survivors
from gmscreen.rules.siege.survivors.stress import followers, shift_morale, shift_stress
from gmscreen.rules.siege.travel.light import lit
from gmscreen.rules.siege.weather.seasons import season, todays_weather
from gmscreen.rules.siege.world import World, leader

from .actions import doing, require_home
from .today import mark, marked

RULE = "siege.sanitation"
SICKNESS = "Sickness"


@command("clean Ana", rule=RULE)
def clean(game: Game, who: Actor) -> None:
    """Scrub the living space and throw out what has spoiled, as a major action."""
    require_home(game, who)
    with doing(game, [who], Effort("cleaning")):
        game.tell(f"{who} cleans the base.")
        shift_sanitation(game, game.rules(UpkeepRules).sanitation.cleaning, "cleaning")
        throw_out(game)
        mark(game, "chore")


@command("chore Ana", rule=RULE)
def chore(game: Game, who: Actor) -> None:
    """Boil the water and wipe the surfaces. While sanitation is poor or worse, skipping it raises the night's risks."""
    require_home(game, who)
    game.require(sanitation_effects(game).chore and not marked(game, "chore"), "No chore is called for")
    with doing(game, [who], Effort("the chore", "minor")):
        mark(game, "chore")
        game.tell(f"{who} boils the water and wipes the surfaces down.")


def _calls_for_quarantine(game: Game) -> bool:
    return sanitation_effects(game).spreads or any(
        who.suffers(SICKNESS) or who.suffers("Severe Sickness") for who in humans(game)
    )


@command("quarantine Ana", rule=RULE)
def quarantine(game: Game, who: Actor) -> None:
    """Set a room apart for the sick, as a major action. Sickness then no longer runs through the whole group."""
    require_home(game, who)
    game.require(not game.one(World).quarantine, "The sick are kept apart already")
    game.require(_calls_for_quarantine(game), "Nobody is sick, and sanitation is not hazardous")
    with doing(game, [who], Effort("setting up a quarantine")):
        game.one(World).quarantine = True
        game.tell(f"{who} sets a room apart for the sick.")
        shift_sanitation(game, game.rules(UpkeepRules).sanitation.quarantine, "a quarantine")


def settle_sanitation(game: Game) -> None:
    rules = game.rules(UpkeepRules).sanitation
    there = [who for who in survivors(game) if not who.team]
    people = [who for who in there if who.human]
    skipped = sanitation_effects(game).chore and not marked(game, "chore")
    change = Sum().add(counted(len(people), "human"), -rules.waste * len(people))
    if built(game, "compost"):
        change.become("halved by compost", change.value // 2)
    if any(who.is_("pest-control") for who in there):
        change.add("pest control", rules.pest_control)
    if at_hand(game, SPOILED):
        change.add("spoiled food", -rules.spoiled_food)
    if smell_called(game, LINGERING):
        change.add(LINGERING, -rules.lingering)
    before = sanitation_tier(game)
    shift_sanitation(game, change.value, ", ".join(change.terms))
    if skipped:
        game.tell(f"Sanitation is {sanitation_tier(game)}, and the chore was skipped.", RULE, tone="warn")
    elif sanitation_tier(game) != before:
        game.tell(f"Sanitation is {sanitation_tier(game)}.", RULE, tone="warn")
    game.result(sanitation=sanitation(game))
    if game.one(World).begun or sanitation_effects(game).chore:
        _roll_sanitation_risks(game, people, rules.chore_skipped if skipped else 0)
    if game.one(World).quarantine and not _calls_for_quarantine(game):
        game.one(World).quarantine = False
        game.tell("The quarantine is lifted.", RULE, tone="good")


def _roll_sanitation_risks(game: Game, people: list[Sheet], extra: int) -> None:
    """`extra` is added to each risk that this tier of sanitation carries."""
    tier = sanitation_effects(game)
    spoils, sickens, infects = (odds + extra if odds else 0 for odds in (tier.spoils, tier.sickens, tier.infects))
    if supply(game, "food") and game.happens(spoils, "food spoils"):
        spoil(game, 1, "dirt", RULE)
    well = [who for who in people if not who.suffers("Severe Sickness")]
    spreads = sanitation_effects(game).spreads and not game.one(World).quarantine
    exposed = []
    if spreads:
        exposed = well
    elif well and sickens:
        exposed = [game.pick(well, "who may fall sick")]
    for who in exposed:
        if roll_risk(game, sickens, "falling sick", who):
            worse = who.suffers(SICKNESS)
            mend(who, SICKNESS)
            wound(game, who, "Severe Sickness" if worse else SICKNESS)
    wounds = game.rules(SurvivorRules).injuries.open_wounds
    for who in people:
        hurt = next((injury.name for injury in who.injuries if injury.name in wounds), "")
        if hurt and roll_risk(game, infects, "a wound turning bad", who):
            mend(who, hurt)
            wound(game, who, "Infected Wound")


def cold(game: Game) -> bool:
    return season(game) == "winter" and not has_power(game) and not fire_burns(game)


def morale_for_all(game: Game) -> Sum:
    """What the day does to everyone's morale."""
    rules = game.rules(SurvivorRules).morale
    group_leader = leader(game)
    people = humans(game)
    record = game.one(World).high_roads - game.one(World).low_roads
    # Despair and hope have lines of their own, and count once.
    afflicted = group_leader and any(fold(name) != "hopeless" for name in group_leader.afflictions)
    virtuous = group_leader and any(fold(name) != "hopeful" for name in group_leader.virtues)
    change = Sum().add(f"{sanitation_tier(game)} sanitation", sanitation_effects(game).morale)
    change.add(counted(len(problems(game)), "problem"), rules.problem * len(problems(game)))
    if lit(game, None) and not has_power(game):
        change.add("torchlight", -rules.problem)
    change.add(todays_weather(game).name.lower(), todays_weather(game).morale)
    if cold(game):
        change.add("cold", game.rules(UpkeepRules).sanitation.cold_morale)
    change.add("despair", rules.hopeless * len([who for who in people if who.is_("hopeless")]))
    change.add("hope", rules.hopeful * len([who for who in people if who.is_("hopeful")]))
    if afflicted or record <= -rules.challenge_after:
        change.add("a leader hard to follow", rules.afflicted_leader)
    if virtuous or record >= rules.challenge_after:
        change.add("a leader to look up to", rules.virtuous_leader)
    if group_leader and seriously_hurt(game, group_leader):
        change.add("a leader laid up", rules.burden)
    if marked(game, "held"):
        change.add("the walls held", rules.held)
    return change


def settle_morale(game: Game) -> None:
    alike: dict[Nourishment, list[Sheet]] = {}
    for who in followers(game):
        alike.setdefault(who.nourishment, []).append(who)
    for fed, people in alike.items():
        change = morale_for_all(game).add(fed, game.rules(SurvivorRules).nourishment[fed].morale)
        shift_morale(game, people, change.value, ", ".join(change.terms))
        if change.terms and not change.value:
            game.say(f"Morale stays as it is: {listed(people)}.", "siege.morale", working=", ".join(change.terms))
    hoard(game)


def apply_days_weather(game: Game) -> None:
    world = game.one(World)
    weather = todays_weather(game)
    world.bad_days = world.bad_days + 1 if weather.bad else 0
    if weather.corrodes:
        change_security(game, -weather.corrodes, weather.name.lower(), "siege.weather")
    erode_soil(game)


def a_nights_rest(game: Game, who: Sheet, day: int, *, on_watch: bool = False) -> None:
    """Once for each day. The malnourished lose PE instead, and the helpless gain none."""
    rules = game.rules(SurvivorRules)
    if who.rested_on == day:
        return
    who.rested_on = day
    who.starving_nights = who.starving_nights + 1 if who.nourishment == "starving" else 0
    if who.starving_nights >= rules.meals.malnutrition_nights and not who.suffers(MALNUTRITION):
        wound(game, who, MALNUTRITION)
    if who.suffers(MALNUTRITION):
        drain(game, who, rules.meals.malnutrition, "a night malnourished")
    elif not who.needs_care:
        amount = rules.energy.watch if on_watch else rules.energy.night
        if cold(game):
            amount -= game.rules(UpkeepRules).sanitation.cold_rest
        restore(game, who, max(0, amount), "a night on watch" if on_watch else "a night's rest")
    stress = -rules.resolve.animal_calms
    cause = "a night's sleep"
    if who.human:
        stress = rules.nourishment[who.nourishment].stress
        cause = who.nourishment
    if on_watch:
        stress = max(0, stress) + rules.energy.watch_stress  # Only a full night's rest eases it.
        cause += ", on watch"
    shift_stress(game, who, stress, cause)


def woken(game: Game, who: Sheet) -> None:
    """A long enough sleep is the night's rest of the day on which it began."""
    if who.slept_from is not None and game.now - who.slept_from >= game.rules(SurvivorRules).energy.night_hours * HOUR:
        day = game.clock.day_of(who.slept_from)
        if day == game.day and who.in_party:
            a_nights_rest(game, who, day)
