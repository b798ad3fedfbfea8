"""What can be wrong with a campaign's file."""

from pathlib import Path

from gmscreen.rules.kernel import Refusal


class CorruptRow(Exception):
    """A row holds what gmscreen would never have written."""


class FileFault(Refusal):
    """The trouble is with the file, not with the command."""

    def __init__(self, path: Path, cause: str, advice: str) -> None:
        super().__init__(f"{path} {cause}. {advice}")
        self.cause, self.advice = cause, advice

    def for_players(self) -> str:
        """Without the path, which is the GM's business."""
        return f"The campaign {self.cause}. Tell the GM."


class Busy(FileFault):
    """Another program holds the file. The same command may work in a moment."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "is held by another program", "Try again in a moment.")


class Damaged(FileFault):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "is damaged, and is left as it is", f"`gmscreen restore {path}` lists its backups.")


class NotACampaign(FileFault):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "is not a gmscreen campaign", "Make one with `gmscreen new`, or see `gmscreen restore`.")


class Replaced(FileFault):
    """The file no longer holds the history that was opened."""

    def __init__(self, path: Path, rescue: str = "") -> None:
        super().__init__(path, "has been moved, removed or replaced", f"{rescue} Quit, and open it again.".strip())
