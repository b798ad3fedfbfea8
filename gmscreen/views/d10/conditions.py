"""What ails someone: at the top of the sheet while it lasts, and lower down, with its key, while it does not."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import own_time
from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Illness, Sheet, SheetEntry
from gmscreen.rules.kernel import quoted, span
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, named
from gmscreen.views.lines import Line, Style, line
from gmscreen.views.rows import Action, Row


def _adders(context: ViewContext, who: Sheet) -> dict[str, Action]:
    name = named(context, who)
    return {
        "Bleeding": Action("a", "wound", f"wound {name}"),
        "Illness": Action("a", "sicken", f"sicken {name}", "form"),
        "Fear": Action("a", "fear check", f"fear {name}"),
        "Insanity": Action("a", "madden", f"madden {name}", asks=("days",)),
    }


def _shown(mark: SheetEntry, style: Style, note: str) -> Line:
    return line((mark.name, style), (f"  {note}{', hidden' * mark.hidden}", "dim"))


def _course(illness: Illness, now: int) -> str:
    lost = f"Con -{illness.con_lost}, " * bool(illness.con_lost)
    if illness.rolls_at is not None:
        return f"{lost}next in {span(illness.rolls_at - now)}"
    return lost + ("ends after a full rest" if illness.mending else "needs medicine")


@fills(slots.SHEET, 15)
def ailments(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name, now, add = named(context, who), own_time(context.game, who), _adders(context, who)

    def listing(label: str, path: str, place: int, mark: SheetEntry, shown: Line, first: Action) -> Iterator[Row]:
        keys = [
            first,
            add[label],
            Action("x", "remove", f"set {name}.{path}-={place}"),
            editing(f"{name}.{path}.{place}.name", mark.name, "rename")[0]._replace(key="R"),
            editing(f"{name}.{path}.{place}.hidden", mark.hidden)[0]._replace(key="v", label="hide or reveal"),
        ]
        return fact(context, label * (place == 1), shown, keys, f"{path} {place}")

    for place, wound in enumerate(who.wounds, 1):
        due = wound.bleeds_at if who.hp else who.fades_at or now
        shown = _shown(wound, "bad", f"{'next' if who.hp else 'dying, next'} in {span(max(0, due - now))}")
        treat = Action("enter", "bandage", f"bandage {name} {quoted(wound.name)}")
        yield from listing("Bleeding", "wounds", place, wound, shown, treat)
    for place, illness in enumerate(who.illnesses, 1):
        cure = Action("enter", "cure", f"cure {name} {quoted(illness.name)}")
        yield from listing("Illness", "illnesses", place, illness, _shown(illness, "warn", _course(illness, now)), cure)
    for place, fear in enumerate(who.fears, 1):
        near = Action("enter", "approach", f"approach {name} {quoted(fear.name)}")
        yield from listing("Fear", "fears", place, fear, _shown(fear, "warn", f"for {span(fear.until - now)}"), near)
    if who.insanity:
        lasts = ", ".join(span(until - now) for until in who.insane_until)
        shown = line((f"{who.insanity} of {score(context.game, who, 'wil').value}", "warn"), (f"  for {lasts}", "dim"))
        yield from fact(context, "Insanity", shown, [*editing(f"{name}.insanity", who.insanity), add["Insanity"]])
    if who.hostile_until is not None:
        shown = line((f"to everyone, for {span(who.hostile_until - now)}", "bad"))
        yield from fact(context, "Hostile", shown, editing(f"{name}.hostile", True))


@fills(slots.SHEET, 28)
def no_ailments(context: ViewContext, who: Sheet) -> Iterator[Row]:
    present = who.wounds, who.illnesses, who.fears, who.insane_until
    for (label, add), marks in zip(_adders(context, who).items(), present, strict=True):
        if not marks and not who.zombie:
            yield from fact(context, label, "", [add._replace(key="enter")])
