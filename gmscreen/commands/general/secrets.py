"""The GM's last word on what the players see: one secret value, or one ruling."""

from collections.abc import Mapping

from gmscreen.commands.paths.reading import Place, locate, plain, value_at, worded
from gmscreen.rules.kernel import Game, Id, Named, Refusal, Removing, Several, Singleton, Value, command, fold, on
from gmscreen.rules.kernel.ruling import Ruling


class Revealed(Value):
    """A path. It starts from its owner if it has one, and so follows a rename."""

    owner: Id | None
    path: str

    @classmethod
    def at(cls, place: Place) -> "Revealed":
        if isinstance(place.owner, Named):
            return cls(owner=place.owner.id, path=".".join(map(fold, place.steps)))
        return cls(owner=None, path=str(place))

    def place(self, game: Game) -> Place:
        return Place(game.state.find(self.owner), self.path.split(".")) if self.owner else locate(game, self.path)


class Secrets(Singleton):
    noun = "secrets"
    revealed: tuple[Revealed, ...] = ()
    rulings: Mapping[int, bool] = {}
    """By number, the rulings that the GM revealed whole (true) or hid whole (false)."""
    buried: tuple[Id, ...] = ()
    """Things that were hidden when they were removed. What mentions them stays hidden."""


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
    if isinstance(place.owner, Named) and place.owner.hidden:
        game.say(f"The players will see {place} once {place.owner} is revealed.")
    else:
        game.say(f"The players now see {place}: {worded(value)}.")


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
    """Show the players every sentence of a ruling, but those that mention something hidden."""
    ruling = _overrule(game, number, shown=True)
    if ruling.replaced:
        raise Refusal(f"Ruling {number} was replaced: reveal the later one.")
    game.say(f"Ruling {number} is shown to the players: {ruling.line}")


@command("hide ruling 1", rule="table.secrets")
def hide_ruling(game: Game, number: Several) -> None:
    """Take a ruling off the players' screen and out of their diary."""
    game.say(f"Ruling {number} is hidden from the players: {_overrule(game, number, shown=False).line}")


@on(Removing)
def the_secret_goes_with_it(game: Game, event: Removing) -> None:
    thing, secrets = event.thing, game.one(Secrets)
    if isinstance(thing, Named) and thing.hidden:
        secrets.buried += (thing.id,)
    if any(each.owner == thing.id for each in secrets.revealed):
        secrets.revealed = tuple(each for each in secrets.revealed if each.owner != thing.id)
