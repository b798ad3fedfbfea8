"""Going from one of the World pane's lists to the next, however long they are."""

from collections.abc import Iterator

from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.rows import Action


@fills(slots.WORLD.keys, 58)
def keys_between_lists(context: ViewContext) -> Iterator[Action]:
    """The screen works out where they lead only when one is pressed."""
    yield Action("]", "next list", "world-list", "dialog", value="1")
    yield Action("[", "", "world-list", "dialog", value="-1")


def start_of_list(context: ViewContext, step: int) -> str:
    """The key of the first row of the list that is `step` on from the selection's."""
    cards = context.fill(slots.WORLD.lists)
    lists = [keys for card in cards if (keys := [row.key for row in card.rows(context) if row.key])]
    at = next((at for at, keys in enumerate(lists) if context.selected in keys), 0)
    return lists[(at + step) % len(lists)][0]
