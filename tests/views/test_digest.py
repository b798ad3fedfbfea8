"""A ruling in a few lines."""

import pytest

from gmscreen.rules.kernel.ruling import Part
from gmscreen.views.digest import digest
from gmscreen.views.lines import text_of, width_of


def shown(gm, parts, most=4):
    lines, whole = digest(gm.campaign.game(), "12:00", parts, 79, most)
    assert max(map(width_of, lines)) <= 79
    assert len(lines) <= most
    return " ".join(" ".join(map(text_of, lines)).split()), whole


def told(text, tone=""):
    return Part(text, "table.notes", False, tone)


@pytest.fixture
def gm(new):
    return new("d6")


def test_one_that_fits_is_whole(gm):
    assert shown(gm, [told("One."), told("Two.")]) == ("12:00 One. Two.", True)


def test_the_ends_and_what_went_well_or_badly_outlast_the_rest(gm):
    routine = [told(f"Survivor {at} spends 4 PE.") for at in range(100)]
    text, whole = shown(gm, [told("They go."), *routine, told("Gained 3 water.", "good"), *routine, told("Home.")])
    assert not whole
    assert text.startswith("12:00 They go. Survivor 0 spends")
    assert text.endswith("… Gained 3 water. … Home.")


def test_one_endless_sentence_is_cut(gm):
    text, whole = shown(gm, [told("and so on " * 200)])
    assert (text[:15], text[-1], whole) == ("12:00 and so on", "…", False)
