"""How the shared rules reach a siege sheet."""

from collections.abc import Sequence
from fractions import Fraction
from typing import cast

from gmscreen.rules.common.people.roster import kill
from gmscreen.rules.kernel import HOUR, Core, Event, Game, Person, Task, fold
from gmscreen.rules.siege.combat.armour import take_hit
from gmscreen.rules.siege.combat.fights import ordinary_attack
from gmscreen.rules.siege.day.evening import woken
from gmscreen.rules.siege.health.incapacitation import drop_scenes
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.survivors.energy import drain, restore
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.survivors.skills import SkillCheck, try_skill
from gmscreen.rules.siege.survivors.stress import because
from gmscreen.rules.siege.travel.places import Trip
from gmscreen.rules.siege.weather.seasons import todays_weather


class SiegeCore(Core):
    name = "siege"
    sheet = Sheet
    prices_blows = True

    def check(self, game: Game, who: Person, task: Task) -> str:
        return try_skill(game, cast("Sheet", who), SkillCheck(task.purpose, fold(task.about), edge=task.edge))

    def harm(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        if not who.foe:
            bitten = "bite" in fold(cause).split("-")
            drain(game, who, amount, cause or "hurt", "bite" if bitten else "trauma")
            return
        before = who.hp
        who.hp = max(0, who.hp - amount)
        game.say(
            f"{who} takes {amount}{because(cause)}.",
            "siege.melee",
            working=f"HP {before} → {who.hp}",
            event=Event("hurt", who.id, amount=amount, note=cause),
        )
        if not who.hp:
            kill(game, who, cause, "siege.melee")

    def heal(self, game: Game, who: Person, amount: int, cause: str) -> None:
        who = cast("Sheet", who)
        if who.foe:
            before = who.hp
            who.hp = min(who.max_hp, who.hp + amount)
            game.say(
                f"{who} heals {amount}{because(cause)}.",
                working=f"HP {before} → {who.hp}",
                event=Event("healed", who.id, amount=who.hp - before, note=cause),
            )
            return
        restore(game, who, amount, cause)
        if who.pe:
            drop_scenes(game, who)

    def maul(self, game: Game, who: Person, cause: str) -> None:
        if who.foe:
            self.harm(game, who, game.rules(ItemRules).weapon_tiers["improvised"].damage, cause)
        else:
            take_hit(game, cast("Sheet", who), cause)

    def effort(self, game: Game, people: Sequence[Person], energy: int, cause: str) -> None:
        for who in people:
            if not who.foe and not who.down:
                drain(game, cast("Sheet", who), energy, cause)

    def wake(self, game: Game, who: Person) -> None:
        woken(game, cast("Sheet", who))

    def incubation(self, game: Game, who: Person) -> int | None:
        return game.rules(SurvivorRules).injuries.bite_hours * HOUR

    def foe_kinds(self, game: Game) -> Sequence[str]:
        return list(game.rules(SurvivorRules).combat.foes)

    def new_foe(self, game: Game, name: str, kind: str) -> Person:
        hp = game.rules(SurvivorRules).combat.foes[kind]
        return Sheet(name=name, hp=hp, max_hp=hp, kind=kind, foe=True)

    def new_npc(self, game: Game, name: str) -> Person:
        return Sheet(name=name)

    def foe_attack(self, game: Game, foe: Person, target: Person) -> None:
        ordinary_attack(game, cast("Sheet", foe), cast("Sheet", target))

    def travel_time(self, game: Game, people: Sequence[Person], miles: Fraction) -> int | None:
        """An outing's major action pays for the way there and back."""
        teams = {who.team for who in people}
        return 0 if any(trip.team in teams for trip in game.all(Trip)) else None

    def refresh(self, game: Game, group: Person) -> None:
        group = cast("Sheet", group)
        group.hp = group.max_hp

    def talents(self, game: Game, who: Person) -> Sequence[str]:
        return [*who.traits, *(skill.name for skill in cast("Sheet", who).skills.values())]

    def loudness(self, game: Game, amount: int, repeat: bool) -> int:
        if todays_weather(game).muffles:
            game.say("The storm drowns it out.", "siege.weather")
            return 0
        return amount

    def besieged_nightly(self, game: Game) -> bool:
        return True
