"""On a tall terminal, what things cost and what changes a shot, with this campaign's numbers."""

from collections.abc import Iterator

from gmscreen.rules.skirmish.numbers import rules
from gmscreen.views.context import TALL, ViewContext
from gmscreen.views.rows import BLANK, Row, heading, row


def tables(context: ViewContext) -> Iterator[Row]:
    if context.height < TALL:
        return
    numbers = rules(context.game)
    move, prone, car, loaded = numbers.move, numbers.prone, numbers.car, numbers.lock_and_load
    costs = {
        f'walk {move.walk}", run {move.run}", drive {car.drive}"': 1,
        'crawl 1"': prone.crawl,
        "go prone": prone.drop,
        "get up": prone.rise,
        "lock and load": loaded.cost,
        "search": numbers.search.cost,
        "pick up loot": numbers.search.pick_up,
        "get into a car": car.enter,
        "start it with keys": car.key_start,
        "hotwire it": car.hotwire,
    }
    modifiers = {
        "hard cover, or in a car": numbers.cover.hard,
        "partial cover": numbers.cover.partial,
        "prone": prone.to_hit,
        "running": move.run_to_hit,
        "fast shot": loaded.fast,
        "aimed shot": loaded.aimed,
    }
    yield from (BLANK, heading("Action points"))
    yield from (row((f"{cost:2}", "strong"), f" {what}") for what, cost in costs.items())
    yield from (BLANK, heading("To hit", f"d6 + skill, on {numbers.shot.hits_on}"))
    yield from (row((f"{by:+}", "strong"), f" {what}") for what, by in modifiers.items())
