"""Reading any value, and the GM's corrections."""

from collections.abc import Mapping

from pydantic import JsonValue

from gmscreen.commands.paths.assigning import assign
from gmscreen.commands.paths.reading import ValuePath, attributes, locate, plain, value_at, worded
from gmscreen.rules.kernel import (
    Assignment,
    Game,
    Name,
    Named,
    Refusal,
    Sum,
    VisibilityChanged,
    command,
    fold,
    readable,
)
from gmscreen.rules.kernel.game import Last
from gmscreen.rules.kernel.withheld import is_withheld


@command("get Mara.hp", "get noise", "get last.outcome", effect="question")
def get(game: Game, path: str) -> None:
    """Read any value, derived ones too."""
    place = locate(game, path)
    game.value = plain(game, value_at(game, place), whole=not place.steps)
    game.say(f"{place}: {worded(game.value)}")


@command("why noise", effect="question")
def why(game: Game, path: str) -> None:
    """Show the arithmetic behind a derived value."""
    place = locate(game, path)
    value = value_at(game, place)
    game.value = plain(game, value)
    game.say(f"{place}: {value if isinstance(value, Sum) else worded(game.value)}")


@command("set Mara.hp=4", "set noise+=10 stock.food-=1", rule="table.corrections")
def set_(game: Game, *changes: Assignment) -> None:
    """Correct values with =, += or -=. This sets off no rule."""
    from gmscreen.commands.paths.sentences import reading_of, say_change

    if not changes:
        raise Refusal("`set` needs a path and a value, as in: set noise=30")
    for change in changes:
        place = locate(game, change.path)
        before = reading_of(game, place)
        assign(game, place, change)
        say_change(game, place, before)
        if _ends_a_secret(game, place, before.value):
            game.say("Wherever the players see this value, they now see the true one.", tone="warn")


def _ends_a_secret(game: Game, place: ValuePath, before: object) -> bool:
    """What was added to a list in secret stays so."""
    if game.secret or not place.owner or len(place.steps) != 1 or isinstance(before, list):
        return False
    field = attributes(place.owner).get(fold(place.steps[0]), "")
    return bool(field) and is_withheld(game, place.owner, field) and plain(game, value_at(game, place)) != before


@command('rename Mara "Mara Voss"', rule="table.corrections")
def rename(game: Game, thing: Named, name: Name) -> None:
    """Give a survivor, a group, a project or anything else a new name."""
    before = thing.name
    game.claim_name(thing, name)
    thing.name = name
    game.say(f"{before} is now called {thing}.")


@command("remove Mara", rule="table.corrections")
def remove(game: Game, thing: Named) -> None:
    """Take something out of the campaign altogether."""
    game.say(f"Removed {thing}.")
    game.remove(thing)


@command("hide Mara", rule="table.secrets")
def hide(game: Game, thing: Named) -> None:
    """Keep something from the players' screen."""
    thing.hidden = True
    game.emit(VisibilityChanged(thing))
    game.say(f"{thing} is hidden from the players.")


@command("reveal Mara", rule="table.secrets")
def reveal(game: Game, thing: Named) -> None:
    """Show something on the players' screen."""
    thing.hidden = False
    game.emit(VisibilityChanged(thing))
    game.say(f"{thing} is shown to the players.")


@readable()
def get_last(game: Game) -> Mapping[str, JsonValue]:
    return game.one(Last).result
