"""Trust: three marks of a kind move it, and a betrayal or a sacrifice skips the count."""

from dataclasses import dataclass
from typing import Annotated, Literal, cast, get_args

from gmscreen.rules.common.people.party import Survivor
from gmscreen.rules.common.stock.commands import GoodsList, totals
from gmscreen.rules.common.stock.items import pay, put, shown
from gmscreen.rules.kernel import (
    Count,
    Event,
    Game,
    Label,
    Name,
    Named,
    OneOf,
    Person,
    Refusal,
    Text,
    Tone,
    command,
    readable,
)

from .numbers import GrittyRules

Level = Literal["hostile", "neutral", "trusted"]
LEVELS: tuple[Level, ...] = get_args(Level)
TrustMark = Literal["+", "-", "betrayal", "sacrifice"]
MARK_HINTS = {"+": "good", "-": "bad", "betrayal": "", "sacrifice": ""}
_KIND_OF_MARK = {"+": "good", "-": "bad", "betrayal": "betrayal", "sacrifice": "sacrifice"}
_RULE_OF_MARK = {
    "+": "gritty.trust",
    "-": "gritty.trust",
    "betrayal": "gritty.betrayal",
    "sacrifice": "gritty.sacrifice",
}


class Group(Named):
    """An NPC group, or a key character."""

    noun = "group"
    someone = True
    trust: Level = "neutral"
    good: Count = 0
    bad: Count = 0
    notes: str = ""


Dealer = Annotated[
    Person | None, Label("With one of them"), OneOf(lambda game: [who.name for who in game.all(Person) if who.group])
]


@dataclass
class TrustMarked:
    """The signal that a mark is being logged. A core that moves this group's trust by itself sets `settled`."""

    group: Group
    mark: TrustMark
    settled: bool = False


@command("group Millers", "group Wardens trust=hostile", rule="gritty.trust")
def group(game: Game, name: Name, *, trust: Level = "neutral") -> None:
    """Note first contact with a group or a key character."""
    sheet = cast("type[Group]", game.rulebook.classes[Group.noun])
    met = game.add(sheet(name=name, trust=trust))
    meeting = None if met.hidden else Event("met", met.id, trust)  # A hidden group has only been prepared.
    game.say(f"First contact with {met}: {trust}.", event=meeting)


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
    mark: Annotated[TrustMark, OneOf(lambda _: MARK_HINTS)],
    what: Annotated[Text, Label("What happened")] = "",
    *,
    with_: Dealer = None,
) -> None:
    """Log a good or a bad dealing, a betrayal or a sacrifice. It may name one of the group."""
    said, what = _naming(game, group, with_, what)
    kind, rule = _KIND_OF_MARK[mark], _RULE_OF_MARK[mark]
    tone: Tone = "good" if kind in ("good", "sacrifice") else "bad"
    game.say(f"{group} {_in_words(kind, said)}", rule, tone=tone, event=Event("trust", group.id, kind, note=what))
    if game.emit(TrustMarked(group, mark)).settled:
        return
    if kind == "betrayal":
        group.good = group.bad = 0
        _move(game, group, -len(LEVELS), rule)
    elif kind == "sacrifice":
        group.good = group.bad = 0
        _move(game, group, 1, rule)
    elif kind == "good":
        group.good, group.bad = _count(game, group, group.good, group.bad, direction=1)
    else:
        group.bad, group.good = _count(game, group, group.bad, group.good, direction=-1)


def _naming(game: Game, group: Group, member: Person | None, what: str) -> tuple[str, str]:
    """What happened and with whom: for a sentence, and for the group's log."""
    if not member:
        return what, what
    game.require(member.group == group.id, f"{member} is not of {group}: `member` puts them in it", "table.npcs")
    what = what.removesuffix(".")
    return f"{what} (with {member})".strip(), f"{what} (with {member.name})".strip()


def _count(game: Game, group: Group, same: int, opposite: int, direction: int) -> tuple[int, int]:
    """Count one more mark. Returns the new counts of its own kind and of the opposite kind."""
    rules = game.rules(GrittyRules)
    same += 1
    if rules.trust_streak and opposite:
        opposite = 0
        game.say("That breaks the run.", "gritty.trust-streak")
    if same < rules.trust_marks:
        game.say(f"{same} of {rules.trust_marks}.", "gritty.trust")
        return same, opposite
    if _move(game, group, direction, "gritty.trust"):
        return 0, 0
    return 0, opposite


def shifted(level: Level, by: int) -> Level:
    """The level so many steps up or down, stopping at either end."""
    return LEVELS[max(0, min(len(LEVELS) - 1, LEVELS.index(level) + by))]


def _move(game: Game, group: Group, levels: int, rule: str) -> bool:
    """Move trust up or down. False if it is at that end already."""
    before = group.trust
    group.trust = shifted(before, levels)
    tone: Tone = "good" if levels > 0 else "bad"
    if group.trust == before:
        game.say(f"Still {before}.", rule, tone=tone)
        return False
    event = Event("trust", group.id, group.trust, LEVELS.index(group.trust) - LEVELS.index(before))
    game.say(f"Trust is now {group.trust}.", rule, tone=tone, working=f"{before} → {group.trust}", event=event)
    return True


@command("trade Millers give=food:2 get=twine:3,nails", rule="gritty.trust")
def trade(
    game: Game,
    group: Group,
    *,
    give: Annotated[GoodsList, Label("Give, like food:2")] = (),
    get: Annotated[GoodsList, Label("Get, like twine:3,nails")] = (),
    by: Survivor | None = None,
    mark: Literal["+", "-", "none"] = "+",
    with_: Dealer = None,
) -> None:
    """Swap goods with a group, and log it as a dealing."""
    if not give and not get:
        raise Refusal("A trade needs give= or get=, as in: trade Millers give=food:2 get=twine")
    pay(game, totals(give), by, "table.stock")
    carrier = by if by and by.team else None
    for name, count in get:
        put(game, name, count, carrier)
    what = f"traded {shown(totals(give))} for {shown(totals(get))}"
    if mark == "none":
        said, what = _naming(game, group, with_, what)
        game.say(f"{group}: {said}.", event=Event("trust", group.id, "trade", note=what))
    else:
        trust(game, group, mark, what, with_=with_)


@dataclass(frozen=True)
class TrustEntry:
    """One line of a group's log. `trust_log` lists the kinds."""

    number: int
    """The ruling that made it."""
    day: int
    time: str
    kind: str
    amount: int
    reason: str

    @property
    def changes_level(self) -> bool:
        return self.kind in LEVELS

    @property
    def text(self) -> str:
        if self.changes_level:
            return f"now {self.kind}."
        if self.kind == "disposition":
            return _in_words(f"disposition {self.amount:+}", self.reason)
        return _in_words(self.kind, self.reason)


def _in_words(kind: str, reason: str) -> str:
    """`✓ shared medicine.`, or `betrayal: stole the truck.`"""
    if kind == "good":
        text = f"✓ {reason}"
    elif kind == "bad":
        text = f"✗ {reason}"
    elif kind == "trade":
        text = reason
    elif reason:
        text = f"{kind}: {reason}"
    else:
        text = kind
    return text.strip().removesuffix(".") + "."


def trust_log(game: Game, group: Group, limit: int) -> list[TrustEntry]:
    """A group's log, newest first, from the newest `limit` rulings about it.

    Each `Event("trust", group.id, outcome, amount, note)` is an entry, with the outcome as its kind and the note as its
    reason. These are made:

    | outcome | when | amount | note |
    |---|---|---|---|
    | `good`, `bad`, `betrayal`, `sacrifice` | `trust`, or a `trade` with a mark | 0 | what happened, if given |
    | `trade` | a `trade` with `mark=none` | 0 | `traded 2 food for 3 twine` |
    | `hostile`, `neutral`, `trusted` | just after a mark that changes the level | levels moved, up or down | none |
    | `disposition` | a core's own rule sways the group | the change | the cause |

    A mark that leaves the level as it was makes no second event, and `set` makes none.
    """
    entries = []
    for ruling in game.campaign.rulings(limit, about=group.id):
        if ruling.replaced:
            continue
        for part in reversed(ruling.parts):
            event = part.event
            if event and event.kind == "trust" and event.subject == group.id:
                entries.append(
                    TrustEntry(ruling.number, ruling.day, ruling.time, event.outcome, event.amount, event.note)
                )
    return entries


@readable(Group)
def get_log(game: Game, group: Group) -> list[dict[str, object]]:
    """The dealings alone, oldest first."""
    entries = reversed(trust_log(game, group, 1_000_000))
    return [{"day": entry.day, "time": entry.time, "text": entry.text} for entry in entries if not entry.changes_level]
