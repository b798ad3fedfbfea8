"""A party that is held up on the day's last action may not be home by nightfall."""

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.world.trips import home
from gmscreen.rules.kernel import Game, pass_time
from gmscreen.rules.siege.combat.last_stand import RULE, caught, strand
from gmscreen.rules.siege.health.injuries import roll_risk
from gmscreen.rules.siege.weather.seasons import action_budget

from .numbers import DayRules
from .today import closes_at


def head_home(game: Game, team: Team) -> None:
    is_dusk = any(who.today.majors >= action_budget(game) for who in caught(game, team.id))
    risk = game.rules(DayRules).night_defence.late_return if is_dusk else 0
    if not roll_risk(game, risk, "a late return", yes="Night falls on the way home.", no="Home with the last light."):
        home(game, team)
        return
    game.rule = RULE
    if game.now <= closes_at(game):
        pass_time(game, closes_at(game) + 1 - game.now)
    strand(game)
