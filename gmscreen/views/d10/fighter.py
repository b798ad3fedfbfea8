"""What a fighter's turn needs, above their sheet."""

from collections.abc import Iterator

from gmscreen.rules.d10.attacks import chance_to_hit, to_hit
from gmscreen.rules.d10.order import afraid_of
from gmscreen.rules.d10.scores import dodge, move, score
from gmscreen.rules.d10.sheet import Sheet
from gmscreen.rules.d10.weapons import by_strength, in_hand, weapons
from gmscreen.rules.kernel import percent, words
from gmscreen.rules.table.turns import Fight

from ..kit import LABEL, fact, named
from ..lines import cell, line
from ..rows import Action, Row, row
from ..slots import Look, fills

MOST_TARGETS = 3


@fills("fighter")
def the_attack(look: Look, who: Sheet) -> Iterator[Row]:
    if who.paused:
        return
    game, name = look.game, named(look, who)
    weapon = in_hand(game, who)
    arms = weapons(game)[weapon]
    strength = f"+{score(game, who, 'str').value}" * by_strength(arms)
    shown = line((f"{to_hit(game, who, None, weapon).value:+}", "strong"), f" {words(weapon)} {arms.damage}{strength}")
    yield from fact(look, "Attack", shown, [Action("enter", "wield", f"wield {name}")])
    order = set(game.one(Fight).order)
    others = [each for each in game.all(Sheet) if each.foe != who.foe and each.status == "ok"]
    others = [each for each in others if not order or each.id in order]
    for other in sorted(others, key=lambda each: each.hp)[:MOST_TARGETS]:
        chance = cell(percent(chance_to_hit(game, who, other)), LABEL - 1, "accent", right=True)
        keys = [Action("enter", "attack", f"attack {name} {named(look, other)}")]
        feared = "  feared" * afraid_of(who, other)
        yield row(chance, f" {other.name}", (feared, "warn"), key=f"at {other.id}", actions=keys)
    yield row(
        cell("Dodge", LABEL, "dim"),
        (str(dodge(game, who).value), "strong"),
        ("   Move ", "dim"),
        (f"{move(game, who).value} ft", "strong"),
    )
