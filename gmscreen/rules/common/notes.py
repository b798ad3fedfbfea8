"""Free rolls and notes."""

from gmscreen.rules.kernel import AllText, Event, Game, Person, Words, command
from gmscreen.rules.kernel.dice.expression import dice_in, read_expression
from gmscreen.rules.kernel.dice.odds import chance_of_success, is_test


@command("roll 2d6+3", "roll 4d6dl1 by=Mara", "roll 1d20+5 # to hit", key="r", rule="table.dice")
def roll(game: Game, notation: Words, *, by: Person | None = None) -> None:
    """Roll any dice. What follows a `#` is a label."""
    notation, _, label = (part.strip() for part in notation.partition("#"))
    expression = read_expression(notation)
    if is_test(expression):
        game.stake(lambda: chance_of_success(expression))
    purpose = "a free roll"
    if any(dice.kind == "f" for dice in dice_in(expression)):
        purpose += ", with 1 for minus, 2 for blank and 3 for plus"
    rolled = game.roll_dice(notation, purpose, by)
    what = f"{notation} ({label})" if label else notation
    headline = f"{by} rolls {what}: {rolled.total}." if by else f"{what}: {rolled.total}."
    is_one_die = rolled.working == f"[{rolled.total}]"
    game.tell(headline, working="" if is_one_die else f"{rolled.working} = {rolled.total}")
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
