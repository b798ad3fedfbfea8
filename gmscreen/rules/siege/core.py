"""How the shared rules reach a siege sheet."""

from collections.abc import Sequence
from typing import cast

from ..kernel import Core, Game, Person, Task, fold
from ..table.roster import kill
from .numbers import SurvivorRules
from .sheet import Sheet
from .skills import Test, try_skill


class SiegeCore(Core):
    name = "siege"
    sheet = Sheet

    def check(self, game: Game, who: Person, task: Task) -> str:
        return try_skill(game, cast("Sheet", who), Test(task.purpose, fold(task.about), edge=task.edge))

    def harm(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        if who.foe:
            who.hp = max(0, who.hp - amount)
            if not who.hp:
                kill(game, who, cause)
        else:
            who.pe = max(0, who.pe - amount)

    def heal(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        who.pe = min(100, who.pe + amount)

    def maul(self, game: Game, who: Person, cause: str) -> None:
        self.harm(game, who, game.table(SurvivorRules).combat.hit_energy, cause)

    def foe_kinds(self, game: Game) -> Sequence[str]:
        return list(game.table(SurvivorRules).combat.foes)

    def new_foe(self, game: Game, name: str, kind: str) -> Person:
        hp = game.table(SurvivorRules).combat.foes[kind]
        return Sheet(name=name, hp=hp, max_hp=hp, kind=kind, foe=True)

    def refresh(self, game: Game, group: Person) -> None:
        group = cast("Sheet", group)
        group.hp = group.max_hp

    def talents(self, game: Game, who: Person) -> Sequence[str]:
        return [*who.traits, *cast("Sheet", who).skills]

    def loudness(self, game: Game, amount: int, repeat: bool) -> int:
        return amount

    def besieged_nightly(self, game: Game) -> bool:
        return True
