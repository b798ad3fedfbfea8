"""What a campaign has and a save has no place for."""

from collections.abc import Iterable, Iterator

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import DAY, Game, Named, counted, listed, number
from gmscreen.rules.kernel.registry.rules_files import House
from gmscreen.rules.night.meters import ScentSource
from gmscreen.rules.night.tonight import Siege
from gmscreen.rules.siege.scenes.factions import rivals
from gmscreen.rules.siege.scenes.prompts import Prompt
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.world import Place, World

from .exporting import companions_of, player_of
from .goods import owned, totals


def losses(game: Game) -> Iterator[str]:
    """Each as the end of a sentence. Only what this campaign has is named."""
    yield "the log, the dice, the places not yet found, all distances, and what noise and scent are made of"
    yield from _of_the_day(game)
    yield from _of_people(game)
    items = owned(game)
    yield from _some("who carries", (item.name for item in items if item.holder))
    yield from _some("the age of the", (item.name for item in items if item.spoils_on))
    parts = (f"{number(count)} {name}" for name, count in totals(items).items() if count.denominator > 1)
    yield from _some("part quantities, which are rounded down:", parts)
    yield from _of_things(game)


def _some(what: str, names: Iterable[str]) -> Iterator[str]:
    if found := listed(dict.fromkeys(names)):
        yield f"{what} {found}"


def _of_the_day(game: Game) -> Iterator[str]:
    world, time = game.one(World), game.clock.time_of(game.now)
    if game.now > game.clock.dawn_at - DAY:
        yield f"the time of day ({time}) and the actions spent: an import begins Day {game.day} again at dawn"
    if game.one(Siege).day == game.day:
        yield "tonight's siege, which would come again"
    if world.weather_until > game.day:
        yield f"that the weather lasts until Day {world.weather_until}"
    usual = World()
    scenario = {
        f"the latitude ({number(world.latitude)})": world.latitude != usual.latitude,
        f"the {world.setting} setting": world.setting != usual.setting,
        f"the town ({world.town})": world.town,
        f"the vehicle ({world.vehicle})": world.vehicle,
        "the scenes that wait for an answer": game.all(Prompt),
        "the quarantine": world.quarantine,
        "the ending": world.ending != usual.ending,
        counted(len(game.one(House).rules), "house rule"): game.one(House).rules,
    }
    yield from (what for what, there in scenario.items() if there)


def _of_people(game: Game) -> Iterator[str]:
    player, others = player_of(game), companions_of(game)
    stress, everyone = game.rules(SurvivorRules).start.stress, [player, *others]
    yield f"the nourishment of {player.name} ({player.nourishment})"
    lost: dict[str, Iterable[Sheet]] = {
        "the traits of": [player] if player.traits else [],
        "that someone plays": (who for who in others if who.player),
        "the age of": (who for who in others if who.human and who.age != Sheet.model_fields["age"].default),
        "the stress of": (who for who in others if who.stress != stress),
        "the skills of": (who for who in others if who.skills),
        "the afflictions and virtues of": (who for who in others if who.afflictions or who.virtues),
        "the traumas, scars and bonds of": (who for who in everyone if who.traumas or who.scars or who.bonds),
        "the notes on": (who for who in everyone if who.notes),
        "the time left to the bitten:": (who for who in everyone if who.turns_at is not None),
        "who is away or set aside:": (who for who in everyone if who.team or who.absent),
        "who is dead or gone:": (who for who in game.all(Sheet) if who.gone and who.in_party),
        "the foes:": (who for who in game.all(Sheet) if who.foe and not who.gone),
    }
    for what, people in lost.items():
        yield from _some(what, (who.name for who in people))


def _of_things(game: Game) -> Iterator[str]:
    """Every named thing of a kind that a save has no list for, such as timers, groups and teams."""
    saved = (Sheet, Project, Place, ScentSource)
    for noun, kind in game.rulebook.classes.items():
        if issubclass(kind, Named) and not issubclass(kind, saved):
            yield from _some(f"the {noun}", (each.name for each in game.all(kind) if each is not rivals(game)))
    yield from _some("the tests and the length of", (p.name for p in game.all(Project) if not p.kind and not p.done))
