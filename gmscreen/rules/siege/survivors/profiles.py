"""Making people: profiles for companions, and the strangers and neighbours who are met."""

from typing import Annotated

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.common.people.strangers import Strangers
from gmscreen.rules.kernel import Between, Game, Gone, Label, Name, OneOf, command, fold, listed, on
from gmscreen.rules.siege.scenes.numbers import Generation
from gmscreen.rules.siege.scenes.prompts import Raised
from gmscreen.rules.siege.world import Neighbour, World

from .numbers import SurvivorRules
from .sheet import Sheet, Skill, companions, humans
from .skills import SkillName, skill_title
from .stress import within

RULE = "siege.npcs"


def fresh_name(game: Game) -> str:
    """A given name that nobody has, by a first letter that is free if one is."""
    everyone = [*game.all(Sheet), *game.all(Neighbour)]
    taken, initials = {fold(each.name) for each in everyone}, {fold(e.name)[:1] for e in everyone if not e.hidden}
    names = game.rules(Strangers).strangers.given_names
    free = [name for name in names if fold(name) not in taken]
    apart = [name for name in free if fold(name)[:1] not in initials]
    return free_name(game, game.pick(apart or free or names, "a name"), Sheet)


def _traits(game: Game) -> tuple[str, str]:
    makings = game.rules(Generation).makings
    return game.pick(makings.good_traits, "a good trait"), game.pick(makings.bad_traits, "a bad trait")


def _looks(game: Game) -> str:
    return game.pick(game.rules(Strangers).strangers.looks, "their looks")


def flesh_out(game: Game, who: Sheet) -> None:
    """What a companion's profile still lacks. A player's sheet is theirs to fill."""
    makings = game.rules(Generation).makings
    if who.player:
        return
    if who.animal:
        who.traits = who.traits or (makings.animal_traits.get(fold(who.animal), makings.animal_traits["other"]),)
        return
    who.traits, who.looks = who.traits or _traits(game), who.looks or _looks(game)
    who.goal = who.goal or game.pick(makings.goals, "a hidden goal")
    if not who.skills and makings.background_level != "none":
        skill, level = game.pick(makings.backgrounds, "their background"), makings.background_level
        successes = game.rules(SurvivorRules).check.successes * (level == "learned")
        who.skills = {skill: Skill(name=skill_title(skill), level=level, successes=successes)}
    game.say(
        f"{who}: {listed(who.traits)}, knows {listed(s.name for s in who.skills.values())}; wants to {who.goal}.", RULE
    )


def starting_morale(game: Game, relation: str, animal: str) -> int:
    rules, said = game.rules(SurvivorRules).morale, set(fold(relation).split("-"))
    kin = "pet" if animal else "family" if said & set(rules.family) else "friend" if "friend" in said else "other"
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
    world, rules = game.one(World), game.rules(SurvivorRules)
    leads = not animal and not any(who.player and not who.gone for who in game.all(Sheet))
    if not world.begun and not (animal or player or leads) and len(companions(game)) >= rules.start.most_companions:
        game.say(f"The rules start with at most {rules.start.most_companions} companions.", tone="warn")
    learned = {s: Skill(name=skill_title(s), level="learned", successes=rules.check.successes) for s in skills}
    who = Sheet(name=name, age=age, relation=relation, animal=fold(animal), traits=traits, skills=learned, goal=goal)
    who.player, who.morale = (player and not animal) or leads, starting_morale(game, relation, animal)
    who.pe, who.nourishment = rules.start.pe, rules.start.nourishment
    who.stress = who.resolved_to = rules.start.stress
    enlist(game, who)
    if leads:
        world.leader, world.ending = who.id, "none" if world.ending == "death" else world.ending
    role = (
        "the leader"
        if leads
        else f"a {who.animal}"
        if animal
        else relation or ("a player's" if player else "a companion")
    )
    game.tell(f"{who} joins: {role}.")
    if world.begun or animal:
        flesh_out(game, who)


@command('neighbour "Mrs. Pruitt" where="the toll house"', rule=RULE)
def neighbour(game: Game, name: Name, *, where: str = "", relation: str = "neighbour") -> None:
    """Note someone who lives nearby. Those not yet met are the first to turn up."""
    known = game.add(
        Neighbour(
            name=name, location=where or game.pick(game.rules(Generation).makings.addresses, "where"), relation=relation
        )
    )
    game.tell(f"{known} lives nearby: {known.location}.")


@on(Raised)
def someone_is_met(game: Game, event: Raised) -> None:
    """A neighbour not yet met, or else a stranger, with a secret profile."""
    if not event.scene.stranger or event.prompt.stranger:
        return
    unmet = [each for each in game.all(Neighbour) if not each.met and not each.lost]
    met = (
        game.pick(unmet, "who it is")
        if unmet
        else game.add(Neighbour(name=free_name(game, fresh_name(game), Neighbour), relation="stranger"))
    )
    met.met, met.traits, met.looks = True, met.traits or _traits(game), met.looks or _looks(game)
    met.goal = met.goal or game.pick(game.rules(Generation).makings.goals, "their need")
    dice = game.rules(SurvivorRules).morale.stranger_stress
    met.stress = within(game.roll_dice(dice, "their stress", secret=True).total)
    event.prompt.stranger = met.id
    view = {"bunker": " The boarded house makes them wary.", "perimeter": " The tended grounds give them hope."}
    profile = f"{listed(met.traits)}, stress {met.stress}, with {met.looks}; wants to {met.goal}"
    game.say(f"{met}: {profile}.{view.get(game.one(World).philosophy, '')}", RULE)


@command("recruit Pruitt", rule=RULE)
def recruit(game: Game, who: Neighbour) -> None:
    """Take someone known into the group, at neutral morale."""
    game.remove(who)
    add(game, name := free_name(game, who.name, Sheet), traits=who.traits, goal=who.goal)
    joined = next(each for each in humans(game) if each.name == name)
    joined.relation, joined.looks = who.relation, who.looks or joined.looks
    joined.stress = joined.resolved_to = who.stress


@on(Gone)
def those_who_leave_are_out_there(game: Game, event: Gone) -> None:
    who = game.find(Sheet, event.who.id)
    if who and who.gone == "left" and who.human and not who.foe:
        game.add(
            Neighbour(
                name=free_name(game, f"{who.name[:70]} (gone)", Neighbour),
                met=True,
                lost=True,
                looks=who.looks,
                relation=who.relation,
            )
        )
