"""Armour, and a zombie's blow."""

from typing import Annotated, Literal

from gmscreen.rules.common.stock.commands import ONE
from gmscreen.rules.common.stock.items import Item, hand_over, put, stack
from gmscreen.rules.kernel import Game, OneOf, Refusal, command, fold
from gmscreen.rules.siege.day.actions import doing
from gmscreen.rules.siege.health.injuries import BITE, minor_injury, roll_risk, wound
from gmscreen.rules.siege.items.gear import durability_left, kind_of, reach_for, wear, wearable_names
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.survivors.energy import Effort, collapse, lose_energy
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet
from gmscreen.rules.siege.survivors.stress import shift_morale

RULE = "siege.armor"
Slot = Literal["head", "body"]


def _worn_piece(game: Game, who: Sheet, name: str) -> Item:
    """The piece on someone's back. A sheet may name one that the stock never held."""
    if not stack(game, name, who):
        if spare := stack(game, name):
            hand_over(game, spare, min(ONE, spare.count), who)
        else:
            put(game, name, 1, who)
    return reach_for(game, name, who)


def protects(game: Game, who: Sheet) -> bool:
    """One protection check, with the best piece that is not broken."""

    def chance(item: Item) -> int:
        kind = kind_of(game, item.name)
        return kind.protection if kind and kind.protection is not None else game.rules(ItemRules).wear.protection

    worn = [_worn_piece(game, who, name) for name in (who.body, who.head) if name]
    whole = [item for item in worn if durability_left(game, item)]
    if not whole:
        return False
    best = max(whole, key=chance)
    face = game.roll(100, f"the {best.name} protects on {chance(best)} or less", who)
    held = face <= chance(best)
    verdict = "holds" if held else "fails"
    game.tell(f"The {best.name} {verdict}.", RULE, working=f"{face} against {chance(best)}")
    if held:
        wear(game, best)
    return held


def take_hit(game: Game, who: Sheet, cause: str, *, bites: bool = True) -> None:
    """One hit: PE, and an injury. Armour may turn a serious one into a minor one."""
    rules = game.rules(SurvivorRules)
    fell = lose_energy(game, who, rules.combat.hit_energy, f"hit by {cause}")
    serious = roll_risk(game, rules.injuries.serious_percent, "a serious injury", who) and not protects(game, who)
    bitten = serious and bites and roll_risk(game, rules.injuries.bite_percent, "a bite", who)
    if bitten:
        wound(game, who, BITE)
    elif serious:
        wound(game, who, "Deep Gash")
    else:
        wound(game, who, minor_injury(game))
    if not who.player:
        shift_morale(game, [who], rules.morale.hit, "hurt")
    if fell:
        collapse(game, who, "bite" if bitten else "trauma")


@command("equip Ana leather-jacket", "equip Ana colander slot=head", rule=RULE)
def equip(
    game: Game, who: Actor, item: Annotated[str, OneOf(wearable_names, others=True)], *, slot: Slot | None = None
) -> None:
    """Put on armour, or take up a weapon. What was worn there goes back to the stock."""
    found = reach_for(game, item, who)
    kind = kind_of(game, found.name)
    place = slot or (kind.slot if kind else "")
    with doing(game, [who], Effort(f"takes up the {found.name}", "minor")):
        name = found.name
        owner = game.find(Sheet, found.holder)
        if owner and owner is not who and found.count <= 1:
            _take_off(owner, name)
        if place and (old := stack(game, getattr(who, place), who)) and old is not found and not who.team:
            hand_over(game, old, old.count, None)
        if owner is not who:
            hand_over(game, found, min(ONE, found.count), who)
        if place:
            setattr(who, place, name)
        game.tell(f"{who} {'wears' if place else 'carries'} the {name}.")


def _take_off(who: Sheet, name: str) -> None:
    for place in ("head", "body"):
        if fold(getattr(who, place)) == fold(name):
            setattr(who, place, "")


@command("unequip Ana body", rule=RULE)
def unequip(game: Game, who: Actor, slot: Slot) -> None:
    """Take off a piece of armour."""
    if not (name := getattr(who, slot)):
        raise Refusal(f"{who} wears nothing there.")
    item = _worn_piece(game, who, name)
    if not who.team:
        hand_over(game, item, item.count, None)
    setattr(who, slot, "")
    game.tell(f"{who} takes off the {name}.")
