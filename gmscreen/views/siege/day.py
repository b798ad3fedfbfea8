"""The day as it runs: the status line, what comes next, the waiting scenes and the suggestions."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.kernel import Game, number
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.night.tonight import Siege, chance
from gmscreen.rules.siege.advice.priorities import goals, pressing
from gmscreen.rules.siege.advice.suggestions import suggested
from gmscreen.rules.siege.base.defences import swings_left
from gmscreen.rules.siege.combat.fights import acting_foe
from gmscreen.rules.siege.day.actions import actions_left, get_actions
from gmscreen.rules.siege.day.routine import next_in_words, next_step
from gmscreen.rules.siege.day.steps import STEPS
from gmscreen.rules.siege.day.today import Routine
from gmscreen.rules.siege.food.pantry import needs, supply
from gmscreen.rules.siege.scenes.choice_preview import price_and_odds, why_barred
from gmscreen.rules.siege.scenes.choices import encourager, situation_of
from gmscreen.rules.siege.scenes.prompts import Prompt, choices_of, filled_in, scene_called, waiting
from gmscreen.rules.siege.survivors.sheet import at_base, survivors
from gmscreen.rules.siege.weather.seasons import action_budget, todays_weather
from gmscreen.rules.siege.world import Neighbour, World
from gmscreen.views import slots
from gmscreen.views.common.stock import food_and_water
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, line, pips, width_of
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row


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
        yield line((f"{staple.capitalize()} ", "dim"), (number(there), "warn" if there < wanted else ""))


def _next(context: ViewContext) -> tuple[str, str, str]:
    """A key, what it does, and its command."""
    step, foe = next_step(context.game), acting_foe(context.game)
    if step == "over":
        return "9", "the story is over", "diary"
    if step == "fight":
        return ("space", f"{foe.name} attacks", "lunge") if foe else ("space", "next turn", "next")
    if step == "actions":
        return "space", "curfew", "next"
    if step == "choice":  # In a fight, `next` would pass the turn.
        return "space", f"decide: {next_in_words(context.game)}", "choose" if fighting(context.game) else "next"
    tonight = context.game.one(Siege)
    odds = f", {chance(context.game, tonight)}%" if step == "siege" and tonight.step == "breach" else ""
    return "space", next_in_words(context.game) + odds, "next"


def _meanwhile(game: Game) -> dict[str, str]:
    """The keys for what can be done before the next step."""
    step = next_step(game)
    if step == "fight":
        return {} if acting_foe(game) else {"7": "the fight"}
    if step == "siege" and chance(game, game.one(Siege)) and any(swings_left(game, who) for who in at_base(game)):
        return {"9": "defend"}
    if step == "actions" and any(actions_left(game, who) for who in at_base(game)):
        return {"M": "major", "G": "minor", "9": "ideas"}
    return {"G": "minor", "9": "ideas"} if step in ("actions", "rations") else {}


@fills(slots.KEYS, 10)
@fills(slots.FIGHT.keys, 10)
def more_than_passing_the_turn(context: ViewContext) -> Iterator[Action]:
    """A foe's attack, or a matter of life and death."""
    if fighting(context.game) and (action := Action(*_next(context))).line != "next":
        yield action


@fills(slots.SIEGE.keys, 10)
def the_day_keeps_its_order(context: ViewContext) -> Iterator[Action]:
    if context.game.one(World).begun:
        _, does, command = _next(context)
        yield Action("space", does if ":" in does else f"next: {does}", command)


@fills(slots.WORLD.main, 10)
def today(context: ViewContext) -> Iterator[Row]:
    game, world = context.game, context.game.one(World)
    if not world.begun:
        yield row(
            ("Not begun. ", "dim"),
            ("Enter", "key"),
            (" opens the set-up.", "dim"),
            key="begin",
            actions=[Action("enter", "set up", "begin", "form")],
        )
    elif world.ending != "none":
        keys = [
            Action("enter", "restart", "restart", asks=("setup",)),
            *[Action("P", "play on", "playon")] * (world.ending == "victory"),
        ]
        yield row((f"{world.ending.capitalize()}. ", "title"), (f"Day {game.day}", "dim"), key="ending", actions=keys)
    else:
        _, does, command = _next(context)
        yield row(
            ("Next  ", "title"),
            ("the day's actions, then " * ("M" in _meanwhile(game)) + does, "accent"),
            key="next",
            actions=[Action("enter", "go on", command), *[Action("x", "skip", "skip")] * (next_step(game) in STEPS)],
        )
    for place, prompt in enumerate(waiting(game), 1):
        keys = [Action("enter", "choose", sets={"side": "yes"}), Action("x", "dismiss", f"dismiss {place}")]
        keys += [Action("E", "encourage", "encourage")] * bool(place == 1 and encourager(game))
        yield Row(line(("! ", "warn"), (prompt.title, "warn")), prompt.id, keys, leads=place == 1)


@fills(slots.WORLD.main, 12)
def suggestions(context: ViewContext) -> Iterator[Row]:
    for place, each in enumerate(suggested(context.game) if context.game.one(World).begun else (), 1):
        keys = [Action("enter", "do it", each.line), Action("O", "options…", each.line, "form")]
        what = line((f"{place} ", "dim"), each.text)
        why = line(what, (f"  {each.why}", "dim"))  # The side column has it in any case.
        shown = why if width_of(why) <= context.width else what
        yield from paragraph(shown, context.width, indent=2, key=f"suggestion {place}", actions=keys)
    yield BLANK


@fills(slots.WORLD.side, 10)
def the_scene(context: ViewContext) -> Iterator[Row]:
    game, prompt = context.game, context.thing(Prompt)
    if not prompt or not (scene := scene_called(game, prompt.scene)):
        return
    stage = situation_of(game, prompt)
    yield heading(prompt.title)
    yield from paragraph(spell(filled_in(game, prompt, scene.text)), context.width)
    for (n, label), choice in zip(choices_of(game, prompt).items(), scene.choices, strict=True):
        command = f"choose {n} scene={waiting(game).index(prompt) + 1}"
        notes, bar = price_and_odds(stage, choice), spell(why_barred(stage, choice))
        spans = line((f"{n} ", "key"), spell(label), (f"  {notes}", "dim"), (f" Not now: {bar}." * bool(bar), "warn"))
        keys = [Action("enter", "choose", command), Action("B", "chosen by…", command, asks=("by",))]
        yield from paragraph(spans, context.width, indent=2, key=f"choice {n}", actions=keys)
    if who := game.find(Neighbour, prompt.stranger) or stage.who:
        profile = [*who.traits, f"stress {who.stress}", who.goal and f"wants to {who.goal}", who.looks]
        yield from (BLANK, heading(who.name))
        yield from paragraph(", ".join(filter(None, profile)), context.width)


@fills(slots.WORLD.side, 12)
def the_steps(context: ViewContext) -> Iterator[Row]:
    if context.selected != "next":
        return
    game, coming = context.game, next_step(context.game)
    yield heading("The day", "still to come")
    for name, step in STEPS.items():
        done = name in game.one(Routine).done or (name == "siege" and not step.applies(game))
        if not done and step.applies(game):
            keys = [Action("enter", "run it now", f"step {name}"), Action("x", "skip", f"skip {name}")]
            spans = line(("▶ " if name == coming else "○ ", "accent" if name == coming else "dim"), step.label)
            yield Row(spans, f"step {name}", keys)
    yield BLANK
    yield from _concerns(context)


@fills(slots.WORLD.side, 14)
def the_suggestion(context: ViewContext) -> Iterator[Row]:
    for place, each in enumerate(suggested(context.game) if context.selected.startswith("suggestion ") else (), 1):
        if context.selected == f"suggestion {place}":
            yield from paragraph(each.text, context.width, "title")
            yield from paragraph(f"{each.why[:1].upper()}{each.why[1:]}.", context.width)
            yield from paragraph(f":{each.line}", context.width, "dim", indent=1)
            yield BLANK
            yield from _concerns(context)


def _concerns(context: ViewContext) -> Iterator[Row]:
    for title, items in ("Pressing", pressing(context.game)), ("In the long run", goals(context.game)):
        yield heading(title, "" if items else "nothing")
        for item in items[:12]:
            yield from paragraph(f"· {item}", context.width, "warn" if title == "Pressing" else "", indent=2)


@fills(slots.NEXT_KEYS)
def what_comes_next(context: ViewContext) -> Iterator[Action]:
    key, does, _ = _next(context)
    for each, label in {key: does[:40], **_meanwhile(context.game)}.items():
        yield Action(each, label)
