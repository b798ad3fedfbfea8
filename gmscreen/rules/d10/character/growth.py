"""Growth: months of practice for a hobby or a point of an attribute."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from gmscreen.rules.common.people.party import own_time, require_present
from gmscreen.rules.common.stock.commands import GoodsList, totals
from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.d10.numbers import Attribute, D10Rules
from gmscreen.rules.d10.rolls.checks import trained_in
from gmscreen.rules.kernel import (
    DAY,
    Between,
    Due,
    Event,
    Game,
    Label,
    Name,
    OneOf,
    Refusal,
    command,
    counted,
    falls_due,
    fold,
    match,
    span,
)

from .scores import rescore
from .sheet import ATTRIBUTES, Member, Sheet, Training, replaced

RULE = "d10.growth"
Subject = Annotated[
    Name, OneOf(lambda game: map(str.lower, ATTRIBUTES.values()), others=True), Label("Attribute or hobby")
]


def _attribute(subject: str) -> Attribute | None:
    """The attribute that a subject names. Any other subject is a hobby."""
    for attribute, name in ATTRIBUTES.items():
        if fold(subject) in (attribute, fold(name)):
            return attribute
    return None


def length_of(game: Game, months: int) -> int:
    return months * game.rules(D10Rules).growth.month_days * DAY


def time_left(game: Game, who: Sheet, study: Training) -> int:
    if study.paused_at is None:
        return study.done_at - own_time(game, who)
    return study.done_at - study.paused_at


@command("train Mara str", "train Ben fishing months=9 materials=rod", rule=RULE)
def train(
    game: Game,
    who: Member,
    subject: Subject,
    *,
    months: Annotated[int, Between(1, 1200)] | None = None,
    materials: Annotated[GoodsList, Label("Materials, like books:2")] = (),
) -> None:
    """Start months of practice, toward a new hobby or the next point of an attribute."""
    require_present(game, who)
    rules = game.rules(D10Rules)
    attribute = _attribute(subject)
    name = ATTRIBUTES[attribute] if attribute else subject
    if any(fold(study.name) == fold(name) for study in who.studies):
        raise Refusal(f"{who} is training {name} already.")
    if attribute:
        level = who.bought(attribute) + 1
        game.require(level <= rules.creation.most, f"{name} stops at {rules.creation.most}")
        goal = f"{name} {level}"
        usual = rules.growth.months_a_level * level
    elif trained_in(who, name):
        raise Refusal(f"{who} is trained in {name} already.")
    else:
        goal = name
        usual = rules.growth.hobby_months
    months = months or usual
    study = Training(name=name, months=months, done_at=game.now + length_of(game, months), hidden=game.secret)
    who.studies += (study,)
    working = f"{counted(months, 'month')}, until Day {game.clock.day_of(study.done_at)}"
    game.tell(f"{who} trains toward {goal}.", working=working)
    pay(game, totals(materials), who)
    game.result(months=months)


@command("lapse Mara strength", rule=RULE)
def lapse(game: Game, who: Member, subject: str) -> None:
    """Pause training that lacks its hours or supplies, or take it up again."""
    require_present(game, who)
    study = match(subject, who.studies, f"training of {who}:", lambda each: each.name)
    left = time_left(game, who, study)
    if study.paused_at is None:
        changed = study.but(done_at=game.now + left, paused_at=game.now)
        headline = f"{who} pauses {study.name}."
    else:
        changed = study.but(done_at=game.now + left, paused_at=None)
        headline = f"{who} takes up {study.name}."
    who.studies = replaced(who.studies, study, changed)
    game.say(headline, working=f"{span(left)} to go", public=not study.hidden)


@falls_due(Sheet)
def training_due(game: Game, who: Sheet) -> Iterator[Due]:
    for study in who.studies:
        if study.paused_at is None:
            done = partial(_finish_training, game, who, study)
            yield Due(study.done_at, f"{study.name} trained", done, RULE, not study.hidden, "good", who=who)


def _finish_training(game: Game, who: Sheet, study: Training) -> None:
    who.studies = replaced(who.studies, study)
    if attribute := _attribute(study.name):
        if who.bought(attribute) < game.rules(D10Rules).creation.most:
            rescore(game, who, attribute, who.bought(attribute) + 1)
            who.grown += 1
        gain = f"{study.name} is now {who.bought(attribute)}"
    else:
        if not trained_in(who, study.name):
            who.hobbies += (study.name,)
        gain = f"{study.name} is now a hobby"
    event = Event("finished", who.id, "training", note=study.name)
    game.say(f"{who}: {gain}.", tone="good", event=event, public=not study.hidden)
