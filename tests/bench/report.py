"""The samples as Markdown tables, and the targets that they miss."""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

FLOOR, TRIVIAL = "floor", "a trivial do, ms"
TITLES = {
    "start": "How soon does it start?",
    "keys": "How quick is a key?",
    "cores": "And under the other cores?",
    "slow": "How long do the slow things take?",
    "shell": "How quick is the shell?",
    "players": "How soon do the players see it?",
    "link": "Does it work over a slow link?",
    "peers": "How does it compare?",
}
# The most that a ratio may be, or a figure that has its own unit.
TARGETS = {
    "start": 1.15,
    "cursor move": 1.3,
    "typed character": 3,
    "pane switch": 8,
    "ruling": 8,
    "opening a dialog": 30,
    "find": 10,
    "memory": 1.35,
    "pane switch, KB": 16,
    "pane switch, ms": 250,
    "idle, bytes a second": 0,
    "rulings typed ahead that went wrong": 0,
    "strike a ruling 4,900 back": 4,
    "the HTML diary of 20,000 rulings": 2,
    "a year's wait for 300, with rations": 4,
    "import 1,000 pages": 4,
}
OWN_UNITS = ("KB", "ms", "second", "wrong")


class Sample(NamedTuple):
    table: str
    measure: str
    """Such as `ruling: undo`. The short tables have one row for all that share the words before the colon."""
    subject: str
    value: float


class Figure(NamedTuple):
    table: str
    measure: str
    subject: str
    value: float
    """A ratio, unless the measure has its own unit."""

    @property
    def row(self):
        if self.table == "shell":
            return self.measure
        return self.measure.partition(":")[0]

    @property
    def target(self):
        if self.table in ("shell", "peers"):
            return None
        return TARGETS.get(self.row, TARGETS.get(self.row.partition(",")[0]))

    def __str__(self):
        if self.row.endswith(OWN_UNITS):
            return f"{self.value:.0f}"
        return f"{self.value:.2f}x" if self.value < 3 else f"{self.value:.1f}x"


def _figures(medians):
    for (table, measure, subject), value in medians.items():
        figure = Figure(table, measure, subject, value)
        if table == "slow":
            if measure != TRIVIAL:
                yield Figure(table, subject, "to a trivial `do`", value / medians[table, TRIVIAL, subject])
        elif table == FLOOR:
            continue
        elif figure.row.endswith(OWN_UNITS):
            yield figure
        elif table == "shell":
            yield figure._replace(value=value / medians[table, TRIVIAL, subject])
        else:
            kind = figure.row.partition(",")[0]
            floor = medians[FLOOR, kind if kind in ("start", "memory") else "key", ""]
            yield figure._replace(value=value / floor)


def _cell(figures):
    """Of several, the middle one, with the worst in brackets."""
    if not figures:
        return ""
    ordered = sorted(figures, key=lambda figure: figure.value)
    if len(ordered) == 1:
        return str(ordered[0])
    return f"{ordered[len(ordered) // 2]} ({ordered[-1]})"


def _print_table(title, figures, row_of):
    subjects = list(dict.fromkeys(figure.subject for figure in figures))
    rows = defaultdict(list)
    for figure in figures:
        rows[row_of(figure)].append(figure)
    has_targets = any(figure.target is not None for figure in figures)
    headings = [*subjects, "at most"] if has_targets else subjects
    print(f"\n## {title}\n\n| | {' | '.join(headings)} |\n|---|{'---|' * len(headings)}")
    for row, own in rows.items():
        cells = [_cell([figure for figure in own if figure.subject == subject]) for subject in subjects]
        if has_targets:
            cells.append(str(own[0]._replace(value=own[0].target)))
        print(f"| {row} | {' | '.join(cells)} |")


def report(samples, *, everything):
    values = defaultdict(list)
    for *key, value in samples:
        values[tuple(key)].append(value)
    medians = {key: median(each) for key, each in values.items()}
    for (table, measure, _), value in medians.items():
        if table == FLOOR:
            print(f"The floor's {measure}: {value:.1f} {'MB' if measure == 'memory' else 'ms'}.")
    figures = list(_figures(medians))
    for table, title in TITLES.items():
        if own := [figure for figure in figures if figure.table == table]:
            _print_table(title, own, lambda figure: figure.row)
            if everything and any(figure.row != figure.measure for figure in own):
                _print_table(f"{title} Each measure", sorted(own, key=lambda each: each.row), lambda each: each.measure)
    missed = defaultdict(list)
    for figure in figures:
        if figure.target is not None and figure.value > figure.target:
            missed[figure.measure].append(f"{figure.subject} {figure}")
    print("\n## Missed\n")
    for measure, where in missed.items():
        print(f"- {measure}: {', '.join(where)}")
