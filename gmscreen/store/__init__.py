"""The campaign file: SQLite through SQLModel."""
