"""What the screen asks before a key does something large."""

from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import Game, span
from gmscreen.rules.night.tonight import has_siege_to_show


def warning_before(game: Game, command: str) -> str:
    """Nothing, for most commands."""
    wait = curfew_at(game) - game.now
    if command in ("siege", "siege step") and wait > 0 and not has_siege_to_show(game):
        return f"Move the clock {span(wait)} on to {game.clock.time_of(curfew_at(game))}, and begin the siege?"
    return ""
