"""The night itself, step by step, and the nights before it."""

from collections.abc import Iterator
from itertools import groupby

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.kernel import counted
from gmscreen.rules.night.arithmetic import baselines, special_percent
from gmscreen.rules.night.numbers import HordeRules
from gmscreen.rules.night.tactics import moment_of
from gmscreen.rules.night.tonight import Night, Siege, Stage, besieged_tonight, chance, has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.drawing import Bar, beside_numerals, column_chart
from gmscreen.views.kit import editing, revealing
from gmscreen.views.lines import Line, Style, bar, cell, line
from gmscreen.views.rows import BLANK, Action, Row, paragraph

MOST_NIGHTS = 30
NIGHTS_AHEAD = 12
CHART_FROM = 6
LABEL, FIGURE = 10, 5
ROOMY = 22
"""From this height of the column, the number at the walls is in large figures."""


def _outcome(breaches: int) -> str:
    return counted(breaches, "breach", "breaches") if breaches else "held"


@fills(slots.SIEGE.lists, 80)
def past_nights(context: ViewContext) -> Iterator[Card]:
    if moment_of(context.game):
        return
    if context.game.all(Night):
        yield Card("past nights", "Past nights", _past_nights, "each night's horde", grows=True, least_rows=1)
    elif not has_siege_to_show(context.game):
        yield _nights_to_come_card()


def _style_of(night: Night) -> Style:
    return "bad" if night.breaches else "good"


def _past_nights(context: ViewContext) -> Iterator[Row]:
    """A chart where there is the height for one, or else a list from the newest."""
    nights = context.game.all(Night)[-MOST_NIGHTS:]
    if context.height >= CHART_FROM:
        yield from _chart_of_nights(context, nights[-max(1, context.width // 5) :])
        return
    largest = max(night.horde for night in nights)
    for night in reversed(nights):
        gauge = bar(night.horde, largest, max(3, context.width - 23), _style_of(night))
        horde = cell(night.horde, 3, "strong", right=True)
        outcome = line((_outcome(night.breaches), _style_of(night)))
        yield Row(line(cell(f"Day {night.day}", 7, "dim"), horde, " ", gauge, " ", outcome))


def _chart_of_nights(context: ViewContext, nights: list[Night]) -> Iterator[Row]:
    bars = []
    for night in nights:
        day = f"Day {night.day}" if context.width // len(nights) >= 9 else str(night.day)
        bars.append(Bar(night.horde, f"{day} {'✗' if night.breaches else '✓'}", _style_of(night)))
    return map(Row, column_chart(bars, context.width, context.height - 2, 0, with_values=True))


@fills(slots.SIEGE.details, 90)
def nights_to_come(context: ViewContext) -> Iterator[Card]:
    """It takes the forecast's place from the end of the siege until dawn."""
    if has_siege_to_show(context.game) and not context.game.one(Siege).under_way:
        yield _nights_to_come_card()


def _nights_to_come_card() -> Card:
    return Card("nights to come", "Nights to come", _nights_to_come, "before noise and scent", optional=True)


def _nights_to_come(context: ViewContext) -> Iterator[Row]:
    """Nights that are alike share a row."""
    game, rules = context.game, context.game.rules(HordeRules)
    days = range(game.day + 1, game.day + 1 + NIGHTS_AHEAD)
    hordes = {day: baselines(rules, day, game.one(Siege).largest) for day in days}
    largest = max(horde[-1] for horde in hordes.values())
    for (horde, special), alike in groupby(days, lambda day: (hordes[day], special_percent(rules, day))):
        sizes = cell(f"{horde[0]}-{horde[-1]}", 7, "strong")
        gauge = bar(horde[-1], largest, max(3, context.width - 28), "warn")
        specials = _note(f" special {special}%") if special else ()
        yield Row(line(cell(f"Day {next(alike)}", 8, "dim"), sizes, gauge, specials))


@fills(slots.SIEGE.details, 20)
def the_night(context: ViewContext) -> Iterator[Card]:
    siege = context.game.one(Siege)
    if siege.under_way:
        yield Card("night", f"The siege, next: {siege.step}", _steps)
    elif has_siege_to_show(context.game):
        yield Card("night", f"The siege is over: {_outcome(siege.breaches)}", _steps)


def _step(context: ViewContext, step: Stage, label: str, figure: str, beside: Line, path: str, value: object) -> Row:
    """A figure appears once its step has run, and can be overruled until the siege is over."""
    siege = context.game.one(Siege)
    if path == "attackers":
        mark = line(("= ", "dim"), cell(label, LABEL, "strong"))
    elif siege.step == step:
        mark = line(("▶ ", "accent"), cell(label, LABEL, "accent"))
    elif siege.past(step):
        mark = line(("✓ ", "good"), cell(label, LABEL))
    else:
        mark = line(("· ", "dim"), cell(label, LABEL, "dim"))
    is_known = siege.past(step) or path in ("killed", "attackers", "chance")
    if not is_known:
        return Row(mark)
    spans = line(mark, (f"{figure:>{FIGURE}} ", "strong"), beside)
    if not path or not siege.under_way:
        return Row(spans)
    path = f"siege.{path}"
    return Row(spans, path, lambda: [*editing(path, value), revealing(context, path)])


def _note(text: str, style: Style = "dim") -> Line:
    return line((text, style))


def _steps(context: ViewContext) -> Iterator[Row]:
    game, siege = context.game, context.game.one(Siege)
    room = max(4, context.width - LABEL - FIGURE - 3)

    def count(step: Stage, label: str, path: str, sign: str, style: Style) -> Row:
        value: int = getattr(siege, path)
        gauge = bar(value, max(siege.horde + siege.screamed, siege.attackers), room, style)
        return _step(context, step, label, f"{sign}{value}" if value else "0", gauge, path, value)

    if context.height >= ROOMY:
        yield from _at_the_walls(context, siege)
    yield count("horde", "Horde", "horde", "", "warn")
    yield _step(context, "horde", "Special", "", _special(siege), "special", siege.special)
    yield count("traps", "Traps", "trapped", "-", "good")
    if siege.screamed or siege.living_special == "shrieker":
        yield count("barriers", "Scream", "screamed", "+", "bad")
    yield count("barriers", "Barriers", "stopped", "-", "good")
    yield count("defenders", "Defenders", "killed", "-", "good")
    yield count("defenders", "Attackers", "attackers", "", "warn")
    percent = chance(game, siege)
    yield _step(context, "breach", "Chance", f"{percent}%", _note("of a breach"), "chance", percent)
    overrun = _note("an overrun", "bad") if siege.overrun else ()
    yield _step(context, "breach", "Breaches", str(siege.breaches), overrun, "breaches", siege.breaches)
    if siege.room:
        yield from paragraph(f"  Through the {siege.entry}, into the {siege.room}", context.width, "bad", indent=2)
    yield _step(context, "damage", "Damage", str(siege.damage), _note("to security"), "", siege.damage)


def _special(siege: Siege) -> Line:
    if siege.special == "none":
        return _note("none")
    if siege.special_hp:
        return _note(f"{siege.special}, {siege.special_hp} HP", "bad")
    return _note(f"{siege.special}, dead")


def _at_the_walls(context: ViewContext, siege: Siege) -> Iterator[Row]:
    style: Style = "warn"
    if siege.past("breach"):
        style = "bad" if siege.breaches else "good"
    captions = ["at the walls", f"of a horde of {siege.horde}", f"from a baseline of {siege.baseline}"]
    scale = 1 if siege.under_way else 2
    indent = max(LABEL + FIGURE + 3, 4 * scale * len(str(siege.attackers)) + 1)
    yield from map(Row, beside_numerals(str(siege.attackers), scale, style, indent, [*map(_note, captions)]))
    yield BLANK


@fills(slots.SIEGE.keys)
def siege_keys(context: ViewContext) -> Iterator[Action]:
    siege = context.game.one(Siege)
    if siege.under_way:
        yield Action("space", f"next: {siege.step}", "siege step")
        yield Action("K", "kills", "siege kill")
        if siege.living_special != "none":
            yield Action("L", f"hit the {siege.special}", "siege slay", asks=("damage",))
        yield Action("s", "the rest", "siege")
        return
    yield Action("a", "lay a defence", "deploy")
    yield Action("b", "board up", "reinforce")
    if not besieged_tonight(context.game) and not fighting(context.game):
        yield Action("space", "step by step", "siege step")
    yield Action("W", "weak point", "weakness")
    yield Action("A", "lay…", "deploy", "form")
    yield Action("B", "board up…", "reinforce", "form")
    yield Action("S", "siege…", "siege", "form")
