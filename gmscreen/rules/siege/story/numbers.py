"""The words that the story is told in."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from gmscreen.rules.common.prompts.drawing import Line, Lines
from gmscreen.rules.kernel import Count, RulesFile, RulesSection
from gmscreen.rules.siege.survivors.numbers import Keyed, Some, covering
from gmscreen.rules.siege.world import Setting


class Stage(RulesSection):
    from_day: Count
    radio: Lines
    silence: Lines


class Moments(RulesSection):
    quiet_day: Lines
    all_clear: Lines
    perimeter_quiet: Lines
    perimeter_weak: Lines
    perimeter_cut: Lines
    shambles: Lines
    shaken: Lines
    pleads: Lines
    scoffs: Lines
    no_advice: Lines


class Voice(RulesSection):
    glad: Lines
    sour: Lines


class Later(RulesSection):
    from_day: Count
    lines: Lines


class Remarks(RulesSection):
    natures: Mapping[str, Voice]
    """By trait, affliction or virtue."""
    moods: Annotated[Mapping[str, Lines], covering("neutral")]
    later: Later


class Endings(RulesSection):
    victory: Lines
    stays_glad: Lines
    stays: Lines
    leaves: Lines
    dies: Lines
    turns: Lines
    hopeful: Lines
    tragic: Lines
    grim: Lines
    nobody: Lines
    last_thought: Lines
    grieves: Lines
    relieved: Lines
    numb: Lines


class Narration(RulesFile):
    file = "siege/narration"
    prefix = "siege"
    openings: Annotated[Mapping[Setting, Lines], covering("urban", "suburban", "rural")]
    broadcasts: Keyed[Stage]
    skies: Mapping[str, Lines]
    moments: Moments
    remarks: Remarks
    pleas: Annotated[Mapping[str, Lines], covering("other")]
    endings: Endings
    flashbacks: Mapping[str, Lines]
    """By the kind of memory, in the order in which they are told."""


class Lesson(RulesSection):
    shows: Line
    asks: Line
    answers: Annotated[tuple[Line, ...], Field(min_length=2, max_length=6)]
    """The first is right."""
    why: Line


class Lessons(RulesFile):
    file = "siege/lessons"
    prefix = "siege"
    lessons: Mapping[str, Some[Lesson]]
