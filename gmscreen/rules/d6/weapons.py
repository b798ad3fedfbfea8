"""Weapons: the one in hand, mastery, and the rounds that a gun fires."""

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.stock.items import Item, item_key, take, within_reach
from gmscreen.rules.kernel import Game, Tone, command, fold, number

from .actions import RULE
from .sheet import D6Rules, Sheet, WeaponName


@command("wield Mara pistol", rule=RULE)
def wield(game: Game, who: Sheet, weapon: WeaponName) -> None:
    """Choose the weapon that someone attacks with when none is named."""
    require_present(game, who)
    if fold(weapon) == "unarmed":
        who.weapon = ""
        game.tell(f"{who} is unarmed.")
    else:
        who.weapon = weapon
        game.tell(f"{who} readies the {weapon}.")


def _words_among(name: str, words: tuple[str, ...]) -> set[str]:
    """Those of the words that the name has, in the singular or the plural."""
    return set(item_key(name).split("-")) & set(map(item_key, words))


def is_gun(game: Game, weapon: str) -> bool:
    """By any word of its name, so that a hunting rifle is one."""
    return bool(weapon) and bool(_words_among(weapon, game.rules(D6Rules).guns))


def has_mastered(who: Sheet, weapon: str) -> bool:
    return bool(weapon) and fold(weapon).removesuffix("s") == fold(who.mastery).removesuffix("s")


def _fits(game: Game, rounds: str, gun: str) -> bool:
    """Rounds that name a gun fit only that one, or one that has no name."""
    guns = game.rules(D6Rules).guns
    made_for = _words_among(rounds, guns)
    return not gun or not made_for or bool(made_for & _words_among(gun, guns))


def rounds_for(game: Game, who: Sheet, gun: str) -> Item | None:
    """The first stack within reach that this gun can fire."""
    words = game.rules(D6Rules).ammunition
    for item in within_reach(game, who):
        is_ammunition = item.ammunition or _words_among(item.name, words)
        if is_ammunition and item.count >= 1 and _fits(game, item.name, gun):
            return item
    return None


def out_of_rounds(game: Game, who: Sheet, gun: str) -> bool:
    """Only one who has been firing counted rounds can run out."""
    return bool(who.fires) and _fits(game, who.fires, gun) and not rounds_for(game, who, gun)


def spend_round(game: Game, who: Sheet, gun: str) -> None:
    rounds = rounds_for(game, who, gun)
    if not rounds or game.force:
        return
    who.fires = rounds.name
    left = rounds.count - 1
    take(game, rounds.name, 1, who)
    tone: Tone = "" if left else "warn"
    game.say(f"{who}: {number(left)} {rounds.name} left.", RULE, tone=tone)
