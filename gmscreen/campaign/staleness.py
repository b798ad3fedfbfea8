"""Keeping what was decided over an older state from overwriting a newer one."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Game, Refusal, listed
from gmscreen.rules.kernel.records.differences import differences
from gmscreen.rules.kernel.records.state import Change
from gmscreen.rules.kernel.withheld import Withheld

from .stored import StoredCampaign


class Stale(Refusal):
    """Someone else got there first. With that known, the same command may be given again."""


def refuse_overwriting(ledger: StoredCampaign, game: Game, changes: Sequence[Change]) -> None:
    begun_at = game.inputs.options.begun_at
    if begun_at is None or begun_at == ledger.position.revision:
        return
    clashes = []
    for each in differences(changes):
        if each.id == Withheld.noun:
            continue
        others = ledger.changed_by_others.get(each.id, {})
        if any(at > begun_at and (field == each.field or not field or not each.field) for field, at in others.items()):
            now = f" (now {str(each.before)[:40]})" if isinstance(each.before, int | str) else ""
            clashes.append(each.subject(game) + now)
    if clashes:
        raise Stale(f"Someone else has just changed {listed(clashes, most=3)}. Enter goes ahead anyway.")
