"""Quiet moments: talking, reading, studying, teaching and planning."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Literal

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.people.party import require_able, require_together
from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.common.stock.commands import KnownItem
from gmscreen.rules.common.stock.items import pay, within_reach
from gmscreen.rules.kernel import Game, OneOf, Refusal, command, listed
from gmscreen.rules.night.meters import start_smell
from gmscreen.rules.night.tonight import Siege, besieged_tonight
from gmscreen.rules.siege.advice.priorities import goals
from gmscreen.rules.siege.items.gear import has, match_loosely, titled
from gmscreen.rules.siege.items.names import name_in
from gmscreen.rules.siege.items.numbers import Comfort, ItemRules
from gmscreen.rules.siege.scenes.numbers import Generation
from gmscreen.rules.siege.story.lessons import passes_a_test
from gmscreen.rules.siege.story.narration import moments, remark
from gmscreen.rules.siege.survivors.badges import earn_for_evening
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Other, Sheet, humans
from gmscreen.rules.siege.survivors.skills import (
    SkillCheck,
    SkillName,
    chance_of,
    clamp_chance,
    open_to,
    practise,
    require_skill,
    skill_title,
    try_skill,
)
from gmscreen.rules.siege.survivors.stress import dispirited, followers, group_morale, mood, shift_morale, shift_stress
from gmscreen.rules.siege.travel.places import discover
from gmscreen.rules.siege.world import World

from .actions import doing
from .numbers import DayRules
from .today import closes_at

RULE = "siege.downtime"


def is_evening(game: Game) -> bool:
    return besieged_tonight(game) or game.now > closes_at(game)


def has_stayed_up(who: Sheet) -> bool:
    return "evening" in who.today.once


@contextmanager
def _quietly(game: Game, who: Sheet, what: str, *, pe: int | None = None) -> Iterator[None]:
    """A minor action for a calm moment. Each kind helps once a day, and the evening has room for one."""
    game.require(not fighting(game) and not game.one(Siege).under_way, "That must wait until the danger is past", RULE)
    game.require(what not in who.today.once, f"{who} has had all the good of that for today", RULE)
    game.require(not has_stayed_up(who), f"{who} has stayed up for one thing already", RULE)
    with doing(game, [who], Effort(what, "minor", pe)):
        done = (*who.today.once, what)
        if is_evening(game):
            done += ("evening",)
        who.today = who.today.but(once=done)
        yield


def _require_company(game: Game, who: Sheet, other: Sheet) -> None:
    if who is other:
        raise Refusal(f"{who} needs someone else for that.")
    require_able(game, other)
    require_together(game, other, who)


@command("talk Ana Ben", rule="siege.stress")
def talk(game: Game, who: Actor, other: Other) -> None:
    """Talk through the stress. It eases both, twice as much with someone compassionate."""
    rules = game.rules(DayRules).downtime
    _require_company(game, who, other)
    with _quietly(game, who, "a talk"):
        game.tell(f"{who} sits down with {other}.")
        if other.human and not other.player:
            remark(game, other)
        if not other.player and (other.is_("selfish") or (dispirited(game, other) and not who.is_("compassionate"))):
            game.tell(f"{other} is in no mood for it.", tone="warn")
        else:
            for speaker, listener in (who, other), (other, who):
                relief = 2 * rules.talk if listener.is_("compassionate") else rules.talk
                shift_stress(game, speaker, -relief, "a talk")
        shift_morale(game, [other], rules.talk_morale, "listened to")


def comforts(game: Game) -> Mapping[str, Comfort]:
    return {**game.rules(ItemRules).books, **game.rules(ItemRules).comforts}


def at_hand_to_enjoy(game: Game, who: Sheet | None = None, *, manuals: bool = False) -> list[str]:
    known = comforts(game)
    names = dict.fromkeys(name_in(known, item.name) for item in within_reach(game, who))
    there = {name: known[name] for name in names if name in known}
    if manuals:
        return [name for name, comfort in there.items() if comfort.skills]
    return [name for name, comfort in there.items() if comfort.effect != "manual" or comfort.stress]


def _comfort(game: Game, who: Sheet, word: str, *, manuals: bool = False) -> tuple[str, Comfort]:
    there = at_hand_to_enjoy(game, who, manuals=manuals)
    if word:
        allowed = comforts(game) if game.force else there
        name = match_loosely(word, allowed, "manual" if manuals else "book or keepsake")
    elif there:
        name = there[0]
    else:
        raise Refusal(f"No {'manual' if manuals else 'book, instrument or keepsake'} is within reach of {who}.")
    return name, comforts(game)[name]


@command("enjoy Ana", "enjoy Ana guitar", rule=RULE)
def enjoy(game: Game, who: Actor, item: Annotated[str, OneOf(at_hand_to_enjoy, others=True)] = "") -> None:
    """Read a book, play an instrument, or spend a moment with a keepsake."""
    name, comfort = _comfort(game, who, item)
    with _quietly(game, who, "a pastime"):
        game.tell(f"{who} spends a while with {titled(name)}.")
        if comfort.says:
            game.tell(comfort.says)
        if comfort.used_up:
            pay(game, {name: 1}, who)
        audience = [who]
        if comfort.effect == "music":
            audience = [each for each in humans(game) if each.place == who.place]
        for each in audience:
            shift_stress(game, each, comfort.stress, titled(name))
        if game.happens(comfort.ill_omen, "an ill omen", who):
            group_morale(game, -comfort.morale, "an ill omen")
        else:
            group_morale(game, comfort.morale, titled(name))
        if comfort.scent and not who.team:
            start_smell(game, "smoke", comfort.scent, dawns=1)


Manual = Annotated[str, OneOf(lambda game: at_hand_to_enjoy(game, manuals=True), others=True)]


@command("study Ana", "study Ana joinery class", rule="siege.skills")
def study(game: Game, who: Actor, manual: Manual = "", *, class_: bool = False) -> None:
    """Study a manual: it begins its skill, or counts as a success. With Teaching, a class begins it for the others."""
    name, book = _comfort(game, who, manual, manuals=True)
    unlearned = [skill for skill in book.skills if not who.knows(skill, "learned") and open_to(game, who, skill)]
    if class_:
        require_skill(game, who, "teaching")
        game.require(any(who.knows(skill) for skill in book.skills), f"{who} must study {titled(name)} first")
    elif not unlearned:
        raise Refusal(f"{titled(name)} has nothing more to teach {who}.")
    with _quietly(game, who, "study"):
        game.tell(f"{who} {'holds a class on' if class_ else 'studies'} {titled(name)}.")
        if not class_:
            practise(game, who, unlearned[0], succeeded=who.knows(unlearned[0]))
            return
        for pupil in [each for each in humans(game) if each.place == who.place and each is not who and not each.down]:
            for skill in book.skills[:1]:
                practise(game, pupil, skill, succeeded=False)
        practise(game, who, "teaching", succeeded=True)


@command("practice Ana first-aid", rule="siege.skills", odds=True)
def practice(game: Game, who: Actor, skill: SkillName) -> None:
    """Give a major action to drilling a skill: one check, which begins it or counts toward learning it."""
    game.require(not who.knows(skill, "learned"), f"{who} has learned {skill_title(skill)} already")
    game.require(open_to(game, who, skill), f"{skill_title(skill)} builds on a skill that {who} has not learned")
    with doing(game, [who], Effort("practice")):
        try_skill(game, who, SkillCheck(f"practicing {skill_title(skill)}", skill))


@command("mentor Ben Ana first-aid", "mentor Ben Ana first-aid answer=failed", rule="siege.mentoring")
def mentor(game: Game, teacher: Actor, pupil: Other, skill: SkillName) -> None:
    """Give a lesson, with a question to read out. You say whether the pupil passes, and a pass counts as a success."""
    lesson = game.rules(SurvivorRules).morale.lesson
    _require_company(game, pupil, teacher)
    game.require(teacher.knows(skill, "learned"), f"{teacher} has not learned {skill_title(skill)}")
    game.require(skill != "teaching", "Teaching is learned by giving lessons, and not by taking them")
    game.require(
        f"learned {skill}" not in teacher.today.once, f"{teacher} learned that only today, and can teach it tomorrow"
    )
    game.require(
        not pupil.knows(skill, "learned") and open_to(game, pupil, skill),
        f"{pupil} is past that lesson, or not ready for it",
    )
    game.require(teacher.player or not dispirited(game, teacher), f"{teacher} has no heart for it, with low morale")
    with _quietly(game, pupil, "a lesson"):
        game.tell(f"{teacher} teaches {pupil} some {skill_title(skill)}.")
        if not teacher.player and mood(game, teacher) == "neutral":
            game.tell(f"{teacher} wants a favour in return.")
        passed = passes_a_test(game, teacher, pupil, skill)
        practise(game, pupil, skill, succeeded=passed)
        shift_morale(game, [teacher], lesson if passed else -lesson, "the lesson")
        practise(game, teacher, "teaching", succeeded=passed)
        if teacher.player and pupil.knows(skill, "learned"):
            earn_for_evening(game, "Mentor")


@command("rally Ana Ben", rule="siege.skills", odds=True)
def rally(game: Game, who: Actor, other: Other) -> None:
    """Lift one companion's morale a little, with a check of Leadership. High stress makes it harder."""
    rules = game.rules(DayRules).downtime
    _require_company(game, who, other)
    with _quietly(game, who, "a rally"):
        chance = chance_of(game, who, "leadership")
        if who.stress >= game.rules(SurvivorRules).incapacitation.high_stress:
            chance.add("high stress", -rules.rally_stressed)
        chance = clamp_chance(game, chance)
        if try_skill(game, who, SkillCheck(f"rallying {other}", "leadership", chance)) == "success":
            shift_morale(game, [other], rules.rally, "rallied")


@command("peptalk Ana", rule="siege.skills")
def peptalk(game: Game, who: Actor) -> None:
    """In the evening, with Leadership learned: morale for all, and less stress for the others."""
    rules = game.rules(DayRules).downtime
    require_skill(game, who, "leadership", "learned")
    game.require(is_evening(game), "A pep talk is for the evening")
    with _quietly(game, who, "a pep talk"):
        game.tell(f"{who} gives a pep talk.")
        group_morale(game, rules.pep_morale, "a pep talk")
        for other in [other for other in followers(game) if other is not who]:
            shift_stress(game, other, -rules.pep_stress, "a pep talk")


@command("consult Ana Ben", rule=RULE)
def consult(game: Game, who: Actor, other: Other) -> None:
    """Ask a companion what they know. It teaches no skill. The first time, they may know of a place close by."""
    advice = game.rules(Generation).advice
    _require_company(game, who, other)
    with _quietly(game, who, "shared knowledge"):
        known = [line for skill in other.skills for line in advice.get(skill, ())]
        game.tell(f"{other}: “{draw_line(game, 'the advice', known, moments(game).no_advice)}”")
        world = game.one(World)
        if f"consulted {other.id}" not in world.seen:
            world.seen += (f"consulted {other.id}",)
            discover(game, 1, RULE, within=game.rules(DayRules).downtime.known_miles)


@command("plan Ana", "plan Ana bunker", rule=RULE)
def plan(game: Game, who: Actor, philosophy: Literal["none", "perimeter", "bunker"] = "none") -> None:
    """Go over the long-term goals, for no PE. The group can settle, once, on the perimeter or the bunker."""
    world = game.one(World)
    with _quietly(game, who, "planning", pe=0):
        if philosophy != "none":
            game.require(world.philosophy == "none", f"The group has settled on the {world.philosophy}")
            world.philosophy = philosophy
            game.tell(f"The group puts its trust in the {philosophy}.")
        game.tell(f"{who} plans ahead: {listed(goals(game)) or 'all is in hand'}.")


@command("examine Ana radio", rule=RULE)
def examine(game: Game, who: Actor, item: KnownItem) -> None:
    """Look closely at an item: the recipes that call for it, and a start in Crafting."""
    game.require(has(game, item, who), f"No {item} is within reach of {who}")
    with _quietly(game, who, "examining"):
        uses = [
            titled(name)
            for name, recipe in game.rules(ItemRules).recipes.items()
            if name_in((*recipe.parts, *recipe.tools), item)
        ]
        game.tell(f"{who} turns the {item} over.")
        if uses:
            game.tell(f"It would serve for {listed(uses, 'or')}.")
        else:
            game.tell("It is what it seems.")
        practise(game, who, "crafting", succeeded=False)
