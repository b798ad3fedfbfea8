"""What a fighter's turn needs, and the keys of the d6 core."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.targets import other_side
from gmscreen.rules.d6.actions import actions_left, has_the_turn
from gmscreen.rules.d6.attacks import chance_to_hit
from gmscreen.rules.d6.sheet import D6Rules, Sheet
from gmscreen.views import slots
from gmscreen.views.common.fight.chances import TargetChance, most_targets, target_rows
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, named
from gmscreen.views.lines import Line, joined, line, pips
from gmscreen.views.rows import Action, Row

from .sheet import readiness, rounds_line, weapon_line


def _target(context: ViewContext, who: Sheet, other: Sheet) -> TargetChance:
    attack = Action("enter", "attack", f"attack {named(context, who)} {named(context, other)}")
    note = line(("evading", "dim")) if other.evading else ()
    return TargetChance(other, chance_to_hit(context.game, who, other), [attack], note)


@fills(slots.FIGHTER)
def actions_and_targets(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game = context.game
    if who.paused:
        return
    if has_the_turn(game, who) and who.count == 1:
        left = actions_left(game, who)
        actions = line(pips(left, game.rules(D6Rules).actions.a_turn), (f" {left} left", "strong"))
        yield from fact(context, "Actions", joined([actions, *readiness(context, who)], " · "))
    others = [each for each in other_side(game, who) if isinstance(each, Sheet)]
    targets = [_target(context, who, other) for other in others[: most_targets(context)]]
    yield from target_rows(context, "To hit", targets)


@fills(slots.FIGHTER_LINE)
def how_they_fight(context: ViewContext, who: Sheet) -> Iterator[Line]:
    yield weapon_line(who)
    yield rounds_line(context, who)


@fills(slots.PERSON_KEYS, 10)
def d6_keys(context: ViewContext, who: Sheet) -> Iterator[Action]:
    if who.paused:
        return
    name = named(context, who)
    yield Action("i", "attack", f"attack {name}")
    yield Action("g", "shoot", f"attack {name} loud=gunshot")
    if context.game.core.fits(context.game, who, "doctor"):
        yield Action("D", "treat", f"treat {name}")
    yield Action("J", "focus", f"focus {name}")
    yield Action("L", "evade", f"evade {name}")
    yield Action("P", "wield", f"wield {name}")
    yield Action("Y", "attack…", f"attack {name}", "form")
