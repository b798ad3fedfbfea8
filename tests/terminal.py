"""A real program in a real pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

GMSCREEN = Path(sys.executable).with_name("gmscreen")
PATIENCE_SECONDS = 60
_KEYBOARD_MODES = re.compile(rb"\x1b\[[<>=][\d;]*u")  # pyte would print them.


def until(holds, what=lambda: "it never held"):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := holds()):
        assert time.monotonic() < deadline, what()
        time.sleep(0.01)
    return found


def spawn(words, size, env):
    """The process, and our end of its terminal."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, size[::-1])
    process = subprocess.Popen(
        list(map(str, words)),
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=env,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    os.close(theirs)
    return process, ours


class Terminal:
    def __init__(self, *words, size=(80, 23), env=None):
        self.screen, self.output = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES", "COLORTERM")}
        self.process, self._line = spawn(words, size, inherited | {"TERM": "xterm-256color"} | (env or {}))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def read(self, quiet=0.0):
        """All that comes until the line has been quiet for this long."""
        came = b""
        with suppress(OSError):
            while select.select([self._line], [], [], quiet)[0] and (more := os.read(self._line, 65536)):
                came += more
        self.output += came
        self._stream.feed(_KEYBOARD_MODES.sub(b"", came))
        return came

    @property
    def text(self):
        self.read()
        if self.screen.dirty:
            self.screen.dirty.clear()
            self._text = "\n".join(line.rstrip() for line in self.screen.display)
        return self._text

    def shows(self, wanted):
        until(lambda: wanted in self.text, lambda: f"No {wanted!r} in:\n{self.text}")

    def type(self, keys):
        os.write(self._line, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, width, height):
        termios.tcsetwinsize(self._line, (height, width))
        self.screen.resize(height, width)

    def status(self):
        until(lambda: not self.read() and self.process.poll() is not None, lambda: f"Still running:\n{self.text}")
        self.read()
        return self.process.returncode

    def hang_up(self):
        if self._line >= 0:
            os.close(self._line)
        self._line = -1
