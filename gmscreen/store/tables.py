"""What a campaign file holds."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

APPLICATION_ID = 0x474D5343
FORMAT = 1


class Cover(SQLModel, table=True):
    """The one row that says what the campaign is and how far it has come."""

    core: str = Field(primary_key=True)
    revision: int
    """Rises with every commit."""
    head: int
    """The newest entry that stands. Those above it are undone."""
    top: int


class Record(SQLModel, table=True):
    """One thing as JSON. A removed thing keeps its row with no image, so that other screens learn of it."""

    id: str = Field(primary_key=True)
    revision: int = Field(index=True)
    image: str | None


class Entry(SQLModel, table=True):
    """One ruling in the journal."""

    number: int = Field(primary_key=True)
    line: str
    who: str
    real_time: int
    day: int
    time: str
    parts: str
    steps: str
    replaces: int | None = Field(index=True)
    format: int
    """The format version of its images."""


class Touch(SQLModel, table=True):
    """A record that a ruling changed or, with neither image, only mentioned."""

    __table_args__ = (Index("touch_by_record", "record", "entry"),)

    entry: int = Field(primary_key=True)
    record: str = Field(primary_key=True)
    before: str | None
    after: str | None
    fields: str
