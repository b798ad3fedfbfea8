"""What the survivors will not forget, kept for the flashbacks at the end."""

from gmscreen.rules.common.prompts.drawing import draw_line, fill
from gmscreen.rules.gritty.projects import ProjectDone
from gmscreen.rules.kernel import Count, Game, Gone, SideChanged, Thing, on
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.night.tonight import SiegeStep
from gmscreen.rules.siege.day.today import game_day

from .diary import names_someone_hidden
from .numbers import Narration

MOST_FLASHBACKS = 5


class Memory(Thing):
    noun = "memory"
    kind: str
    day: Count
    what: str = ""


def keep_memory(game: Game, kind: str, what: str = "") -> None:
    """Only the first of each kind is kept, but for deaths. The players will read it, so it is nothing secret."""
    if game.secret or names_someone_hidden(game, what):
        return
    if kind == "death" or not any(memory.kind == kind for memory in game.all(Memory)):
        game.add(Memory(kind=kind, day=game_day(game), what=spell(what)))


def tell_flashbacks(game: Game) -> None:
    """Each is told once, so that a story that goes on ends with new ones."""
    flashbacks = game.rules(Narration).flashbacks
    memories = [memory for kind in flashbacks for memory in game.all(Memory) if memory.kind == kind]
    for memory in memories[:MOST_FLASHBACKS]:
        line = draw_line(game, "a flashback", flashbacks[memory.kind])
        game.tell(fill(line, day=memory.day, what=memory.what), "siege.prompts")
        game.remove(memory)


def tell_last_thought(game: Game) -> None:
    if memory := next((each for each in game.all(Memory) if each.kind in ("high", "low")), None):
        line = draw_line(game, "a flashback", game.rules(Narration).endings.last_thought)
        game.tell(fill(line, day=memory.day, what=memory.what), "siege.prompts")


@on(Gone, order=35)
def a_death_is_remembered(game: Game, event: Gone) -> None:
    """After any epilogue, which tells of this death itself."""
    if event.who.in_party and event.who.gone in ("dead", "turned"):
        keep_memory(game, "death", f"{event.who}")


@on(SideChanged)
def a_newcomer_is_remembered(game: Game, event: SideChanged) -> None:
    if event.who.in_party:
        keep_memory(game, "joined", f"{event.who}")


@on(SiegeStep)
def a_breach_is_remembered(game: Game, event: SiegeStep) -> None:
    if event.step == "damage" and event.siege.breaches:
        keep_memory(game, "breach")


@on(ProjectDone)
def good_work_is_remembered(game: Game, event: ProjectDone) -> None:
    keep_memory(game, "built", f"{event.project}")
