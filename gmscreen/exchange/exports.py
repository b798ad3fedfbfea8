"""What a campaign can be exported as, from the shell or from the screen."""

import json
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gmscreen.campaign import Campaign
from gmscreen.commands.house.file import as_toml
from gmscreen.rules.kernel import Game, Refusal, listed
from gmscreen.rules.kernel.dice.inputs import Progress, RunOptions
from gmscreen.views.players.seats import seat_called


class Format(NamedTuple):
    about: str
    ending: str
    for_players: bool = False
    """Whether it has an edition with no secret."""


FORMATS = {
    "html": Format("the diary, as a web page", "diary.html", for_players=True),
    "markdown": Format("the diary, as text", "diary.md", for_players=True),
    "sheet": Format("one survivor's sheet, to print", "sheet.html", for_players=True),
    "house": Format("the house rules", "house.toml"),
    "siege-save": Format("a Zombie Siege save", "save.json"),
    "notebook": Format("the notebook, as a folder of Markdown", "notebook"),
}
DIARIES = ("html", "markdown")


class Export(NamedTuple):
    pieces: Iterable[str]
    losses: list[str]
    """What the campaign has that the format has no place for."""


def formats_for(game: Game) -> list[str]:
    return [name for name in FORMATS if name != "siege-save" or game.core.name == "siege"]


def _refuse_unfit_options(format: str, for_players: bool, who: str | None) -> None:
    if who is not None:
        raise Refusal(f"--as is for a sheet, and {format} is the whole campaign's.")
    if for_players and not FORMATS[format].for_players:
        raise Refusal(f"{format} holds secrets, and has no --player edition. Use markdown or html.")


def _refuse_a_session(format: str, session: str | None) -> None:
    if session is not None and format not in DIARIES:
        raise Refusal(f"A session's recap is written as markdown or html, and not as {format}.")


def export(
    campaign: Campaign,
    format: str,
    *,
    for_players: bool,
    who: str | None = None,
    session: str | None = None,
    progress: Progress | None = None,
) -> Export:
    game = campaign.game(RunOptions(progress=progress))
    _refuse_a_session(format, session)
    if format == "sheet":
        if who is None:
            raise Refusal("A sheet is one survivor's: say whose, with --as WHO.")
        from gmscreen.exchange.sheet.writing import sheet_html

        return Export([sheet_html(game, seat_called(game, who))], [])
    _refuse_unfit_options(format, for_players, who)
    if format == "notebook":
        raise Refusal("The notebook is a folder of files: say where, with --to FOLDER.")
    if format == "house":
        return Export([as_toml(game)], [])
    if format == "siege-save":
        from gmscreen.exchange.save.exporting import as_save
        from gmscreen.exchange.save.losses import losses

        return Export([json.dumps(as_save(game), indent=2, ensure_ascii=False) + "\n"], list(losses(game)))
    from gmscreen.exchange.diary.pages import diary_of
    from gmscreen.exchange.diary.recaps import session_page
    from gmscreen.exchange.diary.writing import as_html, as_markdown, session_as_html, session_as_markdown

    campaign.check_log(game.progress)
    if session is not None:
        write_session = session_as_html if format == "html" else session_as_markdown
        return Export(write_session(session_page(game, session, for_players=for_players)), [])
    write = as_html if format == "html" else as_markdown
    return Export(write(diary_of(game, for_players=for_players)), [])


def free_path(campaign: Path, format: str, *, for_players: bool, session: int | None = None) -> Path:
    """A name beside the campaign that no file has yet."""
    ending = Path(FORMATS[format].ending)
    kind, suffix = ending.stem, ending.suffix
    if session:
        kind = f"session-{session}"
    stem = f"{campaign.stem}-players-{kind}" if for_players else f"{campaign.stem}-{kind}"
    path = campaign.with_name(f"{stem}{suffix}")
    numbers = count(2)
    while path.exists():
        path = campaign.with_name(f"{stem}-{next(numbers)}{suffix}")
    return path


def write_export(
    campaign: Campaign,
    format: str,
    path: Path,
    *,
    for_players: bool,
    who: str | None = None,
    session: str | None = None,
    progress: Progress | None = None,
) -> list[str]:
    """Write a new file or folder, and return what the GM should know of it. One with secrets is its owner's alone."""
    if format == "notebook":
        from .notebook import write_notebook

        _refuse_unfit_options(format, for_players, who)
        _refuse_a_session(format, session)
        write_notebook(campaign.game(RunOptions(progress=progress)), path)
        return []
    pieces, losses = export(campaign, format, for_players=for_players, who=who, session=session, progress=progress)
    text = "".join(pieces)
    if progress:
        progress(1, 1)  # The last chance to cancel.
    try:
        path.touch(0o666 if for_players else 0o600, exist_ok=False)
    except FileExistsError:
        raise Refusal(f"{path} is there already, and is left alone: choose another name.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        path.unlink()
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
    return [f"It cannot hold {listed(losses, most=4)}."] if losses else []
