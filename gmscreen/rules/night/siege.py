"""Running the night: the siege whole or step by step, and then to bed."""

from dataclasses import dataclass

from gmscreen.rules.common.fights.turns import Fight, fighting
from gmscreen.rules.common.people.party import Survivor, foes, party, require_able
from gmscreen.rules.common.time.waiting import curfew_at, curfew_holds, sleep
from gmscreen.rules.common.world.places import survivors_at
from gmscreen.rules.kernel import (
    Amount,
    Event,
    Game,
    Options,
    Person,
    Refusal,
    Several,
    Waiting,
    command,
    listed,
    on,
    pass_time,
)
from gmscreen.rules.kernel.ruling import summed_up

from .base import Base, security
from .indoors import offer_the_fight, siege_fight, wants_the_fight
from .meters import Meters, noise, scent
from .numbers import Special
from .plan import posts
from .steps import AFTER_THE_HORDE, gather_horde, is_idle, wound_special
from .tonight import STAGES, Night, Siege, SiegeStep, besieged_tonight, chance, outcome_of


@dataclass(frozen=True)
class SiegeOptions(Options):
    baseline: Amount | None = None
    special: Special | None = None
    killed: Amount | None = None


@command("siege", "siege planned", "siege baseline=25 special=none killed=4", key="s", rule="siege.horde")
def siege(game: Game, *, given: SiegeOptions, planned: bool = False) -> None:
    """Run tonight's siege, or what is left of it, from curfew. The defenders take their roles only if `planned`."""
    if not planned and not game.one(Siege).under_way and posts(game):
        choices = {"no": "nobody takes their role", "yes": "as the forecast has it"}
        planned = game.inputs.options.asks and game.ask("Follow the plan?", choices, preselect="yes") == "yes"
        if not planned:
            game.say("The plan is not used: `siege planned` follows it.", "siege.plan", event=Event("reminder"))
    earlier_fight = game.one(Fight).turn_at if fighting(game) else None
    run_step(game, given, planned=planned)
    while game.one(Siege).under_way:
        if game.inputs.options.asks and fighting(game) and game.one(Fight).turn_at != earlier_fight:
            game.say("The siege waits for this fight. `siege` then goes on.", "siege.horde", event=Event("reminder"))
            return
        run_step(game, SiegeOptions())


@command("siege step", "siege step baseline=25", rule="siege.horde")
def siege_step(game: Game, *, given: SiegeOptions) -> None:
    """Run the next step of tonight's siege, so that the table can act between steps. Idle steps are passed over."""
    tonight = game.one(Siege)
    step, said = tonight.step, len(game.parts)
    run_step(game, given)
    if len(game.parts) == said:
        game.say(f"{step.capitalize()}: none.")
    while is_idle(game, tonight):
        run_step(game, SiegeOptions())
    if tonight.under_way:
        game.say(f"Next: {tonight.step}.", event=Event("reminder"))


def run_step(game: Game, given: SiegeOptions, *, planned: bool = True) -> None:
    """`planned` counts only for the step that begins the siege."""
    tonight = game.one(Siege)
    if not tonight.under_way:
        if not _begin(game, tonight):
            return
        tonight.planned = planned
        gather_horde(game, tonight, given.baseline, given.special)
    elif given.baseline is not None or given.special:
        raise Refusal("The horde has come already. Overrule it with: set siege.horde=N, or siege.special=KIND")
    if given.killed is not None:
        _add_kills(game, given.killed)
    step = tonight.step
    if step != "horde":
        AFTER_THE_HORDE[step](game, tonight)
    tonight.step = STAGES[STAGES.index(step) + 1]
    if not tonight.under_way:
        _close(game, tonight)
    game.emit(SiegeStep(step, tonight))
    if not tonight.under_way:
        offer_the_fight(game, tonight)
    game.result(
        baseline=tonight.baseline,
        horde=tonight.horde,
        special=tonight.special,
        attackers=tonight.attackers,
        breaches=tonight.breaches,
        overrun=tonight.overrun,
        damage=tonight.damage,
        chance=chance(game, tonight),
    )


def _begin(game: Game, tonight: Siege) -> bool:
    """Wait until curfew, and clear the last siege's figures. False if the GM stopped the wait short."""
    game.require(not besieged_tonight(game), "Tonight's siege is over, and there is one a night", "siege.horde")
    if game.now < curfew_at(game) and not pass_time(game, curfew_at(game) - game.now):
        return False
    tonight.become(Siege(id=tonight.id, day=game.day, step="horde", largest=tonight.largest))
    meters = game.one(Meters)
    meters.since_siege, meters.heard = {}, ()
    for who in survivors_at(game, None):
        if who.woke_at == game.now:
            who.woke_at = None  # The siege breaks a sleep that would have gone on.
    return True


def _close(game: Game, tonight: Siege) -> None:
    game.one(Base).perimeter = ()
    tonight.largest = max(tonight.largest, tonight.horde)
    made_during_siege = sum((game.one(Meters).since_siege or {}).values())
    record = Night(
        day=tonight.day,
        noise=max(0, noise(game).value - made_during_siege),
        scent=scent(game).value,
        horde=tonight.horde,
        attackers=tonight.attackers,
        breaches=tonight.breaches,
        security=security(game),
    )
    game.add(record)
    game.result(outcome=outcome_of(tonight))


def _before_the_breach(game: Game) -> Siege:
    tonight = game.one(Siege)
    if tonight.past("breach"):
        raise Refusal("The defenders act between the horde and the breach roll: begin with `siege step`.")
    return tonight


def _add_kills(game: Game, count: int) -> None:
    tonight = _before_the_breach(game)
    tonight.killed += min(count, tonight.attackers)


@command("siege kill 3", rule="siege.breach")
def siege_kill(game: Game, count: Several) -> None:
    """Count zombies that the defenders kill. They come off before the breach roll."""
    _add_kills(game, count)
    tonight = game.one(Siege)
    game.say(f"The defenders have killed {tonight.killed}: {tonight.attackers} left.")


@command("siege slay", "siege slay 3", rule="siege.specials")
def siege_slay(game: Game, damage: Several | None = None) -> None:
    """Kill tonight's special infected, or deal it damage."""
    tonight = game.one(Siege)
    if not tonight.under_way or tonight.living_special == "none":
        raise Refusal("No special infected is at the walls.")
    wound_special(game, tonight, damage or tonight.special_hp)


@on(Waiting, order=90)
def dawn_waits_for_the_siege(game: Game, event: Waiting) -> None:
    tonight = game.one(Siege)
    if tonight.under_way and event.until >= game.clock.dawn_at:
        game.require(False, f"Tonight's siege stands at {tonight.step}: finish it with `siege`", "table.night")
        tonight.step = "over"
        _close(game, tonight)


@command("night", "night watch=Mara answer=siege", key="N", rule="table.night")
def night(game: Game, *, watch: tuple[Survivor, ...] | None = None) -> None:
    """End the day: the siege if you want it, a watch, sleep for the rest, and dawn."""
    if intruders := [who for who in foes(game) if who.at_base and who.status == "ok"]:
        game.say(f"Still at the base: {listed(intruders)}.", tone="warn", event=Event("reminder"))
    if game.one(Siege).under_way or (not besieged_tonight(game) and _wants_siege(game)):
        siege(game, given=SiegeOptions(), planned=bool(posts(game)))
        if wants_the_fight(game):
            siege_fight(game)
            return
    elif game.now < curfew_at(game):
        pass_time(game, curfew_at(game) - game.now)
    if game.now < curfew_at(game) or game.one(Siege).under_way:
        return
    if watch is None:
        watch = _ask_for_watch(game)
    for who in watch:
        require_able(game, who)
    if watch:
        game.tell(f"On watch: {listed(watch)}.")
    sleep(game, [who for who in party(game) if who not in watch], game.clock.dawn_at - game.now)
    game.parts[:] = summed_up(game.parts)  # The evening and the night are two waits, which say much the same.


def _ask_for_watch(game: Game) -> tuple[Person, ...]:
    able = {who.name: who for who in party(game) if not who.down}
    if not able:
        return ()
    answer = game.ask("Who keeps watch?", ["nobody", *able])
    return (able[answer],) if answer in able else ()


def _wants_siege(game: Game) -> bool:
    """Under a curfew, the siege is the default."""
    choices = {"quiet": "a quiet night", "siege": "the horde comes"}
    if curfew_holds(game):
        choices = dict(reversed(choices.items()))
    return game.ask("A siege tonight?", choices) == "siege"
