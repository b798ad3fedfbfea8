"""Writing a command's line from what was picked or typed into a prompt, so that it reads back the same."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Assignment, fold, quoted

from .parser import Call
from .signature import FORCE, SECRET, UNIVERSAL, Parameter
from .tokens import LAST_SECRET, OPTION, free_text, in_quotes, is_quoted, split_list


def typed(text: str, *, listed: bool = False) -> str:
    """One word for a value, or for several with commas between them."""
    if not listed:
        return quoted(text)
    items = [free_text(item) for item in split_list(text)]
    return ",".join(in_quotes(item) if fold(item) == SECRET.name else quoted(item) for item in items) or "none"


def with_argument(call: Call, parameter: Parameter, values: Sequence[str]) -> str:
    """The call's line with one more argument. Options go before any free text."""
    if not "".join(values).strip() or (parameter.style == "flag" and parameter in call.words):
        return call.line
    head, text = _split_at_text(call)
    if parameter.extent == "rest":
        text = values[0].strip()
    elif any(each.extent == "words" and "#" in " ".join(words) for each, words in call.words.items()):
        before, _, label = head.partition("#")
        head = f"{before.rstrip()} {_word(call, parameter, values)} #{label}"
    else:
        head = f"{head} {_word(call, parameter, values)}"
    if not text:
        return head
    if call.is_all_text():
        return _all_text_line(call, text, secret=parameter is SECRET or SECRET in call.words)
    return _line_with_text(call, head, text)


def _split_at_text(call: Call) -> tuple[str, str]:
    """The line before its free text, with every flag that it has, and then that text."""
    parameter, before = call.text(), _before_text(call)
    if not parameter or parameter not in call.words:
        return before, ""
    flags = [flag.name for flag in (FORCE, SECRET) if flag in call.spans and call.spans[flag][0] >= len(before)]
    return " ".join([before, *flags]), free_text(call.words[parameter][0])


def _before_text(call: Call) -> str:
    parameter = call.text()
    if not parameter or parameter not in call.words:
        return call.line.rstrip()
    start, _ = call.spans[parameter]
    return call.line[:start].rstrip()


def _flags(call: Call) -> set[str]:
    return {each.name for each in (*UNIVERSAL, *call.parameters) if each.style == "flag"}


def _word(call: Call, parameter: Parameter, values: Sequence[str]) -> str:
    if parameter.style == "flag":
        return parameter.name
    if parameter.extent or parameter.type is Assignment:
        word = in_quotes(values[0]) if is_quoted(values[0]) else values[0]
    elif parameter.style == "words":
        word = " ".join(typed(value, listed=True) for value in values)
    elif parameter.listed and len(values) == 1:
        word = typed(values[0], listed=True)
    else:
        word = ",".join(in_quotes(value) if fold(value) in _flags(call) else quoted(value) for value in values)
    if parameter is call.next_word() or parameter.style == "words" or parameter.extent:
        return word
    return f"{parameter.name}={word}"


def _all_text_line(call: Call, text: str, *, secret: bool) -> str:
    head = _before_text(call)
    if LAST_SECRET.search(text) and not _begins_quoted(text):
        return f"{head} {text}"
    if secret or LAST_SECRET.search(text):
        return f"{head} {in_quotes(text)} secret"
    if is_quoted(text):
        return f"{head} {in_quotes(text)}"
    return f"{head} {text}"


def _line_with_text(call: Call, head: str, text: str) -> str:
    """The text is quoted where it, or the flag before it, could be misread. A last `secret` hides it all the same."""
    first = text.split()[0]
    misread = fold(first) in _flags(call) or OPTION.fullmatch(first) or _begins_quoted(text)
    if any(each.holds_commands for each in call.parameters):
        return f"{head} {in_quotes(text) if misread else text}"
    if not misread and fold(head.split()[-1]) not in (FORCE.name, SECRET.name):
        return f"{head} {text}"
    if LAST_SECRET.search(text):
        return f"{head} {in_quotes(text)} secret"
    return f"{head} {in_quotes(text)}"


def _begins_quoted(text: str) -> bool:
    return text.startswith(('"', "“"))
