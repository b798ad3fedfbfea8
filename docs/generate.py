"""Write docs/commands.md and docs/rules.md from the commands and the rule reference: python -m docs.generate"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import gmscreen_data
from gmscreen.commands.house.keys import under
from gmscreen.commands.lookup.reference import Rule, all_rules
from gmscreen.commands.parsing.parser import usage
from gmscreen.commands.paths.reading import worded
from gmscreen.commands.registry import CORES, rulebook_for
from gmscreen.rules.kernel.registry.decorators import Command
from gmscreen.rules.kernel.registry.rules_files import RulesLoader, flattened

FOLDER = Path(__file__).parent
NOTICE = "<!-- Written by `python -m docs.generate`. Change the code or the data, not this page. -->"
MOST_NUMBERS = 8
AREAS = {
    "general": "The campaign",
    "common": "The table",
    "table": "The table",
    "notebook": "The notebook",
    "night": "The meters and the night",
    "gritty": "Gritty house rules",
    "skirmish": "The skirmish board",
    **{core: f"The {core} core" for core in CORES},
    "siege": "Zombie Siege",
}
GRAMMAR = """\
Type a command after `:` on the screen, or give it to `gmscreen do FILE`. Words in capitals stand for what you fill in,
and brackets mark what you may leave out. A list of names as the first argument runs the command for each. A core's own
command replaces a shared one of the same name. [Typing commands](typing.md) has the options that every command takes.
"""


def _cell(text: str) -> str:
    return text.replace("|", "\\|")


def _prose(text: str) -> str:
    """With what Markdown would obey escaped, outside code."""
    return re.sub(r"`[^`]*`|[*_<$]", lambda found: found[0] if len(found[0]) > 1 else f"\\{found[0]}", text)


def _contents(areas: list[str]) -> str:
    return " · ".join(f"[{AREAS[area]}](#{AREAS[area].lower().replace(' ', '-')})" for area in areas)


def commands_page() -> Iterator[str]:
    by_area: dict[str, dict[Command, None]] = defaultdict(dict)
    for core in CORES:
        for variants in rulebook_for(core).commands.values():
            for command in variants:
                by_area[command.function.__module__.split(".")[2]][command] = None
    areas = sorted(by_area, key=list(AREAS).index)
    yield from ("# Commands", "", NOTICE, "", GRAMMAR, _contents(areas))
    for area in areas:
        yield from (
            "",
            f"## {AREAS[area]}",
            "",
            f"Under the `{area}` core only." if area in CORES else "Under every core.",
        )
        yield from ("", "| Command | What it does | Examples | Key | Rule |", "|---|---|---|---|---|")
        for each in sorted(by_area[area], key=lambda command: command.verb):
            examples = "<br>".join(f"`{example}`" for example in each.examples)
            rule = each.rule and f"[{each.rule}](rules.md#{each.rule.replace('.', '')})"
            cells = [f"`{usage(each)}`", _prose(each.summary), examples, each.key and f"`{each.key}`", rule]
            yield f"| {' | '.join(map(_cell, cells))} |"


def shipped_numbers() -> dict[str, object]:
    """Every house key of every core, with its default."""
    loader, kinds = RulesLoader(gmscreen_data.read), {kind for core in CORES for kind in rulebook_for(core).rules_files}
    tables = sorted(kinds, key=lambda kind: kind.file)
    return dict(pair for kind in tables for pair in flattened(loader.values(kind, {}), kind.prefix))


def _numbers(rule: Rule, shipped: dict[str, object]) -> Iterator[str]:
    for beginning in rule.numbers:
        held = {key: worded(value) for key, value in shipped.items() if under(key, beginning)}
        values = ", ".join(f"{key[len(beginning) + 1 :]} {value}".strip() for key, value in held.items())
        brief = 0 < len(held) <= MOST_NUMBERS and len(values) < 200
        yield f"- `{beginning}`" + f": {_prose(values)}" * brief


def rules_page() -> Iterator[str]:
    by_area: dict[str, list[Rule]] = defaultdict(list)
    for rule in all_rules().values():
        by_area[rule.id.partition(".")[0]].append(rule)
    areas, shipped = sorted(by_area, key=list(AREAS).index), shipped_numbers()
    yield from ("# Rules", "", NOTICE, "")
    yield "The log cites each rule by its id. **Our ruling** marks what we decided where the game's text is silent."
    yield "Under each rule are the names and defaults of its numbers, which [house rules](house-rules.md) can change."
    yield from ("", _contents(areas))
    for area in areas:
        yield from ("", f"## {AREAS[area]}")
        for rule in by_area[area]:
            yield from ("", f"### {rule.id}", "", f"**{rule.title}.** {_prose(rule.text)}")
            if rule.ruling:
                yield from ("", f"**Our ruling:** {_prose(rule.ruling)}")
            if rule.numbers:
                yield from ("", *_numbers(rule, shipped))


def pages() -> dict[Path, str]:
    made = {"commands.md": commands_page(), "rules.md": rules_page()}
    return {FOLDER / name: "".join(f"{line}\n" for line in lines) for name, lines in made.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
