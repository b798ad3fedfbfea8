"""Insanity points, and the one too many."""

from collections.abc import Iterator
from typing import Annotated

from gmscreen.rules.common.people.party import own_time, require_present
from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Member, Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import DAY, Between, Due, Game, command, counted, falls_due, readable, writable

RULE = "d10.insanity"


def add_insanity(game: Game, who: Sheet, days: int | None = None) -> None:
    days = days or game.roll(game.rules(D10Rules).insanity.longest_days, f"the days of insanity of {who}")
    most = score(game, who, "wil").value
    until = game.now + days * DAY
    lasts = counted(days, "day")
    if who.insanity < most:
        who.insane_until = tuple(sorted((*who.insane_until, until)))
        headline = f"{who}: insanity {who.insanity} of {most}."
        game.say(headline, RULE, tone="bad", working=f"this point for {lasts}", public=who.in_party)
    else:
        who.hostile_until = max(until, who.hostile_until or 0)
        game.tell(f"{who} snaps, and is hostile to everyone, themselves too, for {lasts}.", RULE, tone="bad")


@command("madden Mara", "madden Mara 3", rule=RULE)
def madden(game: Game, who: Member, days: Annotated[int, Between(1, 3650)] | None = None) -> None:
    """Give a point of insanity, for the days that you say or a roll gives."""
    require_present(game, who)
    game.require(not who.zombie, f"{who} is a zombie, and has no mind to lose", "d10.zombies")
    add_insanity(game, who, days)


@falls_due(Sheet)
def insanity_due(game: Game, who: Sheet) -> Iterator[Due]:
    def fade() -> None:
        who.insane_until = tuple(sorted(who.insane_until)[1:])
        game.say(f"{who}: a point of insanity fades.", tone="good", public=who.in_party)

    def come_round() -> None:
        who.hostile_until = None
        game.tell(f"{who}: no longer hostile.", tone="good")

    for until in who.insane_until:
        yield Due(until, "insanity fades", fade, RULE, who.in_party, "good", who=who)
    if who.hostile_until is not None:
        yield Due(who.hostile_until, "no longer hostile", come_round, RULE, who.in_party, "good", who=who)


@readable(Sheet)
def get_status(game: Game, who: Sheet) -> str:
    return "hostile" if who.hostile and who.status == "ok" else who.status


def _longest(game: Game, who: Sheet) -> int:
    return own_time(game, who) + game.rules(D10Rules).insanity.longest_days * DAY


@writable(Sheet)
def set_insanity(game: Game, who: Sheet, value: Annotated[int, Between(0, 100)]) -> None:
    """A correction rolls nothing, so a new point lasts as long as any can."""
    kept = who.insane_until[:value]
    added = [_longest(game, who)] * (value - len(kept))
    who.insane_until = (*kept, *added)


@writable(Sheet)
def set_hostile(game: Game, who: Sheet, value: bool) -> None:
    if not value:
        who.hostile_until = None
    elif not who.hostile_until:
        who.hostile_until = _longest(game, who)
