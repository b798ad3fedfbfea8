"""The GM's last word on what the players see: one secret value, or one ruling."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from gmscreen.commands.paths.reading import ValuePath, locate, plain, value_at, worded
from gmscreen.rules.kernel import Game, Id, Named, Refusal, Removing, Several, Singleton, Value, command, fold, on
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.kernel.signals import RulingMade
from gmscreen.rules.kernel.withheld import Withheld, disclose, forget, last_known
from gmscreen.rules.skirmish.board.basics import is_open
from gmscreen.rules.skirmish.board.pieces import Board, Piece

PEOPLE = ("person", "figure", "team", "group")
"""The nouns whose hidden names are looked for in plain text. A timer's or a place's name is often an everyday word."""


class Revealed(Value):
    """A path. It starts from its owner if it has one, and so follows a rename."""

    owner: Id | None
    path: str

    @classmethod
    def at(cls, place: ValuePath) -> "Revealed":
        if isinstance(place.owner, Named):
            return cls(owner=place.owner.id, path=".".join(map(fold, place.steps)))
        return cls(owner=None, path=str(place))

    def place(self, game: Game) -> ValuePath:
        return ValuePath(game.state.find(self.owner), self.path.split(".")) if self.owner else locate(game, self.path)


class FormerName(Value):
    """A name that someone hidden had, until they were renamed or removed."""

    owner: Id
    until: int
    """The number of that ruling."""


class Secrets(Singleton):
    noun = "secrets"
    revealed: tuple[Revealed, ...] = ()
    rulings: Mapping[int, bool] = {}
    """By number, the rulings that the GM revealed whole (true) or hid whole (false)."""
    buried: tuple[Id, ...] = ()
    """Things that were hidden when they were removed. What mentions them stays hidden."""
    former_names: Mapping[str, FormerName] = {}


def people(game: Game) -> list[Named]:
    kinds = (game.rulebook.classes[noun] for noun in PEOPLE if noun in game.rulebook.classes)
    return [who for kind in kinds for who in game.all(kind) if isinstance(who, Named)]


def is_revealed(game: Game, path: str) -> bool:
    revealed = game.one(Secrets).revealed
    return bool(revealed) and Revealed.at(locate(game, path)) in revealed


@command("reveal value noise", "reveal value Walkers.count", rule="table.secrets")
def reveal_value(game: Game, path: str) -> None:
    """Keep one secret value on the players' screen, live, until you hide it."""
    place, secrets = locate(game, path), game.one(Secrets)
    value = plain(game, value_at(game, place), whole=not place.steps)
    if any(isinstance(each, dict | list) for each in (value if isinstance(value, list) else [value])):
        raise Refusal(f"{place} holds many values: name one of them. `get {path[:80]}` lists them.")
    if any(step.isdecimal() for step in place.steps):
        raise Refusal(f"The place of {place} in its list may pass to another secret: use its name, or the whole list.")
    secrets.revealed = tuple(dict.fromkeys([*secrets.revealed, Revealed.at(place)]))
    _disclose_value(game, Revealed.at(place))
    if isinstance(place.owner, Named) and place.owner.hidden:
        game.say(f"The players will see {place} once {place.owner} is revealed.")
    else:
        game.say(f"The players now see {place}: {worded(value)}.")


def _disclose_value(game: Game, revealed: Revealed) -> None:
    """Stop withholding whatever this value is worked out from."""

    def read() -> Any:
        try:
            return plain(game, value_at(game, revealed.place(game)))
        except Refusal:
            return None

    withheld, actual = game.one(Withheld), read()
    records, bearing = withheld.records, []
    for id, fields in records.items():
        for field, value in fields.items():
            withheld.records = {id: {field: value}}
            try:
                with last_known(game):
                    if read() != actual:
                        bearing.append((id, field))
            except ValidationError:  # It is only valid together with another of the record's old values.
                bearing.append((id, field))
    withheld.records = records
    for id, field in bearing:
        forget(game, id, field)


@command("hide value noise", rule="table.secrets")
def hide_value(game: Game, path: str) -> None:
    """Take a value that you revealed off the players' screen."""
    place, secrets = locate(game, path), game.one(Secrets)
    if Revealed.at(place) not in secrets.revealed:
        raise Refusal(f"{place} was not revealed. To keep someone or something from the players: hide NAME")
    secrets.revealed = tuple(each for each in secrets.revealed if each != Revealed.at(place))
    game.say(f"{place} is secret again.")


def _overrule(game: Game, number: int, *, shown: bool) -> Ruling:
    newest = game.campaign.rulings(1)
    if not newest or number > newest[0].number:
        raise Refusal(f"There is no ruling {number}: the Log shows the number of each.")
    secrets = game.one(Secrets)
    secrets.rulings = {**secrets.rulings, number: shown}
    return game.campaign.rulings(1, upto=number)[0]


@command("reveal ruling 1", rule="table.secrets")
def reveal_ruling(game: Game, number: Several) -> None:
    """Show the players every sentence of a ruling, but those that name something hidden, and what it changed."""
    ruling = _overrule(game, number, shown=True)
    if ruling.replaced:
        raise Refusal(f"Ruling {number} was replaced: reveal the later one.")
    disclose(game, number)
    game.say(f"Ruling {number} is shown to the players: {ruling.line}")


@command("hide ruling 1", rule="table.secrets")
def hide_ruling(game: Game, number: Several) -> None:
    """Take a ruling off the players' screen and out of their diary."""
    game.say(f"Ruling {number} is hidden from the players: {_overrule(game, number, shown=False).line}")


@on(Removing)
def remember_removed_secrets(game: Game, event: Removing) -> None:
    thing, secrets = event.thing, game.one(Secrets)
    if isinstance(thing, Named) and thing.hidden:
        secrets.buried += (thing.id,)
    if any(each.owner == thing.id for each in secrets.revealed):
        secrets.revealed = tuple(each for each in secrets.revealed if each.owner != thing.id)


@on(RulingMade)
def remember_former_names(game: Game, event: RulingMade) -> None:
    """Earlier sentences still hold the name that a hidden person had then."""
    secrets = game.one(Secrets)
    for change in event.changes:
        if noun_of(change.id) not in PEOPLE or change.before is None:
            continue
        if change.after is not None and "name" not in change.fields and "hidden" not in change.fields:
            continue
        before, who = json.loads(change.before), game.find(Named, change.id)
        if who and not who.hidden:
            secrets.former_names = {name: each for name, each in secrets.former_names.items() if each.owner != who.id}
        elif before["hidden"]:
            former = FormerName(owner=change.id, until=game.campaign.next_number())
            secrets.former_names = {**secrets.former_names, before["name"]: former}


@on(RulingMade)
def forget_the_last_board(game: Game, event: RulingMade) -> None:
    """Pieces that were removed in secret must not turn up on the next board."""
    for change in event.changes:
        if change.id == Board.noun and change.before and is_open(game) and not json.loads(change.before)["turn"]:
            for id in game.one(Withheld).records:
                if issubclass(game.rulebook.classes[noun_of(id)], Board | Piece):
                    forget(game, id)
