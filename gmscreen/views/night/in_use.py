"""What a campaign has any use for. The status bar and the Overview leave out the rest until it moves."""

from gmscreen.rules.common.time.waiting import curfew_holds
from gmscreen.rules.kernel import Game
from gmscreen.rules.night.base import Base
from gmscreen.rules.night.meters import Meters, noise, scent
from gmscreen.rules.night.numbers import BaseRules
from gmscreen.rules.night.tonight import Siege


def base_in_use(game: Game) -> bool:
    base = game.one(Base)
    touched = base.security != game.rules(BaseRules).security.start or base.perimeter or base.weaknesses
    return bool(touched or curfew_holds(game) or game.one(Siege).horde)


def noise_in_use(game: Game) -> bool:
    return bool(base_in_use(game) or noise(game).value or any(day[0] for day in game.one(Meters).yesterday))


def scent_in_use(game: Game) -> bool:
    return bool(base_in_use(game) or scent(game).value or any(day[1] for day in game.one(Meters).yesterday))
