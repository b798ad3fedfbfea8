"""Free rolls and notes."""

from gmscreen.rules.kernel import Game, Person, Text, Words, command


@command("roll 2d6+3", "roll 4d6kh3 by=Mara", key="r", rule="table.dice")
def roll(game: Game, notation: Words, *, by: Person | None = None) -> None:
    """Roll any dice."""
    rolled = game.roll_dice(notation, "a free roll", by)
    game.tell(f"{f'{by} rolls ' if by else ''}{notation}: {rolled.working} = {rolled.total}.")
    game.result(total=rolled.total, dice=list(rolled.faces))


@command("note the Millers know about the truck", "note public Smoke to the east", key="m", rule="table.notes")
def note(game: Game, text: Text, *, public: bool = False) -> None:
    """Write in the log. It is secret unless it starts with `public`."""
    game.say(text, public=public)
