"""Handouts: copies of pages, less their secrets, for the players to read."""

import re
from typing import Annotated

from gmscreen.rules.common.people.party import Survivor
from gmscreen.rules.kernel import (
    Event,
    Game,
    Id,
    Label,
    OneOf,
    Person,
    Refusal,
    Removing,
    Thing,
    command,
    listed,
    match,
    on,
    readable,
)
from gmscreen.rules.notebook.reading.secrecy import without_secrets

from .pages import KnownPage, page_called, text_of
from .prepared import command_in

RULE = "table.handouts"


class Handout(Thing):
    """One that is on the players' screen."""

    noun = "handout"
    page: Id
    title: str
    text_key: str
    to: Id | None = None
    """A survivor, or None for the whole table."""


def is_command(game: Game, code: str) -> bool:
    """A mistyped one counts too, if it has an option or dice."""
    return bool(command_in(game, code) or re.search(r"^dice:|^\s*:?[a-z]+\s.*(?:\w=\S|\b\d*d\d+\b)", code))


def handout_text(game: Game, text: str) -> str:
    """What the players would read of a page."""
    return without_secrets(text, lambda code: is_command(game, code))


def handouts_up(game: Game) -> list[Handout]:
    """Newest first."""
    return game.all(Handout)[::-1]


def handed_out(game: Game, event: Event) -> tuple[str, str]:
    """The title and the Markdown of the handout that an event reports, even if it has been taken down."""
    key, _, title = event.note.partition(" ")
    return title, game.campaign.texts.read(key)


@readable()
def get_handouts(game: Game) -> list[str]:
    return list(dict.fromkeys(each.title for each in handouts_up(game)))


@command('handout "Ferry notice"', "handout Letter to=Mara", rule=RULE)
def handout(game: Game, page: KnownPage, *, to: tuple[Survivor, ...] = ()) -> None:
    """Show the players a page, less its secrets. Hand it out again to show what you have changed since."""
    source = page_called(game, page)
    text = handout_text(game, text_of(game, source))
    if not text:
        raise Refusal(f"All of {source.title} is secret, so there is nothing to hand out.")
    if outsiders := [who for who in to if not who.in_party]:
        raise Refusal(f"Only the party has seats to hand a page to, and not {listed(outsiders)}.")
    key = game.campaign.texts.keep(text)
    note = f"{key} {source.title}"
    seats: list[Id | None] = [who.id for who in to] or [None]
    for earlier in game.all(Handout):
        if earlier.page == source.id and (not to or earlier.to in seats):
            game.remove(earlier)
    for seat in seats:
        game.add(Handout(page=source.id, title=source.title, text_key=key, to=seat))
    for who in to:
        game.say(f"Handed to {who}: {source.title}.", event=Event("handout", who.id, note=note))
    if not to:
        game.tell(f"Handout: {source.title}.", event=Event("handout", note=note))


@command('handout down "Ferry notice"', rule=RULE)
def handout_down(game: Game, title: Annotated[str, OneOf(get_handouts, others=True), Label("Handout")]) -> None:
    """Take a handout off the players' screen. It stays in their diary."""
    title = match(title, get_handouts(game), "handout called")
    for each in game.all(Handout):
        if each.title == title:
            game.remove(each)
    game.say(f"Took down {title}.")


@on(Removing)
def handouts_go_with_their_reader(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Person):
        for each in game.all(Handout):
            if each.to == event.thing.id:
                game.remove(each)
