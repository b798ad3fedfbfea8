"""What is worth doing in a fight, and in the siege, most pressing first."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighters
from gmscreen.rules.common.people.party import in_sight
from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import Game, counted
from gmscreen.rules.night.base import laid
from gmscreen.rules.night.tactics import offers, terms_of
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.base.defences import swings_left
from gmscreen.rules.siege.combat.weapons import chosen_weapon, weapons_within_reach
from gmscreen.rules.siege.survivors.sheet import Sheet, at_base

from .suggestion import Suggestion, typed


def in_a_fight(game: Game, who: Sheet) -> Iterator[Suggestion]:
    foes = [each for each in in_sight(fighters(game)) if isinstance(each, Sheet) and each.foe]
    foe = min(foes, key=lambda each: each.hp, default=None)
    if not foe:
        return
    weapon = chosen_weapon(game, who, "").name
    pair = f"{typed(who)} {typed(foe)}"
    yield Suggestion(f"Strike with {weapon}", f"attack {pair}", "costs PE, hit or miss")
    if any(at_hand(game, arm.kind.ammunition, who) for arm in weapons_within_reach(game, who, firearms=True)):
        yield Suggestion("Shoot", f"shoot {pair}", "one hit kills, and it is loud")
    if who.knows("melee-weapons", "learned"):
        yield Suggestion("Shove it back", f"shove {pair}", "it loses its attack")
    yield Suggestion("Break away", f"flee {typed(who)}", "leaves the others to it")
    allies = [each for each in in_sight(fighters(game)) if isinstance(each, Sheet) and each.in_party]
    if ally := next((each for each in allies if each is not who), None):
        yield Suggestion(f"Call out advice to {ally.name}", f"tip {typed(who)} {typed(ally)}", "a small bonus")


def in_the_siege(game: Game) -> Iterator[Suggestion]:
    siege = game.one(Siege)
    for place, offer in enumerate(offers(game), 1):
        yield Suggestion(offer.label, f"tactic {place}", terms_of(game, offer))
    for who in sorted((who for who in at_base(game) if swings_left(game, who)), key=lambda who: -who.pe):
        if siege.living_special != "none":
            yield Suggestion(
                f"{who.name} goes for the biggest threat", f"repel {typed(who)} special", f"has {who.pe} PE"
            )
        where = "holds the line at the barrier" if laid(game, "barrier") else "strikes from the windows"
        yield Suggestion(
            f"{who.name} {where}",
            f"repel {typed(who)}",
            f"has {who.pe} PE, and {counted(swings_left(game, who), 'blow')} left",
        )
