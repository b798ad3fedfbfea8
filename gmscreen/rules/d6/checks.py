"""Tests and attacks."""

from typing import Annotated

from gmscreen.rules.common.fights.foes import FoeName, FoeOptions
from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.common.loud import LoudKind, make_noise
from gmscreen.rules.common.people.party import require_able, require_attack
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Amount, Game, Several, Task, command, listed

from .sheet import D6Rules, Sheet


@command("check Mara", "check Mara adv about=climbing", key="c", rule="d6.test", odds=True)
def check(game: Game, who: Sheet, *, options: CheckOptions) -> None:
    """Make a test: any 5 or 6 succeeds."""
    require_able(game, who)
    purpose = "a test"
    if options.about:
        purpose += f" of {listed(options.about)}"
    game.core.check(game, who, Task(purpose, edge=options.edge(game, who)))


@command("attack Mara Walker", "attack Mara Walker loud=gunshot damage=2", rule="d6.test", odds=True)
def attack(
    game: Game,
    who: Sheet,
    target: Annotated[Sheet, Targets()],
    *,
    loud: LoudKind | None = None,
    damage: Amount | None = None,
    options: CheckOptions,
) -> None:
    """Make a test that deals damage if it succeeds."""
    require_attack(game, who, target)
    edge = options.edge(game, who, about=("attacking", target.name))
    if game.core.check(game, who, Task(f"an attack on {target}", edge=edge)) == "success":
        dealt = game.rules(D6Rules).attack_damage if damage is None else damage
        game.core.harm(game, target, dealt, "")
        game.result(damage=dealt)
    if loud:
        make_noise(game, loud, who)


@command("foe Walker count=3", "foe Sniper hp=4", "foe Pack kind=dog count=5 group", rule="table.foes")
def foe(game: Game, name: FoeName, *, arrival: FoeOptions, hp: Several | None = None) -> None:
    """Add quick foes, each alone or as one group."""
    full = hp or game.rules(D6Rules).foes[arrival.template(game, name)]
    arrival.muster(game, name, lambda each: Sheet(name=each, hp=full, max_hp=full))
