"""The tables of a campaign file. docs/schema.md describes them."""

from collections.abc import Mapping
from functools import cache
from operator import itemgetter
from typing import Any, ClassVar
from zlib import crc32

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from .errors import CorruptRow

APPLICATION_ID = 0x474D5343
Columns = dict[str, Any]


def checksum(values: tuple[object, ...]) -> int:
    return crc32((_template(len(values)) % values).encode())


@cache
def _template(values: int) -> str:
    return "\0".join(["%s"] * values)


class Table(SQLModel):
    model_config = {"defer_build": True}


class CheckedTable(Table):
    """SQLite checks only its own structure, and would hand back a wrong number. So these rows carry a checksum."""

    checked: ClassVar[tuple[str, ...]]
    """The columns that the checksum covers."""

    @classmethod
    def checksum_of(cls, row: Mapping[str, Any]) -> int:
        return checksum(itemgetter(*cls.checked)(row))

    @classmethod
    def with_checksum(cls, row: Columns) -> Columns:
        return row | {"checksum": cls.checksum_of(row)}

    @classmethod
    def verified(cls, row: Columns) -> Columns:
        if row["checksum"] != cls.checksum_of(row):
            raise CorruptRow
        return row


class CampaignRow(Table, table=True):
    """The one row that says what the campaign is and how far it has come."""

    __tablename__ = "campaign"

    core: str = Field(primary_key=True)
    revision: int
    """Rises with every commit."""
    head: int
    """The newest ruling that stands. Those above it are undone."""
    top: int
    """The newest ruling, undone or not."""
    campaign_id: str
    """Tells its backups from those of another campaign that had the same file name."""
    token: int
    """That of the newest revision."""


class RevisionRow(Table, table=True):
    """One commit."""

    __tablename__ = "revisions"

    revision: int = Field(primary_key=True)
    token: int
    """Random, so two copies of a campaign that were played apart differ here."""
    first_ruling: int
    """The commit left every ruling below this number as it was."""


class RecordRow(CheckedTable, table=True):
    """One thing as JSON. A removed thing keeps its row with no data, so that other screens learn of it."""

    __tablename__ = "records"
    checked = ("id", "data")

    id: str = Field(primary_key=True)
    revision: int = Field(index=True)
    data: str | None
    checksum: int


class RulingRow(CheckedTable, table=True):
    __tablename__ = "rulings"
    checked = (
        "number", "kind", "typed", "line", "who", "real_time", "day", "time", "parts", "steps", "replaces", "tags",
    )  # fmt: skip

    number: int = Field(primary_key=True)
    kind: str
    typed: str
    line: str
    who: str
    real_time: int
    day: int
    time: str
    parts: str
    steps: str
    replaces: bool
    """Whether it took back the ruling before it."""
    tags: str
    checksum: int


class ChangeRow(CheckedTable, table=True):
    """A record before and after a ruling that changed it."""

    __tablename__ = "changes"
    __table_args__ = (Index("changes_by_record", "record", "ruling"),)
    checked = ("ruling", "record", "old_data", "new_data")

    ruling: int = Field(primary_key=True)
    record: str = Field(primary_key=True)
    old_data: str | None
    new_data: str | None
    checksum: int


class TagRow(Table, table=True):
    """The log's index: one of the things that a ruling can be found by."""

    __tablename__ = "tags"
    __table_args__ = ({"sqlite_with_rowid": False},)

    name: str = Field(primary_key=True)
    ruling: int = Field(primary_key=True)


class MendRow(CheckedTable, table=True):
    """The other version of the rulings that a mend replayed: the old one or, once the mend is undone, the new."""

    __tablename__ = "mends"
    checked = ("ruling", "first_ruling", "other_version")

    ruling: int = Field(primary_key=True)
    """The mend's own number."""
    first_ruling: int
    other_version: str
    checksum: int
