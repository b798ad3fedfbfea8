"""Keys as a keyboard labels them."""

_KEY_NAMES = {
    "enter": "Enter",
    "space": "Space",
    "escape": "Esc",
    "tab": "Tab",
    "left": "←",
    "shift+left": "Shift+←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


def key_name(key: str) -> str:
    if key.startswith("ctrl+"):
        return key.title()
    return _KEY_NAMES.get(key, key)
