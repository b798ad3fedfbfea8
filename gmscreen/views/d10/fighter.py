"""What a fighter's turn needs."""

from collections.abc import Iterator

from gmscreen.rules.d10.character.scores import dodge, move
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.combat.attacks import chance_to_hit, opponents, to_hit
from gmscreen.rules.d10.combat.turn_order import afraid_of
from gmscreen.rules.d10.combat.weapons import in_hand, strength_bonus, weapons
from gmscreen.rules.kernel import Game, percent, words
from gmscreen.views import slots
from gmscreen.views.common.fight.chances import TargetChance, most_targets, target_rows
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, named
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action, Row


def _attack(game: Game, who: Sheet) -> Line:
    weapon = in_hand(game, who)
    stats = weapons(game)[weapon]
    damage = stats.damage
    if added := strength_bonus(game, who, stats):
        counts = any(sign in damage for sign in "<>≥≤")
        damage = f"({damage}){added:+}" if counts else f"{damage}{added:+}"
    return line((f"{to_hit(game, who, None, weapon).value:+}", "strong"), f" {words(weapon)} {damage}")


def _target(context: ViewContext, who: Sheet, other: Sheet) -> TargetChance:
    game = context.game
    note = line((f"aim {percent(chance_to_hit(game, who, other, aimed=True))}", "dim"))
    if afraid_of(who, other):
        note = line(note, (" feared", "warn"))
    attack = f"attack {named(context, who)} {named(context, other)}"
    keys = [Action("enter", "attack", attack), Action("M", "aim", attack, asks=("aim",))]
    return TargetChance(other, chance_to_hit(game, who, other), keys, note)


@fills(slots.FIGHTER)
def attack_and_targets(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.paused:
        return
    wield = Action("enter", "wield", f"wield {named(context, who)}")
    yield from fact(context, "Attack", _attack(context.game, who), [wield])
    others = opponents(context.game, who)[: most_targets(context)]
    yield from target_rows(context, "To hit", [_target(context, who, other) for other in others])


@fills(slots.FIGHTER_LINE)
def how_they_fight(context: ViewContext, who: Sheet) -> Iterator[Line]:
    game = context.game
    yield _attack(game, who)
    yield line(f"dodge {dodge(game, who).value}")
    yield line(f"{move(game, who).value} ft")
