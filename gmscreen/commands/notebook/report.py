"""What an import has done, to tell the GM."""

from collections import defaultdict

from gmscreen.rules.kernel import Game, Refusal, counted, listed
from gmscreen.rules.kernel.text import clean
from gmscreen.rules.notebook.reading.markup import LineFault

MOST_FAULTS_SHOWN = 10
_KINDS = {
    "pages": "page",
    "tables": "table",
    "survivors": "survivor",
    "npcs": "NPC",
    "locations": "location",
    "groups": "group",
    "items": "item",
    "fields": "field",
}


def fault_in(path: str, refusal: Refusal) -> str:
    if isinstance(refusal, LineFault):
        return clean(f"{path}, line {refusal.line}: {refusal.cause}")
    return clean(f"{path}: {refusal}")


class Report:
    def __init__(self) -> None:
        self.made: dict[str, list[str]] = defaultdict(list)
        """By kind, the names of what is new."""
        self.changed: list[str] = []
        self.kept_twice: list[str] = []
        self.faults: list[str] = []

    def tell(self, game: Game, name: str) -> None:
        made = {kind: self.made[kind] for kind in _KINDS if self.made[kind]}
        if made:
            game.say(f"From {name}: {listed(counted(len(names), _KINDS[kind]) for kind, names in made.items())}.")
        elif not self.changed and not self.kept_twice:
            game.say(f"Nothing in {name} is new.")
        for kind, names in made.items():
            game.say(f"New {_KINDS[kind]}s: {listed(names, most=8)}.")
        if self.changed:
            game.say(f"Changed: {listed(dict.fromkeys(self.changed), most=8)}.")
        if self.kept_twice:
            game.say(f"Edited in both places, so both are kept: {listed(self.kept_twice, most=8)}.", tone="warn")
        for fault in self.faults[:MOST_FAULTS_SHOWN]:
            game.say(fault, tone="warn")
        if len(self.faults) > MOST_FAULTS_SHOWN:
            game.say(f"And {counted(len(self.faults) - MOST_FAULTS_SHOWN, 'more fault')}.", tone="warn")
        game.value = {**made, "changed": self.changed, "kept-twice": self.kept_twice, "faults": self.faults}
