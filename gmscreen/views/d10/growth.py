"""Training, among the projects."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d10.character.growth import length_of, time_left
from gmscreen.rules.d10.character.sheet import Sheet, Training
from gmscreen.rules.kernel import counted, quoted, span
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, fact, named
from gmscreen.views.lines import Line, bar, line
from gmscreen.views.rows import BLANK, Action, Row, heading


def _progress(context: ViewContext, who: Sheet, study: Training, title: str) -> Line:
    whole, left = length_of(context.game, study.months), time_left(context.game, who, study)
    paused = " paused" * (study.paused_at is not None)
    return line(bar(max(0, whole - left), whole, 6), f" {title}", (paused, "warn"), (f" {span(left)}", "dim"))


def _studies(context: ViewContext) -> list[tuple[Sheet, Training]]:
    return [(who, study) for who in party_of(context.game, Sheet) for study in who.studies]


def _key(who: Sheet, study: Training) -> str:
    return f"study {who.id} {study.name}"


def _keys(context: ViewContext, who: Sheet, study: Training) -> list[Action]:
    name, subject = named(context, who), quoted(study.name)
    return [
        Action("enter", "pause" if study.paused_at is None else "take up", f"lapse {name} {subject}"),
        Action("x", "give up", f"set {name}.studies-={subject}"),
    ]


@fills(slots.PROJECTS.main, 70)
def training(context: ViewContext) -> Iterator[Row]:
    studies = _studies(context)
    yield BLANK
    yield from [heading("Training")] if studies else empty(context, "Nobody is training.", "G", "starts someone")
    for who, study in studies:
        spans = partial(_progress, context, who, study, f"{who.name}: {study.name}")
        yield Row(spans, _key(who, study), partial(_keys, context, who, study))


@fills(slots.PROJECTS.side, 70)
def the_training(context: ViewContext) -> Iterator[Row]:
    game = context.game
    for who, study in _studies(context):
        if _key(who, study) == context.selected:
            left = time_left(game, who, study)
            done = f"Day {game.clock.day_of(game.now + left)}" if study.paused_at is None else "not while paused"
            yield heading(study.name, who.name)
            yield from fact(context, "Takes", counted(study.months, "month"))
            yield from fact(context, "To go", span(left))
            yield from fact(context, "Done", done, _keys(context, who, study))


@fills(slots.PROJECTS.keys, 70)
def training_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("G", "train", "train")


@fills(slots.SHEET, 27)
def studies(context: ViewContext, who: Sheet) -> Iterator[Row]:
    for place, study in enumerate(who.studies):
        shown = _progress(context, who, study, study.name)
        yield from fact(context, "Training" * (not place), shown, _keys(context, who, study), f"study {place}")
