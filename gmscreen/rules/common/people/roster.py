"""Coming and going: absence, death and retirement."""

from typing import Annotated, Literal

from gmscreen.rules.common.world.people import find_team
from gmscreen.rules.kernel import (
    Event,
    Game,
    Gone,
    OneOf,
    Person,
    Refusal,
    Spared,
    Tone,
    command,
    offer_to_stop,
    on,
    writable,
)
from gmscreen.rules.kernel.records.person import End
from gmscreen.rules.kernel.signals import BackInPlay

from .letters import give_letter
from .party import Survivor

_VERBS: dict[End, str] = {"dead": "dies", "turned": "turns", "retired": "retires", "left": "leaves"}
Absentee = Annotated[Person, OneOf(lambda game: [who.name for who in game.all(Person) if who.absent])]


def end(game: Game, who: Person, how: End, cause: str, rule: str = "") -> None:
    """Archive a sheet, by the GM's own word. Of a group of foes, only one falls."""
    if who.count > 1:
        who.count -= 1
        game.core.refresh(game, who)
        game.tell(f"One of {who} falls.", rule, tone="good")
        game.say(f"{who.count} left.", rule)
        return
    _resume(game, who)
    who.gone = how
    who.absent_since = game.now
    who.asleep = False
    who.turns_at = None
    who.conditions = ()
    if who.foe:
        who.letter = ""
    tone: Tone = "good" if who.foe else "bad"
    game.tell(f"{who} {_VERBS[how]}.", rule, tone=tone, event=Event("gone", who.id, how))
    if cause and not who.foe:
        game.say(f"Cause: {cause}.", rule, tone=tone)
    game.emit(Gone(who, cause))


def kill(game: Game, who: Person, cause: str, rule: str = "", how: End = "dead") -> None:
    """A death that a rule calls for. A wait may stop short of it, and a core may leave it to the GM."""
    sparing_rule = game.core.spares_survivors_by
    if sparing_rule and who.in_party:
        game.say(f"{who} is at death's door ({cause}).", sparing_rule, tone="bad")
        game.say("Under these rules only `kill` ends a life.", sparing_rule, event=Event("reminder"))
        game.emit(Spared(who, cause))
        return
    offer_to_stop(game, who, f"{_VERBS[how]} ({cause})")
    end(game, who, how, cause, rule)


def _require_not_gone(who: Person) -> None:
    if who.gone:
        raise Refusal(f"{who} is already {who.gone}. To bring them back: set {who.name}.status=ok")


@command("kill Mara", "kill Mara turned", rule="table.roster", verb="kill")
def kill_off(game: Game, who: Person, how: Literal["dead", "turned"] = "dead") -> None:
    """End a life by the GM's own word, and archive the sheet."""
    _require_not_gone(who)
    end(game, who, how, "")


@command("retire Mara", rule="table.roster")
def retire(game: Game, who: Survivor) -> None:
    """Archive the sheet of a survivor who leaves the story alive."""
    _require_not_gone(who)
    who.count = 1
    end(game, who, "retired", "")


@on(Gone, order=90)
def offer_a_replacement(game: Game, event: Gone) -> None:
    if event.who.in_party and game.inputs.options.asks:
        choices = {"later": "not now", "replace": "make a new survivor"}
        if game.ask(f"A replacement for {event.who}?", choices, event.who) == "replace":
            game.follow_up = "add"


@command("absent Mara", rule="table.roster")
def absent(game: Game, who: Survivor) -> None:
    """Set aside the survivor of an absent player: no needs, timers, rations or random picks."""
    if who.paused:
        raise Refusal(f"{who} is already {who.status}.")
    who.absent_since = game.now
    game.tell(f"{who} is set aside.", event=Event("gone", who.id, "absent"))


@command("back Mara", rule="table.roster")
def back(game: Game, who: Absentee) -> None:
    """Bring a survivor back into play. Their timers go on from where they stopped."""
    if not who.absent:
        raise Refusal(f"{who} is not set aside.")
    _resume(game, who)
    game.tell(f"{who} is back in play.")
    game.emit(BackInPlay(who))


def _resume(game: Game, who: Person) -> None:
    if who.absent_since is not None:
        who.put_off(game.now - who.absent_since)
        who.absent_since = None


@writable(Person)
def set_status(game: Game, who: Person, value: Literal["ok", "dead", "turned", "retired", "left"]) -> None:
    was_gone = who.gone
    _resume(game, who)
    if who.gone and who.in_party:
        _check_letter(game, who)
    if value == "ok":
        who.gone = None
        who.absent_since = None
        if who.foe and not who.letter:
            give_letter(game, who)
        if was_gone:
            find_team(game, who)
    else:
        who.gone = value
        who.absent_since = game.now
        if who.foe:
            who.letter = ""


def _check_letter(game: Game, who: Person) -> None:
    """The letter of a survivor who was gone may have been given to another since."""
    if who.letter and any(other.letter == who.letter and not other.gone for other in game.all(Person)):
        game.say(f"Someone else has the letter {who.letter} now: set another for {who}.", event=Event("reminder"))
        who.letter = ""
