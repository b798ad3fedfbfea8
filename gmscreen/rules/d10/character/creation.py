"""Making a survivor, by points or at random."""

from dataclasses import dataclass
from typing import Annotated

from gmscreen.rules.common.people.naming import random_name
from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.common.world.people import set_player
from gmscreen.rules.d10.numbers import Attribute, Backgrounds, D10Rules
from gmscreen.rules.kernel import Amount, Event, Game, Label, Name, OneOf, Options, command, counted, fold, listed

from .modifiers import set_genetic
from .scores import dodge, max_hp, points
from .sheet import ATTRIBUTES, FIELDS, Need, Sheet

Occupation = Annotated[Name, OneOf(lambda game: game.rules(Backgrounds).occupations, others=True)]
Genetic = Annotated[Name, OneOf(lambda game: game.rules(Backgrounds).genetic, others=True), Label("Genetic trait")]


@dataclass(frozen=True)
class SevenScores(Options):
    str_: Annotated[Amount | None, Label("Strength")] = None
    dex: Annotated[Amount | None, Label("Dexterity")] = None
    con: Annotated[Amount | None, Label("Constitution")] = None
    int_: Annotated[Amount | None, Label("Intelligence")] = None
    per: Annotated[Amount | None, Label("Perception")] = None
    wil: Annotated[Amount | None, Label("Willpower")] = None
    luck: Amount | None = None

    def given(self) -> dict[Attribute, int]:
        values = {attribute: getattr(self, field) for attribute, field in FIELDS.items()}
        return {attribute: value for attribute, value in values.items() if value is not None}


def blank_sheet(game: Game, name: str, scores: dict[Attribute, int]) -> Sheet:
    """Whole and just fed, with the starting score wherever none is given."""
    start = game.rules(D10Rules).creation.start
    fed = Need(since=game.now)
    written = {field: scores.get(attribute, start) for attribute, field in FIELDS.items()}
    who = Sheet.model_validate({"name": name, "food": fed, "water": fed, **written})
    who.hp = max_hp(game, who).value
    return who


@command(
    "add Mara str=4 dex=3 con=4 int=2 per=3 wil=4 luck=2",
    "add Ida int=6 occupation=doctor hobbies=fishing,chess genetic=needs-glasses",
    rule="d10.creation",
)
def add(
    game: Game,
    name: Name,
    *,
    scores: SevenScores,
    occupation: Occupation = "",
    hobbies: tuple[Name, ...] = (),
    genetic: Genetic = "",
    traits: tuple[Name, ...] = (),
    player: Name = "",
) -> None:
    """Add a survivor, by spending points to raise attributes from 1."""
    rules = game.rules(D10Rules).creation
    who = blank_sheet(game, name, scores.given())
    for attribute, value in scores.given().items():
        limits = f"{ATTRIBUTES[attribute]} is from {rules.start} to {rules.most_at_creation} at creation, not {value}"
        game.require(rules.start <= value <= rules.most_at_creation, limits)
    left = points(game, who).value
    game.require(left >= 0, f"That spends {rules.points - left} points of {rules.points}: take {-left} back")
    who.hobbies = tuple({fold(hobby): hobby for hobby in hobbies}.values())
    game.require(len(who.hobbies) <= rules.hobbies, f"A survivor starts with {rules.hobbies} hobbies at most")
    who.occupation = occupation
    who.traits = traits
    who.fate = game.rules(D10Rules).fate.start
    set_genetic(game, who, genetic)
    enlist(game, who)
    if player:
        set_player(game, who, player)
    unspent = f"{counted(left, 'point')} of {rules.points} left" if left > 0 else "every point spent"
    game.tell(f"{who} joins, with {unspent}.", working=score_line(game, who), event=Event("joined", who.id))
    if background := [each for each in (who.occupation, *who.hobbies, who.genetic) if each]:
        game.tell(f"Background: {listed(background)}.", "d10.training")
    game.result(name=who.name, points=left)


def score_line(game: Game, who: Sheet) -> str:
    attributes = ", ".join(f"{attribute.capitalize()} {who.bought(attribute)}" for attribute in ATTRIBUTES)
    return f"{attributes}; HP {who.hp}, dodge {dodge(game, who).value}"


@command("random", "random Sam", rule="d10.creation", verb="random")
def random_survivor(game: Game, name: Name = "") -> None:
    """Add a random survivor, with every point spent."""
    rules = game.rules(D10Rules).creation
    lists = game.rules(Backgrounds)
    scores = dict.fromkeys(ATTRIBUTES, rules.start)
    for _ in range(rules.points):
        raisable = [attribute for attribute in scores if scores[attribute] < rules.most_at_creation]
        if raisable:
            scores[game.pick(raisable, "a point")] += 1
    unchosen = list(lists.hobbies)
    hobbies: list[str] = []
    while unchosen and len(hobbies) < rules.hobbies:
        hobbies.append(game.pick(unchosen, "a hobby"))
        unchosen.remove(hobbies[-1])
    add(
        game,
        name or random_name(game, lists.names),
        scores=SevenScores(*scores.values()),
        occupation=game.pick(lists.occupations, "an occupation"),
        hobbies=tuple(hobbies),
        genetic=game.pick(list(lists.genetic), "a genetic trait"),
    )
