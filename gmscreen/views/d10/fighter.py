"""What a fighter's turn needs."""

from collections.abc import Iterator

from rich.cells import cell_len

from gmscreen.rules.d10.attacks import chance_to_hit, opponents, to_hit
from gmscreen.rules.d10.order import afraid_of
from gmscreen.rules.d10.scores import dodge, move
from gmscreen.rules.d10.sheet import Sheet
from gmscreen.rules.d10.weapons import in_hand, muscle, weapons
from gmscreen.rules.kernel import Game, percent, words

from ..kit import LABEL, fact, named
from ..lines import Line, cell, line
from ..rows import Action, Row, row
from ..slots import TALL, Look, fills
from ..table.names import short_name

MOST_TARGETS = 3


def _attack(game: Game, who: Sheet) -> Line:
    weapon = in_hand(game, who)
    arms = weapons(game)[weapon]
    added = muscle(game, who, arms)
    damage = arms.damage + f"{added:+}" * bool(added)
    return line((f"{to_hit(game, who, None, weapon).value:+}", "strong"), f" {words(weapon)} {damage}")


@fills("fighter")
def the_attack(look: Look, who: Sheet) -> Iterator[Row]:
    if who.paused:
        return
    game, name = look.game, named(look, who)
    yield from fact(look, "Attack", _attack(game, who), [Action("enter", "wield", f"wield {name}")])
    others = opponents(game, who)[: MOST_TARGETS * (1 + (look.height >= TALL))]
    room = min(look.width - LABEL - len(" aimed 100%"), max((cell_len(each.name) for each in others), default=0))
    for other in others:
        attack = f"attack {name} {named(look, other)}"
        yield row(
            cell(percent(chance_to_hit(game, who, other)), LABEL - 1, "accent", right=True),
            " ",
            cell(short_name(other.name, room), room),
            (f" aimed {percent(chance_to_hit(game, who, other, aimed=True))}", "dim"),
            (" feared" * afraid_of(who, other), "warn"),
            key=f"at {other.id}",
            actions=[Action("enter", "attack", attack), Action("M", "aim", attack, asks=("aim",))],
        )


@fills("fighter.line")
def how_they_fight(look: Look, who: Sheet) -> Iterator[Line]:
    game = look.game
    yield _attack(game, who)
    yield line(f"dodge {dodge(game, who).value}")
    yield line(f"{move(game, who).value} ft")
