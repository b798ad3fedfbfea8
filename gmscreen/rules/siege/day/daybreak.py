"""From curfew to dawn: what falls due whether or not anyone steps through the day."""

import re
from collections.abc import Iterator

from gmscreen.rules.common.people.party import together
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import Dawn, DayEnds, Due, Game, falls_due, on
from gmscreen.rules.night.tonight import SiegeStep
from gmscreen.rules.siege.combat.last_stand import RULE as LAST_STAND
from gmscreen.rules.siege.combat.last_stand import strand
from gmscreen.rules.siege.day import evening
from gmscreen.rules.siege.health.nursing import neglected
from gmscreen.rules.siege.scenes.choices import ask_and_choose, settle_unanswered
from gmscreen.rules.siege.scenes.prompts import Prompt, scene_called, waiting
from gmscreen.rules.siege.scenes.rivals import RULE as RIVALS
from gmscreen.rules.siege.scenes.rivals import confront_the_rivals, phase
from gmscreen.rules.siege.story.ending import win
from gmscreen.rules.siege.survivors.badges import award, award_earned_badges
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet, Today, humans, survivors
from gmscreen.rules.siege.survivors.stress import shift_stress_unchecked
from gmscreen.rules.siege.world import World

from .numbers import DayRules
from .steps import NIGHTLY, RULE, STEPS
from .today import MORNING, Routine, closes_at, mark, marked


@falls_due(Routine)
def nightfall(game: Game, routine: Routine) -> Iterator[Due]:
    def dusk() -> None:
        mark(game, "dusk")
        settle_unanswered(game, [prompt for prompt in waiting(game) if _ends_at_curfew(game, prompt)])

    def dark() -> None:
        mark(game, "dark")
        strand(game)

    if not marked(game, "dusk"):
        yield Due(curfew_at(game), "", dusk, "siege.perimeter-aftermath", listed=False)
    elif not marked(game, "dark"):
        yield Due(closes_at(game) + 1, "", dark, "siege.last-stand", listed=False)


@on(SiegeStep, order=40)
def the_horde_finds_who_is_out(game: Game, event: SiegeStep) -> None:
    if event.step == "horde":
        strand(game)
        confront_the_rivals(game)
        _settle_before_the_siege(game)
    if event.step == "breach" and event.siege.breaches:
        for who in together(game, None):
            if isinstance(who, Sheet) and who.animal:
                shift_stress_unchecked(game, who, game.rules(SurvivorRules).injuries.serious_stress, "the breach")


def _ends_at_curfew(game: Game, prompt: Prompt) -> bool:
    scene = scene_called(game, prompt.scene)
    return bool(scene and scene.by_curfew)


def _settle_before_the_siege(game: Game) -> None:
    """At the screen, a last stand and the rivals are asked at once: they decide who defends, and against how many."""
    if not game.inputs.options.asks:
        return
    rules = [LAST_STAND]
    if phase(game) == "confrontation":
        rules.append(RIVALS)
    while prompt := next((each for each in waiting(game) if each.rule in rules), None):
        ask_and_choose(game, prompt)


@on(DayEnds, order=30)
def the_night_ends(game: Game, event: DayEnds) -> None:
    """What the day still owes happens now, however the clock got here."""
    routine = game.one(Routine)
    mark(game, "night")
    watch = _settle_the_night(game, event.day) if survivors(game) else []
    breached = marked(game, "breached")
    attacked = breached or marked(game, "held")
    routine.become(
        Routine(id=routine.id, stepping=routine.stepping, attacked=attacked, breached=breached, watched=bool(watch))
    )


def _settle_scenes(game: Game) -> None:
    for _ in range(2):  # A rescue leads to a last chance.
        settle_unanswered(game, waiting(game))


def _settle_the_night(game: Game, day: int) -> list[Sheet]:
    """Returns those who kept watch."""
    routine = game.one(Routine)
    for name in ("growth", "spoilage"):
        if name not in routine.done and STEPS[name].applies(game):
            STEPS[name].run(game)
    _settle_scenes(game)
    award_earned_badges(game)
    for name in NIGHTLY:
        if name not in routine.done and survivors(game):
            STEPS[name].run(game)
    evening.apply_days_weather(game)
    for who in neglected(game):
        kill(game, who, "want of care", "siege.incapacitation")
    sleeping = any(who.asleep for who in survivors(game))
    watch = [who for who in humans(game) if sleeping and not who.asleep and not who.down]
    for who in survivors(game):
        evening.a_nights_rest(game, who, day, on_watch=who in watch)
        who.today = Today()
        who.sure = False
        who.aiming = False
    return watch


@on(Dawn, order=60)
def the_day_begins(game: Game, event: Dawn) -> None:
    routine = game.one(Routine)
    world = game.one(World)
    victory = game.rules(DayRules).mornings.victory
    stepping = routine.stepping
    routine.stepping = False
    if event.day == victory:
        _settle_scenes(game)  # Whoever fell in the last night has not survived it yet.
    if not humans(game) or world.ending != "none":
        routine.done = MORNING
        return
    game.tell(f"Day {event.day}.", RULE)
    if event.day <= victory:
        world.badges = tuple(badge for badge in world.badges if not re.fullmatch("Day [0-9]+ Survivor", badge))
        award(game, f"Day {event.day - 1} Survivor")
    for foe in [who for who in game.all(Sheet) if who.foe and who.gone and not who.met and world.begun]:
        game.remove(foe)
    if event.day == victory and not world.played_on:
        routine.done = MORNING
        win(game)
    if not stepping:
        for name in MORNING:
            if name not in routine.done and STEPS[name].applies(game):
                STEPS[name].run(game)
        routine.done = MORNING
