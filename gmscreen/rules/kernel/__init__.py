"""What every rule is built from."""

from .agenda import AT_DAWN, Due, offer_to_stop, pass_time, pending
from .arguments import (
    Amount,
    Assignment,
    Between,
    Duration,
    Label,
    Name,
    OneOf,
    Options,
    ReadBy,
    Several,
    Takes,
    Text,
    TimeOfDay,
    Words,
)
from .clock import DAY, HOUR, MINUTE, Clock, span
from .core import Core, Task
from .events import Created, Dawn, DayEnds, Gone, Loud, Removing, Round, SceneEnds, Spared, Veiled, Waited, Waiting
from .game import Game
from .marks import command, falls_due, on, readable, writable
from .matching import match
from .notation import Notation
from .person import Bond, Person, Trauma
from .refusal import Refusal
from .ruling import Sum, Tone
from .tables import Entry, Table
from .text import counted, fold, listed, number, percent, quoted, words
from .things import Count, Id, Moment, Named, Positive, Score, Single, Thing, Value
from .trial import Attempt, Edge, Trial, attempt

__all__ = [
    "AT_DAWN", "DAY", "HOUR", "MINUTE", "Amount", "Assignment", "Attempt", "Between", "Bond", "Clock", "Core",
    "Count", "Created", "Dawn", "DayEnds", "Due", "Duration", "Edge", "Entry", "Game", "Gone", "Id", "Label", "Loud",
    "Moment", "Name", "Named", "Notation", "OneOf", "Options", "Person", "Positive", "ReadBy", "Refusal", "Removing",
    "Round", "SceneEnds", "Score", "Several", "Single", "Spared", "Sum", "Table", "Takes", "Task", "Text", "Thing",
    "TimeOfDay", "Tone", "Trauma", "Trial", "Value", "Veiled", "Waited", "Waiting", "Words", "attempt", "command",
    "counted", "falls_due", "fold", "listed", "match", "number", "offer_to_stop", "on", "pass_time", "pending",
    "percent", "quoted", "readable", "span", "words", "writable",
]  # fmt: skip
