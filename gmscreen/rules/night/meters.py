"""Noise and scent."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.kernel import (
    Amount,
    Count,
    Dawn,
    Event,
    Game,
    Loud,
    Name,
    Named,
    OneOf,
    Refusal,
    SceneEnds,
    Singleton,
    Sum,
    Tone,
    command,
    fold,
    match,
    on,
    readable,
    words,
    writable,
)

from .numbers import MeterRules, band_of

ADJUSTMENT = "the GM"
DAYS_REMEMBERED = 14


class Meters(Singleton):
    noun = "meters"
    made: Mapping[str, int] = {}
    """Today's noise, by its kind."""
    since_siege: Mapping[str, int] | None = None
    """The part of it made since tonight's siege began, which the next night hears."""
    heard: tuple[str, ...] = ()
    """The kinds that would now be repeats."""
    scent_adjustment: int = 0
    yesterday: tuple[tuple[Count, Count], ...] = ()
    """Noise and scent as each of the last days ended, oldest first."""


class ScentSource(Named):
    """A standing source of scent, and perhaps of noise. Either may be below zero."""

    noun = "smell"
    scent: int = 0
    noise: int = 0
    dawns: Count = 0
    """How many more dawns end it. At 0, none does."""


@readable()
def noise(game: Game) -> Sum:
    total = Sum()
    for cause, amount in noise_parts(game):
        total.add(cause, amount)
    return total.become("never below zero", max(0, total.value))


def noise_parts(game: Game) -> list[tuple[str, int]]:
    made = [(words(kind), amount) for kind, amount in game.one(Meters).made.items() if amount]
    return made + [(smell.name, smell.noise) for smell in game.all(ScentSource) if smell.noise]


@readable()
def scent(game: Game) -> Sum:
    total = Sum()
    for smell in game.all(ScentSource):
        total.add(smell.name, smell.scent)
    total.add(ADJUSTMENT, game.one(Meters).scent_adjustment)
    return total.become("never below zero", max(0, total.value))


@readable()
def noise_tier(game: Game) -> str:
    return band_of(game.rules(MeterRules).noise_tiers, noise(game).value)[0]


@readable()
def scent_tier(game: Game) -> str:
    return band_of(game.rules(MeterRules).scent_tiers, scent(game).value)[0]


@writable()
def set_noise(game: Game, value: Amount) -> None:
    _add_noise(game, ADJUSTMENT, value - sum(amount for _, amount in noise_parts(game)))


@writable()
def set_scent(game: Game, value: Amount) -> None:
    game.one(Meters).scent_adjustment = value - sum(smell.scent for smell in game.all(ScentSource))


def _add_noise(game: Game, kind: str, amount: int) -> None:
    meters = game.one(Meters)
    meters.made = {**meters.made, kind: meters.made.get(kind, 0) + amount}
    if meters.since_siege is not None:
        meters.since_siege = {**meters.since_siege, kind: meters.since_siege.get(kind, 0) + amount}


def _working(before: int, after: int) -> str:
    """`40 + 15 = 55`."""
    sign = "-" if after < before else "+"
    return f"{before} {sign} {abs(after - before)} = {after}"


def _say_noise(game: Game, opening: str, before: int, kind: str = "", tone: Tone = "") -> None:
    """Say where the meter stands. The event has the new tier, the change, and the kind of noise that made it."""
    after, tier = noise(game).value, noise_tier(game)
    event = Event("noise", outcome=tier, amount=after - before, note=kind)
    stays = after > before and tier == band_of(game.rules(MeterRules).noise_tiers, before)[0]
    stands = f"rises, but is still {tier}" if stays else f"is now {tier}"
    game.say(f"{opening} {stands}.", "siege.noise", tone=tone, working=_working(before, after), event=event)


def _say_scent(game: Game, cause: str, before: int) -> None:
    working = _working(before, scent(game).value)
    game.say(f"{cause}. The scent is now {scent_tier(game)}.", "siege.scent", working=working)


def raise_noise(game: Game, kind: str, amount: int) -> None:
    """Move the meter alone. A loud event is `make_noise`."""
    before = noise(game).value
    _add_noise(game, kind, amount)
    _say_noise(game, "The noise", before, kind, tone="warn")


@on(Loud, order=20)
def raise_the_meter(game: Game, event: Loud) -> None:
    meters = game.one(Meters)
    if event.team:
        game.say(f"Heard around {game.find(Team, event.team)}, not at the base.", "table.teams")
        return
    repeat = event.kind in meters.heard
    if amount := game.core.loudness(game, event.amount, repeat):
        raise_noise(game, event.kind, amount)
    elif repeat:
        game.say(f"Already counted in this scene, so the noise stays at {noise(game).value}.", "table.noise")
    if not repeat:
        meters.heard += (event.kind,)


@on(SceneEnds)
def forget_repeats(game: Game, event: SceneEnds) -> None:
    if not event.team:
        game.one(Meters).heard = ()


@on(Dawn, order=10)
def noise_falls(game: Game, event: Dawn) -> None:
    meters, before = game.one(Meters), noise(game).value
    today = (before, scent(game).value)
    meters.yesterday = (*meters.yesterday, today)[-DAYS_REMEMBERED:]
    carried = meters.since_siege or {}
    meters.made = dict(carried) if sum(carried.values()) > 0 else {}
    meters.since_siege = None
    meters.heard = ()
    for smell in game.all(ScentSource):
        if smell.dawns == 1:
            end_smell(game, smell)
        elif smell.dawns:
            smell.dawns -= 1
    if before != noise(game).value:
        _say_noise(game, "At dawn, the noise", before)


@command("hush gunshot", rule="siege.noise")
def hush(game: Game, kind: Annotated[str, OneOf(lambda game: game.one(Meters).made)]) -> None:
    """Take one kind of today's noise off the meter."""
    meters, before = game.one(Meters), noise(game).value
    meters.made = {other: amount for other, amount in meters.made.items() if other != kind}
    meters.heard = tuple(other for other in meters.heard if other != kind)
    if meters.since_siege:
        meters.since_siege = {other: amount for other, amount in meters.since_siege.items() if other != kind}
    _say_noise(game, f"Without {words(kind)}, the noise", before, kind)


def smell_called(game: Game, name: str) -> ScentSource | None:
    return next((smell for smell in game.all(ScentSource) if fold(smell.name) == fold(name)), None)


def start_smell(game: Game, name: str, amount: int | None = None, *, noise: int = 0, dawns: int = 0) -> None:
    """Start a standing source, or renew it. Without an amount, it is one that the rules list."""
    if amount is None:
        known = game.rules(MeterRules).smells[fold(name)]
        name = words(name)
        amount = known.scent
        dawns = dawns or known.dawns
    before = scent(game).value
    smell = smell_called(game, name) or game.add(ScentSource(name=name))
    smell.scent, smell.noise, smell.dawns = amount, noise, dawns
    _say_scent(game, f"A smell: {smell}", before)


def end_smell(game: Game, smell: ScentSource) -> None:
    before = scent(game).value
    game.remove(smell)
    _say_scent(game, f"No more {smell}", before)


def _smells(game: Game) -> dict[str, str]:
    return {name: f"{kind.scent:+}" for name, kind in game.rules(MeterRules).smells.items()}


@command("smell fire", "smell latrine 15", "smell carcass 20 dawns=2", rule="siege.scent")
def smell(
    game: Game, source: Annotated[Name, OneOf(_smells, others=True)], amount: int | None = None, *, dawns: Amount = 0
) -> None:
    """Start a standing source of scent. It stays until it is ended, or for some dawns."""
    if amount is None:
        try:
            source = match(source, _smells(game), "smell")
        except Refusal as refusal:
            raise Refusal(f"{refusal} One of your own needs its amount after it.") from None
    start_smell(game, source, amount, dawns=dawns)


@command("smell end fire", rule="siege.scent")
def smell_end(game: Game, source: ScentSource) -> None:
    """End a source of scent."""
    end_smell(game, source)
