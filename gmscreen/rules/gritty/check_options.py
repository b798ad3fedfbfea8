"""The options that every core's check shares, and the edge that they give."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from gmscreen.rules.common.fights.edge import edge_from
from gmscreen.rules.common.people.party import party
from gmscreen.rules.kernel import Edge, Game, Label, OneOf, Options, Person

from .bonds import spend_memory
from .trauma import weighing_on


class TraumaTopics(NamedTuple):
    name: str
    about: tuple[str, ...]
    """What it weighs on. Any of these, or its name, gives disadvantage as `about=`."""


class MayApply(NamedTuple):
    """What on a sheet could bear on a check."""

    traumas: tuple[TraumaTopics, ...]
    traits: tuple[str, ...]
    """With whatever the core counts as one. The GM may give advantage for any that fits, with `adv`."""


def what_may_apply(game: Game, who: Person) -> MayApply:
    """Someone's open traumas and their traits, for the GM to choose from before a check."""
    traumas = tuple(TraumaTopics(trauma.name, trauma.about) for trauma in who.traumas)
    return MayApply(traumas, tuple(game.core.talents(game, who)))


def _topics(game: Game) -> list[str]:
    """What the party's traumas are about, and then their traits."""
    topics: list[str] = []
    traits: list[str] = []
    for who in party(game):
        applying = what_may_apply(game, who)
        for trauma in applying.traumas:
            topics += trauma.about or (trauma.name,)
        traits += applying.traits
    return list(dict.fromkeys(topics + traits))


@dataclass(frozen=True)
class CheckOptions(Options):
    adv: Annotated[bool, Label("Advantage")] = False
    dis: Annotated[bool, Label("Disadvantage")] = False
    memory: Annotated[bool, Label("Spend a memory")] = False
    about: tuple[Annotated[str, OneOf(_topics, others=True), Label("What it is about")], ...] = ()

    def edge(
        self, game: Game, who: Person, *, about: Sequence[str] = (), good: Sequence[str] = (), bad: Sequence[str] = ()
    ) -> Edge:
        """Weigh the GM's word, a spent memory and open traumas, with the further topics and causes of the rule."""
        advantages, disadvantages = list(good), list(bad)
        if self.adv:
            advantages.append("the GM's call")
        if self.memory:
            advantages += spend_memory(game, who)
        if self.dis:
            disadvantages.append("the GM's call")
        disadvantages += weighing_on(who, (*self.about, *about))
        return edge_from(game, advantages, disadvantages, who)
