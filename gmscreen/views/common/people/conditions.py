"""The GM's own conditions and fields, on a row and on a sheet."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.attention import fight_of
from gmscreen.rules.common.world.conditions import time_left
from gmscreen.rules.common.world.fields import fields_of
from gmscreen.rules.kernel import Condition, Person, quoted
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, named, revealing
from gmscreen.views.lines import Line, Style, line, secret_if
from gmscreen.views.rows import Action, Row

ADD_FIELD = Action("%", "add a field", "field", "form")
_SIGNS: dict[str, tuple[str, Style]] = {
    "none": ("", "accent"),
    "advantage": ("+", "good"),
    "disadvantage": ("-", "warn"),
}


def _shown(context: ViewContext, condition: Condition) -> Line:
    sign, style = _SIGNS[condition.edge]
    spans = line((sign + condition.name, style))
    if left := time_left(context.game, condition):
        spans = line(spans, f" {left}")
    return line(spans, secret_if(condition.hidden))


@fills(slots.GLANCE, 6)
def conditions_at_a_glance(context: ViewContext, who: Person) -> Iterator[Line]:
    for condition in who.conditions:
        yield _shown(context, condition)


def _adding(context: ViewContext, who: Person, key: str) -> Action:
    """In a fight it asks for rounds, and otherwise for a time."""
    lasts = "rounds" if fight_of(context.game, who.id) else "time"
    return Action(key, "condition", f"condition {named(context, who)}", asks=(lasts,))


def _ending(context: ViewContext, who: Person, condition: Condition, key: str) -> Action:
    return Action(key, f"end {condition.name}", f"condition end {named(context, who)} {quoted(condition.name)}")


@fills(slots.PERSON_KEYS, 55)
def condition_keys(context: ViewContext, who: Person) -> Iterator[Action]:
    if who.paused:
        return
    yield _adding(context, who, "^")
    if who.conditions:
        yield _ending(context, who, who.conditions[-1], "_")


@fills(slots.SHEET, 29)
def the_conditions(context: ViewContext, who: Person) -> Iterator[Row]:
    for place, condition in enumerate(who.conditions):
        keys = [_ending(context, who, condition, "x"), _adding(context, who, "a")]
        label = "" if place else "Conditions"
        yield from fact(context, label, _shown(context, condition), keys, f"condition {condition.name}")


@fills(slots.SHEET, 70)
def player_and_fields(context: ViewContext, who: Person) -> Iterator[Row]:
    if not who.in_party:
        return
    name = named(context, who)
    add = ADD_FIELD._replace(key="a")
    player = who.player_name or ("yes" if who.player else "")
    yield from fact(context, "Player", player, [*editing(f"{name}.player", player), add])
    for key, value in fields_of(context.game, who).items():
        path = f"{name}.{key}"
        remove = Action("x", "remove from all", f"field remove {quoted(key)}")
        keys = [*editing(path, value), add, remove, revealing(context, path)]
        yield from fact(context, key.replace("-", " ").capitalize(), str(value), keys, path)
