"""How the shared rules reach a d6 sheet."""

from collections.abc import Sequence
from typing import cast

from gmscreen.rules.common.fights.blows import blow_struck
from gmscreen.rules.common.people.cause import with_cause
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Core, Event, Game, Person, Task

from .attacks import one_attack
from .checks import roll_test
from .sheet import D6Rules, Sheet


class D6(Core):
    name = "d6"
    sheet = Sheet

    def check(self, game: Game, who: Person, task: Task) -> str:
        return roll_test(game, who, task.purpose, task.edge, game.rules(D6Rules).succeeds_on)

    def harm(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        before = who.hp
        who.hp = max(0, before - amount)
        if amount:
            who.woke_at = None  # The next sleep is a new one.
        game.say(
            with_cause(f"{who} takes {amount}", cause),
            tone="bad",
            working=f"HP {before} → {who.hp}",
            event=Event("hurt", who.id, amount=amount),
            public=who.in_party,
        )
        if who.down and who.foe:
            kill(game, who, cause, "d6.test")
        elif who.down:
            game.tell(f"{who} is down.", "d6.test", tone="bad")

    def heal(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        before = who.hp
        who.hp = min(who.max_hp, before + amount)
        working = f"HP {before} → {who.hp}"
        if before + amount > who.max_hp:
            working += ", which is full"
        game.say(
            with_cause(f"{who} heals {amount}", cause),
            tone="good",
            working=working,
            event=Event("healed", who.id, amount=who.hp - before),
            public=who.in_party,
        )

    def maul(self, game: Game, who: Person, cause: str) -> None:
        self.harm(game, who, game.rules(D6Rules).attack_damage, cause)

    def foe_attack(self, game: Game, foe: Person, target: Person) -> None:
        blow_struck(game, foe, target)
        one_attack(game, cast("Sheet", foe), cast("Sheet", target), CheckOptions())

    def talents(self, game: Game, who: Person) -> Sequence[str]:
        trade = cast("Sheet", who).trade
        if trade and trade not in who.traits:
            return [*who.traits, trade]
        return who.traits

    def new_npc(self, game: Game, name: str) -> Person:
        hp = game.rules(D6Rules).hit_points
        return Sheet(name=name, hp=hp, max_hp=hp)

    def foe_kinds(self, game: Game) -> Sequence[str]:
        return list(game.rules(D6Rules).foes)

    def new_foe(self, game: Game, name: str, kind: str) -> Person:
        hp = game.rules(D6Rules).foes[kind]
        return Sheet(name=name, hp=hp, max_hp=hp, foe=True)

    def refresh(self, game: Game, group: Person) -> None:
        group = cast("Sheet", group)
        group.hp = group.max_hp
