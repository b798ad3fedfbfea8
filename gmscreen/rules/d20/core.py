"""How the shared rules reach a d20 sheet."""

from collections.abc import Sequence
from typing import cast

from gmscreen.rules.common.fights.blows import blow_struck
from gmscreen.rules.kernel import Core, Game, Person, Task

from .checks import AttackOptions, one_attack
from .consequences import apply_cost_or_setback
from .numbers import STATS, Bonus, D20Rules
from .roll import calling_covers, roll
from .sheet import Sheet, read_stat
from .wounds import heal_wounds, wound


class D20(Core):
    name = "d20"
    sheet = Sheet
    spares_survivors_by = "d20.golden-rule"

    def check(self, game: Game, who: Person, task: Task) -> str:
        """A cost is applied here. A failure is left to the rule that asked, which has its own complications."""
        who = cast("Sheet", who)
        stat = read_stat(task.stat) if task.stat else game.rules(D20Rules).project_stat
        kinds: list[Bonus] = ["calling"] if calling_covers(who, task.about) else []
        rolled = roll(game, who, stat, task.purpose, task.edge, kinds)
        if rolled.works:
            apply_cost_or_setback(game, who, rolled.outcome)
        return rolled.outcome

    def harm(self, game: Game, who: Person, amount: int, cause: str) -> None:
        wound(game, cast("Sheet", who), amount, cause)

    def heal(self, game: Game, who: Person, amount: int, cause: str) -> None:
        heal_wounds(game, cast("Sheet", who), amount, cause)

    def maul(self, game: Game, who: Person, cause: str) -> None:
        self.harm(game, who, game.rules(D20Rules).foes["walker"].damage, cause)

    def foe_attack(self, game: Game, foe: Person, target: Person) -> None:
        blow_struck(game, foe, target)
        one_attack(game, cast("Sheet", foe), cast("Sheet", target), AttackOptions())

    def new_npc(self, game: Game, name: str) -> Person:
        return Sheet(name=name, scores=dict.fromkeys(STATS, game.rules(D20Rules).scores.average))

    def talents(self, game: Game, who: Person) -> Sequence[str]:
        calling = cast("Sheet", who).calling
        if calling:
            return [calling, *who.traits]
        return list(who.traits)

    def foe_kinds(self, game: Game) -> Sequence[str]:
        return list(game.rules(D20Rules).foes)

    def new_foe(self, game: Game, name: str, kind: str) -> Person:
        template = game.rules(D20Rules).foes[kind]
        return Sheet(name=name, toughness=template.toughness, damage=template.damage, foe=True)

    def refresh(self, game: Game, group: Person) -> None:
        cast("Sheet", group).wounds = ()
