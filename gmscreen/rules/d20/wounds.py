"""Wounds. They pile up and they heal, but they never kill a survivor."""

from collections.abc import Iterator
from typing import cast

from gmscreen.rules.common.people.cause import with_cause
from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.kernel import HOUR, Due, Event, Game, Spared, Words, command, falls_due, listed, on
from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.kernel.withheld import as_known, secretly

from .numbers import D20Rules
from .sheet import Sheet, Wound

RULE = "d20.wounds"


def _unused_name(game: Game, who: Sheet) -> str:
    names = game.rules(D20Rules).wounds.names
    held = {wound.name for wound in who.wounds}
    unused = [name for name in names if name not in held]
    return game.pick(unused or names, "a wound")


def _record(game: Game, who: Sheet, name: str, harm: int) -> None:
    """A foe's wound, or one that comes back as time passes, such as a nightmare, deepens the last of its name."""
    wounds = list(who.wounds)
    same = [each for each in wounds if each.name == name]
    if same and (game.waiting or who.foe):
        harm += same[0].harm
        wounds.remove(same[0])
    who.wounds = (*wounds, Wound(name=name, harm=harm))


def wound(game: Game, who: Sheet, harm: int, cause: str) -> None:
    """One more wound. Enough of them fell a foe, but never a survivor."""
    if not harm:
        game.say(f"{who} is unhurt.", RULE, public=who.in_party)
        return
    name = spell(cause)[:LONGEST_NAME]
    if not name:
        name = "hit" if who.foe else _unused_name(game, who)
    _record(game, who, name, harm)
    who.woke_at = None  # The next sleep is a new one.
    hurt = Event("hurt", who.id, amount=harm)
    if who.foe:
        left = max(0, who.toughness - who.harm)
        game.say(f"{who} takes {harm}.", RULE, working=f"{left} of {who.toughness} left", event=hurt)
        if who.harm >= who.toughness:
            kill(game, who, cause, RULE)
        return
    game.tell(f"{who} is wounded: {cause or name}.", RULE, tone="bad", working=f"{harm} harm", event=hurt)
    if badly_hurt(game, who):
        warning = f"{who} is badly hurt, and lives unless you say otherwise."
        game.say(warning, "d20.golden-rule", tone="warn", event=Event("reminder", who.id))


@command("wound Rook", "wound Rook a broken arm", rule=RULE, verb="wound")
def give_wound(game: Game, who: Sheet, name: Words = "") -> None:
    """Add a wound of 1 harm."""
    require_present(game, who)
    wound(game, who, 1, name)


@on(Spared)
def note_spared(game: Game, event: Spared) -> None:
    cast("Sheet", event.who).spared_from = spell(event.cause) or "a rule"


def badly_hurt(game: Game, who: Sheet) -> bool:
    return who.harm >= game.rules(D20Rules).wounds.warn_at


def heal_wounds(game: Game, who: Sheet, amount: int, cause: str) -> None:
    """The oldest wounds heal first."""
    before = who.harm
    closed = []
    while amount and who.wounds:
        oldest, *others = who.wounds
        if amount >= oldest.harm:
            amount -= oldest.harm
            closed.append(oldest.name)
            who.wounds = tuple(others)
        else:
            who.wounds = (oldest.but(harm=oldest.harm - amount), *others)
            amount = 0
    game.say(
        with_cause(f"{who} heals", cause),
        RULE,
        tone="good",
        working=f"harm {before} → {who.harm}",
        event=Event("healed", who.id, amount=before - who.harm),
        public=who.in_party,
    )
    if closed and not who.foe:
        game.say(f"Mended: {listed(closed)}.", RULE, tone="good")


@falls_due(Sheet)
def full_sleep_due(game: Game, who: Sheet) -> Iterator[Due]:
    def slept() -> None:
        who.counted_sleep_at = game.now
        if who.wounds and rules.sleep_heals:
            with secretly(game, when=not as_known(game, who).wounds):
                heal_wounds(game, who, rules.sleep_heals, "sleep")

    if who.asleep and who.slept_from is not None:
        rules = game.rules(D20Rules).healing
        uncounted_from = max(who.slept_from, who.counted_sleep_at)
        yield Due(uncounted_from + rules.sleep_hours * HOUR, "", slept, RULE, listed=False)
