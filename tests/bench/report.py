"""The samples as Markdown tables of ratios, and the targets that they miss."""

from collections import defaultdict
from statistics import median

TARGETS = {"start": 1.15, "memory, MB": 1.3, "cursor move": 1.5, "typed character": 2, "pane switch": 4, "ruling": 8}
MOST = {"pane switch, KB": 12, "idle, bytes a second": 0}
AGEING = 1.5
PEERS = ("posting", "harlequin")


def _kind(measure):
    return measure.partition(":")[0]


def _ratio(measure, value, floor):
    """None for what has no floor."""
    if not measure.endswith(("KB", "second", "ms")):
        return value / floor.get(_kind(measure), floor["key"])
    return None


def _cell(measure, value, floor):
    ratio = _ratio(measure, value, floor)
    return f"{value:.1f}" if ratio is None else f"{ratio:.2f}x ({value:.1f})"


def _misses(medians, floor):
    for subject, own in medians.items():
        for measure, value in own.items() if subject not in PEERS else ():
            target = TARGETS.get(_kind(measure))
            if value > MOST.get(measure, value) or (target and _ratio(measure, value, floor) > target):
                yield f"{subject}, {measure}: {_cell(measure, value, floor)}"
            if subject == "large" and target and (ratio := value / medians.get("small", own)[measure]) > AGEING:
                yield f"large against small, {measure}: {ratio:.2f}x"


def report(samples):
    medians = {subject: {name: median(values) for name, values in own.items()} for subject, own in samples.items()}
    floor = medians.pop("floor")
    print("Floor:", ", ".join(f"{name} {value:.1f}" for name, value in floor.items()), "(times in ms)")
    tables = defaultdict(list)
    for subject, own in medians.items():
        tables[frozenset(own)].append(subject)
    for subjects in tables.values():
        print(f"\n| | {' | '.join(subjects)} |\n|---|{'---|' * len(subjects)}")
        for measure in sorted(medians[subjects[0]], key=_kind):
            cells = (_cell(measure, medians[subject][measure], floor) for subject in subjects)
            print(f"| {measure} | {' | '.join(cells)} |")
    print("\nMissed:", *(list(_misses(medians, floor)) or ["nothing"]), sep="\n- ")
