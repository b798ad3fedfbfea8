"""What a campaign file holds."""

from zlib import crc32

from sqlalchemy import Dialect, Index, String, TypeDecorator
from sqlmodel import Field, SQLModel

APPLICATION_ID = 0x474D5343


class Garbled(Exception):
    """A row holds what gmscreen would never have written."""


class Checked(TypeDecorator[str]):
    """Text with its checksum after it. SQLite checks only its own structure, and would hand back a wrong number."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and f"{value} {crc32(value.encode()):08x}"

    def process_result_value(self, value: object, dialect: Dialect) -> str | None:
        if value is None:
            return None
        if not isinstance(value, str) or value != self.process_bind_param(value[:-9], dialect):
            raise Garbled
        return value[:-9]


class Stored(SQLModel):
    model_config = {"defer_build": True}


class Cover(Stored, table=True):
    """The one row that says what the campaign is and how far it has come."""

    core: str = Field(primary_key=True)
    revision: int
    """Rises with every commit."""
    head: int
    """The newest entry that stands. Those above it are undone."""
    top: int


class Record(Stored, table=True):
    """One thing as JSON. A removed thing keeps its row with no image, so that other screens learn of it."""

    id: str = Field(primary_key=True)
    revision: int = Field(index=True)
    image: str | None = Field(sa_type=Checked)


class Entry(Stored, table=True):
    """One ruling in the journal."""

    number: int = Field(primary_key=True)
    kind: str
    typed: str = Field(sa_type=Checked)
    line: str = Field(sa_type=Checked)
    who: str
    real_time: int
    day: int
    time: str
    parts: str = Field(sa_type=Checked)
    steps: str = Field(sa_type=Checked)
    replaces: bool
    """Whether it took back the entry before it."""
    tags: str = Field(sa_type=Checked)
    format: int
    """The format version of its images."""


class Touch(Stored, table=True):
    """A record that a ruling changed."""

    __table_args__ = (Index("touch_by_record", "record", "entry"),)

    entry: int = Field(primary_key=True)
    record: str = Field(primary_key=True)
    before: str | None = Field(sa_type=Checked)
    after: str | None = Field(sa_type=Checked)


class Tag(Stored, table=True):
    """The journal's index: one of the things that an entry can be found by."""

    __table_args__ = ({"sqlite_with_rowid": False},)

    name: str = Field(primary_key=True)
    entry: int = Field(primary_key=True)


class Fork(Stored, table=True):
    """The other version of a mended stretch of the journal: the old one or, once the mend is undone, the new."""

    entry: int = Field(primary_key=True)
    """The mend."""
    first: int
    rows: str = Field(sa_type=Checked)
