"""The one clock."""

import re
from fractions import Fraction

from gmscreen.rules.kernel.records.things import Singleton
from gmscreen.rules.kernel.refusal import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86400
DAWN = 6 * HOUR
_UNITS = {
    unit: seconds
    for names, seconds in {
        "s sec second": 1, "m min minute": MINUTE, "h hr hour": HOUR, "d day": DAY, "w week": 7 * DAY,
        "mo month": 30 * DAY, "y year": 365 * DAY,
    }.items()
    for unit in names.split()
}  # fmt: skip
_AMOUNT = r"([0-9]{1,12}(?:\.[0-9]{1,6})?)\s*([a-z]+)\s*"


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


def read_duration(text: str) -> int:
    """Seconds, from `1h30m` and the like."""
    text = text.strip().lower()
    amounts = re.findall(_AMOUNT, text) if re.fullmatch(f"(?:{_AMOUNT})+", text) else []
    units = [_UNITS.get(unit) or _UNITS.get(unit.removesuffix("s") if len(unit) > 2 else "") for _, unit in amounts]
    if not amounts or not all(units):
        cause = "Time only runs forward" if text.startswith("-") else f"'{text[:80]}' is not a length of time"
        raise Refusal(f"{cause}: type one like 10m, 1h30m or 2d.")
    return int(sum(Fraction(amount) * (unit or 0) for (amount, _), unit in zip(amounts, units, strict=True)))


def read_time(text: str) -> int:
    """Seconds from midnight, from `19:00`."""
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?", text)
    if not found:
        raise Refusal(f"'{text[:80]}' is not a time of day: type one like 19:00.")
    return int(found[1]) * HOUR + int(found[2]) * MINUTE + int(found[3] or 0)


def span(seconds: int) -> str:
    """A length of time by its two largest units, as it would be typed: `1h20m`."""
    amounts: list[str] = []
    for unit in "dhms":
        amount, seconds = divmod(seconds, _UNITS[unit])
        if amount or amounts:
            amounts.append(f"{amount}{unit}" if amount else "")
    return "".join(amounts[:2]) or "0m"
