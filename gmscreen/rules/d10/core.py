"""How the shared rules reach a d10 sheet."""

from collections.abc import Sequence
from typing import cast

from gmscreen.rules.common.fights.blows import blow_struck
from gmscreen.rules.d10.character.creation import blank_sheet
from gmscreen.rules.d10.character.scores import score, target, working_of
from gmscreen.rules.d10.character.sheet import Sheet, read_attribute
from gmscreen.rules.d10.combat.attacks import AttackOptions, damage, one_attack, strike
from gmscreen.rules.d10.combat.foes import from_template, next_of_the_group
from gmscreen.rules.d10.combat.turn_order import order_by_dexterity, place_in_order
from gmscreen.rules.d10.combat.weapons import in_hand, weapons
from gmscreen.rules.d10.rolls.checks import roll_under
from gmscreen.rules.d10.survival import harm, rest
from gmscreen.rules.d10.survival.fatigue import exert
from gmscreen.rules.kernel import DAY, HOUR, MINUTE, Core, Game, Person, Task

from .numbers import D10Rules, FoeTable

_UNITS = {"minutes": MINUTE, "hours": HOUR, "days": DAY}


def _sheet(who: Person) -> Sheet:
    return cast("Sheet", who)


class D10(Core):
    name = "d10"
    sheet = Sheet

    def check(self, game: Game, who: Person, task: Task) -> str:
        attribute = read_attribute(task.stat) if task.stat else game.rules(D10Rules).check.usual
        against = target(game, _sheet(who), attribute, (task.about,))
        return roll_under(game, _sheet(who), attribute, against, task.purpose, task.edge).outcome

    def harm(self, game: Game, who: Person, amount: int, cause: str) -> None:
        harm.harm(game, _sheet(who), amount, cause)

    def heal(self, game: Game, who: Person, amount: int, cause: str) -> None:
        harm.heal(game, _sheet(who), amount, cause)

    def maul(self, game: Game, who: Person, cause: str) -> None:
        walker = self.new_foe(game, "Walker", "walker")
        dealt = damage(game, walker, weapons(game)[in_hand(game, walker)])
        game.say(f"A walker deals {dealt.value}.", "d10.zombies", working=working_of(dealt))
        strike(game, _sheet(who), dealt.value, cause, None, by_zombie=True)

    def foe_attack(self, game: Game, foe: Person, target: Person) -> None:
        blow_struck(game, foe, target)
        game.rule = "d10.attack"
        one_attack(game, _sheet(foe), _sheet(target), AttackOptions(in_hand(game, _sheet(foe))))

    def new_npc(self, game: Game, name: str) -> Sheet:
        who = blank_sheet(game, name, {})
        who.fate = game.rules(D10Rules).fate.start
        return who

    def foe_kinds(self, game: Game) -> Sequence[str]:
        return list(game.rules(FoeTable).foes)

    def new_foe(self, game: Game, name: str, kind: str) -> Sheet:
        return from_template(game, name, kind, game.rules(FoeTable).foes[kind], {})

    def refresh(self, game: Game, group: Person) -> None:
        next_of_the_group(game, _sheet(group))

    def effort(self, game: Game, people: Sequence[Person], energy: int, cause: str) -> None:
        for who in people:
            exert(game, _sheet(who), energy, cause)

    def wake(self, game: Game, who: Person) -> None:
        rest.wake(game, _sheet(who))

    def talents(self, game: Game, who: Person) -> Sequence[str]:
        who = _sheet(who)
        return [each for each in (who.occupation, *who.hobbies, *who.traits) if each]

    def turn_order(self, game: Game, people: list[Person]) -> list[Person]:
        return list(order_by_dexterity(game, [_sheet(who) for who in people]))

    def place_in_order(self, game: Game, order: list[Person], newcomer: Person) -> int:
        return place_in_order(game, [_sheet(who) for who in order], _sheet(newcomer))

    def incubation(self, game: Game, who: Person) -> int:
        rules = game.rules(D10Rules).infection
        lasts = score(game, _sheet(who), "con").add("base", rules.base)
        game.say(f"The infection takes {lasts.value} {rules.unit}.", "d10.infection", working=working_of(lasts))
        return lasts.value * _UNITS[rules.unit]
