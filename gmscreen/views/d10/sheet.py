"""A d10 sheet: each derived number with its arithmetic."""

from collections.abc import Iterator, Mapping

from gmscreen.rules.common.people.party import own_time
from gmscreen.rules.d10.character import scores
from gmscreen.rules.d10.character.modifiers import effect_of, genetic_modifiers
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Need, Sheet
from gmscreen.rules.d10.combat.weapons import in_hand, weapons
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.rolls.fate import locked_for
from gmscreen.rules.d10.survival.fatigue import get_fatigue
from gmscreen.rules.d10.survival.needs import LACKS, due_at, interval
from gmscreen.rules.kernel import Sum, fold, number, quoted, span, words
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, named, revealing
from gmscreen.views.lines import Line, Span, flowed, line, pips
from gmscreen.views.rows import Action, Row

from .glance import health, weariness


def working(total: Sum) -> Span:
    return (f"  {', '.join(total.terms)}" if total.terms else "", "dim")


def _derived(context: ViewContext, who: Sheet, label: str, total: Sum, unit: str = "") -> Iterator[Row]:
    path = f"{named(context, who)}.{label.lower()}"
    keys = [Action("enter", "why", f"why {path}"), revealing(context, path)]
    return fact(context, label, line(f"{total.value}{unit}", working(total)), keys)


def _with(rows: Iterator[Row], *more: Action) -> Iterator[Row]:
    """A field, with further keys after its first."""
    first = next(rows)
    yield first._replace(actions=lambda: [*first.keys()[:1], *more, *first.keys()[1:]])
    yield from rows


@fills(slots.SHEET, 10)
def body(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game, name = context.game, named(context, who)
    full = editing(f"{name}.max-hp", scores.max_hp(game, who).value, "change the most")[0]._replace(key="i")
    yield from _with(field(context, "HP", f"{name}.hp", who.hp, health(game, who, 10)), full)
    if not who.zombie:
        most = scores.max_fatigue(game, who).value
        shown = line(pips(who.fatigue, most, weariness(game, who)), f" {who.fatigue}/{most}")
        shown += line(working(get_fatigue(game, who)), (" passed out" * who.passed_out, "bad"))
        wake = [Action("x", "wake", f"set {name}.passed-out=false")] * who.passed_out
        tire = Action("a", "tire", f"tire {name}", "form")
        yield from _with(field(context, "Fatigue", f"{name}.fatigue", who.fatigue, shown), tire, *wake)


def _figures(context: ViewContext, figures: Mapping[str, object]) -> Iterator[Row]:
    each = (line((f"{label} ", "dim"), (str(value), "strong")) for label, value in figures.items())
    return map(Row, flowed(each, context.width))


def _scores_in_brief(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game = context.game
    moves = {"Dodge": scores.dodge(game, who).value, "Move": f"{scores.move(game, who).value} ft"}
    yield from _figures(context, moves | {"Throw": f"{scores.throw(game, who).value} ft"})
    figures: dict[str, object] = {each.capitalize(): scores.score(game, who, each).value for each in ATTRIBUTES}
    if not who.foe:
        figures["Fate"] = f"{who.fate}{' locked' * bool(locked_for(game, who))}"
    figures["Load"] = f"{number(who.load)}/{scores.capacity(game, who).value} lb {scores.burden(game, who)}".strip()
    if not who.foe and (left := scores.points(game, who).value) > 0:
        figures["Unspent"] = left
    yield from _figures(context, figures)


def _scores(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game, name = context.game, named(context, who)
    for attribute in ATTRIBUTES:
        now = scores.score(game, who, attribute)
        shown = line((str(now.value), "strong"), working(now) if len(now.terms) > 1 else None)
        rows = field(context, attribute.capitalize(), f"{name}.{attribute}", who.bought(attribute), shown)
        grow = [Action("a", "train", f"train {name} {attribute}")] * (not who.foe)
        yield from _with(rows, Action("c", "check", f"check {name} {attribute}"), *grow)
    if not who.foe and (left := scores.points(game, who).value) > 0:
        yield from fact(context, "Unspent", line((str(left), "warn"), ("  + on a score spends one", "dim")))
    yield from _derived(context, who, "Dodge", scores.dodge(game, who))
    yield from _derived(context, who, "Move", scores.move(game, who), " ft")
    yield from _derived(context, who, "Throw", scores.throw(game, who), " ft")
    load = line(f"{number(who.load)} of {scores.capacity(game, who).value} lb ", (scores.burden(game, who), "warn"))
    yield from field(context, "Load", f"{name}.load", who.load, load)


@fills(slots.SHEET, 20)
def attributes(context: ViewContext, who: Sheet) -> Iterator[Row]:
    game, name = context.game, named(context, who)
    yield from _scores_in_brief(context, who) if context.brief else _scores(context, who)
    weapon = in_hand(game, who)
    shown = line(words(weapon), (f"  {weapons(game)[weapon].damage}", "dim"))
    yield from fact(context, "Weapon", shown, [Action("enter", "wield", f"wield {name}")])
    if who.foe:
        yield from field(context, "Zombie", f"{name}.zombie", who.zombie)


@fills(slots.SHEET, 24)
def fate_and_needs(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if who.foe:
        return
    game, name = context.game, named(context, who)
    locked = locked_for(game, who)
    keys = [Action("a", "earn", f"fate earn {name}", asks=("misfortune",))]
    keys.append(Action("i", "good fortune", f"fate event {name}", asks=("what",)))
    shown = line(str(who.fate), (f"  locked for {span(locked)}" * bool(locked), "warn"))
    if not context.brief:
        yield from _with(field(context, "Fate", f"{name}.fate", who.fate, shown), *keys)
    if who.gone:
        return
    for supply, verb in zip(LACKS, ("eat", "drink"), strict=True):
        need: Need = getattr(who, supply)
        every = interval(need, getattr(game.rules(D10Rules), supply))
        notes = f", every {span(every)}" * (need.pace != 100) + f", had {number(need.part)}" * bool(need.part)
        keys = [Action("enter", verb, f"{verb} {name}", asks=("size",)), Action("i", "pace", f"pace {name} {supply}")]
        due = span(max(0, due_at(game, who, supply) - own_time(game, who)))
        yield from fact(context, supply.capitalize(), line(f"due in {due}", (notes, "dim")), keys)


def _checking(name: str, topic: str) -> Action:
    return Action("c", f"check about {topic}", f"check {name} about={quoted(topic)}")


@fills(slots.SHEET, 26)
def background(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    if context.brief:
        modifiers = (
            each.name
            for each in who.modifiers
            if each.on and fold(each.name) not in genetic_modifiers(context.game, who.genetic)
        )
        about = ", ".join(filter(None, dict.fromkeys([who.occupation, *who.hobbies, who.genetic, *modifiers])))
        yield from fact(context, "Background", about)
        return
    if not who.foe:
        job = [_checking(name, who.occupation)] * bool(who.occupation)
        yield from _with(field(context, "Occupation", f"{name}.occupation", who.occupation), *job)
        keys = [*editing(f"{name}.hobbies", who.hobbies), Action("a", "train", f"train {name}")]
        for place, hobby in enumerate(who.hobbies or ("",)):
            own = [_checking(name, hobby)] * bool(hobby)
            yield from fact(context, "Hobbies" * (not place), hobby, [*own, *keys], f"hobby {place}")
        yield from field(context, "Genetic", f"{name}.genetic", who.genetic)
    more = [Action("a", "add", f"modifier {name}", "form"), Action("o", "clothing", f"wear {name}")]
    more.append(Action("i", "lasting effect", f"maim {name}"))
    if not who.modifiers:
        yield from fact(context, "Modifiers", "", [more[0]._replace(key="enter"), *more[1:]])
    for place, each in enumerate(who.modifiers, 1):
        path = f"{name}.modifiers.{place}"
        keys = [
            Action("enter", "switch", f"set {path}.on={str(not each.on).lower()}"),
            *[_checking(name, each.name)] * (each.to not in ATTRIBUTES),
            Action("x", "remove", f"set {name}.modifiers-={place}"),
            *editing(f"{path}.{'amount' if each.on else 'otherwise'}", each.worth)[1:],
            editing(f"{path}.name", each.name, "rename")[0]._replace(key="R"),
            *more,
        ]
        shown: Line = line(each.name, (" off" * (not each.on), "warn"), (f"  {effect_of(each)}", "dim"))
        yield from fact(context, "Modifiers" * (place == 1), shown, keys, f"modifier {place}")
