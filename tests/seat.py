"""The GM's page, without a terminal: quicker than `Driver.press`, and it polls only when it is told to."""

from gmscreen.views.lines import text_of
from gmscreen_widgets.desk import Desk
from tests.driver import keys_in


class Seat:
    def __init__(self, gm, size=(80, 23)):
        self.desk, self.size = Desk(gm.campaign, lambda: None), size

    def press(self, *keys):
        for key in keys:
            for each in [key] if key.startswith("shift+") else keys_in(key):
                self.rows()
                self.desk.key(each)
        return self.text()

    def click(self, x, y):
        self.rows()
        self.desk.click(x, y)

    def poll(self):
        self.desk.poll()
        return self.text()

    def rows(self):
        return [text_of(line) for line in self.desk.lines(*self.size)]

    def text(self):
        return "\n".join(self.rows())
