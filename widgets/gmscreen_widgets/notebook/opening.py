"""What the keys of a page open."""

import json
from functools import partial
from typing import TYPE_CHECKING

from gmscreen.commands.parsing.writing import typed
from gmscreen.views.rows import Action
from gmscreen_widgets.questions.choice import Choice
from gmscreen_widgets.questions.text import TextQuestion

if TYPE_CHECKING:
    from textual.screen import Screen

    from gmscreen_widgets.actions.controller import Controller


def open_for_a_page(controller: "Controller", name: str, value: str) -> None:
    if name == "page-choose":
        controller.rulings.question = _which(controller, value)
    elif name == "page-quote":
        controller.rulings.question = TextQuestion(f"What does {value} say?", partial(_note_words, controller, value))
    else:
        controller.open(partial(_dialog, controller, name, value))


def _which(controller: "Controller", choices: str) -> Choice:
    """`choices` is JSON: by name, the state and the action of each live thing on a row."""
    offered = json.loads(choices)

    def picked(names: list[str]) -> None:
        controller.act(Action(*offered[names[0]][1]))

    return Choice("Which?", {name: state for name, (state, _) in offered.items()}, picked)


def _note_words(controller: "Controller", name: str, words: str) -> None:
    if words:
        controller.rulings.run("note " + typed(f'{name}: "{words}"'), controller.rulings.question)
    else:
        controller.rulings.cancel()


def _dialog(controller: "Controller", name: str, value: str) -> "Screen[None]":
    match name:
        case "page-run":
            from .previews import CommandPreview

            return CommandPreview(controller, *value.split())
        case "page-handout":
            from .previews import HandoutPreview

            return HandoutPreview(controller, value)
        case "page-write" | "page-editor":
            from .page_editor import PageEditor

            return PageEditor(controller, value, outside=name == "page-editor")
        case "page-import":
            from .importing import ImportDialog

            return ImportDialog(controller)
    raise ValueError(f"There is no dialog called {name}")
