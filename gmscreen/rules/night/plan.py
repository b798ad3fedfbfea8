"""The plan: each defender's role in the night, and what it is worth."""

from collections.abc import Mapping
from dataclasses import dataclass

from gmscreen.rules.common.people.party import Survivor
from gmscreen.rules.common.world.places import survivors_at
from gmscreen.rules.kernel import Game, Id, Person, Refusal, Singleton, Sum, command, listed, readable

from .base import has_chokepoint
from .numbers import PlanRules, Role
from .tonight import Siege

RULE = "siege.plan"


class Plan(Singleton):
    """It stands from night to night, until it is changed."""

    noun = "roster"
    roles: Mapping[Id, Role] = {}


@dataclass
class Post:
    """One defender in their role. It is also the signal that asks a core what they bring to it."""

    who: Person
    role: Role
    dice: str
    bonus: Sum
    unfit: str = ""
    """Why they will shelter tonight, whatever their role."""

    @property
    def stops(self) -> str:
        """How many attackers they take off, as dice."""
        if self.unfit:
            return "0"
        return f"{self.dice}{self.bonus.value:+}" if self.bonus.value else self.dice

    def does(self, role: Role) -> bool:
        return self.role == role and not self.unfit


def defenders(game: Game) -> list[Person]:
    return [who for who in survivors_at(game, None) if who.human and not who.down]


def post_of(game: Game, who: Person, role: Role) -> Post:
    return game.emit(Post(who, role, game.rules(PlanRules).roles[role].stops, Sum()))


def posts_under(game: Game, roles: Mapping[Id, Role], *, chokepoint: bool | None = None) -> list[Post]:
    """`chokepoint` supposes a barrier, or none, whatever is laid."""
    rules = game.rules(PlanRules)
    found = [post_of(game, who, roles[who.id]) for who in defenders(game) if who.id in roles] if roles else []
    has_lookout = any(post.does("lookout") for post in found)
    if chokepoint is None:
        chokepoint = has_chokepoint(game)
    for post in found:
        if post.role == "fight" and has_lookout:
            post.bonus.add("a lookout", rules.lookout)
        if post.role == "fight" and chokepoint:
            post.bonus.add("a chokepoint", rules.chokepoint)
    return found


def posts(game: Game) -> list[Post]:
    """Those who have a role tonight. A siege that was begun without the plan has none."""
    siege = game.one(Siege)
    if siege.under_way and not siege.planned:
        return []
    return posts_under(game, game.one(Plan).roles)


def dice_of(posted: list[Post]) -> tuple[str, ...]:
    return tuple(post.stops for post in posted if post.stops != "0")


def usual_roles(game: Game) -> dict[Id, Role]:
    """Whoever can fight does, and the rest brace. Of four or more fighters, the weakest is the lookout."""
    able = [post for who in defenders(game) if not (post := post_of(game, who, "fight")).unfit]
    fighters = [post for post in able if post.bonus.value >= 0]
    roles: dict[Id, Role] = {who.id: "brace" for who in defenders(game)}
    for post in fighters:
        roles[post.who.id] = "fight"
    if len(fighters) >= 4:
        roles[min(reversed(fighters), key=lambda post: post.bonus.value).who.id] = "lookout"
    return roles


@readable()
def get_roles(game: Game) -> dict[str, Role]:
    return {post.who.name: post.role for post in posts_under(game, game.one(Plan).roles)}


def _adopt(game: Game, roles: Mapping[Id, Role]) -> None:
    siege = game.one(Siege)
    game.one(Plan).roles = roles
    if siege.under_way and not siege.past("defenders"):
        siege.planned = True


@command("role Ana fight", "role party brace", rule=RULE)
def role(game: Game, who: Survivor, role: Role) -> None:
    """Give a defender a role for the nights to come: fight, brace, lookout or shelter."""
    if not who.human:
        game.say(f"{who} is an animal, and takes no role.")
        return
    _adopt(game, {**game.one(Plan).roles, who.id: role})
    game.tell(f"In the siege, {who} {game.rules(PlanRules).roles[role].does}.")


@command("roles", "roles clear", rule=RULE)
def roles(game: Game, *, clear: bool = False) -> None:
    """Give every defender the role that suits them, or clear the plan."""
    if clear:
        _adopt(game, {})
        game.tell("Nobody has a role in the siege.")
        return
    if not defenders(game):
        raise Refusal("Nobody at the base can take a role.")
    _adopt(game, usual_roles(game))
    kinds = game.rules(PlanRules).roles
    duties = [f"{post.who} {kinds[post.role].does}" for post in posts_under(game, game.one(Plan).roles)]
    game.tell(f"The plan: {listed(duties, most=6)}.", RULE)


def carry_out_the_plan(game: Game, siege: Siege) -> None:
    """Every roll is settled before anyone tires, as the forecast has it."""
    kinds = game.rules(PlanRules).roles
    posted = posts(game)
    siege.stood = {post.who.id: "shelter" if post.unfit else post.role for post in posted}
    if not siege.attackers:
        return
    for post in posted:
        if post.unfit:
            game.tell(f"{post.who} shelters: {post.unfit}.", RULE, tone="warn")
        elif post.stops != "0":
            rolled = game.roll_dice(post.stops, "attackers stopped", post.who).total
            if not siege.attackers:
                game.tell(f"None is left for {post.who}.", RULE)
                continue
            stopped = min(max(0, rolled), siege.attackers)
            siege.killed += stopped
            working = ", ".join([post.dice, *post.bonus.terms])
            game.tell(f"{post.who} {kinds[post.role].does}, and stops {stopped}.", RULE, working=working)
    for name, kind in kinds.items():
        people = [post.who for post in posted if post.does(name)]
        if people and kind.energy and not game.force:
            game.core.effort(game, people, kind.energy, "the defence")
