"""Injuries, and the medical supplies that they take."""

from gmscreen.rules.common.people.harm import infect
from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import Event, Game, Name, command, fold
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Injury, Member, Sheet
from gmscreen.rules.siege.survivors.stress import shift_stress

RULE = "siege.injuries"
BITE = "Bite"


def injury_called(game: Game, name: str) -> Injury:
    """A name that the table does not list as serious is a minor injury."""
    rules = game.rules(SurvivorRules).injuries
    permanent = fold(name) in map(fold, rules.permanent)
    return Injury(name=name, serious=permanent or fold(name) in map(fold, rules.serious), permanent=permanent)


def is_serious(game: Game, injury: Injury) -> bool:
    return injury.serious or injury_called(game, injury.name).serious


def seriously_hurt(game: Game, who: Sheet) -> bool:
    return any(is_serious(game, injury) for injury in who.injuries)


def minor_injury(game: Game) -> str:
    return game.pick(game.rules(SurvivorRules).injuries.minor, "the injury")


def wound(game: Game, who: Sheet, name: str, *, serious: bool = False, stresses: bool = True) -> None:
    rules = game.rules(SurvivorRules).injuries
    injury = injury_called(game, name)
    injury = injury.but(serious=injury.serious or serious, hidden=game.secret)
    who.injuries += (injury,)
    severity = "serious" if injury.serious else "minor"
    game.tell(
        f"{who} has a {severity} injury: {name}.", RULE, tone="bad", event=Event("hurt", who.id, severity, note=name)
    )
    if stresses:
        shift_stress(game, who, rules.serious_stress if injury.serious else rules.minor_stress, "injured")
    if fold(name) == fold(BITE) and not who.human:
        kill(game, who, "a bite", "siege.npcs")
    elif fold(name) == fold(BITE):
        infect(game, who)


def mend(who: Sheet, name: str) -> None:
    """Take one injury of this name off the sheet. With the last bite goes its countdown."""
    place = next((at for at, injury in enumerate(who.injuries) if fold(injury.name) == fold(name)), None)
    if place is not None:
        who.injuries = who.injuries[:place] + who.injuries[place + 1 :]
        if fold(name) == fold(BITE) and not who.suffers(BITE):
            who.turns_at = None


def roll_risk(game: Game, percent: int, what: str, who: Sheet | None = None, *, yes: str = "", no: str = "") -> bool:
    """A bare chance, as `Game.happens`, but the GM sees the die. `yes` and `no` are headlines of the caller's own."""
    if not 0 < percent < 100:
        return percent > 0
    face = game.roll(100, f"{what}, on {percent} or less", who)
    happens = face <= percent
    working = f"{face} against {percent}"
    question = f"{who}: {what}" if who else what.capitalize()
    if happens:
        game.say(yes or f"{question}? Yes.", working=working)
    else:
        game.say(no or f"{question}? No.", working=working)
    return happens


def medical_supply(game: Game, who: Sheet | None) -> str:
    """The first medical supply within reach, or nothing."""
    return next((name for name in game.rules(SurvivorRules).injuries.supplies if at_hand(game, name, who) >= 1), "")


@command('injure Ana "Sprained Ankle"', "injure Ana Burns serious", rule=RULE)
def injure(game: Game, who: Member, injury: Name = "", *, serious: bool = False) -> None:
    """Give someone an injury. A serious one leaves them one major and two minor actions a day."""
    require_present(game, who)
    if not injury:
        injury = "Deep Gash" if serious else minor_injury(game)
    wound(game, who, injury, serious=serious)
