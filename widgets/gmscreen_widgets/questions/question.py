"""What every question is."""

from gmscreen_widgets.controls.buttons import ButtonRow


class Question:
    """While one is open, it takes every key but Esc, which always closes it."""

    error = ""

    def key(self, key: str) -> None:
        raise NotImplementedError

    def answers_to(self, key: str) -> bool:
        """Whether a key picks an answer, and so cannot mean what it does elsewhere."""
        return False

    def rows(self, width: int) -> list[ButtonRow]:
        """What is asked, and what can be answered."""
        return []

    def key_bar(self, width: int) -> ButtonRow:
        raise NotImplementedError
