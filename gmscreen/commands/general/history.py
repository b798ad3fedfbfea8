"""Taking rulings back, and asking about one before it is made."""

from gmscreen.rules.kernel import Game, Refusal, Text, command, percent
from gmscreen.rules.kernel.campaign_access import Declined
from gmscreen.rules.kernel.game import StoppedAtRoll
from gmscreen.rules.kernel.ruling import Ruling


@command("undo", key="u", effect="history", rule="table.undo")
def undo(game: Game) -> None:
    """Take back the newest ruling. If it is someone else's, this asks first."""
    ruling = game.campaign.undo()
    if ruling.who == game.campaign.who:
        game.say(f"Undone: {ruling.line}")
    else:
        confirm_for_another_gm(game, ruling, "Undo", "undo answer=yes")
        game.say(f"Undone, {ruling.who}'s ruling no. {ruling.number}: {ruling.line}")


def confirm_for_another_gm(game: Game, ruling: Ruling, verb: str, confirming_line: str) -> None:
    """Stop the command, unless the GM agrees to take back a ruling that someone else made."""
    whose = f"{ruling.who}'s ruling no. {ruling.number}"
    if game.force or game.ask(f"{verb} {whose}? {ruling.line[:200]}", ("no", "yes")) == "yes":
        return
    if game.inputs.options.asks:
        game.say(f"Left as it is: {ruling.line}")
        raise Declined
    raise Refusal(f"The newest is {whose}: {ruling.line[:80]}. To take it back: {confirming_line}")


@command("redo", key="U", effect="history", rule="table.undo")
def redo(game: Game) -> None:
    """Make the ruling just undone again, with the same dice."""
    ruling = game.campaign.redo()
    game.say("Redone:")
    game.parts += ruling.parts


@command("reroll", rule="table.dice")
def reroll(game: Game) -> None:
    """Make the newest ruling again with fresh dice. If it is someone else's, this asks first."""
    ruling = game.campaign.take_back(game)
    if all(step.kind == "answer" for step in ruling.steps):
        raise Refusal(f"The newest ruling rolled no dice: {ruling.line[:80]}")
    game.line = ruling.line
    game.say("Rolled again:")
    game.campaign.perform(game, ruling.line)


@command("odds check Mara adv", effect="question", rule="table.odds")
def odds(game: Game, command: Text) -> None:
    """Give the exact chance that a check, attack, shot or test succeeds. Nothing is rolled."""
    game.previewing = True
    try:
        game.campaign.perform(game, command)
    except StoppedAtRoll as stopped:
        if stopped.odds:
            chance, outcome = stopped.odds
            game.parts.clear()
            game.value = float(chance)
            game.say(f"{percent(chance)} chance of {outcome} ({chance}): {command}")
            return
    raise Refusal("That makes no check, so it has no odds: try `odds check NAME`.")
