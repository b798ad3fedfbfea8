"""What the players see under every core."""

from collections.abc import Iterator
from contextlib import suppress

from gmscreen.commands.general.secrets import Secrets
from gmscreen.commands.paths.reading import plain, value_at, worded
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.stock.items import within_reach
from gmscreen.rules.common.time.timers import Segments, Timer, get_left
from gmscreen.rules.common.time.waiting import curfew_at, curfew_holds
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Named, Person, Refusal, fold, number, span, words
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.night.base import perimeter_status, security_tier
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, Style, flowed, line, pips
from gmscreen.views.players.rulings import NEVER_TOLD, public_parts
from gmscreen.views.rows import Action


def block(heading: str, lines: list[Line]) -> Iterator[list[Line]]:
    """One with nothing in it takes no room, so an empty one and one whose every line is hidden look alike."""
    if lines:
        yield [line((heading, "title")), *lines]


def labelled(label: str, value: str, style: Style = "strong") -> Line:
    return line((f"{label} ", "dim"), (value, style))


@fills(slots.PLAYERS_STATUS, 60)
def time_to_curfew(context: ViewContext) -> Iterator[Line]:
    if curfew_holds(context.game) and (left := curfew_at(context.game) - context.game.now) > 0:
        yield labelled("Curfew in", span(left), "warn")


@fills(slots.PLAYERS_GLANCE, 60)
def down_or_away(context: ViewContext, who: Person) -> Iterator[Line]:
    if who.down:
        yield line(("down", "bad"))
    if (team := context.game.find(Team, who.team)) and not team.hidden:
        yield line((f"away: {team.name}", "accent"))


@fills(slots.PLAYERS_GLANCE, 65)
def public_conditions(context: ViewContext, who: Person) -> Iterator[Line]:
    for condition in who.conditions:
        if not condition.hidden:
            yield line((condition.name, "good" if condition.edge == "advantage" else "warn"))


@fills(slots.PLAYERS_BASE, 10)
def walls_in_words(context: ViewContext) -> Iterator[Line]:
    yield labelled("Security", security_tier(context.game).capitalize())
    yield labelled("Perimeter", perimeter_status(context.game))


@fills(slots.PLAYERS_BASE, 40)
def public_food_and_water(context: ViewContext) -> Iterator[Line]:
    game = context.game
    seen = [item for item in within_reach(game, None) if not ((who := game.find(Person, item.holder)) and who.hidden)]
    for name in ("food", "water"):
        count = sum(item.count for item in seen if fold(item.name) == name)
        yield labelled(name.capitalize(), number(count), "strong" if count else "bad")


@fills(slots.PLAYERS_BLOCKS, 20)
def public_base(context: ViewContext) -> Iterator[list[Line]]:
    return block("Base", flowed(filter(None, context.fill(slots.PLAYERS_BASE)), context.width))


@fills(slots.PLAYERS_BLOCKS, 30)
def public_projects(context: ViewContext) -> Iterator[list[Line]]:
    under_way = (each for each in context.game.all(Project) if not each.hidden and not each.done)
    return block("Projects", [_progress(each.name, each.progress, each.need) for each in under_way])


@fills(slots.PLAYERS_BLOCKS, 40)
def public_clocks(context: ViewContext) -> Iterator[list[Line]]:
    game = context.game
    # One that ran out in secret is still among those that the players know of.
    running = (each for each in game.all(Timer) if each.at is None or each.at >= game.now)
    timers = [line(each.name, (f" in {get_left(game, each)}", "warn")) for each in running if not each.hidden]
    clocks = [_progress(each.name, each.filled, each.size) for each in game.all(Segments) if not each.hidden]
    return block("Clocks", timers + clocks)


def _progress(name: str, done: int, size: int) -> Line:
    return line(f"{name} ", pips(done, size), (f" {done}/{size}", "strong"))


@fills(slots.PLAYERS_BLOCKS, 10)
def revealed_values(context: ViewContext) -> Iterator[list[Line]]:
    game, lines = context.game, []
    for revealed in game.one(Secrets).revealed:
        with suppress(Refusal):  # What it named, such as an entry of a list, may be gone.
            place = revealed.place(game)
            owner = place.owner if isinstance(place.owner, Named) else None
            if not (owner and owner.hidden):
                value, label = plain(game, value_at(game, place)), words(revealed.path).replace(".", " ")
                shown = worded(value)
                if isinstance(value, bool):
                    shown = "yes" if value else "no"
                lines.append(labelled(f"{owner.name}, {label}:" if owner else label.capitalize(), shown))
    return block("Revealed", flowed(lines, context.width))


@fills(slots.RULING_KEYS)
def reveal_or_hide(context: ViewContext, ruling: Ruling) -> Iterator[Action]:
    if not ruling.replaced and any(part.rule not in NEVER_TOLD for part in ruling.parts):
        shown = public_parts(context.game, ruling)
        verb = "hide" if shown else "reveal"
        yield Action("v", verb, f"{verb} ruling {ruling.number}")
        if 0 < len(shown) < len(ruling.parts):
            yield Action("V", "reveal all of it", f"reveal ruling {ruling.number}")
