"""The steps of a siege, from the horde to the repairs."""

from collections.abc import Callable

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import together
from gmscreen.rules.common.stock.items import at_hand, pay
from gmscreen.rules.kernel import Game, Sum, Trial, attempt, counted
from gmscreen.rules.night import arithmetic

from .base import Base, Defence, change_security, kind_of, laid, security, security_tier
from .meters import noise, scent, start_smell
from .numbers import HordeRules, MeterRules, Special, band_of
from .tonight import Siege, Stage, chance, odds_of_breach, set_special

MOST_HITS = 100


def gather_horde(game: Game, siege: Siege, baseline: int | None, special: Special | None) -> None:
    rules, meters = game.rules(HordeRules), game.rules(MeterRules)
    rule = "siege.final-horde" if game.day == rules.final_horde.day else "siege.horde"
    if baseline is None:
        possible = arithmetic.baselines(rules, game.day, siege.largest)
        purpose = f"the baseline, {possible[0]} to {possible[-1]}"
        baseline = possible[game.roll(len(possible), purpose, secret=True) - 1]
    horde = Sum("baseline", baseline)
    for name, tiers, reading in ("noise", meters.noise_tiers, noise(game)), ("scent", meters.scent_tiers, scent(game)):
        tier, band = band_of(tiers, reading.value)
        horde.add(f"{tier} {name} {band.percent}%", arithmetic.drawn(rules, baseline, band.percent))
    siege.baseline, siege.horde = baseline, horde.value
    game.tell(f"The horde comes. The base is {security_tier(game)}.", rule)
    game.say(f"Horde {horde}.", rule)
    if special is None and game.happens(arithmetic.special_percent(rules, game.day), "a special", secret=True):
        kinds = list(rules.specials.hit_points)
        special = kinds[game.roll(len(kinds), " / ".join(kinds), secret=True) - 1]
    set_special(game, siege, special or "none")
    if siege.special != "none":
        game.say(f"A {siege.special.capitalize()} is with them.", "siege.specials", tone="bad")


def _alert(game: Game, siege: Siege) -> None:
    if laid(game, "alert"):
        game.tell("The alert sounds: the group has one free action.", "siege.perimeter", tone="good")


def _traps(game: Game, siege: Siege) -> None:
    for place, trap in enumerate(laid(game, "trap")):
        _spring(game, siege, trap, "none" if place else siege.living_special)


def _spring(game: Game, siege: Siege, trap: Defence, meets: Special) -> None:
    def die(sides: int, purpose: str) -> int:
        return game.roll(sides, f"{trap.name}: {purpose}")

    sprung = arithmetic.spring(game.rules(HordeRules), kind_of(game, trap), trap.skilled, meets, die)
    name, kills = trap.name.capitalize(), min(sprung.kills, siege.attackers)
    skill = game.rules(HordeRules).traps.skilled * trap.skilled
    rolled = f"{name} rolls {sprung.roll - skill}" + f" + {skill} for skill" * bool(skill)
    siege.trapped += kills
    if sprung.slipped:
        game.say(f"The Stalker slips past the {trap.name}.", "siege.specials")
    if sprung.outcome == "torn":
        game.say(f"The Brute tears through the {trap.name}.", "siege.specials", tone="bad")
    elif sprung.outcome == "special":
        game.say(f"{rolled}: it catches the {meets.capitalize()}.", "siege.specials")
        wound_special(game, siege, sprung.special_damage)
    elif sprung.outcome == "misfire":
        game.tell(f"{rolled}: a misfire.", "siege.traps", tone="bad")
        _misfire(game)
    else:
        game.tell(f"{rolled}: it takes {kills}{', and breaks' * (sprung.outcome == 'damaged')}.", "siege.traps")


def wound_special(game: Game, siege: Siege, damage: int) -> None:
    siege.special_hp = max(0, siege.special_hp - damage)
    state = f"has {siege.special_hp} HP left" if siege.special_hp else "is dead"
    game.say(f"The {siege.special.capitalize()} {state}.", "siege.specials", tone="good")


def _misfire(game: Game) -> None:
    base, barriers = game.one(Base), laid(game, "barrier")
    choices = {"noise": "heard tomorrow night", "barrier": "it wrecks one", "fire": "a smell for tomorrow night"}
    answer = game.ask("What does the misfire do?", {k: v for k, v in choices.items() if barriers or k != "barrier"})
    if answer == "noise":
        make_noise(game, "misfire")
    elif answer == "fire":
        start_smell(game, "trap-fire")
    else:
        place = base.perimeter.index(barriers[0])
        base.perimeter = base.perimeter[:place] + base.perimeter[place + 1 :]
        game.tell("It wrecks a barrier.", "siege.traps", tone="bad")


def _barriers(game: Game, siege: Siege) -> None:
    rules, barriers = game.rules(HordeRules), len(laid(game, "barrier"))
    if siege.living_special == "shrieker":
        siege.screamed = arithmetic.screamed_for(rules, siege.baseline)
        game.say(f"The Shrieker's scream draws {siege.screamed} more.", "siege.specials", tone="bad")
    reaching = siege.attackers + siege.killed if siege.attackers else 0
    percent = arithmetic.barrier_percent(rules, barriers, game.one(Base).compromised)
    siege.stopped = arithmetic.stopped_by(percent, reaching)
    if percent:
        game.say(f"{counted(barriers, 'barrier')}: {percent}% of {reaching} stops {siege.stopped}.", "siege.barriers")
    elif barriers:
        game.tell("The horde pours through the compromised section, past the barriers.", "siege.barriers", tone="bad")


def _defenders(game: Game, siege: Siege) -> None:
    killed = f"The defenders kill {siege.killed}. " if siege.killed else ""
    game.say(f"{killed}{siege.attackers} attack the building.", "siege.breach")


def _breach(game: Game, siege: Siege) -> None:
    band, percent = odds_of_breach(game, siege), chance(game, siege)
    trial = Trial(100, lambda face: "breach" if face <= percent else "held", wanted="breach")
    special = f" and the {siege.special.capitalize()}" * (siege.living_special != "none")
    against = f"{siege.attackers}{special} against {security_tier(game)} ({security(game)}): {percent}%"
    rolled = attempt(game, trial, f"a breach, on {percent} or less") if percent else None
    game.say(f"{against}, rolled {rolled}." if rolled else f"{against}, no roll.", "siege.breach")
    siege.settled_chance = percent
    if rolled and rolled.outcome == "breach":
        siege.breaches, siege.overrun = arithmetic.breaches_by(game.rules(HordeRules), siege.attackers), band.overrun
        verdict = f"{'Overrun' if siege.overrun else 'They break in'}: {counted(siege.breaches, 'breach', 'breaches')}."
        game.tell(verdict, "siege.breach", tone="bad")
    else:
        game.tell("The building holds.", "siege.breach", tone="good")


def _damage(game: Game, siege: Siege) -> None:
    base, rules, brute = game.one(Base), game.rules(HordeRules), siege.living_special == "brute"
    siege.security_before = base.security
    if not siege.breaches:
        return
    if base.weaknesses:
        game.tell(f"They come through the {game.pick(base.weaknesses, 'the weak point')}.", "siege.damage")
    siege.damage = arithmetic.damage_from(rules, siege.breaches, brute)
    cause = f"{siege.breaches - brute} × {rules.damage.breach}" + f", the Brute {rules.damage.brute}" * brute
    change_security(game, -siege.damage, cause, "siege.damage")
    hits = siege.breaches * siege.overrun
    if hits > MOST_HITS:
        game.say(f"Of {hits:,} hits, only the first {MOST_HITS} are rolled.", "siege.damage")
    for _ in range(min(hits, MOST_HITS)):
        if not (defenders := [who for who in together(game, None) if who.human]):
            break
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
        game.core.effort(game, together(game, None), rules.repairs.energy, "repairs")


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
    return siege.step == "damage" and not siege.breaches


AFTER_THE_HORDE: dict[Stage, Callable[[Game, Siege], None]] = {
    "alert": _alert,
    "traps": _traps,
    "barriers": _barriers,
    "defenders": _defenders,
    "breach": _breach,
    "damage": _damage,
    "repairs": _repairs,
}
