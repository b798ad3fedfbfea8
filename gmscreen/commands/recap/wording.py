"""How a recap words each kind of event, and what that weighs. An event that is not here is bookkeeping."""

from enum import IntEnum
from typing import NamedTuple

from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import Event, Game, Id, Person, listed, words
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Part, Tone
from gmscreen.rules.kernel.text import mentioned, mentioned_names, spell
from gmscreen.rules.notebook.handouts import handed_out


class Weight(IntEnum):
    DETAIL = 1
    MINOR = 2
    TOLD = 3
    NOTABLE = 4
    STARRED = 5
    GRAVE = 6
    DEATH = 7
    ENDING = 8


class Wording(NamedTuple):
    """Events with the same sentence are told together, with all their names in place of its `{}`."""

    weight: Weight
    one: str
    many: str = ""
    """The sentence for several names, if that differs."""
    names: tuple[str, ...] = ()
    tone: Tone = ""
    detail: str = ""
    """It goes in brackets after the name."""
    of_foes: bool = False
    """Whether those with one name and a number are counted."""


_GONE = {
    "dead": Wording(Weight.DEATH, "{} dies.", "{} die.", tone="bad"),
    "turned": Wording(Weight.DEATH, "{} turns, and is one of the dead.", "{} turn, and are of the dead.", tone="bad"),
    "left": Wording(Weight.GRAVE, "{} leaves for good.", "{} leave for good.", tone="warn"),
    "retired": Wording(Weight.NOTABLE, "{} retires.", "{} retire."),
}
_SIDES = {
    "foe": Wording(Weight.GRAVE, "{} turns on the party.", "{} turn on the party.", tone="bad"),
    "risen": Wording(Weight.GRAVE, "{} rises from the dead.", "{} rise from the dead.", tone="bad"),
}
_TRUST = {
    "betrayal": Wording(Weight.GRAVE, "A betrayal comes between the party and {}", tone="bad"),
    "sacrifice": Wording(Weight.NOTABLE, "A sacrifice binds the party and {}", tone="good"),
    "hostile": Wording(Weight.NOTABLE, "The party makes an enemy of {}", tone="bad"),
    "neutral": Wording(Weight.MINOR, "The party is now on neutral terms with {}"),
    "trusted": Wording(Weight.NOTABLE, "The party and {} come to trust each other", tone="good"),
}
_TRAUMAS = {
    "suffered": Wording(Weight.MINOR, "{} is left with a trauma", tone="bad"),
    "overcome": Wording(Weight.NOTABLE, "{} overcomes a trauma", tone="good"),
    "virtue": Wording(Weight.MINOR, "{} rises to the strain", tone="good"),
    "affliction": Wording(Weight.MINOR, "{} cracks under the strain", tone="bad"),
}
_JOINS = Wording(Weight.NOTABLE, "{} joins the party.", "{} join the party.")
_MEETS = Wording(Weight.NOTABLE, "The party meets {}.")
_FACES = Wording(Weight.MINOR, "The party runs into {}.", tone="warn", of_foes=True)
_FOES_FALL = Wording(Weight.DETAIL, "The party puts down {}.", of_foes=True)
_DOWN = Wording(Weight.MINOR, "{} goes down.", "{} go down.", tone="bad")
_INJURED = Wording(Weight.MINOR, "The day takes its toll on {}.", tone="bad")
HOLDS = Wording(Weight.MINOR, "The horde comes, and the building holds.", tone="good")
HURT = Wording(Weight.DETAIL, "{} is hurt.", "{} are hurt.")


def _name(game: Game, part: Part, id: str) -> str:
    return game.name_of(id) or mentioned_names(part.text).get(id, "someone")


def _about(wording: Wording | None, name: str) -> Wording | None:
    return wording._replace(names=(name,)) if wording else None


def _with_note(wording: Wording | None, name: str, note: str) -> Wording | None:
    """A whole sentence, which is not told together with others."""
    if wording is None:
        return None
    sentence = wording.one.format(name)
    if note:
        sentence += f": {spell(note)}"
    return wording._replace(one=closed(sentence))


def closed(sentence: str) -> str:
    """With a full stop, unless it ends in some other way."""
    return sentence if sentence.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{sentence}."


def holds(nights: int) -> Wording:
    return HOLDS if nights == 1 else HOLDS._replace(one=f"The building holds against the horde on {nights} nights.")


def adds_a_group(part: Part) -> bool:
    return part.event is not None and part.event.kind == "met" and noun_of(part.event.subject) == Group.noun


def wordings_of(game: Game, part: Part) -> list[Wording]:
    if part.event is None:
        return []
    if part.event.kind == "met":
        return _meeting(game, part, part.event)
    wording = _wording(game, part, part.event)
    return [wording] if wording else []


def _wording(game: Game, part: Part, event: Event) -> Wording | None:
    name = _name(game, part, event.subject)
    match event.kind, event.outcome:
        case "ending", _:
            return Wording(Weight.ENDING, part.headline(game.name_of), tone=part.tone)
        case "gone", _ if part.tone == "good":
            return _about(_FOES_FALL, name)
        case "gone", how:
            return _about(_GONE.get(how), name)
        case "side", side:
            return _about(_SIDES.get(side), name)
        case "joined", _:
            return _about(_JOINS, name)
        case "breach", _:
            return _breach(event)
        case "siege", "held":
            return HOLDS
        case "trust", outcome:
            return _with_note(_TRUST.get(outcome), name, event.note)
        case "trauma", outcome:
            return _with_note(_TRAUMAS.get(outcome), name, event.note)
        case "arrived", _:
            return _arrival(game, event, name)
        case "found", "place":
            return Wording(Weight.MINOR, "The party learns the way to {}.", names=(name,))
        case "found", _ if event.note:
            return Wording(Weight.DETAIL, "Among the finds: {}.", names=(words(event.note),))
        case "finished", "":
            return Wording(
                Weight.NOTABLE, "A project is finished: {}.", "Projects are finished: {}.", names=(name,), tone="good"
            )
        case "finished", _:
            return _with_note(Wording(Weight.MINOR, "{} sees a long job through"), name, event.note)
        case "thread", "closed":
            return Wording(Weight.NOTABLE, closed(f"Settled: {event.note}"), tone="good") if event.note else None
        case "handout", _:
            reader = name if event.subject else "The party"
            return Wording(Weight.MINOR, f"{reader} gets to read “{handed_out(game, event)[0]}”.")
        case "hurt", _:
            return _harm(game, event, name)
        case "healed", "saved":
            return Wording(Weight.NOTABLE, f"{name} is pulled back from the brink.", tone="good")
    return None


def _breach(event: Event) -> Wording:
    if event.outcome == "overrun":
        return Wording(Weight.GRAVE, "The horde overruns the base.", tone="bad")
    if event.amount > 1:
        return Wording(Weight.GRAVE, f"The horde breaks in at {event.amount} places.", tone="bad")
    return Wording(Weight.GRAVE, "The horde breaks in.", tone="bad")


def _arrival(game: Game, event: Event, place: str) -> Wording:
    """The event's note mentions those who came."""
    came = (game.find(Person, Id(id)) for id in mentioned(event.note))
    names = [who.name for who in came if who and not who.hidden]
    verb = "reach" if len(names) > 1 else "reaches"
    return Wording(Weight.NOTABLE, f"{listed(names) or 'A team'} {verb} {place}.")


def _meeting(game: Game, part: Part, event: Event) -> list[Wording]:
    """Someone who is made out of the party's sight has only been prepared. The event's note mentions all of a crowd."""
    if adds_a_group(part):
        return [_MEETS._replace(names=(_name(game, part, event.subject),))]
    if not part.public or event.outcome == "zombies":
        return []
    wordings = []
    for id, then in mentioned_names(event.note or part.text).items():
        who = game.find(Person, Id(id))
        if noun_of(id) == Person.noun and not (who and who.hidden):
            is_foe = part.tone == "warn" and (who is None or who.foe)  # Fallen foes are cleared away.
            wordings.append((_FACES if is_foe else _MEETS)._replace(names=(who.name if who else then,)))
    return wordings


def _harm(game: Game, event: Event, name: str) -> Wording | None:
    who = game.find(Person, Id(event.subject))
    if not who or not (who.in_party or who.was_survivor):
        return None
    if event.outcome in ("down", "downed"):
        return _about(_DOWN, name)
    if event.outcome and event.note:
        return _INJURED._replace(names=(name,), detail=event.note.lower())
    return _about(HURT, name) if event.amount else None
