"""The one clock."""

import re
from fractions import Fraction

from gmscreen.rules.kernel.dice.expression import has_dice, read_expression
from gmscreen.rules.kernel.records.things import Singleton
from gmscreen.rules.kernel.refusal import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86400
DAWN = 6 * HOUR
_SECONDS = {
    "second": 1,
    "minute": MINUTE,
    "hour": HOUR,
    "day": DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "year": 365 * DAY,
}
_SHORT_UNITS = {
    "s": "second",
    "sec": "second",
    "m": "minute",
    "min": "minute",
    "h": "hour",
    "hr": "hour",
    "d": "day",
    "w": "week",
    "mo": "month",
    "y": "year",
}
_UNITS = {unit: unit for unit in _SECONDS} | _SHORT_UNITS
_UNITS |= {f"{word}s": unit for word, unit in _UNITS.items() if len(word) > 1}
_UNIT = "|".join(sorted(_UNITS, key=len, reverse=True))
_PLAIN_PART = re.compile(rf"([0-9]{{1,20}}(?:\.[0-9]{{1,6}})?)\s*({_UNIT})(?![a-z])\s*")
_DICE_PART = re.compile(rf"(.*?(?:[0-9%!)]|[kd][hl]))\s*(?!d[0-9%])({_UNIT})(?![a-z])\s*")
_DICE_OR_DAYS = re.compile(rf"([0-9]{{1,12}}d)([1-9][0-9]{{0,5}})({_UNIT})(?![a-z])(.*)")
_NAMED_TIMES = {"noon": 12 * HOUR, "midday": 12 * HOUR, "midnight": 0}
_TIME = re.compile(r"([0-9]{1,2})(?:[:.]?([0-5][0-9])(?::([0-5][0-9]))?)?\s*(?:([ap])\.?m\.?)?")
ROUNDS = re.compile(r"(\S+) rounds?", re.IGNORECASE)


class Clock(Singleton):
    """`now` only ever counts up. Setting the day or the time moves the calendar, so what is pending comes along."""

    noun = "clock"
    now: int = 0
    calendar_shift: int = 0
    dawn_at: int = DAY

    def day_of(self, moment: int) -> int:
        return (moment + self.calendar_shift) // DAY + 1

    def time_of(self, moment: int) -> str:
        hours, seconds = divmod((moment + self.calendar_shift + DAWN) % DAY, HOUR)
        return f"{hours:02}:{seconds // MINUTE:02}"

    def today_at(self, time: int) -> int:
        """The moment of a time of day, given in seconds from midnight, between the last dawn and the next."""
        return self.now - (self.now + self.calendar_shift) % DAY + (time - DAWN) % DAY

    def stamp(self, moment: int) -> str:
        return f"Day {self.day_of(moment)} {self.time_of(moment)}"


class DiceOrDays(Refusal):
    """`1d6h` could be a d6 of hours, or a day and six hours."""

    def __init__(self, typed: str, as_dice: str, as_days: str) -> None:
        super().__init__(f"'{typed[:80]}' could be dice or days: type `{as_dice[:80]}` or `{as_days[:80]}`.")
        self.typed, self.as_dice, self.as_days = typed, as_dice, as_days


def duration_parts(text: str) -> list[tuple[str, str]]:
    """Each amount, which may be dice, with its unit: `1h30` is 1 hour and 30 minutes."""
    text = rest = text.strip().lower()
    if text.startswith(("-", "−")):
        raise Refusal("Time only runs forward: type a length like 10m, 1h30m or 2d.")
    if (both := _DICE_OR_DAYS.fullmatch(text)) and _SECONDS[_UNITS[both[3]]] < DAY:
        days, number, unit, more = both.groups()
        as_dice = f"{days}{number} {_UNITS[unit]}s {more.strip()}".strip()
        raise DiceOrDays(text, as_dice, f"{days} {number}{unit}{more}")
    parts: list[tuple[str, str]] = []
    while rest or not parts:
        begins_word = not parts or text.removesuffix(rest).endswith(" ")
        rolled = begins_word and has_dice(rest) and not re.match("[0-9]+d0", rest)
        if found := (_DICE_PART if rolled else _PLAIN_PART).match(rest):
            if rolled:
                read_expression(found[1])
            parts.append((found[1], _UNITS[found[2]]))
            rest = rest[found.end() :]
        elif parts and parts[-1][1] in ("hour", "minute") and re.fullmatch("[0-5]?[0-9]", rest):
            return [*parts, (rest, "minute" if parts[-1][1] == "hour" else "second")]
        else:
            cause = f", because of '{rest[:40]}'" if parts else ""
            raise Refusal(f"'{text[:80]}' is not a length of time{cause}: type one like 10m, 1h30, 2d or 2d6 minutes.")
    return parts


def is_duration(text: str) -> bool:
    try:
        duration_parts(text)
    except Refusal as refusal:
        return isinstance(refusal, DiceOrDays)
    return True


def read_duration(text: str) -> int:
    """Seconds, from `1h30m` and the like. For one that may hold dice there is `roll_duration`."""
    parts = duration_parts(text)
    if any(has_dice(amount) for amount, _ in parts):
        raise Refusal(f"'{text[:80]}' cannot be rolled here: type a length like 10m, 1h30m or 2d.")
    return int(sum(Fraction(amount) * _SECONDS[unit] for amount, unit in parts))


def read_time(text: str) -> int:
    """Seconds from midnight, from `19:00`, `1900`, `7pm` or `noon`."""
    typed = text.strip().lower()
    if typed in _NAMED_TIMES:
        return _NAMED_TIMES[typed]
    if found := _TIME.fullmatch(typed):
        hour, half = int(found[1]), found[4]
        past_the_hour = int(found[2] or 0) * MINUTE + int(found[3] or 0)
        if half and 1 <= hour <= 12:
            afternoon = 12 * HOUR if half == "p" else 0
            return hour % 12 * HOUR + afternoon + past_the_hour
        if not half and found[2] and hour * HOUR + past_the_hour <= DAY:
            return (hour * HOUR + past_the_hour) % DAY
    raise Refusal(f"'{text[:80]}' is not a time of day: type one like 19:00, 7pm or noon.")


def span(seconds: int) -> str:
    """A length of time by its two largest units, as it would be typed: `1h20m`, or `1d 6h`, which is not dice."""
    amounts: list[str] = []
    for unit in "dhms":
        amount, seconds = divmod(seconds, _SECONDS[_UNITS[unit]])
        if amount or amounts:
            amounts.append(f"{amount}{unit}" if amount else "")
    return "".join(amounts[:2]).replace("d", "d ").strip() or "0m"
