"""What a new ruling does to the rulings that another GM has undone."""

import json
from collections.abc import Sequence

from gmscreen.commands.general.secrets import Secrets
from gmscreen.rules.common.sessions import Stars
from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.records.state import Change
from gmscreen.rules.kernel.ruling import Event
from gmscreen.store.rows import StoredRuling

from .stored import StoredCampaign


def changes_between(ledger: StoredCampaign, first: int, last: int) -> list[Change]:
    """What a run of rulings did, taken together."""
    before, changes = ledger.journal.before(first, last), []
    for id, after in ledger.journal.after(first, last).items():
        fields: tuple[str, ...] = ()
        if (image := before[id]) and after:
            old, new = json.loads(image), json.loads(after)
            fields = tuple(field for field in new if old.get(field) != new[field])
        changes.append(Change(id, image, after, fields))
    return changes


def append_keeping_redo(ledger: StoredCampaign, game: Game, new: StoredRuling, changes: Sequence[Change]) -> None:
    """Journal a ruling. If it changes nothing, as a note does, another GM can still redo. If not, it says so."""
    journal, head, top = ledger.journal, ledger.position.head, ledger.position.top
    undone = journal.stretch(head + 1, top) if top > head else []
    others = [each.ruling for each in undone if each.ruling.who != new.ruling.who]
    kept: list[tuple[StoredRuling, list[Change]]] = []
    if others and not changes and not new.replaces:
        kept = _movable(ledger, undone)
    if lost := [ruling for ruling in others if ruling.number > head + len(kept)]:
        ruling = lost[0]
        text = f"{ruling.who}'s undone ruling can no longer be redone: {ruling.line[:200]}"
        game.say(text, "table.mend", tone="warn", event=Event("reminder"))
        new = new._replace(ruling=new.ruling._replace(parts=tuple(game.parts)))
    position = journal.append(ledger.position, new, changes)
    for written, its_changes in kept:
        renumbered = written._replace(ruling=written.ruling._replace(number=position.head + 1))
        position = journal.append(position, renumbered, its_changes)
    ledger.position = position._replace(head=new.ruling.number)


def _movable(ledger: StoredCampaign, undone: Sequence[StoredRuling]) -> list[tuple[StoredRuling, list[Change]]]:
    """The undone rulings, up to the first that depends on the numbers or the places of others."""
    movable: list[tuple[StoredRuling, list[Change]]] = []
    for written in undone:
        changes = changes_between(ledger, written.ruling.number, written.ruling.number)
        names_a_ruling = any(each.id in (Secrets.noun, Stars.noun) and "rulings" in each.fields for each in changes)
        replaces_the_head = written.replaces and not movable
        if names_a_ruling or replaces_the_head or written.kind == "mend":
            break
        movable.append((written, changes))
    return movable
