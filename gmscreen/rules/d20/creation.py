"""New survivors, chosen or random, and quick foes."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from typing import Annotated

from gmscreen.rules.common.fights.foes import Arrival, FoeName
from gmscreen.rules.common.people.naming import random_name
from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.kernel import Amount, Game, Label, Name, OneOf, Options, Several, command

from .numbers import STATS, D20Rules, Stat, Survivors
from .sheet import Sheet, bonus, give_score, score

Calling = Annotated[Name, OneOf(lambda game: list(game.rules(Survivors).callings), others=True)]


@dataclass(frozen=True)
class SixScores(Options):
    str_: Annotated[Amount | None, Label("Strength")] = None
    dex: Annotated[Amount | None, Label("Dexterity")] = None
    con: Annotated[Amount | None, Label("Constitution")] = None
    int_: Annotated[Amount | None, Label("Intelligence")] = None
    wis: Annotated[Amount | None, Label("Wisdom")] = None
    cha: Annotated[Amount | None, Label("Charisma")] = None


def _join(game: Game, who: Sheet, scores: Mapping[Stat, int | None]) -> None:
    for stat in STATS:
        given = scores[stat]
        give_score(game, who, stat, score(game, who, stat) if given is None else given)
    enlist(game, who)
    stats = (f"{s.capitalize()} {score(game, who, s)} ({bonus(game, who, s).value:+})" for s in STATS)
    game.tell(f"{who}{f', {who.calling},' if who.calling else ''} joins: {', '.join(stats)}.")


@command("add Rook dex=15 cha=9 calling=courier", rule="d20.stats")
def add(game: Game, name: Name, *, calling: Calling = "", scores: SixScores, traits: tuple[Name, ...] = ()) -> None:
    """Add a survivor. Each score is from 1 to 20, and 10 unless given."""
    _join(game, Sheet(name=name, calling=calling, traits=traits), dict(zip(STATS, astuple(scores), strict=True)))


@command("random", "random Rook calling=medic", rule="d20.stats")
def random(game: Game, name: Name = "", *, calling: Calling = "") -> None:
    """Add a survivor with a random name, calling and scores."""
    table = game.rules(Survivors)
    calling = calling or game.pick(list(table.callings), "a calling")
    best, *others = table.random_scores
    scores = {table.callings.get(calling) or game.pick(STATS, "the best stat"): best}
    for each in others:
        scores[game.pick([stat for stat in STATS if stat not in scores], f"the stat at {each}")] = each
    _join(game, Sheet(name=name or random_name(game, table.random_names), calling=calling), scores)


@command("foe Walker count=3", "foe Warden toughness=3", "foe Pack kind=dog count=5 group", rule="table.foes")
def foe(
    game: Game, name: FoeName, *, arrival: Arrival, toughness: Several | None = None, damage: Amount | None = None
) -> None:
    """Add quick foes, each alone or as one group."""
    kind = game.rules(D20Rules).foes[arrival.template(game, name)]
    fells, deals = toughness or kind.toughness, kind.damage if damage is None else damage
    arrival.muster(game, name, lambda each: Sheet(name=each, toughness=fells, damage=deals))
