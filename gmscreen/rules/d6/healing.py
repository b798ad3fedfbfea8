"""Gritty healing: a doctor's care, a night's sleep, and going without."""

from collections.abc import Iterator
from typing import Annotated

from gmscreen.rules.common.people.party import (
    IN_PARTY,
    Others,
    party_of,
    require_able,
    require_present,
    require_together,
)
from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.common.stock.rations import rations_are_taken
from gmscreen.rules.gritty.bonds import spend_hope
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import HOUR, DayEnds, Due, Event, Game, Task, command, falls_due, listed, on
from gmscreen.rules.kernel.withheld import as_known, secretly
from gmscreen.rules.night.base import security

from .actions import spend_action
from .sheet import D6Rules, Sheet


def _hurt_survivors(game: Game) -> dict[str, str]:
    return {who.name: f"{who.hp}/{who.max_hp}" for who in party_of(game, Sheet) if who.hp < who.max_hp}


@command("treat Ida Mara", rule="d6.doctor", odds=True)
def treat(
    game: Game,
    doctor: Annotated[Sheet, IN_PARTY],
    patient: Annotated[Sheet, Others(_hurt_survivors)],
    *,
    options: CheckOptions,
) -> None:
    """A doctor's one attempt a day to heal someone else."""
    rules = game.rules(D6Rules).doctor
    require_able(game, doctor)
    require_present(game, patient)
    game.require(doctor is not patient, "Nobody can treat themselves")
    game.require(game.core.fits(game, doctor, "doctor"), f"{doctor} does not have the doctor trait")
    require_together(game, doctor, patient)
    today = doctor.treated if doctor.treated_on == game.day else ()
    has_tried = patient.id in today if rules.per_patient else bool(today)
    game.require(not has_tried, f"{doctor} has had today's attempt")
    game.require(patient.hp < patient.max_hp, f"{patient} is at full HP")
    edge = options.edge(game, doctor, about=("helping", "doctor", "healing"), good=spend_hope(game, patient))
    spend_action(game, doctor)
    doctor.treated_on = game.day
    doctor.treated = (*today, patient.id)
    if game.core.check(game, doctor, Task(f"treating {patient}", "doctor", edge)) == "success":
        game.core.heal(game, patient, rules.heals, "")


@falls_due(Sheet)
def full_sleep_due(game: Game, who: Sheet) -> Iterator[Due]:
    def slept() -> None:
        who.counted_sleep_at = game.now
        began = game.clock.day_of(game.now - rules.hours * HOUR)
        ended = game.clock.day_of(game.now - 1)
        day = ended if who.slept_on == began else began  # Sleeping late does not use up the next night.
        if who.slept_on != day:
            who.slept_on = day
            if who.hp < who.max_hp:
                known = as_known(game, who)
                with secretly(game, when=known.hp >= known.max_hp):  # The players know of no wound.
                    game.core.heal(game, who, rules.heals, "sleep")

    if who.asleep and who.slept_from is not None:
        rules = game.rules(D6Rules).sleep
        uncounted_from = max(who.slept_from, who.counted_sleep_at)
        yield Due(uncounted_from + rules.hours * HOUR, "", slept, "d6.sleep", listed=False)


@on(DayEnds)
def remind_of_lacks(game: Game, event: DayEnds) -> None:
    """Only a reminder: what it costs is the GM's to say."""
    people = party_of(game, Sheet)
    lacks = {"a full sleep": [who for who in people if who.slept_on != event.day and not who.asleep]}
    if not rations_are_taken(game):  # Rations have a reminder of their own.
        for staple in ("food", "water"):
            lacks[staple] = [who for who in people if not at_hand(game, staple, who)]
    lacks["shelter"] = [who for who in people if not who.at_base or not security(game)]
    for lack, without in lacks.items():
        if without:
            who = "Everyone" if len(without) == len(people) > 1 else listed(without)
            game.say(f"{who} went a day without {lack}.", "d6.sleep", tone="warn", event=Event("reminder"))
