"""Writing the diary, a save or the house rules to a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.campaign import Campaign
from gmscreen.commands.files import typed_path
from gmscreen.exchange.exports import DIARIES, FORMATS, formats_for, free_path, write_export
from gmscreen.rules.common.sessions import session_called
from gmscreen.rules.kernel.dice.inputs import Progress
from gmscreen.views.lines import Line, line
from gmscreen.views.players.seats import seats

from .fields import Field
from .form import Form

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller


class ExportForm(Form):
    SUBMITS = "export"

    def __init__(self, controller: "Controller", first: str) -> None:
        self.controller, self.campaign = controller, controller.campaign
        offered = {name: FORMATS[name].about for name in formats_for(self.campaign.game())}
        self.format = Field("What", first or "html", offered, closed=True, required=True)
        self.file = Field("File", placeholder="beside the campaign")
        self.for_players = Field("For the players", switch=True)
        names = dict.fromkeys(seats(self.campaign.game()).values(), "")
        self.who = Field("Whose sheet", choices=names, placeholder="needed", closed=True, required=True)
        self.session = Field("Session", choices={"last": "its recap"}, placeholder="all, or give one's number")
        super().__init__(controller, "Export", [self.format, self.who, self.file, self.session, self.for_players])

    def matters(self, field: Field) -> bool:
        if field is self.who:
            return self.format.value == "sheet"
        if field in (self.session, self.for_players):
            return self.format.value in DIARIES
        return True

    def _chosen(self, field: Field) -> str | None:
        return field.value if field.value and self.matters(field) else None

    @property
    def _is_public(self) -> bool:
        return self.matters(self.who) or bool(self._chosen(self.for_players))

    def first_field(self) -> Field:
        return self.format

    def _path(self) -> Path:
        if self.file.value:
            return typed_path(self.file.value)
        which = self._chosen(self.session)
        session = session_called(self.campaign.game(), which).number if which else None
        for_players = bool(self._chosen(self.for_players))
        return free_path(self.campaign.path, self.format.value, for_players=for_players, session=session)

    def preview(self) -> Sequence[Line]:
        who = line(("It holds no secret.", "good")) if self._is_public else line(("It holds secrets.", "warn"))
        return [line("Writes ", (str(self._path()), "accent")), who]

    def submit(self) -> None:
        path, format, public = self._path(), self.format.value, self._is_public
        who, session = self._chosen(self.who), self._chosen(self.session)

        def write(campaign: Campaign, progress: Progress) -> list[str]:
            return write_export(campaign, format, path, for_players=public, who=who, session=session, progress=progress)

        def written(remarks: list[str]) -> None:
            self.action_close()
            self.controller.notice = " ".join([f"Wrote {path.absolute()}.", *remarks])

        self.controller.do_long(f"Writing {path.name}", write, written, self.attempt)
