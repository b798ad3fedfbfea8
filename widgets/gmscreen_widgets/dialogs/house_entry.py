"""Adding an entry to the house rules: one more weapon, foe or recipe."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from gmscreen.commands.house.keys import shape_at, value_of
from gmscreen.commands.house.shapes import ValueShape, read_step
from gmscreen.commands.parsing.writing import typed
from gmscreen.commands.paths.reading import plain, worded
from gmscreen.rules.kernel import Game, quoted, words
from gmscreen.rules.kernel.registry.rules_files import children_of
from gmscreen.views.kit import said
from gmscreen.views.lines import Line, line

from .fields import Field
from .form import Form

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

NEEDED = "needed"


class EntryField(NamedTuple):
    rest: str
    """The end of its key, after the entry's own."""
    shape: ValueShape
    field: Field


def _entry_fields(game: Game, shape: ValueShape, rest: str, hint: str, example: object) -> Iterator[EntryField]:
    if shape.form == "fields":
        for name, field in shape.fields.items():
            default = hint
            if hint == NEEDED and not field.is_required():
                default = worded(plain(game, field.default))
            like = example.get(name) if isinstance(example, dict) else None
            yield from _entry_fields(game, shape.within(name), f"{rest}.{name}", default, like)
        return
    required = hint == NEEDED
    if shape.form == "names":
        if not isinstance(example, dict) or not example:
            example = {next(iter(shape.names), "name"): 1}
        hint += ", as in " + ", ".join(f"{name}={value!r}" for name, value in example.items())
    elif shape.form == "list" and not shape.nested:
        hint += ", with commas between"
    elif hint == NEEDED and example is not None and not shape.choices:
        hint += f", as in {worded(example)}"
    choices = ["true", "false"] if shape.form == "switch" else shape.choices
    label = words(rest[1:].replace(".", " ")) or ("values" if shape.form == "list" else "value")
    box = Field(label.capitalize(), "", dict.fromkeys(choices, ""), placeholder=hint, required=required)
    yield EntryField(rest, shape, box)


def _written(shape: ValueShape, text: str) -> str:
    if shape.form == "names" and not text.startswith("{"):
        return quoted(f"{{{text}}}")
    return typed(text, listed=shape.form == "list" and not shape.nested)


class HouseEntryForm(Form):
    """Its fields are made from the types of the table that it adds to."""

    SUBMITS = "add"

    def __init__(self, controller: "Controller", key: str) -> None:
        self.campaign, self.rulings, self.key = controller.campaign, controller.rulings, key
        game = self.campaign.game()
        shape, self.entries = shape_at(game, key), children_of(value_of(game, key)) or {}
        free = [name for name in shape.names if name not in self.entries]
        example = next(iter(self.entries.values()), None)
        self.entry_fields = list(_entry_fields(game, shape.within(free[0] if free else "1"), "", NEEDED, example))
        fields = [field for _, _, field in self.entry_fields]
        self.name_field = None
        if shape.form == "names":
            self.name_field = Field("Name", "", dict.fromkeys(free, ""), placeholder=NEEDED, required=True)
            fields.insert(0, self.name_field)
        super().__init__(controller, f"Add to {key}", fields)

    def command(self) -> str:
        name = read_step(self.name_field.value, self.key) if self.name_field else len(self.entries) + 1
        entry = f"{self.key}.{name}"
        filled = [(rest, shape, field.value) for rest, shape, field in self.entry_fields if field.value]
        given = [f"{quoted(entry + rest)}={_written(shape, value)}" for rest, shape, value in filled]
        return f"house {' '.join(given) or quoted(entry) + '={}'}"

    def preview(self) -> Sequence[Line]:
        if self.lacking():
            return ()
        reply = self.campaign.preview(self.command())
        outcome = line((reply.error, "warn"), said(self.campaign.game(), reply.parts))
        return [line((":", "key"), (self.command(), "accent")), outcome]

    def submit(self) -> None:
        if refused := self.rulings.run_from_dialog(self.command()):
            self.error = refused.error
        else:
            self.action_close()
