"""Tying a link or a key to one survivor.

An id cannot do that: after an undo, a mend or a restore, it may be someone else's. So a seat goes by a fingerprint of
how its survivor came into the campaign.
"""

import hashlib
import re
from collections.abc import Collection
from typing import NewType

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Id, Person
from gmscreen.rules.kernel.dice.inputs import DiceState
from gmscreen.store.origins import origin_of
from gmscreen.views.players.knowledge import as_players_know
from gmscreen.views.players.seats import seat_called, seats

Fingerprint = NewType("Fingerprint", str)
DIGITS = 12
_LASTING_NAME = re.compile(rf".*#([0-9a-f]{{{DIGITS}}})")


def seat_holders(campaign: Campaign, among: Collection[Id] | None = None) -> dict[Fingerprint, Id]:
    """Each of the party, as the players know it."""
    holders = {}
    with campaign.database.transaction(writes=False):
        campaign.refresh()
        game = campaign.game()
        seed = game.one(DiceState).seed  # It tells a new campaign from the last one at the same path.
        with as_players_know(game):
            names = {who.id: who.name for who in game.all(Person) if who.in_party}
        for id, name in names.items():
            if among is not None and id not in among:
                continue
            first_name, real_time, place = origin_of(campaign.journal, id, name)
            digest = hashlib.sha256(f"{seed} {real_time} {place} {first_name}".encode()).hexdigest()
            holders[Fingerprint(digest[:DIGITS])] = id
    return holders


def named_seats(campaign: Campaign) -> dict[Fingerprint, str]:
    """The seats that can be given out, with their survivors' names."""
    fingerprints = {id: fingerprint for fingerprint, id in seat_holders(campaign).items()}
    return {fingerprints[id]: name for id, name in seats(campaign.game()).items()}


def find_seat(campaign: Campaign, word: str) -> Fingerprint:
    """By a name, its start, or a lasting name. A lasting name is never refused, though its seat may be empty."""
    if lasting := _LASTING_NAME.fullmatch(word):
        return Fingerprint(lasting[1])
    fingerprints = {id: fingerprint for fingerprint, id in seat_holders(campaign).items()}
    return fingerprints[seat_called(campaign.game(), word)]


def lasting_name(campaign: Campaign, seat: Fingerprint) -> str:
    """Such as `Mara#5f0c29d1e7ab`. Only the fingerprint counts."""
    return f"{named_seats(campaign).get(seat, '')}#{seat}"


class Seating:
    """Who holds the seats that a screen shows. After each ruling it checks last time's answer before it searches."""

    def __init__(self) -> None:
        self._holders: dict[Fingerprint, Id] = {}

    def holders(self, campaign: Campaign, wanted: Collection[Fingerprint | None]) -> dict[Fingerprint | None, Id]:
        """The table has no holder, and nor has a seat whose survivor is not in the campaign."""
        own_seats = [seat for seat in wanted if seat is not None]
        if not own_seats:
            return {}
        found = seat_holders(campaign, among=[self._holders[seat] for seat in own_seats if seat in self._holders])
        if any(seat not in found for seat in own_seats):
            found = self._holders = seat_holders(campaign)
        return {seat: found[seat] for seat in own_seats if seat in found}
