"""Named modifiers: genetic traits, lasting effects and clothing."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.d10.numbers import Backgrounds, D10Rules, GeneticModifier
from gmscreen.rules.kernel import Game, Label, Name, OneOf, command, fold, match, words, writable

from .sheet import ATTRIBUTES, Modifier, Sheet, replaced

_SPECIAL = {"checks": "every check", "full-rest": "the hours of a full rest", "recovery": "the hours to shed 1 fatigue"}
_WHAT = {str(short): name for short, name in ATTRIBUTES.items()} | _SPECIAL
_SHORT = {fold(name): attribute for attribute, name in ATTRIBUTES.items()}
Affected = Annotated[Name, OneOf(lambda game: [*_SHORT, *_SPECIAL], others=True), Label("Attribute or topic")]
Element = Annotated[Name, OneOf(lambda game: ("cold", "rain", "heat", "glare", "smoke"), others=True)]


def effect_of(modifier: Modifier) -> str:
    what = _WHAT.get(modifier.to, f"checks about {words(modifier.to)}")
    return f"{modifier.worth:+} to {what}" if modifier.worth else "no effect"


def attach(game: Game, who: Sheet, modifier: Modifier, rule: str = "") -> None:
    who.modifiers += (modifier.but(hidden=game.secret),)
    game.say(f"{who}, {modifier.name}: {effect_of(modifier)}.", rule, public=who.in_party)


def _write(game: Game, who: Sheet, modifier: Modifier) -> None:
    who.modifiers = tuple(each for each in who.modifiers if fold(each.name) != fold(modifier.name))
    attach(game, who, modifier)


def genetic_modifiers(game: Game, trait: str) -> Mapping[str, GeneticModifier]:
    """The modifiers that a genetic trait brings."""
    return game.rules(Backgrounds).genetic.get(fold(trait), {})


@writable(Sheet)
def set_genetic(game: Game, who: Sheet, value: str) -> None:
    """A trait from the table brings its modifiers, in place of those of the last one."""
    old = genetic_modifiers(game, who.genetic)
    new = genetic_modifiers(game, value)
    brought = [Modifier(name=words(name), **dict(effect)) for name, effect in new.items()]
    kept = [each for each in who.modifiers if fold(each.name) not in (*old, *new)]
    who.modifiers = (*brought, *kept)
    if new:
        who.genetic = words(fold(value))
    elif fold(value) == "none":
        who.genetic = ""
    else:
        who.genetic = value


@command("modifier Mara glasses per 1 otherwise=-1", 'modifier Ben "bad knee" running -2', rule="d10.genetic-trait")
def modifier(
    game: Game,
    who: Sheet,
    name: Name,
    to: Affected,
    amount: int,
    *,
    otherwise: Annotated[int, Label("Amount while off")] = 0,
) -> None:
    """Write a named modifier to an attribute, to all `checks`, or to checks about one thing."""
    _write(game, who, Modifier(name=name, to=_SHORT.get(fold(to), fold(to)), amount=amount, otherwise=otherwise))


@command("switch Mara glasses", rule="d10.genetic-trait")
def switch(game: Game, who: Sheet, modifier: str) -> None:
    """Switch a modifier on or off."""
    old = match(modifier, who.modifiers, f"modifier of {who}:", lambda each: each.name)
    new = old.but(on=not old.on)
    who.modifiers = replaced(who.modifiers, old, new)
    state = "on" if new.on else "off"
    game.say(f"{who}, {new.name} {state}: {effect_of(new)}.", public=who.in_party and not new.hidden)


@command('wear Mara "snow jacket" cold', rule="d10.gear")
def wear(game: Game, who: Sheet, clothing: Name, against: Element) -> None:
    """Put on clothing that helps on checks about one kind of weather."""
    _write(game, who, Modifier(name=clothing, to=fold(against), amount=game.rules(D10Rules).check.clothing))
