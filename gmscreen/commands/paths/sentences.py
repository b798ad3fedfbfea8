"""What `set` asks and says: a correction in words about the game, and not about a path."""

from typing import Any, NamedTuple

from gmscreen.commands.parsing.tokens import ASSIGNMENT, unquoted
from gmscreen.rules.kernel import Game, Named, Refusal, Value, fold, listed, span, words
from gmscreen.rules.kernel.text import spell

from .reading import ValuePath, locate, plain, takes_key, value_at, worded

_LABELS = {
    "hp": "HP", "max-hp": "full HP", "pe": "PE", "ap": "AP", "max-ap": "AP a turn", "max-wounds": "wounds",
    "str": "Strength", "dex": "Dexterity", "con": "Constitution", "int": "Intelligence", "per": "Perception",
    "wil": "Willpower", "wis": "Wisdom", "cha": "Charisma", "luck": "Luck", "fate": "Fate",
    "good": "good marks", "bad": "bad marks", "genetic": "genetic trait", "about": "subject", "days": "days to ripen",
    "left": "time left", "miles": "miles from the base", "loud": "loud event", "reach": "kind", "ends-at": "end",
}  # fmt: skip
"""What a value is called, where its name in a path would not do."""

_SENTENCES = {
    "stock.*": "{owner} now has {count} {key}",
    "gear.*": "{owner} now has {count} {key}",
    "skills.*=none": "{owner} no longer has the skill {key}",
    "was-survivor=true": "{owner} was once of the party",
    "was-survivor=false": "{owner} was never of the party",
    ".day": "it is now Day {value}",
    "hidden=true": "{owner} is hidden from the players",
    "hidden=false": "{owner} is shown to the players",
    "status=ok": "{owner} is back in play",
    "player": "{owner} is now played by {value}",
    "player=true": "{owner} is now a player's survivor",
    "player=false": "{owner} no longer has a player",
    "passed-out=false": "{owner} wakes",
    "nightmares=true": "{owner} now brings nightmares",
    "nightmares=false": "{owner} no longer brings nightmares",
    "on=false": "{owner} is now off",
    "zombie=true": "{owner} is now a zombie",
    "zombie=false": "{owner} is no longer a zombie",
    "dog=true": "{owner} is now a dog",
    "dog=false": "{owner} is no longer a dog",
    "met=true": "{owner} has been met",
    "met=false": "{owner} has not been met",
    "alarm=true": "{owners} alarm is sounding",
    "alarm=false": "{owners} alarm is silent",
    "fires=none": "{owners} shots are no longer counted",
    "spared-from=none": "{owner} is no longer at death's door",
    "fate-locked-at-table-until=0": "{owner} can spend Fate again",
    "project.need": "the successes that {owner} needs are now {value}",
    "project.span": "{owner} now has one test every {value}",
    "base.compromised=true": "the perimeter is now compromised",
    "base.compromised=false": "the perimeter is no longer compromised",
    "fight.hidden=true": "the turn order is hidden from the players",
    "fight.hidden=false": "the turn order is shown to the players",
    "run.status=none": "the run is called off",
    "garden.exists=true": "there is now a garden",
    "garden.exists=false": "there is no longer a garden",
    "garden.lost": "the next harvest now falls short by {value}",
    "vehicle.simple=true": "a hobby is now enough to service {owner}",
    "vehicle.simple=false": "a hobby is no longer enough to service {owner}",
    "world.mains=true": "the mains are on",
    "world.mains=false": "the mains are off",
    "world.suggestions=true": "actions are now suggested",
    "world.suggestions=false": "actions are no longer suggested",
}
"""For what the general sentences say badly. Each is under `noun.name=value`, or that without its noun or value."""

_SUBJECTS = {
    "known": "what the players know of {owner}",
    "project.need": "the successes that {owner} needs",
    "garden.lost": "the next harvest's shortfall",
    "board.loot": "the loot left to find",
    "run.minutes-left": "the minutes left for the run",
    "stock.*": "{owners} stock of {key}",
    "gear.*": "{owners} {key}",
    "skills.*": "{owners} skill at {key}",
    "practice.*": "{owners} practice at {key}",
    "durability.*": "the durability of the {key}",
}
"""What a value is called together with its owner, where a label would not do. Each is under `noun.name` or `name`."""


class Reading(NamedTuple):
    """A value as it stands, with the words for it."""

    value: Any
    name: str
    """The step of its path that says what it is, such as `hp`, or `gear.*` for one of several."""
    noun: str
    owner: str
    """Whose it is, such as `Mara` or `the board`. A meter is nobody's."""
    key: str = ""
    """Which of several it is, such as an item of the stock."""
    is_free_text: bool = False


def reading_of(game: Game, place: ValuePath) -> Reading:
    owner = ""
    if isinstance(place.owner, Named):
        owner = f"{place.owner}"
    elif place.owner:
        owner = f"the {words(place.owner.noun)}"
    noun = place.owner.noun if place.owner else ""
    name, *rest = place.steps or [""]
    function = place.reading(game)
    if function and takes_key(function.function):
        return Reading(_plain_value(game, place), f"{fold(name)}.*", noun, owner or "the base", words(".".join(rest)))
    holder = _value(game, place._replace(steps=[name])) if rest else None
    if isinstance(holder, tuple):
        entry = _value(game, place._replace(steps=[name, rest[0]]))
        if not isinstance(entry, Value) or len(rest) == 1:
            return reading_of(game, place._replace(steps=[name]))
        noun = type(entry).__name__.lower()
        owner = f'{_possessive(owner)} {noun} "{getattr(entry, "name", rest[0])}"'
        name, *rest = rest[1:]
    return Reading(_plain_value(game, place), fold("-".join([name, *rest])), noun, owner, is_free_text=not function)


def _value(game: Game, place: ValuePath) -> Any:
    """None where there is no such value."""
    try:
        return value_at(game, place)
    except Refusal:
        return None


def _plain_value(game: Game, place: ValuePath) -> Any:
    return plain(game, _value(game, place))


def value_wanted(game: Game, begun: str) -> str:
    """What a line that lacks only its value would replace: `Mara's HP` for `set Mara.hp=`. Nothing for other lines."""
    verb, _, rest = begun.partition(" ")
    change = ASSIGNMENT.fullmatch(rest)
    if verb != "set" or not change or change[2] != "=":
        return ""
    place = locate(game, unquoted(change[1]))
    reading = reading_of(game, place)
    subject = spell(_subject(reading))
    if isinstance(reading.value, list) and place.steps[-1].isdecimal():
        subject = f"one of {subject}"
    return _capitalised(subject)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def say_change(game: Game, place: ValuePath, before: Reading) -> None:
    """Say what a value has become. What it was is the working, unless the sentence makes that clear."""
    if isinstance(place.owner, Named) and list(map(fold, place.steps)) == ["name"]:
        game.say(f"{before.value} is now called {place.owner}.")
        return
    value = reading_of(game, place).value
    after = before._replace(value=value)
    sentence = _change_of_list(before, after) or _particular_value(after)
    working = ""
    if not sentence:
        sentence = _any_value(after)
        if before.value != value and not isinstance(value, bool):
            working = f"was {_shown(before)}"
    ending = "" if sentence.endswith((".", '."')) else "."
    game.say(_capitalised(sentence) + ending, working=working)


def _change_of_list(before: Reading, after: Reading) -> str:
    """Nothing, unless entries were only added or only removed."""
    old, new = before.value, after.value
    if not isinstance(old, list) or not isinstance(new, list):
        return ""
    added = _names(_without(new, old))
    removed = _names(_without(old, new))
    if added and not removed:
        return f"added to {_subject(after)}: {added}"
    if removed and not added:
        return f"removed from {_subject(after)}: {removed}"
    return ""


def _without(entries: list[Any], others: list[Any]) -> list[Any]:
    """Each of the others takes away one entry, since two entries may be alike."""
    left = list(entries)
    for other in others:
        if other in left:
            left.remove(other)
    return left


def _names(entries: list[Any]) -> str:
    return listed((worded(each.get("name", each) if isinstance(each, dict) else each) for each in entries), most=200)


def _particular_value(reading: Reading) -> str:
    return _worded_by(_SENTENCES, reading, f"{reading.name}={worded(reading.value)}")


def _worded_by(table: dict[str, str], reading: Reading, name: str) -> str:
    wording = table.get(f"{reading.noun}.{name}") or table.get(name, "")
    value = _shown(reading)
    count = value if reading.value else "no"
    owners = _possessive(reading.owner)
    return wording.format(owner=reading.owner, owners=owners, key=reading.key, value=value, count=count)


def _any_value(reading: Reading) -> str:
    if sentence := _worded_by(_SENTENCES, reading, reading.name):
        return sentence
    if isinstance(reading.value, bool) and reading.owner:
        return f"{reading.owner} is {'now' if reading.value else 'no longer'} {words(reading.name)}"
    verb = "are" if not reading.key and _is_plural(_label(reading)) else "is"
    return f"{_subject(reading)} {verb} now {_shown(reading)}"


def _is_plural(label: str) -> bool:
    return any(word.endswith("s") and not word.endswith(("ss", "us")) for word in label.split())


def _label(reading: Reading) -> str:
    return _LABELS.get(reading.name, words(reading.name))


def _possessive(owner: str) -> str:
    return f"{owner}'" if spell(owner).endswith("s") else f"{owner}'s"


def _subject(reading: Reading) -> str:
    if subject := _worded_by(_SUBJECTS, reading, reading.name):
        return subject
    label = _label(reading)
    if not reading.owner:
        return f"the {label}"
    if reading.owner.endswith('"'):
        return f"the {label} of {reading.owner}"
    return f"{_possessive(reading.owner)} {label}"


def _shown(reading: Reading) -> str:
    value = reading.value
    if value in (None, "", []) or value is False:
        return "none"
    if isinstance(value, list):
        return _names(value)
    if (reading.noun, reading.name) == ("project", "span"):
        return span(value)
    if reading.is_free_text and isinstance(value, str) and " " in value:
        return f'"{value}"'
    return worded(value)
