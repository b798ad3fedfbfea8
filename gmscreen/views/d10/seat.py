"""A d10 sheet, as its player knows it. A hidden entry is left out, and so is its effect on each figure."""

from collections.abc import Iterator

from gmscreen.rules.d10.character import scores
from gmscreen.rules.d10.character.modifiers import effect_of
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Sheet
from gmscreen.rules.d10.combat.weapons import in_hand, weapons
from gmscreen.rules.kernel import number, words
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.players.slots import SEAT_SHEET, SeatLine


def _as_known(who: Sheet) -> Sheet:
    known = {}
    for field in "modifiers", "illnesses", "wounds", "fears", "studies":
        known[field] = tuple(entry for entry in getattr(who, field) if not entry.hidden)
    return who.model_copy(update=known)


@fills(SEAT_SHEET, 10)
def own_scores(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    game, who = context.game, _as_known(who)
    for attribute, name in ATTRIBUTES.items():
        yield SeatLine("Scores", name, str(scores.score(game, who, attribute).value))
    weapon = in_hand(game, who)
    yield SeatLine("Combat", words(weapon).capitalize(), str(weapons(game)[weapon].damage))
    yield SeatLine("Combat", "Dodge", str(scores.dodge(game, who).value))
    yield SeatLine("Combat", "Move", f"{scores.move(game, who).value} ft")
    yield SeatLine("Combat", "Throw", f"{scores.throw(game, who).value} ft")
    yield SeatLine("Combat", "Load", f"{number(who.load)} of {scores.capacity(game, who).value} lb")


@fills(SEAT_SHEET, 15)
def own_ailments(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    who = _as_known(who)
    for wound in who.wounds:
        yield SeatLine("Condition", wound.name, "bleeding", "bad")
    for illness in who.illnesses:
        yield SeatLine("Condition", illness.name, "illness", "warn")
    for fear in who.fears:
        yield SeatLine("Condition", fear.name, "fear", "warn")


@fills(SEAT_SHEET, 30)
def own_background(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    who = _as_known(who)
    if who.occupation:
        yield SeatLine("Background", who.occupation, "occupation")
    for hobby in who.hobbies:
        yield SeatLine("Background", hobby, "hobby")
    for study in who.studies:
        yield SeatLine("Background", study.name, "learning")
    if who.genetic:
        yield SeatLine("Background", who.genetic, "born with")
    for modifier in who.modifiers:
        if modifier.worth:
            yield SeatLine("Modifiers", modifier.name, effect_of(modifier))
