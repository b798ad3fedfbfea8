"""Asking what a command or a rule does, and how a value came about."""

from gmscreen.commands.lookup.reference import all_rules
from gmscreen.commands.lookup.topics import numbers_at, topics
from gmscreen.commands.parsing.parser import command_for, find_verb, usage
from gmscreen.commands.paths.origins import origins
from gmscreen.commands.paths.reading import locate, worded
from gmscreen.rules.kernel import Game, Refusal, Text, command, listed

MOST_NUMBERS = 20
MOST_TRACED = 10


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
    """Look up a rule, a table or a command by its id or by words, with this campaign's numbers."""
    if not (found := topics(game).find(words)):
        raise Refusal(f"No rule about '{words[:80]}'. Try fewer words, or other ones.")
    first, *others = found
    game.value = [{"id": topic.name, "text": topic.text} for topic in found if topic.kind == "rule"]
    if first.kind == "rule":
        game.say(f"{first.title}. {first.text}", first.name)
    elif first.kind == "command":
        game.say(f"{first.name}: {first.text}")
    keys = all_rules()[first.name].numbers if first.kind == "rule" else [first.name]
    if numbers := [number for key in keys for number in numbers_at(game, key)]:
        said = (f"{key} {present} ({default})" if default else f"{key} {present}" for key, present, default in numbers)
        game.say(f"Here: {listed(said, most=MOST_NUMBERS)}.")
    if others:
        game.say(f"See also {listed(dict.fromkeys(topic.name for topic in others), most=8)}.")


@command("trace noise", "trace Mara.hp", effect="question")
def trace(game: Game, path: str) -> None:
    """List the rulings that made a value what it is, newest first."""
    found, whole = origins(game, place := locate(game, path))
    game.value = [origin._asdict() for origin in found]
    if found:
        game.say(f"{place}:")
    elif whole:
        game.say(f"No ruling has changed {place}.")
    else:
        game.say(f"No recent ruling has changed {place}.")
    for number, before, after in found[:MOST_TRACED]:
        [ruling] = game.campaign.rulings(1, upto=number)
        game.say(
            f"No. {number}, Day {ruling.day} {ruling.time}, {ruling.line[:80]}: {worded(before)} → {worded(after)}."
        )
    if found[MOST_TRACED:] or (found and not whole):
        game.say("There are older ones.")
