"""The weapon table, and the GM's own weapons."""

from typing import Annotated

from gmscreen.rules.common.loud import LoudEvents, make_noise
from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.numbers import Reach, WeaponStats, WeaponTable
from gmscreen.rules.kernel import Game, Label, Name, Named, OneOf, Refusal, command, fold, words, writable
from gmscreen.rules.kernel.dice.expression import dice_in, read_expression
from gmscreen.rules.kernel.dice.notation import AnyNotation

UNARMED = "unarmed"


class Weapon(Named):
    noun = "weapon"
    damage: AnyNotation
    reach: Reach = "melee"
    loud: str = ""

    def stats(self) -> WeaponStats:
        """Not validated again, since the table's own damage may only be a sum."""
        return WeaponStats.model_construct(damage=self.damage, reach=self.reach, loud=self.loud)


def weapons(game: Game) -> dict[str, WeaponStats]:
    """By folded name. The GM's own replace those of the table."""
    own = {fold(each.name): each.stats() for each in game.all(Weapon)}
    return {**game.rules(WeaponTable).weapons, **own}


def in_hand(game: Game, who: Sheet) -> str:
    return who.weapon if who.weapon in weapons(game) else UNARMED


def by_strength(stats: WeaponStats) -> bool:
    return stats.reach in ("melee", "leap")


def strength_bonus(game: Game, who: Sheet, stats: WeaponStats) -> int:
    """What Strength adds to the damage."""
    if by_strength(stats):
        return score(game, who, "str").value
    return 0


def make_weapon_noise(game: Game, who: Sheet, stats: WeaponStats) -> None:
    if stats.loud:
        make_noise(game, stats.loud, who, amount=game.rules(LoudEvents).loud.get(stats.loud, stats.noise))


WeaponName = Annotated[str, OneOf(lambda game: {name: stats.damage for name, stats in weapons(game).items()})]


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
    dice = game.rules(WeaponTable).damage_dice
    sides = [len(each.faces) for each in dice_in(read_expression(damage))]
    if not sides:
        raise Refusal("A weapon's damage needs a die, as in 1d6+2.")
    fair = all(dice.smallest <= each <= dice.largest for each in sides)
    game.require(fair, f"Damage dice run from d{dice.smallest} to d{dice.largest}: use more of them, or a bonus")
    made = game.add(Weapon(name=name, damage=damage, reach=reach, loud=loud))
    details = [damage, reach]
    if loud:
        details.append(f"loud as a {words(loud)}")
    game.say(f"{made}: {', '.join(details)}.")


@command("wield Mara pistol", rule="d10.gear")
def wield(game: Game, who: Sheet, weapon: WeaponName) -> None:
    """Choose the weapon that someone attacks with when none is named."""
    require_present(game, who)
    who.weapon = weapon
    if weapon == UNARMED:
        game.tell(f"{who} is unarmed.")
    else:
        game.tell(f"{who} readies the {words(weapon)}.")


@writable(Sheet)
def set_weapon(game: Game, who: Sheet, value: WeaponName) -> None:
    who.weapon = value
