"""From a value on the screen to the rulings that made it."""

from functools import partial
from typing import TYPE_CHECKING

from gmscreen.commands.paths.origins import Origin, origins
from gmscreen.commands.paths.reading import locate, plain, value_at, worded
from gmscreen.rules.kernel import Sum
from gmscreen.rules.kernel.text import spell
from gmscreen.views.kit import cited, said
from gmscreen.views.lines import Line, cell, line
from gmscreen.views.rows import Action

from .finder import Finder, Found

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller


def origins_of(controller: "Controller", path: str) -> Finder:
    game, act = controller.campaign.game(), controller.act
    place = locate(game, path)
    history, value = origins(game, place), value_at(game, place)
    now = line(
        (spell(str(place)), "title"),
        " is ",
        spell(str(value)) if isinstance(value, Sum) else worded(plain(game, value)),
    )

    def found(origin: Origin) -> tuple[str, Found]:
        [ruling] = game.campaign.rulings(1, upto=origin.number)
        change = f"{worded(origin.before)} → {worded(origin.after)}"

        def details() -> list[Line]:
            when = line(
                (f"Day {ruling.day} {ruling.time}", "strong"), (f"  no. {ruling.number}, by {ruling.who}", "dim")
            )
            return [now, (), when, line((f":{ruling.line}", "accent")), *(said(game, [p]) for p in ruling.parts[:200])]

        title = line(cell(f"D{ruling.day} {ruling.time}", 10, "dim"), (change, "strong"), (f"  {ruling.line}", "dim"))
        rules = Action("", "", "rules", "dialog", value=" ".join(cited(ruling.parts)))
        return f"{ruling.line} {change}".casefold(), Found(title, details, partial(act, rules), "its rules")

    entries = [found(origin) for origin in history.found]
    if not history.whole:
        end = "Older rulings were not searched."
    elif entries:
        end = "Nothing earlier changed it."
    else:
        end = "No ruling changed it."
    entries.append(("", Found(line((end, "dim")), lambda: [now])))
    return Finder(
        controller, "Rulings that made it", lambda typed: [each for text, each in entries if typed.casefold() in text]
    )
