"""What follows from a sheet. Each number is a `Sum`, so it can say how it came about."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from gmscreen.rules.d10.numbers import Attribute, D10Rules
from gmscreen.rules.kernel import Amount, Game, Several, Sum, fold, number, readable, writable

from .sheet import ATTRIBUTES, FIELDS, Modifier, Sheet


def working_of(total: Sum) -> str:
    """The terms of a sum, to go under a headline that gives its value."""
    return ", ".join(total.terms)


def modified(total: Sum, who: Sheet, to: str) -> Sum:
    for modifier in who.modifiers:
        if modifier.to == to:
            total.add(modifier.name, modifier.worth)
    return total


def score(game: Game, who: Sheet, attribute: Attribute) -> Sum:
    """An attribute as it stands now."""
    total = modified(Sum(attribute.capitalize(), who.bought(attribute)), who, attribute)
    if attribute == "con":
        for illness in who.illnesses:
            total.add(illness.name, -illness.con_lost)
    elif attribute == "dex" and (weight := burden(game, who)):
        left = total.value // 2 if weight == "burdened" else 0
        total.become(f"{weight} with {number(who.load)} lb", left)
    return total.become("at least", max(0, total.value))


def plus(total: Sum, other: Sum) -> Sum:
    """One sum added to another, with all its terms."""
    total.value += other.value
    total.terms += other.terms
    return total


def target(game: Game, who: Sheet, attribute: Attribute, about: Iterable[str] = ()) -> Sum:
    """An attribute with all that bears on a roll of it: training, modifiers, illness and fatigue."""
    rules = game.rules(D10Rules)
    total = score(game, who, attribute)
    topics = {fold(topic) for topic in about if topic}
    if fold(who.occupation) in topics:
        total.add(who.occupation, rules.training.occupation)
    for hobby in who.hobbies:
        if fold(hobby) in topics:
            total.add(hobby, rules.training.hobby)
    for modifier in who.modifiers:
        hindered = rules.heavy_blow.hinders.get(modifier.to, ())
        if _bears_on(modifier, topics) or topics.intersection(hindered):
            total.add(modifier.name, modifier.worth)
    for illness in who.illnesses:
        named_already = attribute == "con" and illness.con_lost
        total.add("ill" if named_already else illness.name, -rules.illness.penalty)
    return total.add("fatigue", -who.fatigue)


def _bears_on(modifier: Modifier, topics: set[str]) -> bool:
    """Whether it counts in a check about these topics. One to `left-arm` counts in a check about `arm`."""
    if modifier.to == "checks":
        return True
    if modifier.to in (*ATTRIBUTES, "full-rest", "recovery"):
        return False
    last_word = modifier.to.rpartition("-")[2]
    return bool(topics & {modifier.to, last_word, fold(modifier.name)})


@readable(Sheet)
def effective(game: Game, who: Sheet) -> dict[Attribute, Sum]:
    return {attribute: score(game, who, attribute) for attribute in ATTRIBUTES}


@readable(Sheet)
def max_hp(game: Game, who: Sheet) -> Sum:
    total = Sum("base", game.rules(D10Rules).creation.hit_points).add("Con", who.con).add("the GM", who.extra_hp)
    return total.become("at least", max(1, total.value))


@readable(Sheet)
def max_fatigue(game: Game, who: Sheet) -> Sum:
    return Sum("base", game.rules(D10Rules).fatigue.base).add("Con", who.con)


@readable(Sheet)
def dodge(game: Game, who: Sheet) -> Sum:
    return plus(score(game, who, "dex"), score(game, who, "luck"))


def _times(total: Sum, factor: int, cause: str = "") -> Sum:
    return total.become(f"{cause} ×{factor}".strip(), total.value * factor)


@readable(Sheet)
def move(game: Game, who: Sheet) -> Sum:
    feet = _times(score(game, who, "dex"), game.rules(D10Rules).movement.feet_a_dex)
    return _times(feet, who.stride, who.template)


@readable(Sheet)
def throw(game: Game, who: Sheet) -> Sum:
    total = plus(score(game, who, "str"), score(game, who, "per"))
    return _times(total, game.rules(D10Rules).movement.throw_feet)


@readable(Sheet)
def capacity(game: Game, who: Sheet) -> Sum:
    return _times(score(game, who, "str"), game.rules(D10Rules).carry.pounds_a_str)


def burden(game: Game, who: Sheet) -> str:
    """`burdened` from half of what one can carry, and `overloaded` above all of it."""
    if not who.load:
        return ""
    most = capacity(game, who).value
    if who.load > most:
        return "overloaded"
    if who.load >= most * Fraction(game.rules(D10Rules).carry.burdened_percent, 100):
        return "burdened"
    return ""


@readable(Sheet)
def points(game: Game, who: Sheet) -> Sum:
    """What is left to spend on attributes."""
    rules = game.rules(D10Rules).creation
    spent = sum(who.bought(attribute) - rules.start for attribute in ATTRIBUTES)
    return Sum("to spend", rules.points).add("spent", -spent).add("trained", who.grown)


def rescore(game: Game, who: Sheet, attribute: Attribute, value: int) -> None:
    """Write a new score. Someone who was at full HP stays so."""
    whole = who.hp >= max_hp(game, who).value
    setattr(who, FIELDS[attribute], value)
    full = max_hp(game, who).value
    who.hp = full if whole else min(who.hp, full)


def _score_setter(attribute: Attribute) -> Callable[[Game, Sheet, int], None]:
    @writable(Sheet, attribute)
    def write(game: Game, who: Sheet, value: Amount) -> None:
        most = game.rules(D10Rules).creation.most
        game.require(
            not who.in_party or value <= most, f"A survivor's {ATTRIBUTES[attribute]} stops at {most}", "d10.creation"
        )
        rescore(game, who, attribute, value)

    return write


set_str, set_dex, set_con, set_int, set_per, set_wil, set_luck = map(_score_setter, ATTRIBUTES)


@writable(Sheet)
def set_max_hp(game: Game, who: Sheet, value: Several) -> None:
    who.extra_hp = value - game.rules(D10Rules).creation.hit_points - who.con
    who.hp = min(who.hp, value)
