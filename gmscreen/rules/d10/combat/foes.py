"""Foes and zombies, from templates or from scores of the GM's own."""

from typing import Annotated

from gmscreen.rules.common.fights.foes import Arrival, FoeName, muster
from gmscreen.rules.d10.character.creation import Scores, blank_sheet, score_line
from gmscreen.rules.d10.character.scores import dodge, max_hp, set_max_hp
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Sheet
from gmscreen.rules.d10.numbers import Attribute, Bestiary, D10Rules, Template
from gmscreen.rules.kernel import Game, OneOf, Person, Several, command, fold

from .weapons import WeaponName

RULE = "d10.zombies"


def from_template(game: Game, name: str, kind: str, template: Template, own: dict[Attribute, int]) -> Sheet:
    start = game.rules(D10Rules).creation.start
    scores = {**template.scores, **own}
    who = blank_sheet(game, name, {each: scores.get(each, start) * template.times.get(each, 1) for each in ATTRIBUTES})
    who.foe, who.zombie, who.template = True, template.zombie, kind
    who.stride, who.weapon = template.stride, template.weapon
    return who


@command("foe Walker count=3", "foe Raider dex=3 luck=2 con=4", "foe Bloater kind=tank con=4", rule=RULE)
def foe(
    game: Game,
    name: FoeName,
    *,
    arrival: Arrival,
    scores: Scores,
    hp: Several | None = None,
    weapon: WeaponName | None = None,
) -> None:
    """Add foes: from the template that the name suggests, or with your scores."""
    templates, own = game.rules(Bestiary).foes, scores.given()
    kind = arrival.template(game, name)
    if not arrival.kind and kind not in fold(name):
        kind = "human"
    template = Template(zombie=templates[kind].zombie) if own and not arrival.kind else templates[kind]

    def make(each: str) -> Sheet:
        who = from_template(game, each, kind, template, own)
        who.weapon = weapon or who.weapon
        if hp:
            set_max_hp(game, who, hp)
            who.hp = hp
        return who

    _describe(game, arrival.muster(game, name, make)[0])


def _describe(game: Game, who: Sheet) -> None:
    game.say(f"{'Zombie' if who.zombie else 'Living'}: {score_line(who)}. HP {who.hp}, dodge {dodge(game, who).value}.")


Fallen = Annotated[Sheet, OneOf(lambda game: [w.name for w in game.all(Person) if w.gone in ("turned", "dead")])]


@command("rise Mara", rule="d10.infection")
def rise(game: Game, who: Fallen) -> None:
    """Bring back one who has turned or died as a zombie foe, with the scores that they had."""
    game.require(who.gone in ("turned", "dead"), f"{who} has not turned or died")
    own = {attribute: who.bought(attribute) for attribute in ATTRIBUTES}
    risen = muster(
        game,
        f"Risen {who.name[:70]}",
        1,
        lambda name: from_template(game, name, "zombie", Template(zombie=True), own),
        team=who.team,
    )
    _describe(game, risen[0])


def next_of_the_group(game: Game, group: Sheet) -> None:
    group.hp, group.passed_out, group.wounds, group.fades_at = max_hp(game, group).value, False, (), None
    group.strain = group.blood_loss = group.wasting = 0
