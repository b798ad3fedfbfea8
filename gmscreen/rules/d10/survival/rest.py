"""What a rest gives, and how everyone stands when time has passed."""

from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d10.character.scores import max_fatigue, max_hp, modified, score
from gmscreen.rules.d10.character.sheet import Sheet, Tiredness
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import DAY, HOUR, DayEnds, Game, Id, Sum, Waited, on, readable

from .fatigue import shed
from .harm import heal
from .illness import recover

RULE = "d10.rest"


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
    eased = _ease(game, who, max(began, who.rested_at or 0))
    if who.passed_out and (full or eased):
        who.passed_out = False
        game.tell(f"{who}: awake again.", RULE, tone="good")
    if not full:
        return
    who.rested_at = game.now
    if who.hp < max_hp(game, who).value:
        regained = Sum("Con", score(game, who, "con").value).add("fatigue", -who.fatigue)
        heal(game, who, max(0, regained.value), ", ".join(regained.terms), "d10.recovery")
    for illness in who.illnesses:
        if illness.mending:
            recover(game, who, illness)


def _ease(game: Game, who: Sheet, began: int) -> int:
    """A point for each hour that ends within a day of a full rest, up to half of Constitution."""
    rules, before = game.rules(D10Rules).rest, who.fatigue
    kinds: list[Tiredness] = ["strain"]
    kinds += [] if who.wounds else ["blood_loss"]
    kinds += [] if who.illnesses else ["wasting"]
    if not any(getattr(who, kind) for kind in kinds):
        return 0
    until = began if who.full_rest_at is None else min(game.now, who.full_rest_at + rules.full_within_hours * HOUR)
    if until <= began < game.now:
        game.tell(f"{who}: no fatigue goes without a full rest in the last {rules.full_within_hours}h.", RULE)
    earned = max(0, until - began) // (_hours(who, rules.hours_a_point, "recovery").value * HOUR)
    con = score(game, who, "con").value
    eased = shed(who, min(earned, con // rules.cap_divisor), tuple(kinds))
    if eased:
        who.rested_at = game.now
        game.tell(f"{who} rests: fatigue {before} → {who.fatigue}.", RULE, tone="good")
    if eased < earned and any(getattr(who, kind) for kind in kinds):
        game.say(f"{who}: one rest removes at most {eased} at Con {con}.", RULE)
    return eased


@on(DayEnds)
def going_without_sleep(game: Game, event: DayEnds) -> None:
    """Only a reminder: what it costs is the GM's to say."""
    for who in party_of(game, Sheet):
        if not who.asleep and (who.full_rest_at is None or who.full_rest_at <= game.now - DAY):
            game.say(f"{who}: a day with no full rest.", RULE, tone="warn")


@on(Waited)
def how_they_stand(game: Game, event: Waited) -> None:
    """One line for each survivor whom the time has worn down."""
    wearing = ("d10.hunger", "d10.thirst", "d10.bleeding", "d10.illness")
    ids = (id for part in game.parts if part.rule in wearing and part.tone == "bad" for id in part.mentions())
    for id in dict.fromkeys(ids):
        if (who := game.find(Sheet, Id(id))) and not who.foe and not who.gone:
            hurt = [f"HP {who.hp} of {max_hp(game, who).value}"] * bool(who.wounds)
            tired = [f"fatigue {who.fatigue} of {max_fatigue(game, who).value}"] * bool(who.fatigue)
            if hurt or tired:
                game.say(f"{who}: now {', '.join(hurt + tired)}.", "d10.fatigue", tone="warn")
