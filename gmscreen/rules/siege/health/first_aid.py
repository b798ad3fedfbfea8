"""Treating injuries."""

from typing import Annotated

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.gritty.bonds import spend_hope
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Game, OneOf, Refusal, Sum, command, fold, match, words
from gmscreen.rules.siege.day.actions import doing
from gmscreen.rules.siege.food.meals import MALNUTRITION
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Injury, Sheet, survivors
from gmscreen.rules.siege.survivors.skills import Test, require_skill, try_skill
from gmscreen.rules.siege.survivors.stress import remember, take_it_hard

from .incapacitation import CRITICAL
from .injuries import BITE, RULE, injury_called, is_serious, medical_supply, mend


def treatable(game: Game, who: Sheet, medic: Sheet | None = None) -> list[Injury]:
    """What medical supplies can mend: first what the medic is up to, and of that the gravest."""
    lasting = (fold(MALNUTRITION), fold(CRITICAL) * who.needs_care)
    open_ = [
        i for i in who.injuries if not (i.permanent or injury_called(game, i.name).permanent or fold(i.name) in lasting)
    ]
    skilled = not medic or medic.knows("first-aid", "learned")
    return sorted(open_, key=lambda i: (is_serious(game, i) != skilled, fold(i.name) != fold(BITE)))


def _patients(game: Game) -> list[str]:
    """The injured or, so that the refusal can say why, everyone."""
    return [who.name for who in [who for who in survivors(game) if who.injuries] or survivors(game)]


def _injuries(game: Game) -> list[str]:
    return list(dict.fromkeys(injury.name for who in survivors(game) for injury in who.injuries))


@command("treat Ana Ben", 'treat Ana Ana "Sprained Ankle"', rule=RULE, odds=True)
def treat(
    game: Game,
    medic: Actor,
    patient: Annotated[Sheet, OneOf(_patients)],
    injury: Annotated[str, OneOf(_injuries, others=True)] = "",
    *,
    options: CheckOptions,
) -> None:
    """Use a medical supply on an injury. A serious one takes First Aid, learned."""
    require_present(game, patient)
    game.require(medic.team == patient.team, f"{medic} is not where {patient} is", "table.teams")
    if not (open_ := treatable(game, patient, medic)):
        raise Refusal(f"{patient} has no injury that medical supplies can mend.")
    name = match(injury, dict.fromkeys(each.name for each in open_), "injury") if injury else open_[0].name
    serious = any(is_serious(game, each) for each in open_ if each.name == name)
    game.secret = game.secret or any(each.hidden for each in open_ if each.name == name)
    with doing(game, [medic], Effort("first aid", "minor")):
        if serious:
            require_skill(game, medic, "first-aid", "learned")
        supply = medical_supply(game, medic)
        kinds = ", ".join(map(words, game.rules(SurvivorRules).injuries.supplies))
        game.require(supply, f"This takes a medical supply: {kinds}")
        pay(game, {supply: 1}, medic)
        minor = {"learned": 100, "practicing": game.rules(SurvivorRules).check.minor_first_aid}
        level = medic.level("first-aid")
        chance = Sum(level, minor[level]) if level in minor and not serious else None
        edge = options.edge(game, medic, about=("first-aid", "helping"), good=spend_hope(game, patient))
        outcome = try_skill(game, medic, Test(f"treating {name}", "first-aid", chance, edge, RULE))
        if outcome != "success":
            game.tell("The supply is wasted.", tone="bad")
            if serious:
                take_it_hard(game, medic, "first aid")
            return
        mend(patient, name)
        game.tell(f"{patient} is rid of: {name}.", tone="good")
        if serious and medic is not patient:
            remember(game, patient, "saved_my_life")
