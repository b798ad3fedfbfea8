"""The day's actions: each survivor's budget, and the time that they take."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.people.party import require_able
from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import (
    DAY,
    Between,
    Event,
    Game,
    Refusal,
    Sum,
    Text,
    command,
    counted,
    listed,
    pass_time,
    readable,
    writable,
)
from gmscreen.rules.night.tonight import besieged_tonight
from gmscreen.rules.siege.health.injuries import seriously_hurt, wound
from gmscreen.rules.siege.survivors.energy import RULE, Effort, cost_of, restore, spend
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet, at_base, humans
from gmscreen.rules.siege.survivors.skills import Bonus
from gmscreen.rules.siege.survivors.stress import mood, shift_stress_unchecked
from gmscreen.rules.siege.weather.seasons import action_budget, todays_weather
from gmscreen.rules.siege.world import leader

from .numbers import DayRules
from .today import Routine, closes_at

BUDGET = "siege.daylight"
DELEGATED = "a delegated task"
Actions = Annotated[int, Between(0, 24)]


def allowance(game: Game, who: Sheet, *, delegated: bool = False) -> int:
    """A companion has few of their own. The tasks delegated to them can fill the rest of the daylight."""
    budget = action_budget(game)
    if not who.player and not delegated:
        budget = min(budget, game.rules(DayRules).delegation.actions + who.today.once.count(DELEGATED))
    if seriously_hurt(game, who):
        return min(budget, game.rules(SurvivorRules).energy.injured_majors)
    return budget


def day_is_over(game: Game) -> bool:
    return besieged_tonight(game) or game.now >= closes_at(game) or "actions" in game.one(Routine).done


@readable(Sheet, "actions")
def actions_left(game: Game, who: Sheet) -> int:
    return _left_of(game, who, allowance(game, who))


def tasks_left(game: Game, who: Sheet) -> int:
    """How many more tasks can be delegated to them today."""
    return _left_of(game, who, allowance(game, who, delegated=True))


def _left_of(game: Game, who: Sheet, allowed: int) -> int:
    if who.down or day_is_over(game):
        return 0
    return max(0, allowed - who.today.majors)


@writable(Sheet, "actions")
def set_actions_left(game: Game, who: Sheet, value: Actions) -> None:
    if value > allowance(game, who):
        raise Refusal(f"{who} has {counted(allowance(game, who), 'major action')} a day. `force` allows one more.")
    who.today = who.today.but(majors=allowance(game, who) - value)


@readable()
def get_actions(game: Game) -> int:
    if group_leader := leader(game):
        return actions_left(game, group_leader)
    return action_budget(game)


@writable()
def set_actions(game: Game, value: Actions) -> None:
    set_actions_left(game, named_or_leader(game, None), value)


def named_or_leader(game: Game, who: Sheet | None) -> Sheet:
    """Whoever was named, or else the leader."""
    if not (who := who or leader(game)):
        raise Refusal("There is nobody to do it: add a survivor with `add`.")
    return who


def require_ready(game: Game, who: Sheet, effort: Effort) -> None:
    if not who.in_party:
        raise Refusal(f"{who} is not one of the party, and takes no actions of the day.")
    require_able(game, who, "siege.incapacitation")
    if effort.scale == "major":
        game.require(not day_is_over(game), "The day's work is over: no major action after curfew", BUDGET)
        hurt = ", with a serious injury" if seriously_hurt(game, who) else ""
        left = tasks_left(game, who) if effort.delegated else actions_left(game, who)
        game.require(left >= effort.slots, f"{who} has {counted(left, 'major action')} left today{hurt}", BUDGET)
        game.require(who.player or mood(game, who) != "critical", f"{who} is past caring, and refuses", "siege.morale")
    elif effort.scale == "minor" and seriously_hurt(game, who):
        most = game.rules(SurvivorRules).energy.injured_minors
        game.require(
            who.today.minors < most, f"A serious injury leaves {who} {most} minor actions a day", "siege.injuries"
        )


def works_alone(game: Game, who: Sheet) -> bool:
    """Whether they may take a major action at the base with no player beside them."""
    return who.player or not game.rules(DayRules).delegation.only


def require_home(game: Game, who: Sheet) -> None:
    game.require(who.at_base, f"{who} is away from the base", "table.teams")


@contextmanager
def doing(game: Game, people: Sequence[Sheet], effort: Effort, *, clock: bool = True) -> Iterator[None]:
    """Around an action: who may take it is settled before, and its PE and time are paid after.

    Without `clock` it is an outing, whose time is paid on the way home.
    """
    if people and effort.scale == "major" and not effort.delegated:
        alone = f"{people[0]} is a companion, and works only beside a player or by `delegate`"
        game.require(any(works_alone(game, who) for who in people), alone, "siege.delegation")
        unled = f"{people[0]} is a companion, and goes out only with a player or by `delegate`"
        game.require(clock or any(who.player for who in people), unled, "siege.delegation")
    for who in people:
        require_ready(game, who, effort)
        confirm(game, who, cost_of(game, who, effort))
    if not clock and any(who.today.majors + effort.slots >= action_budget(game) for who in people):
        risk = game.rules(DayRules).night_defence.late_return
        warning = f"The day's last action: if they are held up, night catches them {risk}% of the time."
        game.say(warning, "siege.last-stand", tone="warn", event=Event("reminder"))
    yield
    for who in people:
        if not who.gone:
            spend(game, who, effort)
            _risk_the_weather(game, who, effort)
        count(game, who, effort)
    if clock and people and effort.scale == "major":
        advance_clock(game, people)


def confirm(game: Game, who: Sheet, cost: Sum) -> None:
    """At the screen, make sure of an action that would put someone down."""
    if not game.inputs.options.asks or game.force:
        return
    if 0 < who.pe <= cost.value:
        choices = {"yes": "they will go down", "no": "leave it"}
        if game.ask(f"That takes {cost} PE, and {who} has {who.pe}.", choices, who, preselect="no") == "no":
            raise Refusal(f"{who} leaves it. A rest or a meal gives PE back.")


def take_action(game: Game, who: Sheet, effort: Effort) -> None:
    with doing(game, [who], effort):
        pass


def count(game: Game, who: Sheet, effort: Effort) -> None:
    if effort.scale == "minor" and not game.force:
        who.today = who.today.but(minors=who.today.minors + 1)
    elif effort.scale == "major" and not game.force:
        who.today = who.today.but(majors=who.today.majors + effort.slots)
        if effort.delegated:
            who.today = who.today.but(once=(*who.today.once, DELEGATED))


def join_the_day(game: Game, who: Sheet) -> None:
    """Someone who joins late has only the major actions that the daylight still holds."""
    budget = action_budget(game)
    dawn = game.clock.dawn_at - DAY
    missed = ceil(Fraction(budget * (game.now - dawn), curfew_at(game) - dawn))
    who.today = who.today.but(majors=max(who.today.majors, min(budget, missed)))


def advance_clock(game: Game, people: Sequence[Sheet]) -> None:
    """Bring the clock to where these survivors' day now stands."""
    budget = action_budget(game)
    dawn = game.clock.dawn_at - DAY
    curfew = curfew_at(game)
    taken = min(budget, max(who.today.majors for who in people))
    until = dawn + (curfew - dawn) * taken // budget
    if game.force or game.waiting:
        return
    if until > game.now:
        game.one(Routine).dusk = until == curfew
        pass_time(game, until - game.now)
    left = listed(f"{who} {actions_left(game, who)}" for who in people if not who.gone and who.human)
    game.tell(
        f"It is {game.clock.time_of(game.now)}. Major actions left: {left or 'none'}.", BUDGET, event=Event("reminder")
    )


def _risk_the_weather(game: Game, who: Sheet, effort: Effort) -> None:
    weather = todays_weather(game)
    if game.force or not effort.outdoors or not weather.hazard or who.suffers(weather.hazard):
        return
    if weather.hazard_if_strenuous and not effort.strenuous:
        return
    if game.happens(weather.hazard_percent, weather.name, who):
        wound(game, who, weather.hazard)


def avoids_fumble(game: Game, who: Sheet, *, building: bool = True) -> bool:
    """What someone's nature does to building, repairs and crafting. False if they fumble the job."""
    rules = game.rules(SurvivorRules).resolve
    if game.force:
        return True
    if building and who.is_("reckless") and who.player:
        game.say(
            f"{who} is Reckless: you may rule a loud mistake, with `noise botched-work`.",
            "siege.players",
            event=Event("reminder"),
        )
    elif building and who.is_("reckless") and game.happens(rules.reckless_percent, "a reckless mistake", who):
        game.tell(f"{who} rushes it, with a crash.", "siege.afflictions", tone="bad")
        make_noise(game, "botched-work", who)
    if who.is_("clumsy") and game.happens(rules.clumsy_percent, "a clumsy accident", who):
        game.tell(f"{who} fumbles the job.", "siege.npcs", tone="bad")
        make_noise(game, "botched-work", who)
        return False
    return True


@command("act Ana major", "act Ana major quiet strenuous mod=2 hauls the boat", "act Ana rest", rule=RULE)
def act(
    game: Game,
    who: Actor,
    scale: Literal["major", "minor", "rest"],
    what: Text = "",
    *,
    quiet: bool = False,
    strenuous: bool = False,
    outdoors: bool = False,
    pe: Annotated[int, Between(0, 100)] | None = None,
    mod: Bonus = 0,
) -> None:
    """An action of the GM's own, or a rest. It costs its PE and, if it is major, its share of the day."""
    if scale != "rest":
        named = what.removesuffix(".") or f"a {scale} action"
        take_action(game, who, Effort(named, scale, pe, strenuous, quiet, outdoors, (("the GM", mod),)))
        if game.force or not game.parts:
            game.tell(f"{who}: {named}.")
        return
    _rest(game, who)
    advance_clock(game, [who])


def _rest(game: Game, who: Sheet) -> None:
    resting = Effort("a rest")
    require_ready(game, who, resting)
    restore(game, who, game.rules(SurvivorRules).energy.rest, "a rest")
    count(game, who, resting)


@command("idle", key="_", rule=RULE)
def idle(game: Game) -> None:
    """Rest everyone idle at the base until they catch up with the busiest. If nobody is behind, all rest once."""
    game.require(not fighting(game), "Nobody rests during a fight")
    willing = [who for who in at_base(game) if who.player or mood(game, who) != "critical"]
    free = [who for who in willing if actions_left(game, who)]
    if not free:
        raise Refusal("Nobody at the base has a major action left to rest with.")
    busiest = max(who.today.majors for who in humans(game))
    rests = {who.id: min(busiest - who.today.majors, actions_left(game, who)) for who in free}
    if not any(rests.values()):
        rests = dict.fromkeys(rests, 1)
    resting = [who for who in free if rests[who.id]]
    for who in resting:
        for _ in range(rests[who.id]):
            _rest(game, who)
    advance_clock(game, resting)


def can_use_second_wind(game: Game, who: Sheet) -> bool:
    rules = game.rules(SurvivorRules).second_wind
    return who.pe <= rules.pe and who.stress >= rules.stress and not who.today.second_wind and not who.down


@command("secondwind Ana", rule="siege.second-wind")
def secondwind(game: Game, who: Actor) -> None:
    """Make the next check outside a fight a sure success, for an injury and a great deal of stress."""
    rules = game.rules(SurvivorRules).second_wind
    require_able(game, who)
    game.require(not who.today.second_wind, f"{who} has had today's second wind")
    game.require(
        can_use_second_wind(game, who),
        f"A second wind takes PE of {rules.pe} or less, and stress of {rules.stress} or more",
    )
    who.sure = True
    who.today = who.today.but(second_wind=True)
    game.tell(f"{who} finds a second wind.", tone="good", working="the next check outside a fight will succeed")
    wound(game, who, game.pick(rules.injuries, "the injury"), stresses=False)
    shift_stress_unchecked(game, who, rules.costs, "any resolve check waits for dawn")
