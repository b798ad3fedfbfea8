"""The building's security and weaknesses, and the perimeter around it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from gmscreen.rules.common.people.party import Survivor, require_able
from gmscreen.rules.common.stock.items import at_hand, lacking, pay, shown, usual_name
from gmscreen.rules.kernel import (
    Between,
    Created,
    Dawn,
    Game,
    Name,
    OneOf,
    Person,
    Refusal,
    Score,
    Singleton,
    Tone,
    Value,
    command,
    fold,
    listed,
    match,
    on,
    readable,
    writable,
)

from .numbers import BaseRules, DefenceKind, HordeRules, band_of

_STATUS_OF_ROLE = {"alert": "Watched", "trap": "Trapped", "barrier": "Barricaded"}


class Defence(Value):
    name: str
    """Its kind: a key of `BaseRules.defences`."""
    skilled: bool = False
    note: str = ""


class Base(Singleton):
    noun = "base"
    rooted = True
    security: Score = 0
    weaknesses: tuple[str, ...] = ()
    perimeter: tuple[Defence, ...] = ()
    """In the order laid."""
    compromised: bool = False
    furniture_used: bool = False


@on(Created)
def security_starts(game: Game, event: Created) -> None:
    game.one(Base).security = game.rules(BaseRules).security.start


@readable()
def security(game: Game) -> int:
    return game.one(Base).security


@writable()
def set_security(game: Game, value: Annotated[int, Between(0, 100)]) -> None:
    game.one(Base).security = value


@readable()
def security_tier(game: Game) -> str:
    return band_of(game.rules(HordeRules).security_tiers, security(game))[0]


def gain_from_boards(game: Game, security: int, *, at_weak_point: bool) -> int:
    rules = game.rules(BaseRules).security
    is_vulnerable = not band_of(game.rules(HordeRules).security_tiers, security)[1].from_
    gain = rules.reinforce if at_weak_point or is_vulnerable else rules.reinforce_more
    return max(0, min(gain, rules.boards_to - security))


def require_room_for_boards(game: Game, weakness: str | None, *, braced: bool) -> None:
    if weakness:
        return
    if security(game) >= game.rules(BaseRules).security.boards_to:
        game.require(not weaknesses(game), f"Close the {listed(weaknesses(game), 'or')} first", "siege.security")
        game.require(braced, "Boards alone can do no more: it takes a brace or a barricade section", "siege.security")


def change_security(
    game: Game, amount: int, cause: str, rule: str = "siege.security", *, braced: bool = False, routine: bool = False
) -> None:
    """Only what is `braced` can fortify, and only with no weak point open. A `routine` change is not news."""
    base = game.one(Base)
    before = base.security
    most = 100
    if base.weaknesses or not braced:
        most = max(before, game.rules(BaseRules).security.boards_to)
    base.security = max(0, min(most, before + amount))
    if base.security < min(100, before + amount):
        cause += ", but a weak point is open" if base.weaknesses else ", but more takes a brace"
    tone: Tone = "good" if amount >= 0 else "bad"
    if routine:
        tone = ""
    working = f"{before} → {base.security} ({cause})"
    game.say(f"Security is now {base.security}: {security_tier(game)}.", rule, tone=tone, working=working)


@readable()
def weaknesses(game: Game) -> tuple[str, ...]:
    return game.one(Base).weaknesses


@readable()
def perimeter(game: Game) -> tuple[Defence, ...]:
    return game.one(Base).perimeter


def kind_of(game: Game, defence: Defence) -> DefenceKind:
    """A kind that a house rule no longer has does nothing, like a bare alert."""
    return game.rules(BaseRules).defences.get(defence.name) or DefenceKind(role="alert", item=defence.name)


def laid(game: Game, role: str) -> list[Defence]:
    return [defence for defence in perimeter(game) if kind_of(game, defence).role == role]


def has_chokepoint(game: Game) -> bool:
    return bool(laid(game, "barrier")) and not game.one(Base).compromised


@readable()
def perimeter_status(game: Game) -> str:
    statuses = [status for role, status in _STATUS_OF_ROLE.items() if laid(game, role)]
    return listed(statuses, "&") or "Unsecured"


def _put_to_work(game: Game, who: Person | None, job: str) -> None:
    if who:
        require_able(game, who)
        game.require(who.at_base, f"{who} is away from the base", "table.teams")
        if not game.force:
            game.core.effort(game, [who], game.rules(BaseRules).security.work_energy, job)


@dataclass
class PlannedDefence:
    """The signal that asks a core how one more defence would be laid."""

    defence: str
    price: Mapping[str, int]
    by: Person | None
    """Someone at the base who would lay it with skill."""
    first: str = ""
    """A command that must come before it can be laid."""


def defence_prices(game: Game) -> dict[str, str]:
    """Each kind of defence, with its price and whether the stock can pay it."""

    def label(name: str) -> str:
        laying = game.emit(PlannedDefence(name, price_of_defence(game, name), None))
        mark = "✗" if lacking(game, laying.price) else "✓"
        if laying.first:
            return f"{mark} craft from {shown(laying.price)}"
        return f"{mark} {shown(laying.price)}"

    return {name: label(name) for name in game.rules(BaseRules).defences}


DefenceName = Annotated[str, OneOf(defence_prices, others=True)]
Weakness = Annotated[str, OneOf(weaknesses)]


def defence_called(game: Game, word: str) -> str:
    """By its own name, or by that of the item which is laid."""
    kinds = game.rules(BaseRules).defences
    if fold(word) not in kinds:
        item = usual_name(game, word)
        word = next((name for name, kind in kinds.items() if usual_name(game, kind.item) == item), word)
    return match(word, kinds, "defence")


def lay(game: Game, kind: str, *, skilled: bool = False) -> None:
    """Put a defence on the perimeter, at no cost."""
    game.one(Base).perimeter += (Defence(name=kind, skilled=skilled),)
    how = "Laid with skill" if skilled else "Laid"
    game.tell(f"{how}: {kind}. The perimeter is {perimeter_status(game)}.", "siege.perimeter")


def price_of_defence(game: Game, defence: str) -> Mapping[str, int]:
    """The made item if there is one, or else its parts."""
    kind = game.rules(BaseRules).defences[defence]
    for name in (kind.item, defence):
        if at_hand(game, name) >= 1:
            return {name: 1}
    return kind.parts or {kind.item: 1}


@command("deploy snare", "deploy pit skilled by=Ben", "deploy barrier force", rule="siege.perimeter")
def deploy(game: Game, defence: DefenceName, *, by: Survivor | None = None, skilled: bool = False) -> None:
    """Lay an alert, a trap or a barrier for tonight, from the made item or from its parts."""
    defence = defence_called(game, defence)
    pay(game, price_of_defence(game, defence))
    _put_to_work(game, by, f"the {defence}")
    if by and game.core.fits(game, by, "crafting"):
        skilled = True
    lay(game, defence, skilled=skilled)


@on(Dawn)
def the_perimeter_lasts_one_night(game: Game, event: Dawn) -> None:
    if perimeter(game) and not game.rules(BaseRules).perimeter_keeps:
        game.one(Base).perimeter = ()
        game.tell("The night has used up the perimeter.", "siege.perimeter")


def wood_for_boarding(game: Game, times: int = 1) -> int:
    """The furniture serves for the first."""
    if not game.one(Base).furniture_used:
        times -= 1
    return game.rules(BaseRules).security.reinforce_wood * times


def board_up(game: Game, weakness: str | None, *, braced: bool) -> None:
    """One reinforcing action: its materials and its effect, without the worker's effort."""
    base, rules = game.one(Base), game.rules(BaseRules).security
    require_room_for_boards(game, weakness, braced=braced)
    if not base.furniture_used and not game.force:
        base.furniture_used = True
        game.tell("The furniture serves for wood, this once.", "siege.security")
    else:
        pay(game, {"scrap-wood": wood_for_boarding(game)}, rule="siege.security")
    if braced:
        pay(game, {"brace": 1}, rule="siege.security")
    game.tell(f"Boarded up: {weakness or 'the building'}.", "siege.security")
    base.weaknesses = tuple(other for other in base.weaknesses if other != weakness)
    gain = gain_from_boards(game, base.security, at_weak_point=bool(weakness))
    cause = f"+{gain}"
    if braced:
        gain += rules.brace
        cause += f", brace +{rules.brace}"
    change_security(game, gain, cause, braced=braced)


@command("reinforce", 'reinforce "back door" by=Ben braced', rule="siege.security")
def reinforce(
    game: Game, weakness: Weakness | None = None, *, by: Survivor | None = None, braced: bool = False
) -> None:
    """Board up the building, or one weakness, perhaps with a brace from the stock."""
    _put_to_work(game, by, "boarding up")
    board_up(game, weakness, braced=braced)


@command('weakness "back door"', rule="siege.security")
def weakness(game: Game, name: Name) -> None:
    """Note a weak point of the building. A breach will name it."""
    if fold(name) in map(fold, weaknesses(game)):
        raise Refusal(f"{name} is a known weakness already.")
    game.one(Base).weaknesses += (name,)
    game.tell(f"A weak point: {name}.", tone="warn")
