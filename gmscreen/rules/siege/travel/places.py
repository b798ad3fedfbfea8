"""Places to scavenge, what they hold, and what a party can carry home."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, cast

from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.common.world.places import new_location
from gmscreen.rules.kernel import (
    Between,
    Event,
    Game,
    Id,
    Label,
    Name,
    OneOf,
    Text,
    Thing,
    command,
    fold,
    number,
    readable,
)
from gmscreen.rules.siege.advantages import Advantages, has_bicycle
from gmscreen.rules.siege.items.gear import described, kind_of, receive, titled
from gmscreen.rules.siege.items.numbers import ItemRules, LootTable
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet, survivors
from gmscreen.rules.siege.survivors.stress import group_morale
from gmscreen.rules.siege.world import Place, World

RULE = "siege.loot"


class Trip(Thing):
    """A party that is held up on an outing, with the haul that it will bring home."""

    noun = "trip"
    team: Id
    miles: Fraction
    haul: Mapping[str, int] = {}


def kind_for(game: Game, name: str) -> str:
    """The loot table that a place's name suggests."""
    tables = game.rules(ItemRules).loot
    for kind in reversed(list(tables)):
        if any(word in fold(name) for word in tables[kind].words):
            return kind
    return "house"


@readable()
def get_places(game: Game) -> list[dict[str, object]]:
    return [
        place.model_dump(exclude={"id"}) | {"miles": place.miles, "notes": place.notes.splitlines()}
        for place in game.all(Place)
    ]


def _kinds(game: Game) -> list[str]:
    return [*game.rules(ItemRules).loot, "garden"]


@command("location Boatyard kind=hardware miles=1", rule=RULE)
def location(
    game: Game,
    name: Name,
    *,
    kind: Annotated[str, OneOf(_kinds)] = "",
    miles: Annotated[Fraction, Between(0, 1000)] = Fraction(1),
    known: Annotated[str, Label("What players know")] = "",
    notes: Annotated[str, Label("Your own notes")] = "",
) -> None:
    """Add a place to scavenge. Its kind is its loot table."""
    made = cast("Place", new_location(game, name))
    made.kind = kind or kind_for(game, name)
    made.state = "untouched"
    made.miles = miles
    made.known = known
    made.notes = notes
    game.tell(f"{made}: {made.kind}, {number(miles)} mi away.")


@command("remark Boatyard left a crowbar under the slipway", rule="siege.world")
def remark(game: Game, place: Place, note: Text) -> None:
    """Note a lasting change at a place. It is read out on the next visit."""
    place.add_note(note)
    game.say(f"{place}: {note}", event=Event("note", place.id, note=note))


def draw_loot(game: Game, place: Place) -> dict[str, int]:
    """One visit's finds, and what it leaves of the place."""
    rules = game.rules(ItemRules)
    looting = rules.looting
    table = rules.loot.get(place.kind, rules.loot["house"])
    if place.state in ("depleted", "noted"):
        game.tell(f"{place} has nothing left worth taking.", RULE, tone="warn")
        return {}
    draws = looting.untouched if place.state == "untouched" else looting.looted
    found: dict[str, int] = {}
    rolled = []
    for _ in range(draws.draws):
        face = game.roll(100, "the rarity of a find")
        if face <= draws.common:
            rarity = "common"
        elif face <= draws.common + draws.uncommon:
            rarity = "uncommon"
        else:
            rarity = "rare"
        name, amount = _one_find(game, getattr(table, rarity))
        found[name] = found.get(name, 0) + amount
        rolled.append(f"{face} {rarity}")
    finds = described(game, found) if found else "no draws"
    game.say(
        f"{place}, {place.state}: {finds}.", RULE, working=", ".join(rolled), event=Event("found", place.id, "loot")
    )
    found |= _flavour(game, table)
    if place.state == "looted":
        place.searches = max(place.searches, 1)
    place.searches += 1
    place.state = "depleted" if place.cache or place.searches >= looting.depleted_after else "looted"
    return found


def _one_find(game: Game, names: Sequence[str]) -> tuple[str, int]:
    rules = game.rules(ItemRules)
    name = game.pick(names, "the find")
    if name == "book":
        return game.pick(list(rules.books), "the book"), 1
    dice = "1"
    if name in rules.looting.bulk:
        dice = rules.looting.bulk_dice
    elif any(kind.ammunition == name for kind in rules.gear.values()):
        dice = rules.looting.rounds
    return name, max(1, game.roll_dice(dice, f"how much {name}").total)


def _flavour(game: Game, table: LootTable) -> dict[str, int]:
    looting = game.rules(ItemRules).looting
    if not table.flavour or game.pick(range(100), "a keepsake") >= looting.flavour_percent:
        return {}
    name = game.pick(table.flavour, "the keepsake")
    game.tell(f"Among the finds: {titled(name)}.", RULE)
    game.tell(draw_line(game, "its story", looting.stories), RULE)
    return {name: 1}


def slots_of(game: Game, people: Sequence[Sheet], found: Mapping[str, int], *, driving: bool = False) -> int:
    """Pockets, strong backs, a bag each while there are any, even just found, and the vehicle or else a pack animal."""
    rules = game.rules(ItemRules).slots
    carriers = [who for who in people if who.human]
    bags = sum(int(at_hand(game, name, people[0])) + found.get(name, 0) for name in rules.bags)
    slots = rules.pockets * len(carriers) + rules.bag * min(bags, len(carriers))
    advantages = game.rules(Advantages)
    slots += advantages.traits.strong_slots * len([who for who in carriers if who.is_("strong")])
    if driving and has_bicycle(game):
        return slots + advantages.features.bicycle_slots
    if driving:
        return slots + rules.vehicle
    beasts = [who for who in survivors(game) if who.team == people[0].team and who.is_("beast-of-burden")]
    return slots + rules.pack_animal * len(beasts)


def pack(game: Game, found: Mapping[str, int], slots: int) -> dict[str, int]:
    """As many stacks as there are slots. The GM says what is left behind, and the least useful is offered first."""
    rules = game.rules(ItemRules)
    haul = dict(found)
    parts = {name for recipe in rules.recipes.values() for name in recipe.parts}

    def use(name: str) -> tuple[bool, bool, bool]:
        vital = name in rules.looting.bulk or name in rules.slots.bags
        return vital, bool(kind_of(game, name)) or name in game.rules(SurvivorRules).injuries.supplies, name in parts

    while len(haul) > slots:
        labels = {name: f"×{haul[name]}" if haul[name] > 1 else "" for name in sorted(haul, key=use)}
        left = game.ask(f"{len(haul)} finds, and room for {slots}. Leave what?", labels)
        game.tell(f"Left behind: {described(game, {left: haul.pop(left)})}.", "siege.inventory")
    return haul


def bring_home(game: Game, haul: Mapping[str, int]) -> None:
    rules = game.rules(ItemRules)
    manuals = [name for name, book in rules.books.items() if book.effect == "manual"]
    hopeful = [
        name
        for name in haul
        if name in (*rules.looting.hope_items, *manuals) and f"found {name}" not in game.one(World).seen
    ]
    receive(game, haul, rule=RULE)
    for name in hopeful:
        game.one(World).seen += (f"found {name}",)
        group_morale(game, game.rules(SurvivorRules).morale.hope_item, titled(name))


def discover(game: Game, most: int, rule: str, within: Fraction | None = None) -> list[Place]:
    """Reveal places that nobody knew of, the nearest first."""
    unknown = [place for place in game.all(Place) if place.hidden and (within is None or place.miles <= within)]
    found = sorted(unknown, key=lambda place: place.miles)[:most]
    for place in found:
        place.hidden = False
        game.tell(
            f"Found: {place}, {number(place.miles)} mi away.",
            rule,
            tone="good",
            event=Event("found", place.id, "place"),
        )
    return found
