"""The tokens in a campaign's links. They are kept outside it, so no undo, backup or export brings an old one back."""

import hashlib
import os
import secrets
from contextlib import suppress

from platformdirs import user_state_path

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel.dice.inputs import DiceState
from gmscreen.sharing.seats import Fingerprint

TOKEN_BYTES = 18
TABLE = "table"
ENDING = ".link"


class Links:
    """Each link is an empty file named `SEAT.TOKEN.link`, in a private folder. The table's seat is None."""

    def __init__(self, campaign: Campaign) -> None:
        seed = campaign.game().one(DiceState).seed  # It tells a new campaign from the last one at the same path.
        identity = hashlib.sha256(os.fsencode(f"{campaign.path.resolve()}\n{seed}")).hexdigest()[:32]
        state = user_state_path("gmscreen", appauthor=False)
        state.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder = state / f"links-{identity}"
        self.folder.mkdir(mode=0o700, exist_ok=True)

    def all(self) -> dict[str, Fingerprint | None]:
        """The seat of each token."""
        seats = {}
        for path in sorted(self.folder.glob(f"*{ENDING}")):
            seat, _, token = path.stem.partition(".")
            seats[token] = None if seat == TABLE else Fingerprint(seat)
        return seats

    def token_for(self, seat: Fingerprint | None) -> str:
        """The one that it has, or a new one."""
        for token, its_seat in self.all().items():
            if its_seat == seat:
                return token
        token = secrets.token_urlsafe(TOKEN_BYTES)
        (self.folder / f"{seat or TABLE}.{token}{ENDING}").touch(0o600)
        return token

    def withdraw(self, seat: Fingerprint | None) -> None:
        for path in self.folder.glob(f"{seat or TABLE}.*{ENDING}"):
            path.unlink(missing_ok=True)

    def last_port(self) -> int:
        """0 before the campaign is first served."""
        with suppress(FileNotFoundError, ValueError):
            return int((self.folder / "port").read_text(encoding="utf-8"))
        return 0

    def remember_port(self, port: int) -> None:
        (self.folder / "port").write_text(str(port), encoding="utf-8")
