"""Training, among the projects."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.d10.growth import length_of, time_left
from gmscreen.rules.d10.sheet import Sheet, Study
from gmscreen.rules.kernel import quoted, span
from gmscreen.rules.table.people import party_of

from ..kit import empty, fact, named
from ..lines import Line, bar, line
from ..rows import BLANK, Action, Row, heading
from ..slots import Look, fills


def _progress(look: Look, who: Sheet, study: Study, title: str) -> Line:
    whole, left = length_of(look.game, study.months), time_left(look.game, who, study)
    paused = " paused" * (study.paused_at is not None)
    return line(bar(max(0, whole - left), whole, 6), f" {title}", (paused, "warn"), (f" {span(left)}", "dim"))


def _keys(look: Look, who: Sheet, study: Study) -> list[Action]:
    name, subject = named(look, who), quoted(study.name)
    return [
        Action("enter", "pause" if study.paused_at is None else "take up", f"lapse {name} {subject}"),
        Action("x", "give up", f"set {name}.studies-={subject}"),
    ]


@fills("projects.main", 70)
def training(look: Look) -> Iterator[Row]:
    studies = [(who, study) for who in party_of(look.game, Sheet) for study in who.studies]
    yield BLANK
    yield from [heading("Training")] if studies else empty(look, "Nobody is training.", "G", "starts someone")
    for who, study in studies:
        spans = partial(_progress, look, who, study, f"{who.name}: {study.name}")
        yield Row(spans, f"study {who.id} {study.name}", partial(_keys, look, who, study))


@fills("projects.keys", 70)
def training_keys(look: Look) -> Iterator[Action]:
    yield Action("G", "train", "train")


@fills("sheet", 27)
def studies(look: Look, who: Sheet) -> Iterator[Row]:
    for place, study in enumerate(who.studies):
        shown = _progress(look, who, study, study.name)
        yield from fact(look, "Training" * (not place), shown, _keys(look, who, study), f"study {place}")
