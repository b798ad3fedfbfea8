"""Textual's terminal driver, made to outlast a stray byte and not to outlast its terminal."""

import os
import select
import time
from codecs import getincrementaldecoder
from copy import copy
from threading import Event, Thread

from textual.drivers.linux_driver import LinuxDriver

from gmscreen.rules.kernel import Refusal

CHECK_SECONDS = 0.1


def require_terminal() -> None:
    if not all(map(os.isatty, (0, 1, 2))):
        raise Refusal("The screen needs a terminal. Over SSH use `ssh -t`; in a script use `gmscreen do` or `show`.")


class Terminal(LinuxDriver):
    def start_application_mode(self) -> None:
        Thread(target=self._exit_on_hang_up, daemon=True).start()
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def _exit_on_hang_up(self) -> None:
        """Where SIGHUP is ignored, Textual spins on the dead line, or blocks on it. Every ruling is saved already."""
        while os.isatty(self.fileno):
            time.sleep(CHECK_SECONDS)
        os._exit(1)

    def run_input_thread(self) -> None:
        """Keys come straight from the terminal until one is not UTF-8, and from then on through a filter."""
        try:
            super().run_input_thread()
        except UnicodeDecodeError as error:
            filtered, done = copy(self), Event()
            filtered.fileno, sink = os.pipe()
            Thread(target=self._filter, args=(bytes(error.object), sink, done), daemon=True).start()
            try:
                filtered.run_input_thread()
            finally:
                done.set()

    def _filter(self, typed: bytes, sink: int, done: Event) -> None:
        """Each bad byte becomes U+FFFD, so that the typist sees it, and the keys around it are kept."""
        decode = getincrementaldecoder("utf-8")("replace").decode
        while not done.is_set():
            os.write(sink, decode(typed).encode())
            typed = os.read(self.fileno, 4096) if select.select([self.fileno], [], [], CHECK_SECONDS)[0] else b""
