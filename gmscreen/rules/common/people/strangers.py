"""Someone whom the GM did not prepare: a name, two traits and a need."""

from itertools import count
from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import Game, Name, Named, Person, RulesFile, RulesSection, command, fold, listed, quoted

Names = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=36)], ...], Field(min_length=1)]
Phrases = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=80)], ...], Field(min_length=1)]


class Makings(RulesSection):
    given_names: Names
    family_names: Names
    trades: Phrases
    manners: Phrases
    looks: Phrases
    needs: Phrases


class Strangers(RulesFile):
    file, prefix = "common/strangers", "table"
    strangers: Makings


class Stranger(Named):
    noun = "stranger"
    traits: tuple[str, ...] = ()
    look: str = ""
    need: str = ""
    notes: str = ""


@command("stranger", 'stranger "Old Maud" need="a lift to the coast"', key="@", rule="table.strangers")
def stranger(game: Game, name: Name | None = None, *, traits: tuple[Name, ...] = (), need: str = "") -> None:
    """Make up a stranger with a name, two traits and a need. What you give is kept, and the rest is drawn."""
    makings = game.rules(Strangers).strangers
    met = Stranger(
        name=name or _fresh_name(game, makings),
        hidden=True,
        traits=traits or (game.pick(makings.trades, "a trade"), game.pick(makings.manners, "a manner")),
        look=game.pick(makings.looks, "a look"),
        need=need or game.pick(makings.needs, "a need"),
    )
    game.add(met)
    game.say(f"{met} ({listed(met.traits)}), with {met.look}, needs {met.need}.")
    game.result(name=met.name, traits=list(met.traits), look=met.look, need=met.need)


def _fresh_name(game: Game, makings: Makings) -> str:
    """While they last, a given name that nobody has, so that a few letters are enough to type."""
    taken = {fold(who.name) for who in [*game.all(Person), *game.all(Stranger)]}
    firsts = {name.partition("-")[0] for name in taken}
    given = [name for name in makings.given_names if fold(name) not in firsts] or makings.given_names
    name = f"{game.pick(given, 'a given name')} {game.pick(makings.family_names, 'a family name')}"
    return next(each for n in count(1) if fold(each := f"{name} {n}" if n > 1 else name) not in taken)


@command("stranger join Maud", rule="table.strangers")
def stranger_join(game: Game, who: Stranger) -> None:
    """Make a stranger one of the party, with a plain sheet, their traits, and their need in the notes."""
    game.remove(who)
    game.campaign.perform(game, f"add name={quoted(who.name)}")
    joined = game.all(Person)[-1]
    joined.traits += tuple(trait for trait in who.traits if trait not in joined.traits)
    joined.notes = " ".join(filter(None, [joined.notes, who.need and f"Needs {who.need}.", who.notes]))
