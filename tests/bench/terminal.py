"""A program in a pseudo-terminal, timed from outside."""

import os
import select
import signal
import time
from pathlib import Path
from typing import NamedTuple

from tests.terminal import spawn

SIZE = 120, 40
PATIENCE_SECONDS = 20
DOWN, UP, ENTER, CANCEL = "\x1b[B", "\x1b[A", "\r", "\x03"


class Paint(NamedTuple):
    milliseconds: float
    """From the key to the last byte."""
    output: bytes


class Terminal:
    def __init__(self, command, environment, ready, quiet=0.06, *, cpu=False, through=None):
        """Start it and wait for `ready` to be drawn. Output has ended once there is none for `quiet` seconds.

        With `cpu`, times are the program's CPU time. `through` puts a link between us and its terminal.
        """
        self.quiet, self.cpu = quiet, cpu
        began = time.perf_counter()
        self.process, self.fd = spawn(command, SIZE, environment)
        if through:
            self.fd = through(self.fd)
        self.start_milliseconds = self.until(ready, began)
        if cpu:
            self.start_milliseconds = self.cpu_milliseconds()

    def cpu_milliseconds(self):
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def until(self, text, began):
        """Milliseconds from `began` until this text is drawn."""
        seen = b""
        while text.encode() not in seen:
            if not (more := self._read(PATIENCE_SECONDS)):
                raise TimeoutError(f"{text!r} never appeared: {seen[-2000:]!r}")
            seen += more
        return (time.perf_counter() - began) * 1000

    def _read(self, seconds):
        try:
            return os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""
        except OSError:
            return b""

    def drain(self, quiet=None):
        """All output until it goes quiet, and when the last of it came."""
        output, last, give_up = b"", time.perf_counter(), time.perf_counter() + 5
        while last < give_up and (more := self._read(quiet or self.quiet)):
            output, last = output + more, time.perf_counter()
        return output, last

    def send(self, keys):
        os.write(self.fd, keys.encode())

    def press(self, keys, quiet=None):
        self.drain(0.001)
        used, began = self.cpu_milliseconds(), time.perf_counter()
        self.send(keys)
        if not (first := self._read(PATIENCE_SECONDS)):
            raise TimeoutError(f"nothing was painted for {keys!r}")
        first_came = time.perf_counter()
        rest, last = self.drain(quiet)
        if self.cpu:
            return Paint(self.cpu_milliseconds() - used, first + rest)
        return Paint(((last if rest else first_came) - began) * 1000, first + rest)

    def lead_up(self, keys):
        """Keys that are not timed, and that need not change the screen."""
        if keys:
            self.send(keys)
            self.drain(0.3 if self.cpu else 0.12)

    def idle_bytes(self, seconds):
        self.drain(0.3)
        end, count = time.perf_counter() + seconds, 0
        while (left := end - time.perf_counter()) > 0:
            count += len(self._read(left))
        return count / seconds

    def peak_megabytes(self):
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.fd)
