"""What the Stock pane gains: wear, spoilage, and what can be made."""

from collections.abc import Iterator

from gmscreen.rules.common.stock.items import Item, shown
from gmscreen.rules.kernel import fold, quoted, words
from gmscreen.rules.siege.day.downtime import comforts
from gmscreen.rules.siege.food.pantry import SPOILED, spoil_days
from gmscreen.rules.siege.items.crafting import what_each_lacks
from gmscreen.rules.siege.items.gear import condition, full_durability, kind_of, pieces
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, Style, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph

_STYLES: dict[str, Style] = {"pristine": "dim", "worn": "warn"}


@fills(slots.ITEM_NOTES)
def wear_and_age(context: ViewContext, item: Item) -> Iterator[Line]:
    game = context.game
    if left := pieces(game, item):
        state = condition(game, item.name, left[0])
        yield line(
            (
                f"{left[0]}/{full_durability(game, item.name)}" + f" {state}" * (state != "pristine"),
                _STYLES.get(state, "bad"),
            )
        )
        yield line((f"spare {', '.join(map(str, left[1:4]))}" * (len(left) > 1), "dim"))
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
        yield from [Action("W", "sharpen", f"sharpen item={name}")] * bool(kind and kind.bladed)
        yield Action("D", "durability", f"set durability.{name}=", "edit", value=str(left[0]))
    elif comfort := comforts(game).get(fold(item.name)):
        yield (
            Action("E", "study", f"study manual={name}")
            if comfort.skills
            else Action("E", "enjoy", f"enjoy item={name}")
        )
    elif fold(item.name) in game.rules(SurvivorRules).pantry.unsafe_water:
        yield Action("E", "purify", "purify")
    elif fold(item.name) == fold(SPOILED):
        yield Action("E", "throw out", "dump")


@fills(slots.STOCK.side, 20)
def the_recipes(context: ViewContext) -> Iterator[Row]:
    recipes = context.game.rules(ItemRules).recipes
    wants = what_each_lacks(context.game)
    if ready := [name for name in recipes if not wants[name]]:
        yield heading("Can be made now")
        for name in ready:
            yield from _recipe(context, name, shown(recipes[name].parts), "good")
        yield BLANK


@fills(slots.STOCK.side, 70)
def the_other_recipes(context: ViewContext) -> Iterator[Row]:
    yield from (BLANK, heading("Recipes", "and what each lacks"))
    for name, wants in what_each_lacks(context.game).items():
        if wants:
            yield from _recipe(context, name, wants, "")


def _recipe(context: ViewContext, name: str, note: str, style: Style) -> Iterator[Row]:
    keys = [Action("enter", "craft", f"craft item={quoted(name)}")]
    return paragraph(
        line((words(name), style), (f"  {note}", "dim")), context.width, indent=2, key=f"recipe {name}", actions=keys
    )


@fills(slots.STOCK.keys, 60)
def crafting_key(context: ViewContext) -> Iterator[Action]:
    yield Action("C", "craft", "craft")
