"""A d10 survivor in a few words, for the GM and for the players."""

from collections.abc import Iterator, Sequence

from gmscreen.rules.d10.character.scores import burden, max_fatigue, max_hp
from gmscreen.rules.d10.character.sheet import Sheet, SheetEntry
from gmscreen.rules.d10.rolls.fate import locked_for
from gmscreen.rules.kernel import Game
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import health_style
from gmscreen.views.lines import Line, Style, bar, line, secret_if


def hp_gauge(game: Game, who: Sheet) -> Gauge:
    full = max_hp(game, who).value
    return Gauge("HP", who.hp, full, health_style(who.hp, full), f"{who.hp}/{full}")


def fatigue_gauge(game: Game, who: Sheet) -> Gauge:
    most = max_fatigue(game, who).value
    style: Style = "warn"
    if not who.fatigue:
        style = "dim"
    elif who.fatigue >= most - 1:
        style = "bad"
    return Gauge("Fatigue", who.fatigue, most, style, f"{who.fatigue}/{most}")


@fills(slots.VITALS, 10)
def vitals(context: ViewContext, who: Sheet) -> Iterator[Gauge]:
    yield hp_gauge(context.game, who)
    if who.fatigue or who.in_party:
        yield fatigue_gauge(context.game, who)


def _troubles(context: ViewContext, who: Sheet, *, with_secrets: bool) -> Iterator[Line]:
    if who.hostile:
        yield line(("hostile", "bad"))
    ailments: list[tuple[Sequence[SheetEntry], str, Style]] = [
        (who.wounds, "bleeding", "bad"),
        (who.illnesses, "ill", "warn"),
        (who.fears, "afraid", "warn"),
    ]
    for entries, word, style in ailments:
        secret = all(entry.hidden for entry in entries)
        if entries and (with_secrets or not secret):
            yield line((word, style), secret_if(secret))
    if who.hunger:
        yield line(("hungry", "warn"))
    if who.thirst:
        yield line(("thirsty", "warn"))
    if who.insanity:
        yield line((f"insanity {who.insanity}", "warn"))
    if weight := burden(context.game, who):
        yield line((weight, "warn"))


@fills(slots.GLANCE, 65)
def troubles(context: ViewContext, who: Sheet) -> Iterator[Line]:
    return _troubles(context, who, with_secrets=True)


@fills(slots.PLAYERS_GLANCE, 10)
def as_players_see_them(context: ViewContext, who: Sheet) -> Iterator[Line]:
    game = context.game
    hp = hp_gauge(game, who)
    fatigue = fatigue_gauge(game, who)
    yield line(("HP ", "dim"), bar(hp.value, hp.most, 6, hp.style), f" {hp.text:>5}")
    yield line(("Fatigue ", "dim"), (fatigue.text, fatigue.style))
    fate = line(("Fate ", "dim"), str(who.fate))
    if locked_for(game, who):
        fate = line(fate, (" locked", "warn"))
    yield fate
    yield from _troubles(context, who, with_secrets=False)
