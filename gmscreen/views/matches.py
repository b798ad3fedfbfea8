"""What a search shows of each match, and where choosing it goes."""

from gmscreen.commands.lookup.everything import Match, excerpt
from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.common.time.timers import Timer, get_left
from gmscreen.rules.common.world.places import Location, place_name
from gmscreen.rules.kernel import Game, Id, Named, Person
from gmscreen.rules.notebook.pages import Page, text_of
from gmscreen.views import slots
from gmscreen.views.common.clock.pane import pane_of
from gmscreen.views.common.log.filters import going_to
from gmscreen.views.common.people.rows import ailments
from gmscreen.views.common.world.people import standing
from gmscreen.views.notebook.formatting import Formatter
from gmscreen.views.notebook.layout import as_line
from gmscreen.views.notebook.targets import row_key, state_of

from .context import ViewContext
from .latest_ruling import headline
from .lines import Line, Style, line, secret_if
from .rows import Action

PANES = {"group": slots.TRUST, "project": slots.PROJECTS, "item": slots.STOCK, "timer": slots.CLOCK}
"""The rest are in the World pane."""
LONGEST_SHOWN_WHOLE = 2000


def going_to_match(game: Game, match: Match) -> Action:
    if match.kind == "log":
        return going_to(game, int(match.key))
    pane, selected = PANES.get(match.kind, slots.WORLD).name, match.key
    if page := game.find(Page, Id(match.key)):
        selected = row_key(game, page)
    elif who := game.find(Person, Id(match.key)):
        pane = pane_of(who)
    elif (item := game.find(Item, Id(match.key))) and (location := game.find(Location, item.holder)):
        pane, selected = slots.WORLD.name, location.id
    return Action("", "", sets={"pane": pane, "selected": selected})


def match_title(game: Game, match: Match) -> Line:
    thing = None if match.kind in ("log", "page") else game.find(Named, Id(match.key))
    return line((match.title, "strong"), secret_if(thing and thing.hidden), (f"  {match.kind}", "dim"))


def _marked(text: str, query: str, style: Style) -> Line:
    return line(*((piece, "accent" if matches else style) for piece, matches in excerpt(text, query)))


def match_excerpt(match: Match, query: str) -> Line:
    """A rule or a command has one only if it is its text that matches."""
    spans = _marked(match.text, query, "dim")
    if not spans or (match.topic and all(style == "dim" for _, style in spans)):
        return ()
    return line("  ", spans)


def match_details(context: ViewContext, match: Match) -> list[Line]:
    game = context.game
    title = line((match.title, "title"), (f"  {match.kind}", "dim"))
    if match.kind == "log":
        rulings = game.campaign.rulings(1, upto=int(match.key))
        return [title, (), *(headline(game, part) for ruling in rulings for part in ruling.parts)]
    if page := game.find(Page, Id(match.key)):
        text = text_of(game, page)
        if len(text) > LONGEST_SHOWN_WHOLE:
            return [title, (), line(" ".join(match.text.split()))]
        return [title, (), *(as_line(each.pieces) for each in Formatter(context, text, page).lines())]
    state = filter(None, _state(context, Id(match.key)))
    return [title, (), *state, *map(line, match.text.split("\n"))]


def _state(context: ViewContext, id: Id) -> list[Line]:
    thing = context.game.find(Named, id)
    if isinstance(thing, Person):
        return _state_of_person(context, thing)
    if isinstance(thing, Timer):
        return [line((f"in {get_left(context.game, thing)}", "warn"))]
    return [state_of(context, thing)] if thing else []


def _state_of_person(context: ViewContext, who: Person) -> list[Line]:
    if who.gone:
        return [standing(who)]
    gauges = [line((f"{each.label}: ", "dim"), (each.text, each.style)) for each in context.fill(slots.VITALS, who)]
    where = line(("Where: ", "dim"), place_name(context.game, who.place))
    return [standing(who), *gauges, where, *ailments(context, who)]
