"""Trying each house value at its extremes, on the very commands and panes that read it."""

import signal
import traceback
from collections import ChainMap, defaultdict
from collections.abc import Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from unittest.mock import patch

from gmscreen.commands.house.draft import Draft
from gmscreen.commands.house.keys import shape_at, value_of
from gmscreen.commands.house.shapes import LARGEST
from gmscreen.rules.kernel import Refusal, RulesSection
from gmscreen.rules.kernel.dice.notation import read_notation
from gmscreen.rules.kernel.registry.rules_files import children_of
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from tests.panes import rows_of, selections

CPU_SECONDS = 3


def extremes(shape, present):
    if shape.form == "list":
        odd = extremes(shape.within("1"), present[0]) if present and not shape.nested else []
        return [[], *([present[:1], present * 2, present[::-1]] if present else []), *([v, *present[1:]] for v in odd)]
    values = {"switch": [True, False], "choice": shape.choices, "text": ["", "{odd} one"]}.get(shape.form, [])
    if shape.form in ("whole", "number"):
        values = [0, 1, -1, 100, LARGEST, -LARGEST, *["1/3"] * (shape.form == "number")]
    with suppress(Refusal):
        if shape.form == "text" and read_notation(present or ""):
            values = ["0", "-5", "100d100", "1000d10", "1d10000"]
    return [value for value in values if value != present] + ["none"] * shape.optional


def variations(game, key, value):
    """The changes to try where a rule reads this key. The entries within it are tried where they are read."""
    shape = shape_at(game, key)
    if shape.form == "fields" and value is not None:
        return
    if shape.form == "names":
        for name in [name for name in shape.names or ["odd-one"] if name not in (value or {})]:
            yield f"{key}.{name}", next(iter((value or {}).values()), 1)
    else:
        yield from ((key, each) for each in extremes(shape, value))
    for name, inner in (children_of(value) or {}).items():
        yield from variations(game, f"{key}.{name}", inner)


def entries(value, key):
    if isinstance(value, RulesSection):
        yield id(value), key
        value = {field.alias: getattr(value, name) for name, field in type(value).model_fields.items()}
    if isinstance(value, tuple):
        value = dict(enumerate(value, 1))
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from entries(inner, f"{key}.{name}")


@lru_cache(maxsize=64)
def places_in(gm):
    return dict(entries(gm, gm.prefix))


def keys_read(game, do):
    places, read = ChainMap(*(places_in(game.rules(kind)) for kind in game.rulebook.rules_files)), {}

    def noting(entry, name):
        if (field := type(entry).__pydantic_fields__.get(name)) and id(entry) in places:
            read[f"{places[id(entry)]}.{field.alias}"] = None
        return object.__getattribute__(entry, name)

    with patch.object(RulesSection, "__getattribute__", noting, create=True), suppress(Refusal):
        do()
    return list(read)


@contextmanager
def rehearsal(campaign):
    def too_slow(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGVTALRM, too_slow)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    campaign.state.begin()
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
        campaign.state.roll_back()


def rule(campaign, line, later=()):
    """A value may be kept by the command that reads it, and do its harm in a later one."""
    campaign.perform(campaign.game(), line)
    for each in later:
        campaign.state.begin()
        try:
            campaign.perform(campaign.game(), each)
        except Exception as error:
            campaign.state.roll_back()
            if not isinstance(error, Refusal):
                raise
        else:
            campaign.state.keep()
    list(campaign.state.changes())


def show(campaign, name):
    """A pane, with its side for each kind of row; or, without a name, what is always in sight."""
    context = ViewContext(campaign.game(), 40)
    if not name:
        for slot in (slots.STATUS, slots.PLAYERS_STATUS, slots.PLAYERS_BLOCKS):
            list(context.fill(slot))
        return
    pane = next(pane for pane in slots.PANES if pane.name == name)
    for state in selections(campaign, pane, one_of_each_kind=True):
        for row in rows_of(state)[:150]:
            row.shown()


class Trials:
    """Each key is tried on the first few commands or panes that read it. Of the values, every `step`th is tried."""

    def __init__(self, readers=1, step=1):
        self.readers, self.step = readers, step
        self.tried = defaultdict(set)
        self.offered = self.accepted = 0
        self.crashes = {}

    def command(self, campaign, line, later=()):
        now = partial(rule, campaign, line)
        self._try(campaign, line, now, partial(now, later), self._panes(campaign))

    def panes(self, campaign):
        for name in self._panes(campaign):
            shown = partial(show, campaign, name)
            self._try(campaign, f"[{name}]", shown, shown, [])

    def _panes(self, campaign):
        return [
            "",
            *(pane.name for pane in slots.PANES if pane.name not in ("house", "log")),
        ]

    def _try(self, campaign, what, first, do, then_show):
        with rehearsal(campaign):
            read = keys_read(campaign.game(), first)
        for holder in read:
            tried, reader = self.tried[holder], what.split()[0]
            if reader in tried or len(tried) >= self.readers:
                continue
            tried.add(reader)
            for key, value in list(variations(campaign.game(), holder, value_of(campaign.game(), holder))):
                self.offered += 1
                if self.offered % self.step == 0:
                    self._one(campaign, key, value, what, do, then_show)

    def _one(self, campaign, key, value, what, do, then_show):
        try:
            with rehearsal(campaign):
                draft = Draft(campaign.game())
                try:
                    draft.set(key, value)
                    draft.adopt()
                except Refusal:
                    return
                self.accepted += 1
                try:
                    do()
                except Refusal:
                    if then_show:
                        return
                    raise
                for name in then_show:
                    show(campaign, name)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            at = [frame for frame in frames if "/gmscreen/" in frame.filename][-1]
            place = f"{at.filename.rpartition('/gmscreen/')[2]}:{at.lineno}"
            self.crashes[f"{key}={str(value)[:40]}"] = (
                f"{what[:50]}: {type(error).__name__} {str(error)[:80]} at {place}"
            )
