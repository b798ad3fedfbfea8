"""New survivors, chosen or random, and quick foes."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from typing import Annotated

from gmscreen.rules.common.fights.foes import FoeName, FoeOptions
from gmscreen.rules.common.people.naming import random_name
from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.common.world.people import set_player
from gmscreen.rules.kernel import Amount, Event, Game, Label, Name, OneOf, Options, Several, command, fold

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
        if given is None:
            given = score(game, who, stat)
        give_score(game, who, stat, given)
    enlist(game, who)
    headline = f"{who}, {who.calling}, joins." if who.calling else f"{who} joins."
    stats = [f"{stat.capitalize()} {score(game, who, stat)} ({bonus(game, who, stat).value:+})" for stat in STATS]
    game.tell(headline, working=", ".join(stats), event=Event("joined", who.id))


@command("add Rook dex=15 cha=9 calling=courier", rule="d20.stats")
def add(
    game: Game,
    name: Name,
    *,
    calling: Calling = "",
    scores: SixScores,
    traits: tuple[Name, ...] = (),
    player: Name = "",
) -> None:
    """Add a survivor. Each score is from 1 to 20, and 10 unless given."""
    by_stat = dict(zip(STATS, astuple(scores), strict=True))
    who = Sheet(name=name, calling=calling, traits=traits)
    _join(game, who, by_stat)
    if player:
        set_player(game, who, player)


def _free_callings(game: Game) -> list[str]:
    """Those that no survivor has, while they last."""
    callings = list(game.rules(Survivors).callings)
    taken = {fold(who.calling) for who in game.all(Sheet) if who.in_party and not who.gone and not who.hidden}
    return [calling for calling in callings if fold(calling) not in taken] or callings


@command("random", "random Rook calling=medic", rule="d20.stats")
def random(game: Game, name: Name = "", *, calling: Calling = "") -> None:
    """Add a survivor with a random name, calling and scores."""
    table = game.rules(Survivors)
    calling = calling or game.pick(_free_callings(game), "a calling")
    best, *others = table.random_scores
    best_stat = table.callings.get(calling) or game.pick(STATS, "the best stat")
    scores = {best_stat: best}
    for value in others:
        unscored = [stat for stat in STATS if stat not in scores]
        scores[game.pick(unscored, f"the stat at {value}")] = value
    name = name or random_name(game, table.random_names)
    _join(game, Sheet(name=name, calling=calling), scores)


@command("foe Walker count=3", "foe Warden toughness=3", "foe Pack kind=dog count=5 group", rule="table.foes")
def foe(
    game: Game, name: FoeName, *, arrival: FoeOptions, toughness: Several | None = None, damage: Amount | None = None
) -> None:
    """Add quick foes, each alone or as one group."""
    kind = game.rules(D20Rules).foes[arrival.template(game, name)]
    falls_at = toughness or kind.toughness
    deals = kind.damage if damage is None else damage
    arrival.muster(game, name, lambda each: Sheet(name=each, toughness=falls_at, damage=deals))
