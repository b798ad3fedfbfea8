"""The weapon table, and the GM's own weapons."""

from typing import Annotated

from gmscreen.rules.common.loud import LoudEvents, make_noise
from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.numbers import Armoury, Arms, Reach
from gmscreen.rules.kernel import Game, Label, Name, Named, Notation, OneOf, Refusal, command, fold, words, writable
from gmscreen.rules.kernel.dice.notation import read_notation

UNARMED = "unarmed"


class Weapon(Named):
    noun = "weapon"
    damage: Notation
    reach: Reach = "melee"
    loud: str = ""


def weapons(game: Game) -> dict[str, Arms]:
    """By folded name. The GM's own replace those of the table."""
    own = {fold(each.name): Arms(damage=each.damage, reach=each.reach, loud=each.loud) for each in game.all(Weapon)}
    return {**game.rules(Armoury).weapons, **own}


def in_hand(game: Game, who: Sheet) -> str:
    return who.weapon if who.weapon in weapons(game) else UNARMED


def by_strength(arms: Arms) -> bool:
    return arms.reach in ("melee", "leap")


def muscle(game: Game, who: Sheet, arms: Arms) -> int:
    """What Strength adds to the damage."""
    return score(game, who, "str").value * by_strength(arms)


def sound(game: Game, who: Sheet, arms: Arms) -> None:
    if arms.loud:
        make_noise(game, arms.loud, who, amount=game.rules(LoudEvents).loud.get(arms.loud, arms.noise))


WeaponName = Annotated[str, OneOf(lambda game: {name: arms.damage for name, arms in weapons(game).items()})]


@command("weapon Machete 1d8", 'weapon "Nail gun" 1d4+3 reach=ranged loud=smash', rule="d10.gear")
def weapon(
    game: Game,
    name: Name,
    damage: Annotated[str, Label("Damage, like 1d6+2")],
    *,
    reach: Reach = "melee",
    loud: Annotated[str, OneOf(lambda game: game.rules(LoudEvents).loud)] = "",
) -> None:
    """Add a weapon of your own. In melee, Strength is added to its damage."""
    dice, sides = game.rules(Armoury).damage_dice, [term.sides for term in read_notation(damage) if term.sides]
    if not sides:
        raise Refusal("A weapon's damage needs a die, as in 1d6+2.")
    fair = all(dice.smallest <= each <= dice.largest for each in sides)
    game.require(fair, f"Damage dice run from d{dice.smallest} to d{dice.largest}: use more of them, or a bonus")
    made = game.add(Weapon(name=name, damage=damage, reach=reach, loud=loud))
    game.say(f"{made}: {damage}, {reach}{f', loud as a {words(loud)}' if loud else ''}.")


@command("wield Mara pistol", rule="d10.gear")
def wield(game: Game, who: Sheet, weapon: WeaponName) -> None:
    """Choose the weapon that someone attacks with when none is named."""
    require_present(game, who)
    who.weapon = weapon
    game.tell(f"{who} is unarmed." if weapon == UNARMED else f"{who} readies the {words(weapon)}.")


@writable(Sheet)
def set_weapon(game: Game, who: Sheet, value: WeaponName) -> None:
    who.weapon = value
