"""Traumas, and the scars that they leave."""

from collections.abc import Iterable
from typing import Annotated

from gmscreen.rules.common.people.party import Survivor, party
from gmscreen.rules.kernel import (
    Dawn,
    Event,
    Game,
    Label,
    Name,
    OneOf,
    Person,
    Refusal,
    Text,
    Trauma,
    command,
    fold,
    listed,
    match,
    on,
)
from gmscreen.rules.kernel.signals import Woke
from gmscreen.rules.kernel.withheld import is_secret_entry, secretly

from .numbers import GrittyRules

TraumaName = Annotated[Name, OneOf(lambda game: ("guilt", "paranoia", "nightmares", "anger", "grief"), others=True)]


def weighing_on(who: Person, about: Iterable[str]) -> list[str]:
    """The open traumas that are tied to any of these things."""
    topics = {fold(topic) for topic in about}
    names = []
    for trauma in who.traumas:
        if any(fold(topic) in topics for topic in (trauma.name, *trauma.about)):
            names.append(trauma.name)
    return names


def carries(who: Person, name: str) -> bool:
    return any(fold(trauma.name) == fold(name) for trauma in who.traumas)


def suffer(game: Game, who: Person, trauma: Trauma) -> None:
    if carries(who, trauma.name):
        game.tell(f"{who} carries {trauma.name} still.", "gritty.trauma")
        return
    who.traumas += (trauma,)
    about = f"about {listed(trauma.about)}" if trauma.about else ""
    event = Event("trauma", who.id, "suffered", note=trauma.name)
    game.tell(f"{who} carries a trauma: {trauma.name}.", "gritty.trauma", tone="bad", working=about, event=event)
    if breaking_down(game, who):
        game.say(f"{who} may break down.", "gritty.breakdown", tone="warn", working=f"{len(who.traumas)} open traumas")


def breaking_down(game: Game, who: Person) -> bool:
    return len(who.traumas) >= game.rules(GrittyRules).breakdown_at


@command("trauma Mara guilt about=helping", "trauma Ben dreams nightly he left Sam behind", rule="gritty.trauma")
def trauma(
    game: Game,
    who: Survivor,
    name: TraumaName,
    cause: Text = "",
    *,
    about: tuple[Annotated[str, Label("What it is about")], ...] = (),
    nightly: Annotated[bool, Label("Costs HP each dawn")] = False,
) -> None:
    """Write down a trauma. A check about the same thing has disadvantage, and a `nightly` one costs HP each dawn."""
    if "about=" in cause.lower():
        raise Refusal('Put about= before the cause, and quote a name of several words: "survivor guilt".')
    if carries(who, name):
        raise Refusal(f"{who} carries {name} already: give this one another name.")
    about = about or game.rules(GrittyRules).traumas.get(fold(name), ())
    suffer(game, who, Trauma(name=name, about=about, nightmares=nightly))
    if cause:
        game.tell(f"Cause: {cause}")


@command("overcome Mara guilt", "overcome Mara guilt she went back for the boy", rule="gritty.trauma")
def overcome(game: Game, who: Survivor, trauma: str, how: Text = "") -> None:
    """Cross a trauma off. It stays on the sheet as a scar."""
    healed = match(trauma, who.traumas, f"trauma of {who}:", lambda each: each.name)
    who.traumas = tuple(other for other in who.traumas if other is not healed)
    who.scars += (healed.name,)
    reason = f" ({how})" if how else ""
    event = Event("trauma", who.id, "overcome", note=healed.name)
    game.tell(f"{who} overcomes {healed.name}{reason}. The scar stays.", "gritty.trauma", tone="good", event=event)


@on(Dawn)
def nightmares(game: Game, event: Dawn) -> None:
    """They cost a sleeper nothing until the night's healing is done."""
    for who in party(game):
        if who.dreaming:
            _wake_from_nightmares(game, who)
        if not any(trauma.nightmares for trauma in who.traumas):
            continue
        if who.asleep:
            who.dreaming = True
        else:
            _wake_from_nightmares(game, who)


@on(Woke)
def nightmares_on_waking(game: Game, event: Woke) -> None:
    if event.who.dreaming:
        _wake_from_nightmares(game, event.who)


def _wake_from_nightmares(game: Game, who: Person) -> None:
    who.dreaming = False
    rule, game.rule = game.rule, "gritty.trauma"
    for trauma in who.traumas:
        if trauma.nightmares and not who.down and not who.gone:
            with secretly(game, when=is_secret_entry(game, who, "traumas", trauma)):
                game.core.harm(game, who, game.rules(GrittyRules).nightmare_damage, "nightmares")
    game.rule = rule
