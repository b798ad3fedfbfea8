"""A waiting scene: its words, and its choices with their price."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.scenes.choice_preview import price_and_odds, why_barred
from gmscreen.rules.siege.scenes.choices import encourager, situation_of
from gmscreen.rules.siege.scenes.prompts import Prompt, choices_of, filled_in, is_public, scene_called, waiting
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact
from gmscreen.views.lines import SECRET, Line, line, marked
from gmscreen.views.rows import BLANK, Action, Row, paragraph


def scene_keys(game: Game, prompt: Prompt) -> list[Action]:
    place = waiting(game).index(prompt) + 1
    keys = [Action("x", "dismiss", f"dismiss {place}")]
    if place == 1 and encourager(game):
        keys.append(Action("E", "encourage", "encourage"))
    return keys


def scene_title(context: ViewContext, prompt: Prompt) -> Line:
    return marked(
        line(("! ", "warn"), (prompt.title, "warn")), context.width, secret=not is_public(context.game, prompt)
    )


def scene_text(context: ViewContext, prompt: Prompt) -> Iterator[Row]:
    if scene := scene_called(context.game, prompt.scene):
        yield from paragraph(spell(filled_in(context.game, prompt, scene.text)), context.width)


def choice_rows(context: ViewContext, prompt: Prompt, *, in_full: bool = True) -> Iterator[Row]:
    """Each choice with its price beneath or, in brief, on one row."""
    game = context.game
    if not (scene := scene_called(game, prompt.scene)):
        return
    situation = situation_of(game, prompt)
    for (n, label), choice in zip(choices_of(game, prompt).items(), scene.choices, strict=True):
        command = f"choose {n} scene={waiting(game).index(prompt) + 1}"
        keys = [Action("enter", "choose", command), Action("B", "chosen by…", command, asks=("by",))]
        keys += scene_keys(game, prompt)
        barred = spell(why_barred(situation, choice))
        spans = line((f"{n} ", "key"), (spell(label), "dim" if barred else "strong"))
        if not in_full:
            yield Row(spans, f"choice {n}", keys)
            continue
        yield from paragraph(spans, context.width, indent=2, key=f"choice {n}", actions=keys)
        if price := price_and_odds(situation, choice):
            yield from paragraph(f"  {price}", context.width, "dim", indent=2)
        if barred:
            yield from paragraph(f"  Not now: {barred}.", context.width, "warn", indent=2)


@fills(slots.WORLD.details, 10)
def the_scene(context: ViewContext) -> Iterator[Card]:
    if not (prompt := context.thing(Prompt)):
        return
    yield Card("scene", prompt.title, partial(_whole_scene, prompt=prompt), detail=True)
    if who := context.game.find(Sheet, prompt.stranger or prompt.who):
        yield Card("in the scene", who.name, partial(_profile, who=who), detail=True)


def _whole_scene(context: ViewContext, prompt: Prompt) -> Iterator[Row]:
    yield from scene_text(context, prompt)
    yield BLANK
    yield from choice_rows(context, prompt)


def _profile(context: ViewContext, who: Sheet) -> Iterator[Row]:
    yield from fact(context, "Traits", ", ".join(who.traits))
    yield from fact(context, "Stress", str(who.stress))
    if who.goal:
        yield from fact(context, "Wants to", line(who.goal, " ", SECRET))
    if who.look:
        yield from fact(context, "Look", who.look)
