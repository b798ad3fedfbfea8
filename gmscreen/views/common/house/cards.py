"""The cards of the house rules dialog: the tables, the selected one's values, and the rules that use them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.commands.house.draft import altered
from gmscreen.commands.house.keys import ABSENT, sections, under, value_of
from gmscreen.commands.lookup.reference import rules_with
from gmscreen.rules.kernel import Game, words
from gmscreen.rules.kernel.registry.rules_files import House, children_of
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.log.citations import wording
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty
from gmscreen.views.lines import Line, line, spread
from gmscreen.views.rows import BLANK, Row, heading, paragraph

from .keys import FOUND, table_keys
from .values import Setting, contents, setting_rows, with_all_under

CHANGES = "changed"
MOST_RULES = 3


def _listed_under(key: str, value: object) -> str:
    """A table has a row of its own. An area's single values share one."""
    if children_of(value) is None:
        return key.partition(".")[0]
    return key


@fills(slots.HOUSE.lists)
def tables_card(context: ViewContext) -> Iterator[Card]:
    yield Card("tables", "Tables", _tables)


def _tables(context: ViewContext) -> Iterator[Row]:
    changes = context.game.one(House).rules
    yield Row(_counted(context, line(("Your changes", "strong")), len(changes)), CHANGES)
    found = context.options.get(FOUND)
    if found and value_of(context.game, found) is not ABSENT:
        spans = line(("Found  ", "dim"), words(found.rpartition(".")[2]))
        yield Row(spans, f"found:{found}", partial(table_keys, context, found))
    rows = {key: _listed_under(key, value) for key, value in sections(context.game).items()}
    counts = Counter(rows.get(".".join(key.split(".")[:2])) for key in changes)
    last_area = ""
    for key in sorted(set(rows.values())):
        area, _, name = key.partition(".")
        if area != last_area:
            yield from (BLANK, heading(area))
            last_area = area
        spans = _counted(context, line("  ", words(name) or "general"), counts[key])
        yield Row(spans, key, partial(table_keys, context, key) if name else ())


def _counted(context: ViewContext, name: Line, changes: int) -> Line:
    if not changes:
        return name
    return spread(name, line((f"{changes}*", "warn")), context.width)


@fills(slots.HOUSE.details)
def values_cards(context: ViewContext) -> Iterator[Card]:
    key = context.selected.removeprefix("found:")
    if key == CHANGES:
        yield Card("values", "Your changes", _changes, detail=True)
        yield Card("switches", "Switches", _switches, detail=True)
    elif key:
        yield Card("values", key, partial(_values, key=key), detail=True)
        yield Card("rules", "Used by", partial(_rules, key=key), detail=True, grows=True, optional=True)


def _changes(context: ViewContext) -> Iterator[Row]:
    present, shipped = sections(context.game), sections(context.game, shipped=True)
    settings: list[Setting] = []
    for section in sorted(present):
        for key, default, value in altered(section, shipped[section], present[section]):
            settings += with_all_under(Setting(key, key, [] if value is ABSENT else value, default))
    if settings:
        yield from setting_rows(context, settings)
        return
    yield heading("The rules are as shipped")
    yield from empty(context, "Select a table, then a number in it.", "Enter", "changes it")
    yield from empty(context, "To find one by its name,", "f", "searches them all")
    yield from empty(context, "To bring rules from another campaign,", "I", "imports a file")


def _single_values(game: Game) -> Iterator[Setting]:
    shipped = sections(game, shipped=True)
    for key, value in sections(game).items():
        if children_of(value) is None:
            yield Setting(key, key, value, shipped[key])


def _switches(context: ViewContext) -> Iterator[Row]:
    """The optional rules, wherever their tables are. One that is changed is also among the changes above."""
    if switches := [each for each in _single_values(context.game) if isinstance(each.present, bool)]:
        for row in setting_rows(context, sorted(switches, key=lambda each: each.key)):
            yield row._replace(key=f"switch {row.key}") if row.key else row


def _settings(game: Game, key: str) -> Sequence[Setting]:
    if "." not in key:
        general = [each for each in _single_values(game) if under(each.key, key)]
        return [each._replace(name=words(each.key.partition(".")[2])) for each in general]
    setting = Setting(key, words(key.rpartition(".")[2]), value_of(game, key), value_of(game, key, shipped=True))
    if setting.present is ABSENT:
        return []
    return list(contents(setting)) if setting.is_table else [setting]


def _values(context: ViewContext, key: str) -> Iterator[Row]:
    if settings := _settings(context.game, key):
        return setting_rows(context, settings)
    return empty(context, "Nothing here yet.", "a", "adds to it")


def _rules(context: ViewContext, key: str) -> list[Row]:
    """As much as the card holds. `/` has the rest."""
    keys = [key] if "." in key else [each.key for each in _settings(context.game, key)]
    rules = {rule.id: rule for each in keys for rule in rules_with(each)}
    rows: list[Row] = []
    for rule in list(rules.values())[:MOST_RULES]:
        if rows:
            rows.append(BLANK)
        rows.append(heading(rule.title))
        for text in wording(rule, "dim"):
            rows += paragraph(text, context.width)
    if len(rows) > context.height:
        rows[context.height - 1 :] = empty(context, "…", "/", "reads on")
    return rows
