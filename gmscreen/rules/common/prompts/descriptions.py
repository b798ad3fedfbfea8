"""What a location looks like, room by room, and the dead who belong there."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import model_validator

from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Game, Id, Label, OneOf, Removing, RulesFile, RulesSection, Thing, command, on

from .drawing import Lines, draw_line, has_word

RULE = "table.prompts"
ANY = "any"
STREET = "street"


class PlaceKind(RulesSection):
    words: tuple[str, ...] = ()
    """In a location's name."""
    outdoors: bool = False
    """If so, it borrows no sights or rooms from `any`."""
    sights: Lines
    rooms: Lines
    zombies: Lines


class PlaceKinds(RulesFile):
    file = "common/descriptions"
    prefix = "table"
    descriptions: Mapping[str, PlaceKind]

    @model_validator(mode="after")
    def _has_the_general_kinds(self) -> Self:
        for kind in (ANY, STREET):
            if kind not in self.descriptions:
                raise ValueError(f"needs {kind}")
        return self


class Description(Thing):
    """What was last drawn for one location, kept for the GM to read."""

    noun = "description"
    location: Id
    kind: str = ""
    """The one that the GM gave, if any."""
    sight: str = ""
    room: str = ""
    zombie: str = ""


def description_of(game: Game, location: Location) -> Description | None:
    return next((each for each in game.all(Description) if each.location == location.id), None)


def _begun(game: Game, location: Location) -> Description:
    return description_of(game, location) or game.add(Description(location=location.id))


def kind_of(game: Game, location: Location) -> str:
    """The GM's word for it, or what its name suggests, or the kind that the core gives it."""
    kinds = game.rules(PlaceKinds).descriptions
    description = description_of(game, location)
    if description and description.kind in kinds:
        return description.kind
    for name, kind in reversed(list(kinds.items())):
        if has_word(location.name, kind.words):
            return name
    own = getattr(location, "kind", ANY)
    return own if own in kinds else ANY


def look_around(game: Game, location: Location, *, public: bool = False) -> None:
    """The first sight of a location, once, and then one more room."""
    kinds = game.rules(PlaceKinds).descriptions
    kind = kinds[kind_of(game, location)]
    spare = kind if kind.outdoors else kinds[ANY]
    description = _begun(game, location)
    if not description.sight:
        description.sight = draw_line(game, "the first sight", kind.sights, spare.sights)
        game.say(f"{location}: {description.sight}", RULE, public=public)
    description.room = draw_line(game, "a room", kind.rooms, spare.rooms)
    game.say(description.room, RULE, public=public and not location.hidden)


def draw_zombie(game: Game, location: Location | None) -> str:
    """A sentence about one of the dead at a location, or else in the street."""
    kinds = game.rules(PlaceKinds).descriptions
    kind = kinds[kind_of(game, location) if location else STREET]
    return draw_line(game, "a zombie", kind.zombies, kinds[ANY].zombies)


@command("describe Pharmacy", "describe Pharmacy zombie", "describe Pharmacy kind=shop public", rule=RULE)
def describe(
    game: Game,
    location: Location,
    what: Literal["room", "zombie"] = "room",
    *,
    kind: Annotated[str, OneOf(lambda game: list(game.rules(PlaceKinds).descriptions)), Label("Kind of place")] = "",
    public: bool = False,
) -> None:
    """Draw words to read aloud: the next room of a location, or one of its dead. They are secret unless `public`."""
    description = _begun(game, location)
    if kind and kind != kind_of(game, location):
        description.become(Description(id=description.id, location=location.id, kind=kind))
    if what == "room":
        look_around(game, location, public=public)
    else:
        description.zombie = draw_zombie(game, location)
        game.say(description.zombie, public=public and not location.hidden)


@on(Removing)
def a_description_goes_with_its_location(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Location) and (description := description_of(game, event.thing)):
        game.remove(description)
