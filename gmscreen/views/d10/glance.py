"""A d10 survivor in a few words, for the GM and for the players."""

from collections.abc import Iterator

from gmscreen.rules.d10.fate import locked_for
from gmscreen.rules.d10.scores import burden, max_fatigue, max_hp
from gmscreen.rules.d10.sheet import Sheet
from gmscreen.rules.kernel import Game

from ..lines import Line, Style, bar, cell, line
from ..slots import BROAD, Look, fills


def health(game: Game, who: Sheet, width: int) -> Line:
    full = max_hp(game, who).value
    style: Style = "good" if who.hp * 2 > full else "warn" if who.hp * 4 > full else "bad"
    return line(bar(who.hp, full, width, style), cell(f"{who.hp}/{full}", max(6, 2 * len(str(full)) + 2), right=True))


def weariness(game: Game, who: Sheet) -> Style:
    return "dim" if not who.fatigue else "bad" if who.fatigue >= max_fatigue(game, who).value - 1 else "warn"


def _troubles(look: Look, who: Sheet, *, secrets: bool) -> Iterator[Line]:
    yield line(("hostile" * who.hostile, "bad"))
    kinds: tuple[tuple[str, Style], ...] = (("bleeding", "bad"), ("ill", "warn"), ("afraid", "warn"))
    for marks, shown in zip((who.wounds, who.illnesses, who.fears), kinds, strict=True):
        if any(secrets or not mark.hidden for mark in marks):
            yield line(shown)
    yield line(("hungry" * bool(who.hunger), "warn"))
    yield line(("thirsty" * bool(who.thirst), "warn"))
    yield line((f"insanity {who.insanity}" * bool(who.insanity), "warn"))
    yield line((burden(look.game, who), "warn"))


@fills("glance", 10)
def hit_points(look: Look, who: Sheet) -> Iterator[Line]:
    yield health(look.game, who, 4)
    if who.fatigue:
        label = "Fatigue " if look.width >= BROAD else "F"
        yield line((f"{label}{who.fatigue}/{max_fatigue(look.game, who).value}", weariness(look.game, who)))


@fills("glance", 65)
def troubles(look: Look, who: Sheet) -> Iterator[Line]:
    return _troubles(look, who, secrets=True)


@fills("players.glance", 10)
def as_players_see_them(look: Look, who: Sheet) -> Iterator[Line]:
    game = look.game
    yield line(("HP ", "dim"), health(game, who, 6))
    yield line(("Fatigue ", "dim"), (f"{who.fatigue}/{max_fatigue(game, who).value}", weariness(game, who)))
    yield line(("Fate ", "dim"), str(who.fate), (" locked" * bool(locked_for(game, who)), "warn"))
    yield from filter(None, _troubles(look, who, secrets=False))
