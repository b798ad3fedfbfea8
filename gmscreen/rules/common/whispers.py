"""Words from the GM for one player alone."""

from gmscreen.rules.common.people.party import Survivor
from gmscreen.rules.kernel import Game, Id, Person, Refusal, Removing, Text, Thing, command, on


class Whisper(Thing):
    noun = "whisper"

    to: Id
    text: str
    day: int
    time: str


def whispers_to(game: Game, who: Person) -> list[Whisper]:
    """Oldest first."""
    return [each for each in game.all(Whisper) if each.to == who.id]


@command("whisper Mara The preacher is lying", rule="table.whispers")
def whisper(game: Game, who: Survivor, text: Text) -> None:
    """Write on one player's seat, for nobody else to read."""
    if not who.in_party:
        raise Refusal(f"{who} is not one of the party, and so has no seat to whisper to.")
    game.add(Whisper(to=who.id, text=text, day=game.day, time=game.clock.time_of(game.now)))
    game.say(f"Whispered to {who}: {text}")
    if game.secret:
        game.say(f"A secret ruling reaches no seat: {who} reads it once you reveal this one.", tone="warn")


@on(Removing)
def whispers_go_with_their_hearer(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Person):
        for each in whispers_to(game, event.thing):
            game.remove(each)
