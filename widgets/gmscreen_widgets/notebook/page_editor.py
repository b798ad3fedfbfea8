"""Writing a page. Whatever is typed is kept as a draft until it is saved."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, TextArea

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean_lines
from gmscreen.rules.notebook.editing import saving
from gmscreen.rules.notebook.links import linkable_names
from gmscreen.rules.notebook.pages import page_titled, read_title, text_of
from gmscreen.store.database import Busy
from gmscreen.views import slots
from gmscreen.views.lines import Line, line
from gmscreen.views.notebook.targets import row_key
from gmscreen_widgets.actions.rulings import ASKING
from gmscreen_widgets.controls.buttons import Button, Buttons, key_button, key_hint, one_row, text_rows
from gmscreen_widgets.controls.text_field import TextField
from gmscreen_widgets.dialogs.dialog import Dialog

from .completion import LinkingEditor
from .drafts import Draft, DraftFolder
from .own_editor import edit_file

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

HINT = line(("[[link]]   `command`   - [ ] thread   %%secret%%   # heading   **bold**", "dim"))


class PageEditor(Dialog):
    AUTO_FOCUS = ""
    WIDEST = 110
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", priority=True),
        Binding("ctrl+o", "own_editor", priority=True),
        Binding("ctrl+r", "revert", priority=True),
        Binding("tab,enter", "complete", priority=True),
        Binding("down", "choose(1)", priority=True),
        Binding("up", "choose(-1)", priority=True),
    ]
    DEFAULT_CSS = """
    PageEditor .dialog { height: 100%; }
    PageEditor #title { margin: 0 1 1 1; }
    """

    def __init__(self, controller: "Controller", title: str = "", *, outside: bool = False) -> None:
        """Without a title it asks for one. With `outside`, it goes straight to the GM's own editor."""
        super().__init__(controller, title or "A new page")
        self.controller, self.campaign = controller, controller.campaign
        self.outside = outside
        game = self.campaign.game()
        page = page_titled(game, title) if title else None
        self.saved = Draft(page.title, text_of(game, page), page.text_key) if page else Draft(title, "", "")
        self.drafts = DraftFolder(self.campaign.path, title)
        self.message = HINT
        begun = self.first_text()
        self.base = begun.base if self.campaign.texts.has(begun.base) else ""
        self.title_field = TextField(begun.title, "Title", id="title")
        self.title_field.display = not title
        self.editor = LinkingEditor(clean_lines(begun.text), lambda: linkable_names(self.campaign.game()))
        self.editor.styles.height = "1fr"
        self.editor.styles.max_height = "100%"
        self.status = Buttons()
        self.offers: list[str] = []
        self.chosen = 0

    def first_text(self) -> Draft:
        draft = self.drafts.take_over()
        if not draft or draft[:2] == self.saved[:2]:
            return self.saved
        self.message = line(("This is the draft that you did not save. Ctrl+R drops it.", "warn"))
        return draft

    def compose_body(self) -> ComposeResult:
        yield self.title_field
        yield self.editor
        yield self.status

    def on_mount(self) -> None:
        self.set_focus(self.editor if self.title_field.value else self.title_field, scroll_visible=False)
        self.editor.move_cursor(self.editor.document.end)
        if self.outside:
            self.call_after_refresh(self.action_own_editor)

    def keys(self) -> Iterator[Button]:
        if self.offers:
            yield key_button("tab", "complete")
            yield key_hint("↑↓", "choose")
            return
        yield key_button("ctrl+s", "save")
        yield key_button("ctrl+o", "your $EDITOR")
        yield key_button("ctrl+r", "start again")

    def show_keys(self) -> None:
        super().show_keys()
        buttons = [
            Button(line((f" {name} ", "selected" if at == self.chosen else "key")), partial(self.editor.complete, name))
            for at, name in enumerate(self.offers)
        ]
        if buttons:
            self.status.show_buttons([one_row(buttons[max(0, self.chosen - 1) :], self.inner_width, gap=0)])
        else:
            self.status.show_buttons(text_rows(self.message, self.inner_width))

    def attempt(self, work: Callable[[], object]) -> None:
        """A refusal is shown here, and the text stays."""

        def guarded() -> None:
            try:
                work()
            except Refusal as refusal:
                if isinstance(refusal, Busy):
                    raise
                self.say(line((str(refusal), "bad")))

        self.host.do(guarded)

    def say(self, message: Line) -> None:
        self.message = message
        self.show_keys()

    # Typing

    @property
    def draft(self) -> Draft:
        return Draft(self.title_field.value, self.editor.text, self.base)

    @on(Input.Changed)
    @on(TextArea.Changed)
    def _changed(self) -> None:
        if self.is_active:
            self._keep_draft()
            self._offer_names()

    @on(TextArea.SelectionChanged)
    def _offer_names(self) -> None:
        offers = self.editor.offers()
        if offers != self.offers:
            self.offers, self.chosen = offers, 0
            self.show_keys()

    def _keep_draft(self) -> bool:
        try:
            if self.draft[:2] == self.saved[:2]:
                self.drafts.discard()
            else:
                self.drafts.keep(self.draft)
        except OSError as error:
            self.say(line((f"No draft can be kept ({error.strerror}): save it, or drop it with Ctrl+R.", "bad")))
            return False
        return True

    def on_input_submitted(self) -> None:
        self.set_focus(self.editor)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("complete", "choose"):
            return self.focused is self.editor and bool(self.offers)
        return True

    def action_choose(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self.offers)
        self.show_keys()

    def action_complete(self) -> None:
        self.editor.complete(self.offers[self.chosen])

    def replace_text(self, text: str) -> None:
        """As an edit, which Ctrl+Z takes back."""
        self.editor.replace(text, (0, 0), self.editor.document.end)

    def action_revert(self) -> None:
        self.replace_text(self.saved.text)
        self.title_field.value = self.saved.title
        self.say(line(("Back to what is saved. Ctrl+Z brings your text again.", "warn")))

    # Leaving

    def action_close(self) -> None:
        if self.is_active and self._keep_draft():
            if self.draft[:2] != self.saved[:2]:
                key = "Ctrl+N in the World pane" if self.title_field.display else "W"
                self.controller.notice = f"Not saved, but your draft is kept: {key} opens it again."
            self.dismiss()

    def action_own_editor(self) -> None:
        self.attempt(self._edit_outside)

    def _edit_outside(self) -> None:
        try:
            path = self.drafts.keep(self.draft)
            ended_well = edit_file(self.app, path)
            self.replace_text(clean_lines(path.read_text(encoding="utf-8-sig", errors="replace")))
        except OSError as error:
            raise Refusal(f"The file for your editor cannot be used: {error.strerror}.") from None
        if not ended_well:
            raise Refusal("Your editor ended with an error, so nothing is saved yet.")
        self.action_save()

    def action_save(self) -> None:
        self.attempt(self._save)

    def _save(self) -> None:
        if self.saved.base and self.draft.text == self.saved.text:
            self.action_close()
            return
        if not self.title_field.value.strip():
            self.set_focus(self.title_field)
        title = read_title(self.title_field.value)
        if self.title_field.display and page_titled(self.campaign.game(), title):
            self.set_focus(self.title_field)
            raise Refusal(f"There is already a page called {title}: choose another title.")
        reply = self.campaign.run(saving(self.campaign.game(), title, self.editor.text, self.base), ASKING)
        if reply.error:
            raise Refusal(reply.error)
        self.drafts.discard()
        self.dismiss()
        self.controller.clear_complaint()
        self.controller.rulings.reply = reply
        self._show_saved(title)

    def _show_saved(self, title: str) -> None:
        game, panes = self.campaign.game(), self.controller.screen.panes
        if not self.saved.base and panes.pane is slots.WORLD and (page := page_titled(game, title)):
            panes.change({"selected": row_key(game, page)})
