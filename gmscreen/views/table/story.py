"""What the diary says of anyone, under every core."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Person, counted, number
from gmscreen.rules.table.run import Run
from gmscreen.rules.table.stock import held_by

from ..slots import Look, fills
from ..story import Fact, told


@fills("story.person", 30)
def traits(look: Look, who: Person) -> Iterator[Fact]:
    return told("Traits", who.traits)


@fills("story.person", 80)
def gear_and_secrets(look: Look, who: Person) -> Iterator[Fact]:
    if who.turns_at is not None:
        yield from told("Infected", [f"turns on {look.game.clock.stamp(who.turns_at)}"])
    yield from told("Carries", _goods(look, who))
    yield from told("Notes", [who.notes])


@fills("story.campaign", 20)
def the_run(look: Look) -> Iterator[Fact]:
    if (run := look.game.one(Run)).status != "none":
        legs = f"{run.legs_done} of {counted(len(run.route), 'leg')}" if run.route else ""
        yield from told("The run", [run.prize, run.status, legs], public=not run.hidden)


@fills("story.campaign", 50)
def the_stock(look: Look) -> Iterator[Fact]:
    return told("In stock", _goods(look, None))


def _goods(look: Look, holder: Person | None) -> list[str]:
    return [f"{number(item.count)} {item.name}" for item in held_by(look.game, holder)]
