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

Kind = Literal["friend", "family", "ally", "rival", "enemy"]
Turn = Literal["threatened", "saved", "lost", "betrayed", "settled"]
What = Literal[Kind, Turn]
OPEN = ("held", "threatened")


def _known(game: Game) -> list[str]:
    people = party(game)
    return list(dict.fromkeys([*(bond.name for who in people for bond in who.bonds), *(who.name for who in people)]))


@command("bond Mara Sam friend the last one from home", "bond Mara Sam saved", rule="gritty.bonds")
def bond(
    game: Game,
    who: Survivor,
    other: Annotated[Name, Label("With whom"), OneOf(_known, others=True, typed=True)],
    what: What,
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
        if fold(other) == fold(who.name):
            raise Refusal(f"A bond of {who} is with someone else: name them.")
        known = next((each for each in who.bonds if fold(each.name) == fold(other)), None)
        made = Bond(name=known.name if known else other, kind=what, note=note or (known.note if known else ""))
        who.bonds = tuple(made if each is known else each for each in who.bonds) if known else (*who.bonds, made)
        game.tell(f"{who} has a bond: {made.name}, {what}{f' ({made.note})' if made.note else ''}.")
        return
    held = match(other, who.bonds, f"bond of {who} with", lambda each: each.name)
    game.require(held.state in OPEN, f"The bond of {who} with {held.name} is {held.state} already")
    if what == "settled":
        game.require(
            held.kind in ("rival", "enemy"), f"{held.name} is no rival or enemy, so there is no score to settle"
        )
    _turn(game, who, held, what, note, about)


def _turn(game: Game, who: Person, held: Bond, what: Turn, note: str = "", about: tuple[str, ...] = ()) -> None:
    state = "held" if what == "saved" else what
    who.bonds = tuple(held.but(state=state) if each is held else each for each in who.bonds)
    game.tell(f"{who} and {held.name}: {what}{f' ({note})' if note else ''}.", "gritty.bonds")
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
    answer = game.ask(f"What does closure give {who}?", choices, who) if who.traumas else "hope"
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
    game.require(who.memories, f"{who} has no memory of saving someone to spend", "gritty.bonds")
    if not game.force:
        who.memories -= 1
    return ["a memory"]


@on(Gone, order=60)
def mark_the_bereaved(game: Game, event: Gone) -> None:
    bereaved = [
        (who, each)
        for who in party(game)
        for each in who.bonds
        if fold(each.name) == fold(event.who.name) and each.state in OPEN and each.kind not in ("rival", "enemy")
    ]
    choices = {"grieve": "each takes a trauma", "spare": "leave their bonds as they are"}
    if bereaved and game.ask(f"{listed(who for who, _ in bereaved)} lost {event.who}.", choices) == "grieve":
        for who, each in bereaved:
            _turn(game, who, each, "lost")
