"""The notebook's commands that read files, or run other commands."""

from typing import Annotated

from gmscreen.rules.kernel import Game, Label, Refusal, Text, command
from gmscreen.rules.kernel.refusal import Forceable
from gmscreen.rules.kernel.text import clean
from gmscreen.rules.notebook.pages import KnownPage, page_called, text_of
from gmscreen.rules.notebook.prepared import commands_in
from gmscreen.rules.notebook.threads import Which, chosen

MOST_COMMANDS = 100


@command("import notes", "import party.csv", rule="table.import")
def import_(game: Game, file: Annotated[Text, Label("File or folder")]) -> None:
    """Bring in a folder or a file of notes, tables or sheets. Importing it again brings in what has changed."""
    from gmscreen.commands.notebook.importing import import_path

    import_path(game, file)


@command("page run Ambush", "page run Plan 2", rule="table.prepared")
def page_run(game: Game, page: KnownPage, which: Which = "") -> None:
    """Run a command, or a block of commands, that is written in a page. If any is refused, none is made."""
    if game.from_a_page:
        raise Refusal("A page cannot run another page's commands: link to that page instead.")
    source = page_called(game, page)
    prepared = commands_in(game, text_of(game, source))
    if not prepared:
        raise Refusal(f"{source.title} has no command: write one in backticks, or in a gmscreen code block.")
    if not which and len(prepared) > 1:
        raise Refusal(f"{source.title} has {len(prepared)} commands: add the number of one, or its first words.")
    lines = chosen(source, prepared, which or "1", "command").lines
    if len(lines) > MOST_COMMANDS:
        raise Refusal(f"A block has at most {MOST_COMMANDS} commands, and this one has {len(lines)}.")
    game.from_a_page = True
    try:
        for line in lines:
            _perform(game, line, source.title)
    finally:
        game.from_a_page = False


def _perform(game: Game, line: str, title: str) -> None:
    try:
        game.campaign.perform(game, clean(line))
    except Forceable as refusal:
        raise Forceable(f"{title}, at `{line[:80]}`: {refusal.reason}") from None
    except Refusal as refusal:
        raise Refusal(f"{title}, at `{line[:80]}`: {refusal}") from None
