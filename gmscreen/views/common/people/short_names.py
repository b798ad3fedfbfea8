"""Names where there is little room."""

import re

from rich.cells import cell_len

from gmscreen.views.lines import cell


def short_name(name: str, width: int) -> str:
    """Cut with an ellipsis, but before the number that tells one foe from the next."""
    if cell_len(name) <= width:
        return name
    number = found[0] if (found := re.search(r"×?[0-9]{1,4}$", name)) else ""
    return cell(name, width - len(number))[0] + number
