"""The helpless: nursing them, and the day on which they get up."""

from gmscreen.rules.common.people.party import require_present, require_together
from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.kernel import Dawn, Event, Game, command, on
from gmscreen.rules.siege.day.actions import doing
from gmscreen.rules.siege.day.today import game_day
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Member, Sheet, survivors

from .incapacitation import CRITICAL, RULE
from .injuries import medical_supply, mend


@command("care Ana Ben", rule=RULE)
def care(game: Game, carer: Actor, patient: Member) -> None:
    """Nurse someone who is critically ill, for today: a minor action and one medical supply."""
    require_present(game, patient)
    game.require(awaits_care(game, patient), f"{patient} needs no care today")
    require_together(game, carer, patient)
    with doing(game, [carer], Effort(f"nursing {patient}", "minor")):
        pay(game, {medical_supply(game, carer) or "medical-supplies": 1}, carer)
        patient.today = patient.today.but(cared_for=True)
        game.tell(f"{carer} nurses {patient}.")


def depends_on_care(game: Game, who: Sheet) -> bool:
    """Whether today is one of the days on which they must be nursed and fed."""
    days_left = who.helpless_until - game_day(game)
    return who.needs_care and days_left <= game.rules(SurvivorRules).incapacitation.helpless_days


def awaits_care(game: Game, who: Sheet) -> bool:
    return depends_on_care(game, who) and not who.today.cared_for


def neglected(game: Game) -> list[Sheet]:
    """Those who will not see the morning, as things stand."""
    ill = [who for who in survivors(game) if depends_on_care(game, who)]
    return [who for who in ill if awaits_care(game, who) or "fed" not in who.today.once]


@on(Dawn, order=25)
def the_sick_get_up(game: Game, event: Dawn) -> None:
    for who in survivors(game):
        if 0 < who.helpless_until <= event.day:
            who.helpless_until = 0
            who.needs_care = False
            who.pe = max(who.pe, game.rules(SurvivorRules).incapacitation.revived)
            mend(who, CRITICAL)
            game.tell(
                f"{who} is on their feet again, with {who.pe} PE.",
                RULE,
                tone="good",
                event=Event("healed", who.id, "recovered"),
            )
