"""The steps of a siege, from the horde to the repairs."""

from collections.abc import Callable

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.stock.items import at_hand, pay
from gmscreen.rules.common.world.places import survivors_at
from gmscreen.rules.kernel import Event, Game, Sum, Trial, attempt, counted
from gmscreen.rules.night import arithmetic

from .base import Base, Defence, change_security, kind_of, laid, security, security_tier
from .indoors import break_in
from .meters import noise, scent, start_smell
from .numbers import HordeRules, MeterRules, Special, band_of
from .plan import carry_out_the_plan
from .tonight import Siege, Stage, chance, odds_of_breach, outcome_of, set_special

MOST_HITS = 100


def gather_horde(game: Game, siege: Siege, baseline: int | None, special: Special | None) -> None:
    rules, meters = game.rules(HordeRules), game.rules(MeterRules)
    rule = "siege.final-horde" if game.day == rules.final_horde.day else "siege.horde"
    if baseline is None:
        possible = arithmetic.baselines(rules, game.day, siege.largest)
        purpose = f"the baseline, {possible[0]} to {possible[-1]}"
        baseline = possible[game.roll(len(possible), purpose, secret=True) - 1]
    horde = Sum("baseline", baseline)
    readings = [("noise", meters.noise_tiers, noise(game)), ("scent", meters.scent_tiers, scent(game))]
    for name, tiers, reading in readings:
        tier, band = band_of(tiers, reading.value)
        horde.add(f"{tier} {name} {band.percent}%", arithmetic.drawn(rules, baseline, band.percent))
    siege.baseline, siege.horde = baseline, horde.value
    game.tell(f"The horde comes. The base is {security_tier(game)}.", rule, tone="warn")
    event = Event("siege", outcome="horde", amount=horde.value)
    game.say(f"A horde of {horde.value}.", rule, tone="warn", working=", ".join(horde.terms), event=event)
    if special is None and game.happens(arithmetic.special_percent(rules, game.day), "a special", secret=True):
        kinds = list(rules.specials.hit_points)
        special = kinds[game.roll(len(kinds), " / ".join(kinds), secret=True) - 1]
    set_special(game, siege, special or "none")
    if siege.special != "none":
        game.say(f"A {siege.special.capitalize()} is with them.", "siege.specials", tone="warn")


def _alert(game: Game, siege: Siege) -> None:
    if laid(game, "alert"):
        game.tell("The alert sounds: the group has one free action.", "siege.perimeter", tone="good")


def _traps(game: Game, siege: Siege) -> None:
    for place, trap in enumerate(laid(game, "trap")):
        meets = siege.living_special if place == 0 else "none"
        _spring(game, siege, trap, meets)


def _spring(game: Game, siege: Siege, trap: Defence, meets: Special) -> None:
    def die(sides: int, purpose: str) -> int:
        return game.roll(sides, f"{trap.name}: {purpose}")

    rules = game.rules(HordeRules)
    result = arithmetic.spring(rules, kind_of(game, trap), trap.skilled, meets, die)
    kills = min(result.kills, siege.attackers)
    siege.trapped += kills
    working = f"rolled {result.roll}"
    if trap.skilled and rules.traps.skilled:
        working = f"rolled {result.roll - rules.traps.skilled} + {rules.traps.skilled} for skill"
    if result.slipped:
        game.say(f"The Stalker slips past the {trap.name}.", "siege.specials", tone="warn")
    if result.outcome == "torn":
        game.say(f"The Brute tears through the {trap.name}.", "siege.specials", tone="warn")
    elif result.outcome == "special":
        game.say(f"The {trap.name} catches the {meets.capitalize()}.", "siege.specials", tone="good", working=working)
        wound_special(game, siege, result.special_damage)
    elif result.outcome == "misfire":
        game.tell(f"The {trap.name} misfires.", "siege.traps", tone="warn", working=working)
        _misfire(game)
    elif result.outcome == "damaged":
        game.tell(f"The {trap.name} takes {kills}, and breaks.", "siege.traps", working=working)
    else:
        game.tell(f"The {trap.name} takes {kills}.", "siege.traps", tone="good", working=working)


def wound_special(game: Game, siege: Siege, damage: int) -> None:
    siege.special_hp = max(0, siege.special_hp - damage)
    state = f"has {siege.special_hp} HP left" if siege.special_hp else "is dead"
    game.say(f"The {siege.special.capitalize()} {state}.", "siege.specials", tone="good")


def _misfire(game: Game) -> None:
    base, barriers = game.one(Base), laid(game, "barrier")
    choices = {"noise": "heard tomorrow night", "barrier": "it wrecks one", "fire": "a smell for tomorrow night"}
    if not barriers:
        del choices["barrier"]
    answer = game.ask("What does the misfire do?", choices)
    if answer == "noise":
        make_noise(game, "misfire")
    elif answer == "fire":
        start_smell(game, "trap-fire")
    else:
        place = base.perimeter.index(barriers[0])
        base.perimeter = base.perimeter[:place] + base.perimeter[place + 1 :]
        game.tell("It wrecks a barrier.", "siege.traps", tone="warn")


def _barriers(game: Game, siege: Siege) -> None:
    rules, barriers = game.rules(HordeRules), len(laid(game, "barrier"))
    if siege.living_special == "shrieker":
        siege.screamed = arithmetic.screamed_for(rules, siege.baseline)
        game.say(f"The Shrieker's scream draws {siege.screamed} more.", "siege.specials", tone="warn")
    reaching = siege.attackers + siege.killed if siege.attackers else 0
    percent = arithmetic.barrier_percent(rules, barriers, game.one(Base).compromised)
    siege.stopped = arithmetic.stopped_by(percent, reaching)
    if percent:
        working = f"{counted(barriers, 'barrier')}: {percent}% of {reaching}"
        game.say(f"{siege.stopped} stopped at the barriers.", "siege.barriers", tone="good", working=working)
    elif barriers:
        game.tell("The horde pours through the compromised section, past the barriers.", "siege.barriers", tone="warn")


def _defenders(game: Game, siege: Siege) -> None:
    carry_out_the_plan(game, siege)
    if siege.killed:
        verb = "stop" if siege.stood or siege.chosen else "kill"
        game.say(f"The defenders {verb} {siege.killed}.", "siege.breach", tone="good")
    game.say(f"{siege.attackers} attack the building.", "siege.breach")


def _breach(game: Game, siege: Siege) -> None:
    band, percent = odds_of_breach(game, siege), chance(game, siege)
    breached = _roll_for_breach(game, siege, percent)
    siege.settled_chance = percent
    if not breached:
        game.tell("The building holds.", "siege.breach", tone="good", event=Event("siege", outcome="held"))
        return
    siege.breaches = arithmetic.breaches_by(game.rules(HordeRules), siege.attackers)
    siege.overrun = band.overrun
    verdict = "Overrun" if siege.overrun else "They break in"
    event = Event("breach", outcome=outcome_of(siege), amount=siege.breaches)
    game.tell(f"{verdict}: {counted(siege.breaches, 'breach', 'breaches')}.", "siege.breach", tone="bad", event=event)


def _roll_for_breach(game: Game, siege: Siege, percent: int) -> bool:
    attackers = str(siege.attackers)
    if siege.living_special != "none":
        attackers += f" and the {siege.special.capitalize()}"
    working = f"{attackers} against {security_tier(game)} ({security(game)})"
    if not percent:
        game.say("No chance of a breach.", "siege.breach", working=f"{working}, no roll")
        return False
    trial = Trial(100, lambda face: "breach" if face <= percent else "held", wanted="breach")
    rolled = attempt(game, trial, f"a breach, on {percent} or less")
    game.say(f"The chance of a breach is {percent}%.", "siege.breach", working=f"{working}, rolled {rolled}")
    return rolled.outcome == "breach"


def _damage(game: Game, siege: Siege) -> None:
    base, rules = game.one(Base), game.rules(HordeRules)
    siege.security_before = base.security
    if not siege.breaches:
        return
    break_in(game, siege)
    brute = siege.living_special == "brute"
    siege.damage = arithmetic.damage_from(rules, siege.breaches, brute)
    if brute:
        cause = f"{siege.breaches - 1} × {rules.damage.breach}, the Brute {rules.damage.brute}"
    else:
        cause = f"{siege.breaches} × {rules.damage.breach}"
    change_security(game, -siege.damage, cause, "siege.damage")
    if siege.overrun:
        _hit_defenders(game, siege.breaches)


def _hit_defenders(game: Game, hits: int) -> None:
    if hits > MOST_HITS:
        game.say(f"Of {hits:,} hits, only the first {MOST_HITS} are rolled.", "siege.damage")
    for _ in range(min(hits, MOST_HITS)):
        defenders = [who for who in survivors_at(game, None) if who.human]
        if not defenders:
            return
        game.core.maul(game, game.pick(defenders, "who is hit"), "the overrun")


def _repairs(game: Game, siege: Siege) -> None:
    rules = game.rules(HordeRules)
    patched = arithmetic.patched_to(rules, siege.security_before, security(game))
    if patched is None:
        return
    if at_hand(game, "scrap-wood") < rules.repairs.wood and not game.force:
        game.tell(f"No hasty repairs: they take {rules.repairs.wood} scrap wood.", "siege.repairs", tone="bad")
        return
    pay(game, {"scrap-wood": rules.repairs.wood}, rule="siege.repairs")
    change_security(game, patched - security(game), "hasty repairs", "siege.repairs")
    if not game.force:
        game.core.effort(game, survivors_at(game, None), rules.repairs.energy, "repairs")


def is_idle(game: Game, siege: Siege) -> bool:
    """Whether the step to come has nothing to do."""
    match siege.step:
        case "alert":
            return not laid(game, "alert")
        case "traps":
            return not laid(game, "trap")
        case "barriers":
            return not laid(game, "barrier") and siege.living_special != "shrieker"
        case "repairs":
            return arithmetic.patched_to(game.rules(HordeRules), siege.security_before, security(game)) is None
        case "damage":
            return not siege.breaches
    return False


AFTER_THE_HORDE: dict[Stage, Callable[[Game, Siege], None]] = {
    "alert": _alert,
    "traps": _traps,
    "barriers": _barriers,
    "defenders": _defenders,
    "breach": _breach,
    "damage": _damage,
    "repairs": _repairs,
}
