"""Making things, and mending them."""

from typing import Annotated

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.stock.items import Item, at_hand, lacking, pay, shown, usual_name, within_reach
from gmscreen.rules.kernel import Game, OneOf, Refusal, Sum, command, readable, words
from gmscreen.rules.night.meters import start_smell
from gmscreen.rules.night.numbers import MeterRules
from gmscreen.rules.siege.day.actions import avoids_fumble, doing
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet, at_base
from gmscreen.rules.siege.survivors.skills import SkillCheck, require_skill, skill_title, try_skill

from .gear import (
    condition,
    full_durability,
    has,
    kind_of,
    match_loosely,
    pieces,
    receive,
    set_durability_left,
    wear,
    wearable_names,
)
from .names import name_in
from .numbers import ItemRules, Recipe

RULE = "siege.crafting"
Wearable = Annotated[str, OneOf(wearable_names)]


def parts_for(game: Game, recipe: Recipe, who: Sheet | None) -> dict[str, int]:
    """Its parts, with a stand-in wherever that helps."""
    parts: dict[str, int] = {}
    for name, count in recipe.parts.items():
        other = recipe.instead.get(name)
        used = name
        if other and at_hand(game, name, who) < count <= at_hand(game, other, who):
            used = other
        parts[used] = parts.get(used, 0) + count
    return parts


def missing(game: Game, recipe: Recipe, who: Sheet | None) -> str:
    """What stands between the group, or one survivor, and a recipe."""
    short = lacking(game, {**parts_for(game, recipe, who), **dict.fromkeys(recipe.tools, 1)}, who)
    wants = []
    if short:
        wants.append(shown(short))
    crafters = [who] if who else at_base(game)
    if recipe.skill and not any(each.knows(recipe.skill, recipe.level) for each in crafters):
        crafter = "someone practicing" if recipe.level == "practicing" else "someone who has learned"
        wants.append(f"{crafter} {skill_title(recipe.skill)}")
    return ", ".join(wants)


@readable()
def craftable(game: Game) -> list[str]:
    return [name for name, recipe in game.rules(ItemRules).recipes.items() if not missing(game, recipe, None)]


def what_each_lacks(game: Game) -> dict[str, str]:
    """By recipe, from the stock. It is empty for one that can be made now."""
    recipes = game.rules(ItemRules).recipes
    return game.state.cached(what_each_lacks, lambda: {name: missing(game, recipes[name], None) for name in recipes})


def _recipes(game: Game) -> dict[str, str]:
    """What can be made now, and then what the others lack."""
    lacks = what_each_lacks(game)
    ready = {name: "" for name, wanted in lacks.items() if not wanted}
    return ready | {name: f"lacks {wanted}" for name, wanted in lacks.items() if wanted}


@command("craft Ana water-filter", "craft Ana snare", rule=RULE, odds=True)
def craft(game: Game, who: Actor, item: Annotated[str, OneOf(_recipes, others=True)]) -> None:
    """Make something from a recipe, as a minor action. A practicing crafter rolls, and a learned one succeeds."""
    rules = game.rules(ItemRules)
    word = name_in(rules.recipes, item) or usual_name(game, item)
    name = match_loosely(word, rules.recipes, "recipe")
    recipe = rules.recipes[name]
    with doing(game, [who], Effort(f"making {words(name)}", "minor")):
        if recipe.skill:
            require_skill(game, who, recipe.skill, recipe.level)
        for tool in recipe.tools:
            game.require(has(game, tool, who), f"This takes {words(tool)}, which it does not use up")
        parts = parts_for(game, recipe, who)
        pay(game, parts, who)
        outcome = "success"
        if recipe.skill and not game.force:
            sure = Sum("learned", 100) if who.knows(recipe.skill, "learned") else None
            outcome = try_skill(game, who, SkillCheck(f"making {words(name)}", recipe.skill, sure, rule=RULE))
        if outcome == "failure" and who.is_("resourceful"):
            game.tell(f"{who} takes it apart again, and saves every piece.", "siege.traits")
            receive(game, parts, who if who.team else None, RULE)
            game.result(outcome="failure")
            return
        if outcome == "failure" or not avoids_fumble(game, who, building=recipe.skill == "shelter-building"):
            game.tell("The parts are wasted.", tone="bad")
            game.result(outcome="failure")
            return
        receive(game, {recipe.makes or name: recipe.yields}, who if who.team else None, RULE)
        game.result(outcome=outcome)
        if outcome == "cost":
            make_noise(game, "rough-work", who, amount=rules.rough_work_noise)
        if recipe.smell in game.rules(MeterRules).smells and not who.team:
            start_smell(game, recipe.smell)


@command("cook Ana", rule=RULE, odds=True)
def cook(game: Game, who: Actor) -> None:
    """Make a vegetable stew. Its smell lasts until dawn."""
    craft(game, who, "hearty-vegetable-stew")


def worst_piece(game: Game, who: Sheet, name: str = "") -> Item | None:
    """The stack with the most worn piece, of this name or of any. That piece becomes the one in use."""
    items = [item for item in within_reach(game, who, name or None) if item.durability]
    items = [item for item in items if min(item.durability) < full_durability(game, item.name)]
    if not items:
        return None
    item = min(items, key=lambda item: 100 * min(item.durability) // full_durability(game, item.name))
    item.durability = tuple(sorted(pieces(game, item)))
    return item


def _to_mend(game: Game, who: Sheet, name: str) -> Item:
    if not (item := worst_piece(game, who, name)):
        raise Refusal(f"No {name} within reach of {who} shows any wear.")
    return item


def restore_durability(game: Game, item: Item, left: int) -> None:
    before = item.durability[0]
    left = min(left, full_durability(game, item.name))
    set_durability_left(item, left)
    game.tell(f"{item.name}: now {condition(game, item.name, left)}.", RULE, tone="good", working=f"{before} → {left}")


@command("repair Ana hatchet", rule="siege.skills", odds=True)
def repair(game: Game, who: Actor, item: Wearable) -> None:
    """Make a piece of gear as new, with Tool Maintenance and simple tools. A failure is loud, and does more harm."""
    piece = _to_mend(game, who, item)
    with doing(game, [who], Effort(f"repairing the {piece.name}")):
        game.require(has(game, "simple-tools", who), "This takes simple tools")
        outcome = try_skill(game, who, SkillCheck(f"repairing the {piece.name}", "tool-maintenance"))
        if outcome == "failure":
            wear(game, piece, game.rules(ItemRules).wear.botched)
        elif avoids_fumble(game, who):
            restore_durability(
                game, piece, full_durability(game, piece.name) if outcome == "success" else _one_tier_up(game, piece)
            )


def _one_tier_up(game: Game, item: Item) -> int:
    most = full_durability(game, item.name)
    worn = most * game.rules(ItemRules).wear.worn_percent // 100
    if condition(game, item.name, item.durability[0]) in ("broken", "damaged"):
        return max(worn, item.durability[0])
    return most


@command("patch Ana leather-jacket", "patch Ana hatchet", rule=RULE)
def patch(game: Game, who: Actor, item: Wearable) -> None:
    """Use up a kit: an armor patch kit on armour, or a tool repair kit for one tier of a tool's wear."""
    piece = _to_mend(game, who, item)
    kind = kind_of(game, item)
    with doing(game, [who], Effort(f"patching the {piece.name}", "minor")):
        if kind and kind.slot:
            pay(game, {"armor-patch-kit": 1}, who)
            restore_durability(game, piece, piece.durability[0] + game.rules(ItemRules).wear.patch)
            return
        pay(game, {"tool-repair-kit": 1}, who)
        if condition(game, piece.name, piece.durability[0]) == "damaged":
            award(game, "Resourceful Repair")
        restore_durability(game, piece, _one_tier_up(game, piece))


@command("sharpen Ana hatchet", rule=RULE)
def sharpen(game: Game, who: Actor, item: Wearable) -> None:
    """Put an edge back on a blade, with a whetstone."""
    kind = kind_of(game, item)
    game.require(kind and kind.bladed, f"A whetstone does nothing for the {item}")
    stone = next(iter(within_reach(game, who, "whetstone")), None)
    game.require(stone, "This takes a whetstone")
    piece = _to_mend(game, who, item)
    with doing(game, [who], Effort(f"sharpening the {piece.name}", "minor")):
        restore_durability(game, piece, piece.durability[0] + game.rules(ItemRules).wear.whetstone)
        if stone and not game.force:
            wear(game, stone)
