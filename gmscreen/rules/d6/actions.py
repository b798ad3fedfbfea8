"""A turn's two actions, and the two that are not tests: focus and evade."""

from gmscreen.rules.common.fights.attention import fight_of
from gmscreen.rules.common.fights.turns import FightEnded, TurnBegan
from gmscreen.rules.common.people.party import require_able
from gmscreen.rules.kernel import Event, Game, Waited, command, counted, on, readable

from .sheet import D6Rules, Sheet

RULE = "d6.actions"


def has_the_turn(game: Game, who: Sheet) -> bool:
    fight = fight_of(game, who.id)
    return fight is not None and fight.turn == who.id


@readable(Sheet, "actions")
def actions_left(game: Game, who: Sheet) -> int:
    """Of their turn, or of the last one that they had."""
    return max(0, game.rules(D6Rules).actions.a_turn - who.actions_taken)


def spend_action(game: Game, who: Sheet) -> None:
    """Only what one fighter does on their own turn is counted. The GM may allow more."""
    if who.count > 1 or not has_the_turn(game, who):
        return
    if not actions_left(game, who):
        allowed = counted(game.rules(D6Rules).actions.a_turn, "action")
        game.say(f"{who} has had this turn's {allowed}.", RULE, tone="warn", event=Event("reminder", who.id))
    who.actions_taken += 1


@command("focus Mara", rule=RULE)
def focus(game: Game, who: Sheet) -> None:
    """Take aim: the next attack succeeds on a 4 too."""
    require_able(game, who)
    game.require(not who.focused, f"{who} is focused already")
    spend_action(game, who)
    who.focused = True
    needs = game.rules(D6Rules).actions.focus_succeeds_on
    game.say(f"{who} focuses.", working=f"the next attack needs a {needs}", public=who.in_party)


@command("evade Mara", rule=RULE)
def evade(game: Game, who: Sheet) -> None:
    """Go on guard: until their next turn, a 5 or 6 on one die cancels a hit."""
    require_able(game, who)
    game.require(not who.evading, f"{who} is evading already")
    spend_action(game, who)
    who.evading = True
    needs = game.rules(D6Rules).actions.evade_succeeds_on
    game.say(f"{who} evades.", working=f"until their next turn, a {needs} cancels a hit", public=who.in_party)


def _start_afresh(who: Sheet) -> None:
    if who.evading or who.actions_taken:
        who.evading = False
        who.actions_taken = 0


@on(TurnBegan)
def a_new_turn(game: Game, event: TurnBegan) -> None:
    if who := game.find(Sheet, event.reached[-1]):
        _start_afresh(who)


@on(FightEnded)
@on(Waited)
def outside_a_fight(game: Game, event: FightEnded | Waited) -> None:
    """With no turn to come, evading ends with the fight, or as soon as time passes."""
    for who in game.all(Sheet):
        if (who.evading or who.actions_taken) and not fight_of(game, who.id):
            _start_afresh(who)
