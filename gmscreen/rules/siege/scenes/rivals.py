"""The rival group: its secret profile, its disposition, and how it closes in."""

from typing import Annotated

from gmscreen.rules.common.prompts.drawing import draw_line, fill
from gmscreen.rules.gritty.trust import TrustMarked
from gmscreen.rules.kernel import Between, Event, Game, on, writable
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.day.today import mark, marked
from gmscreen.rules.siege.story.diary import write_in_diary
from gmscreen.rules.siege.survivors.profiles import fresh_name
from gmscreen.rules.siege.world import Place

from .factions import Faction, rivals, trust_at
from .numbers import Archetype, Generation
from .prompts import raise_scene

RULE = "siege.rivals"


@writable(Faction)
def set_disposition(game: Game, group: Faction, value: Annotated[int, Between(-100, 100)]) -> None:
    group.disposition = value
    group.trust = trust_at(game, value)


def make_rivals(game: Game) -> None:
    if rivals(game):
        return
    tables = game.rules(Generation).rival_groups
    kind = game.pick(list(tables.archetypes.values()), "the rivals")
    named = (group for group in game.all(Faction) if group.name.lower() == "rivals")
    rival_group = next(named, None) or game.add(Faction(name="Rivals", hidden=True))
    rival_group.archetype = kind.name
    rival_group.goal = game.pick(kind.goals, "their goal")
    rival_group.leader = fresh_name(game)
    rival_group.leader_trait = game.pick(tables.leader_traits, "their leader")
    set_disposition(game, rival_group, kind.disposition)
    game.say(f"The rivals are {rival_group.archetype}, under {rival_group.leader} ({rival_group.leader_trait}).", RULE)
    game.say(f"Their goal: {rival_group.goal}.", RULE)


def shift_disposition(game: Game, amount: int, cause: str) -> None:
    if (rival_group := rivals(game)) and amount:
        before = rival_group.disposition
        set_disposition(game, rival_group, max(-100, min(100, before + amount)))
        headline = f"{rival_group}: disposition {before} → {rival_group.disposition}, {rival_group.trust}."
        if cause:
            event = Event("trust", rival_group.id, "disposition", amount, cause)
            game.say(headline, "gritty.trust", working=cause, event=event)
        else:  # The mark of trust that moved it has its own sentence and event.
            game.say(headline, RULE)


@on(TrustMarked)
def the_rivals_keep_score(game: Game, event: TrustMarked) -> None:
    """A mark moves their disposition. A betrayal makes them hostile, and a sacrifice lifts them a level."""
    if not (rival_group := rivals(game)) or event.group is not rival_group:
        return
    rules = game.rules(DayRules).rivals
    event.settled = True
    lifted = rules.trusted if rival_group.trust != "hostile" else 0
    amount = {
        "+": rules.entry,
        "-": -rules.entry,
        "betrayal": min(-rules.entry, rules.hostile - rival_group.disposition),
        "sacrifice": max(rules.entry, lifted - rival_group.disposition),
    }
    shift_disposition(game, amount[event.mark], "")


def _archetype(game: Game, rival_group: Faction) -> Archetype:
    """One that we do not know behaves like the last of ours."""
    kinds = game.rules(Generation).rival_groups.archetypes
    return next((kind for key, kind in kinds.items() if key in rival_group.archetype.lower()), list(kinds.values())[-1])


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


def rivals_close_in(game: Game) -> None:
    """At dawn. Each phase has one meeting, on its last day but one or its first, and signs on the others."""
    rules = game.rules(DayRules).rivals
    tables = game.rules(Generation).rival_groups
    rival_group = rivals(game)
    if not rival_group or (now := phase(game)) not in ("signs", "competition", "probing"):
        return
    stocked = [
        place
        for place in game.all(Place)
        if place.state == "untouched" and place.kind != "garden" and not place.blocked and not place.hidden
    ]
    place = game.pick(stocked, "where") if stocked and now == "competition" else None
    if game.day == rules.competition + 1:
        rival_group.hidden = False
        raise_scene(game, "standoff", RULE, place=place.id if place else None)
    elif game.day == rules.probing + 1:
        rival_group.hidden = False
        raise_scene(game, _archetype(game, rival_group).contact, RULE)
    else:
        where = f"{place}" if place else "a house nearby"
        sign = fill(draw_line(game, "the sign", getattr(tables, now)), place=where)
        game.tell(sign, RULE, tone="warn")
        write_in_diary(game, sign)
        if place:
            place.state = "looted"
            place.searches = 1
            place.add_note("The rivals got here first.")


def confrontation_due(game: Game) -> bool:
    return bool(rivals(game)) and phase(game) == "confrontation" and not marked(game, "confronted")


def final_scene(game: Game, rival_group: Faction) -> str:
    return {"hostile": "assault", "trusted": "alliance"}.get(
        rival_group.trust, _archetype(game, rival_group).if_neutral
    )


def confront_the_rivals(game: Game) -> None:
    if (rival_group := rivals(game)) and confrontation_due(game):
        mark(game, "confronted")
        rival_group.hidden = False
        raise_scene(game, final_scene(game, rival_group), RULE)
