"""Several pasted lines, shown as the commands that they will run."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gmscreen.commands.parsing.pasted import as_commands
from gmscreen.rules.kernel import counted

from .editor import EditorDialog

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller


class PasteDialog(EditorDialog):
    SUBMITS = "run them, one a line"

    def __init__(self, controller: "Controller", lines: Sequence[str], error: str = "") -> None:
        """With an error, the lines are commands already, which a refusal or the GM has stopped."""
        commands = lines if error else as_commands(controller.campaign.game(), lines)
        heading = "These have not run" if error else "Pasted: nothing has run yet"
        heading += f" ({counted(len(commands), 'command')})"
        super().__init__(controller, heading, "\n".join(commands), error)

    def submit(self) -> None:
        self.action_close()
        self.rulings.run_all([each for each in self.editor.text.splitlines() if each.strip()])
