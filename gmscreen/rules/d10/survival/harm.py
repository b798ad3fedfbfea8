"""Hit points, heavy blows and bleeding."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from gmscreen.rules.common.people.cause import with_cause
from gmscreen.rules.common.people.party import own_time, require_present
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.d10.character.modifiers import attach
from gmscreen.rules.d10.character.scores import max_hp, score, set_max_hp
from gmscreen.rules.d10.character.sheet import Modifier, Sheet, Wound, replaced
from gmscreen.rules.d10.numbers import D10Rules, Location
from gmscreen.rules.kernel import (
    MINUTE,
    Amount,
    Due,
    Event,
    Game,
    Refusal,
    Words,
    command,
    falls_due,
    listed,
    match,
    words,
    writable,
)

from .fatigue import add_fatigue, strain

BLEEDING = "d10.bleeding"
HEAVY_BLOW = "d10.heavy-blow"


def _write_hp(game: Game, who: Sheet, hp: int) -> None:
    """At 0 an open wound takes fatigue by the hour, and above it hit points again."""
    rules = game.rules(D10Rules).bleeding
    now = own_time(game, who)
    if hp and not who.hp:
        lasting = (wound for wound in who.wounds if not wound.felling)
        who.wounds = tuple(wound.but(bleeds_at=now + rules.minutes * MINUTE) for wound in lasting)
    who.hp = hp
    if hp or not who.wounds:
        who.fades_at = None
    elif who.fades_at is None:
        who.fades_at = now + rules.dying_minutes * MINUTE


def _lose_hp(game: Game, who: Sheet, amount: int, cause: str) -> bool:
    """Take hit points. False if that ends a zombie, or fells one of a group."""
    standing = who.hp > 0
    _write_hp(game, who, max(0, who.hp - amount))
    if not who.hp and (who.zombie or who.count > 1):
        kill(game, who, cause, "d10.zombies" if who.zombie else "table.foes")
        return False
    if standing and not who.hp:
        game.tell(f"{who} is down.", BLEEDING, tone="good" if who.foe else "bad")
    return True


def harm(game: Game, who: Sheet, amount: int, cause: str = "", location: Location | None = None) -> None:
    game.say(
        with_cause(f"{who} takes {amount}", cause),
        tone="" if who.foe else "bad",
        working=f"HP {who.hp} → {max(0, who.hp - amount)}",
        event=Event("hurt", who.id, amount=amount),
        public=who.in_party,
    )
    if amount:
        who.woke_at = None  # The next sleep is a new one.
    still_there = _lose_hp(game, who, amount, cause)
    if still_there and not who.zombie and amount >= max(1, heavy_blow_threshold(game, who)):
        _heavy_blow(game, who, location)
    if amount and not (who.hp or who.wounds or who.foe or who.gone):
        who.wounds = (Wound(name="the felling blow", bleeds_at=game.now, hidden=game.secret, felling=True),)
        _write_hp(game, who, 0)
        game.tell(f"{who} is dying, until bandaged or healed.", BLEEDING, tone="bad")


def heavy_blow_threshold(game: Game, who: Sheet) -> int:
    return score(game, who, "con").value * game.rules(D10Rules).heavy_blow.times_con


def heal(game: Game, who: Sheet, amount: int, cause: str = "", rule: str = "", *, working: str = "") -> None:
    """`working` is how the amount came about."""
    before = who.hp
    capped = min(max_hp(game, who).value, before + amount)
    _write_hp(game, who, max(before, capped))
    change = f"HP {before} → {who.hp}"
    game.say(
        with_cause(f"{who} heals {amount}", cause),
        rule,
        tone="good",
        working=f"{working}: {change}" if working else change,
        event=Event("healed", who.id, amount=who.hp - before),
        public=who.in_party,
    )


@writable(Sheet)
def set_hp(game: Game, who: Sheet, value: Amount) -> None:
    """A foe or an NPC has no limit: their full HP rises to it."""
    full = max_hp(game, who).value
    if value > full:
        if who.in_party:
            raise Refusal(f"Full HP for {who} is {full}, so raise their full HP (max-hp) first.")
        set_max_hp(game, who, value)
    _write_hp(game, who, value)


def _heavy_blow(game: Game, who: Sheet, location: Location | None) -> None:
    rules = game.rules(D10Rules).heavy_blow
    strain(game, who, rules.fatigue, "a heavy blow", HEAVY_BLOW)
    if not who.in_party:
        return
    choices = {"nothing": "only the fatigue", "lasting": f"-{rules.lasting} with that part", "wound": "it bleeds"}
    answer = game.ask(f"What does the blow leave {who} with?", choices, who)
    if answer == "wound":
        _open_wound(game, who, f"{words(location)} wound" if location else "wound")
    elif answer == "lasting":
        _add_lasting_effect(game, who, location or game.ask("Where?", get_args(Location), who))


def _add_lasting_effect(game: Game, who: Sheet, location: str, name: str = "") -> None:
    penalty = game.rules(D10Rules).heavy_blow.lasting
    attach(game, who, Modifier(name=name or f"hurt {words(location)}", to=location, amount=-penalty), HEAVY_BLOW)


@command("maim Mara left-arm", "maim Mara body cracked ribs", rule=HEAVY_BLOW)
def maim(game: Game, who: Sheet, location: Location, name: Words = "") -> None:
    """Give a lasting effect: a penalty on what that part of the body is needed for."""
    require_present(game, who)
    _add_lasting_effect(game, who, location, name[:80])


def _open_wound(game: Game, who: Sheet, name: str) -> None:
    rules = game.rules(D10Rules).bleeding
    _write_hp(game, who, who.hp)
    who.wounds += (Wound(name=name, bleeds_at=game.now + rules.minutes * MINUTE, hidden=game.secret),)
    _write_hp(game, who, who.hp)
    working = f"{rules.hit_points} HP every {rules.minutes}m"
    game.tell(f"{who} is bleeding ({name}).", BLEEDING, tone="bad", working=working)


@command("wound Mara", "wound Mara a gash on the leg", rule=BLEEDING)
def wound(game: Game, who: Sheet, name: Words = "") -> None:
    """Open a wound, which bleeds until it is bandaged."""
    require_present(game, who)
    _open_wound(game, who, name[:80] or "wound")


@command("bandage Mara", "bandage Mara gash", rule=BLEEDING)
def bandage(game: Game, who: Sheet, wound: Words = "") -> None:
    """Treat every wound, or the one named."""
    if not who.wounds:
        raise Refusal(f"{who} has no open wound.")
    treated = who.wounds
    if wound:
        name = match(wound, dict.fromkeys(each.name for each in who.wounds), f"wound of {who}:")
        treated = (next(each for each in who.wounds if each.name == name),)
    for each in treated:
        who.wounds = replaced(who.wounds, each)
    _write_hp(game, who, who.hp)
    game.say(
        f"{who} is bandaged: {listed(each.name for each in treated)}.",
        tone="good",
        working=f"{len(who.wounds)} still bleeding" if who.wounds else "",
        public=not any(each.hidden for each in (*treated, *who.wounds)),
    )


@falls_due(Sheet)
def bleeding(game: Game, who: Sheet) -> Iterator[Due]:
    if not who.wounds:
        return
    seen = who.in_party and not any(wound.hidden for wound in who.wounds)
    if who.hp:
        for each in who.wounds:
            bleed = partial(_bleed, game, who, each)
            yield Due(each.bleeds_at, "bleeds", bleed, BLEEDING, seen, "bad", order=40, who=who)
    elif who.fades_at is not None:
        fade = partial(_tire_from_dying, game, who, seen)
        yield Due(who.fades_at, "+1 fatigue, dying", fade, BLEEDING, seen, "bad", order=40, who=who)


def _bleed(game: Game, who: Sheet, wound: Wound) -> None:
    rules = game.rules(D10Rules).bleeding
    who.wounds = replaced(who.wounds, wound, wound.but(bleeds_at=game.now + rules.minutes * MINUTE))
    lost = min(who.hp, rules.hit_points)
    event = Event("hurt", who.id, "bleeding", lost)
    game.say(f"{who}: bled {lost} HP.", tone="bad", event=event, public=who.in_party and not wound.hidden)
    _lose_hp(game, who, rules.hit_points, "blood loss")


def _tire_from_dying(game: Game, who: Sheet, seen: bool) -> None:
    who.fades_at = game.now + game.rules(D10Rules).bleeding.dying_minutes * MINUTE
    add_fatigue(game, who, "blood_loss", "blood loss", public=seen)
