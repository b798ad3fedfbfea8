"""Every action of the day, two keys away."""

from typing import Annotated

from gmscreen.rules.kernel import Event, Game, OneOf, command, quoted
from gmscreen.rules.siege.survivors.sheet import Actor

MAJOR = {
    "scavenge": "scavenge {}",
    "rest": "act {} rest",
    "board-up": "reinforce by={}",
    "strip-room": "strip {}",
    "lay-defence": "deploy by={}",
    "project": "work who={}",
    "new-project": "build who={}",
    "clean": "clean {}",
    "fix": "fix {}",
    "explore": "scout {}",
    "gather": "forage {}",
    "hunt": "hunt {}",
    "mend-gear": "repair {}",
    "train": "practice {}",
    "delegate": "delegate {}",
    "dig-plot": "garden restore {}",
    "barricade": "barricade by={}",
    "quarantine": "quarantine {}",
    "cross": "cross {}",
    "other": "act {} major",
}
MINOR = {
    "eat": "eat {}",
    "water": "tap {}",
    "craft": "craft {}",
    "treat": "treat {}",
    "nurse": "care {}",
    "speak": "talk {}",
    "read": "enjoy {}",
    "study": "study {}",
    "lesson": "mentor pupil={}",
    "ask": "consult {}",
    "plan": "plan {}",
    "examine": "examine {}",
    "rally": "rally {}",
    "pep-talk": "peptalk {}",
    "confront": "confront {}",
    "equip": "equip {}",
    "sharpen": "sharpen {}",
    "patch": "patch {}",
    "fire": "kindle {}",
    "boil": "purify {}",
    "cook": "cook {}",
    "chore": "chore {}",
    "dump": "dump {}",
    "sow": "garden plant {}",
    "harvest": "garden harvest {}",
    "fertilize": "garden fertilize {}",
    "mulch": "garden mulch {}",
    "torch": "torch {}",
    "other": "act {} minor",
}


def _open_command(game: Game, line: str, who: Actor) -> None:
    game.value = game.follow_up = line.format(quoted(who.name))
    if not game.inputs.options.asks:
        game.say(f"That is: {game.value}", event=Event("reminder"))


@command("major Ana scavenge", key="M", rule="siege.energy", effect="question")
def major(game: Game, who: Actor, action: Annotated[str, OneOf(lambda game: list(MAJOR))]) -> None:
    """Pick a major action from a menu. The screen then opens its command."""
    _open_command(game, MAJOR[action], who)


@command("minor Ana eat", key="G", rule="siege.energy", effect="question")
def minor(game: Game, who: Actor, action: Annotated[str, OneOf(lambda game: list(MINOR))]) -> None:
    """Pick a minor action from a menu. The screen then opens its command."""
    _open_command(game, MINOR[action], who)
