"""What a zombie goes for."""

from collections import Counter
from typing import NamedTuple

from gmscreen.rules.kernel import Game, readable
from gmscreen.rules.skirmish.board.basics import standing
from gmscreen.rules.skirmish.board.geometry import INCH, Point
from gmscreen.rules.skirmish.board.pieces import Figure, Pile, Zombie
from gmscreen.rules.skirmish.board.sight import Sight
from gmscreen.rules.skirmish.numbers import rules


class Lure(NamedTuple):
    piece: Figure | Pile | None
    why: str


class Senses(Sight):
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

    def lure(self, zombie: Zombie) -> Lure:
        """Without positions, all that the screen knows is which noise is loudest."""
        if spot := zombie.spot:
            limit = self.range**2
            near = [(gap, order) for order, (_, at) in enumerate(self.figures) if (gap := spot.gap(at)) <= limit]
            for _, order in sorted(near):
                if not self.blocked(zombie, figure := self.figures[order][0]):
                    return Lure(figure, "the nearest figure in sight")
            if heard := [(-loudness, spot.gap(pile.spot), pile) for pile, loudness in self.noises if pile.spot]:
                close = [noise for noise in heard if noise[1] <= limit]
                pile = min(close or heard, key=lambda noise: noise[:2])[2]
                return Lure(pile, "the loudest noise in range" if close else "the loudest noise")
        return Lure(self.noises[0][0], "the loudest noise") if self.noises else Lure(None, "")


@readable(Zombie)
def get_target(game: Game, zombie: Zombie) -> Figure | Pile | str:
    return Senses(game).lure(zombie).piece or "wander"
