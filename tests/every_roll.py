"""Brute force: a real command, run once for each way that its dice can fall."""

from fractions import Fraction
from math import prod


def every_roll(campaign, line, percent_step=1, faces=()):
    """Each finished game with its chance. Where all chances are multiples of a step, a d100 can go in those steps."""
    game = campaign.game()
    sizes = []

    def roll(sides, *_, **__):
        """The given faces first, and then the lowest."""
        step = percent_step if sides == 100 else 1
        place = len(sizes)
        sizes.append(sides // step)
        face = faces[place] if place < len(faces) else 1
        return step * face

    game.roll = roll
    campaign.state.begin()
    try:
        campaign.perform(game, line)
    finally:
        campaign.state.roll_back()
    yield game, Fraction(1, prod(sizes))
    taken = [*faces, *[1] * (len(sizes) - len(faces))]
    for at in range(len(faces), len(sizes)):
        for face in range(2, sizes[at] + 1):
            yield from every_roll(campaign, line, percent_step, (*taken[:at], face))
