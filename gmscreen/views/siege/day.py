"""The day as it runs: the status bar, and the keys for what comes next."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.kernel import Game
from gmscreen.rules.night.tactics import moment_of
from gmscreen.rules.night.tonight import Siege, chance
from gmscreen.rules.siege.base.defences import swings_left
from gmscreen.rules.siege.combat.fights import foe_to_attack
from gmscreen.rules.siege.day.actions import actions_left, get_actions
from gmscreen.rules.siege.day.routine import next_in_words, next_step
from gmscreen.rules.siege.food.pantry import needs, supply
from gmscreen.rules.siege.survivors.sheet import at_base, survivors
from gmscreen.rules.siege.weather.seasons import action_budget, todays_weather
from gmscreen.rules.siege.world import World
from gmscreen.views import slots
from gmscreen.views.common.stock.pane import food_and_water, staple_line
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, line, pips
from gmscreen.views.rows import Action


@fills(slots.STATUS, 20)
def weather_and_actions(context: ViewContext) -> Iterator[Line]:
    last_word = context.game.one(World).weather.rpartition(" ")[2].capitalize()[:12]
    yield line((last_word, "warn" if todays_weather(context.game).bad else ""))
    if not fighting(context.game):
        label = "Actions " if context.width > 80 else "Acts "
        yield line((label, "dim"), pips(get_actions(context.game), action_budget(context.game)))


@fills(slots.STATUS, 70, replaces=food_and_water)
def rations_left(context: ViewContext) -> Iterator[Line]:
    for staple, wanted in needs(context.game, survivors(context.game)).items():
        there = supply(context.game, staple)
        yield staple_line(context.game, staple, there, is_short=there < wanted)


def next_action(game: Game) -> Action:
    step = next_step(game)
    if step == "over":
        return Action("9", "the story is over", "diary")
    if step == "fight":
        if foe := foe_to_attack(game):
            return Action("space", f"{foe.name} attacks", "lunge")
        return Action("space", "next turn", "next")
    if step == "actions":
        return Action("space", "curfew", "next")
    if step == "choice":
        command = "decide" if fighting(game) else "next"  # In a fight, `next` would pass the turn.
        return Action("space", f"decide: {next_in_words(game)}", command)
    if step == "indoors":
        return Action("space", f"decide: {next_in_words(game)}", "next")
    tonight = game.one(Siege)
    if step == "siege" and tonight.step == "breach":
        return Action("space", f"{next_in_words(game)}, {chance(game, tonight)}%", "next")
    return Action("space", next_in_words(game), "next")


def work_is_left(game: Game) -> bool:
    return next_step(game) == "actions" and any(actions_left(game, who) for who in at_base(game))


def _meanwhile(game: Game) -> dict[str, str]:
    """The keys for what can be done before the next step."""
    step = next_step(game)
    if step == "fight":
        return {} if foe_to_attack(game) else {"7": "the fight"}
    if step == "siege" and moment_of(game):
        return {"6": "the siege"}
    if step == "siege" and chance(game, game.one(Siege)) and any(swings_left(game, who) for who in at_base(game)):
        return {"9": "defend"}
    if work_is_left(game):
        return {"M": "major", "G": "minor", "_": "rest the idle", "9": "ideas"}
    return {"G": "minor", "9": "ideas"} if step in ("actions", "rations") else {}


@fills(slots.KEYS, 10)
@fills(slots.FIGHT.keys, 10)
def more_than_passing_the_turn(context: ViewContext) -> Iterator[Action]:
    """A foe's attack, or a matter of life and death."""
    if fighting(context.game) and (action := next_action(context.game)).line != "next":
        yield action


@fills(slots.SIEGE.keys, 10)
def the_day_keeps_its_order(context: ViewContext) -> Iterator[Action]:
    if context.game.one(World).begun:
        action = next_action(context.game)
        label = action.label if ":" in action.label else f"next: {action.label}"
        yield Action("space", label, action.line)


@fills(slots.NEXT_KEYS)
def what_comes_next(context: ViewContext) -> Iterator[Action]:
    action = next_action(context.game)
    for each, label in {action.key: action.label[:40], **_meanwhile(context.game)}.items():
        yield Action(each, label)
