"""Handouts from a filler of the tests' own."""

from gmscreen.views import context
from gmscreen.views.players.slots import HANDOUTS, Handout


def handed_out(monkeypatch, handouts, core="d6"):
    """`handouts` has a title and a text under a survivor's name, or under None for the table. It may change later."""

    def fill(_, who):
        names = [who.name, None] if who else [None]
        return [Handout(*handouts[name]) for name in names if name in handouts]

    filler = context.Filler(fill, HANDOUTS, 50, None, False, None)
    monkeypatch.setitem(context._fillers(core), HANDOUTS, [filler])
