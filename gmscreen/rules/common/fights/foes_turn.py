"""All the foes' turn, as one ruling."""

from collections import Counter
from typing import Annotated

from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import Survivor, in_sight, require_present, require_together
from gmscreen.rules.kernel import Game, Label, Person, Refusal, command, counted, listed

from .turns import Fight, fighters, fighting, next_, next_round

RULE = "table.foes"


def _can_attack(game: Game, who: Person) -> bool:
    """A hidden foe keeps its own turn, so that one key never gives it away."""
    return who.foe and who.status == "ok" and (game.secret or not who.hidden)


def _foes_to_act(game: Game) -> list[Person]:
    """Those whose turn in this round is still to come."""
    fight, order = game.one(Fight), fighters(game)
    place = next((at for at, who in enumerate(order) if who.id == fight.turn), 0)
    acted = set(fight.acted)
    return [who for who in order[place:] if _can_attack(game, who) and who.id not in acted]


def _next_target(
    game: Game, foe: Person, targets: list[Person], faced: Counter[Person], own: Counter[Person]
) -> Person | None:
    """Whoever has faced the fewest, of those still standing whom the group has room to reach."""
    most = game.rules(TableRules).most_on_one_target
    in_reach = [who for who in targets if who.status == "ok" and who.place == foe.place and own[who] < most]
    return min(in_reach, key=lambda who: faced[who], default=None)


@command("foes attack", "foes attack Mara Ben", rule=RULE)
def foes_attack(game: Game, *targets: Annotated[Survivor, Label("Only these targets")]) -> None:
    """Play the turn of every foe who has yet to act this round, spread over the survivors who are standing."""
    if not fighting(game):
        raise Refusal("There is no fight on: start one in the Fight pane, or with `fight`.")
    fight = game.one(Fight)
    if not any(_can_attack(game, who) for who in fighters(game)):
        if any(who.foe and who.hidden for who in fighters(game)):
            raise Refusal("No foe in sight can act. A hidden one attacks on its own turn.")
        raise Refusal("No foe in this fight can act.")
    top = len(game.parts)
    if not _foes_to_act(game):
        next_round(game)
    acting = _foes_to_act(game)
    if not acting:
        return
    for who in targets:
        require_present(game, who)
        require_together(game, acting[0], who)
    standing = list(targets) or in_sight(who for who in fighters(game) if who.in_party)
    game.tell(f"On the attack: {listed(acting, most=4)}.")
    first_part = len(game.parts)
    faced: Counter[Person] = Counter()
    for foe in acting:
        own: Counter[Person] = Counter()
        while own.total() < foe.count and foe.status == "ok":
            target = _next_target(game, foe, standing, faced, own)
            if not target:
                break
            own[target] += 1
            faced[target] += 1
            game.core.foe_attack(game, foe, target)
    if not faced:
        raise Refusal("No survivor is standing for the foes to attack: `fight end` ends the fight.")
    _sum_up(game, faced, first_part)
    game.parts.insert(top, game.parts.pop())  # The summary goes before the attacks themselves.
    if fighting(game):
        fight.acted += tuple(who.id for who in acting if who.id in fight.order)
        if fight.turn in fight.acted:
            next_(game)


def _sum_up(game: Game, faced: Counter[Person], first_part: int) -> None:
    taken: Counter[str] = Counter()
    tired: set[str] = set()
    for part in game.parts[first_part:]:
        if part.event and part.event.kind == "hurt":
            taken[part.event.subject] += part.event.amount
        elif part.event and part.event.kind == "tired":
            tired.add(part.event.subject)
    results = []
    for who in faced:
        if who.status != "ok":
            results.append(f"{who} is {who.status}")
        elif taken[who.id]:
            results.append(f"{who} takes {taken[who.id]}")
        elif who.id in taken:  # An injury has no amount.
            results.append(f"{who} is injured")
        elif who.id in tired:
            results.append(f"{who} tires")
    game.rule = RULE
    game.say(
        f"{counted(faced.total(), 'attack')}: {listed(results) or 'nobody is hurt'}.",
        tone="bad" if results else "good",
        working=listed(f"{count} on {who}" for who, count in faced.items()),
    )
    game.result(attacks=faced.total(), damage=sum(taken[who.id] for who in faced))
