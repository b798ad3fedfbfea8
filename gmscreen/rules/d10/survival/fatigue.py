"""Fatigue: strain, hunger, thirst and dying share one total."""

from typing import Annotated

from gmscreen.rules.common.people.cause import with_cause
from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.d10.character.scores import max_fatigue
from gmscreen.rules.d10.character.sheet import FatigueKind, Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import (
    HOUR,
    Amount,
    Duration,
    Event,
    Game,
    Label,
    Refusal,
    Several,
    Sum,
    command,
    readable,
    words,
    writable,
)

RULE = "d10.fatigue"
KINDS: tuple[FatigueKind, ...] = ("strain", "blood_loss", "wasting", "hunger", "thirst")


def strain(game: Game, who: Sheet, amount: int, cause: str = "", rule: str = RULE) -> None:
    """Strain past the maximum is not added: one passes out."""
    if who.zombie or not amount:
        return
    before = who.fatigue
    most = max_fatigue(game, who).value
    added = max(0, min(amount, most - before))
    who.strain += added
    game.say(
        with_cause(f"{who} tires", cause),
        rule,
        tone="warn",
        working=f"fatigue {before} → {who.fatigue} of {most}",
        event=Event("tired", who.id, "strain", added),
        public=who.in_party,
    )
    if not who.asleep:
        who.woke_at = None  # The next sleep is a new one.
    if before + amount > most and not who.passed_out:
        who.passed_out = True
        who.passed_out_at = game.now
        game.tell(f"{who} passes out, and is down until rested.", RULE, tone="bad")


def add_fatigue(game: Game, who: Sheet, kind: FatigueKind, cause: str, *, public: bool = True) -> None:
    """One point of any other kind. Past the maximum, it kills."""
    if who.zombie:
        return
    setattr(who, kind, getattr(who, kind) + 1)
    event = Event("tired", who.id, kind, 1)
    game.say(f"{who}: +1 fatigue from {cause}.", tone="bad", event=event, public=public and who.in_party)
    if who.fatigue > max_fatigue(game, who).value:
        kill(game, who, cause, RULE)


def remove_fatigue(who: Sheet, amount: int, kinds: tuple[FatigueKind, ...]) -> int:
    """Take off up to this many points, of the first kind first. Returns how many went."""
    left = amount
    for kind in kinds:
        gone = min(left, getattr(who, kind))
        setattr(who, kind, getattr(who, kind) - gone)
        left -= gone
    return amount - left


@command("tire Mara", "tire Mara 2", "tire all over=6h", rule=RULE)
def tire(
    game: Game,
    who: Sheet,
    points: Several | None = None,
    *,
    over: Annotated[Duration | None, Label("Or time under strain")] = None,
) -> None:
    """Add fatigue for weather, travel, work or lost sleep: by points, or by how long the strain lasted."""
    require_present(game, who)
    if points and over is not None:
        raise Refusal("Give the points or over=, and not both.")
    hours = game.rules(D10Rules).fatigue.hours_of_strain
    amount = points or 1
    if over is not None:
        amount = over // (hours * HOUR)
    if who.zombie:
        game.say(f"{who} is a zombie, and never tires.", "d10.zombies")
    elif not amount:
        game.say(f"{who} bears it.", working=f"a point of fatigue takes {hours}h of strain")
    strain(game, who, amount)


def exert(game: Game, who: Sheet, energy: int, cause: str) -> None:
    """A shared rule's cost in PE. What falls short of a point is carried."""
    each = game.rules(D10Rules).fatigue.energy
    amount, who.effort = divmod(who.effort + energy, each)
    if amount:
        strain(game, who, amount, f"{energy} PE on {cause}", "table.effort")
    else:
        working = f"{who.effort} of the {each} that make 1 fatigue"
        game.say(f"{who} spends {energy} PE on {cause}.", "table.effort", working=working)


@readable(Sheet)
def get_fatigue(game: Game, who: Sheet) -> Sum:
    total = Sum()
    for kind in KINDS:
        total.add(words(kind), getattr(who, kind))
    return total


@writable(Sheet)
def set_fatigue(game: Game, who: Sheet, value: Amount) -> None:
    """More is strain, and less comes off strain first."""
    most = max_fatigue(game, who).value
    game.require(value <= most, f"{who} can bear {most} fatigue at most: `tire` takes them past it", RULE)
    if value < who.fatigue:
        remove_fatigue(who, who.fatigue - value, KINDS)
        who.passed_out = False
    who.strain += value - who.fatigue
