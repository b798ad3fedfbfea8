"""Fear: the check, what it costs while it lasts, and walking toward it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from gmscreen.rules.common.people.party import foes
from gmscreen.rules.d10.character.scores import move, target
from gmscreen.rules.d10.character.sheet import Fear, Sheet, in_view, replaced, require_conscious
from gmscreen.rules.d10.combat.turn_order import fall_back, pack_of
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.d10.rolls.checks import roll_under
from gmscreen.rules.d10.rolls.dice import Shift
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import HOUR, Due, Game, Label, Name, OneOf, Refusal, command, falls_due, fold, match, span

RULE = "d10.fear"


def _frights(game: Game) -> list[str]:
    known = [fear.name for who in game.all(Sheet) for fear in who.fears]
    return list(dict.fromkeys(["zombies", *known, *(pack_of(foe) for foe in foes(game))]))


def _kinds(game: Game) -> dict[str, str]:
    return {kind: span(hours * HOUR) for kind, hours in game.rules(D10Rules).fear.hours.items()}


Kind = Annotated[str, OneOf(_kinds)]


@command("fear Mara zombies", "fear all cellar kind=place mod=-1", rule=RULE, odds=True)
def fear(
    game: Game,
    who: Sheet,
    of: Annotated[Name, OneOf(_frights, others=True), Label("Of what")],
    *,
    kind: Kind | None = None,
    options: CheckOptions,
    shift: Shift,
) -> None:
    """Roll strictly under Willpower, or be afraid for hours or days by the margin."""
    require_conscious(game, who)
    if who.zombie:
        game.say(f"{who} is a zombie, and fears nothing.", "d10.zombies")
        game.result(outcome="success", margin=0, hours=0)
        return
    meant = [other for other in game.all(Sheet) if fold(of) in (fold(other.name), fold(pack_of(other)))]
    game.secret = game.secret or (bool(meant) and all(other.hidden for other in meant))
    against = shift.onto(game, who, target(game, who, "wil", (*options.about, of, "fear")))
    edge = options.edge(game, who, about=(of, "fear"))
    rolled = roll_under(game, who, "wil", against, f"facing {of}", edge, strictly=True, rule=RULE)
    margin = 0 if rolled.outcome == "success" else max(1, rolled.face - (against.value - 1))
    hours = margin and margin * game.rules(D10Rules).fear.hours[kind or _kind_of(game, who, of, someone=bool(meant))]
    game.result(margin=margin, hours=hours)
    if hours:
        _frighten(game, who, of, hours * HOUR, margin)


def _kind_of(game: Game, who: Sheet, of: str, *, someone: bool) -> str:
    """Asked only where the name does not say."""
    kinds = _kinds(game)
    if fold(of) in kinds:
        return fold(of)
    return "creature" if someone else game.ask(f"What kind of thing is {of}?", kinds, who)


def _frighten(game: Game, who: Sheet, of: str, seconds: int, margin: int) -> None:
    """A fear that is there already lasts until the later of the two ends."""
    old = next((each for each in who.fears if fold(each.name) == fold(of)), None)
    whom = next((other for other in game.all(Sheet) if fold(other.name) == fold(of)), None)
    until = max(game.now + seconds, old.until if old else 0)
    new = Fear(name=of, whom=whom.id if whom else None, since=game.now, until=until, hidden=game.secret)
    who.fears = replaced(who.fears, old, new) if old else (*who.fears, new)
    said = f"{who} fails by {margin}, and fears {of} for {span(until - game.now)}."
    game.say(said, tone="bad", public=in_view(who))
    fall_back(game, who)


@command("approach Mara", "approach Mara cellar", rule=RULE, odds=True)
def approach(game: Game, who: Sheet, fear: str = "", *, options: CheckOptions, shift: Shift) -> None:
    """Try to move toward something feared: a harder Willpower check, and then only at half speed."""
    require_conscious(game, who)
    fears = {each.name: each for each in who.fears}
    if not fears:
        raise Refusal(f"{who} is afraid of nothing, and needs no check.")
    if not fear:
        fear = game.ask("Toward what?", list(fears), who) if len(fears) > 1 else next(iter(fears))
    name = match(fear, fears, f"fear of {who}:")
    against = target(game, who, "wil", (*options.about, name, "fear")).add(
        "afraid", -game.rules(D10Rules).fear.approach
    )
    edge = options.edge(game, who, about=(name, "fear"))
    against = shift.onto(game, who, against)
    rolled = roll_under(game, who, "wil", against, f"nearing {name}", edge, strictly=True, rule=RULE)
    feet = move(game, who).value // 2 if rolled.outcome == "success" else 0
    game.say(f"{who} moves {feet} ft closer." if feet else f"{who} gets no closer.", public=in_view(who))
    game.result(feet=feet)


@falls_due(Sheet)
def fears_pass(game: Game, who: Sheet) -> Iterator[Due]:
    for each in who.fears:
        seen = not (who.foe or each.hidden)
        yield Due(
            each.until, f"{who}: fear of {each.name} ends", partial(_pass, game, who, each, seen), RULE, seen, "good"
        )


def _pass(game: Game, who: Sheet, fear: Fear, seen: bool) -> None:
    who.fears = replaced(who.fears, fear)
    game.say(f"{who}: no longer afraid of {fear.name}.", tone="good", public=seen)
