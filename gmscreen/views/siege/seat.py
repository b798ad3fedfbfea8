"""A siege sheet, as its player knows it: with no hidden goal, hidden injury, memory flag or figure for morale."""

from collections.abc import Iterator

from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.players.slots import SEAT_SHEET, SeatLine


@fills(SEAT_SHEET, 10)
def own_skills(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    needed = context.game.rules(SurvivorRules).check.successes
    for skill in who.skills.values():
        if skill.level == "learned":
            yield SeatLine("Skills", skill.name, "learned")
        elif skill.level == "practicing":
            yield SeatLine("Skills", skill.name, f"practicing, {skill.successes} of {needed}")


@fills(SEAT_SHEET, 15)
def own_injuries(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    for injury in who.injuries:
        if not injury.hidden:
            yield SeatLine("Condition", injury.name, "serious" if injury.serious else "injury", "bad")
    for affliction in who.afflictions:
        yield SeatLine("Condition", affliction, "affliction", "warn")
    for virtue in who.virtues:
        yield SeatLine("Condition", virtue, "virtue", "good")


@fills(SEAT_SHEET, 30)
def own_person(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    if who.human:
        yield SeatLine("About", "Age", str(who.age))
    about = {"Animal": who.animal, "Relation": who.relation, "Head": who.head, "Body": who.body}
    for label, value in about.items():
        if value:
            yield SeatLine("About", label, value)
