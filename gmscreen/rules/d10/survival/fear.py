"""Fear: the check, what it costs while it lasts, and walking toward it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from gmscreen.rules.common.people.party import foes
from gmscreen.rules.d10.character.scores import move, target
from gmscreen.rules.d10.character.sheet import Fear, Sheet, players_see_rolls, replaced, require_conscious
from gmscreen.rules.d10.combat.turn_order import move_behind_the_feared, pack_of
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.rolls.checks import roll_under
from gmscreen.rules.d10.rolls.dice import Adjustments
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import HOUR, Due, Game, Label, Name, OneOf, Refusal, command, falls_due, fold, match, span

RULE = "d10.fear"
WHOLE_KINDS = ("zombies", "armed-people")
"""A fear of one of these kinds covers every such foe, whatever it is called. One of spiders covers no dog."""


def _things_to_fear(game: Game) -> list[str]:
    known = [fear.name for who in game.all(Sheet) for fear in who.fears]
    return list(dict.fromkeys(["zombies", *known, *(pack_of(foe) for foe in foes(game)), "armed people", "creatures"]))


def _kinds(game: Game) -> dict[str, str]:
    return {kind: span(hours * HOUR) for kind, hours in game.rules(D10Rules).fear.hours.items()}


FearKind = Annotated[str, OneOf(_kinds)]


@command("fear Mara zombies", "fear all cellar kind=place mod=-1", rule=RULE, odds=True)
def fear(
    game: Game,
    who: Sheet,
    of: Annotated[Name, OneOf(_things_to_fear, others=True), Label("Of what")],
    *,
    kind: FearKind | None = None,
    options: CheckOptions,
    adjustments: Adjustments,
) -> None:
    """Roll strictly under Willpower, or be afraid for hours or days by the margin."""
    require_conscious(game, who)
    if who.zombie:
        game.say(f"{who} is a zombie, and fears nothing.", "d10.zombies")
        game.result(outcome="success", margin=0, hours=0)
        return
    meant = [other for other in game.all(Sheet) if fold(of) in (fold(other.name), fold(pack_of(other)))]
    if meant and all(other.hidden for other in meant):
        game.secret = True
    against = adjustments.add_to(game, who, target(game, who, "wil", (*options.about, of, "fear")))
    edge = options.edge(game, who, about=(of, "fear"))
    rolled = roll_under(game, who, "wil", against, f"facing {_named(game, of) or of}", edge, strictly=True, rule=RULE)
    if rolled.outcome == "success":
        game.result(margin=0, hours=0)
        return
    highest_success = against.value - 1
    margin = max(1, rolled.face - highest_success)
    kind = kind or _kind_of(game, who, of, someone=bool(meant))
    hours = margin * game.rules(D10Rules).fear.hours[kind]
    game.result(margin=margin, hours=hours)
    if hours:
        covers = kind if kind in WHOLE_KINDS and not meant else ""
        _frighten(game, who, of, hours * HOUR, margin, covers)


def _named(game: Game, name: str) -> Sheet | None:
    return next((who for who in game.all(Sheet) if fold(who.name) == fold(name)), None)


def _feared(game: Game, fear: Fear) -> str:
    """What is feared, for a sentence. A person is a mention, so that a hidden one is kept from the players."""
    return f"{game.find(Sheet, fear.whom) or fear.name}"


def _kind_of(game: Game, who: Sheet, of: str, *, someone: bool) -> str:
    """Asked only where the name does not say."""
    kinds = _kinds(game)
    for kind in kinds:
        if kind.removesuffix("s") == fold(of).removesuffix("s"):
            return kind
    if someone:
        return "creature"
    return game.ask(f"What kind of thing is {of}?", kinds, who)


def _frighten(game: Game, who: Sheet, of: str, seconds: int, margin: int, covers: str) -> None:
    """A fear that is there already lasts until the later of the two ends."""
    old = next((each for each in who.fears if fold(each.name) == fold(of)), None)
    whom = _named(game, of)
    new = Fear(name=of, whom=whom.id if whom else None, since=game.now, until=game.now + seconds, hidden=game.secret)
    new = new.but(covers=covers)
    if old:
        new = new.but(until=max(new.until, old.until))
        who.fears = replaced(who.fears, old, new)
    else:
        who.fears += (new,)
    headline = f"{who} fears {_feared(game, new)} for {span(new.until - game.now)}."
    game.say(headline, tone="bad", working=f"failed by {margin}", public=players_see_rolls(who))
    move_behind_the_feared(game, who)


@command("approach Mara", "approach Mara cellar", rule=RULE, odds=True)
def approach(game: Game, who: Sheet, fear: str = "", *, options: CheckOptions, adjustments: Adjustments) -> None:
    """Try to move toward something feared: a harder Willpower check, and then only at half speed."""
    require_conscious(game, who)
    fears = {each.name: each for each in who.fears}
    if not fears:
        raise Refusal(f"{who} is afraid of nothing, and needs no check.")
    if not fear:
        fear = game.ask("Toward what?", list(fears), who) if len(fears) > 1 else next(iter(fears))
    name = match(fear, fears, f"fear of {who}:")
    against = target(game, who, "wil", (*options.about, name, "fear"))
    against.add("afraid", -game.rules(D10Rules).fear.approach)
    edge = options.edge(game, who, about=(name, "fear"))
    against = adjustments.add_to(game, who, against)
    purpose = f"nearing {_feared(game, fears[name])}"
    rolled = roll_under(game, who, "wil", against, purpose, edge, strictly=True, rule=RULE)
    feet = move(game, who).value // 2 if rolled.outcome == "success" else 0
    if feet:
        game.say(f"{who} moves {feet} ft closer.", public=players_see_rolls(who))
    else:
        game.say(f"{who} gets no closer.", public=players_see_rolls(who))
    game.result(feet=feet)


@falls_due(Sheet)
def fears_due(game: Game, who: Sheet) -> Iterator[Due]:
    for each in who.fears:
        seen = who.in_party and not each.hidden
        end = partial(_end_fear, game, who, each, seen)
        yield Due(each.until, f"fear of {_feared(game, each)} ends", end, RULE, seen, "good", who=who)


def _end_fear(game: Game, who: Sheet, fear: Fear, seen: bool) -> None:
    who.fears = replaced(who.fears, fear)
    game.say(f"{who}: no longer afraid of {_feared(game, fear)}.", tone="good", public=seen)
