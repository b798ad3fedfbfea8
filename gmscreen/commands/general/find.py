"""Searching the whole campaign."""

from gmscreen.commands.lookup.everything import Search, excerpt
from gmscreen.rules.kernel import AllText, Game, command

MOST_SAID = 10


@command("find noise", effect="question")
def find(game: Game, words: AllText) -> None:
    """Find pages, people, places, items, rulings, rules and commands by their words."""
    game.value = [
        {
            "kind": match.kind,
            "title": match.title,
            "text": "".join(piece for piece, _ in excerpt(match.text, words)),
            "id": match.key,
        }
        for match in Search(game).find(words)
    ]
    for found in game.value[:MOST_SAID]:
        game.say(f"{found['title']} ({found['kind']}).", working=found["text"].removesuffix("."))
    if not game.value:
        game.say(f"Nothing has the words '{words[:80]}'.")
    elif len(game.value) > MOST_SAID:
        game.say(f"And {len(game.value) - MOST_SAID} more.")
