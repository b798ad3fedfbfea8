"""An attack, from the roll to hit to the noise that it makes."""

from fractions import Fraction
from typing import Annotated, NamedTuple, get_args

from gmscreen.rules.common.fights.group_attack import each_attacks
from gmscreen.rules.common.fights.targets import Targets, nearest_first
from gmscreen.rules.common.fights.turns import surprised_by
from gmscreen.rules.common.people.harm import infect
from gmscreen.rules.common.people.party import require_present, require_together
from gmscreen.rules.d10.character import scores
from gmscreen.rules.d10.character.sheet import Sheet, players_see_rolls, require_conscious
from gmscreen.rules.d10.numbers import Attribute, D10Rules, Location, WeaponStats
from gmscreen.rules.d10.rolls.dice import (
    Adjustments,
    D10Roll,
    d10_trial,
    note_if_hopeless,
    roll_d10,
    say_lucky_chance,
    with_die,
)
from gmscreen.rules.d10.rolls.fate import ATTACK, DAMAGE, note_hit, note_no_better
from gmscreen.rules.d10.survival.harm import harm
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.gritty.standing_edge import standing_edge
from gmscreen.rules.kernel import Amount, Edge, Event, Game, Label, OneOf, Sum, Tone, Trial, command, words

from .turn_order import afraid_of, pack_of
from .weapons import UNARMED, WeaponName, by_strength, in_hand, make_weapon_noise, strength_bonus, weapons

Aim = Annotated[Location, OneOf(lambda game: sorted(get_args(Location), key=lambda part: part != "head"))]


class AttackOptions(NamedTuple):
    """How an attack is made."""

    weapon: str
    aim: Location | None = None
    unaware: bool = False
    adjustments: Adjustments = Adjustments()
    options: CheckOptions = CheckOptions()


def opponents(game: Game, who: Sheet) -> list[Sheet]:
    """Of those in their place, the other side and whoever has turned hostile: in the fight, the weakest first."""
    other_side = "party" if who.foe else "foe"
    there = [each for each in game.all(Sheet) if each.place == who.place]
    opposed = [each for each in there if each.side == other_side or each.hostile or who.hostile]
    return nearest_first(game, who, sorted(opposed, key=lambda each: each.hp))


def to_hit(
    game: Game, who: Sheet, target: Sheet | None, weapon: str, about: tuple[str, ...] = (), *, aimed: bool = False
) -> Sum:
    rules = game.rules(D10Rules)
    attribute: Attribute = "str" if by_strength(weapons(game)[weapon]) else "per"
    bonus = scores.target(game, who, attribute, (*about, weapon, "attacking"))
    if target and afraid_of(who, target):
        bonus.add("afraid", -rules.fear.attack)
    if aimed:
        bonus.add("aimed", -rules.attack.aimed)
    return bonus


def defence(game: Game, who: Sheet, target: Sheet, *, unaware: bool = False) -> Sum:
    """Dodge or, for one who cannot see it coming, only Luck."""
    if unaware or target.down or surprised_by(game, target, who):
        luck = scores.score(game, target, "luck")
        luck.terms.append("unaware")
        return luck
    return scores.dodge(game, target)


def _trial(bonus: Sum, dodge: Sum, edge: Edge) -> Trial:
    needed = dodge.value - bonus.value
    return d10_trial(lambda face: "hit" if face >= needed else "miss", edge, high_is_good=True, wanted="hit")


def _topics(target: Sheet, weapon: str) -> tuple[str, ...]:
    """What an attack is about, for a trauma."""
    return "attacking", weapon, target.name, pack_of(target)


def chance_to_hit(game: Game, who: Sheet, target: Sheet, *, aimed: bool = False) -> Fraction:
    """With the weapon in hand, and no other option."""
    weapon = in_hand(game, who)
    edge = standing_edge(who, _topics(target, weapon))
    return _trial(to_hit(game, who, target, weapon, aimed=aimed), defence(game, who, target), edge).chance()


@command(
    "attack Mara Walker",
    "attack Mara Guard weapon=pistol aim=head unaware",
    "attack Ben Walker weapon=molotov feet=40",
    rule="d10.attack",
    odds=True,
)
def attack(
    game: Game,
    who: Sheet,
    target: Annotated[Sheet, Targets(opponents=opponents)],
    *,
    weapon: WeaponName | None = None,
    aim: Aim | None = None,
    unaware: Annotated[bool, Label("Target is unaware")] = False,
    feet: Annotated[Amount | None, Label("Feet to throw or pounce")] = None,
    adjustments: Adjustments,
    options: CheckOptions,
) -> None:
    """Roll to hit, and settle location, damage, fatigue, wound and noise."""
    game.require(who is not target or who.hostile, f"{who} needs someone else to attack")
    require_conscious(game, who)
    require_present(game, target)
    if who is not target:
        require_together(game, who, target)
    weapon = weapon or in_hand(game, who)
    _require_reach(game, who, weapons(game)[weapon], feet)
    how = AttackOptions(weapon, aim, unaware, adjustments, options)
    each_attacks(game, who, target, lambda: one_attack(game, who, target, how))


def _which_of_the_group(game: Game, who: Sheet) -> str:
    """It ends the purpose of each one's dice, so that Fate can change one attack and leave the others as they were."""
    if who.count == 1:
        return ""
    made = [part for part in game.parts if part.event and part.event.kind == "check" and part.event.subject == who.id]
    return f", no. {len(made) + 1}"


def one_attack(game: Game, who: Sheet, target: Sheet, how: AttackOptions) -> int | None:
    """Returns the damage, or None for a miss."""
    weapon = how.weapon
    stats = weapons(game)[weapon]
    which = _which_of_the_group(game, who)
    bonus = to_hit(game, who, target, weapon, how.options.about, aimed=bool(how.aim))
    bonus = how.adjustments.add_to(game, who, bonus)
    dodge = defence(game, who, target, unaware=how.unaware)
    edge = how.options.edge(game, who, about=_topics(target, weapon))
    trial = _trial(bonus, dodge, edge)
    rolled = roll_d10(game, who, trial, f"{ATTACK}{target}{which}")
    total = with_die(rolled, bonus)
    used = "" if weapon == UNARMED else f" ({words(weapon)})"
    game.result(outcome=rolled.outcome, total=total.value if rolled.faces else None, location=None, damage=0)
    if rolled.outcome == "miss":
        tone: Tone = "good" if who.foe else "bad"
        game.tell(f"{who} misses {target}{used}.", tone=tone, event=Event("check", who.id, "failure"))
        _explain_roll(game, who, rolled, total, dodge)
        note_if_hopeless(game, who, trial, rolled)
        make_weapon_noise(game, who, stats)
        return None
    note_hit(game, target)
    location = how.aim or _location(game, rolled, total)
    dealt = damage(game, who, stats, location, afraid=afraid_of(who, target), purpose=DAMAGE + which)
    headline = f"{who} hits {target}{used} in the {words(location)}"
    if players_see_rolls(who):
        headline += f" for {dealt.value}"
    tone = "good" if target.foe else "bad"
    game.tell(f"{headline}.", "d10.location", tone=tone, event=Event("check", who.id, "success"))
    _explain_roll(game, who, rolled, total, dodge)
    game.say(f"Damage {dealt.value}.", working=scores.working_of(dealt))
    game.result(location=location, damage=dealt.value)
    if target.foe and dealt.value >= target.hp:
        note_no_better(game, who)
    strike(game, target, dealt.value, "", location, by_zombie=who.zombie)
    make_weapon_noise(game, who, stats)
    return dealt.value


def _location(game: Game, rolled: D10Roll, total: Sum) -> Location:
    """By the last digit of the total to hit. A declared hit has no total, and is to the body."""
    if not rolled.faces:
        return "body"
    return game.rules(D10Rules).attack.locations[total.value % 10]


def _explain_roll(game: Game, who: Sheet, rolled: D10Roll, total: Sum, dodge: Sum) -> None:
    """The arithmetic has a sentence of its own, because the players do not read it."""
    say_lucky_chance(game, who, rolled)
    if rolled.faces:
        working = f"{scores.working_of(total)}; dodge: {scores.working_of(dodge)}"
        game.say(f"To hit {total.value}, against dodge {dodge.value}.", working=working)
    else:
        game.say(f"The {rolled.outcome} is declared.")


def _require_reach(game: Game, who: Sheet, stats: WeaponStats, feet: int | None) -> None:
    if feet is None or stats.reach == "ranged":
        return
    if stats.reach == "thrown":
        most = scores.throw(game, who).value
        game.require(feet <= most, f"{who} can throw only {most} ft", "d10.movement")
    else:
        most = scores.move(game, who).value
        game.require(feet <= most, f"{who} can move only {most} ft", "d10.movement")


def damage(
    game: Game,
    who: Sheet,
    stats: WeaponStats,
    location: Location = "body",
    *,
    afraid: bool = False,
    purpose: str = DAMAGE,
) -> Sum:
    """Dice and bonus, then doubled for the head, then halved for fear."""
    rules = game.rules(D10Rules)
    roller = who if who.id else None  # The walker that a shared rule calls up is not in the campaign.
    rolled = game.roll_dice(stats.damage, purpose, roller)
    dealt = Sum(value=rolled.total)
    dealt.terms = [f"rolled {rolled.total} on {stats.damage}"]
    dealt.add("Str", strength_bonus(game, who, stats))
    dealt.become("at least", max(0, dealt.value))
    if location == "head":
        dealt.become(f"head ×{rules.attack.head_times}", dealt.value * rules.attack.head_times)
    if afraid:
        dealt.become(f"afraid ÷{rules.fear.damage_divisor}", dealt.value // rules.fear.damage_divisor)
    return dealt


def strike(game: Game, target: Sheet, amount: int, cause: str, location: Location | None, *, by_zombie: bool) -> None:
    harm(game, target, amount, cause, location)
    bites = by_zombie and game.rules(D10Rules).infection.every_hit
    if bites and not (target.zombie or target.gone) and target.turns_at is None:
        infect(game, target)
