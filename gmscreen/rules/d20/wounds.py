"""Wounds. They pile up and they heal, but they never kill a survivor."""

from collections.abc import Iterator
from typing import cast

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.kernel import HOUR, Due, Game, Spared, Words, command, falls_due, listed, on
from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.kernel.text import spell

from .numbers import D20Rules
from .sheet import Sheet, Wound

RULE = "d20.wounds"


def _fresh_name(game: Game, who: Sheet) -> str:
    names, held = game.rules(D20Rules).wounds.names, {wound.name for wound in who.wounds}
    return game.pick([name for name in names if name not in held] or names, "a wound")


def wound(game: Game, who: Sheet, harm: int, cause: str) -> None:
    """One more wound. What comes back as time passes, such as a nightmare, deepens its own."""
    if not harm:
        game.say(f"{who} is unhurt.", RULE, public=not who.foe)
        return
    name = spell(cause)[:LONGEST_NAME] or ("hit" if who.foe else _fresh_name(game, who))
    old = next((each for each in who.wounds if each.name == name and (game.waiting or who.foe)), None)
    new = Wound(name=name, harm=harm + (old.harm if old else 0))
    who.wounds = (*(each for each in who.wounds if each is not old), new)
    if who.foe:
        game.say(f"{who} takes {harm}: {max(0, who.toughness - who.harm)} of {who.toughness} left.", RULE)
        if who.harm >= who.toughness:
            kill(game, who, cause, RULE)
        return
    game.tell(f"{who} is wounded: {cause or name}, {harm} harm.", RULE, tone="bad")
    if badly_hurt(game, who):
        game.say(f"{who} is badly hurt, and lives unless you say otherwise.", "d20.golden-rule", tone="warn")


@command("wound Rook", "wound Rook a broken arm", rule=RULE, verb="wound")
def give_wound(game: Game, who: Sheet, name: Words = "") -> None:
    """Add a wound of 1 harm."""
    require_present(game, who)
    wound(game, who, 1, name)


@on(Spared)
def at_deaths_door(game: Game, event: Spared) -> None:
    cast("Sheet", event.who).spared_from = spell(event.cause) or "a rule"


def badly_hurt(game: Game, who: Sheet) -> bool:
    return who.harm >= game.rules(D20Rules).wounds.warn_at


def mend(game: Game, who: Sheet, amount: int, cause: str) -> None:
    """The oldest wounds heal first."""
    before, closed = who.harm, []
    while amount and who.wounds:
        oldest, rest = who.wounds[0], who.wounds[1:]
        healed = min(amount, oldest.harm)
        amount -= healed
        closed += [oldest.name] * (healed == oldest.harm)
        who.wounds = rest if healed == oldest.harm else (oldest.but(harm=oldest.harm - healed), *rest)
    said = f"{who} heals{f' ({cause})' if cause else ''}: harm {before} → {who.harm}."
    game.say(said, RULE, tone="good", public=not who.foe)
    if closed and not who.foe:
        game.say(f"Mended: {listed(closed)}.", RULE, tone="good")


@falls_due(Sheet)
def a_full_sleep(game: Game, who: Sheet) -> Iterator[Due]:
    def slept() -> None:
        who.counted_sleep_at = game.now
        if who.wounds and rules.sleep_heals:
            mend(game, who, rules.sleep_heals, "sleep")

    if who.asleep and who.slept_from is not None:
        rules = game.rules(D20Rules).healing
        yield Due(max(who.slept_from, who.counted_sleep_at) + rules.sleep_hours * HOUR, "", slept, RULE, listed=False)
