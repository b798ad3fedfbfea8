"""How a thing came into the campaign. The caller holds the transaction."""

import json
from typing import NamedTuple

from sqlalchemy import func, select
from sqlmodel import col

from gmscreen.rules.kernel import Id

from .journal import Journal
from .tables import ChangeRow, RulingRow

MOST_IN_A_SECOND = 1000


class Origin(NamedTuple):
    """Undo, redo, a mend and a restore all leave this as it is, though they may give its id to another thing."""

    first_name: str
    real_time: int = 0
    """That of the ruling that added it, or 0 if the campaign began with it."""
    place: int = 0
    """How many rulings came before that one in the same second."""


def origin_of(journal: Journal, id: Id, present_name: str) -> Origin:
    changes = select(ChangeRow).where(col(ChangeRow.record) == id).order_by(col(ChangeRow.ruling))
    first = journal.run(changes.limit(1)).first()
    if first is None:
        return Origin(present_name)
    change = ChangeRow.verified(first._asdict())
    if change["old_data"] is not None:
        return Origin(json.loads(change["old_data"])["name"])
    number, time = col(RulingRow.number), col(RulingRow.real_time)
    added_at = journal.run(select(time).where(number == first.ruling)).scalar_one()
    just_before = number.between(first.ruling - MOST_IN_A_SECOND, first.ruling - 1)
    place = journal.run(select(func.count()).where(just_before, time == added_at)).scalar_one()
    return Origin(json.loads(change["new_data"])["name"], added_at, place)
