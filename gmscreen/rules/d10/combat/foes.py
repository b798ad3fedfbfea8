"""Foes and zombies, from templates or from scores of the GM's own."""

from typing import Annotated

from gmscreen.rules.common.fights.foes import FoeName, FoeOptions
from gmscreen.rules.common.world.people import raise_dead
from gmscreen.rules.d10.character.creation import SevenScores, blank_sheet, score_line
from gmscreen.rules.d10.character.scores import max_hp, set_max_hp
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Sheet
from gmscreen.rules.d10.numbers import Attribute, D10Rules, FoeTable, FoeTemplate
from gmscreen.rules.kernel import Game, OneOf, Person, Several, command, fold

from .weapons import WeaponName

RULE = "d10.zombies"


def from_template(game: Game, name: str, kind: str, template: FoeTemplate, own: dict[Attribute, int]) -> Sheet:
    start = game.rules(D10Rules).creation.start
    scores = {**template.scores, **own}
    multiplied = {each: scores.get(each, start) * template.times.get(each, 1) for each in ATTRIBUTES}
    who = blank_sheet(game, name, multiplied)
    who.foe = True
    who.zombie = template.zombie
    who.template = kind
    who.stride = template.stride
    who.weapon = template.weapon
    return who


@command("foe Walker count=3", "foe Raider dex=3 luck=2 con=4", "foe Bloater kind=tank con=4", rule=RULE)
def foe(
    game: Game,
    name: FoeName,
    *,
    arrival: FoeOptions,
    scores: SevenScores,
    hp: Several | None = None,
    weapon: WeaponName | None = None,
) -> None:
    """Add foes: from the template that the name suggests, or with your scores."""
    own = scores.given()
    kind = arrival.template(game, name)
    if not arrival.kind and kind not in fold(name):
        kind = "human"
    template = game.rules(FoeTable).foes[kind]
    if own and not arrival.kind:
        template = FoeTemplate(zombie=template.zombie)

    def make(each: str) -> Sheet:
        who = from_template(game, each, kind, template, own)
        who.weapon = weapon or who.weapon
        if hp:
            set_max_hp(game, who, hp)
            who.hp = hp
        return who

    _describe(game, arrival.muster(game, name, make)[0])


def _describe(game: Game, who: Sheet) -> None:
    game.say("Zombie." if who.zombie else "Living.", working=score_line(game, who))


def _fallen(game: Game) -> list[str]:
    return [who.name for who in game.all(Person) if who.gone in ("turned", "dead")]


Fallen = Annotated[Sheet, OneOf(_fallen)]


@command("rise Mara", rule="d10.infection")
def rise(game: Game, who: Fallen) -> None:
    """Have one who has turned or died get up as a zombie, with the scores that they had."""
    game.require(who.gone in ("turned", "dead"), f"{who} has not turned or died")
    own = {attribute: who.bought(attribute) for attribute in ATTRIBUTES}
    zombie = from_template(game, who.name, "zombie", FoeTemplate(zombie=True), own)
    _describe(game, raise_dead(game, who, zombie))


def next_of_the_group(game: Game, group: Sheet) -> None:
    group.hp = max_hp(game, group).value
    group.passed_out = False
    group.wounds = ()
    group.fades_at = None
    group.strain = group.blood_loss = group.wasting = 0
