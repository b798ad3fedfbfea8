"""Checks, and skills that grow by them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from gmscreen.rules.common.fights.edge import edge_from
from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import require_able, require_together
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import (
    Amount,
    Between,
    Edge,
    Event,
    Game,
    OneOf,
    ReadBy,
    Refusal,
    Sum,
    Trial,
    attempt,
    command,
    fold,
    match,
    readable,
    words,
    writable,
)
from gmscreen.rules.siege.advantages import Advantages

from .badges import award
from .numbers import SurvivorRules
from .sheet import LEVELS, Member, Sheet, Skill, SkillLevel, survivors

_BADGES = {"first-aid": "Master Healer", "crafting": "Master Crafter", "firearms": "Gunslinger"}
Bonus = Annotated[int, Between(-100, 100)]


def skill_names(game: Game) -> list[str]:
    """The text's skills, and any other that is on a sheet."""
    own = (skill for who in survivors(game) for skill in who.skills)
    return list(dict.fromkeys([*map(fold, game.rules(SurvivorRules).check.skills), *own]))


SkillName = Annotated[str, OneOf(skill_names)]


def skill_title(skill: str) -> str:
    return words(skill).title()


@readable(Sheet)
def exhausted(game: Game, who: Sheet) -> bool:
    return not who.foe and who.pe < game.rules(SurvivorRules).energy.exhausted_below


def with_modifiers(game: Game, who: Sheet, chance: Sum, *, strength: bool = False, bonus: int = 0) -> Sum:
    """A chance after exhaustion, injuries, youth, strength and a tip."""
    rules = game.rules(SurvivorRules).check
    if exhausted(game, who):
        chance.add("exhausted", -rules.exhausted)
    for injury in who.injuries:
        chance.add(injury.excuse, -rules.injury)
    if strength and who.human and who.age <= rules.young_to:
        chance.add("young", -rules.young)
    if strength and who.is_("strong"):
        chance.add("strong", game.rules(Advantages).traits.strong_bonus)
    if who.tip:
        chance.add("a tip", rules.tip)
    chance.add("the GM", bonus)
    return clamp_chance(game, chance)


def clamp_chance(game: Game, chance: Sum) -> Sum:
    rules = game.rules(SurvivorRules).check
    chance.become("at least", max(rules.least, chance.value))
    chance.become("at most", min(rules.most, chance.value))
    return chance


def chance_of(game: Game, who: Sheet, skill: str, *, strength: bool = False, bonus: int = 0) -> Sum:
    rules = game.rules(SurvivorRules).check
    level = who.level(skill)
    if level == "learned" and skill in rules.certain:
        return Sum("learned", 100)
    base = Sum("no skill" if level == "none" else level, rules.chance[level])
    traits = game.rules(Advantages).traits
    if level != "none" and who.is_("skilful", "skillful"):
        base.add("skilful", traits.skilful_bonus)
    if skill in traits.resourceful_skills and who.is_("resourceful"):
        base.add("resourceful", traits.resourceful_bonus)
    return with_modifiers(game, who, base, strength=strength or skill in rules.strength, bonus=bonus)


class SkillCheck(NamedTuple):
    purpose: str
    skill: str = ""
    chance: Sum | None = None
    """Without one, it is the skill's own."""
    edge: Edge | None = None
    """Without one, it follows from their conditions."""
    rule: str = "siege.check"
    secret: bool = False
    """Whether its chance would give a secret away."""


def roll_under(
    game: Game, who: Sheet, skill_check: SkillCheck, chance: Sum, outcomes: Sequence[str], near: int = 0
) -> str:
    """A d100 at or under the chance. With `near`, a miss by that much has the middle outcome."""

    def grade(face: int) -> str:
        if face <= chance.value:
            return outcomes[0]
        if face <= chance.value + near:
            return outcomes[1]
        return outcomes[-1]

    edge = skill_check.edge
    if edge is None and who.conditions:
        edge = edge_from(game, (), (), who)
    trial = Trial.edged(100, grade, edge or "none", high_is_good=False, wanted=outcomes[0])
    rolled = attempt(game, trial, skill_check.purpose, who)
    good = rolled.outcome == outcomes[0]
    verdict = "success at a cost" if rolled.outcome == "cost" else rolled.outcome
    game.say(
        f"{who}, {skill_check.purpose}: {verdict}.",
        skill_check.rule,
        tone="good" if good else "bad",
        working=f"{rolled} against {chance}",
        event=Event("check", who.id, rolled.outcome),
        public=who.in_party and not skill_check.secret,
    )
    game.result(outcome=rolled.outcome, chance=chance.value, target=chance.value, dice=list(rolled.faces))
    who.tip = ""
    return rolled.outcome


def try_skill(game: Game, who: Sheet, skill_check: SkillCheck) -> str:
    """A check outside a fight: `success`, `cost` or `failure`. It is practice, and botched building is loud."""
    rules = game.rules(SurvivorRules).check
    chance = skill_check.chance or chance_of(game, who, skill_check.skill)
    if (who.sure or chance.value >= 100) and not game.inputs.result:
        game.stake(Trial(1, lambda _: "success").chance)
        outcome = "success"
        reason = "learned"
        if chance.value < 100:
            who.sure = False
            reason = "on a second wind"
        game.tell(
            f"{who}, {skill_check.purpose}: a sure success.",
            skill_check.rule,
            working=reason,
            event=Event("check", who.id, outcome),
        )
        game.result(outcome=outcome, chance=100)
    else:
        outcome = roll_under(game, who, skill_check, chance, ("success", "cost", "failure"), rules.cost_within)
    if outcome == "failure" and skill_check.skill in rules.loud:
        make_noise(game, "botched-work", who)
    if skill_check.skill in skill_names(game):
        practise(game, who, skill_check.skill, succeeded=outcome == "success")
    return outcome


def practise(game: Game, who: Sheet, skill: str, *, succeeded: bool) -> None:
    """A first attempt begins a skill, and enough successes teach it."""
    rules = game.rules(SurvivorRules).check
    rule = "siege.skills"
    if who.foe or not who.human or who.knows(skill, "learned") or not open_to(game, who, skill):
        return
    new = skill not in who.skills
    known = who.skills.get(skill) or Skill(name=skill_title(skill))
    if succeeded:
        known = known.but(successes=known.successes + 1)
    learned = succeeded and known.successes >= rules.successes
    who.skills = {**who.skills, skill: known.but(level="learned") if learned else known}
    if learned:
        who.today = who.today.but(once=(*who.today.once, f"learned {skill}"))
        game.tell(f"{who} has learned {known.name}.", rule, tone="good")
        if skill in _BADGES and who.player:
            award(game, _BADGES[skill])
    elif new or succeeded:
        verb = "is now practicing" if new else "is practicing"
        game.tell(f"{who} {verb} {known.name}.", rule, working=f"{known.successes} of {rules.successes} successes")


def open_to(game: Game, who: Sheet, skill: str) -> bool:
    """Whether they have learned the skill that this one builds on."""
    first = game.rules(SurvivorRules).check.builds_on.get(skill)
    return not first or who.knows(first, "learned") or who.knows(skill)


def require_skill(game: Game, who: Sheet, skill: str, level: SkillLevel = "practicing", rule: str = "") -> None:
    has = "only practicing it" if who.knows(skill) else "without it: `practice` begins it"
    game.require(who.knows(skill, level), f"This takes {skill_title(skill)} ({level}), and {who} is {has}", rule)


def _tasks(game: Game) -> list[str]:
    return ["none", "strength", *skill_names(game)]


@command("check Ana crafting", "check Ana strength mod=-10", key="c", asks=("skill",), rule="siege.check", odds=True)
def check(
    game: Game,
    who: Sheet,
    skill: Annotated[str, OneOf(_tasks)] = "none",
    *,
    mod: Bonus = 0,
    strenuous: bool = False,
    options: CheckOptions,
) -> None:
    """Roll d100 under a skill's chance. Three successes teach the skill."""
    require_able(game, who)
    if skill == "none":
        skill = next((fold(topic) for topic in options.about if fold(topic) in skill_names(game)), skill)
    game.require(open_to(game, who, skill), f"{skill_title(skill)} builds on a skill that {who} has not learned")
    edge = options.edge(game, who, about=(skill,))
    chance = chance_of(game, who, skill, strength=strenuous, bonus=mod)
    if (who.sure or chance.value >= 100) and game.inputs.dice:
        game.roll(100, "a check that cannot fail", who)  # The table had already rolled.
    try_skill(game, who, SkillCheck("a check" if skill == "none" else words(skill), skill, chance, edge))


@command("tip Ben Ana", rule="siege.mentoring")
def tip(game: Game, from_: Member, to: Member) -> None:
    """A word of advice: a small bonus on someone's next roll. It teaches nothing."""
    require_able(game, from_)
    require_together(game, from_, to)
    game.require(from_ is not to and from_.human, "A tip comes from another person")
    game.require(from_.skills or from_.traits, f"{from_} has no skill or trait to draw on")
    to.tip = from_.name
    game.tell(f"{from_} gives {to} a tip.", working=f"+{game.rules(SurvivorRules).check.tip} on the next roll")


def _skill_key(game: Game, key: str) -> str:
    if not key:
        raise Refusal("Name the skill, as in: set Ana.skills.crafting=learned")
    return match(key, skill_names(game), "skill")


@readable(Sheet)
def get_skills(game: Game, who: Sheet, key: str) -> SkillLevel | dict[str, SkillLevel]:
    return who.level(_skill_key(game, key)) if key else {name: skill.level for name, skill in who.skills.items()}


def _read_level(word: str) -> SkillLevel:
    return match(word.lower().replace("practis", "practic"), LEVELS, "skill level")


@writable(Sheet)
def set_skills(game: Game, who: Sheet, key: str, value: Annotated[SkillLevel, ReadBy(_read_level)]) -> None:
    skill = _skill_key(game, key)
    known = who.skills.get(skill)
    full = game.rules(SurvivorRules).check.successes
    successes = 0
    if value == "learned":
        successes = full
    elif known and known.level == value:
        successes = known.successes
    changed = {skill: Skill(name=known.name if known else skill_title(skill), level=value, successes=successes)}
    who.skills = {name: each for name, each in {**who.skills, **changed}.items() if each.level != "none"}


@readable(Sheet)
def get_practice(game: Game, who: Sheet, key: str) -> int | dict[str, int]:
    counts = {name: skill.successes for name, skill in who.skills.items()}
    return counts.get(_skill_key(game, key), 0) if key else counts


@writable(Sheet)
def set_practice(game: Game, who: Sheet, key: str, value: Amount) -> None:
    skill = _skill_key(game, key)
    who.skills = {**who.skills, skill: who.skills.get(skill, Skill(name=skill_title(skill))).but(successes=value)}
