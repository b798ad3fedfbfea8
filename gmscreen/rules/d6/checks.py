"""Tests."""

from gmscreen.rules.common.people.party import require_able
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Edge, Event, Game, Person, Task, Tone, attempt, command, listed

from .actions import spend_action
from .sheet import D6Rules, Sheet, d6_trial

A_TEST = "a test"


def roll_test(game: Game, who: Person, purpose: str, edge: Edge, needs: int, target: Person | None = None) -> str:
    """Roll and say it. The outcome is `success` or `failure`, which with a `target` is a hit or a miss."""
    rolled = attempt(game, d6_trial(needs, game.rules(D6Rules).dice[edge]), purpose, who)
    tone: Tone = "good" if rolled.outcome == "success" else "bad"
    working = "declared"
    if rolled.faces:
        working = f"rolled {listed(rolled.faces)}, needing a {needs}"
    headline = _headline(who, purpose, target, succeeded=rolled.outcome == "success")
    event = Event("check", who.id, rolled.outcome)
    game.say(headline, "d6.test", tone=tone, working=working, event=event, public=who.in_party)
    game.result(outcome=rolled.outcome, dice=list(rolled.faces), edge=edge)
    return rolled.outcome


def _headline(who: Person, purpose: str, target: Person | None, *, succeeded: bool) -> str:
    if target:
        verb = "hits" if succeeded else "misses"
        attacker = f"An attack by {who}" if who.count > 1 else f"{who}"
        return f"{attacker} {verb} {target}."
    verb = "succeeds" if succeeded else "fails"
    return f"{who} {verb}." if purpose == A_TEST else f"{who} {verb} at {purpose}."


@command("check Mara", "check Mara adv about=climbing", key="c", rule="d6.test", odds=True)
def check(game: Game, who: Sheet, *, options: CheckOptions) -> None:
    """Make a test: any 5 or 6 succeeds."""
    require_able(game, who)
    spend_action(game, who)
    purpose = A_TEST
    if options.about:
        purpose += f" of {listed(options.about)}"
    game.core.check(game, who, Task(purpose, edge=options.edge(game, who)))
