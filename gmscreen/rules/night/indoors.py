"""Where a breach comes in, and the fight that it can become."""

from gmscreen.rules.common.fights.attention import fight_at
from gmscreen.rules.common.fights.foes import muster
from gmscreen.rules.common.fights.starting import fight
from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.kernel import Dawn, Event, Game, Refusal, command, fold, on
from gmscreen.rules.kernel.records.person import MOST_PEOPLE

from .base import weaknesses
from .numbers import TacticRules
from .plan import defenders
from .tonight import Siege

RULE = "siege.damage"


def room_behind(game: Game, entry: str) -> str:
    rules = game.rules(TacticRules)
    named = (room for word, room in rules.rooms_behind.items() if word in fold(entry))
    return next(named, rules.rooms[game.day % len(rules.rooms)])


def usual_entry(game: Game) -> str:
    """Where the horde presses when no weak point is open. It takes no die."""
    entries = game.rules(TacticRules).entries
    return entries[game.day % len(entries)]


def break_in(game: Game, siege: Siege) -> None:
    siege.entry = game.pick(weaknesses(game), "the weak point") if weaknesses(game) else usual_entry(game)
    siege.room = room_behind(game, siege.entry)
    rules = game.rules(TacticRules)
    a_breach = rules.inside_an_overrun if siege.overrun else rules.inside_a_breach
    siege.inside = min(siege.breaches * a_breach, siege.attackers)
    game.tell(f"They come through the {siege.entry}, into the {siege.room}.", RULE, tone="warn")


def offer_the_fight(game: Game, siege: Siege) -> None:
    if siege.inside and defenders(game):
        how = "`tactic` answers them" if game.core.besieged_nightly(game) else "`siege fight` plays it out"
        game.say(f"{siege.inside} inside: {how}.", RULE, event=Event("reminder"))


def wants_the_fight(game: Game) -> bool:
    """Asked before everyone goes to bed with the dead indoors. A core of nightly sieges has its own choices."""
    siege = game.one(Siege)
    if not siege.inside or siege.under_way or not defenders(game) or game.core.besieged_nightly(game):
        return False
    choices = {"narrate": "tell it yourself, and go on to dawn", "fight": "play it out now"}
    return game.ask(f"The dead are in the {siege.room}. A fight?", choices) == "fight"


@command("siege fight", rule=RULE)
def siege_fight(game: Game) -> None:
    """Play tonight's breach as a fight, between the defenders and the dead who got in."""
    siege = game.one(Siege)
    if not siege.inside:
        raise Refusal("None of the dead is inside: this follows a breach.")
    if not defenders(game):
        raise Refusal("Nobody at the base can fight.")
    count = min(siege.inside, MOST_PEOPLE)
    siege.inside = 0
    group = count > game.rules(TableRules).most_single_foes
    game.tell(f"A fight in the {siege.room}.", RULE, tone="warn")
    title = "Walkers" if group else "Walker"
    foes = muster(game, title, count, lambda name: game.core.new_foe(game, name, "walker"), group=group)
    if not fight_at(game, None):
        fight(game, *defenders(game), *foes)


@on(Dawn)
def the_dead_leave_at_dawn(game: Game, event: Dawn) -> None:
    if game.one(Siege).inside:
        game.one(Siege).inside = 0
