"""Training, in the Projects pane and on the sheet."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import party_of
from gmscreen.rules.d10.character.growth import length_of, time_left
from gmscreen.rules.d10.character.sheet import Sheet, Training
from gmscreen.rules.kernel import DAY, counted, quoted, span
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, named
from gmscreen.views.lines import Line, bar, line, secret_if, spread
from gmscreen.views.rows import Action, Row


def _progress(context: ViewContext, who: Sheet, study: Training, width: int) -> Line:
    whole = length_of(context.game, study.months)
    return bar(max(0, whole - time_left(context.game, who, study)), whole, width)


def _to_go(context: ViewContext, who: Sheet, study: Training) -> Line:
    if study.paused_at is not None:
        return line(("paused", "warn"))
    left = time_left(context.game, who, study)
    if left > DAY:
        left -= left % DAY
    return line((f"{span(left)} to go", "dim"))


def _studies(context: ViewContext) -> list[tuple[Sheet, Training]]:
    return [(who, study) for who in party_of(context.game, Sheet) for study in who.studies]


def _row_key(who: Sheet, study: Training) -> str:
    return f"study {who.id} {study.name}"


def _keys(context: ViewContext, who: Sheet, study: Training) -> list[Action]:
    name = named(context, who)
    subject = quoted(study.name)
    return [
        Action("enter", "pause" if study.paused_at is None else "take up", f"lapse {name} {subject}"),
        Action("x", "give up", f"set {name}.studies-={subject}"),
    ]


def _title(context: ViewContext, who: Sheet, study: Training) -> Line:
    title = line((who.name, "strong"), f": {study.name}", secret_if(study.hidden))
    return spread(title, _to_go(context, who, study), context.width)


def _training_rows(context: ViewContext) -> Iterator[Row]:
    for who, study in _studies(context):
        yield Row(partial(_title, context, who, study), _row_key(who, study), partial(_keys, context, who, study))
        yield Row(partial(_progress, context, who, study, context.width))


@fills(slots.PROJECTS.lists, 70)
def training(context: ViewContext) -> Iterator[Card]:
    yield Card("training", "Training", _training_rows)


def _details(context: ViewContext, who: Sheet, study: Training) -> Iterator[Row]:
    game = context.game
    left = time_left(game, who, study)
    done = "not while paused"
    if study.paused_at is None:
        done = f"Day {game.clock.day_of(game.now + left)}"
    yield from fact(context, "Takes", counted(study.months, "month"))
    yield from fact(context, "To go", span(left))
    yield from fact(context, "Done", done, _keys(context, who, study))


@fills(slots.PROJECTS.details, 70)
def selected_training(context: ViewContext) -> Iterator[Card]:
    for who, study in _studies(context):
        if _row_key(who, study) == context.selected:
            yield Card("study", f"{who.name}: {study.name}", partial(_details, who=who, study=study), detail=True)


@fills(slots.PROJECTS.keys, 70)
def training_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("G", "train", "train")


@fills(slots.SHEET, 27)
def studies(context: ViewContext, who: Sheet) -> Iterator[Row]:
    for place, study in enumerate(who.studies):
        shown = line(study.name, secret_if(study.hidden), "  ", _to_go(context, who, study))
        label = "" if place else "Training"
        yield from fact(context, label, shown, _keys(context, who, study), f"study {place}")
