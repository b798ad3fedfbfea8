"""Writing a command's line from what was picked or typed into a prompt, so that it reads back the same."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Assignment, fold, quoted

from .parser import Call
from .signature import UNIVERSAL, Parameter
from .tokens import OPTION, free_text, split_list


def typed(text: str, *, listed: bool = False) -> str:
    """One word for a value, or for several with commas between them."""
    if not listed:
        return quoted(text)
    return ",".join(quoted(free_text(item)) for item in split_list(text)) or "none"


def with_argument(call: Call, parameter: Parameter, values: Sequence[str]) -> str:
    """The call's line with one more argument. Options go before any free text."""
    if not values:
        return call.line
    flags = {each.name for each in (*UNIVERSAL, *call.parameters) if each.style == "flag"}
    if parameter.style == "flag":
        word = parameter.name
    elif parameter.extent or parameter.type is Assignment:
        first = values[0].split()[0]
        mistaken = parameter.extent == "rest" and (fold(first) in flags or OPTION.fullmatch(first))
        word = _in_quotes(values[0]) if mistaken or free_text(values[0]) != values[0] else values[0]
    elif parameter.style == "words":
        word = " ".join(typed(value, listed=True) for value in values)
    elif parameter.listed:
        word = ",".join(typed(value, listed=True) if len(values) == 1 else quoted(value) for value in values)
    else:
        word = ",".join(_in_quotes(value) if fold(value) in flags else quoted(value) for value in values)
    in_place = parameter is call.next_word() or parameter.style in ("flag", "words") or parameter.extent
    word = word if in_place else f"{parameter.name}={word}"
    text = next((call.words[each][0] for each in call.words if each.extent == "rest"), "")
    return f"{call.line.removesuffix(text).rstrip()} {word} {text}".rstrip()


def _in_quotes(text: str) -> str:
    return word if (word := quoted(text)).startswith('"') else f'"{word}"'
