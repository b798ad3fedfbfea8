"""Fate: its key, and its locks, which run on the real clock at the table and so are not among what falls due."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.rolls.fate import locked_for, whom_fate_could_help
from gmscreen.rules.kernel import MINUTE, span
from gmscreen.views import slots
from gmscreen.views.cards import Card, Gauge
from gmscreen.views.common.people.scores import gauge_row
from gmscreen.views.common.people.short_names import short_name
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, named
from gmscreen.views.rows import Action, Row

FATE = Action("*", "Fate", "fate")


@fills(slots.KEYS, 10)
def fate_in_every_pane(context: ViewContext) -> Iterator[Action]:
    yield FATE


@fills(slots.NEXT_KEYS)
def fate_on_offer(context: ViewContext) -> Iterator[Action]:
    """In sight for as long as the newest ruling is one that Fate could better."""
    for ruling in context.game.campaign.rulings(1):
        able = whom_fate_could_help(context.game, ruling)
        if len(able) > 1:
            yield Action(FATE.key, FATE.label)
            continue
        for who, buys in able.items():
            yield Action(FATE.key, f"Fate: {buys} for {short_name(who.name, 14)}")


def _locks(context: ViewContext) -> Iterator[Row]:
    game = context.game
    whole = game.rules(D10Rules).fate.lock_minutes * MINUTE
    for who in party_of(game, Sheet):
        if who.fate_locked_at_table_until > game.real_time:
            left = locked_for(game, who)
            whole_minutes = -(-left // MINUTE) * MINUTE  # The two minus signs round up.
            gauge = Gauge(short_name(who.name, LABEL - 1), left, whole, "warn", span(whole_minutes))
            unlock = Action("x", "unlock", f"set {named(context, who)}.fate-locked-at-table-until=0")
            yield gauge_row(context, gauge, f"lock {who.id}", [unlock])


@fills(slots.CLOCK.lists, 70)
def fate_locks(context: ViewContext) -> Iterator[Card]:
    yield Card("fate locks", "Fate is locked", _locks, note="in real time")
