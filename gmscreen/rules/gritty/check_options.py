"""The options that every core's check shares, and the edge that they give."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from gmscreen.rules.common.fights.edge import edge_from
from gmscreen.rules.common.people.party import party
from gmscreen.rules.kernel import Edge, Game, Label, OneOf, Options, Person

from .bonds import spend_memory
from .trauma import weighing_on


def _topics(game: Game) -> list[str]:
    people = party(game)
    traumas = [topic for who in people for trauma in who.traumas for topic in trauma.about or (trauma.name,)]
    return list(dict.fromkeys([*traumas, *(talent for who in people for talent in game.core.talents(game, who))]))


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
        advantages = [*good, *["the GM's call"] * self.adv, *(spend_memory(game, who) if self.memory else [])]
        traumas = weighing_on(who, (*self.about, *about))
        return edge_from(game, advantages, [*bad, *["the GM's call"] * self.dis, *traumas])
