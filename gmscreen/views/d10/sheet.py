"""A d10 sheet: its gauges, its scores, and each derived number with its arithmetic."""

from collections.abc import Iterator

from gmscreen.rules.d10.character import scores
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Sheet
from gmscreen.rules.d10.combat.weapons import in_hand, weapons
from gmscreen.rules.d10.numbers import Attribute, D10Rules
from gmscreen.rules.d10.rolls.checks import chance_of_check
from gmscreen.rules.d10.rolls.fate import locked_for
from gmscreen.rules.d10.survival.fatigue import get_fatigue
from gmscreen.rules.kernel import Sum, number, percent, span, words
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.people.scores import (
    gauge_row,
    in_brief,
    labelled_figures,
    score_table,
    side_by_side,
    value_keys,
)
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, named, revealing
from gmscreen.views.lines import Line, Span, cell, line, pips
from gmscreen.views.rows import Action, Row

from .glance import fatigue_gauge, hp_gauge


def _working(total: Sum) -> Line:
    if not total.terms:
        return ()
    return line((f"  {scores.working_of(total)}", "dim"))


@fills(slots.SHEET, 10)
def gauges(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game = context.game
    name = named(context, who)
    hp = hp_gauge(game, who)
    change_full = editing(f"{name}.max-hp", hp.most, "full HP")[0]._replace(key="i")
    yield gauge_row(context, hp, f"{name}.hp", value_keys(context, f"{name}.hp", who.hp, change_full))
    if who.zombie:
        return
    more = [Action("a", "tire", f"tire {name}", "form")]
    wake = Action("x", "wake", f"set {name}.passed-out=false")
    if who.passed_out:
        more.append(wake)
    keys = value_keys(context, f"{name}.fatigue", who.fatigue, *more)
    yield gauge_row(context, fatigue_gauge(game, who), f"{name}.fatigue", keys, _working(get_fatigue(game, who)))
    if who.passed_out:
        yield from fact(context, "", ("passed out", "bad"), [wake], "passed out")


def _score(context: ViewContext, who: Sheet, attribute: Attribute) -> Span:
    """An arrow marks one that stands above or below what is written."""
    now = scores.score(context.game, who, attribute).value
    if now < who.bought(attribute):
        return (f"{now}↓", "warn")
    if now > who.bought(attribute):
        return (f"{now}↑", "good")
    return (f"{now} ", "strong")


def _scores_in_brief(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game = context.game
    yield from score_table(context, {each.capitalize(): _score(context, who, each) for each in ATTRIBUTES})
    figures: dict[str, Span] = {
        "Dodge": (str(scores.dodge(game, who).value), "strong"),
        "Move": (f"{scores.move(game, who).value} ft", "strong"),
    }
    if who.in_party:
        figures["Fate"] = (str(who.fate), "strong")
        if locked_for(game, who):
            figures["Fate"] = (f"{who.fate} locked", "warn")
    if weight := scores.burden(game, who):
        figures["Load"] = (weight, "warn")
    yield from labelled_figures(context, figures)


def _attribute_row(context: ViewContext, who: Sheet, attribute: Attribute) -> Iterator[Row]:
    game = context.game
    name = named(context, who)
    now = scores.score(game, who, attribute)
    text, style = _score(context, who, attribute)
    shown = line(
        cell(text, max(3, len(text) + 1), style),
        pips(now.value, game.rules(D10Rules).creation.most),
        cell(percent(chance_of_check(game, who, attribute)), 5, right=True),
    )
    against = scores.target(game, who, attribute)
    if len(against.terms) > 1:
        shown = line(shown, _working(against))
    more = [Action("c", "check", f"check {name} {attribute}")]
    if who.in_party:
        more.append(Action("a", "train", f"train {name} {attribute}"))
    path = f"{name}.{attribute}"
    return fact(context, attribute.capitalize(), shown, value_keys(context, path, who.bought(attribute), *more), path)


def _derived_row(context: ViewContext, who: Sheet, label: str, total: Sum, unit: str = "") -> Iterator[Row]:
    path = f"{named(context, who)}.{label.lower()}"
    keys = [Action("enter", "why", f"why {path}"), revealing(context, path)]
    return fact(context, label, line((f"{total.value}{unit}", "strong"), _working(total)), keys)


def _scores_in_full(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game = context.game
    for attribute in ATTRIBUTES:
        yield from _attribute_row(context, who, attribute)
    yield from _derived_row(context, who, "Dodge", scores.dodge(game, who))
    yield from _derived_row(context, who, "Move", scores.move(game, who), " ft")
    yield from _derived_row(context, who, "Throw", scores.throw(game, who), " ft")
    load = line(f"{number(who.load)} of {scores.capacity(game, who).value} lb ", (scores.burden(game, who), "warn"))
    yield from field(context, "Load", f"{named(context, who)}.load", who.load, load)
    if who.in_party:
        yield from _fate_row(context, who)


def _fate_row(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    earn = Action("a", "earn", f"fate earn {name}", asks=("misfortune",))
    spend = Action("i", "good fortune", f"fate event {name}", asks=("what",))
    shown = line((str(who.fate), "strong"))
    if locked := locked_for(context.game, who):
        shown = line(shown, (f"  locked for {span(locked)}", "warn"))
    return fact(context, "Fate", shown, value_keys(context, f"{name}.fate", who.fate, earn, spend), f"{name}.fate")


@fills(slots.SHEET, 20)
def attributes(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game = context.game
    name = named(context, who)
    if in_brief(context):
        yield from _scores_in_brief(context, who)
    else:
        yield from _scores_in_full(context, who)
    weapon = in_hand(game, who)
    shown = line(words(weapon), (f"  {weapons(game)[weapon].damage}", "dim"))
    yield from fact(context, "Weapon", shown, [Action("enter", "wield", f"wield {name}")])
    unspent = scores.points(game, who).value
    if who.in_party and unspent > 0:
        shown = line((str(unspent), "warn"))
        if not in_brief(context):
            shown = line(shown, ("  + on a score spends one", "dim"))
        yield from fact(context, "Unspent", shown)
    if who.foe and not in_brief(context):
        yield from field(context, "Zombie", f"{name}.zombie", who.zombie)


@fills(slots.PARTY.lists, 80)
def party_scores(context: ViewContext) -> Iterator[Card]:
    def figures(inner: ViewContext, who: Sheet) -> list[Span]:
        return [_score(inner, who, attribute) for attribute in ATTRIBUTES]

    yield side_by_side("Scores", [attribute.capitalize() for attribute in ATTRIBUTES], figures)
