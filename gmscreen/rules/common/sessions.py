"""Sessions of play, and starred rulings. Sessions are read from the log, so an old campaign has them too."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gmscreen.rules.kernel import HOUR, Event, Game, Refusal, Several, Singleton, command, counted
from gmscreen.rules.kernel.ruling import Ruling

RULE = "table.sessions"
PAUSE = 4 * HOUR
"""So long at the table with no public ruling ends a session."""
PLAY = ("check", "hurt", "gone", "siege", "breach", "arrived", "note", "handout", "session")
"""The events that tell play from preparation. So does a clock that moves."""
PAGE = 2000


class Session(NamedTuple):
    number: int
    first: int
    last: int
    """The numbers of its rulings. The preparation that came before it is among them."""
    began: int
    """Seconds since 1970 at the table."""
    latest: int
    """When its last public ruling was made."""
    started: bool
    """Whether `session start` began it."""
    ended: bool


class Stars(Singleton):
    noun = "stars"
    rulings: tuple[int, ...] = ()


@dataclass
class _Sitting:
    """Public rulings with no long pause between them, and no start or end of a session."""

    first: int
    last: int
    began: int
    latest: int
    started: bool
    ended: bool = False

    def goes_on_at(self, real_time: int) -> bool:
        waits_for_play = self.started and self.first == self.last
        return not self.ended and (waits_for_play or real_time - self.latest <= PAUSE)


def rulings_between(game: Game, first: int, last: int, kind: str = "") -> Iterator[Ruling]:
    """Newest first, read only as far as is asked for."""
    size = 4
    while last >= first and (page := game.campaign.rulings(min(size, last - first + 1), kind=kind, upto=last)):
        yield from (ruling for ruling in page if ruling.number >= first)
        last = page[-1].number - 1
        size = min(size * 4, PAGE)


def _marks(game: Game, first: int) -> dict[int, str]:
    """By the ruling's number, each `start` and `end`."""
    marks = {}
    for ruling in rulings_between(game, first, game.campaign.next_number(), RULE):
        for part in ruling.parts:
            if part.event and part.event.kind == "session" and not ruling.replaced:
                marks[ruling.number] = part.event.outcome
    return marks


def _sittings(game: Game, most_rulings: int) -> list[_Sitting]:
    """Secret rulings have no say, so the players learn nothing from where a session begins."""
    times = game.campaign.index.public_times(most_rulings)[::-1]
    marks = _marks(game, times[0][0]) if times else {}
    sittings: list[_Sitting] = []
    for number, real_time in times:
        mark = marks.get(number)
        if sittings and mark == "end":
            sittings[-1].last = number
            sittings[-1].ended = True
        elif sittings and mark != "start" and sittings[-1].goes_on_at(real_time):
            sittings[-1].last = number
            sittings[-1].latest = real_time
        else:
            sittings.append(_Sitting(number, number, real_time, real_time, started=mark == "start"))
    return sittings


def first_to_show_play(rulings: Iterable[Ruling]) -> Ruling | None:
    """None if they are all preparation."""
    moments = set()
    for ruling in rulings:
        for part in ruling.parts:
            if part.public:
                moments.add(part.at)
                if len(moments) > 1 or (part.event and part.event.kind in PLAY):
                    return ruling
    return None


def _is_play(game: Game, sitting: _Sitting) -> bool:
    rulings = rulings_between(game, sitting.first, sitting.last, "public")
    return sitting.started or sitting.ended or first_to_show_play(rulings) is not None


def _last_ruling(game: Game, sitting: _Sitting, before: int) -> int:
    """The secret rulings that follow its last public one with no long pause are its own."""
    if not sitting.ended:
        for ruling in rulings_between(game, sitting.last + 1, before - 1):
            if ruling.real_time - sitting.latest <= PAUSE:
                return ruling.number
    return sitting.last


def sessions(game: Game, most_rulings: int = 0) -> list[Session]:
    """Oldest first. With `most_rulings`, they are found and numbered only among so many of the newest."""
    end = game.campaign.next_number()
    sittings = _sittings(game, most_rulings or end)
    found: list[Session] = []
    first = max(1, end - most_rulings) if most_rulings else 1
    for index, each in enumerate(sittings, 1):
        if _is_play(game, each):
            last = _last_ruling(game, each, sittings[index].first if index < len(sittings) else end)
            found.append(Session(len(found) + 1, first, last, each.began, each.latest, each.started, each.ended))
            first = last + 1
    return found


def session_called(game: Game, which: str) -> Session:
    """`last`, or a number."""
    played = sessions(game)
    if not played:
        raise Refusal("No session has been played yet.")
    by_name = {str(each.number): each for each in played} | {"last": played[-1]}
    if session := by_name.get(which.strip().lower()):
        return session
    raise Refusal(f"There is no session '{which[:20]}', of {counted(len(played), 'session')}: give a number, or last.")


def _refuse_secrecy(game: Game) -> None:
    if game.secret:
        raise Refusal("A session cannot be secret: the whole table is at it.")


@command("session start", rule=RULE)
def session_start(game: Game) -> None:
    """Begin a session of play. One also begins by itself, when play follows a long pause."""
    _refuse_secrecy(game)
    played = sessions(game)
    if played and played[-1].started and not played[-1].ended and game.real_time - played[-1].latest <= PAUSE:
        raise Refusal(f"Session {played[-1].number} is under way: `session end` ends it.")
    number = len(played) + 1
    game.tell(f"Session {number} begins.", event=Event("session", outcome="start", amount=number))


@command("session end", rule=RULE)
def session_end(game: Game) -> None:
    """End the session. A long pause does the same."""
    _refuse_secrecy(game)
    played = sessions(game)
    if not played or played[-1].ended:
        raise Refusal("No session is under way: `session start` begins one.")
    number = played[-1].number
    game.tell(f"Session {number} ends.", event=Event("session", outcome="end", amount=number))


def _ruling_numbered(game: Game, number: int | None) -> Ruling:
    """With no number, the newest."""
    found = game.campaign.rulings(1, upto=number)
    if not found:
        raise Refusal("There is no ruling yet.")
    if number and found[0].number != number:
        raise Refusal(f"There is no ruling {number}: the Log shows the number of each.")
    return found[0]


@command("star 1", rule="table.recap")
def star(game: Game, number: Several | None = None) -> None:
    """Put a ruling in its session's recap: the newest, unless you give a number. What is secret in it stays so."""
    ruling, stars = _ruling_numbered(game, number), game.one(Stars)
    if ruling.replaced:
        raise Refusal(f"Ruling {ruling.number} was replaced: star the later one.")
    if ruling.number in stars.rulings:
        raise Refusal(f"Ruling {ruling.number} has a star already.")
    stars.rulings += (ruling.number,)
    game.say(f"Ruling {ruling.number} is starred for the recap.", event=Event("reminder"))


@command("unstar 1", rule="table.recap")
def unstar(game: Game, number: Several) -> None:
    """Take the star off a ruling."""
    stars = game.one(Stars)
    if number not in stars.rulings:
        raise Refusal(f"Ruling {number} has no star.")
    stars.rulings = tuple(each for each in stars.rulings if each != number)
    game.say(f"Ruling {number} is no longer starred.", event=Event("reminder"))
