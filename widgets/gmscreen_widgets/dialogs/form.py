"""A form: a few fields, and what they would come to."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Checkbox, Input, Select, Static

from gmscreen.views.lines import Line, joined, line, wrapped
from gmscreen_widgets.base_app import explained
from gmscreen_widgets.controls.buttons import Button, key_button, key_hint

from .dialog import Dialog, Host
from .fields import ChoiceField, Field

MOST_OFFERED = 12
BORDER_AND_KEYS, OUTCOME_ROWS, HINT_ROWS = 4, 5, 4


class Form(Dialog):
    """A subclass says what the fields come to, and what Enter does with them."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", priority=True),
        Binding("down,tab", "step(1)", priority=True),
        Binding("up,shift+tab", "step(-1)", priority=True),
        Binding("right", "turn(1)", priority=True),
        Binding("left", "turn(-1)", priority=True),
    ]
    SUBMITS: ClassVar[str] = "done"

    def __init__(self, host: Host, heading: str, fields: Sequence[Field], summary: str = "") -> None:
        super().__init__(host, heading)
        self.fields, self.summary = fields, summary
        self.error = ""
        self.hint, self.outcome = Static(id="hint"), Static(classes="outcome")
        self._values: list[str] = []

    def preview(self) -> Sequence[Line]:
        return ()

    def matters(self, field: Field) -> bool:
        """A field that does not matter, given the others' values, is hidden."""
        return True

    def submit(self) -> None:
        """Do the form's work and close it, or raise a refusal."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        if self.summary:
            yield Static(Content(self.summary), classes="summary")
        roomy = 2 * len(self.fields) + self._rows_around_the_fields() <= self.app.size.height
        with VerticalScroll(id="fields", classes="-roomy" if roomy else "", can_focus=False):
            for each in self.fields:
                yield each.caption
                yield each.widget
        yield self.hint
        yield self.outcome

    def on_mount(self) -> None:
        self._show_fields()
        self.set_focus(self.first_field().widget, scroll_visible=False)
        self._show_outcome()

    def first_field(self) -> Field:
        return next((each for each in self.fields if not each.initial), self.fields[0])

    def fit(self) -> None:
        """The fields scroll, so that what they come to and the keys stay in sight."""
        super().fit()
        self.query_one("#fields").styles.max_height = max(2, self.app.size.height - self._rows_around_the_fields())

    def _rows_around_the_fields(self) -> int:
        rows = BORDER_AND_KEYS + OUTCOME_ROWS + len(wrapped(line(self.summary), self.inner_width))
        return rows + HINT_ROWS if any(each.choices for each in self.fields) else rows

    @property
    def current(self) -> Field:
        focused = self.focused.ancestors_with_self if self.focused else []
        return next((each for each in self.fields if each.widget in focused), self.fields[0])

    def lacking(self) -> list[Field]:
        return [each for each in self.fields if each.required and not each.value and self.matters(each)]

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An open list of choices keeps its own keys."""
        if action not in ("submit", "step", "turn"):
            return True
        widget = self.current.widget
        if isinstance(widget, ChoiceField) and widget.expanded:
            return False
        return action != "turn" or self.current.turns

    def action_step(self, step: int) -> None:
        shown = [each for each in self.fields if self.matters(each)]
        self.set_focus(shown[(shown.index(self.current) + step) % len(shown)].widget)

    def action_turn(self, step: int) -> None:
        self.current.turn(step)

    def action_submit(self) -> None:
        self._values = [each.value for each in self.fields]
        if lacking := self.lacking():
            self.error = f"{lacking[0].label} is needed." if lacking[0] is self.current else ""
            self.set_focus(lacking[0].widget)
            self._show_outcome()
        else:
            self.attempt(self.submit)

    def attempt(self, work: Callable[[], None]) -> None:
        """Whatever goes wrong is shown in the form, which stays open."""
        self.host.do(partial(self._attempt, work))

    def _attempt(self, work: Callable[[], None]) -> None:
        self.error = ""
        try:
            work()
        except Exception as error:
            self.error = explained(error)
        if self.is_active:
            self._show_outcome()

    def on_key(self, event: events.Key) -> None:
        widget = self.current.widget
        if isinstance(widget, Checkbox) and event.key in ("y", "n"):
            widget.value = event.key == "y"

    def keys(self) -> Iterator[Button]:
        yield key_button("enter", self.SUBMITS)
        yield key_button("tab", "next field")
        if self.current.switch:
            yield key_button("space", "switch")
        elif self.current.choices:
            yield key_hint("←→", "choose")

    # What it comes to

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    def _changed(self) -> None:
        values = [each.value for each in self.fields]
        if values != self._values and self.is_active:
            self._values, self.error = values, ""
            self._show_fields()
            self._show_outcome()
            self._show_hint()

    def on_descendant_focus(self) -> None:
        for each in self.fields:
            each.caption.set_class(each is self.current, "-current")
        self._show_hint()
        self.show_keys()

    def _show_fields(self) -> None:
        for each in self.fields:
            each.caption.display = each.widget.display = self.matters(each)

    def _show_outcome(self) -> None:
        try:
            lines = [line((self.error, "bad"))] if self.error else self.preview()
        except Exception as error:
            lines = [line((explained(error), "warn"))]
        self.outcome.update(self.content(*lines))
        self.show_keys()

    def _show_hint(self) -> None:
        """The choices, from a little before the present one."""
        choices, value = self.current.choices, self.current.value
        words = list(choices)
        first = max(0, words.index(value) - 3) if value in choices else 0
        offers = []
        for word in words[first : first + MOST_OFFERED]:
            meaning = f" ({choices[word]})" if choices[word] else ""
            offers.append(line((word, "accent" if word == value else ""), meaning))
        self.hint.display = any(each.choices for each in self.fields)
        self.hint.update(self.content((), joined(offers, " · ")))
