"""The day, the sky, places, neighbours and rivals, in and out of a save."""

from gmscreen.exchange.save import schema
from gmscreen.rules.common.time.waiting import set_day
from gmscreen.rules.kernel import NOWHERE, Game, fold
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.garden.plot import Garden
from gmscreen.rules.siege.scenes.factions import Faction, rivals
from gmscreen.rules.siege.scenes.numbers import Generation
from gmscreen.rules.siege.scenes.rivals import make_rivals, set_disposition
from gmscreen.rules.siege.survivors.neighbours import known_people
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.travel.places import kind_for
from gmscreen.rules.siege.world import MONTHS, Place, World

from .base import dump_features
from .names import name_apart, saved_name, spelt
from .people import Json


def load_day(game: Game, state: schema.GameState) -> None:
    set_day(game, state.current_day)
    world, days = game.one(World), game.rules(DayRules).mornings
    world.begun, world.mains, world.played_on = True, game.day < days.mains_fail, game.day >= days.victory
    if state.month:
        world.month = MONTHS[schema.MONTHS.index(state.month)]
    world.weather, world.weather_until = spelt(state.current_weather) or world.weather, game.day
    world.suggestions, world.pictures = state.show_suggested_options, state.image_gen_on
    world.quiet_days = state.days_since_last_major_event
    world.pace = "quiet" if state.player_movement_state == "Stealth" else "normal"


def dump_day(game: Game) -> Json:
    world = game.one(World)
    return {
        "currentDay": game.day,
        "month": world.month.title(),
        "currentWeather": spelt(world.weather),
        "showSuggestedOptions": world.suggestions,
        "daysSinceLastMajorEvent": world.quiet_days,
        "playerMovementState": "Stealth" if world.pace == "quiet" else "Normal",
        "imageGenOn": world.pictures,
    }


def load_world(game: Game, saved: schema.World) -> None:
    _load_places(game, saved)
    for each in saved.known_npcs:
        neighbour = Sheet(name=each.name, npc=True, location=NOWHERE, address=each.location)
        neighbour.relation = each.initial_relationship
        name_apart(game, neighbour)
        game.add(neighbour)
    _load_rivals(game, saved.rival_group)


def _load_places(game: Game, saved: schema.World) -> None:
    """A place that has only notes may be a secret, as the hidden garden is. More wait to be found by scouting."""
    places: dict[str, Place] = {}

    def place(name: str, **first: object) -> Place:
        if fold(name) not in places:
            usual = {"name": name, "kind": kind_for(game, name), "miles": 1, "state": "untouched"}
            places[fold(name)] = game.add(Place.model_validate(usual | first))
        return places[fold(name)]

    for known in saved.location_states:
        place(known.location_name, state=fold(known.state), searches=int(known.state != "Untouched"))
    for noted in saved.location_notes:
        garden = "garden" in fold(f"{noted.location_name} {noted.note}") and not game.one(Garden).exists
        first = {"kind": "garden"} if garden else {"state": "noted"}
        place(noted.location_name, hidden=True, **first).add_note(noted.note)
    for site in game.rules(Generation).districts[game.one(World).setting].places:
        place(site.name, kind=site.kind, miles=site.miles, blocked=site.blocked, hidden=True)


def _load_rivals(game: Game, saved: schema.Rivals) -> None:
    """They are made as for a new game, and then take whatever the save says of them."""
    make_rivals(game)
    [group] = game.all(Faction)
    group.archetype, group.goal = spelt(saved.archetype) or group.archetype, saved.goal or group.goal
    group.hidden = game.day <= game.rules(DayRules).rivals.competition
    if saved.leader:
        group.leader, group.leader_trait = saved.leader, ""
    kinds = game.rules(Generation).rival_groups.archetypes
    usual = next((kind.disposition for word, kind in kinds.items() if word in fold(group.archetype)), 0)
    set_disposition(game, group, usual if saved.disposition_score is None else saved.disposition_score)


def _known(place: Place) -> bool:
    return place.state != "noted" and not (place.hidden and place.state == "untouched")


def dump_world(game: Game) -> Json:
    places, group = game.all(Place), rivals(game)
    return {
        "specialFeatures": dump_features(game),
        "locationStates": [{"locationName": each.name, "state": each.state.title()} for each in places if _known(each)],
        "locationNotes": [
            {"locationName": each.name, "note": note} for each in places for note in each.notes.splitlines()
        ],
        "rivalGroup": {
            "archetype": group.archetype if group else "",
            "leader": group.leader if group else "",
            "goal": group.goal if group else "",
            "dispositionScore": group.disposition if group else 0,
        },
        "knownNpcs": [
            {"name": saved_name(game, each), "location": each.address, "initialRelationship": each.relation}
            for each in known_people(game)
            if not each.lost
        ],
    }
