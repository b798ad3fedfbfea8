"""What a zombie goes for."""

from collections import Counter
from typing import NamedTuple

from gmscreen.rules.kernel import Game, readable
from gmscreen.rules.skirmish.board.basics import standing
from gmscreen.rules.skirmish.board.geometry import INCH, Point
from gmscreen.rules.skirmish.board.pieces import Figure, Pile, Zombie
from gmscreen.rules.skirmish.board.sight import Sight
from gmscreen.rules.skirmish.numbers import rules


class ZombieTarget(NamedTuple):
    piece: Figure | Pile | None
    why: str


class _Heard(NamedTuple):
    pile: Pile
    loudness: int
    gap: int


class ZombieSenses(Sight):
    """The board as zombies know it at the start of their turn. Piles on one spot are one noise."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.range = rules(game).zombies.senses * INCH
        self.figures = [(figure, figure.spot) for figure in standing(game) if figure.spot]
        piles = sorted(game.all(Pile), key=lambda pile: -pile.count)
        together: Counter[Point | str] = Counter()
        biggest: dict[Point | str, Pile] = {}
        for pile in piles:
            together[pile.spot or pile.id] += pile.count
            biggest.setdefault(pile.spot or pile.id, pile)
        self.noises = [(biggest[place], loudness) for place, loudness in together.most_common()]
        """Loudest first."""

    def target_of(self, zombie: Zombie) -> ZombieTarget:
        """Without positions, all that the screen knows is which noise is loudest."""
        if spot := zombie.spot:
            if figure := self._nearest_in_sight(zombie, spot):
                return ZombieTarget(figure, "the nearest figure in sight")
            if noise := self._loudest_heard(spot):
                return noise
        if self.noises:
            loudest, _ = self.noises[0]
            return ZombieTarget(loudest, "the loudest noise")
        return ZombieTarget(None, "")

    def _nearest_in_sight(self, zombie: Zombie, spot: Point) -> Figure | None:
        limit = self.range**2
        gaps = {figure: spot.squared_distance(at) for figure, at in self.figures}
        in_range = [figure for figure, gap in gaps.items() if gap <= limit]
        for figure in sorted(in_range, key=gaps.__getitem__):
            if not self.blocked(zombie, figure):
                return figure
        return None

    def _loudest_heard(self, spot: Point) -> ZombieTarget | None:
        """Noise in range goes before all other noise. Of two as loud, the nearer."""
        heard = [
            _Heard(pile, loudness, spot.squared_distance(pile.spot)) for pile, loudness in self.noises if pile.spot
        ]
        if not heard:
            return None
        in_range = [noise for noise in heard if noise.gap <= self.range**2]
        loudest = min(in_range or heard, key=lambda noise: (-noise.loudness, noise.gap))
        return ZombieTarget(loudest.pile, "the loudest noise in range" if in_range else "the loudest noise")


@readable(Zombie)
def get_target(game: Game, zombie: Zombie) -> Figure | Pile | str:
    return ZombieSenses(game).target_of(zombie).piece or "wander"
