"""The start page: recent campaigns, a new one, or a demo."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.demos import Demo, demos
from gmscreen.home import campaigns_folder, recent
from gmscreen.rules.kernel import fold, match
from gmscreen.rules.kernel.text import clean
from gmscreen.views.lines import Line, line, wrapped
from gmscreen.views.rows import BLANK, Row, heading, row

from .column import Column
from .editor import Editor
from .form import Field, Form
from .keys import MOVES
from .mode import Mode, key_line
from .prompts import Entry, hotkeys
from .shell import Page

TABLE_DICE = ("none", "players", "all")


class Choice(NamedTuple):
    key: str
    name: str
    note: str
    do: Callable[[], None]


def free_path(name: str) -> Path:
    """A file in the user's own folder of campaigns that is not there yet."""
    stem = re.sub(r"[^\w-]", "", fold(name))[:60] or "campaign"
    paths = (campaigns_folder() / f"{stem}{f'-{number}' * (number > 1)}.db" for number in count(1))
    return next(path for path in paths if not path.exists())


class Start(Page):
    def __init__(self, opened: Callable[[Campaign], None], leave: Callable[[], None]) -> None:
        self.opened, self.leave = opened, leave
        self.mode: Mode | None = None
        self.error = ""
        letters = hotkeys(list(demos()), {}, barred="noiqjk")
        groups = {
            "Carry on": [
                Choice(str(number), clean(path.stem), clean(_short(path.parent)), partial(self._open, path))
                for number, path in enumerate(recent(), 1)
            ],
            "Begin": [
                Choice("n", "New campaign", "", self._new),
                Choice("o", "Open a file", "", self._ask_for_path),
            ],
            "Demos, already in play": [
                Choice(letters[name], demo.core, demo.summary, partial(self._demo, demo))
                for name, demo in demos().items()
            ],
        }
        self.choices = {choice.key: choice for group in groups.values() for choice in group}
        rows: list[Row] = []
        for title, group in groups.items():
            rows += [heading(title)] * bool(group)
            rows += [row((f" {c.key} ", "key"), f"{c.name:6}", (f"  {c.note}", "dim"), key=c.key) for c in group]
            rows += [BLANK] * bool(group)
        self.column = Column()
        self.column.load(rows, None)

    def key(self, key: str) -> None:
        self.error = ""
        if key == "ctrl+q" or (key in ("q", "ctrl+c") and not self.mode):
            self.leave()
        elif key in ("escape", "ctrl+c"):
            self.mode = None
        elif self.mode:
            self.mode.key(key)
        elif MOVES.get(key) in ("up", "down"):
            self.column.move(1 if MOVES[key] == "down" else -1)
        elif choice := self.choices.get(self.column.key if key == "enter" else key):
            choice.do()

    def paste(self, text: str) -> None:
        if self.mode:
            self.mode.paste(text)

    def click(self, x: int, y: int) -> None:
        at = self.column.first + y - 3
        if not self.mode and 0 <= at < len(self.column.rows):
            self.key(self.column.rows[at].key)

    def fail(self, message: str) -> None:
        self.error = message

    def _open(self, path: Path) -> None:
        self.opened(Campaign.open(path))

    def _ask_for_path(self) -> None:
        self.mode = Entry("Campaign file:", lambda text: self._open(Path(text).expanduser()))

    def _demo(self, demo: Demo) -> None:
        self.opened(demo.create(free_path(f"demo-{demo.name}")))

    def _new(self) -> None:
        fields = [
            Field("Name", placeholder="campaign"),
            Field("Rules", Editor("d6"), list(CORES)),
            Field("Table dice", Editor("none"), TABLE_DICE),
        ]
        title = line(("New campaign", "title"), ("  Table dice: whose dice are rolled by hand and typed in.", "dim"))
        self.mode = Form(title, fields, self._create, _described)

    def _create(self, form: Form) -> None:
        name, rules, whose = (field.value for field in form.fields)
        core, dice = match(rules or "d6", CORES, "rules called"), match(whose or "none", TABLE_DICE, "table dice")
        campaign = Campaign.create(free_path(name), core)
        if dice != "none":
            campaign.run(f"dice {dice}")
        self.opened(campaign)

    def lines(self, width: int, height: int) -> list[Line]:
        keys = [("enter", "choose"), ("↑↓", "select"), ("q", "quit")]
        foot = [
            *filter(None, wrapped(line((self.error, "bad")), width - 2)),
            *(self.mode.foot(width - 2) if self.mode else [key_line(keys, width - 2)]),
        ]
        room = max(1, height - 4 - len(foot))
        body = self.mode.body(width, room) if self.mode else None
        body = body or self.column.lines(width, room, focused=True, marked=False)
        rule = line(("─" * width, "dim"))
        title = line((" gmscreen", "title"), ("  the Game Master's screen for zombie survival", "dim"))
        return [title, rule, (), *[*body, *[()] * room][:room], rule, *(line(" ", each) for each in foot)]


def _short(path: Path) -> str:
    return f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path)


def _described(form: Form) -> Line:
    name, rules, _ = (field.value for field in form.fields)
    about = f"{CORES[rules]}. " if rules in CORES else ""
    return line(about[:1].upper() + about[1:], (f"Kept in {clean(_short(free_path(name)))}", "dim"))
