"""One ruling for all the attacks that a fighter, or a group of foes, makes on one target."""

from collections.abc import Callable

from gmscreen.rules.kernel import Game, Person, counted

from .blows import blow_struck, reaching

NOISE_RULES = ("table.noise", "siege.noise")


def each_attacks(game: Game, who: Person, target: Person, attack: Callable[[], int | None]) -> None:
    """Call `attack` for each of them that reaches the target. It returns the damage, or None if it missed.

    A result that the GM declares holds for them all. `last.` has the best attack's outcome, and all the damage.
    """
    first_part = len(game.parts)
    blow_struck(game, who, target)
    about_the_noise = game.parts[first_part:]
    if who.count == 1:
        attack()
    else:
        _group_attacks(game, who, target, attack)
    # The attack is the news, so all that was said of the noise goes last, in the order that it was said.
    since = game.parts[first_part + len(about_the_noise) :]
    about_the_noise += [part for part in since if part.rule in NOISE_RULES]
    game.parts[first_part:] = [*(part for part in since if part.rule not in NOISE_RULES), *about_the_noise]


def _group_attacks(game: Game, who: Person, target: Person, attack: Callable[[], int | None]) -> None:
    attackers = reaching(game, who)
    declared = game.inputs.result
    first_part = len(game.parts)
    hits: list[int] = []
    outcome = None
    made = 0
    while made < attackers and not target.gone:
        game.inputs.result = declared
        made += 1
        dealt = attack()
        if dealt is not None:
            hits.append(dealt)
        if dealt is not None or not hits:
            outcome = game.value["outcome"]
    game.result(outcome=outcome, attacks=made, hits=len(hits), damage=sum(hits))
    headline = f"{who}: {counted(made, 'attack')} on {target}, {counted(len(hits), 'hit')}."
    game.say(headline, "table.foes", tone="bad" if hits else "good")
    game.parts.insert(first_part, game.parts.pop())
