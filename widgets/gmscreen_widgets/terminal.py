"""Textual's Unix driver, changed for a poor link.

It notices a hang-up, outlasts a bad byte, keeps an Esc that other keys follow, and sends fewer colour codes.
"""

import os
import re
import select
import signal
from codecs import getincrementaldecoder
from contextlib import suppress
from copy import copy
from threading import Thread

from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key
from textual.message import Message

from .style_codes import shortened

WAIT_SECONDS = 0.1
"""For the rest of an escape sequence, on a slow link."""
ESCAPE_STAND_IN = "\x1c"
"""Textual takes Esc and the key after it for one key with Alt. It is given this character in place of a bare Esc."""

_BARE_ESCAPE = re.compile(r"\x1b(?!\[[0-?]*[ -/]*[@-~]|O[A-FHMP-Sj-y])")
_UNFINISHED_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*|O)?\Z")


class Terminal(LinuxDriver):
    def run_input_thread(self) -> None:
        """Textual reads the keys from a pipe, which `_filter` fills. Once this returns, nothing reads the terminal."""
        filtered = copy(self)
        filtered.fileno, sink = os.pipe()
        reader = Thread(target=self._filter, args=(sink,), daemon=True)
        reader.start()
        LinuxDriver.run_input_thread(filtered)
        os.close(filtered.fileno)
        reader.join()

    def write(self, data: str) -> None:
        super().write(shortened(data))

    def process_message(self, message: Message) -> None:
        if isinstance(message, Key) and message.character == ESCAPE_STAND_IN:
            message = Key("escape", None)
        super().process_message(message)

    def _filter(self, sink: int) -> None:
        """Each bad byte becomes U+FFFD, so that the typist sees it, and the keys around it are kept."""
        decode = getincrementaldecoder("utf-8")("replace").decode
        text = ""
        while not self.exit_event.is_set():
            typed = self._read()
            text += decode(typed)
            if typed and _UNFINISHED_SEQUENCE.search(text):
                continue
            with suppress(BrokenPipeError):  # Textual has stopped reading.
                os.write(sink, _BARE_ESCAPE.sub(ESCAPE_STAND_IN, text).encode())
            text = ""
        os.close(sink)

    def _read(self) -> bytes:
        """Nothing, if nothing comes in time. A dead line is a hang-up, even where nobody sends us the signal."""
        if not select.select([self.fileno], [], [], WAIT_SECONDS)[0] or self.exit_event.is_set():
            return b""
        try:
            typed = os.read(self.fileno, 4096)
        except OSError:
            typed = b""
        if not typed:
            os.kill(os.getpid(), signal.SIGHUP)
            self.exit_event.wait()
        return typed
