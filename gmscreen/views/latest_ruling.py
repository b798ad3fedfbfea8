"""The latest ruling, at the foot of the screen: a headline over its dice and arithmetic, or a short list."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.ruling import Die, Part, Tone
from gmscreen.rules.kernel.text import spell

from .lines import SECRET, Line, Style, cut, joined, line, spread, width_of, wrapped
from .players.rulings import PublicParts

USUAL_LINES = 2
MOST_RUN_TOGETHER = 4
"""A ruling of more sentences is a list."""
_WORST_FIRST: tuple[Tone, ...] = ("bad", "warn", "good", "")
_RUNNING_FIGURES = ("noise", "hurt")
_DIE_STYLES: dict[Tone, Style] = {"good": "good die", "bad": "bad die"}
_WAITS = line(("final once you answer", "warn"))


class Latest(NamedTuple):
    parts: Sequence[Part]
    by: str = ""
    """Another GM's name, if it was theirs."""
    waits: bool = False
    """Whether it has stopped to ask something, so that none of it has happened yet."""


def faces(dice: Sequence[Die]) -> Line:
    return joined((line((f" {die.face} ", _DIE_STYLES.get(die.tone, "die"))) for die in dice), " ")


def headline(game: Game, part: Part, plain: Style = "") -> Line:
    return line((part.headline(game.name_of), part.tone or plain))


def working(game: Game, part: Part) -> Line:
    """Its dice, and then its arithmetic."""
    return joined([faces(part.dice), line((spell(part.working, game.name_of), "dim"))], " ")


def secrets_among(game: Game, parts: Sequence[Part], number: int) -> list[Part]:
    """Those of one ruling that the players do not read. A reminder counts only if it names something hidden."""
    judge = PublicParts(game)
    public = judge.among(parts, number)
    unread = (part for part in parts if part not in public)
    return [part for part in unread if not part.reports("reminder") or judge.names_the_hidden(part, number)]


def marked_headline(game: Game, part: Part, secrets: Sequence[Part], plain: Style = "") -> Line:
    """The mark of a secret goes before a sentence, where it is read first and never cut off."""
    return line(line(SECRET, " ") if part in secrets else (), headline(game, part, plain))


def worst_first(parts: Sequence[Part]) -> list[Part]:
    """Sentences that follow one figure, such as the noise or someone's HP, stay together and in their order."""
    groups: dict[object, list[Part]] = {}
    for place, part in enumerate(parts):
        about: object = place
        if part.event and part.event.kind in _RUNNING_FIGURES:
            about = part.event.kind, part.event.subject
        groups.setdefault(about, []).append(part)
    ranked = sorted(groups.values(), key=lambda group: _WORST_FIRST.index(worst_tone(group)))
    return [part for group in ranked for part in group]


def worst_tone(parts: Sequence[Part]) -> Tone:
    return min((part.tone for part in parts), key=_WORST_FIRST.index)


def ruling_lines(game: Game, latest: Latest, width: int, most: int) -> list[Line]:
    """At least two lines and at most `most`, behind a stripe in the colour of its worst news."""
    if not latest.parts:
        return [line(("  No ruling yet. ", "dim"), ("?", "key"), (" lists the keys.", "dim")), ()]
    room = width - 2
    lines = _run_together(game, latest, room)
    is_a_list = len(latest.parts) > MOST_RUN_TOGETHER or len(lines) > min(most, USUAL_LINES + 1)
    if is_a_list:
        lines = _listed(game, latest, room, most)
    lines += [()] * (USUAL_LINES - len(lines))
    if latest.waits and not is_a_list:
        lines[-1] = _beside(lines[-1], _WAITS, room)
    stripe = line(("▌ ", worst_tone(latest.parts) or "accent"))
    return [line(stripe, each) for each in lines]


def _author(latest: Latest) -> Line:
    return line((f"{latest.by}: ", "accent")) if latest.by else ()


def _secrets(game: Game, parts: Sequence[Part]) -> list[Part]:
    return secrets_among(game, parts, game.campaign.next_number())


def _run_together(game: Game, latest: Latest, room: int) -> list[Line]:
    parts = latest.parts[:MOST_RUN_TOGETHER]
    secrets = _secrets(game, parts)
    said = joined((marked_headline(game, part, secrets, "strong") for part in parts), " ")
    lines = list(wrapped(line(_author(latest), said), room))
    if arithmetic := joined(_workings(game, parts), " · "):
        lines += wrapped(arithmetic, room)
    return lines


def _workings(game: Game, parts: Sequence[Part]) -> list[Line]:
    """Where the same holds for everyone, it is said once."""
    explained = [part for part in parts if part.working or part.dice]
    if len({part.working for part in explained}) == 1 and not any(part.dice for part in explained):
        explained = explained[:1]
    return [working(game, part) for part in explained]


def _listed(game: Game, latest: Latest, room: int, most: int) -> list[Line]:
    """Each sentence begins a line. To keep the first ones whole, arithmetic is cut and later ones are left out."""
    parts = worst_first(latest.parts)
    secrets = _secrets(game, parts[:most])
    said = [line(_author(latest), marked_headline(game, parts[0], secrets, "strong"))]
    said += [marked_headline(game, part, secrets) for part in parts[1:most]]
    heights = [1 if most == USUAL_LINES else len(wrapped(each, room, 2)) for each in said]
    spare = max(0, most - sum(heights))
    lines: list[Line] = []
    shown = 0
    for part, sentence, height in zip(parts, said, heights, strict=False):
        if len(lines) >= most:
            break
        rows = wrapped(joined([sentence, working(game, part)], " "), room, 2)
        if len(rows) - height <= spare:
            spare -= len(rows) - height
            height = len(rows)
        lines += _at_most(rows, min(height, most - len(lines)), room)
        shown += 1
    remark = _WAITS if latest.waits else _remark(len(parts) - shown, folded=most == USUAL_LINES)
    if latest.waits or len(parts) > shown:
        lines[-1] = _beside(lines[-1], remark, room)
    else:
        lines[-1] = spread(lines[-1], remark, room)
    return lines


def _beside(spans: Line, remark: Line, room: int) -> Line:
    """The line gives way to the remark."""
    return spread(cut(spans, room - width_of(remark) - 2), remark, room)


def _at_most(rows: Sequence[Line], height: int, room: int) -> list[Line]:
    if len(rows) <= height:
        return list(rows)
    return [*rows[: height - 1], cut(line(rows[height - 1], ("…", "dim")), room)]


def _remark(left_out: int, *, folded: bool) -> Line:
    more = f"{left_out} more in the Log · " if left_out > 0 else ""
    return line((more, "dim"), ("Esc", "key"), (" unfolds" if folded else " folds", "dim"))
