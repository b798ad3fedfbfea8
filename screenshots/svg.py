"""Joins the app's own screenshots into one small SVG, which shows each in turn."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

CELL_WIDTH, CELL_HEIGHT = 12.2, 24.4
"""As Textual exports them."""
MARGIN, CAPTION_HEIGHT, SECONDS_A_FRAME = 12, 64, 3
FONT = 'font:20px "DejaVu Sans Mono",Menlo,Consolas,monospace'

STYLE = re.compile(r"\.([\w-]+-r\d+) \{ (.*?) \}")
BLOCK = re.compile(r'<rect fill="(#\w+)" (x=\S+ y=\S+ width=\S+ height=\S+) shape-rendering')
TEXT = re.compile(r'<text class="([\w-]+-r\d+)" (x=\S+ y=\S+ textLength=\S+)[^>]*>([^<]*)</text>')


class Frame(NamedTuple):
    screenshot: str
    caption: str = ""


def joined(frames: Sequence[Frame], size: tuple[int, int]) -> str:
    """What several frames have in common is drawn once, in a group that is visible during those frames."""
    width, height = round(size[0] * CELL_WIDTH), round(size[1] * CELL_HEIGHT)
    colours = Counter(colour for colour, _ in BLOCK.findall(frames[0].screenshot))
    background = colours.most_common(1)[0][0]
    styles: dict[str, str] = {}
    blocks = [_blocks(frame.screenshot, background) for frame in frames]
    texts = [_texts(frame.screenshot, styles) for frame in frames]
    if any(frame.caption for frame in frames):
        for frame, elements in zip(frames, texts, strict=True):
            place = f'x="{width // 2}" y="{height + CAPTION_HEIGHT - 20}"'
            elements.append(f'<text class="caption" {place}>{html.escape(frame.caption)}</text>')
        height += CAPTION_HEIGHT

    css = [f"text{{{FONT}}}rect{{shape-rendering:crispEdges}}.caption{{font-size:28px;fill:#fff;text-anchor:middle}}"]
    css += [f".{name}{{{style}}}" for style, name in styles.items()]
    groups = [*_by_visibility(blocks).items(), *_by_visibility(texts).items()]
    css += [_animation(visible) for visible in sorted({visible for visible, _ in groups}) if "0" in visible]
    box = f"{-MARGIN} {-MARGIN} {width + 2 * MARGIN} {height + 2 * MARGIN}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">',
        f"<style>{''.join(css)}</style>",
        f'<rect x="{-MARGIN}" y="{-MARGIN}" width="100%" height="100%" rx="{MARGIN}" fill="{background}"/>',
        *(f'<g class="v{visible}">{"".join(elements)}</g>' for visible, elements in groups),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _blocks(screenshot: str, background: str) -> list[str]:
    return [f'<rect fill="{colour}" {place}/>' for colour, place in BLOCK.findall(screenshot) if colour != background]


def _texts(screenshot: str, styles: dict[str, str]) -> list[str]:
    """Adds to `styles` a short class name for each style that is new."""
    names = {name: styles.setdefault(style, f"s{len(styles)}") for name, style in STYLE.findall(screenshot)}
    runs = [(name, place, html.unescape(text)) for name, place, text in TEXT.findall(screenshot)]
    return [
        f'<text class="{names[name]}" {place}>{html.escape(text)}</text>' for name, place, text in runs if text.strip()
    ]


def _by_visibility(frames: Sequence[Sequence[str]]) -> dict[str, list[str]]:
    """The key "101" has the elements that are in the first and the third frame."""
    contents, groups = [set(frame) for frame in frames], defaultdict(list)
    for element in dict.fromkeys(element for frame in frames for element in frame):
        groups["".join("1" if element in content else "0" for content in contents)].append(element)
    return groups


def _animation(visible: str) -> str:
    """A viewer that cannot animate shows the first frame."""
    steps = "".join(f"{100 * index / len(visible):.2f}%{{opacity:{shown}}}" for index, shown in enumerate(visible))
    timing = f"{SECONDS_A_FRAME * len(visible)}s step-end infinite"
    return f".v{visible}{{opacity:{visible[0]};animation:v{visible} {timing}}}@keyframes v{visible}{{{steps}}}"
