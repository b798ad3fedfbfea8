"""Bonds: who matters to a survivor, and what it costs to lose them."""

from typing import Annotated, Literal

from gmscreen.rules.common.people.party import Survivor, npcs, party
from gmscreen.rules.common.world.identity import person_called
from gmscreen.rules.common.world.people import new_npc
from gmscreen.rules.kernel import (
    NOWHERE,
    Bond,
    Game,
    Gone,
    Label,
    Name,
    OneOf,
    Person,
    Refusal,
    Removing,
    Text,
    Trauma,
    command,
    fold,
    listed,
    match,
    on,
)
from gmscreen.rules.kernel.matching import ambiguous, candidates
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.signals import BackInPlay, RulingMade
from gmscreen.rules.kernel.withheld import is_secret_entry, secretly

from .trauma import overcome, suffer

BondKind = Literal["friend", "family", "ally", "rival", "enemy"]
BondChange = Literal["threatened", "saved", "lost", "betrayed", "settled"]
OPEN = ("held", "threatened")
HOSTILE = ("rival", "enemy")


def _known_names(game: Game) -> list[str]:
    """Those with whom someone has a bond, then the party, and then the NPCs."""
    people = party(game)
    bonded = [bond.name for who in people for bond in who.bonds]
    return list(dict.fromkeys(bonded + [who.name for who in people + npcs(game)]))


def _other_party(game: Game, bond: Bond) -> str:
    """Whom a bond is with, for a sentence: a mention, or their last name if their record has been removed."""
    return f"{game.find(Person, bond.person) or bond.name}"


def _person_meant(game: Game, who: Person, name: str) -> Person:
    """Someone known, by their name or its start. A new name makes an NPC who is nowhere yet."""
    if fold(name) == fold(who.name):
        raise Refusal(f"A bond of {who} is with someone else: name them.")
    found = candidates(name, (other for other in game.all(Person) if other is not who), lambda other: other.name)
    if len(found) > 1:
        raise ambiguous(name, (other.name for other in found))
    return found[0] if found else new_npc(game, name, NOWHERE, unmet=False)


def _replace_bond(who: Person, old: Bond, new: Bond) -> None:
    who.bonds = tuple(new if each is old else each for each in who.bonds)


@command("bond Mara Sam friend the last one from home", "bond Mara Sam saved", rule="gritty.bonds")
def bond(
    game: Game,
    who: Survivor,
    other: Annotated[Name, Label("With whom"), OneOf(_known_names, others=True, typed=True)],
    what: Literal[BondKind, BondChange],
    note: Text = "",
    *,
    about: tuple[str, ...] = (),
) -> None:
    """Write down a bond, or mark it threatened, saved, lost, betrayed or settled.

    `about` says what the trauma of a loss or a betrayal weighs on, besides the feeling and the name.
    """
    if about and what not in ("lost", "betrayed"):
        raise Refusal("Only a bond that is lost or betrayed leaves a trauma: leave out about=.")
    if what in ("friend", "family", "ally", "rival", "enemy"):
        person = _person_meant(game, who, other)
        _write_down(game, who, Bond(name=person.name, person=person.id, kind=what, note=note))
        return
    held = match(other, who.bonds, f"bond of {who} with", lambda each: each.name)
    game.require(held.state in OPEN, f"The bond of {who} with {held.name} is {held.state} already")
    if what == "settled":
        game.require(held.kind in HOSTILE, f"{held.name} is no rival or enemy, so there is no score to settle")
    _change(game, who, held, what, note, about)


def _write_down(game: Game, who: Person, new: Bond) -> None:
    """A second bond with the same person replaces the first, and keeps its note unless it has its own."""
    old = next((each for each in who.bonds if fold(each.name) == fold(new.name)), None)
    if old:
        new = new.but(note=new.note or old.note)
        _replace_bond(who, old, new)
    else:
        who.bonds += (new,)
    note = f" ({new.note})" if new.note else ""
    game.tell(f"{who} has a bond: {_other_party(game, new)}, {new.kind}{note}.")


def _change(game: Game, who: Person, held: Bond, what: BondChange, note: str = "", about: tuple[str, ...] = ()) -> None:
    state = "held" if what == "saved" else what
    _replace_bond(who, held, held.but(state=state))
    reason = f" ({note})" if note else ""
    game.tell(f"{who} and {_other_party(game, held)}: {what}{reason}.", "gritty.bonds")
    if what == "saved":
        who.memories += 1
        game.tell(f"{who} gains a memory, to spend once for advantage.", "gritty.bonds", tone="good")
    elif what in ("lost", "betrayed"):
        feeling = "grief" if what == "lost" else "rage"
        suffer(game, who, Trauma(name=f"{feeling} over {held.name}", about=(feeling, held.name, *about)))
    elif what == "settled":
        _closure(game, who)


def _closure(game: Game, who: Person) -> None:
    choices = {trauma.name: "overcome it" for trauma in who.traumas} | {"hope": "advantage on one recovery roll"}
    answer = "hope"
    if who.traumas:
        answer = game.ask(f"What does closure give {who}?", choices, who)
    if answer == "hope":
        who.hope += 1
        game.tell(f"{who} gains hope: advantage on one recovery roll.", "gritty.bonds", tone="good")
    else:
        overcome(game, who, answer)


def spend_hope(game: Game, who: Person) -> list[str]:
    """The advantage, if any, that hope gives a recovery roll for this survivor."""
    if not who.hope:
        return []
    who.hope -= 1
    return [f"the hope of {who}"]


def spend_memory(game: Game, who: Person) -> list[str]:
    """The advantage that a memory of saving someone gives."""
    game.require(who.memories, f"{who} has no memory of saving someone to spend", "gritty.bonds")
    if not game.force:
        who.memories -= 1
    return ["a memory"]


def _open_bonds(game: Game, gone: Person, people: list[Person]) -> list[tuple[Person, Bond]]:
    """The open bonds that these people have with someone. The risen are not mourned a second time."""
    found = []
    for who in people:
        for held in who.bonds:
            if held.person == gone.id and held.state in OPEN and not (held.mourned and gone.risen):
                found.append((who, held))
    return found


def _feel_the_end_of(game: Game, gone: Person, people: list[Person]) -> None:
    """Friends may each take a trauma. Rivals and enemies of one who is dead may find closure."""
    bonds = _open_bonds(game, gone, people)
    friends = [(who, held) for who, held in bonds if held.kind not in HOSTILE]
    choices = {"grieve": "each takes a trauma", "spare": "leave their bonds as they are"}
    grieving = bool(friends) and game.ask(f"{listed(who for who, _ in friends)} lost {gone}.", choices) == "grieve"
    for who, held in bonds:
        with secretly(game, when=is_secret_entry(game, who, "bonds", held)):
            if held.kind in HOSTILE and gone.gone in ("dead", "turned"):
                _change(game, who, held, "settled")
            elif held.kind not in HOSTILE and grieving:
                _change(game, who, held, "lost")
            else:
                _replace_bond(who, held, held.but(mourned=True))


@on(Gone, order=60)
def offer_grief(game: Game, event: Gone) -> None:
    _feel_the_end_of(game, event.who, party(game))


@on(BackInPlay)
def grieve_on_return(game: Game, event: BackInPlay) -> None:
    for held in event.who.bonds:
        other = game.find(Person, held.person)
        if other and other.gone and not held.mourned:
            _feel_the_end_of(game, other, [event.who])


@on(Removing)
def bonds_outlive_the_record(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Person):
        for who in game.all(Person):
            for held in who.bonds:
                if held.person == event.thing.id:
                    _replace_bond(who, held, held.but(person=None))


@on(RulingMade, order=40)
def bonds_follow_names(game: Game, event: RulingMade) -> None:
    """A bond shows its person's present name. One that has no person takes whoever comes to have its name."""
    people = [change for change in event.changes if noun_of(change.id) == Person.noun and change.after]
    if not any(change.before is None or "name" in change.fields or "bonds" in change.fields for change in people):
        return
    for who in game.all(Person):
        for held in who.bonds:
            other = game.find(Person, held.person) or person_called(game, held.name)
            if other and other is not who and (held.person, held.name) != (other.id, other.name):
                _replace_bond(who, held, held.but(person=other.id, name=other.name))
