"""The House pane's dialogs: adding an entry to a table, and exporting."""

from collections.abc import Callable, Iterator
from itertools import count

from gmscreen.campaign import Campaign
from gmscreen.commands.files import typed_path
from gmscreen.commands.house.file import save
from gmscreen.commands.house.keys import shape_at, value_of
from gmscreen.commands.house.shapes import Shape, read_step
from gmscreen.commands.lookup.reference import rules_with
from gmscreen.commands.parsing.writing import typed
from gmscreen.commands.paths.reading import plain, worded
from gmscreen.rules.kernel import Game, Refusal, counted, quoted, words
from gmscreen.rules.kernel.registry.rules_files import House, branches
from gmscreen.views.kit import said
from gmscreen.views.lines import Line, line, wrapped
from gmscreen.views.rows import Action

from .command_form import rule_note
from .form import Field, Form
from .mode import key_line
from .prompts import Entry

Blank = tuple[str, Shape, Field]
"""A field of the form, with the rest of its key and what it holds."""


def _blanks(game: Game, shape: Shape, rest: str, hint: str, example: object) -> Iterator[Blank]:
    if shape.form == "fields":
        for name, field in shape.fields.items():
            default = hint if hint != "needed" or field.is_required() else worded(plain(game, field.default))
            like = example.get(name) if isinstance(example, dict) else None
            yield from _blanks(game, shape.within(name), f"{rest}.{name}", default, like)
        return
    if shape.form == "names":
        pairs = example.items() if isinstance(example, dict) and example else [((shape.names or ["name"])[0], 1)]
        hint += ", as in " + ", ".join(f"{name}={value!r}" for name, value in pairs)
    elif shape.form == "list" and not shape.nested:
        hint += ", with commas between"
    elif hint == "needed" and example is not None and not shape.choices:
        hint += f", as in {worded(example)}"
    choices = ["true", "false"] if shape.form == "switch" else shape.choices
    label = words(rest[1:].replace(".", " ")) or ("values" if shape.form == "list" else "value")
    yield rest, shape, Field(label.capitalize(), choices=choices, placeholder=hint)


def _written(shape: Shape, text: str) -> str:
    if shape.form == "names" and not text.startswith("{"):
        return quoted(f"{{{text}}}")
    return typed(text, listed=shape.form == "list" and not shape.nested)


def new_entry(campaign: Campaign, key: str, act: Callable[[Action], None]) -> Form:
    """A form for one more weapon, foe, recipe or anything else, made from its table's types."""
    game = campaign.game()
    shape, entries = shape_at(game, key), branches(value_of(game, key)) or {}
    free = [name for name in shape.names if name not in entries]
    name = Field("Name", choices=free, placeholder="needed") if shape.form == "names" else None
    blanks = list(_blanks(game, shape.within((free or ["1"])[0]), "", "needed", next(iter(entries.values()), None)))

    def command() -> str:
        entry = f"{key}.{read_step(name.value, key) if name else len(entries) + 1}"
        given = [f"{quoted(entry + rest)}={_written(each, field.value)}" for rest, each, field in blanks if field.value]
        return f"house {' '.join(given) or quoted(entry) + '={}'}"

    def lacking(form: Form) -> list[Field]:
        return [field for field in form.fields if field.placeholder.startswith("needed") and not field.value]

    def preview(form: Form) -> Line:
        try:
            reply = None if lacking(form) else campaign.preview(command())
        except Refusal as refusal:
            return line((str(refusal), "warn"))
        return line((reply.error, "warn"), said(game, reply.parts)) if reply else ()

    def submit(form: Form) -> None:
        if empty := lacking(form):
            form.error = f"{empty[0].label} is needed." if form.fields[form.at] is empty[0] else ""
            form.at = form.fields.index(empty[0])
        elif not any(style == "warn" for _, style in form.outcome):
            act(Action("", "", command()))

    fields = [*filter(None, [name]), *(field for _, _, field in blanks)]
    return Form(line((f"Add to {key}", "title")), fields, submit, preview, [*map(rule_note, rules_with(key))])


class Export(Entry):
    """Asks for a file's name, then says what became of it."""

    def __init__(self, campaign: Campaign, close: Callable[[], None]) -> None:
        self.campaign, self.close, self.outcome = campaign, close, ""
        names = (f"{campaign.path.stem}-house{f'-{n}' * (n > 1)}.toml" for n in count(1))
        free = next(path for name in names if not (path := campaign.path.with_name(name)).exists())
        super().__init__("Export the house rules to", self._save, str(free))

    def _save(self, text: str) -> None:
        game = self.campaign.game()
        try:
            if not text.lower().endswith(".toml"):
                raise Refusal("The file's name must end in .toml.")
            save(game, path := typed_path(text))
        except Refusal as refusal:
            self.error = str(refusal)
        else:
            written = counted(len(game.one(House).rules), "house rule")
            self.error, self.outcome = "", f"Wrote {written} to {path.absolute()}."

    def key(self, key: str) -> None:
        if self.outcome:
            self.close()
        else:
            super().key(key)

    def foot(self, width: int) -> list[Line]:
        if not self.outcome:
            return super().foot(width)
        return [*wrapped(line((self.outcome, "good")), width), key_line([("any key", "close")], width)]
