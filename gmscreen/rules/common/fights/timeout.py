"""A fight that is left open ends by itself, so that it does not run on through the night."""

from collections.abc import Iterator

from gmscreen.rules.kernel import MINUTE, Count, Due, Game, RulesFile, falls_due, span

from .attention import Fight, FightState, OtherFight, attending
from .turns import fight_end


class FightTimeoutRules(RulesFile):
    file, prefix = "common/fight_timeout", "table"
    fight_lapses_minutes: Count


@falls_due(Fight)
@falls_due(OtherFight)
def left_open(game: Game, fight: FightState) -> Iterator[Due]:
    def time_out() -> None:
        game.say(f"Nobody has taken a turn for {span(idle)}.")
        with attending(game, fight):
            fight_end(game)

    if not fight.turn:
        return
    idle = game.rules(FightTimeoutRules).fight_lapses_minutes * MINUTE
    if idle:
        yield Due(fight.turn_at + idle, "", time_out, "table.turns", listed=False)
