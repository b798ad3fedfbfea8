"""Bonds: who matters to a survivor, and what it costs to lose them."""

from typing import Annotated, Literal

from gmscreen.rules.common.people.party import Survivor, party
from gmscreen.rules.kernel import (
    Bond,
    Game,
    Gone,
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

from .trauma import overcome, suffer

BondKind = Literal["friend", "family", "ally", "rival", "enemy"]
BondChange = Literal["threatened", "saved", "lost", "betrayed", "settled"]
OPEN = ("held", "threatened")
HOSTILE = ("rival", "enemy")


def _known_names(game: Game) -> list[str]:
    """Those with whom someone has a bond, and then the party."""
    people = party(game)
    bonded = [bond.name for who in people for bond in who.bonds]
    return list(dict.fromkeys(bonded + [who.name for who in people]))


def _other_party(game: Game, bond: Bond) -> str:
    """Whom a bond is with, for a sentence: a mention if they have a record, and otherwise the name as written."""
    for person in game.all(Person):
        if fold(person.name) == fold(bond.name):
            return f"{person}"
    return bond.name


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
        _write_down(game, who, Bond(name=other, kind=what, note=note))
        return
    held = match(other, who.bonds, f"bond of {who} with", lambda each: each.name)
    game.require(held.state in OPEN, f"The bond of {who} with {held.name} is {held.state} already")
    if what == "settled":
        game.require(held.kind in HOSTILE, f"{held.name} is no rival or enemy, so there is no score to settle")
    _change(game, who, held, what, note, about)


def _write_down(game: Game, who: Person, new: Bond) -> None:
    """A second bond with the same person replaces the first, and keeps its note unless it has its own."""
    if fold(new.name) == fold(who.name):
        raise Refusal(f"A bond of {who} is with someone else: name them.")
    old = next((each for each in who.bonds if fold(each.name) == fold(new.name)), None)
    if old:
        new = new.but(name=old.name, note=new.note or old.note)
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


@on(Gone, order=60)
def offer_grief(game: Game, event: Gone) -> None:
    """Those who had an open, friendly bond with whoever is gone may each take a trauma."""
    bereaved = []
    for who in party(game):
        for held in who.bonds:
            if fold(held.name) == fold(event.who.name) and held.state in OPEN and held.kind not in HOSTILE:
                bereaved.append((who, held))
    if not bereaved:
        return
    names = listed(who for who, _ in bereaved)
    choices = {"grieve": "each takes a trauma", "spare": "leave their bonds as they are"}
    if game.ask(f"{names} lost {event.who}.", choices) == "grieve":
        for who, held in bereaved:
            _change(game, who, held, "lost")
