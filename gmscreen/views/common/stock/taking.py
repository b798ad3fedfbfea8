"""The keys for something that lies where survivors are."""

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.kernel import Person, number, quoted
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import named
from gmscreen.views.rows import Action


def taking_keys(context: ViewContext, item: Item, survivors: list[Person]) -> list[Action]:
    """The first who can act takes it, unless the GM picks another."""
    who = next((each for each in survivors if not each.down), survivors[0])
    what, count = quoted(item.name), number(item.count)
    return [
        Action("enter", f"{who.name} takes all", f"take {named(context, who)} {what} {count}"),
        Action("+", "takes one", f"take {named(context, who)} {what}"),
        Action("g", "another takes it", f"take item={what} count={count}"),
    ]
