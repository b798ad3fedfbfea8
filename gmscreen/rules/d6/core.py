"""How the shared rules reach a d6 sheet."""

from collections.abc import Sequence
from typing import cast

from gmscreen.rules.common.people.cause import with_cause
from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.kernel import Core, Event, Game, Person, Task, Tone, attempt, listed

from .sheet import D6Rules, Sheet, check_trial


class D6(Core):
    name = "d6"
    sheet = Sheet

    def check(self, game: Game, who: Person, task: Task) -> str:
        rolled = attempt(game, check_trial(game, task.edge), task.purpose, who)
        tone: Tone = "good" if rolled.outcome == "success" else "bad"
        working = "declared"
        if rolled.faces:
            working = f"rolled {listed(rolled.faces)}, needing a {game.rules(D6Rules).succeeds_on}"
        headline = f"{who}, {task.purpose}: a {rolled.outcome}."
        event = Event("check", who.id, rolled.outcome)
        game.say(headline, "d6.test", tone=tone, working=working, event=event, public=not who.foe)
        game.result(outcome=rolled.outcome, dice=list(rolled.faces), edge=task.edge)
        return rolled.outcome

    def harm(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        before = who.hp
        who.hp = max(0, before - amount)
        game.say(
            with_cause(f"{who} takes {amount}", cause),
            tone="bad",
            working=f"HP {before} → {who.hp}",
            event=Event("hurt", who.id, amount=amount),
            public=not who.foe,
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
            public=not who.foe,
        )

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
