"""The floor: the least that an app on Textual and SQLModel can do. It shows one row, and repaints one line a key."""

import sys

from sqlmodel import Field, Session, SQLModel, create_engine, select


class Row(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    text: str


def first_row(path):
    engine = create_engine(f"sqlite:///{path}")
    SQLModel.metadata.create_all(engine)
    with Session(engine) as session:
        if not (row := session.exec(select(Row)).first()):
            session.add(row := Row(text="the floor"))
            session.commit()
        return row.text


def screen(text):
    from textual.app import App
    from textual.widgets import Static

    class Floor(App):
        presses = 0

        def compose(self):
            yield Static(text)

        def on_key(self):
            self.presses += 1
            self.query_one(Static).update(f"{text} {self.presses}", layout=False)

    Floor().run()


if __name__ == "__main__":
    screen(first_row(sys.argv[1]))
