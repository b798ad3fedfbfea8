"""What the players see under every core."""

from collections.abc import Iterator
from contextlib import suppress

from gmscreen.commands.general.secrets import Secrets
from gmscreen.commands.paths import plain, value_at, worded
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Named, Person, Refusal, fold, number, span, words
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.night.base import perimeter_status, security_tier
from gmscreen.rules.table.people import Team
from gmscreen.rules.table.stock import within_reach
from gmscreen.rules.table.timers import Segments, Timer, get_left
from gmscreen.rules.table.waiting import curfew_at, curfew_holds

from ..lines import Line, Style, flowed, line, pips
from ..players.rulings import NEVER_TOLD, public_parts
from ..rows import Action
from ..slots import Look, fills


def block(heading: str, lines: list[Line]) -> Iterator[list[Line]]:
    """One with nothing in it takes no room, so an empty one and one whose every line is hidden look alike."""
    if lines:
        yield [line((heading, "title")), *lines]


def labelled(label: str, value: str, style: Style = "strong") -> Line:
    return line((f"{label} ", "dim"), (value, style))


@fills("players.status", 60)
def time_to_curfew(look: Look) -> Iterator[Line]:
    if curfew_holds(look.game) and (left := curfew_at(look.game) - look.game.now) > 0:
        yield labelled("Curfew in", span(left), "warn")


@fills("players.glance", 60)
def down_or_away(look: Look, who: Person) -> Iterator[Line]:
    yield line(("down" * who.down, "bad"))
    if (team := look.game.find(Team, who.team)) and not team.hidden:
        yield line((f"away: {team.name}", "accent"))


@fills("players.base", 10)
def walls_in_words(look: Look) -> Iterator[Line]:
    yield labelled("Security", security_tier(look.game).capitalize())
    yield labelled("Perimeter", perimeter_status(look.game))


@fills("players.base", 40)
def public_food_and_water(look: Look) -> Iterator[Line]:
    game = look.game
    seen = [item for item in within_reach(game, None) if not ((who := game.find(Person, item.holder)) and who.hidden)]
    for name in ("food", "water"):
        count = sum(item.count for item in seen if fold(item.name) == name)
        yield labelled(name.capitalize(), number(count), "strong" if count else "bad")


@fills("players.blocks", 20)
def public_base(look: Look) -> Iterator[list[Line]]:
    return block("Base", flowed(filter(None, look.fill("players.base")), look.width))


@fills("players.blocks", 30)
def public_projects(look: Look) -> Iterator[list[Line]]:
    under_way = (each for each in look.game.all(Project) if not each.hidden and not each.done)
    return block("Projects", [_progress(each.name, each.progress, each.need) for each in under_way])


@fills("players.blocks", 40)
def public_clocks(look: Look) -> Iterator[list[Line]]:
    game = look.game
    timers = [line(each.name, (f" in {get_left(game, each)}", "warn")) for each in game.all(Timer) if not each.hidden]
    clocks = [_progress(each.name, each.filled, each.size) for each in game.all(Segments) if not each.hidden]
    return block("Clocks", timers + clocks)


def _progress(name: str, done: int, size: int) -> Line:
    return line(f"{name} ", pips(done, size), (f" {done}/{size}", "strong"))


@fills("players.blocks", 10)
def revealed_values(look: Look) -> Iterator[list[Line]]:
    game, lines = look.game, []
    for revealed in game.one(Secrets).revealed:
        with suppress(Refusal):  # What it named, such as an entry of a list, may be gone.
            place = revealed.place(game)
            owner = place.owner if isinstance(place.owner, Named) else None
            if not (owner and owner.hidden):
                value, label = plain(game, value_at(game, place)), words(revealed.path).replace(".", " ")
                shown = ("yes" if value else "no") if isinstance(value, bool) else worded(value)
                lines.append(labelled(f"{owner.name}, {label}:" if owner else label.capitalize(), shown))
    return block("Revealed", flowed(lines, look.width))


@fills("ruling.keys")
def reveal_or_hide(look: Look, ruling: Ruling) -> Iterator[Action]:
    if not ruling.replaced and any(part.rule not in NEVER_TOLD for part in ruling.parts):
        shown = public_parts(look.game, ruling)
        verb = "hide" if shown else "reveal"
        yield Action("v", verb, f"{verb} ruling {ruling.number}")
        if 0 < len(shown) < len(ruling.parts):
            yield Action("V", "reveal all of it", f"reveal ruling {ruling.number}")
