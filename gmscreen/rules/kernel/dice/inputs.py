"""Where a ruling's dice and answers come from: the command, a replay, the table or the screen."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from gmscreen.rules.kernel.records.things import Singleton
from gmscreen.rules.kernel.refusal import Refusal
from gmscreen.rules.kernel.ruling import Part, Step
from gmscreen.rules.kernel.text import fold


class DiceState(Singleton):
    """The screen's dice. Each follows from the seed, a stream and a counter, so undo does not change fate."""

    noun = "dice-state"
    seed: int = 0
    open: int = 0
    secret: int = 0

    def throw(self, sides: int, secret: bool) -> int:
        stream = "secret" if secret else "open"
        counter: int = getattr(self, stream)
        setattr(self, stream, counter + 1)
        digest = blake2b(f"{self.seed} {stream} {counter}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % sides + 1


class Question(NamedTuple):
    """What the GM had in sight while giving an answer."""

    steps: tuple[Step, ...]
    """Those that came before it."""
    said: tuple[Part, ...]
    prompt: str
    choices: Mapping[str, str]
    revision: int


Progress = Callable[[int, int], None]
"""Takes how much is done, and how much there is to do: 0 and 0 if that is not known. It may raise `Interrupted`."""


class Interrupted(Exception):
    """Long work was stopped from outside. Nothing changes."""


@dataclass(frozen=True)
class RunOptions:
    """What a command is run with, besides its line."""

    steps: Sequence[Step] = ()
    """Dice and answers of an earlier try, each used again where the same thing is wanted."""
    asks: bool = False
    """Whether someone is there to be asked."""
    rolls_rest: bool = False
    """Whether the screen rolls even the table's dice."""
    spare: Sequence[Step] = ()
    """Dice among the steps that any die of as many sides may take, when it has none of its own."""
    answered: Sequence[Question] = ()
    """The questions that the steps answer. If the campaign has changed, each must still be asked just so."""
    begun_at: int | None = None
    """The revision at which an edit or a form was opened. What others have changed since is not overwritten."""
    progress: Progress | None = None
    """What `game.progress` reports to."""


class InputNeeded(Exception):
    """A command stopped for want of something. Run it again from the start with one more step."""

    def __init__(self, step: Step, prompt: str, choices: Mapping[str, str], preselect: str = "") -> None:
        self.step = step
        """The step wanted, without its value."""
        self.prompt = prompt
        self.choices = choices
        """Each answer, or each result that may be declared in place of a die, with what it means."""
        self.preselect = preselect
        self.dice = 1
        self.faces: Sequence[int] = ()
        """How many dice the roll has, and those of them that have been read."""
        self.aim = ""
        """The faces that would do."""


def read_face(face: int, sides: int, purpose: str) -> int:
    """A face as the table reads it out: 0 on a d10 is 10, and 00 on a d100 is 100."""
    if face == 0 and sides in (10, 100):
        return sides
    if not 1 <= face <= sides:
        raise Refusal(f"A d{sides} cannot show {face} ({purpose}): give 1 to {sides}.")
    return face


def _request(step: Step) -> tuple[str, str, str, int]:
    """What a step was wanted for, without what it gave."""
    return step.kind, step.purpose, step.subject, step.sides


class Inputs:
    """Hands out what was typed or replayed, and records every step."""

    def __init__(self, options: RunOptions) -> None:
        self.options = options
        self.dice: deque[int] = deque()
        self.answers: list[str] = []
        self.result: str | None = None
        self.steps: list[Step] = []
        self._replay: dict[tuple[str, str, str, int], deque[Step]] = defaultdict(deque)
        self.replay(options.steps)

    def replay(self, steps: Sequence[Step]) -> None:
        for step in steps:
            self._replay[_request(step)].append(step)

    def replayed(self, wanted: Step) -> Step | None:
        if waiting := self._replay.get(_request(wanted)):
            return waiting.popleft()
        if wanted.kind != "die":
            return None
        for spare in self.options.spare:
            if spare.sides == wanted.sides and spare in self._replay[_request(spare)]:
                self._replay[_request(spare)].remove(spare)
                return wanted._replace(value=spare.value, source=spare.source)
        return None

    def unused(self) -> list[Step]:
        """The replayed steps that nothing wanted."""
        return [step for waiting in self._replay.values() for step in waiting]

    def typed_answer(self, choices: Sequence[str]) -> str | None:
        """The first unused word among the choices."""
        folded = {fold(choice): choice for choice in choices}
        for word in self.answers:
            if fold(word) in folded:
                self.answers.remove(word)
                return folded[fold(word)]
        return None
