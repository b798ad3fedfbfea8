"""Where a core adds to a location or an NPC in the World pane.

The pane's own cards in `slots.WORLD.lists` have the orders 30 (locations), 40 (people), 50 (pages), 80 and 85.
"""

from typing import Any

from gmscreen.views.context import Slot
from gmscreen.views.lines import Line
from gmscreen.views.rows import Action, Row
from gmscreen.views.slots import CoreSheet

CoreLocation = Any
"""A `Location`, as whichever subclass the campaign's core has."""

LOCATION_NOTES = Slot[[CoreLocation], Line]()
"""A word or two on its row in the list, such as `looted`."""
LOCATION_DETAILS = Slot[[CoreLocation], Row]()
"""Rows of its card. The shared ones have the orders 10 and 90."""
LOCATION_KEYS = Slot[[CoreLocation], Action]()
"""The first of each key counts. The shared ones have the order 50."""

NPC_NOTES = Slot[[CoreSheet], Line]()
NPC_DETAILS = Slot[[CoreSheet], Row]()
"""Rows of the card that has their name. Their place and their group have the order 10."""
NPC_KEYS = Slot[[CoreSheet], Action]()

TABLES = Slot[[], Row]()
"""Rows of the list of random tables, above those of the house rules."""
