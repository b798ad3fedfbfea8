"""Stress, the resolve check, and morale."""

from collections.abc import Iterable
from math import ceil
from typing import Annotated

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.kernel import (
    Between,
    Dawn,
    Event,
    Game,
    Text,
    command,
    counted,
    fold,
    listed,
    on,
    readable,
    writable,
)
from gmscreen.rules.night.numbers import band_of
from gmscreen.rules.siege.story.diary import write_in_diary
from gmscreen.rules.siege.world import leader

from .badges import earn_for_evening
from .numbers import SurvivorRules
from .sheet import Member, Sheet, survivors

ScoreChange = Annotated[int, Between(-1000, 1000)]
SIGNIFICANT = 15


def clamp_score(score: int) -> int:
    return max(0, min(100, score))


def because(cause: str) -> str:
    return f" ({cause})" if cause else ""


def shift_stress(game: Game, who: Sheet, amount: int, cause: str, *, positive: bool = False) -> None:
    before = who.stress
    if not who.in_party or not shift_stress_unchecked(game, who, amount, cause):
        return
    for threshold in sorted(game.rules(SurvivorRules).resolve.thresholds):
        if max(before, who.resolved_to) < threshold <= who.stress:
            resolve_check(game, who, threshold, positive=positive)


def stress_of_failure(game: Game, who: Sheet, task: str) -> None:
    """The stress of failing at a critical task."""
    shift_stress(game, who, game.rules(SurvivorRules).resolve.failure_stress, f"failing at {task}")


def shift_stress_unchecked(game: Game, who: Sheet, amount: int, cause: str) -> bool:
    """Move stress, and nothing more. True if it moved."""
    before = who.stress
    who.stress = clamp_score(who.stress + amount)
    if who.stress != before:
        game.tell(
            f"{who}: stress {before} → {who.stress}.",
            "siege.stress",
            tone="warn" if amount > 0 else "good",
            working=cause,
        )
    return who.stress != before


def resolve_check(game: Game, who: Sheet, threshold: int, *, positive: bool = False) -> None:
    rules = game.rules(SurvivorRules).resolve
    rule = "siege.resolve"
    who.resolved_to = threshold
    if not who.human:
        return
    likely, chance = ("a virtue", rules.positive) if positive else ("an affliction", rules.negative)
    face = game.roll(100, f"resolve at {threshold}: {likely} on {chance} or less", who)
    virtue = (face <= chance) == positive
    outcome = "virtue" if virtue else "affliction"
    verdict = "holds" if virtue else "breaks"
    game.tell(
        f"{who}'s resolve {verdict} at stress {threshold}.",
        rule,
        working=f"{face} against {chance} for {likely}",
        event=Event("check", who.id, outcome),
    )
    game.result(outcome=outcome)
    held = {fold(name) for name in (*who.virtues, *who.afflictions)}
    possible = rules.virtues if virtue else rules.afflictions
    free = [name for name in possible if fold(name) not in held]
    if not free:
        game.tell(f"{who} has every {outcome} already.", rule)
        return
    gained = free[game.roll(len(free), " / ".join(free), who) - 1]
    event = Event("trauma", who.id, outcome, note=gained)
    if virtue:
        who.virtues += (gained,)
        game.tell(f"{who} becomes {gained}.", "siege.virtues", tone="good", event=event)
    else:
        who.afflictions += (gained,)
        game.tell(f"{who} becomes {gained}.", "siege.afflictions", tone="bad", event=event)
    write_in_diary(game, f"{who} became {gained}.")
    if gained.lower() == "hopeless":
        shift_morale(game, [who], -rules.hopeless_penalty, "despair")


@on(Dawn, order=30)
def overdue_resolve_checks(game: Game, event: Dawn) -> None:
    for who in survivors(game):
        for threshold in sorted(game.rules(SurvivorRules).resolve.thresholds):
            if who.resolved_to < threshold <= who.stress:
                resolve_check(game, who, threshold)


@command("stress Ana +10", "stress Ana +15 positive saved a child", "stress party -5", rule="siege.stress")
def stress(game: Game, who: Member, amount: ScoreChange, cause: Text = "", *, positive: bool = False) -> None:
    """Raise or lower stress. Reaching 40, 70 or 100 for the first time brings a resolve check."""
    require_present(game, who)
    before = who.stress
    shift_stress(game, who, amount, cause, positive=positive)
    if who.stress == before:
        game.tell(f"{who}: stress stays at {before}.")


@writable(Sheet)
def set_stress(game: Game, who: Sheet, value: Annotated[int, Between(0, 100)]) -> None:
    who.stress = value
    who.resolved_to = max(who.resolved_to, value)


@readable(Sheet)
def mood(game: Game, who: Sheet) -> str:
    return band_of(game.rules(SurvivorRules).morale.moods, who.morale)[0]


def dispirited(game: Game, who: Sheet) -> bool:
    return mood(game, who) in ("low", "critical")


def followers(game: Game) -> list[Sheet]:
    """Everyone who has morale: all but the leader."""
    group_leader = leader(game)
    return [who for who in survivors(game) if who is not group_leader]


def shift_morale(game: Game, people: Iterable[Sheet], amount: int, cause: str, *, setback: bool = False) -> None:
    """A setback costs the stalwart only half."""
    moved = []
    for who in people:
        own = amount
        if setback and amount < 0 and who.is_("stalwart"):
            own = ceil(amount / 2)
        before = who.morale
        who.morale = clamp_score(who.morale + own)
        if who.morale != before:
            moved.append(f"{who} {before} → {who.morale}")
    if moved:
        shown = listed(moved) if len(moved) < 7 else counted(len(moved), "survivor")
        game.say(f"Morale {amount:+}: {shown}.", "siege.morale", working=cause, tone="good" if amount > 0 else "warn")


def group_morale(game: Game, amount: int, cause: str, *, setback: bool = False) -> None:
    others = followers(game)
    shift_morale(game, others, amount, cause, setback=setback)
    if others and amount >= SIGNIFICANT:
        earn_for_evening(game, "Beacon of Hope")


@command("morale Ben +10 was listened to", "morale party -5", rule="siege.morale")
def morale(game: Game, who: Member, amount: ScoreChange, cause: Text = "") -> None:
    """Raise or lower someone's morale."""
    require_present(game, who)
    shift_morale(game, [who], amount, cause)
    game.say(f"{who}: {mood(game, who)}.")


def remember(game: Game, who: Sheet, flag: str) -> None:
    if flag not in who.flags:
        who.flags += (flag,)
        game.say(f"{who} will remember: {flag.replace('_', ' ')}.", "siege.npcs")
