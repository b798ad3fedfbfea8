"""Every table and number of the rules, the rule reference and the demo scripts."""

from functools import cache
from pathlib import Path
from typing import Any

import tomli

FOLDER = Path(__file__).parent


@cache
def read(name: str) -> dict[str, Any]:
    """One TOML file of this package. The result is shared: copy it before changing it."""
    return tomli.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def names_in(folder: str) -> list[str]:
    """The TOML files of one folder, as `read` names them."""
    return sorted(f"{folder}/{path.stem}" for path in (FOLDER / folder).glob("*.toml"))


def demos() -> dict[str, Path]:
    """Each demo's script. Its first line is `# CORE: what it shows`. A folder of the same name has its pages."""
    return {path.stem: path for path in sorted((FOLDER / "demos").glob("*.txt"))}
