"""House rules as a TOML file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gmscreen.commands.files import read_toml
from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.kernel.registry.rules_files import House, set_nested

from .keys import read_key

HEADING = "# House rules for gmscreen. To adopt them: house import THIS-FILE\n"


def as_toml(game: Game) -> str:
    """What this campaign has changed or added."""
    import tomlkit

    tables: dict[str, Any] = {}
    for key, value in sorted(game.one(House).rules.items(), key=lambda rule: rule[0].split(".")[:2]):
        set_nested(tables, key.split("."), _writable(value))
    return f"{HEADING}\n{tomlkit.dumps(tables)}"


def _writable(value: Any) -> Any:
    """TOML has no null, so it is spelt as `house` takes it."""
    if isinstance(value, dict):
        return {name: _writable(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_writable(item) for item in value]
    return "none" if value is None else value


def save(game: Game, path: Path) -> None:
    """Write a new file. One that is there already is left alone."""
    text = as_toml(game)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise Refusal(f"{path} is there already, and is left alone: choose another name.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None


def rules_in(path: Path) -> dict[str, Any]:
    """A file's values and lists, by house key."""
    rules: dict[str, Any] = {}
    for typed, value in _leaves(read_toml(path), ""):
        if (key := read_key(typed)) in rules:
            raise Refusal(f"{path.name} gives {key} twice: keep one.")
        rules[key] = value
    return rules


def _leaves(table: dict[str, Any], key: str) -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict) and (value or not key):
            yield from _leaves(value, f"{key}{name}.")
        else:
            yield key + name, value
