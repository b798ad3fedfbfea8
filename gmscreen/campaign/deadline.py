"""A limit on how long a command may work."""

import time

from gmscreen.rules.kernel.dice.inputs import Interrupted, Progress


def for_at_most(seconds: float) -> Progress:
    """What interrupts work that lasts. It counts CPU time, so a busy machine does not make quick work seem long."""
    deadline = time.thread_time() + seconds

    def watch_the_time(done: int, total: int) -> None:
        if time.thread_time() >= deadline:
            raise Interrupted

    return watch_the_time
