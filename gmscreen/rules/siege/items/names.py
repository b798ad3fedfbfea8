"""Finding an item in the rules' tables, in the singular or the plural."""

from collections.abc import Iterable

from gmscreen.rules.common.stock.items import item_key


def name_in(table: Iterable[str], name: str) -> str:
    """The table's own spelling of an item's name, or nothing if it is not listed."""
    key = item_key(name)
    return next((listed for listed in table if item_key(listed) == key), "")
