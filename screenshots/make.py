"""Takes each picture in this folder from the real app: `make screenshots`."""

import asyncio
import os
import tempfile
from pathlib import Path

from gmscreen.demos import demos
from gmscreen_widgets.app import ScreenApp

SMALL, WIDE = (80, 23), (120, 34)
PICTURES = {
    "party": ("farmhouse", WIDE, "1"),
    "clock": ("farmhouse", SMALL, "2"),
    "meters": ("farmhouse", SMALL, "3"),
    "trust": ("farmhouse", SMALL, "4"),
    "projects": ("farmhouse", SMALL, "5"),
    "siege": ("farmhouse", WIDE, "6"),
    "stock": ("farmhouse", SMALL, "8"),
    "log": ("farmhouse", SMALL, "0"),
    "fight": ("overpass", WIDE, "7"),
    "world": ("lock-house", WIDE, "9"),
    "run": ("last-bus", SMALL, "2"),
    "board": ("high-street", WIDE, "7"),
    "house": ("farmhouse", SMALL, "="),
    "players": ("farmhouse", SMALL, "z"),
}


async def picture(path: Path, demo: str, size: tuple[int, int], keys: str) -> str:
    app = ScreenApp(demos()[demo].create(path))
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys)
        return app.export_screenshot(simplify=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update({f"XDG_{kind}_HOME": scratch for kind in ("CONFIG", "DATA", "STATE")}, LOGNAME="gm")
        os.environ.pop("NO_COLOR", None)
        for name, shot in PICTURES.items():
            svg = asyncio.run(picture(Path(scratch, f"{name}.db"), *shot))
            Path(__file__).with_name(f"{name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
