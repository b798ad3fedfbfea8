"""What a link leads to: its state at a glance, the way there, and the way back."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import people_at
from gmscreen.rules.common.world.places import Location, place_name, team_at
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import Game, Named, Person, counted, fold, number
from gmscreen.rules.notebook.handouts import handouts_up
from gmscreen.rules.notebook.pages import Page, indexed, subject_of
from gmscreen.views import slots
from gmscreen.views.common.world.people import is_listed, standing
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.gritty.dealings import STYLES
from gmscreen.views.lines import Line, joined, line
from gmscreen.views.rows import Action

TRAIL = "pages.trail"
"""The option that lists where links were followed from, the latest last: on each line a selection, a tab and a row."""
ROW = "pages.row"
"""The option that names the row at which a page opens."""
DEPTH = "pages.depth"
"""The option that says how many lines of a very long page the GM has come to."""
LONGEST_TRAIL = 50


def name_of(target: Named | Page) -> str:
    return target.title if isinstance(target, Page) else target.name


def page_of(game: Game, target: Named | Page) -> Page | None:
    if isinstance(target, Page):
        return target if target.text_key else None
    return next(iter(indexed(game, "title", target.name)), None)


def has_own_row(game: Game, thing: Named | None) -> bool:
    """Whether the World pane lists it even without a page."""
    return isinstance(thing, Location) or (isinstance(thing, Person) and is_listed(game, thing))


def row_key(game: Game, page: Page) -> str:
    """Of the row of the World pane that shows this page."""
    thing = subject_of(game, page.title)
    return thing.id if thing and has_own_row(game, thing) else page.id


def heading_key(page: Page, heading: str) -> str:
    return f"{page.id} #{fold(heading)}"


def news_of(context: ViewContext, target: Named | Page) -> Line:
    """What is worth a word in the middle of a sentence. Often there is nothing."""
    game = context.game
    if isinstance(target, Person):
        health = next(context.fill(slots.VITALS, target))
        if health.value < health.most and not target.gone:
            return joined([standing(target), line((health.text, health.style))], ", ")
        return standing(target)
    if isinstance(target, Location):
        team = team_at(game, target.id)
        foes = sum(who.count for who in people_at(game, target.id) if who.foe)
        notes = [line((team.name if team else "", "accent")), line((counted(foes, "foe") if foes else "", "bad"))]
        return joined(notes, ", ")
    if isinstance(target, Group):
        return line((target.trust, STYLES[target.trust] or "dim"))
    if isinstance(target, Project):
        return line(("done", "good") if target.done else (f"{target.progress} of {target.need}", "dim"))
    if any(each.page == target.id for each in handouts_up(game)):
        return line(("on show", "good"))
    return ()


def state_of(context: ViewContext, target: Named | Page) -> Line:
    """Its news, and then where it is or what is open in it."""
    more = ""
    if isinstance(target, Person) and not target.gone:
        more = place_name(context.game, target.place)
    elif isinstance(target, Location) and target.miles:
        more = f"{number(target.miles)} mi"
    elif isinstance(target, Page) and target.threads:
        more = f"{len(target.threads)} open"
    elif isinstance(target, Page) and target.tables:
        more = next(iter(target.tables.values()))
    return joined([news_of(context, target), line((more, "dim"))], ", ")


def going_to(context: ViewContext, target: Named | Page, origin: str, row: str = "") -> Action:
    """`origin` is the place to come back to, as in `TRAIL`. What has no row in the World pane opens in its own."""
    trail = [*context.options.get(TRAIL, "").splitlines(), origin][-LONGEST_TRAIL:]
    sets = {"pane": slots.WORLD.name, TRAIL: "\n".join(trail), ROW: row, DEPTH: ""}
    if page := page_of(context.game, target):
        sets |= {"selected": row_key(context.game, page), "side": "yes"}
    elif isinstance(target, Page) or has_own_row(context.game, target):
        sets |= {"selected": target.id}
    else:
        sets = {"pane": _own_pane(target).name, "selected": target.id}
    return Action("enter", name_of(target), sets=sets)


def _own_pane(thing: Named) -> slots.Pane:
    if isinstance(thing, Person):
        return slots.FIGHT if thing.foe else slots.PARTY
    return slots.TRUST if isinstance(thing, Group) else slots.PROJECTS


@fills(slots.WORLD.keys, 5)
def going_back(context: ViewContext) -> Iterator[Action]:
    if not context.options.get(TRAIL):
        return
    *earlier, last = context.options[TRAIL].splitlines()
    selected, _, row = last.partition("\t")
    sets = {TRAIL: "\n".join(earlier), ROW: row}
    if selected == slots.OVERVIEW.name:
        sets |= {"pane": selected, ROW: ""}
    else:
        sets |= {"selected": selected, "side": "yes"}
    yield Action("b", "back", sets=sets)
    yield Action("backspace", "", sets=sets)
