"""Takes each picture of the manual from the real app: `make screenshots`."""

import asyncio
import os
import tempfile
from pathlib import Path
from typing import NamedTuple

from gmscreen.demos import demos
from gmscreen_widgets.app import ScreenApp
from screenshots.svg import Frame, joined

FOLDER = Path(__file__).parent
SIZE = (120, 36)


class Step(NamedTuple):
    keys: str
    caption: str = ""


TOUR = [
    Step("", "The Overview: the whole table at a glance"),
    Step("c m", "c m: a check for Mara, with its dice"),
    Step("c + b", "c + b: one for Ben, with advantage"),
    Step("h m 2 enter", "h m 2 Enter: Mara takes 2"),
    Step("n e", "n e: an explosion, and tonight's horde grows"),
    Step("u", "u takes any ruling back"),
    Step("6", "6: the exact odds of a breach, and what would help"),
    Step("z", "z shows only what the players may see"),
]
PICTURES = {
    "tour": ("farmhouse", TOUR),
    "overview": ("farmhouse", [Step("")]),
    "check": ("farmhouse", [Step("1 c +")]),
    "fight": ("farmhouse", [Step("c m c + b n c e enter 7 escape")]),
    "siege": ("farmhouse", [Step("6")]),
    "page": ("farmhouse", [Step("/ S t a r t space h e r e enter")]),
    "players": ("farmhouse", [Step("z")]),
    "d10": ("overpass", [Step("7")]),
    "d20": ("last-bus", [Step("2")]),
    "zombie-siege": ("lock-house", [Step("")]),
    "board": ("high-street", [Step("7")]),
}


async def picture(path: Path, demo: str, steps: list[Step]) -> str:
    app, frames = ScreenApp(demos()[demo].create(path)), []
    async with app.run_test(size=SIZE) as pilot:
        for step in steps:
            await pilot.press(*step.keys.split())
            await app.keys_handled()
            await pilot.pause(0.2)
            frames.append(Frame(app.export_screenshot(simplify=True), step.caption))
    return joined(frames, SIZE)


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    os.environ["COLORTERM"] = "truecolor"
    for old in FOLDER.glob("*.svg"):
        old.unlink()
    for name, (demo, steps) in PICTURES.items():
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update({f"XDG_{kind}_HOME": scratch for kind in ("CONFIG", "DATA", "STATE")}, LOGNAME="gm")
            svg = asyncio.run(picture(Path(scratch, f"{demo}.db"), demo, steps))
        (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
