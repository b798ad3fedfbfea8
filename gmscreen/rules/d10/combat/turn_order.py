"""Turn order by Dexterity and fear. Surprise is the shared fight's."""

import re
from itertools import groupby
from typing import cast

from gmscreen.rules.common.fights.turns import Fight, JoinedTurnOrder, fighters, reorder
from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.rolls.fate import TIE, note_no_better
from gmscreen.rules.kernel import Game, Person, Round, fold, listed, on

from .weapons import UNARMED

RULE = "d10.turn-order"
ANIMALS = ("dog",)


def pack_of(who: Person) -> str:
    """The name that numbered foes share."""
    return re.sub(r" [0-9]+$", "", who.name) if who.foe else who.name


def _kinds_of(who: Sheet) -> list[str]:
    """The kinds of fear that take this one in."""
    if who.zombie:
        return ["zombies", "creatures"]
    if who.template in ANIMALS:
        return ["creatures"]
    if who.weapon != UNARMED and (who.hostile or not who.in_party):
        return ["armed people"]
    return []


def afraid_of(who: Sheet, other: Sheet) -> bool:
    """Whether a fear names this one, their pack, their template or their kind."""
    if not who.fears or who is other or who.zombie:
        return False
    called = [other.name, pack_of(other), other.template, *_kinds_of(other)]
    names = {fold(name).removesuffix("s") for name in called if name}
    for fear in who.fears:
        if fear.whom == other.id or names & {fold(fear.name).removesuffix("s"), fear.covers.removesuffix("s")}:
            return True
    return False


def order_by_dexterity(game: Game, people: list[Sheet]) -> list[Sheet]:
    dex = {who: score(game, who, "dex").value for who in people}
    order: list[Sheet] = []
    for _, equals in groupby(sorted(people, key=lambda who: -dex[who]), dex.get):
        packs: dict[str, list[Sheet]] = {}
        for who in equals:
            packs.setdefault(pack_of(who), []).append(who)
        ranked = _tie_broken(game, list(packs.values()))
        if len(packs) > 1:
            note_no_better(game, ranked[0])
        order += ranked
    return _behind_the_feared(game, order)


def _tie_broken(game: Game, packs: list[list[Sheet]]) -> list[Sheet]:
    """The higher d10 goes first, and equal ones roll again. Numbered foes of one name roll once between them."""
    if len(packs) == 1:
        return packs[0]
    rolls = [(game.roll(10, TIE, pack[0]), pack) for pack in packs]
    working = listed((f"{pack[0]} rolls {face}" for face, pack in rolls), most=6)
    game.say("A tie on Dexterity.", RULE, working=working)
    order = []
    for best in sorted({face for face, _ in rolls}, reverse=True):
        order += _tie_broken(game, [pack for face, pack in rolls if face == best])
    return order


def _behind_the_feared(game: Game, order: list[Sheet]) -> list[Sheet]:
    """Each who is afraid waits until all whom they fear have acted."""
    order = list(order)
    for who in reversed([each for each in order if each.fears]):
        place = order.index(who)
        if feared := [at for at in range(place, len(order)) if afraid_of(who, order[at])]:
            game.say(f"{who} is afraid, and acts after {order[feared[-1]]}.", RULE)
            order.insert(feared[-1], order.pop(place))
    return order


def place_in_order(game: Game, order: list[Sheet], newcomer: Sheet) -> int:
    """Ahead of the first who is slower or afraid of them, but behind those with surprise and all whom they fear."""
    dex = score(game, newcomer, "dex").value
    surprise = game.one(Fight).surprise
    if newcomer.id in surprise:
        order = [who for who in order if who.id in surprise]
        surprise = ()
    ahead = [at for at, who in enumerate(order) if who.id in surprise or afraid_of(newcomer, who)]
    for at in range(max(ahead, default=-1) + 1, len(order)):
        if score(game, order[at], "dex").value < dex or afraid_of(order[at], newcomer):
            return at
    return len(order)


def move_behind_the_feared(game: Game, who: Sheet) -> None:
    """A new fear, in a fight: among those still to act, it counts at once."""
    fight = game.one(Fight)
    order = cast("list[Sheet]", fighters(game))
    if who in order and fight.turn and (who.id not in fight.surprise or fight.round > 1):
        acted = fight.order.index(fight.turn)
        reorder(game, [*order[:acted], *_behind_the_feared(game, order[acted:])])


@on(JoinedTurnOrder)
def note_dexterity(game: Game, event: JoinedTurnOrder) -> None:
    for who in cast("list[Sheet]", event.people):
        who.seated_dex = score(game, who, "dex").value


@on(Round)
def changed_dexterity_counts(game: Game, event: Round) -> None:
    """Between rounds, so that nobody is skipped or acts twice. The others keep their places."""
    before = cast("list[Sheet]", fighters(game))
    dex_now = {who: score(game, who, "dex").value for who in before}
    changed = {who: dex for who, dex in dex_now.items() if dex != who.seated_dex}
    order = [who for who in before if who not in changed]
    for who, dex in changed.items():
        order.insert(place_in_order(game, order, who), who)
        who.seated_dex = dex
    if order != before:
        reorder(game, [*order])
        for who, dex in changed.items():
            place = order.index(who)
            when = f"after {order[place - 1]}" if place else "first"
            game.say(f"{who} now acts {when}.", RULE, working=f"Dexterity is {dex} now")


@on(Round)
def new_fears_count(game: Game, event: Round) -> None:
    order = cast("list[Sheet]", fighters(game))
    if any(fear.since == game.now for who in order for fear in who.fears):
        reorder(game, [*_behind_the_feared(game, order)])
