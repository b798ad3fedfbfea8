"""The day as it runs: the status line, what comes next, the waiting scenes and the suggestions."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Game, number
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.night.tonight import Siege, chance
from gmscreen.rules.siege.actions import actions_left, get_actions
from gmscreen.rules.siege.choices import encourager, stage_of
from gmscreen.rules.siege.combat import acting_foe
from gmscreen.rules.siege.defences import swings_left
from gmscreen.rules.siege.needs import goals, pressing
from gmscreen.rules.siege.outlook import hindrance, outlook
from gmscreen.rules.siege.pantry import needs, supply
from gmscreen.rules.siege.prompts import Prompt, choices_of, scene_called, waiting, worded
from gmscreen.rules.siege.routine import next_in_words, next_step
from gmscreen.rules.siege.seasons import action_budget, sky
from gmscreen.rules.siege.sheet import at_base, survivors
from gmscreen.rules.siege.steps import STEPS
from gmscreen.rules.siege.suggestions import suggested
from gmscreen.rules.siege.today import Routine
from gmscreen.rules.siege.world import Neighbour, World
from gmscreen.rules.table.turns import fighting

from ..kit import aside
from ..lines import Line, cell, line, pips, width_of
from ..rows import BLANK, Action, Row, heading, paragraph, row
from ..slots import Look, fills


@fills("status", 20)
def weather_and_actions(look: Look) -> Iterator[Line]:
    last_word = look.game.one(World).weather.rpartition(" ")[2].capitalize()[:12]
    yield line((last_word, "warn" if sky(look.game).bad else ""))
    if not fighting(look.game):
        label = "Actions " if look.width > 80 else "Acts "
        yield line((label, "dim"), pips(get_actions(look.game), action_budget(look.game)))


@fills("status", 70)
def food_and_water(look: Look) -> Iterator[Line]:
    for staple, wanted in needs(look.game, survivors(look.game)).items():
        there = supply(look.game, staple)
        yield line((f"{staple.capitalize()} ", "dim"), (number(there), "warn" if there < wanted else ""))


def _next(look: Look) -> tuple[str, str, str]:
    """A key, what it does, and its command."""
    step, foe = next_step(look.game), acting_foe(look.game)
    if step == "over":
        return "9", "the story is over", "diary"
    if step == "fight":
        return ("space", f"{foe.name} attacks", "lunge") if foe else ("space", "next turn", "next")
    if step == "actions":
        return "space", "curfew", "next"
    if step == "choice":  # In a fight, `next` would pass the turn.
        return "space", f"decide: {next_in_words(look.game)}", "choose" if fighting(look.game) else "next"
    tonight = look.game.one(Siege)
    odds = f", {chance(look.game, tonight)}%" if step == "siege" and tonight.step == "breach" else ""
    return "space", next_in_words(look.game) + odds, "next"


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


@fills("due")
def what_comes_next(look: Look) -> Iterator[Line]:
    key, does, _ = _next(look)
    for each, label in {**_meanwhile(look.game), key: does}.items():
        moved = look.keys.get(each, each)
        name = moved.capitalize() if len(moved) > 1 else moved
        yield line((name, "key"), " ", cell(label, min(width_of(line(label)), 40), "accent" if each == key else ""))


@fills("keys", 10)
@fills("fight.keys", 10)
def more_than_passing_the_turn(look: Look) -> Iterator[Action]:
    """A foe's attack, or a matter of life and death."""
    if fighting(look.game) and (action := Action(*_next(look))).line != "next":
        yield action


@fills("siege.keys", 10)
def the_day_keeps_its_order(look: Look) -> Iterator[Action]:
    if look.game.one(World).begun:
        _, does, command = _next(look)
        yield Action("space", does if ":" in does else f"next: {does}", command)


@fills("world.main", 10)
def today(look: Look) -> Iterator[Row]:
    game, world = look.game, look.game.one(World)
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
        _, does, command = _next(look)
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


@fills("world.main", 12)
def suggestions(look: Look) -> Iterator[Row]:
    for place, each in enumerate(suggested(look.game) if look.game.one(World).begun else (), 1):
        keys = [Action("enter", "do it", each.line), Action("O", "options…", each.line, "form")]
        what = line((f"{place} ", "dim"), each.text)
        why = line(what, (f"  {each.why}", "dim"))  # The side column has it in any case.
        shown = why if width_of(why) <= look.width else what
        yield from paragraph(shown, look.width, indent=2, key=f"suggestion {place}", actions=keys)
    yield BLANK


@fills("world.side", 10)
def the_scene(look: Look) -> Iterator[Row]:
    game, prompt = look.game, look.thing(Prompt)
    if not prompt or not (scene := scene_called(game, prompt.scene)):
        return
    stage = stage_of(game, prompt)
    yield heading(prompt.title)
    yield from paragraph(spell(worded(game, prompt, scene.text)), look.width)
    for (n, label), choice in zip(choices_of(game, prompt).items(), scene.choices, strict=True):
        command = f"choose {n} scene={waiting(game).index(prompt) + 1}"
        notes, bar = outlook(stage, choice), spell(hindrance(stage, choice))
        spans = line((f"{n} ", "key"), spell(label), (f"  {notes}", "dim"), (f" Not now: {bar}." * bool(bar), "warn"))
        keys = [Action("enter", "choose", command), Action("B", "chosen by…", command, asks=("by",))]
        yield from paragraph(spans, look.width, indent=2, key=f"choice {n}", actions=keys)
    if who := game.find(Neighbour, prompt.stranger) or stage.who:
        profile = [*who.traits, f"stress {who.stress}", who.goal and f"wants to {who.goal}", who.looks]
        yield from (BLANK, heading(who.name))
        yield from paragraph(", ".join(filter(None, profile)), look.width)


@fills("world.side", 12)
def the_steps(look: Look) -> Iterator[Row]:
    if look.selected != "next":
        return
    game, coming = look.game, next_step(look.game)
    yield heading("The day", "still to come")
    for name, step in STEPS.items():
        done = name in game.one(Routine).done or (name == "siege" and not step.applies(game))
        if not done and step.applies(game):
            keys = [Action("enter", "run it now", f"step {name}"), Action("x", "skip", f"skip {name}")]
            spans = line(("▶ " if name == coming else "○ ", "accent" if name == coming else "dim"), step.label)
            yield Row(spans, f"step {name}", keys)
    yield BLANK
    yield from _concerns(look)


@fills("world.side", 14)
def the_suggestion(look: Look) -> Iterator[Row]:
    for place, each in enumerate(suggested(look.game) if look.selected.startswith("suggestion ") else (), 1):
        if look.selected == f"suggestion {place}":
            yield from paragraph(each.text, look.width, "title")
            yield from paragraph(f"{each.why[:1].upper()}{each.why[1:]}.", look.width)
            yield from paragraph(f":{each.line}", look.width, "dim", indent=1)
            yield BLANK
            yield from _concerns(look)


@fills("world.aside", tall=True)
def what_presses(look: Look) -> Iterator[Row]:
    if look.game.one(World).begun:
        yield from aside(look, "Pressing", pressing(look.game), lambda _, item: line((item, "warn")), share=6)


def _concerns(look: Look) -> Iterator[Row]:
    for title, items in ("Pressing", pressing(look.game)), ("In the long run", goals(look.game)):
        yield heading(title, "" if items else "nothing")
        for item in items[:12]:
            yield from paragraph(f"· {item}", look.width, "warn" if title == "Pressing" else "", indent=2)
