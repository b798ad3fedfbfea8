"""From a ruling or a number to its rules."""

from collections.abc import Iterator, Sequence

from gmscreen.commands.lookup.reference import Rule
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import cited
from gmscreen.views.lines import Line, Style, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph

MOST_QUOTED = 3


def wording(rule: Rule, style: Style = "") -> Iterator[Line]:
    """Its paragraphs."""
    yield line((rule.text, style))
    if rule.ruling:
        yield line(("Our ruling: ", "warn"), (rule.ruling, style))


def rules_in_full(context: ViewContext, rules: Sequence[Rule]) -> Iterator[Row]:
    for rule in rules[:MOST_QUOTED]:
        yield from (BLANK, heading(rule.title, rule.id))
        yield from (row for each in wording(rule, "dim") for row in paragraph(each, context.width))


@fills(slots.RULING_KEYS, 10)
def its_rules(context: ViewContext, ruling: Ruling) -> Iterator[Action]:
    if ids := cited(ruling.parts):
        yield Action("/", "its rule" if len(ids) == 1 else "its rules", "rules", "dialog", value=" ".join(ids))
