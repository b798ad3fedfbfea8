"""When each survivor must next eat and drink."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import own_time
from gmscreen.rules.d10.character.sheet import Need, Sheet
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.survival.needs import LACKS, Supply, due_at, interval
from gmscreen.rules.kernel import DAY, number, span
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.people.scores import in_brief, labelled_figures, side_by_side
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, named
from gmscreen.views.lines import Span, line
from gmscreen.views.rows import Action, Row

VERBS: dict[Supply, str] = {"food": "eat", "water": "drink"}


def _due_in(context: ViewContext, who: Sheet, supply: Supply) -> str:
    return span(max(0, due_at(context.game, who, supply) - own_time(context.game, who)))


def _need_row(context: ViewContext, who: Sheet, supply: Supply) -> Iterator[Row]:
    name = named(context, who)
    need: Need = getattr(who, supply)
    notes = ""
    if need.pace != 100:
        notes += f", every {span(interval(need, getattr(context.game.rules(D10Rules), supply)))}"
    if need.part:
        notes += f", had {number(need.part)}"
    verb = VERBS[supply]
    keys = [Action("enter", verb, f"{verb} {name}", asks=("size",)), Action("i", "pace", f"pace {name} {supply}")]
    return fact(context, supply.capitalize(), line(f"due in {_due_in(context, who, supply)}", (notes, "dim")), keys)


@fills(slots.SHEET, 26)
def needs(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.gone or not who.in_party:
        return
    if in_brief(context):
        due: dict[str, Span] = {each.capitalize(): (f"in {_due_in(context, who, each)}", "") for each in LACKS}
        yield from labelled_figures(context, due)
        return
    for supply in LACKS:
        yield from _need_row(context, who, supply)


def _last_full_rest(context: ViewContext, who: Sheet) -> Span:
    if who.full_rest_at is None:
        return ("never", "dim")
    ago = context.game.now - who.full_rest_at
    return (f"{span(ago)} ago", "warn" if ago >= DAY else "")


@fills(slots.CLOCK.lists, 80)
def party_needs(context: ViewContext) -> Iterator[Card]:
    def figures(inner: ViewContext, who: Sheet) -> list[Span]:
        due: list[Span] = [(_due_in(inner, who, supply), "") for supply in LACKS]
        return [*due, _last_full_rest(inner, who)]

    yield side_by_side("Needs", ["  Food", " Water", " Full rest"], figures)
