"""What a rest gives, and how everyone stands when time has passed."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d10.character.scores import max_fatigue, max_hp, modified, score, working_of
from gmscreen.rules.d10.character.sheet import FatigueKind, Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import (
    DAY,
    HOUR,
    DayEnds,
    Due,
    Event,
    Game,
    Id,
    Sum,
    Waited,
    Waiting,
    falls_due,
    on,
    readable,
)
from gmscreen.rules.kernel.ruling import Part
from gmscreen.rules.kernel.withheld import as_known, secretly

from .fatigue import remove_fatigue
from .harm import heal
from .illness import recover

RULE = "d10.rest"
BEFORE_MEALS = 45
_WEARING_RULES = ("d10.hunger", "d10.thirst", "d10.bleeding", "d10.illness")


def _hours(who: Sheet, usual: int, to: str) -> Sum:
    hours = modified(Sum("usually", usual), who, to)
    return hours.become("at least", max(1, hours.value))


@readable(Sheet)
def full_rest(game: Game, who: Sheet) -> Sum:
    """The hours that a full rest takes."""
    return _hours(who, game.rules(D10Rules).rest.full_hours, "full-rest")


def _seconds_a_point(game: Game, who: Sheet) -> int:
    return _hours(who, game.rules(D10Rules).rest.hours_a_point, "recovery").value * HOUR


def _cap(game: Game, who: Sheet) -> int:
    """The most fatigue that a day of sleep removes."""
    return score(game, who, "con").value // game.rules(D10Rules).rest.cap_divisor


def _rest_began(game: Game, who: Sheet) -> int:
    """When they fell asleep or passed out, whichever was first."""
    began = game.now
    if who.rest_ends_at is not None and who.slept_from is not None:
        began = who.slept_from
    if who.passed_out and who.passed_out_at is not None:
        began = min(began, who.passed_out_at)
    return began


def _full_rest_due(game: Game, who: Sheet) -> int:
    return max(_rest_began(game, who), who.full_rest_at or 0) + full_rest(game, who).value * HOUR


@on(Waiting, 90)
def note_when_rests_end(game: Game, event: Waiting) -> None:
    for who in game.all(Sheet):
        if who.asleep:
            who.rest_ends_at = event.until
        if who.passed_out and who.passed_out_at is None:
            who.passed_out_at = game.now


@falls_due(Sheet)
def rest_due(game: Game, who: Sheet) -> Iterator[Due]:
    """A rest counts before the hunger and thirst of the same second, and a full one before the dawn's nightmares."""
    if who.rest_ends_at is not None:
        yield Due(who.rest_ends_at, "", partial(wake, game, who), RULE, order=BEFORE_MEALS, listed=False)
        dawn = game.clock.dawn_at
        if who.asleep and _full_rest_due(game, who) <= dawn < who.rest_ends_at:
            yield Due(dawn, "", partial(_count_rest, game, who), RULE, order=BEFORE_MEALS, listed=False)
    elif who.passed_out:
        wakes = partial(_come_round, game, who)
        yield Due(_comes_round_at(game, who), "comes round", wakes, RULE, who.in_party, "good", BEFORE_MEALS, who=who)


def _comes_round_at(game: Game, who: Sheet) -> int:
    """With the first point of fatigue that goes, or else after a full rest."""
    full = _full_rest_due(game, who)
    if who.full_rest_at is None or not who.strain or not _cap(game, who):
        return full
    first_point = _rest_began(game, who) + _seconds_a_point(game, who)
    if first_point > who.full_rest_at + game.rules(D10Rules).rest.full_within_hours * HOUR:
        return full
    return min(full, first_point)


def _come_round(game: Game, who: Sheet) -> None:
    _count_rest(game, who)
    if who.passed_out:
        _wake_from_faint(game, who)
    who.woke_at = game.now


def _wake_from_faint(game: Game, who: Sheet) -> None:
    """A sleep that follows at once is the same rest."""
    who.slept_from = _rest_began(game, who)
    who.passed_out = False
    who.passed_out_at = None
    game.tell(f"{who}: awake again.", RULE, tone="good")


def wake(game: Game, who: Sheet) -> None:
    """A sleep is over, at its time or sooner."""
    if who.rest_ends_at is not None:
        _count_rest(game, who)
        who.rest_ends_at = None


def _count_rest(game: Game, who: Sheet) -> None:
    """Fatigue goes first, then hit points come back, then an illness that was beaten passes."""
    full = game.now >= _full_rest_due(game, who)
    if full:
        who.full_rest_at = game.now
    eased = _rest_off_fatigue(game, who)
    if who.passed_out and (full or eased):
        _wake_from_faint(game, who)
    if not full:
        return
    who.rested_at = game.now
    if who.hp < max_hp(game, who).value:
        regained = Sum("Con", score(game, who, "con").value).add("fatigue", -who.fatigue)
        known = as_known(game, who)
        with secretly(game, when=known.hp >= max_hp(game, known).value):  # The players know of no wound.
            heal(game, who, max(0, regained.value), rule="d10.recovery", working=working_of(regained))
    for illness in who.illnesses:
        if illness.mending:
            recover(game, who, illness)


def _left_to_shed(game: Game, who: Sheet) -> int:
    """What this sleep may still remove: the cap for each day of it, less what it has removed already."""
    began = _rest_began(game, who)
    if who.shed_since != began:
        who.shed_since = began
        who.shed = 0
    cap = _cap(game, who)
    days, seconds = divmod(game.now - began, DAY)
    last_day = min(cap, seconds // _seconds_a_point(game, who))
    return max(0, days * cap + last_day - who.shed)


def _rest_off_fatigue(game: Game, who: Sheet) -> int:
    """A point for each hour that ends within a day of a full rest, up to half of Constitution a day."""
    rules = game.rules(D10Rules).rest
    before = who.fatigue
    kinds: list[FatigueKind] = ["strain"]
    if not who.wounds:
        kinds.append("blood_loss")
    if not who.illnesses:
        kinds.append("wasting")
    if not any(getattr(who, kind) for kind in kinds):
        return 0
    since = max(_rest_began(game, who), who.rested_at or 0)
    until = since
    if who.full_rest_at is not None:
        until = min(game.now, who.full_rest_at + rules.full_within_hours * HOUR)
    if until <= since < game.now:
        game.tell(f"{who}: no fatigue goes without a full rest in the last {rules.full_within_hours}h.", RULE)
    earned = max(0, until - since) // _seconds_a_point(game, who)
    eased = remove_fatigue(who, min(earned, _left_to_shed(game, who)), tuple(kinds))
    if eased:
        who.shed += eased
        who.rested_at = game.now
        game.tell(f"{who} rests.", RULE, tone="good", working=f"fatigue {before} → {who.fatigue}")
    if eased < earned and any(getattr(who, kind) for kind in kinds):
        con = score(game, who, "con").value
        game.say(f"{who}: a day of sleep removes at most {_cap(game, who)} at Con {con}.", RULE)
    return eased


@on(DayEnds)
def remind_of_lost_sleep(game: Game, event: DayEnds) -> None:
    """Only a reminder: what it costs is the GM's to say."""
    for who in party_of(game, Sheet):
        if not who.asleep and (who.full_rest_at is None or who.full_rest_at <= game.now - DAY):
            game.say(f"{who}: a day with no full rest.", RULE, tone="warn", event=Event("reminder", who.id))


def _worn_down(parts: list[Part]) -> list[Id]:
    """Whom hunger, thirst, bleeding or illness has cost something in this ruling."""
    worn = []
    for part in parts:
        event = part.event
        if not event or part.rule not in _WEARING_RULES:
            continue
        if event.kind in ("hurt", "tired") or (event.kind == "check" and event.outcome == "failure"):
            worn.append(Id(event.subject))
    return list(dict.fromkeys(worn))


@on(Waited)
def say_who_is_worn_down(game: Game, event: Waited) -> None:
    """One line for each survivor whom the time has worn down."""
    for id in _worn_down(game.parts):
        who = game.find(Sheet, id)
        if not who or not who.in_party or who.gone:
            continue
        states = []
        if who.wounds:
            states.append(f"HP {who.hp} of {max_hp(game, who).value}")
        if who.fatigue:
            states.append(f"fatigue {who.fatigue} of {max_fatigue(game, who).value}")
        if states:
            game.say(f"{who}: now {', '.join(states)}.", "d10.fatigue", tone="warn")
