"""From a typed name to a thing, and back."""

from gmscreen.rules.common.people.party import Team, foes, party
from gmscreen.rules.kernel import Game, Named, Person, Refusal, fold, quoted
from gmscreen.rules.kernel.matching import ambiguous, candidates, unknown
from gmscreen.rules.skirmish.board.pieces import Body

CROWDS = ("all", "party", "foes")


def of_kind(game: Game, kind: type[Named]) -> list[Named]:
    kinds = [kind] if hasattr(kind, "noun") else [k for k in game.rulebook.classes.values() if issubclass(k, kind)]
    return [thing for each in kinds for thing in game.all(each)]


def noun_for(kind: type[Named]) -> str:
    return "survivor or foe" if issubclass(kind, Person) else getattr(kind, "noun", "thing")


def namesakes(game: Game, name: str, kind: type[Named] = Named) -> list[Named]:
    def by_name() -> dict[str, list[Named]]:
        named: dict[str, list[Named]] = {}
        for thing in of_kind(game, kind):
            named.setdefault(fold(thing.name), []).append(thing)
        return named

    found = game.state.cached_names((namesakes, kind), by_name).get(fold(name), [])
    return [thing for thing in found if isinstance(thing, kind)]


def called(game: Game, word: str, kind: type[Named] = Named) -> list[Named]:
    """The things that a word may mean. `project:Truck` says which kind."""
    if exact := namesakes(game, word, kind):
        return exact
    things = of_kind(game, kind)
    found = candidates(word, things, lambda thing: thing.name)
    noun, _, name = word.partition(":")
    return found or candidates(name, [thing for thing in things if thing.noun == fold(noun)], lambda t: t.name)


def the_one(game: Game, word: str, found: list[Named], kind: type[Named] = Named) -> Named:
    ids = {thing.id for thing in found}
    found = [thing for thing in found if not (isinstance(thing, Body) and thing.person in ids)]  # They are one.
    if not found:
        raise unknown(word, (thing.name for thing in of_kind(game, kind)), f"{noun_for(kind)} called")
    if len(found) > 1:
        raise ambiguous(word, (handle(game, thing) if kind is Named else thing.name for thing in found))
    return found[0]


def targets(game: Game, word: str, kind: type[Named]) -> list[Named]:
    """The thing named, or everyone in `all`, `party`, `foes` or a team."""
    found = called(game, word, kind)
    if not any(fold(thing.name) == fold(word) for thing in found) and (crowd := _crowd(game, word, kind)) is not None:
        if not crowd:
            raise Refusal(f"'{word}' is nobody at present.")
        return crowd
    return [the_one(game, word, found, kind)]


def _crowd(game: Game, word: str, kind: type[Named]) -> list[Named] | None:
    if not issubclass(kind, Person):
        return of_kind(game, kind) if fold(word) == "all" and kind is not Named else None
    if fold(word) in CROWDS:
        return [*(foes if fold(word) == "foes" else party)(game)]
    team = next((team for team in game.all(Team) if fold(team.name) == fold(word)), None)
    return [who for who in party(game) if who.team == team.id] if team else None


def handle(game: Game, thing: Named) -> str:
    """What to type to mean exactly this thing, where any kind of thing could stand."""
    folded = fold(thing.name)
    shared = (not thing.someone and folded in game.campaign.reserved()) or len(namesakes(game, folded)) > 1
    return quoted(f"{thing.noun}:{thing.name}" if shared else thing.name)
