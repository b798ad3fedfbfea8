"""What each part of the rules can add to a player's seat. These are filled inside `as_players_know`."""

from typing import NamedTuple

from gmscreen.rules.kernel import Person
from gmscreen.views.context import Slot
from gmscreen.views.lines import Style
from gmscreen.views.slots import CoreSheet


class SeatLine(NamedTuple):
    """One line of a survivor's sheet. Entries with the same section are shown together."""

    section: str
    label: str
    value: str = ""
    style: Style = ""


class ShownHandout(NamedTuple):
    title: str
    markdown: str


SEAT_SHEET = Slot[[CoreSheet], SeatLine]()
"""A survivor's sheet as their player knows it. Whatever fills this names each value that it shows."""
HANDOUTS = Slot[[Person | None], ShownHandout]()
"""Newest first: those for the whole table and, given a survivor, those for their seat as well."""
