"""A d10 survivor in a few words, for the GM and for the players."""

from collections.abc import Iterator

from gmscreen.rules.d10.character.scores import burden, max_fatigue, max_hp
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.rolls.fate import locked_for
from gmscreen.rules.kernel import Game
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import health_style
from gmscreen.views.lines import Line, Style, bar, cell, line


def health(game: Game, who: Sheet, width: int) -> Line:
    full = max_hp(game, who).value
    style = health_style(who.hp, full)
    return line(bar(who.hp, full, width, style), cell(f"{who.hp}/{full}", max(6, 2 * len(str(full)) + 2), right=True))


def weariness(game: Game, who: Sheet) -> Style:
    return "dim" if not who.fatigue else "bad" if who.fatigue >= max_fatigue(game, who).value - 1 else "warn"


def _troubles(context: ViewContext, who: Sheet, *, secrets: bool) -> Iterator[Line]:
    yield line(("hostile" * who.hostile, "bad"))
    kinds: tuple[tuple[str, Style], ...] = (("bleeding", "bad"), ("ill", "warn"), ("afraid", "warn"))
    for marks, shown in zip((who.wounds, who.illnesses, who.fears), kinds, strict=True):
        if any(secrets or not mark.hidden for mark in marks):
            yield line(shown)
    yield line(("hungry" * bool(who.hunger), "warn"))
    yield line(("thirsty" * bool(who.thirst), "warn"))
    yield line((f"insanity {who.insanity}" * bool(who.insanity), "warn"))
    yield line((burden(context.game, who), "warn"))


@fills(slots.GLANCE, 65)
def troubles(context: ViewContext, who: Sheet) -> Iterator[Line]:
    return _troubles(context, who, secrets=True)


@fills(slots.PLAYERS_GLANCE, 10)
def as_players_see_them(context: ViewContext, who: Sheet) -> Iterator[Line]:
    game = context.game
    yield line(("HP ", "dim"), health(game, who, 6))
    yield line(("Fatigue ", "dim"), (f"{who.fatigue}/{max_fatigue(game, who).value}", weariness(game, who)))
    yield line(("Fate ", "dim"), str(who.fate), (" locked" * bool(locked_for(game, who)), "warn"))
    yield from filter(None, _troubles(context, who, secrets=False))


@fills(slots.VITALS, 10)
def vitals(context: ViewContext, who: Sheet) -> Iterator[Gauge]:
    full, most = max_hp(context.game, who).value, max_fatigue(context.game, who).value
    yield Gauge("HP", who.hp, full, health_style(who.hp, full), f"{who.hp}/{full}")
    if who.fatigue or not who.foe:
        yield Gauge("Fatigue", who.fatigue, most, weariness(context.game, who), f"{who.fatigue}/{most}")
