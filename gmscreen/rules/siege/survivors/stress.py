"""Stress, the resolve check, and morale."""

from collections.abc import Iterable
from typing import Annotated

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.kernel import Between, Dawn, Game, Text, command, counted, fold, listed, on, readable, writable
from gmscreen.rules.night.numbers import band_of
from gmscreen.rules.siege.day.today import chronicle
from gmscreen.rules.siege.world import leader

from .badges import earn
from .numbers import SurvivorRules
from .sheet import Member, Sheet, survivors

Change = Annotated[int, Between(-1000, 1000)]
SIGNIFICANT = 15


def within(score: int) -> int:
    return max(0, min(100, score))


def because(cause: str) -> str:
    return f" ({cause})" if cause else ""


def shift_stress(game: Game, who: Sheet, amount: int, cause: str, *, positive: bool = False) -> None:
    before = who.stress
    if who.foe or not strain(game, who, amount, cause):
        return
    for threshold in sorted(game.rules(SurvivorRules).resolve.thresholds):
        if max(before, who.resolved_to) < threshold <= who.stress:
            resolve_check(game, who, threshold, positive=positive)


def take_it_hard(game: Game, who: Sheet, task: str) -> None:
    """The stress of failing at a critical task."""
    shift_stress(game, who, game.rules(SurvivorRules).resolve.failure_stress, f"failing at {task}")


def strain(game: Game, who: Sheet, amount: int, cause: str) -> bool:
    """Move stress, and nothing more. True if it moved."""
    before, who.stress = who.stress, within(who.stress + amount)
    if who.stress != before:
        said = f"{who}: stress {before} → {who.stress}{because(cause)}."
        game.tell(said, "siege.stress", tone="warn" if amount > 0 else "good")
    return who.stress != before


def resolve_check(game: Game, who: Sheet, threshold: int, *, positive: bool = False) -> None:
    rules, rule = game.rules(SurvivorRules).resolve, "siege.resolve"
    who.resolved_to = threshold
    if not who.human:
        return
    likely, chance = ("a virtue", rules.positive) if positive else ("an affliction", rules.negative)
    face = game.roll(100, f"resolve at {threshold}: {likely} on {chance} or less", who)
    virtue = (face <= chance) == positive
    game.tell(f"{who}, resolve at {threshold}: {face} against {chance} for {likely}.", rule)
    game.result(outcome="virtue" if virtue else "affliction")
    held = {fold(name) for name in (*who.virtues, *who.afflictions)}
    free = [name for name in (rules.virtues if virtue else rules.afflictions) if fold(name) not in held]
    if not free:
        game.tell(f"{who} has every {'virtue' if virtue else 'affliction'} already.", rule)
        return
    gained = free[game.roll(len(free), " / ".join(free), who) - 1]
    if virtue:
        who.virtues += (gained,)
    else:
        who.afflictions += (gained,)
    game.tell(
        f"{who} becomes {gained}.", "siege.virtues" if virtue else "siege.afflictions", tone="good" if virtue else "bad"
    )
    chronicle(game, f"{who} became {gained}.")
    if gained.lower() == "hopeless":
        shift_morale(game, [who], -rules.hopeless_penalty, "despair")


@on(Dawn, order=30)
def the_adrenaline_wears_off(game: Game, event: Dawn) -> None:
    for who in survivors(game):
        for threshold in sorted(game.rules(SurvivorRules).resolve.thresholds):
            if who.resolved_to < threshold <= who.stress:
                resolve_check(game, who, threshold)


@command("stress Ana +10", "stress Ana +15 positive saved a child", "stress party -5", rule="siege.stress")
def stress(game: Game, who: Member, amount: Change, cause: Text = "", *, positive: bool = False) -> None:
    """Raise or lower stress. Reaching 40, 70 or 100 for the first time brings a resolve check."""
    require_present(game, who)
    before = who.stress
    shift_stress(game, who, amount, cause, positive=positive)
    if who.stress == before:
        game.tell(f"{who}: stress stays at {before}.")


@writable(Sheet)
def set_stress(game: Game, who: Sheet, value: Annotated[int, Between(0, 100)]) -> None:
    who.stress, who.resolved_to = value, max(who.resolved_to, value)


@readable(Sheet)
def mood(game: Game, who: Sheet) -> str:
    return band_of(game.rules(SurvivorRules).morale.moods, who.morale)[0]


def dispirited(game: Game, who: Sheet) -> bool:
    return mood(game, who) in ("low", "critical")


def followers(game: Game) -> list[Sheet]:
    """Everyone who has morale: all but the leader."""
    head = leader(game)
    return [who for who in survivors(game) if who is not head]


def shift_morale(game: Game, people: Iterable[Sheet], amount: int, cause: str, *, setback: bool = False) -> None:
    """A setback costs the stalwart only half."""
    moved = []
    for who in people:
        own = -(-amount // 2) if setback and amount < 0 and who.is_("stalwart") else amount
        before, who.morale = who.morale, within(who.morale + own)
        moved += [f"{who} {before} → {who.morale}"] * (who.morale != before)
    if moved:
        shown = listed(moved) if len(moved) < 7 else counted(len(moved), "survivor")
        game.say(f"Morale {amount:+}{because(cause)}: {shown}.", "siege.morale", tone="good" if amount > 0 else "warn")


def group_morale(game: Game, amount: int, cause: str, *, setback: bool = False) -> None:
    shift_morale(game, others := followers(game), amount, cause, setback=setback)
    if others and amount >= SIGNIFICANT:
        earn(game, "Beacon of Hope")


@command("morale Ben +10 was listened to", "morale party -5", rule="siege.morale")
def morale(game: Game, who: Member, amount: Change, cause: Text = "") -> None:
    """Raise or lower someone's morale."""
    require_present(game, who)
    shift_morale(game, [who], amount, cause)
    game.say(f"{who}: {mood(game, who)}.")


def remember(game: Game, who: Sheet, flag: str) -> None:
    if flag not in who.flags:
        who.flags += (flag,)
        game.say(f"{who} will remember: {flag.replace('_', ' ')}.", "siege.npcs")
