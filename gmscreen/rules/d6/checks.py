"""Tests and attacks."""

from typing import Annotated

from ..gritty.slant import Slant
from ..kernel import Amount, Game, Several, Task, command, listed
from ..table.foes import Arrival, FoeName
from ..table.loud import LoudKind, make_noise
from ..table.people import require_able, require_attack
from ..table.targets import Targets
from .sheet import D6Rules, Sheet


@command("check Mara", "check Mara adv about=climbing", key="c", rule="d6.test", odds=True)
def check(game: Game, who: Sheet, *, slant: Slant) -> None:
    """Make a test: any 5 or 6 succeeds."""
    require_able(game, who)
    purpose = f"a test of {listed(slant.about)}" if slant.about else "a test"
    game.core.check(game, who, Task(purpose, edge=slant.edge(game, who)))


@command("attack Mara Walker", "attack Mara Walker loud=gunshot damage=2", rule="d6.test", odds=True)
def attack(
    game: Game,
    who: Sheet,
    target: Annotated[Sheet, Targets()],
    *,
    loud: LoudKind | None = None,
    damage: Amount | None = None,
    slant: Slant,
) -> None:
    """Make a test that deals damage if it succeeds."""
    require_attack(game, who, target)
    edge = slant.edge(game, who, about=("attacking", target.name))
    if game.core.check(game, who, Task(f"an attack on {target}", edge=edge)) == "success":
        dealt = game.table(D6Rules).attack_damage if damage is None else damage
        game.core.harm(game, target, dealt, "")
        game.result(damage=dealt)
    if loud:
        make_noise(game, loud, who)


@command("foe Walker count=3", "foe Sniper hp=4", "foe Pack kind=dog count=5 group", rule="table.foes")
def foe(game: Game, name: FoeName, *, arrival: Arrival, hp: Several | None = None) -> None:
    """Add quick foes, each alone or as one group."""
    full = hp or game.table(D6Rules).foes[arrival.template(game, name)]
    arrival.muster(game, name, lambda each: Sheet(name=each, hp=full, max_hp=full))
