"""Events for the sentences of format 1, which had none. Its wording is fixed, so here alone facts are read from it."""

import re

from gmscreen.rules.kernel.ruling import Event, Part, Ruling

_ABOUT = re.compile("\x02([^\x1f]*)\x1f[^\x03]*\x03(.*)", re.DOTALL)
"""A sentence that begins with a mention: the id, and the rest."""
_REMINDER = re.compile(r"Next: |It is [0-9:]+\. Major actions left|Round [0-9]+: .* to act\.$")
_GONE = {" dies.": "dead", " turns.": "turned", " retires.": "retired", " leaves.": "left", " is set aside.": "absent"}
_TRUST_RULES = ("gritty.trust", "gritty.betrayal", "gritty.sacrifice")
_MARK = re.compile(r" (✓|✗|betrayal|sacrifice):? ?(.*)\.")
_KINDS = {"✓": "good", "✗": "bad"}
_TRADE = re.compile(r": (traded .*)\.")
_DISPOSITION = re.compile(r": disposition (-?\d+) → (-?\d+) \((.*)\), \w+\.")
_LEVELS = ("hostile", "neutral", "trusted")
_NEW_LEVEL = re.compile(r"Trust (hostile|neutral|trusted) → (hostile|neutral|trusted)\.")


def with_events(ruling: Ruling) -> Ruling:
    parts, group = [], ""
    for part in ruling.parts:
        event = _event(part, group)
        if event and event.kind == "trust":
            group = event.subject
        parts.append(part._replace(event=event))
    return ruling._replace(parts=tuple(parts))


def _event(part: Part, group: str) -> Event | None:
    """The group is the one that the ruling last marked."""
    if part.rule == "table.notes":
        return Event("note")
    if _REMINDER.match(part.text):
        return Event("reminder")
    about = _ABOUT.fullmatch(part.text)
    if about and about[2] in _GONE:
        return Event("gone", about[1], _GONE[about[2]])
    if part.rule not in _TRUST_RULES:
        return None
    if about:
        return _dealing(about[1], about[2])
    if moved := _NEW_LEVEL.fullmatch(part.text):
        return Event("trust", group, moved[2], _LEVELS.index(moved[2]) - _LEVELS.index(moved[1]))
    return None


def _dealing(group: str, said: str) -> Event | None:
    if mark := _MARK.fullmatch(said):
        return Event("trust", group, _KINDS.get(mark[1], mark[1]), note=mark[2])
    if trade := _TRADE.fullmatch(said):
        return Event("trust", group, "trade", note=trade[1])
    if swayed := _DISPOSITION.fullmatch(said):
        return Event("trust", group, "disposition", int(swayed[2]) - int(swayed[1]), swayed[3])
    return None
