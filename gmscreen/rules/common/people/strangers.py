"""Someone whom the GM did not prepare: a name, two traits and a need."""

from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import (
    Event,
    Game,
    Name,
    Named,
    Person,
    RulesFile,
    RulesSection,
    command,
    fold,
    listed,
    quoted,
)

from .naming import unused_name

Names = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=36)], ...], Field(min_length=1)]
Phrases = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=80)], ...], Field(min_length=1)]


class StrangerLists(RulesSection):
    given_names: Names
    family_names: Names
    trades: Phrases
    manners: Phrases
    looks: Phrases
    needs: Phrases


class StrangerRules(RulesFile):
    file, prefix = "common/strangers", "table"
    strangers: StrangerLists


class Stranger(Named):
    noun = "stranger"
    traits: tuple[str, ...] = ()
    look: str = ""
    need: str = ""
    notes: str = ""


@command("stranger", 'stranger "Old Maud" need="a lift to the coast"', key="@", rule="table.strangers")
def stranger(game: Game, name: Name | None = None, *, traits: tuple[Name, ...] = (), need: str = "") -> None:
    """Make up a stranger with a name, two traits and a need. What you give is kept, and the rest is drawn."""
    lists = game.rules(StrangerRules).strangers
    met = Stranger(
        name=name or _fresh_name(game, lists),
        hidden=True,
        traits=traits or (game.pick(lists.trades, "a trade"), game.pick(lists.manners, "a manner")),
        look=game.pick(lists.looks, "a look"),
        need=need or game.pick(lists.needs, "a need"),
    )
    game.add(met)
    game.say(f"{met} ({listed(met.traits)}), with {met.look}, needs {met.need}.", event=Event("met", met.id))
    game.result(name=met.name, traits=list(met.traits), look=met.look, need=met.need)


def _fresh_name(game: Game, lists: StrangerLists) -> str:
    """While they last, a given name that nobody has, so that a few letters are enough to type."""
    taken = {fold(who.name) for who in [*game.all(Person), *game.all(Stranger)]}
    first_names = {name.partition("-")[0] for name in taken}
    given = [name for name in lists.given_names if fold(name) not in first_names] or lists.given_names
    name = f"{game.pick(given, 'a given name')} {game.pick(lists.family_names, 'a family name')}"
    return unused_name(name, taken)


@command("stranger join Maud", rule="table.strangers")
def stranger_join(game: Game, who: Stranger) -> None:
    """Make a stranger one of the party, with a plain sheet, their traits, and their need in the notes."""
    game.remove(who)
    game.campaign.perform(game, f"add name={quoted(who.name)}")
    joined = game.all(Person)[-1]
    joined.traits += tuple(trait for trait in who.traits if trait not in joined.traits)
    need = f"Needs {who.need}." if who.need else ""
    joined.notes = " ".join(note for note in (joined.notes, need, who.notes) if note)
