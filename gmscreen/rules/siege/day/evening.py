"""The end of the day: sanitation, morale and sleep."""

from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import HOUR, Game, Sum, command, counted, fold, listed
from gmscreen.rules.night.base import change_security
from gmscreen.rules.night.meters import smell_called
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import (
    has_power,
    hygiene,
    problems,
    sanitation,
    sanitation_tier,
    shift_sanitation,
)
from gmscreen.rules.siege.food.meals import MALNUTRITION
from gmscreen.rules.siege.food.pantry import SPOILED, fire_burns, spoil, supply, throw_out
from gmscreen.rules.siege.garden.work import built, shift_soil
from gmscreen.rules.siege.health.injuries import mend, risk, seriously_hurt, wound
from gmscreen.rules.siege.scenes.special_effects import LINGERING
from gmscreen.rules.siege.survivors.companions import hoard
from gmscreen.rules.siege.survivors.energy import Effort, drain, restore
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Nourishment, Sheet, humans, survivors
from gmscreen.rules.siege.survivors.stress import followers, shift_morale, shift_stress
from gmscreen.rules.siege.travel.light import lit
from gmscreen.rules.siege.weather.seasons import season, sky
from gmscreen.rules.siege.world import Garden, World, leader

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
    game.require(hygiene(game).chore and not marked(game, "chore"), "No chore is called for")
    with doing(game, [who], Effort("the chore", "minor")):
        mark(game, "chore")
        game.tell(f"{who} boils the water and wipes the surfaces down.")


def _calls_for_quarantine(game: Game) -> bool:
    return hygiene(game).spreads or any(who.suffers(SICKNESS) or who.suffers("Severe Sickness") for who in humans(game))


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


def foul_the_base(game: Game) -> None:
    rules, there = game.rules(UpkeepRules).sanitation, [who for who in survivors(game) if not who.team]
    people, skipped = [who for who in there if who.human], hygiene(game).chore and not marked(game, "chore")
    change = Sum().add(counted(len(people), "human"), -rules.waste * len(people))
    change.become("halved by compost", change.value // 2 if built(game, "compost") else change.value)
    change.add("pest control", rules.pest_control * any(who.is_("pest-control") for who in there))
    change.add("spoiled food", -rules.spoiled_food * bool(at_hand(game, SPOILED)))
    change.add(LINGERING, -rules.lingering * bool(smell_called(game, LINGERING)))
    before = sanitation_tier(game)
    shift_sanitation(game, change.value, ", ".join(change.terms))
    if sanitation_tier(game) != before or skipped:
        game.tell(f"Sanitation is {sanitation_tier(game)}{', and the chore was skipped' * skipped}.", RULE, tone="warn")
    game.result(sanitation=sanitation(game))
    tier, extra = hygiene(game), rules.chore_skipped * skipped
    if game.one(World).begun or tier.chore:
        _risks(game, people, *(odds and odds + extra for odds in (tier.spoils, tier.sickens, tier.infects)))
    if game.one(World).quarantine and not _calls_for_quarantine(game):
        game.one(World).quarantine = False
        game.tell("The quarantine is lifted.", RULE, tone="good")


def _risks(game: Game, people: list[Sheet], spoils: int, sickens: int, infects: int) -> None:
    if supply(game, "food") and game.happens(spoils, "food spoils"):
        spoil(game, 1, "dirt", RULE)
    well = [who for who in people if not who.suffers("Severe Sickness")]
    spreads = hygiene(game).spreads and not game.one(World).quarantine
    for who in well if spreads or not well else [game.pick(well, "who may fall sick")] if sickens else []:
        if risk(game, sickens, "falling sick", who):
            worse = who.suffers(SICKNESS)
            mend(who, SICKNESS)
            wound(game, who, "Severe Sickness" if worse else SICKNESS)
    wounds = game.rules(SurvivorRules).injuries.open_wounds
    for who in people:
        hurt = next((injury.name for injury in who.injuries if injury.name in wounds), "")
        if hurt and risk(game, infects, "a wound turning bad", who):
            mend(who, hurt)
            wound(game, who, "Infected Wound")


def cold(game: Game) -> bool:
    return season(game) == "winter" and not has_power(game) and not fire_burns(game)


def morale_for_all(game: Game) -> Sum:
    """What the day does to everyone's morale."""
    rules, head, people = game.rules(SurvivorRules).morale, leader(game), humans(game)
    record = game.one(World).high_roads - game.one(World).low_roads
    # Despair and hope have lines of their own, and count once.
    resented = bool(head and {*map(fold, head.afflictions)} - {"hopeless"}) or record <= -rules.challenge_after
    admired = bool(head and {*map(fold, head.virtues)} - {"hopeful"}) or record >= rules.challenge_after
    causes = [
        (f"{sanitation_tier(game)} sanitation", hygiene(game).morale),
        (counted(len(problems(game)), "problem"), rules.problem * len(problems(game))),
        ("torchlight", -rules.problem * (lit(game, None) and not has_power(game))),
        (sky(game).name.lower(), sky(game).morale),
        ("cold", game.rules(UpkeepRules).sanitation.cold_morale * cold(game)),
        ("despair", rules.hopeless * sum(who.is_("hopeless") for who in people)),
        ("hope", rules.hopeful * sum(who.is_("hopeful") for who in people)),
        ("a leader hard to follow", rules.afflicted_leader * resented),
        ("a leader to look up to", rules.virtuous_leader * admired),
        ("a leader laid up", rules.burden * bool(head and seriously_hurt(game, head))),
        ("the walls held", rules.held * marked(game, "held")),
    ]
    change = Sum()
    for cause, amount in causes:
        change.add(cause, amount)
    return change


def settle_morale(game: Game) -> None:
    alike: dict[Nourishment, list[Sheet]] = {}
    for who in followers(game):
        alike.setdefault(who.nourishment, []).append(who)
    for fed, people in alike.items():
        change = morale_for_all(game).add(fed, game.rules(SurvivorRules).nourishment[fed].morale)
        shift_morale(game, people, change.value, ", ".join(change.terms))
        if change.terms and not change.value:
            game.say(f"Morale stays as it is ({', '.join(change.terms)}): {listed(people)}.", "siege.morale")
    hoard(game)


def weather_the_night(game: Game) -> None:
    world, weather = game.one(World), sky(game)
    world.bad_days = world.bad_days + 1 if weather.bad else 0
    if weather.corrodes:
        change_security(game, -weather.corrodes, weather.name.lower(), "siege.weather")
    if weather.soil and game.one(Garden).exists:
        shift_soil(game, -weather.soil, weather.name.lower())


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
        amount = (rules.energy.watch if on_watch else rules.energy.night) - game.rules(
            UpkeepRules
        ).sanitation.cold_rest * cold(game)
        restore(game, who, max(0, amount), "a night on watch" if on_watch else "a night's rest")
    stress = rules.nourishment[who.nourishment].stress if who.human else -rules.resolve.animal_calms
    stress = max(0, stress) + rules.energy.watch_stress if on_watch else stress  # Only a full night's rest eases it.
    shift_stress(game, who, stress, f"{who.nourishment}{', on watch' * on_watch}" if who.human else "a night's sleep")


def woken(game: Game, who: Sheet) -> None:
    """A long enough sleep is the night's rest of the day on which it began."""
    if who.slept_from is not None and game.now - who.slept_from >= game.rules(SurvivorRules).energy.night_hours * HOUR:
        day = game.clock.day_of(who.slept_from)
        if day == game.day and not who.foe:
            a_nights_rest(game, who, day)
