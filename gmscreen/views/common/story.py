"""What the diary says of anyone, under every core."""

from collections.abc import Iterator

from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.time.run import Run
from gmscreen.rules.kernel import Person, counted, number
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Fact, fact


@fills(slots.STORY_PERSON, 30)
def traits(context: ViewContext, who: Person) -> Iterator[Fact]:
    return fact("Traits", who.traits)


@fills(slots.STORY_PERSON, 80)
def gear_and_secrets(context: ViewContext, who: Person) -> Iterator[Fact]:
    if who.turns_at is not None:
        yield from fact("Infected", [f"turns on {context.game.clock.stamp(who.turns_at)}"])
    yield from fact("Carries", _goods(context, who))
    yield from fact("Notes", [who.notes])


@fills(slots.STORY_CAMPAIGN, 20)
def the_run(context: ViewContext) -> Iterator[Fact]:
    if (run := context.game.one(Run)).status != "none":
        legs = f"{run.legs_done} of {counted(len(run.route), 'leg')}" if run.route else ""
        yield from fact("The run", [run.prize, run.status, legs], public=not run.hidden)


@fills(slots.STORY_CAMPAIGN, 50)
def the_stock(context: ViewContext) -> Iterator[Fact]:
    return fact("In stock", _goods(context, None))


def _goods(context: ViewContext, holder: Person | None) -> list[str]:
    return [f"{number(item.count)} {item.name}" for item in held_by(context.game, holder)]
