"""The rival group: its secret profile, its disposition, and how it closes in."""

from typing import Annotated

from gmscreen.rules.gritty.trust import Dealing, Level
from gmscreen.rules.kernel import Between, Game, on, writable
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.day.today import chronicle, mark, marked
from gmscreen.rules.siege.survivors.profiles import fresh_name
from gmscreen.rules.siege.world import Faction, Place, rivals

from .numbers import Archetype, Generation
from .prompts import raise_scene

RULE = "siege.rivals"


def trust_at(game: Game, disposition: int) -> Level:
    rules = game.rules(DayRules).rivals
    return "hostile" if disposition <= rules.hostile else "trusted" if disposition >= rules.trusted else "neutral"


@writable(Faction)
def set_disposition(game: Game, group: Faction, value: Annotated[int, Between(-100, 100)]) -> None:
    group.disposition, group.trust = value, trust_at(game, value)


@writable(Faction)
def set_trust(game: Game, group: Faction, value: Level) -> None:
    rules = game.rules(DayRules).rivals
    if group.archetype and value != group.trust:
        group.disposition = {"hostile": rules.hostile, "trusted": rules.trusted}.get(value, 0)
    group.trust = value


def make_rivals(game: Game) -> None:
    if rivals(game):
        return
    tables = game.rules(Generation).rival_groups
    kind = game.pick(list(tables.archetypes.values()), "the rivals")
    named = (group for group in game.all(Faction) if group.name.lower() == "rivals")
    band = next(named, None) or game.add(Faction(name="Rivals", hidden=True))
    band.archetype, band.goal = kind.name, game.pick(kind.goals, "their goal")
    band.leader, band.leader_trait = fresh_name(game), game.pick(tables.leader_traits, "their leader")
    set_disposition(game, band, kind.disposition)
    game.say(
        f"The rivals are {band.archetype}, under {band.leader} ({band.leader_trait}). Their goal: {band.goal}.", RULE
    )


def sway(game: Game, amount: int, cause: str) -> None:
    if (band := rivals(game)) and amount:
        before = band.disposition
        set_disposition(game, band, max(-100, min(100, before + amount)))
        game.say(
            f"{band}: disposition {before} → {band.disposition}{f' ({cause})' * bool(cause)}, {band.trust}.",
            "gritty.trust" if cause else RULE,
        )


@on(Dealing)
def the_rivals_keep_score(game: Game, event: Dealing) -> None:
    """A mark moves their disposition. A betrayal makes them hostile, and a sacrifice lifts them a level."""
    if not (band := rivals(game)) or event.group is not band:
        return
    rules, event.settled = game.rules(DayRules).rivals, True
    lifted = rules.trusted if band.trust != "hostile" else 0
    amount = {
        "+": rules.entry,
        "-": -rules.entry,
        "betrayal": min(-rules.entry, rules.hostile - band.disposition),
        "sacrifice": max(rules.entry, lifted - band.disposition),
    }
    sway(game, amount[event.mark], "")


def _archetype(game: Game, band: Faction) -> Archetype:
    """One that we do not know behaves like the last of ours."""
    kinds = game.rules(Generation).rival_groups.archetypes
    return next((kind for key, kind in kinds.items() if key in band.archetype.lower()), list(kinds.values())[-1])


def phase(game: Game) -> str:
    rules = game.rules(DayRules).rivals
    days = {
        "over": rules.confrontation + 1,
        "confrontation": rules.confrontation,
        "probing": rules.probing,
        "competition": rules.competition,
        "signs": rules.signs,
    }
    return next((name for name, day in days.items() if game.day >= day), "unseen")


def close_in(game: Game) -> None:
    """At dawn. Each phase has one meeting, on its last day but one or its first, and signs on the others."""
    rules, tables, band = game.rules(DayRules).rivals, game.rules(Generation).rival_groups, rivals(game)
    if not band or (now := phase(game)) not in ("signs", "competition", "probing"):
        return
    stocked = [
        place
        for place in game.all(Place)
        if place.state == "untouched" and place.kind != "garden" and not place.blocked
    ]
    place = game.pick(stocked, "where") if stocked and now == "competition" else None
    if place:
        place.hidden = False
    if game.day == rules.competition + 1:
        band.hidden = False
        raise_scene(game, "standoff", RULE, place=place.id if place else None)
    elif game.day == rules.probing + 1:
        band.hidden = False
        raise_scene(game, _archetype(game, band).contact, RULE)
    else:
        sign = game.pick(getattr(tables, now), "the sign").replace("{place}", place.name if place else "a house nearby")
        game.tell(sign, RULE, tone="warn")
        chronicle(game, sign)
        if place:
            place.state, place.visits = "looted", 1
            place.notes += ("The rivals got here first.",)


def confrontation_due(game: Game) -> bool:
    return bool(rivals(game)) and phase(game) == "confrontation" and not marked(game, "confronted")


def final_scene(game: Game, band: Faction) -> str:
    return {"hostile": "assault", "trusted": "alliance"}.get(band.trust, _archetype(game, band).if_neutral)


def confront_the_rivals(game: Game) -> None:
    if (band := rivals(game)) and confrontation_due(game):
        mark(game, "confronted")
        band.hidden = False
        raise_scene(game, final_scene(game, band), RULE)
