"""Checks, and skills that grow by them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import require_able
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import (
    Amount,
    Between,
    Edge,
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

from .badges import award
from .numbers import SurvivorRules
from .sheet import LEVELS, Level, Member, Sheet, Skill, survivors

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


def hampered(game: Game, who: Sheet, chance: Sum, *, strength: bool = False, bonus: int = 0) -> Sum:
    """A chance after exhaustion, injuries, youth and a tip."""
    rules = game.rules(SurvivorRules).check
    chance.add("exhausted", -rules.exhausted * exhausted(game, who))
    for injury in who.injuries:
        chance.add(injury.excuse, -rules.injury)
    chance.add("young", -rules.young * (strength and who.human and who.age <= rules.young_to))
    return bounded(game, chance.add(f"{who.tip}'s tip", rules.tip * bool(who.tip)).add("the GM", bonus))


def bounded(game: Game, chance: Sum) -> Sum:
    rules = game.rules(SurvivorRules).check
    return chance.become("at least", max(rules.least, chance.value)).become("at most", min(rules.most, chance.value))


def chance_of(game: Game, who: Sheet, skill: str, *, strength: bool = False, bonus: int = 0) -> Sum:
    rules, level = game.rules(SurvivorRules).check, who.level(skill)
    if level == "learned" and skill in rules.certain:
        return Sum("learned", 100)
    base = Sum("no skill" if level == "none" else level, rules.chance[level])
    return hampered(game, who, base, strength=strength or skill in rules.strength, bonus=bonus)


class Test(NamedTuple):
    purpose: str
    skill: str = ""
    chance: Sum | None = None
    """Without one, it is the skill's own."""
    edge: Edge = "none"
    rule: str = "siege.check"
    secret: bool = False
    """Whether its chance would give a secret away."""


def roll_under(game: Game, who: Sheet, test: Test, chance: Sum, outcomes: Sequence[str], near: int = 0) -> str:
    """A d100 at or under the chance. With `near`, a miss by that much has the middle outcome."""

    def grade(face: int) -> str:
        return outcomes[0 if face <= chance.value else 1 if face <= chance.value + near else -1]

    trial = Trial.edged(100, grade, test.edge, high_is_good=False, wanted=outcomes[0])
    rolled = attempt(game, trial, test.purpose, who)
    good = rolled.outcome == outcomes[0]
    said = f"{who}, {test.purpose}: {rolled} against {chance}, {rolled.outcome}."
    game.say(said, test.rule, tone="good" if good else "bad", public=not who.foe and not test.secret)
    game.result(outcome=rolled.outcome, chance=chance.value, target=chance.value, dice=list(rolled.faces))
    who.tip = ""
    return rolled.outcome


def try_skill(game: Game, who: Sheet, test: Test) -> str:
    """A check outside a fight: `success`, `cost` or `failure`. It is practice, and botched building is loud."""
    rules = game.rules(SurvivorRules).check
    chance = test.chance or chance_of(game, who, test.skill)
    if (who.sure or chance.value >= 100) and not game.inputs.result:
        game.stake(Trial(1, lambda _: "success").chance)
        outcome, winded = "success", chance.value < 100
        who.sure = who.sure and not winded
        game.tell(f"{who}, {test.purpose}: {'on a second wind' if winded else 'learned'}, a sure success.", test.rule)
        game.result(outcome=outcome, chance=100)
    else:
        outcome = roll_under(game, who, test, chance, ("success", "cost", "failure"), rules.cost_within)
    if outcome == "failure" and test.skill in rules.loud:
        make_noise(game, "botched-work", who)
    if test.skill in skill_names(game):
        practise(game, who, test.skill, succeeded=outcome == "success")
    return outcome


def practise(game: Game, who: Sheet, skill: str, *, succeeded: bool) -> None:
    """A first attempt begins a skill, and enough successes teach it."""
    rules, rule = game.rules(SurvivorRules).check, "siege.skills"
    if who.foe or not who.human or who.knows(skill, "learned") or not open_to(game, who, skill):
        return
    known = who.skills.get(skill)
    new, known = not known, known or Skill(name=skill_title(skill))
    known = known.but(successes=known.successes + succeeded)
    learned = succeeded and known.successes >= rules.successes
    who.skills = {**who.skills, skill: known.but(level="learned") if learned else known}
    if learned:
        game.tell(f"{who} has learned {known.name}.", rule, tone="good")
        if skill in _BADGES and who.player:
            award(game, _BADGES[skill])
    elif new or succeeded:
        game.tell(f"{who} is{' now' * new} practicing {known.name}: {known.successes} of {rules.successes}.", rule)


def open_to(game: Game, who: Sheet, skill: str) -> bool:
    """Whether they have learned the skill that this one builds on."""
    first = game.rules(SurvivorRules).check.builds_on.get(skill)
    return not first or who.knows(first, "learned") or who.knows(skill)


def require_skill(game: Game, who: Sheet, skill: str, level: Level = "practicing", rule: str = "") -> None:
    has = "only practicing it" if who.knows(skill) else "without it: a `check` or `practice` begins it"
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
    try_skill(game, who, Test("a check" if skill == "none" else words(skill), skill, chance, edge))


@command("tip Ben Ana", rule="siege.mentoring")
def tip(game: Game, from_: Member, to: Member) -> None:
    """A word of advice: a small bonus on someone's next roll. It teaches nothing."""
    require_able(game, from_)
    game.require(from_ is not to and from_.human, "A tip comes from another person")
    game.require(from_.skills or from_.traits, f"{from_} has no skill or trait to draw on")
    to.tip = from_.name
    game.tell(f"{from_} gives {to} a tip: +{game.rules(SurvivorRules).check.tip} on the next roll.")


def _skill_key(game: Game, key: str) -> str:
    if not key:
        raise Refusal("Name the skill, as in: set Ana.skills.crafting=learned")
    return match(key, skill_names(game), "skill")


@readable(Sheet)
def get_skills(game: Game, who: Sheet, key: str) -> Level | dict[str, Level]:
    return who.level(_skill_key(game, key)) if key else {name: skill.level for name, skill in who.skills.items()}


def _read_level(word: str) -> Level:
    return match(word.lower().replace("practis", "practic"), LEVELS, "skill level")


@writable(Sheet)
def set_skills(game: Game, who: Sheet, key: str, value: Annotated[Level, ReadBy(_read_level)]) -> None:
    skill = _skill_key(game, key)
    known, full = who.skills.get(skill), game.rules(SurvivorRules).check.successes
    successes = full if value == "learned" else known.successes if known and known.level == value else 0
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
