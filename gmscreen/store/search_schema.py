"""The full-text index of the log and the pages. Triggers keep it in step, whatever writes the rows."""

MENTION = "\ue000"
"""It joins the noun of a mention, so that the id `person:3` is not found by the word "person"."""
_OPTIONS = "tokenize = 'unicode61 remove_diacritics 2', prefix = '2 3', columnsize = 0"
PAGE = "notebook-page:"
HAS_THREADS = f"id GLOB '{PAGE}*' AND json_array_length(data, '$.threads') > 0"
_SERIAL = f"CAST(substr({{}}.id, {len(PAGE) + 1}) AS INTEGER)"

SCHEMA = [
    f"CREATE VIRTUAL TABLE log_search USING fts5(text, {_OPTIONS})",
    f"CREATE VIRTUAL TABLE page_search USING fts5(title, text, {_OPTIONS})",
    f"""CREATE TRIGGER ruling_added AFTER INSERT ON rulings BEGIN
        INSERT INTO log_search (rowid, text)
        SELECT NEW.number, replace(group_concat(json_extract(value, '$.text'), ' '), char(2), ' {MENTION}')
        FROM json_each(NEW.parts);
    END""",
    """CREATE TRIGGER ruling_removed AFTER DELETE ON rulings BEGIN
        DELETE FROM log_search WHERE rowid = OLD.number;
    END""",
    f"CREATE INDEX pages_with_threads ON records (revision) WHERE {HAS_THREADS}",
    # A page and its text are two records, and either may be written first.
    f"CREATE INDEX pages_by_text ON records (json_extract(data, '$.text_key')) WHERE id GLOB '{PAGE}*'",
    f"""CREATE TRIGGER page_saved AFTER INSERT ON records WHEN NEW.id GLOB '{PAGE}*' BEGIN
        DELETE FROM page_search WHERE rowid = {_SERIAL.format("NEW")};
        INSERT INTO page_search (rowid, title, text)
        SELECT {_SERIAL.format("NEW")}, json_extract(NEW.data, '$.title'), json_extract(data, '$')
        FROM records WHERE id = 'text:' || json_extract(NEW.data, '$.text_key');
    END""",
    f"""CREATE TRIGGER text_saved AFTER INSERT ON records WHEN NEW.id GLOB 'text:*' BEGIN
        INSERT OR REPLACE INTO page_search (rowid, title, text)
        SELECT {_SERIAL.format("records")}, json_extract(data, '$.title'), json_extract(NEW.data, '$')
        FROM records INDEXED BY pages_by_text
        WHERE id GLOB '{PAGE}*' AND json_extract(data, '$.text_key') = substr(NEW.id, 6);
    END""",
]
