"""The balance table of docs/siege.md: `python -m tests.siege_balance [--seeds N] [--jobs N] [PLAYER...]`."""

import argparse
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gmscreen.campaign import Campaign
from gmscreen.campaign.replay import finish
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.world import World
from tests.driver import Driver
from tests.siege_good_play import Alone, BoardsOnly, Good, Loud, NoTraps, Uncaring

PLAYERS = {
    "Good play": Good,
    "Boarding up alone": BoardsOnly,
    "Without traps or barriers": NoTraps,
    "Without quiet": Loud,
    "Without care of stress and morale": Uncaring,
    "A leader alone": Alone,
}


class Outcome(NamedTuple):
    won: bool
    nights: int
    safe_nights: int
    met_a_resolve_check: bool
    was_caught_out: bool


class UnsavedCampaign(Campaign):
    """The same commands and rules, with no ruling written to the file, which takes half of a game's time."""

    def _run(self, game):
        self.state.begin()
        try:
            self._perform(game, game.line)
            finish(game)
        except BaseException:
            self.state.roll_back()
            raise
        self.state.keep()


def play(kind, seed, campaign=UnsavedCampaign):
    with tempfile.TemporaryDirectory() as folder:
        gm = Driver(campaign.create(Path(folder) / "siege.db", "siege", seed))
        try:
            player = kind(gm, seed)
            won = player.play() == "victory"
            game = player.game
            leader = next(who for who in game.all(Sheet) if who.name == "Ana")
            checked = leader.resolved_to >= min(game.rules(SurvivorRules).resolve.thresholds)
            caught = "last-stand" in game.one(World).seen
            return Outcome(won, len(player.safe_nights), sum(player.safe_nights), checked, caught)
        finally:
            gm.campaign.close()


def table_row(title, games):
    won, nights, safe, checked, caught = map(sum, zip(*games, strict=True))
    count = len(games)
    shares = f"{safe / nights:.0%} | {checked / count:.0%} | {caught / count:.0%}"
    return f"| {title} | {won} of {count} ({won / count:.1%}) | {shares} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", help=", ".join(kind.__name__ for kind in PLAYERS.values()))
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    print("| Play | Wins | Nights with no chance of a breach | Leader met a resolve check | Caught out after curfew |")
    print("|---|---|---|---|---|")
    with ProcessPoolExecutor(given.jobs) as pool:
        for title, kind in PLAYERS.items():
            if not given.players or kind.__name__ in given.players:
                print(table_row(title, list(pool.map(partial(play, kind), range(1, given.seeds + 1)))), flush=True)


if __name__ == "__main__":
    main()
