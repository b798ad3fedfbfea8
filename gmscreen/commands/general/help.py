"""Asking what a command or a rule does."""

from gmscreen.rules.kernel import Game, Text, command, listed

from ..parser import command_for, find_verb, usage
from ..reference import look_up


@command("help", "help check", effect="question")
def help_(game: Game, command: Text = "") -> None:
    """List the commands, or show how to type one."""
    if not command:
        game.value = sorted(game.rulebook.commands)
        game.say(f"Commands: {', '.join(game.value)}.")
        return
    found = command_for(game, find_verb(game.rulebook, command)[0])
    game.value = usage(found)
    game.say(f"{usage(found)}: {found.summary} For example: {found.examples[0]}", found.rule)


@command("rules gritty.trust", "rules noise", effect="question")
def rules(game: Game, words: Text) -> None:
    """Look a rule up by its id or by words."""
    first, *others = found = look_up(words)
    game.value = [{"id": rule.id, "text": rule.in_full()} for rule in found]
    game.say(f"{first.title}. {first.in_full()}", first.id)
    if others:
        game.say(f"See also {listed(rule.id for rule in others)}.")
