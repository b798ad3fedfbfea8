"""What the diary says of anyone, under every core."""

from collections.abc import Iterator

from gmscreen.rules.common.stock.items import Holder, held_by
from gmscreen.rules.common.time.run import Run
from gmscreen.rules.common.world.fields import fields_of
from gmscreen.rules.common.world.individuals import extras
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Person, counted, number, words
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Fact, fact


@fills(slots.STORY_PERSON, 30)
def traits(context: ViewContext, who: Person) -> Iterator[Fact]:
    yield from fact("Player", [who.player_name], public=True)
    yield from fact("Traits", who.traits)
    yield from fact("Conditions", (each.name for each in who.conditions))
    for name, value in fields_of(context.game, who).items():
        if value:
            yield from fact(words(name).capitalize(), [str(value)])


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


@fills(slots.STORY_CAMPAIGN, 35)
def people_and_places(context: ViewContext) -> Iterator[Fact]:
    left_out = extras(context.game)
    npcs = [who for who in context.game.all(Person) if who.npc and not who.was_survivor and who.id not in left_out]
    locations = context.game.all(Location)
    yield from fact("People", (_with_what_is_known(who) for who in npcs if not who.hidden), public=True)
    yield from fact("Places", (_with_what_is_known(each) for each in locations if not each.hidden), public=True)
    yield from fact("Still unknown", (each.name for each in (*npcs, *locations) if each.hidden))
    for each in locations:
        yield from fact(f"At {each.name}", _goods(context, each))


def _with_what_is_known(thing: Person | Location) -> str:
    return f"{thing.name} ({thing.known})" if thing.known else thing.name


@fills(slots.STORY_CAMPAIGN, 50)
def the_stock(context: ViewContext) -> Iterator[Fact]:
    return fact("In stock", _goods(context, None))


def _goods(context: ViewContext, holder: Holder) -> list[str]:
    return [f"{number(item.count)} {item.name}" for item in held_by(context.game, holder)]
