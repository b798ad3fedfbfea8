"""What the Stock pane gains: wear, spoilage, and what can be made."""

from collections.abc import Iterator

from gmscreen.rules.common.stock.items import Item, shown
from gmscreen.rules.kernel import quoted, words
from gmscreen.rules.siege.day.downtime import comforts
from gmscreen.rules.siege.food.pantry import SPOILED, spoil_days
from gmscreen.rules.siege.items.crafting import what_each_lacks
from gmscreen.rules.siege.items.gear import condition, full_durability, kind_of, pieces
from gmscreen.rules.siege.items.names import name_in
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, Style, line
from gmscreen.views.rows import Action, Row, paragraph

_STYLES: dict[str, Style] = {"pristine": "dim", "worn": "warn"}


@fills(slots.ITEM_NOTES)
def wear_and_age(context: ViewContext, item: Item) -> Iterator[Line]:
    game = context.game
    if left := pieces(game, item):
        state = condition(game, item.name, left[0])
        wear = f"{left[0]}/{full_durability(game, item.name)}"
        if state != "pristine":
            wear += f" {state}"
        yield line((wear, _STYLES.get(state, "bad")))
        if len(left) > 1:
            yield line((f"spare {', '.join(map(str, left[1:4]))}", "dim"))
    if days := spoil_days(game, item):
        wait = days[0] - game.day
        yield line(("spoils at dawn", "warn") if wait <= 1 else (f"spoils Day {days[0]}", "dim"))


@fills(slots.ITEM_KEYS)
def uses(context: ViewContext, item: Item) -> Iterator[Action]:
    game, name, kind = context.game, quoted(item.name), kind_of(context.game, item.name)
    if left := pieces(game, item):
        yield Action("E", "equip", f"equip item={name}")
        yield Action("F", "repair", f"repair item={name}")
        yield Action("P", "patch", f"patch item={name}")
        if kind and kind.bladed:
            yield Action("W", "sharpen", f"sharpen item={name}")
        yield Action("D", "durability", f"set durability.{name}=", "edit", value=str(left[0]))
    elif comfort := comforts(game).get(name_in(comforts(game), item.name)):
        if comfort.skills:
            yield Action("E", "study", f"study manual={name}")
        else:
            yield Action("E", "enjoy", f"enjoy item={name}")
    elif name_in(game.rules(SurvivorRules).pantry.unsafe_water, item.name):
        yield Action("E", "purify", "purify")
    elif name_in([SPOILED], item.name):
        yield Action("E", "throw out", "dump")


@fills(slots.STOCK.extras, 60)
def recipes_card(context: ViewContext) -> Iterator[Card]:
    ready = [name for name, lacks in what_each_lacks(context.game).items() if not lacks]
    yield Card("recipes", "Recipes", _recipes, f"{len(ready)} can be made now")


def _recipes(context: ViewContext) -> Iterator[Row]:
    """What can be made now, and then what each of the others lacks."""
    recipes = context.game.rules(ItemRules).recipes
    lacks = what_each_lacks(context.game)
    for name in sorted(lacks, key=lambda name: bool(lacks[name])):
        keys = [Action("enter", "craft", f"craft item={quoted(name)}")]
        if lacks[name]:
            spans = line(("○ ", "dim"), words(name), (f"  lacks {lacks[name]}", "dim"))
        else:
            spans = line((f"✓ {words(name)}", "good"), (f"  {shown(recipes[name].parts)}", "dim"))
        yield from paragraph(spans, context.width, indent=2, key=f"recipe {name}", actions=keys)


@fills(slots.STOCK.keys, 60)
def crafting_key(context: ViewContext) -> Iterator[Action]:
    yield Action("C", "craft", "craft")
