"""Free rolls and notes."""

from gmscreen.rules.kernel import AllText, Event, Game, Person, Words, command


@command("roll 2d6+3", "roll 4d6kh3 by=Mara", key="r", rule="table.dice")
def roll(game: Game, notation: Words, *, by: Person | None = None) -> None:
    """Roll any dice."""
    rolled = game.roll_dice(notation, "a free roll", by)
    game.tell(f"{f'{by} rolls ' if by else ''}{notation}: {rolled.working} = {rolled.total}.")
    game.result(total=rolled.total, dice=list(rolled.faces))


@command("note the Millers know about the truck", key="m", rule="table.notes")
def note(game: Game, text: AllText) -> None:
    """Write a secret note in the log."""
    game.say(text, event=Event("note"))
    if text.split()[:1] == ["public"]:
        game.say("A note is always secret. To write for the players, use `tell`.", tone="warn", event=Event("reminder"))


@command("tell Smoke to the east", rule="table.notes")
def tell(game: Game, text: AllText) -> None:
    """Write in the log, for the players to read."""
    game.tell(text, event=Event("note"))
