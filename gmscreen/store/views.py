"""SQL views for people who query a campaign. gmscreen itself never reads them."""

_SURVIVORS = """
SELECT id,
       json_extract(data, '$.name') AS name,
       coalesce(json_extract(data, '$.gone'),
                CASE WHEN json_extract(data, '$.absent_since') IS NULL THEN 'alive' ELSE 'absent' END) AS status,
       json_extract(data, '$.hp') AS hp,
       json_extract(data, '$.hidden') AS hidden,
       data
FROM records
WHERE id GLOB 'person:*' AND NOT json_extract(data, '$.foe') AND NOT coalesce(json_extract(data, '$.npc'), 0)
"""

_PEOPLE = """
SELECT id,
       json_extract(data, '$.name') AS name,
       CASE WHEN json_extract(data, '$.foe') THEN 'foe' WHEN json_extract(data, '$.npc') THEN 'npc'
            ELSE 'party' END AS side,
       json_extract(data, '$.gone') AS gone,
       CASE WHEN place_id IS NULL THEN 'base'
            ELSE (SELECT json_extract(data, '$.name') FROM records WHERE records.id = place_id) END AS location,
       (SELECT json_extract(data, '$.name') FROM records WHERE records.id = group_id) AS "group",
       json_extract(data, '$.hidden') AS hidden,
       data
FROM (SELECT id, data,
             coalesce(json_extract(data, '$.location'), json_extract(data, '$.team')) AS place_id,
             json_extract(data, '$.group') AS group_id
      FROM records
      WHERE id GLOB 'person:*' AND data IS NOT NULL)
"""

_LOCATIONS = """
SELECT id,
       json_extract(data, '$.name') AS name,
       json_extract(data, '$.visits') AS visits,
       nullif(json_extract(data, '$.last_visit'), 0) AS last_visit,
       json_extract(data, '$.hidden') AS hidden,
       data
FROM records
WHERE id GLOB 'location:*' AND data IS NOT NULL
"""

# A count is stored as an exact fraction, such as "3" or "5/2".
_STOCK = """
SELECT id, name,
       CASE WHEN instr(amount, '/') THEN CAST(amount AS REAL) / substr(amount, instr(amount, '/') + 1)
            ELSE CAST(amount AS NUMERIC) END AS count,
       (SELECT json_extract(data, '$.name') FROM records WHERE records.id = holder_id) AS holder,
       data
FROM (SELECT id, data,
             json_extract(data, '$.name') AS name,
             json_extract(data, '$.count') AS amount,
             json_extract(data, '$.holder') AS holder_id
      FROM records
      WHERE id GLOB 'item:*' AND data IS NOT NULL)
"""

_GROUPS = """
SELECT id,
       json_extract(data, '$.name') AS name,
       json_extract(data, '$.trust') AS trust,
       json_extract(data, '$.good') AS good,
       json_extract(data, '$.bad') AS bad,
       json_extract(data, '$.hidden') AS hidden,
       data
FROM records
WHERE id GLOB 'group:*' AND data IS NOT NULL
"""

_PROJECTS = """
SELECT id,
       json_extract(data, '$.name') AS name,
       json_extract(data, '$.progress') AS progress,
       json_extract(data, '$.need') AS need,
       json_extract(data, '$.hidden') AS hidden,
       data
FROM records
WHERE id GLOB 'project:*' AND data IS NOT NULL
"""

# A mention is char(2), an id, char(31), the name at the time, and char(3). Each round of `spelled` writes out one.
_LOG = """
SELECT number, day, time, who, typed AS command,
       (WITH RECURSIVE spelled(done, rest) AS (
            SELECT '', (SELECT group_concat(json_extract(value, '$.text')
                                            || coalesce(' (×' || json_extract(value, '$.times') || ')', '')
                                            || coalesce(' [' || json_extract(value, '$.working') || ']', ''), ' ')
                        FROM json_each(rulings.parts))
            UNION ALL
            SELECT done || substr(rest, 1, instr(rest, char(2)) - 1) || coalesce(
                       (SELECT json_extract(data, '$.name') FROM records
                        WHERE id = substr(rest, instr(rest, char(2)) + 1,
                                          instr(rest, char(31)) - instr(rest, char(2)) - 1)),
                       substr(rest, instr(rest, char(31)) + 1, instr(rest, char(3)) - instr(rest, char(31)) - 1)),
                   substr(rest, instr(rest, char(3)) + 1)
            FROM spelled WHERE instr(rest, char(3)))
        SELECT done || rest FROM spelled WHERE NOT instr(rest, char(3))) AS text,
       EXISTS (SELECT 1 FROM rulings AS later
               WHERE later.number = rulings.number + 1 AND later.replaces
                 AND later.number <= (SELECT head FROM campaign)) AS replaced,
       datetime(real_time, 'unixepoch') AS made_at
FROM rulings
WHERE number <= (SELECT head FROM campaign)
"""

VIEWS = {
    "survivors": _SURVIVORS,
    "people": _PEOPLE,
    "locations": _LOCATIONS,
    "stock": _STOCK,
    "groups": _GROUPS,
    "projects": _PROJECTS,
    "log": _LOG,
}
