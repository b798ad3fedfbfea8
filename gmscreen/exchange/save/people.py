"""The player and the companions, in and out of a save."""

from typing import Any

from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.kernel import HOUR, Game, fold
from gmscreen.rules.siege.health.injuries import BITE, injury_called
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.profiles import starting_morale
from gmscreen.rules.siege.survivors.sheet import Sheet, Skill, SkillLevel, Today
from gmscreen.rules.siege.world import World

from .names import name_apart, saved_name, spelt
from .schema import Companion, Equipment, Save, SkillStatus

Json = dict[str, Any]
_LEVELS: dict[SkillStatus, SkillLevel] = {"Practicing": "practicing", "Learned": "learned"}


def load_people(game: Game, save: Save) -> None:
    stats, start = save.player_stats, game.rules(SurvivorRules).start
    stress = start.stress if stats.stress is None else stats.stress
    skills = (
        Skill(name=spelt(each.skill_name), level=_LEVELS[each.status], successes=each.practice_attempts)
        for each in save.player_skills
    )
    player = _enlisted(
        game,
        stats.injuries,
        stats.equipment,
        name=save.player_profile.name,
        player=True,
        age=save.player_profile.age,
        pe=stats.pe,
        stress=stress,
        resolved_to=stress,
        today=Today(second_wind=stats.second_wind_used_today),
        afflictions=tuple(map(spelt, stats.afflictions)),
        virtues=tuple(map(spelt, stats.virtues)),
        skills={fold(skill.name): skill for skill in skills},
    )
    world = game.one(World)
    world.leader, world.badges = player.id, tuple(map(spelt, stats.badges))
    for companion in save.companions:
        _load_companion(game, companion)


def _load_companion(game: Game, companion: Companion) -> None:
    rules, relation = game.rules(SurvivorRules), spelt(companion.relationship)
    words, animal = fold(relation).split("-"), ""
    if companion.type == "animal":
        animal = next((word for word in words if word in rules.meals.rations and word != "human"), "animal")
    _enlisted(
        game,
        companion.injuries,
        companion.equipment,
        name=companion.name,
        relation=relation,
        animal=animal,
        traits=tuple(map(spelt, companion.traits)),
        morale=starting_morale(game, relation, animal) if companion.morale is None else companion.morale,
        pe=companion.pe,
        nourishment=companion.nourishment_status and fold(companion.nourishment_status),
        goal=companion.hidden_goal,
        flags=tuple(companion.memory_flags),
    )


def _enlisted(game: Game, injuries: list[str], worn: Equipment, **given: Any) -> Sheet:
    """What the save does not say is as at the start of a game, except that after Day 1 people have eaten."""
    rules = game.rules(SurvivorRules)
    fed = rules.start.nourishment if game.day == 1 else "sustained"
    usual = {"pe": rules.start.pe, "stress": rules.start.stress, "nourishment": fed}
    who = Sheet.model_validate(usual | {field: value for field, value in given.items() if value is not None})
    who.head, who.body = spelt(worn.head), spelt(worn.body)
    who.injuries = tuple(injury_called(game, spelt(name)) for name in injuries)
    if who.human and who.suffers(BITE):
        who.turns_at = game.now + rules.injuries.bite_hours * HOUR
    name_apart(game, who)
    return enlist(game, who)


def dump_player(game: Game, who: Sheet) -> Json:
    return {
        "playerProfile": {"name": saved_name(game, who), "age": who.age},
        "playerStats": {
            "pe": who.pe,
            "stress": who.stress,
            "secondWindUsedToday": who.today.second_wind,
            "afflictions": list(who.afflictions),
            "virtues": list(who.virtues),
            "injuries": [injury.name for injury in who.injuries],
            "badges": list(game.one(World).badges),
            "equipment": _equipment(who),
        },
        "playerSkills": [
            {"skillName": spelt(skill.name), "status": skill.level.title(), "practiceAttempts": skill.successes}
            for skill in who.skills.values()
            if skill.level != "none"
        ],
    }


def dump_companion(game: Game, who: Sheet) -> Json:
    species = "" if who.animal == "animal" else who.animal
    return {
        "name": saved_name(game, who),
        "relationship": spelt(who.relation or species),
        "type": "human" if who.human else "animal",
        "traits": list(map(spelt, who.traits)),
        "morale": who.morale,
        "pe": who.pe,
        "nourishmentStatus": who.nourishment.title(),
        "injuries": [injury.name for injury in who.injuries],
        "equipment": _equipment(who),
        "hiddenGoal": who.goal,
        "memoryFlags": list(who.flags),
    }


def _equipment(who: Sheet) -> Json:
    return {"head": spelt(who.head), "body": spelt(who.body)}
