"""What a d10 survivor was before: occupation, hobbies, genetic trait, and the modifiers on their sheet."""

from collections.abc import Iterator

from gmscreen.rules.d10.character.modifiers import effect_of, genetic_modifiers
from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Sheet
from gmscreen.rules.kernel import fold, quoted
from gmscreen.views import slots
from gmscreen.views.common.people.scores import in_brief, value_keys
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, named
from gmscreen.views.lines import joined, line, secret_if
from gmscreen.views.rows import Action, Row


def _check_about(name: str, topic: str) -> list[Action]:
    if not topic:
        return []
    return [Action("c", f"check about {topic}", f"check {name} about={quoted(topic)}")]


def _in_brief(context: ViewContext, who: Sheet) -> Iterator[Row]:
    trained = [each for each in (who.occupation, *who.hobbies) if each]
    yield from fact(context, "Trained", ", ".join(trained))
    inborn = genetic_modifiers(context.game, who.genetic)
    others = [each for each in who.modifiers if each.on and fold(each.name) not in inborn]
    names = [line(who.genetic), *(line(each.name, secret_if(each.hidden)) for each in others)]
    yield from fact(context, "Modifiers", joined(names, " · "))


def _training(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    path = f"{name}.occupation"
    keys = value_keys(context, path, who.occupation, *_check_about(name, who.occupation))
    yield from fact(context, "Occupation", who.occupation, keys, path)
    keys = [*editing(f"{name}.hobbies", who.hobbies), Action("a", "train", f"train {name}")]
    for place, hobby in enumerate(who.hobbies or ("",)):
        label = "" if place else "Hobbies"
        yield from fact(context, label, hobby, [*_check_about(name, hobby), *keys], f"hobby {place}")
    yield from field(context, "Genetic", f"{name}.genetic", who.genetic)


def _modifiers(context: ViewContext, who: Sheet) -> Iterator[Row]:
    name = named(context, who)
    add = Action("a", "add", f"modifier {name}", "form")
    more = [Action("o", "clothing", f"wear {name}"), Action("i", "lasting effect", f"maim {name}")]
    if not who.modifiers:
        yield from fact(context, "Modifiers", "", [add._replace(key="enter"), *more])
    for place, each in enumerate(who.modifiers, 1):
        path = f"{name}.modifiers.{place}"
        keys = editing(f"{path}.on", each.on)
        if each.to not in ATTRIBUTES:
            keys += _check_about(name, each.name)
        keys.append(Action("x", "remove", f"set {name}.modifiers-={place}"))
        amount = "amount" if each.on else "otherwise"
        keys += editing(f"{path}.{amount}", each.worth)[1:]
        keys.append(editing(f"{path}.name", each.name, "rename")[0]._replace(key="R"))
        shown = line(each.name, secret_if(each.hidden))
        if not each.on:
            shown = line(shown, (" off", "warn"))
        shown = line(shown, (f"  {effect_of(each)}", "dim"))
        label = "Modifiers" if place == 1 else ""
        yield from fact(context, label, shown, [*keys, add, *more], f"modifier {place}")


@fills(slots.SHEET, 24)
def background(context: ViewContext, who: Sheet) -> Iterator[Row]:
    if in_brief(context):
        yield from _in_brief(context, who)
        return
    if not who.foe:
        yield from _training(context, who)
    yield from _modifiers(context, who)
