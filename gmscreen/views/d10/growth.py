"""Training, among the projects."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.d10.growth import length_of, time_left
from gmscreen.rules.d10.sheet import Sheet, Study
from gmscreen.rules.kernel import counted, quoted, span
from gmscreen.rules.table.people import party_of

from ..kit import empty, fact, named
from ..lines import Line, bar, line
from ..rows import BLANK, Action, Row, heading
from ..slots import Look, fills


def _progress(look: Look, who: Sheet, study: Study, title: str) -> Line:
    whole, left = length_of(look.game, study.months), time_left(look.game, who, study)
    paused = " paused" * (study.paused_at is not None)
    return line(bar(max(0, whole - left), whole, 6), f" {title}", (paused, "warn"), (f" {span(left)}", "dim"))


def _studies(look: Look) -> list[tuple[Sheet, Study]]:
    return [(who, study) for who in party_of(look.game, Sheet) for study in who.studies]


def _key(who: Sheet, study: Study) -> str:
    return f"study {who.id} {study.name}"


def _keys(look: Look, who: Sheet, study: Study) -> list[Action]:
    name, subject = named(look, who), quoted(study.name)
    return [
        Action("enter", "pause" if study.paused_at is None else "take up", f"lapse {name} {subject}"),
        Action("x", "give up", f"set {name}.studies-={subject}"),
    ]


@fills("projects.main", 70)
def training(look: Look) -> Iterator[Row]:
    studies = _studies(look)
    yield BLANK
    yield from [heading("Training")] if studies else empty(look, "Nobody is training.", "G", "starts someone")
    for who, study in studies:
        spans = partial(_progress, look, who, study, f"{who.name}: {study.name}")
        yield Row(spans, _key(who, study), partial(_keys, look, who, study))


@fills("projects.side", 70)
def the_training(look: Look) -> Iterator[Row]:
    game = look.game
    for who, study in _studies(look):
        if _key(who, study) == look.selected:
            left = time_left(game, who, study)
            done = f"Day {game.clock.day_of(game.now + left)}" if study.paused_at is None else "not while paused"
            yield heading(study.name, who.name)
            yield from fact(look, "Takes", counted(study.months, "month"))
            yield from fact(look, "To go", span(left))
            yield from fact(look, "Done", done, _keys(look, who, study))


@fills("projects.keys", 70)
def training_keys(look: Look) -> Iterator[Action]:
    yield Action("G", "train", "train")


@fills("sheet", 27)
def studies(look: Look, who: Sheet) -> Iterator[Row]:
    for place, study in enumerate(who.studies):
        shown = _progress(look, who, study, study.name)
        yield from fact(look, "Training" * (not place), shown, _keys(look, who, study), f"study {place}")
