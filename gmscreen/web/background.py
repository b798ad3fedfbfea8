"""A server in a process of its own, so that no number of phones slows the GM's screen."""

import subprocess
import sys
from pathlib import Path

from gmscreen.rules.kernel import Refusal


class BackgroundServer:
    def __init__(self, campaign: Path, host: str) -> None:
        self.host = host
        self.address = ""
        """What each link starts with, once it listens."""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-m", __package__, campaign.absolute(), host],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            errors="replace",
        )

    def wait_until_listening(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            said = output.readline().strip()
        if not said.startswith("http://"):
            self.stop()
            raise Refusal(said or "The server did not start. `gmscreen serve FILE` in a terminal says why.")
        self.address = said

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.terminate()
        self._process.wait()
