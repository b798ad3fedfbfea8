"""From a ruling or a number to its rules."""

from collections.abc import Iterator

from gmscreen.commands.lookup.reference import Rule
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import cited
from gmscreen.views.lines import Line, Style, line
from gmscreen.views.rows import Action


def wording(rule: Rule, style: Style = "") -> Iterator[Line]:
    """Its paragraphs."""
    yield line((rule.text, style))
    if rule.ruling:
        yield line(("Our ruling: ", "warn"), (rule.ruling, style))


@fills(slots.RULING_KEYS, 10)
def its_rules(context: ViewContext, ruling: Ruling) -> Iterator[Action]:
    if ids := cited(ruling.parts):
        yield Action("/", "its rule" if len(ids) == 1 else "its rules", "rules", "dialog", value=" ".join(ids))
