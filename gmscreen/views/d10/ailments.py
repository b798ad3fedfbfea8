"""What ails someone: at the top of the sheet while it lasts, and lower down, with its key, while it does not."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import own_time
from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Illness, Sheet, SheetEntry, Wound
from gmscreen.rules.kernel import quoted, span
from gmscreen.views import slots
from gmscreen.views.common.people.scores import in_brief
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, editing, fact, named
from gmscreen.views.lines import Line, Style, line, secret_if, width_of
from gmscreen.views.rows import Action, Row

LABELS = {"wounds": "Bleeding", "illnesses": "Illness", "fears": "Fear"}


def _keys_to_add(context: ViewContext, who: Sheet) -> dict[str, Action]:
    name = named(context, who)
    return {
        "Bleeding": Action("a", "wound", f"wound {name}"),
        "Illness": Action("a", "sicken", f"sicken {name}", "form"),
        "Fear": Action("a", "fear check", f"fear {name}"),
        "Insanity": Action("a", "madden", f"madden {name}", asks=("days",)),
    }


def _described(context: ViewContext, entry: SheetEntry, style: Style, note: str) -> Line:
    """In brief, the note is left out where it would take a second row."""
    name = line((entry.name, style), secret_if(entry.hidden))
    whole = line(name, (f"  {note}", "dim"))
    if in_brief(context) and width_of(whole) > context.width - LABEL:
        return name
    return whole


def _entry_row(context: ViewContext, who: Sheet, field: str, place: int, shown: Line, enter: Action) -> Iterator[Row]:
    entry: SheetEntry = getattr(who, field)[place - 1]
    path = f"{named(context, who)}.{field}"
    keys = [
        enter,
        _keys_to_add(context, who)[LABELS[field]],
        Action("x", "remove", f"set {path}-={place}"),
        editing(f"{path}.{place}.name", entry.name, "rename")[0]._replace(key="R"),
        editing(f"{path}.{place}.hidden", entry.hidden)[0]._replace(key="v", label="hide or reveal"),
    ]
    label = LABELS[field] if place == 1 else ""
    return fact(context, label, shown, keys, f"{field} {place}")


def _next_loss(who: Sheet, wound: Wound, now: int) -> str:
    if who.hp:
        return f"next in {span(max(0, wound.bleeds_at - now))}"
    return f"dying, next in {span(max(0, (who.fades_at or now) - now))}"


def _course(illness: Illness, now: int) -> str:
    if illness.rolls_at is not None:
        course = f"next in {span(illness.rolls_at - now)}"
    elif illness.mending:
        course = "ends after a full rest"
    else:
        course = "needs medicine"
    if illness.con_lost:
        return f"Con -{illness.con_lost}, {course}"
    return course


@fills(slots.SHEET, 15)
def ailments(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    now = own_time(context.game, who)
    for place, wound in enumerate(who.wounds, 1):
        shown = _described(context, wound, "bad", _next_loss(who, wound, now))
        bandage = Action("enter", "bandage", f"bandage {name} {quoted(wound.name)}")
        yield from _entry_row(context, who, "wounds", place, shown, bandage)
    for place, illness in enumerate(who.illnesses, 1):
        shown = _described(context, illness, "warn", _course(illness, now))
        cure = Action("enter", "cure", f"cure {name} {quoted(illness.name)}")
        yield from _entry_row(context, who, "illnesses", place, shown, cure)
    for place, fear in enumerate(who.fears, 1):
        shown = _described(context, fear, "warn", f"for {span(fear.until - now)}")
        approach = Action("enter", "approach", f"approach {name} {quoted(fear.name)}")
        yield from _entry_row(context, who, "fears", place, shown, approach)
    if who.insanity:
        lasts = ", ".join(span(until - now) for until in who.insane_until)
        shown = line((f"{who.insanity} of {score(context.game, who, 'wil').value}", "warn"), (f"  for {lasts}", "dim"))
        keys = [*editing(f"{name}.insanity", who.insanity), _keys_to_add(context, who)["Insanity"]]
        yield from fact(context, "Insanity", shown, keys)
    if who.hostile_until is not None:
        shown = line((f"to everyone, for {span(who.hostile_until - now)}", "bad"))
        yield from fact(context, "Hostile", shown, editing(f"{name}.hostile", True))


@fills(slots.SHEET, 28)
def no_ailments(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.zombie or in_brief(context):
        return
    present = {"Bleeding": who.wounds, "Illness": who.illnesses, "Fear": who.fears, "Insanity": who.insane_until}
    for label, add in _keys_to_add(context, who).items():
        if not present[label]:
            yield from fact(context, label, "", [add._replace(key="enter")])
