"""Making people: adding survivors, and the profiles of companions and of strangers who are met."""

from typing import Annotated, cast

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.common.people.strangers import StrangerRules
from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.common.world.people import side
from gmscreen.rules.kernel import Between, Event, Game, Label, Name, OneOf, SideChanged, command, fold, listed, on
from gmscreen.rules.kernel.signals import BackInPlay
from gmscreen.rules.siege.day.actions import join_the_day
from gmscreen.rules.siege.scenes.numbers import Generation
from gmscreen.rules.siege.scenes.prompts import SceneRaised
from gmscreen.rules.siege.world import World

from .neighbours import add_known_person, known_people
from .numbers import SurvivorRules
from .sheet import Sheet, Skill, companions
from .skills import SkillName, skill_title
from .stress import clamp_score

RULE = "siege.npcs"


def fresh_name(game: Game) -> str:
    """A given name that nobody has, by a first letter that is free if one is."""
    everyone = game.all(Sheet)
    taken = {fold(each.name) for each in everyone}
    initials = {fold(each.name)[:1] for each in everyone if not each.hidden}
    names = game.rules(StrangerRules).strangers.given_names
    free = [name for name in names if fold(name) not in taken]
    apart = [name for name in free if fold(name)[:1] not in initials]
    return free_name(game, game.pick(apart or free or names, "a name"), Sheet)


def _traits(game: Game) -> tuple[str, str]:
    tables = game.rules(Generation).makings
    good = game.pick(tables.good_traits, "a good trait")
    fitting = [bad for bad in tables.bad_traits if bad != tables.opposites.get(fold(good))]
    return good, game.pick(fitting or tables.bad_traits, "a bad trait")


def _looks(game: Game) -> str:
    return draw_line(game, "their looks", game.rules(StrangerRules).strangers.looks)


def complete_profile(game: Game, who: Sheet) -> None:
    """What a companion's profile still lacks. A player's sheet is theirs to fill."""
    tables = game.rules(Generation).makings
    if who.player:
        return
    if who.animal:
        who.traits = who.traits or (tables.animal_traits.get(fold(who.animal), tables.animal_traits["other"]),)
        return
    who.traits = who.traits or _traits(game)
    who.look = who.look or _looks(game)
    who.goal = who.goal or draw_line(game, "a hidden goal", tables.goals)
    if not who.skills and tables.background_level != "none":
        skill = game.pick(tables.backgrounds, "their background")
        level = tables.background_level
        successes = game.rules(SurvivorRules).check.successes if level == "learned" else 0
        who.skills = {skill: Skill(name=skill_title(skill), level=level, successes=successes)}
    game.say(
        f"{who}: {listed(who.traits)}, knows {listed(each.name for each in who.skills.values())}; wants to {who.goal}.",
        RULE,
    )


def starting_morale(game: Game, relation: str, animal: str) -> int:
    rules = game.rules(SurvivorRules).morale
    said = set(fold(relation).split("-"))
    if animal:
        kin = "pet"
    elif said & set(rules.family):
        kin = "family"
    elif "friend" in said:
        kin = "friend"
    else:
        kin = "other"
    return rules.start.get(kin, rules.start["other"])


def _relations(game: Game) -> list[str]:
    return ["family", "friend", "neighbour", "coworker", "stranger"]


@command("add Ana age=30", "add Ben relation=friend", "add Rex animal=dog", "add Cleo player", rule="siege.setup")
def add(
    game: Game,
    name: Name,
    *,
    age: Annotated[int, Between(0, 150)] = 30,
    relation: Annotated[str, OneOf(_relations, others=True)] = "",
    animal: Annotated[str, OneOf(lambda game: ("dog", "cat", "horse"), others=True), Label("Animal, if one")] = "",
    traits: tuple[Name, ...] = (),
    skills: Annotated[tuple[SkillName, ...], Label("Learned skills")] = (),
    goal: Annotated[str, Label("Hidden goal")] = "",
    player: Annotated[bool, Label("A player's")] = False,
) -> None:
    """Add a survivor or an animal. The first human is the leader, and a player's."""
    world = game.one(World)
    rules = game.rules(SurvivorRules)
    leads = not animal and not any(who.player and who.in_party and not who.gone for who in game.all(Sheet))
    if not world.begun and not (animal or player or leads) and len(companions(game)) >= rules.start.most_companions:
        game.say(f"The rules start with at most {rules.start.most_companions} companions.", tone="warn")
    learned = {
        skill: Skill(name=skill_title(skill), level="learned", successes=rules.check.successes) for skill in skills
    }
    who = Sheet(name=name, age=age, relation=relation, animal=fold(animal), traits=traits, skills=learned, goal=goal)
    who.player = leads or (player and not animal)
    who.morale = starting_morale(game, relation, animal)
    who.pe = rules.start.pe
    who.nourishment = rules.start.nourishment
    who.stress = who.resolved_to = rules.start.stress
    who = enlist(game, who)
    _arrives_late(game, who)
    if leads:
        world.leader = who.id
        if world.ending == "death":
            world.ending = "none"
    if leads:
        role = "the leader"
    elif animal:
        role = f"a {who.animal}"
    elif relation:
        role = relation
    elif player:
        role = "a player's"
    else:
        role = "a companion"
    game.tell(f"{who} joins: {role}.", event=Event("joined", who.id))
    if world.begun or animal:
        complete_profile(game, who)


@on(SceneRaised)
def someone_is_met(game: Game, event: SceneRaised) -> None:
    """A neighbour not yet met, or else a stranger, with a secret profile."""
    if not event.scene.stranger or event.prompt.stranger:
        return
    unmet = [each for each in known_people(game) if each.nowhere and not (each.met or each.lost or each.hidden)]
    met = game.pick(unmet, "who it is") if unmet else add_known_person(game, fresh_name(game), "stranger")
    met.met = True
    met.traits = met.traits or _traits(game)
    met.look = met.look or _looks(game)
    met.goal = met.goal or draw_line(game, "their need", game.rules(Generation).makings.goals)
    dice = game.rules(SurvivorRules).morale.stranger_stress
    met.stress = clamp_score(game.roll_dice(dice, "their stress", secret=True).total)
    event.prompt.stranger = met.id
    game.say(
        f"{met} wants to {met.goal}.",
        RULE,
        working=f"{listed(met.traits)}, stress {met.stress}, with {met.look}",
        event=Event("met", met.id),
    )
    if game.one(World).philosophy == "bunker":
        game.say("The boarded house makes them wary.", RULE)
    elif game.one(World).philosophy == "perimeter":
        game.say("The tended grounds give them hope.", RULE)


Known = Annotated[Sheet, OneOf(lambda game: [who.name for who in known_people(game)])]


@command("recruit Pruitt", rule=RULE)
def recruit(game: Game, who: Known) -> None:
    """Take someone known into the group, at neutral morale."""
    side(game, who, "party")
    complete_profile(game, who)


@on(SideChanged)
def a_sheet_for_the_new_side(game: Game, event: SideChanged) -> None:
    """A foe needs hit points, and a new survivor starts with what is left of the day."""
    who = cast("Sheet", event.who)
    who.met = True
    if who.foe and not who.hp:
        who.kind = who.kind or "raider"
        who.hp = who.max_hp = who.max_hp or game.rules(SurvivorRules).combat.foes["raider"]
    if who.in_party:
        who.lost = False
        who.resolved_to = who.stress
        _arrives_late(game, who)


@on(BackInPlay)
def back_for_the_rest_of_the_day(game: Game, event: BackInPlay) -> None:
    _arrives_late(game, cast("Sheet", event.who))


def _arrives_late(game: Game, who: Sheet) -> None:
    if game.one(World).begun:
        join_the_day(game, who)
