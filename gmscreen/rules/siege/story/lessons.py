"""A lesson's demonstration, its question, and the answer."""

from string import ascii_lowercase

from gmscreen.rules.common.prompts.drawing import draw_line, fill
from gmscreen.rules.kernel import Game
from gmscreen.rules.siege.survivors.sheet import Sheet

from .numbers import Lessons


def passes_a_test(game: Game, teacher: Sheet, pupil: Sheet, skill: str) -> bool:
    """Put a question of the skill's own to the pupil, if it has any. The GM says how they did."""
    lessons = {lesson.shows: lesson for lesson in game.rules(Lessons).lessons.get(skill, ())}
    if not lessons:
        return game.ask(f"Set {pupil} a question or an exercise.", ["passed", "failed"], pupil) == "passed"
    lesson = lessons[draw_line(game, "the lesson", list(lessons))]
    right, *answers = lesson.answers
    place = game.pick(range(len(lesson.answers)), "where the right answer goes")
    answers.insert(place, right)
    shown = fill(lesson.shows, who=teacher)
    offered = " ".join(f"{letter}) {answer}." for letter, answer in zip(ascii_lowercase, answers, strict=False))
    verdicts = {"passed": f"{ascii_lowercase[place]}) {right}", "failed": "any other answer"}
    passed = game.ask(f"{shown} “{lesson.asks}” {offered}", verdicts, pupil) == "passed"
    game.tell(f"{shown} “{lesson.asks}”")
    verdict = "Yes" if passed else "No"
    game.tell(f"{teacher}: “{verdict}. {right}. {lesson.why}”", tone="good" if passed else "warn")
    return passed
