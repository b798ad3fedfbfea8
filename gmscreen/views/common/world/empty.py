"""The one row of a list that has nothing in it yet."""

from gmscreen.views.rows import Action, Row, row


def none_yet(key: str, new: Action, does: str) -> Row:
    actions = [new._replace(key="enter"), new._replace(label="")]
    return row(("None yet. ", "dim"), ("Enter", "key"), (f" {does}.", "dim"), key=key, actions=actions)
