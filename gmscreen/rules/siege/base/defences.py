"""Making the base safe by day, and defending it by night."""

from typing import Annotated, Literal

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import require_able
from gmscreen.rules.common.stock.items import at_hand, pay
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Game, OneOf, Refusal, Sum, command, on, words
from gmscreen.rules.night.base import (
    Base,
    Weakness,
    board_up,
    change_security,
    defence_called,
    has_chokepoint,
    laid,
    lay,
    require_room_for_boards,
    wood_for_boarding,
)
from gmscreen.rules.night.numbers import BaseRules
from gmscreen.rules.night.siege import siege_kill
from gmscreen.rules.night.steps import wound_special
from gmscreen.rules.night.tonight import Siege, SiegeStep
from gmscreen.rules.siege.combat.weapons import Blow, Weapon, chosen_weapon, strike
from gmscreen.rules.siege.day.actions import actions_left, avoids_fumble, doing, require_home, works_alone
from gmscreen.rules.siege.day.today import Routine, mark, marked
from gmscreen.rules.siege.items.gear import has
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.story.diary import write_in_diary
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet, at_base, humans
from gmscreen.rules.siege.survivors.skills import Bonus, SkillCheck, exhausted, practise, roll_under, with_modifiers
from gmscreen.rules.siege.world import leader

SECURITY = "siege.security"


def _crew(game: Game, by: Sheet | None) -> list[Sheet]:
    """Whoever is named, or else the leader, though the screen asks. With nobody in play, the work is free."""
    if not by and game.inputs.options.asks and not game.force:
        free = {who.name: who for who in at_base(game) if actions_left(game, who) and works_alone(game, who)}
        if len(free) > 1:
            by = free[game.ask("Who does the work?", list(free))]
        elif free:
            [by] = free.values()
    worker = by or leader(game)
    if not worker:
        return []
    require_home(game, worker)
    return [worker]


def _manages(game: Game, who: Sheet, work: str) -> bool:
    """Heavy work is sure for a fit adult. A child, or someone exhausted, rolls with the usual penalties."""
    young = who.age <= game.rules(SurvivorRules).check.young_to
    if not game.force and (young or exhausted(game, who)):
        chance = with_modifiers(game, who, Sum("", 100), strength=True)
        if roll_under(game, who, SkillCheck(work, rule=SECURITY), chance, ("success", "failure")) == "failure":
            make_noise(game, "botched-work", who)
            return False
    return avoids_fumble(game, who)


def _prices(game: Game) -> dict[str, str]:
    """Each defence, with the made item that it takes. What is in stock comes first."""
    in_stock = {}
    lacking = {}
    for name, kind in game.rules(BaseRules).defences.items():
        if has(game, name) or has(game, kind.item):
            in_stock[name] = f"1 {words(kind.item)}"
        else:
            lacking[name] = f"1 {words(kind.item)}, not in stock"
    return in_stock | lacking


DefenceName = Annotated[str, OneOf(_prices, others=True)]


@command("deploy snare", "deploy pit by=Ben", "deploy barrier force", rule="siege.perimeter")
def deploy(game: Game, defence: DefenceName, *, by: Actor | None = None, skilled: bool = False) -> None:
    """Lay a crafted alert, trap or barrier for tonight, as a major action. A learned crafter's trap cannot misfire."""
    defence = defence_called(game, defence)
    crew = _crew(game, by)
    item = game.rules(BaseRules).defences[defence].item
    made = defence if has(game, defence) else item
    with doing(game, crew, Effort(f"laying the {defence}", outdoors=True)):
        game.require(has(game, made), f"No {item} is in the stock: `craft` one first")
        pay(game, {made: 1})
        lay(game, defence, skilled=skilled or any(who.knows("crafting", "learned") for who in crew))


@command("reinforce", 'reinforce "back door" by=Ben braced', rule=SECURITY)
def reinforce(game: Game, weakness: Weakness | None = None, *, by: Actor | None = None, braced: bool = False) -> None:
    """Board up the building or one weak point, as a major action, perhaps with a brace from the stock."""
    crew = _crew(game, by)
    with doing(game, crew, Effort("boarding up", strenuous=True)):
        require_room_for_boards(game, weakness, braced=braced)
        wood = wood_for_boarding(game)
        game.require(not wood or at_hand(game, "scrap-wood") >= wood, f"This takes {wood} scrap wood")
        if all(_manages(game, who, "boarding up") for who in crew):
            board_up(game, weakness, braced=braced)
            if not game.force:
                for who in crew:
                    practise(game, who, "shelter-building", succeeded=True)


@command("barricade", 'barricade "back door" by=Ben', rule=SECURITY)
def barricade(game: Game, weakness: Weakness | None = None, *, by: Actor | None = None) -> None:
    """Fit a basic barricade section to an entryway, as a major action."""
    crew = _crew(game, by)
    base = game.one(Base)
    with doing(game, crew, Effort("fitting a barricade", strenuous=True)):
        game.require(
            has(game, "basic-barricade-section"), "No basic barricade section is in the stock: `craft` one first"
        )
        if all(_manages(game, who, "fitting a barricade") for who in crew):
            pay(game, {"basic-barricade-section": 1})
            game.tell(f"Barricaded: {weakness or 'an entryway'}.")
            base.weaknesses = tuple(other for other in base.weaknesses if other != weakness)
            change_security(game, game.rules(ItemRules).barricade, "a barricade section", braced=True)


def swings_left(game: Game, who: Sheet) -> int:
    siege = game.one(Siege)
    if not siege.under_way or siege.past("breach") or who.down or who.team:
        return 0
    swings = game.rules(SurvivorRules).combat.swings
    if laid(game, "alert"):
        swings += 1
    return max(0, swings - who.today.once.count("swing"))


@command("repel Ana", "repel Ben special weapon=pistol", rule="siege.breach", odds=True)
def repel(
    game: Game,
    who: Actor,
    at: Literal["horde", "special"] = "horde",
    *,
    weapon: Weapon = "",
    mod: Bonus = 0,
    options: CheckOptions,
) -> None:
    """Strike at the horde from behind the walls, before the breach roll. After an alert, the first blow is free."""
    rules = game.rules(SurvivorRules).combat
    siege = game.one(Siege)
    routine = game.one(Routine)
    if not siege.under_way or siege.past("breach"):
        raise Refusal("The defenders act between the horde and the breach roll: begin with `siege step`.")
    if at == "special" and siege.living_special == "none":
        raise Refusal("No special infected is at the walls.")
    require_able(game, who)
    require_home(game, who)
    game.require(swings_left(game, who), f"{who} has struck all the blows that there is time for")
    chokepoint = 0
    if has_chokepoint(game):
        chokepoint = rules.chokepoint
    free = bool(laid(game, "alert")) and "swing" not in who.today.once
    who.today = who.today.but(once=(*who.today.once, "swing"))
    target = siege.special if at == "special" else "horde"
    blow = Blow(
        f"the {target}", mod, options.edge(game, who), extras=(("chokepoint", chokepoint),), free=free, in_siege=True
    )
    damage = strike(game, who, chosen_weapon(game, who, weapon), blow)
    if damage and at == "special":
        wound_special(game, siege, damage)
    elif damage and routine.wounds + damage >= rules.foes["walker"]:
        routine.wounds = 0
        siege_kill(game, 1)
    elif damage:
        routine.wounds += damage
        game.tell("It staggers, and keeps coming.")


@on(SiegeStep)
def keep_the_nights_record(game: Game, event: SiegeStep) -> None:
    siege = event.siege
    routine = game.one(Routine)
    if event.step == "horde":
        join_the_horde(game, siege, routine.horde)
        routine.horde = 0
    if event.step != "repairs":
        return
    mark(game, "breached" if siege.breaches else "held")
    if siege.overrun:
        write_in_diary(game, "The horde came, and overran the house.")
    elif siege.breaches:
        write_in_diary(game, "The horde came, and broke in.")
    else:
        write_in_diary(game, "The horde came, and did not get in.")
    if siege.special == "brute" and not siege.special_hp:
        award(game, "Brute-Forcer")
    if humans(game):
        award(game, "First Siege Survived")


def join_the_horde(game: Game, siege: Siege, count: int) -> None:
    if count:
        siege.adjustment += count
        game.say(f"The day's choices make it {count:+} attackers.", "siege.horde")


def change_tonights_horde(game: Game, count: int) -> None:
    """Add to tonight's attackers, or take from them."""
    siege = game.one(Siege)
    if siege.under_way and not siege.past("breach"):
        join_the_horde(game, siege, count)
    elif not marked(game, "held") and not marked(game, "breached"):
        game.one(Routine).horde += count
        game.say(f"Tonight's attackers: {count:+}.", "siege.horde")
