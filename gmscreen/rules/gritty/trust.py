"""Trust: three marks of a kind move it, and a betrayal or a sacrifice skips the count."""

from dataclasses import dataclass
from typing import Annotated, Literal, cast, get_args

from gmscreen.rules.common.people.party import Survivor
from gmscreen.rules.common.stock.commands import GoodsList, totals
from gmscreen.rules.common.stock.items import pay, put, shown
from gmscreen.rules.kernel import Count, Game, Label, Name, Named, OneOf, Refusal, Text, Tone, command, readable
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.kernel.text import said_of

from .numbers import GrittyRules

Level = Literal["hostile", "neutral", "trusted"]
Mark = Literal["+", "-", "betrayal", "sacrifice"]
MARKS = {"+": "good", "-": "bad", "betrayal": "", "sacrifice": ""}
LEVELS: tuple[Level, ...] = get_args(Level)
LOGGED = ("gritty.trust", "gritty.betrayal", "gritty.sacrifice")


class Group(Named):
    """An NPC group, or a key character."""

    noun = "group"
    someone = True
    trust: Level = "neutral"
    good: Count = 0
    bad: Count = 0
    notes: str = ""


@dataclass
class Dealing:
    """A mark is being logged. A core that moves this group's trust by its own rule sets `settled`."""

    group: Group
    mark: Mark
    settled: bool = False


@command("group Millers", "group Wardens trust=hostile", rule="gritty.trust")
def group(game: Game, name: Name, *, trust: Level = "neutral") -> None:
    """Note first contact with a group or a key character."""
    sheet = cast("type[Group]", game.rulebook.classes[Group.noun])
    game.say(f"First contact with {game.add(sheet(name=name, trust=trust))}: {trust}.")


@command(
    "trust Millers + shared medicine",
    "trust Millers betrayal stole their truck",
    key="t",
    asks=("what",),
    rule="gritty.trust",
)
def trust(
    game: Game,
    group: Group,
    mark: Annotated[Mark, OneOf(lambda _: MARKS)],
    what: Annotated[Text, Label("What happened")] = "",
) -> None:
    """Log a good or a bad dealing, a betrayal or a sacrifice."""
    rule = {"betrayal": "gritty.betrayal", "sacrifice": "gritty.sacrifice"}.get(mark, "gritty.trust")
    good = mark in ("+", "sacrifice")
    sign = {"+": "✓", "-": "✗"}.get(mark, f"{mark}:" if what else mark)
    game.say(f"{group} {sign} {what}".strip().removesuffix(".") + ".", rule, tone="good" if good else "bad")
    settled = game.emit(Dealing(group, mark)).settled
    if not settled and mark in ("+", "-"):
        _count(game, group, good=good)
    elif not settled:
        group.good = group.bad = 0
        _move(game, group, 1 if good else -len(LEVELS), rule)


def _count(game: Game, group: Group, *, good: bool) -> None:
    rules = game.rules(GrittyRules)
    own, other = (group.good + 1, group.bad) if good else (group.bad + 1, group.good)
    if rules.trust_streak and other:
        other = 0
        game.say("That breaks the run.", "gritty.trust-streak")
    if own < rules.trust_marks:
        game.say(f"{own} of {rules.trust_marks}.", "gritty.trust")
    else:
        own, other = 0, 0 if _move(game, group, 1 if good else -1, "gritty.trust") else other
    group.good, group.bad = (own, other) if good else (other, own)


def shifted(level: Level, by: int) -> Level:
    return LEVELS[max(0, min(len(LEVELS) - 1, LEVELS.index(level) + by))]


def _move(game: Game, group: Group, levels: int, rule: str) -> bool:
    before, group.trust = group.trust, shifted(group.trust, levels)
    tone: Tone = "good" if levels > 0 else "bad"
    game.say(f"Still {before}." if group.trust == before else f"Trust {before} → {group.trust}.", rule, tone=tone)
    return group.trust != before


@command("trade Millers give=food:2 get=twine:3,nails", rule="gritty.trust")
def trade(
    game: Game,
    group: Group,
    *,
    give: Annotated[GoodsList, Label("Give, like food:2")] = (),
    get: Annotated[GoodsList, Label("Get, like twine:3,nails")] = (),
    by: Survivor | None = None,
    mark: Literal["+", "-", "none"] = "+",
) -> None:
    """Swap goods with a group, and log it as a dealing."""
    if not give and not get:
        raise Refusal("A trade needs give= or get=, as in: trade Millers give=food:2 get=twine")
    pay(game, totals(give), by, "table.stock")
    for name, count in get:
        put(game, name, count, by if by and by.team else None)
    what = f"traded {shown(totals(give))} for {shown(totals(get))}"
    if mark == "none":
        game.say(f"{group}: {what}.")
    else:
        trust(game, group, mark, what)


def trust_log(game: Game, group: Group, limit: int) -> list[tuple[Ruling, str]]:
    """A group's dealings, newest first. They live in the journal, so they cost nothing until they are read."""
    entries = []
    for ruling in game.campaign.rulings(limit, about=group.id):
        said = (said_of(group.id, part.text) for part in reversed(ruling.parts) if part.rule in LOGGED)
        entries += [(ruling, text.lstrip(": ")) for text in said if text and not ruling.replaced]
    return entries


@readable(Group)
def get_log(game: Game, group: Group) -> list[dict[str, object]]:
    entries = reversed(trust_log(game, group, 1_000_000))
    return [{"day": ruling.day, "time": ruling.time, "text": text} for ruling, text in entries]
