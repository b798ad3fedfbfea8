"""The server that the GM's screen starts. It prints one line, its address or a refusal, and ends with its input."""

import asyncio
import os
import sys
import threading
from pathlib import Path

from gmscreen.rules.kernel import Refusal

from .server import serve


def _end_with_the_screen() -> None:
    """However the screen ends, its end of the pipe is closed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main(path: str, host: str) -> None:
    threading.Thread(target=_end_with_the_screen, daemon=True).start()
    try:
        asyncio.run(serve(Path(path), host, None, lambda _, address: print(address, flush=True)))
    except Refusal as refusal:
        print(refusal, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
