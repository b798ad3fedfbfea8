"""How the shared rules reach a d6 sheet."""

from collections.abc import Sequence
from typing import cast

from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.kernel import Core, Game, Person, Task, attempt, listed

from .sheet import D6Rules, Sheet, a_test


class D6(Core):
    name = "d6"
    sheet = Sheet

    def check(self, game: Game, who: Person, task: Task) -> str:
        rolled = attempt(game, a_test(game, task.edge), task.purpose, who)
        good = rolled.outcome == "success"
        missed = f" (it takes a {game.rules(D6Rules).succeeds_on})" if rolled.faces and not good else ""
        said = f"{who}, {task.purpose}: {listed(rolled.faces) or rolled}, a {rolled.outcome}{missed}."
        game.say(said, "d6.test", tone="good" if good else "bad", public=not who.foe)
        game.result(outcome=rolled.outcome, dice=list(rolled.faces), edge=task.edge)
        return rolled.outcome

    def harm(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        _move_hp(game, who, -amount, f"takes {amount}", cause)
        if who.down and who.foe:
            kill(game, who, cause, "d6.test")
        elif who.down:
            game.tell(f"{who} is down.", "d6.test", tone="bad")

    def heal(self, game: Game, who: Person, amount: int, cause: str) -> None:
        _move_hp(game, cast("Sheet", who), amount, f"heals {amount}", cause)

    def maul(self, game: Game, who: Person, cause: str) -> None:
        self.harm(game, who, game.rules(D6Rules).attack_damage, cause)

    def foe_kinds(self, game: Game) -> Sequence[str]:
        return list(game.rules(D6Rules).foes)

    def new_foe(self, game: Game, name: str, kind: str) -> Person:
        hp = game.rules(D6Rules).foes[kind]
        return Sheet(name=name, hp=hp, max_hp=hp, foe=True)

    def refresh(self, game: Game, group: Person) -> None:
        group = cast("Sheet", group)
        group.hp = group.max_hp


def _move_hp(game: Game, who: Sheet, amount: int, what: str, cause: str) -> None:
    before, who.hp = who.hp, max(0, min(who.max_hp, who.hp + amount))
    capped = ", which is full" * (before + amount > who.max_hp)
    said = f"{who} {what}{f' ({cause})' if cause else ''}: HP {before} → {who.hp}{capped}."
    game.say(said, tone="good" if amount > 0 else "bad", public=not who.foe)
