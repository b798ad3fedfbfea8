"""Taking rulings back, and asking about one before it is made."""

from gmscreen.rules.kernel import Game, Refusal, Text, command, percent
from gmscreen.rules.kernel.game import Weighed


@command("undo", key="u", effect="history", rule="table.undo")
def undo(game: Game) -> None:
    """Take back the newest ruling."""
    game.say(f"Undone: {game.referee.undo(game).line}")


@command("redo", key="U", effect="history", rule="table.undo")
def redo(game: Game) -> None:
    """Make the ruling just undone again, with the same dice."""
    ruling = game.referee.redo(game)
    game.say("Redone:")
    game.parts += ruling.parts


@command("reroll", rule="table.dice")
def reroll(game: Game) -> None:
    """Make the newest ruling again with fresh dice."""
    ruling = game.referee.take_back(game)
    if all(step.kind == "answer" for step in ruling.steps):
        raise Refusal(f"The newest ruling rolled no dice: {ruling.line[:80]}")
    game.line = ruling.line
    game.say("Rolled again:")
    game.referee.perform(game, ruling.line)


@command("odds check Mara adv", effect="question", rule="table.odds")
def odds(game: Game, command: Text) -> None:
    """Give the exact chance that a check, attack, shot or test succeeds. Nothing is rolled."""
    game.weighing = True
    try:
        game.referee.perform(game, command)
    except Weighed as weighed:
        if weighed.chance is not None:
            game.parts.clear()
            game.value = float(weighed.chance)
            game.say(f"{percent(weighed.chance)} chance of {weighed.outcome} ({weighed.chance}): {command}")
            return
    raise Refusal("That makes no check, so it has no odds: try `odds check NAME`.")
