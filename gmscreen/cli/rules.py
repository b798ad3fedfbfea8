"""Print the rule reference: all of it, one rule by its id, or the rules that hold some words."""

import json
import textwrap
from argparse import ArgumentParser, Namespace

from gmscreen.commands.lookup.reference import look_up


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="id or word")
    parser.add_argument("--json", action="store_true", help="print a JSON list of objects with id and text")


def run(options: Namespace) -> int:
    found = look_up(" ".join(options.words))
    if options.json:
        print(json.dumps([rule.model_dump() | {"text": rule.in_full()} for rule in found], indent=1))
        return 0
    for rule in found:
        numbers = f"House keys: {', '.join(rule.numbers)}" if rule.numbers else ""
        print(f"{rule.id}: {rule.title}")
        for paragraph in filter(None, [rule.text, rule.ruling and f"Our ruling: {rule.ruling}", numbers]):
            print(textwrap.fill(paragraph, 100, initial_indent="  ", subsequent_indent="  "))
        print()
    return 0
