"""The user's config file: the theme, and their own keys."""

import os
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from gmscreen.commands.files import decoded_unicode, read_text, read_toml
from gmscreen.rules.kernel import Refusal, fold, listed
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.text import clean
from gmscreen.views.slots import PANES

from .themes import THEMES

_KEPT = {"escape", "enter", "tab", "shift+tab", "up", "down", "left", "right", "pageup", "pagedown", "home", "end"}
_KEPT |= {"ctrl+c", "ctrl+q", *"0123456789"}
_SENDABLE = {"space", "backspace", "delete", "insert", *(f"f{number}" for number in range(1, 13))}
_SENDABLE |= {f"ctrl+{letter}" for letter in "defgklnoprstuvwxyz"}


def config_path() -> Path:
    return user_config_path("gmscreen", appauthor=False) / "config.toml"


def fault_in_file(refusal: Refusal) -> str:
    return clean(f"{config_path()}: {refusal}")


class Config:
    """As shipped, unless it comes from `read`."""

    def __init__(self) -> None:
        self.theme = "dark"
        self.keys: dict[str, str] = {}
        """By what each does: the name of a screen's key, or a command."""
        self.pane_keys: dict[str, dict[str, str]] = {}
        """By pane, then by the key as shipped."""
        self.fault = ""
        """The file's first, on one line. Play goes on without that part."""

    @classmethod
    def read(cls) -> "Config":
        config, path, settings = cls(), config_path(), {}
        try:
            settings = read_toml(path, decoded_unicode) if os.path.lexists(path) else {}
        except Refusal as refusal:
            config.fault = clean(str(refusal))
        for name, value in settings.items():
            try:
                config._take(name, value)
            except Refusal as refusal:
                config.fault = config.fault or fault_in_file(refusal)
        return config

    def _take(self, name: str, value: Any) -> None:
        if fold(name) == "theme":
            if fold(str(value)) not in THEMES:
                raise Refusal(f"theme must be {listed(THEMES, 'or')}, not '{str(value)[:40]}'.")
            self.theme = fold(value)
        elif fold(name) == "keys":
            if not isinstance(value, dict):
                raise Refusal('keys is a table: write [keys], then lines such as check = "f2".')
            panes = {fold(pane): _pane_keys(pane, keys) for pane, keys in value.items() if isinstance(keys, dict)}
            shared = {does: key for does, key in value.items() if not isinstance(key, dict)}
            self.keys, self.pane_keys = _keys("keys", shared), panes
        else:
            raise unknown(name, ["theme", "keys"], "setting")

    def choose(self, theme: str) -> None:
        """Wear a theme, and remember it. The rest of the file stays as its owner wrote it."""
        import tomlkit

        self.theme, path = theme, config_path().resolve()
        try:
            settings = tomlkit.parse(read_text(path, decoded_unicode) if path.exists() else "")
            settings[next((name for name in settings if fold(name) == "theme"), "theme")] = theme
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft = path.with_name(f".{path.name}.{os.getpid()}")
            draft.write_text(tomlkit.dumps(settings), encoding="utf-8")
            draft.replace(path)
        except (OSError, tomlkit.exceptions.TOMLKitError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise Refusal(f"The theme holds for now, but could not be remembered in {path}: {cause}.") from None


def _pane_keys(pane: str, keys: dict[str, Any]) -> dict[str, str]:
    if fold(pane) not in (names := [each.name for each in PANES]):
        raise unknown(f"keys.{pane}", (f"keys.{name}" for name in names), "pane")
    if named := [key for key in keys if len(key) > 1 and key != "space"]:
        raise Refusal(f'keys.{pane}.{named[0]}: a pane\'s key goes by the one it has now, as in a = "+".')
    return _keys(f"keys.{pane}", keys)


def _keys(place: str, typed: dict[str, Any]) -> dict[str, str]:
    keys: dict[str, str] = {}
    for does, value in typed.items():
        key = _key_name(str(value))
        if key in _KEPT:
            raise Refusal(f"{place}.{does}: {key} is kept for getting about the screen. Choose another key.")
        if not (key in _SENDABLE or (len(key) == 1 and key.isprintable())):
            raise Refusal(f"{place}.{does}: '{key[:40]}' is no key to bind. Try one character, f1 to f12, or ctrl+g.")
        if other := next((other for other in keys if keys[other] == key), None):
            raise Refusal(f"{place}: {other} and {does} both have {key}. Give one of them another key.")
        keys[clean(does).strip()] = key
    return keys


def _key_name(typed: str) -> str:
    if typed == " ":
        return "space"
    return typed if len(typed) == 1 else typed.lower()
