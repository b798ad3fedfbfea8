"""Drawing on a random table: one of a page, or one of the house rules."""

import re
from typing import Annotated

from gmscreen.rules.common.random_tables import BRACES, RandomTables
from gmscreen.rules.kernel import Between, Game, OneOf, ReadBy, Refusal, command, fold, listed, match, words
from gmscreen.rules.kernel.dice.expression import read_expression
from gmscreen.rules.notebook.pages import Page, all_pages, indexed, page_titled, text_of
from gmscreen.rules.notebook.reading.outline import outline_of

from .table import RandomTable, weighted

MOST_DRAWS = 100
"""Of dice and further tables within one result, which may name its own table."""
_BARE_DICE = r"(?<![\w{])(?:\d*d|\d+D)(?:\d+|%)(?:[kd][hl]\d*)?(?: ?[-+−x×*] ?(?:\d*d)?\d+(?!\w))*(?![\w}])"


def draw_name(page: Page, table: str) -> str:
    """What `draw` takes to mean exactly this table of this page."""
    return f"{page.title}#{table}"


def table_names(game: Game) -> dict[str, str]:
    """Each name that `draw` takes, with the table's dice. A name that two pages use has its page before it."""
    names = {name: f"d{len(results)}" for name, results in game.rules(RandomTables).in_use.items()}
    for page in all_pages(game):
        for name, dice in page.tables.items():
            is_shared = len(indexed(game, "table", name)) > 1
            names[draw_name(page, name) if is_shared else fold(name)] = dice
    return names


def table_called(game: Game, name: str) -> RandomTable:
    if table := _exactly(game, name):
        return table
    table = _exactly(game, match(name, table_names(game), "table"))
    assert table
    return table


def _exactly(game: Game, name: str) -> RandomTable | None:
    """A page's table goes before a house rule's. A page with one table also lends it its title."""
    pages = indexed(game, "table", name)
    if len(pages) > 1:
        choices = listed((f'"{draw_name(page, name)}"' for page in pages), "or", most=4)
        raise Refusal(f"Several pages have a table called {name}: type {choices}.")
    if pages:
        return _in_page(game, pages[0], name)
    if results := game.rules(RandomTables).random.get(fold(name)):
        return weighted(words(fold(name)), [(1, text) for text in results])
    if (page := page_titled(game, name)) and len(page.tables) == 1:
        return _in_page(game, page, next(iter(page.tables)))
    for found in re.finditer("#", name):
        if page := page_titled(game, name[: found.start()]):
            return _in_page(game, page, match(name[found.end() :], page.tables, f"table in {page.title} called"))
    return None


def _in_page(game: Game, page: Page, name: str) -> RandomTable:
    tables = outline_of(page.title, text_of(game, page)).tables
    return match(name, tables, f"table in {page.title} called", lambda table: table.name)


@command("draw rumour", "draw pockets 3", "draw omen public", key="#", rule="table.random")
def draw(
    game: Game,
    table: Annotated[str, ReadBy(str.strip), OneOf(table_names)],
    times: Annotated[int, Between(1, 20)] = 1,
    *,
    public: bool = False,
) -> None:
    """Roll on a random table. The result is secret unless you add `public`."""
    chosen = table_called(game, table)
    drawn = []
    for _ in range(times):
        total, text = _roll_on(game, chosen)
        text = _filled(game, chosen, text)
        drawn.append(text)
        stop = "" if text[-1:] in tuple('.!?…"”') else "."
        working = f"{total} on a {chosen.dice}" if chosen.dice.startswith("d") else f"{total} on {chosen.dice}"
        game.say(f"{chosen.name[:1].upper()}{chosen.name[1:]}: {text}{stop}", working=working, public=public)
    game.result(drawn=list(drawn))


def _purpose(table: RandomTable) -> str:
    return f"the {table.name.lower()} table"


def _roll_on(game: Game, table: RandomTable) -> tuple[int, str]:
    """The roll, and its result with all that is still to be rolled in braces."""
    if table.fault:
        raise Refusal(f"{table.name} cannot be drawn on. At line {table.line} of its page, {table.fault}")
    if table.notation:
        total = game.roll_dice(table.notation, _purpose(table), secret=True).total
    else:
        total = game.roll(table.results[-1].high, _purpose(table), secret=True)
    text = table.result_for(total)
    if table.line:
        text = re.sub(rf"\{{[^{{}}]*\}}|({_BARE_DICE})", _in_braces, text)
    return total, text


def _in_braces(found: re.Match[str]) -> str:
    return f"{{{found[1]}}}" if found[1] and _is_dice(found[1]) else found[0]


def _is_dice(text: str) -> bool:
    try:
        read_expression(text)
    except Refusal:
        return False
    return True


def _filled(game: Game, table: RandomTable, text: str) -> str:
    """The result with each `{2d6}` rolled and each `{table}` drawn, from left to right. Other braces are text."""
    done = ""
    for _ in range(MOST_DRAWS + 1):
        if not (found := BRACES.search(text)):
            return done + text
        done += text[: found.start()]
        text = text[found.end() :]
        if inner := _exactly(game, found[1]):
            text = _roll_on(game, inner)[1] + text
        elif _is_dice(found[1]):
            done += str(game.roll_dice(found[1], _purpose(table), secret=True).total)
        else:
            done += found[0]
    to_mend = table.name if table.line else f"table.random.{fold(table.name)}"
    raise Refusal(f"One result takes at most {MOST_DRAWS} further rolls: mend {to_mend} so that it ends.")
