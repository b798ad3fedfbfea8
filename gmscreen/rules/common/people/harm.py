"""Damage, healing and bites, whatever the core makes of them."""

from collections.abc import Iterator

from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.kernel import (
    HOUR,
    Amount,
    Due,
    Duration,
    Game,
    Person,
    Refusal,
    Text,
    command,
    falls_due,
    readable,
    span,
)

from .party import break_sleep, require_present
from .roster import kill


@command("hurt Mara 3", "hurt Mara,Ben 1 the roof falls in", key="h", rule="table.harm")
def hurt(game: Game, who: Person, amount: Amount, cause: Text = "") -> None:
    """Deal damage."""
    require_present(game, who)
    if amount:
        break_sleep(who)
    game.core.harm(game, who, amount, cause)


@command("heal Mara 2", rule="table.harm")
def heal(game: Game, who: Person, amount: Amount, cause: Text = "") -> None:
    """Give back what damage took, never above full."""
    require_present(game, who)
    game.core.heal(game, who, amount, cause)


@command("infect Mara", "infect Mara 3h", rule="table.foes")
def infect(game: Game, who: Person, lasts: Duration | None = None) -> None:
    """Start the secret countdown from a bite to turning."""
    require_present(game, who)
    if not who.human:
        raise Refusal(f"{who} is an animal, and animals do not turn.")
    if who.turns_at is not None and lasts is None:
        game.say(f"{who} is infected already, and turns in {span(who.turns_at - game.now)}.")
        return
    seconds = lasts
    if seconds is None:
        seconds = game.core.incubation(game, who)
    if seconds is None:
        hours = game.roll_dice(game.rules(TableRules).incubation_hours, "hours to turn", who, secret=True)
        seconds = max(0, hours.total) * HOUR
    who.turns_at = game.now + seconds
    when = f"on {game.clock.stamp(who.turns_at)}"
    game.say(f"{who} is infected, and turns in {span(seconds)}.", tone="bad", working=when)


@command("antidote Mara", rule="table.foes")
def antidote(game: Game, who: Person) -> None:
    """Stop a bite's countdown."""
    if who.turns_at is None:
        raise Refusal(f"{who} is not infected.")
    who.turns_at = None
    game.say(f"{who} is no longer infected.", tone="good")


@readable(Person)
def infected(game: Game, who: Person) -> bool:
    return who.turns_at is not None


@falls_due(Person)
def turning(game: Game, who: Person) -> Iterator[Due]:
    def turn() -> None:
        who.turns_at = None
        kill(game, who, "the infection", how="turned")

    if who.turns_at is not None:
        yield Due(who.turns_at, f"{who} turns", turn, "table.foes", tone="bad", order=10)
