"""The four tactical choices of each moment of the night: from the building, a weak point, the gear and the people."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple, get_args

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import Survivor, require_able
from gmscreen.rules.common.stock.items import at_hand, lacking, pay, shown
from gmscreen.rules.kernel import Game, Label, OneOf, Person, Refusal, command, percent, readable, words
from gmscreen.rules.night.forecast.chances import totals

from .arithmetic import breach_band
from .base import change_security, has_chokepoint, laid, security, weaknesses
from .indoors import room_behind, siege_fight, usual_entry
from .numbers import HordeRules, Moment, Source, Tactic, TacticRules
from .plan import defenders
from .tonight import Siege

RULE = "siege.tactics"


class Offer(NamedTuple):
    """A tactic as it is offered tonight."""

    label: str
    tactic: Tactic
    price: dict[str, int]


@dataclass
class Volunteer:
    """The signal that asks a core who would carry out a tactic."""

    who: Person


@dataclass
class Strain:
    """What a tactic does to stress and morale. It is a signal, so that a core can add what the moment itself does."""

    moment: Moment | None
    stress: int
    morale: int


@dataclass
class TacticTaken:
    """The signal by which a core applies the strain."""

    strain: Strain
    who: Person


def moment_of(game: Game) -> Moment | None:
    """The moment of the night that is open to a choice, if one is."""
    siege = game.one(Siege)
    moment: Moment
    if siege.inside and game.core.besieged_nightly(game):
        moment = "indoors"
    elif not siege.under_way or siege.past("breach") or not siege.attackers:
        return None
    elif siege.past("defenders"):
        moment = "walls"
    else:
        moment = "approach"
    if moment in siege.chosen or not defenders(game):
        return None
    return moment


def volunteer(game: Game) -> Person:
    return game.emit(Volunteer(defenders(game)[0])).who


def _applies(game: Game, tactic: Tactic) -> bool:
    match tactic.when:
        case "weak-point":
            return bool(weaknesses(game))
        case "company":
            return len(defenders(game)) > 1
        case "alone":
            return len(defenders(game)) == 1
        case "trap":
            return bool(laid(game, "trap"))
        case "barrier":
            return has_chokepoint(game)
    return True


def _offer(game: Game, tactic: Tactic, moment: Moment, by: Person) -> Offer | None:
    """None if it cannot be done tonight."""
    item = next((name for name in tactic.needs if at_hand(game, name) >= 1), "")
    price = dict(tactic.pay)
    if item and tactic.uses:
        price[item] = tactic.uses
    if (tactic.needs and not item) or lacking(game, price) or not _applies(game, tactic):
        return None
    siege = game.one(Siege)
    gaps = weaknesses(game) or (usual_entry(game),)
    weak = siege.entry if moment == "indoors" else gaps[game.day % len(gaps)]
    others = [who for who in defenders(game) if who is not by] or [by]
    names = {"item": words(item), "weak": weak, "room": room_behind(game, weak)}
    label = tactic.label.replace("{other}", others[game.day % len(others)].name)
    for key, name in names.items():
        label = label.replace(f"{{{key}}}", name)
    return Offer(label, tactic, price)


def offers(game: Game, by: Person | None = None) -> list[Offer]:
    """One from each source. They come round by the day, so the offer takes no die."""
    if not (moment := moment_of(game)):
        return []
    by = by or volunteer(game)
    tactics = game.rules(TacticRules).tactics.get(moment, {}).values()
    possible = [offer for tactic in tactics if (offer := _offer(game, tactic, moment, by))]
    offered = []
    for source in get_args(Source):
        own = [offer for offer in possible if offer.tactic.source == source]
        first = [offer for offer in own if offer.tactic.first]
        usual = [offer for offer in own if not offer.tactic.fallback]
        if among := first or usual or own:
            offered.append(among[game.day % len(among)])
    return offered


def breach_after(game: Game, tactic: Tactic) -> Fraction:
    """The exact chance of a breach after a tactic at the walls."""
    siege, rules = game.one(Siege), game.rules(HordeRules)
    if siege.settled_chance is not None:
        return Fraction(siege.settled_chance, 100)
    ways = totals(tactic.stops)
    walls = max(0, security(game) + tactic.security)
    has_special = siege.living_special != "none"
    breaches = 0
    for stopped, count in ways.items():
        breaches += count * breach_band(rules, walls, siege.attackers - max(0, stopped), has_special).percent
    return Fraction(breaches, 100 * sum(ways.values()))


def _strain_of(game: Game, tactic: Tactic, moment: Moment | None) -> Strain:
    return game.emit(Strain(moment, tactic.stress, tactic.morale))


def terms_of(game: Game, offer: Offer) -> str:
    """`stops 1d3, breach 27%, 10 PE, noise +15`."""
    tactic, moment = offer.tactic, moment_of(game)
    notes = []
    if tactic.stops != "0":
        notes.append(f"stops {tactic.stops}")
    if moment == "walls":
        notes.append(f"breach {percent(breach_after(game, tactic))}")
    if tactic.fight:
        notes.append(f"a fight with {game.one(Siege).inside}")
    if tactic.risk and moment == "indoors":
        notes.append(f"each hits at {tactic.risk}%")
    elif tactic.risk:
        notes.append(f"{tactic.risk}% to be hit")
    if offer.price:
        notes.append(shown(offer.price))
    meters = {"security": tactic.security, "noise": tactic.noise}
    if game.core.besieged_nightly(game):
        strain = _strain_of(game, tactic, moment)
        meters |= {"stress": strain.stress, "morale": strain.morale}
        if tactic.energy:
            notes.append(f"{tactic.energy} PE")
    notes += [f"{meter} {change:+}" for meter, change in meters.items() if change]
    return ", ".join(notes)


def numbered(game: Game) -> dict[str, str]:
    return {str(place): f"{offer.label} ({terms_of(game, offer)})" for place, offer in enumerate(offers(game), 1)}


@readable()
def get_tactics(game: Game) -> list[str]:
    return list(numbered(game).values())


@command("tactic 2", "tactic 1 by=Ben", rule=RULE)
def tactic(
    game: Game, choice: Annotated[str, OneOf(numbered, others=True), Label("Which")], *, by: Survivor | None = None
) -> None:
    """Take one of the night's four choices: as the horde comes, before the breach roll, or once they are inside."""
    if not (moment := moment_of(game)):
        raise Refusal("No choice is open. There is one as the horde comes, and one before the breach roll.")
    who = by or volunteer(game)
    require_able(game, who)
    if who not in defenders(game):
        raise Refusal(f"{who} is not one of the defenders at the base.")
    offered = {str(place): offer for place, offer in enumerate(offers(game, who), 1)}
    if choice not in offered:
        raise Refusal(f"The choices are 1 to {len(offered)}: see `get tactics`.")
    game.one(Siege).chosen += (moment,)
    _carry_out(game, offered[choice], moment, who)


def _carry_out(game: Game, offer: Offer, moment: Moment, who: Person) -> None:
    siege, tactic = game.one(Siege), offer.tactic
    game.tell(f"{who}: {offer.label}.", RULE)
    pay(game, offer.price, rule=RULE)
    if tactic.stops != "0":
        stopped = min(max(0, game.roll_dice(tactic.stops, "attackers stopped", who).total), siege.attackers)
        siege.killed += stopped
        game.tell(f"That stops {stopped}.", RULE, working=tactic.stops)
    if tactic.security:
        change_security(game, tactic.security, "the defence", RULE)
    if tactic.noise:
        make_noise(game, "the defence", amount=tactic.noise)
    if tactic.energy and not game.force:
        game.core.effort(game, [who], tactic.energy, "the defence")
    if moment == "indoors" and not tactic.fight:
        _face_those_inside(game, siege, tactic.risk, who)
    elif game.happens(tactic.risk, "being hit", who) and not who.gone:
        game.core.maul(game, who, "the horde")
    game.emit(TacticTaken(_strain_of(game, tactic, moment), who))
    if tactic.fight and siege.inside and defenders(game):
        siege_fight(game)


def _face_those_inside(game: Game, siege: Siege, risk: int, who: Person) -> None:
    """The first hit falls on whoever acts, and the rest on any defender who is not sheltering."""
    hits = len([each for each in range(min(siege.inside, 100)) if game.happens(risk, "one of them hits")])
    siege.inside = 0
    if not hits:
        game.tell(f"The {siege.room} is quiet again, and nobody is hurt.", RULE, tone="good")
    for hit in range(hits):
        standing = defenders(game)
        exposed = [each for each in standing if siege.stood.get(each.id) != "shelter"] or standing
        if not exposed:
            return
        target = who if hit == 0 and who in standing else game.pick(exposed, "who is hit")
        game.core.maul(game, target, f"the dead in the {siege.room}")
