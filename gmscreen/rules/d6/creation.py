"""New survivors, and quick foes."""

from gmscreen.rules.common.fights.foes import FoeName, FoeOptions
from gmscreen.rules.common.people.party import enlist
from gmscreen.rules.common.world.people import set_player
from gmscreen.rules.kernel import Event, Game, Name, Several, command

from .sheet import D6Rules, Sheet, WeaponGroup, WeaponName


@command(
    "add Mara",
    "add Ida hp=8 traits=doctor,strong player=Sam",
    "add Ben trade=mechanic weapon-group=heavy-melee mastery=crowbar",
    rule="d6.test",
)
def add(
    game: Game,
    name: Name,
    *,
    hp: Several | None = None,
    traits: tuple[Name, ...] = (),
    trade: Name = "",
    belief: str = "",
    weapon_group: WeaponGroup = "",
    mastery: WeaponName = "",
    player: Name = "",
) -> None:
    """Add a survivor. They start with the weapon that they have mastered in hand."""
    hp = hp or game.rules(D6Rules).hit_points
    sheet = Sheet(
        name=name,
        hp=hp,
        max_hp=hp,
        traits=traits,
        trade=trade,
        belief=belief,
        weapon_group=weapon_group,
        mastery=mastery,
        weapon=mastery,
    )
    who = enlist(game, sheet)
    if player:
        set_player(game, who, player)
    game.tell(f"{who} joins.", working=", ".join([f"{who.hp} HP", *traits]), event=Event("joined", who.id))


@command("foe Walker count=3", "foe Sniper hp=4", "foe Pack kind=dog count=5 group", rule="table.foes")
def foe(game: Game, name: FoeName, *, arrival: FoeOptions, hp: Several | None = None) -> None:
    """Add quick foes, each alone or as one group."""
    full = hp or game.rules(D6Rules).foes[arrival.template(game, name)]
    arrival.muster(game, name, lambda each: Sheet(name=each, hp=full, max_hp=full))
