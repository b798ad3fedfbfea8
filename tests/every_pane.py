"""What must hold on every pane of any campaign."""

from gmscreen.commands.parsing.parser import parse
from gmscreen.commands.parsing.writing import typed
from gmscreen.rules.kernel import Person, Refusal
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from tests.panes import rows_of, selections
from tests.seat import Seat

MISREAD = ("Did you mean", "could be", "No path", "No value in", "called '", "goes too far", "is worked out")


def offered(campaign):
    """Every action of every pane, on every row of every column."""
    yield from ViewContext(campaign.game(), 80).fill(slots.KEYS)
    for pane in slots.PANES:
        if pane is slots.HOUSE and campaign.game().all(Person):
            continue
        seen = {}
        for state in selections(campaign, pane, one_of_each_kind=pane in (slots.LOG, slots.OVERVIEW)):
            yield from state.actions()
            seen |= {id(row): row for row in rows_of(state)}
        for row in seen.values():
            row.shown()
            yield from row.keys()


def assert_each_pane_fits(gm):
    """At the smallest size, each card has its whole border, and the status bar and the key bar are there."""
    seat = Seat(gm)
    for pane in slots.TABS:
        text = seat.press(pane.key, "end", "right", "end")
        assert text.count("╭─") == text.count("─╮") == text.count("╰─") == text.count("─╯") > 0, text
        assert f"Day {gm['day']}" in text.splitlines()[0] and "? keys" in text.splitlines()[-1], text


def assert_each_action_reads(gm):
    """Each parses. One that is whole runs up to its first die without a fault, and names only what is there.

    The House pane's are only parsed, and only where the campaign is empty: they do not follow its things.
    """
    campaign, faults, lines = gm.campaign, [], set()
    for action in offered(campaign):
        if action.way in ("edit", "edit-list", "edit-text"):
            lines.add(action.line + typed(action.value or "1", listed=action.way == "edit-list"))
        elif action.line and action.way != "dialog":
            lines.add(action.line)
            names = {each.name for each in parse(campaign.game(), action.line).parameters}
            faults += [f"{action.line}: cannot ask for {name}" for name in set(action.asks) - names]
    for line in sorted(lines):
        try:
            call = parse(campaign.game(), line)
        except Refusal as refusal:
            faults.append(f"{line}: {refusal}")
            continue
        runs = not call.missing() and call.command.effect != "history" and not line.startswith("house")
        reply = campaign.preview(line) if runs else None
        if reply and (reply.bug or any(sign in reply.error for sign in MISREAD)):
            faults.append(f"{line}: {reply.error}")
    assert len(lines) > 20
    assert not faults, "\n".join(faults)
