"""The status block: what the players may know, as text to paste."""

from fractions import Fraction

from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Game, command, number
from gmscreen.rules.night.base import perimeter_status, security_tier
from gmscreen.rules.siege.base.problems import problems, sanitation_tier
from gmscreen.rules.siege.food.pantry import STAPLES, Staple, kinds_of, supply
from gmscreen.rules.siege.items.names import name_in
from gmscreen.rules.siege.survivors.sheet import Sheet, survivors
from gmscreen.rules.siege.survivors.stress import mood
from gmscreen.rules.siege.world import World

from .actions import get_actions


def known_supply(game: Game, staple: Staple) -> Fraction:
    """Without what anyone hidden carries."""
    carried = (item for who in survivors(game) if who.hidden and not who.team for item in held_by(game, who))
    return supply(game, staple) - sum(item.count for item in carried if name_in(kinds_of(game, staple), item.name))


def survivor_status(game: Game, who: Sheet) -> list[str]:
    facts = [f"PE: {who.pe}/100", f"Stress: {who.stress}/100", f"Nourishment: {who.nourishment.title()}"]
    if not who.player:
        facts.append(f"Morale: {mood(game, who).title()}")
    injuries = ", ".join(injury.name for injury in who.injuries if not injury.hidden) or "None"
    return [*facts, f"Injuries: {injuries}"]


def status_lines(game: Game) -> list[str]:
    unfinished = [each for each in game.all(Project) if not each.done and not each.hidden]
    projects = ", ".join(f"{each.name} (Day {each.progress} of {each.need})" for each in unfinished)
    stores = " | ".join(f"{staple.title()}: {number(known_supply(game, staple))}" for staple in STAPLES)
    return [
        f"Day {game.day} | {game.clock.time_of(game.now)} | "
        f"Actions Remaining: {get_actions(game)} | Weather: {game.one(World).weather}",
        "SURVIVOR STATUS",
        *(f"{who.name}: {' | '.join(survivor_status(game, who))}" for who in survivors(game) if not who.hidden),
        "BASE STATUS",
        f"Security: {security_tier(game).title()} | Perimeter: {perimeter_status(game)}",
        f"Sanitation: {sanitation_tier(game).title()}",
        f"Critical Resources: {stores}",
        f"Ongoing Problems: {', '.join(problems(game)) or 'None'}",
        f"Active Projects: {projects or 'None'}",
    ]


@command("status", rule="siege.status", effect="question")
def status(game: Game) -> None:
    """The status block, to paste to the players. It holds no secret."""
    lines = status_lines(game)
    game.value = "\n".join(lines)
    if game.inputs.options.asks:  # The screen breaks its own lines.
        for line in lines:
            game.tell(line)
    else:
        game.tell(game.value)
