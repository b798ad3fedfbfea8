"""What a rest gives, and how everyone stands when time has passed."""

from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d10.character.scores import max_fatigue, max_hp, modified, score, working_of
from gmscreen.rules.d10.character.sheet import FatigueKind, Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import DAY, HOUR, DayEnds, Event, Game, Id, Sum, Waited, on, readable
from gmscreen.rules.kernel.ruling import Part

from .fatigue import remove_fatigue
from .harm import heal
from .illness import recover

RULE = "d10.rest"
_WEARING_RULES = ("d10.hunger", "d10.thirst", "d10.bleeding", "d10.illness")


def _hours(who: Sheet, usual: int, to: str) -> Sum:
    hours = modified(Sum("usually", usual), who, to)
    return hours.become("at least", max(1, hours.value))


@readable(Sheet)
def full_rest(game: Game, who: Sheet) -> Sum:
    """The hours that a full rest takes."""
    return _hours(who, game.rules(D10Rules).rest.full_hours, "full-rest")


def wake(game: Game, who: Sheet) -> None:
    """Fatigue goes first, then hit points come back, then an illness that was beaten passes."""
    began = who.slept_from or 0
    full = game.now - max(began, who.full_rest_at or 0) >= full_rest(game, who).value * HOUR
    if full:
        who.full_rest_at = game.now
    eased = _rest_off_fatigue(game, who, max(began, who.rested_at or 0))
    if who.passed_out and (full or eased):
        who.passed_out = False
        game.tell(f"{who}: awake again.", RULE, tone="good")
    if not full:
        return
    who.rested_at = game.now
    if who.hp < max_hp(game, who).value:
        regained = Sum("Con", score(game, who, "con").value).add("fatigue", -who.fatigue)
        heal(game, who, max(0, regained.value), rule="d10.recovery", working=working_of(regained))
    for illness in who.illnesses:
        if illness.mending:
            recover(game, who, illness)


def _rest_off_fatigue(game: Game, who: Sheet, began: int) -> int:
    """A point for each hour that ends within a day of a full rest, up to half of Constitution."""
    rules = game.rules(D10Rules).rest
    before = who.fatigue
    kinds: list[FatigueKind] = ["strain"]
    if not who.wounds:
        kinds.append("blood_loss")
    if not who.illnesses:
        kinds.append("wasting")
    if not any(getattr(who, kind) for kind in kinds):
        return 0
    until = began
    if who.full_rest_at is not None:
        until = min(game.now, who.full_rest_at + rules.full_within_hours * HOUR)
    if until <= began < game.now:
        game.tell(f"{who}: no fatigue goes without a full rest in the last {rules.full_within_hours}h.", RULE)
    seconds_a_point = _hours(who, rules.hours_a_point, "recovery").value * HOUR
    earned = max(0, until - began) // seconds_a_point
    con = score(game, who, "con").value
    eased = remove_fatigue(who, min(earned, con // rules.cap_divisor), tuple(kinds))
    if eased:
        who.rested_at = game.now
        game.tell(f"{who} rests.", RULE, tone="good", working=f"fatigue {before} → {who.fatigue}")
    if eased < earned and any(getattr(who, kind) for kind in kinds):
        game.say(f"{who}: one rest removes at most {eased} at Con {con}.", RULE)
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
        if not who or who.foe or who.gone:
            continue
        states = []
        if who.wounds:
            states.append(f"HP {who.hp} of {max_hp(game, who).value}")
        if who.fatigue:
            states.append(f"fatigue {who.fatigue} of {max_fatigue(game, who).value}")
        if states:
            game.say(f"{who}: now {', '.join(states)}.", "d10.fatigue", tone="warn")
