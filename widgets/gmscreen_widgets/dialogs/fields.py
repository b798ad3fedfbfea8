"""The fields of a form, each a stock widget."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from textual import events
from textual.content import Content
from textual.widgets import Checkbox, Label, Select

from gmscreen.rules.kernel import fold
from gmscreen_widgets.controls.text_field import TextField

MOST_LISTED = 200
"""With more choices than this, one is typed."""


class ChoiceField(Select[str]):
    """Typing the start of a choice picks it, without opening the list."""

    _typed = ""

    def __init__(self, choices: list[str], value: str, placeholder: str, *, may_be_empty: bool) -> None:
        options = [(Content(choice), choice) for choice in choices]
        prompt = placeholder.replace("[", "(").replace("]", ")")  # Textual would read it as markup.
        super().__init__(options, prompt=prompt, allow_blank=may_be_empty, value=value or Select.NULL, compact=True)
        self.choices = choices

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character is not None and character.isprintable()

    def on_blur(self) -> None:
        self._typed = ""

    def on_key(self, event: events.Key) -> None:
        if self.expanded or not event.is_printable or (event.key == "space" and not self._typed):
            return
        event.stop()
        for typed in (self._typed + str(event.character), str(event.character)):
            begun = [choice for choice in self.choices if fold(choice).startswith(fold(typed))]
            if begun:
                exact = [choice for choice in begun if fold(choice) == fold(typed)]
                self._typed, self.value = typed, (exact or begun)[0]
                return


class TickBox(Checkbox):
    """The stock box shows its state by colour alone."""

    def watch_value(self) -> None:
        self.BUTTON_INNER = "✓" if self.value else " "
        super().watch_value()

    def on_mount(self) -> None:
        self.BUTTON_INNER = "✓" if self.value else " "


class FieldLabel(Label):
    def __init__(self, of: "Field") -> None:
        super().__init__(Content(of.label))
        self.of = of

    def on_click(self) -> None:
        self.of.widget.focus()
        if isinstance(self.of.widget, Checkbox):
            self.of.widget.toggle()


@dataclass(eq=False)
class Field:
    label: str
    initial: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each with what it costs or does."""
    closed: bool = False
    """Whether nothing but one of the choices will do."""
    placeholder: str = ""
    switch: bool = False
    listed: bool = False
    required: bool = False

    def __post_init__(self) -> None:
        self.may_be_empty = not (self.required and self.initial)
        self.caption = FieldLabel(self)
        self.widget = self._widget()

    def _widget(self) -> TextField | ChoiceField | Checkbox:
        if self.switch:
            return TickBox(value=bool(self.initial), compact=True)
        if self.closed and 0 < len(self.choices) <= MOST_LISTED:
            return ChoiceField(list(self.choices), self.initial, self.placeholder, may_be_empty=self.may_be_empty)
        return TextField(self.initial, self.placeholder, listed=self.listed)

    @property
    def value(self) -> str:
        """A switch that is on is `yes`."""
        if not self.widget.is_mounted:
            return self.initial
        value = self.widget.value
        if isinstance(value, str):
            return value.strip()
        return "yes" if value is True else ""

    @property
    def turns(self) -> bool:
        """Whether the left and right arrows go through its choices, and not along its text."""
        return self.switch or (bool(self.choices) and (not self.value or self.value in self.choices))

    def turn(self, step: int) -> None:
        """Go to the next choice. An empty field is one of the stops, if it may be empty."""
        if isinstance(self.widget, Checkbox):
            self.widget.toggle()
            return
        stops = ["", *self.choices] if self.may_be_empty else list(self.choices)
        at = stops.index(self.value) if self.value in stops else 0
        value = stops[(at + step) % len(stops)]
        if isinstance(self.widget, ChoiceField):
            self.widget.value = value or Select.NULL
        else:
            self.widget.value = value
            self.widget.select_all()
