"""Treating injuries."""

from typing import Annotated

from gmscreen.rules.common.people.party import require_present, require_together
from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.gritty.bonds import spend_hope
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Event, Game, OneOf, Refusal, Sum, command, fold, match, words
from gmscreen.rules.siege.day.actions import doing
from gmscreen.rules.siege.food.meals import MALNUTRITION
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Injury, Sheet, survivors
from gmscreen.rules.siege.survivors.skills import SkillCheck, require_skill, try_skill
from gmscreen.rules.siege.survivors.stress import remember, stress_of_failure

from .incapacitation import CRITICAL
from .injuries import BITE, RULE, injury_called, is_serious, medical_supply, mend


def treatable(game: Game, who: Sheet, medic: Sheet | None = None) -> list[Injury]:
    """What medical supplies can mend: first what the medic is up to, and of that the gravest."""

    def can_be_mended(injury: Injury) -> bool:
        if injury.permanent or injury_called(game, injury.name).permanent:
            return False
        if fold(injury.name) == fold(CRITICAL):
            return not who.needs_care
        return fold(injury.name) != fold(MALNUTRITION)

    skilled = not medic or medic.knows("first-aid", "learned")
    injuries = filter(can_be_mended, who.injuries)
    return sorted(injuries, key=lambda each: (is_serious(game, each) != skilled, fold(each.name) != fold(BITE)))


def _patients(game: Game) -> list[str]:
    """The injured or, so that the refusal can say why, everyone."""
    injured = [who for who in survivors(game) if who.injuries]
    return [who.name for who in injured or survivors(game)]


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
    require_together(game, medic, patient)
    if not (mendable := treatable(game, patient, medic)):
        raise Refusal(f"{patient} has no injury that medical supplies can mend.")
    name = match(injury, dict.fromkeys(each.name for each in mendable), "injury") if injury else mendable[0].name
    serious = any(is_serious(game, each) for each in mendable if each.name == name)
    game.secret = game.secret or any(each.hidden for each in mendable if each.name == name)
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
        outcome = try_skill(game, medic, SkillCheck(f"treating {name}", "first-aid", chance, edge, RULE))
        if outcome != "success":
            game.tell("The supply is wasted.", tone="bad")
            if serious:
                stress_of_failure(game, medic, "first aid")
            return
        mend(patient, name)
        game.tell(f"{patient} is rid of: {name}.", tone="good", event=Event("healed", patient.id, note=name))
        if serious and medic is not patient:
            remember(game, patient, "saved_my_life")
