"""What a fighter's turn needs."""

from collections.abc import Iterator

from rich.cells import cell_len

from gmscreen.rules.d10.character.scores import dodge, move
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.combat.attacks import chance_to_hit, opponents, to_hit
from gmscreen.rules.d10.combat.turn_order import afraid_of
from gmscreen.rules.d10.combat.weapons import in_hand, strength_bonus, weapons
from gmscreen.rules.kernel import Game, percent, words
from gmscreen.views import slots
from gmscreen.views.common.names import short_name
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.kit import LABEL, fact, named
from gmscreen.views.lines import Line, cell, line
from gmscreen.views.rows import Action, Row, row

MOST_TARGETS = 3


def _attack(game: Game, who: Sheet) -> Line:
    weapon = in_hand(game, who)
    arms = weapons(game)[weapon]
    added = strength_bonus(game, who, arms)
    damage = arms.damage + f"{added:+}" * bool(added)
    return line((f"{to_hit(game, who, None, weapon).value:+}", "strong"), f" {words(weapon)} {damage}")


@fills(slots.FIGHTER)
def the_attack(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.paused:
        return
    game, name = context.game, named(context, who)
    yield from fact(context, "Attack", _attack(game, who), [Action("enter", "wield", f"wield {name}")])
    others = opponents(game, who)[: MOST_TARGETS * (1 + (context.height >= TALL))]
    room = min(context.width - LABEL - len(" aimed 100%"), max((cell_len(each.name) for each in others), default=0))
    for other in others:
        attack = f"attack {name} {named(context, other)}"
        yield row(
            cell(percent(chance_to_hit(game, who, other)), LABEL - 1, "accent", right=True),
            " ",
            cell(short_name(other.name, room), room),
            (f" aimed {percent(chance_to_hit(game, who, other, aimed=True))}", "dim"),
            (" feared" * afraid_of(who, other), "warn"),
            key=f"at {other.id}",
            actions=[Action("enter", "attack", attack), Action("M", "aim", attack, asks=("aim",))],
        )


@fills(slots.FIGHTER_LINE)
def how_they_fight(context: ViewContext, who: Sheet) -> Iterator[Line]:
    game = context.game
    yield _attack(game, who)
    yield line(f"dodge {dodge(game, who).value}")
    yield line(f"{move(game, who).value} ft")
