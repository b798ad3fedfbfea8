"""The tables of things: weapons, armour, recipes, loot and books."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection, Score
from gmscreen.rules.siege.survivors.numbers import NOTHING, Goods, Keyed, Shift, Some, covering
from gmscreen.rules.siege.survivors.sheet import SkillLevel


class WeaponTier(RulesSection):
    damage: Count
    energy: Score


class GearKind(RulesSection):
    """Anything that wears out. A melee weapon has a tier, a firearm its ammunition, and armour a slot."""

    durability: Positive | None = None
    tier: str = ""
    ammunition: str = ""
    slot: Literal["", "head", "body"] = ""
    protection: Score | None = None
    bladed: bool = False


class Wear(RulesSection):
    durability: Positive
    protection: Score
    worn_percent: Score
    damaged_percent: Score
    breaks: Score
    whetstone: Count
    patch: Count
    botched: Count


class Slots(RulesSection):
    pockets: Count
    bag: Count
    bags: tuple[str, ...]
    pack_animal: Count
    vehicle: Count


class Recipe(RulesSection):
    parts: Goods = NOTHING
    tools: tuple[str, ...] = ()
    instead: Mapping[str, str] = {}
    """What may stand in for a part."""
    skill: str = ""
    level: SkillLevel = "practicing"
    makes: str = ""
    """The item, where it is not the recipe's own name."""
    yields: Annotated[int, Field(ge=1, le=1000)] = 1
    smell: str = ""


class LootTable(RulesSection):
    common: Some[str]
    uncommon: Some[str]
    rare: Some[str]
    flavour: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    """What marks a place's name as of this kind."""


class LootDraws(RulesSection):
    draws: Annotated[int, Field(ge=0, le=50)]
    common: Score
    uncommon: Score


class Looting(RulesSection):
    untouched: LootDraws
    looted: LootDraws
    depleted_after: Positive
    bulk: tuple[str, ...]
    bulk_dice: Notation
    rounds: Notation
    flavour_percent: Score
    hope_items: tuple[str, ...]
    stories: Some[str]


class Comfort(RulesSection):
    """A book, an instrument or a keepsake, and what an evening with it does."""

    effect: Literal["comfort", "manual", "lore", "hope", "music", "keepsake"]
    stress: Shift = 0
    morale: Shift = 0
    skills: tuple[str, ...] = ()
    says: str = ""
    scent: Count = 0
    used_up: bool = False
    ill_omen: Score = 0


class ItemRules(RulesFile):
    file = "siege/items"
    prefix = "siege"
    weapon_tiers: Annotated[Mapping[str, WeaponTier], covering("improvised")]
    gear: Mapping[str, GearKind]
    wear: Wear
    slots: Slots
    recipes: Keyed[Recipe]
    barricade: Score
    rough_work_noise: Count
    looting: Looting
    loot: Annotated[Mapping[str, LootTable], covering("house")]
    books: Keyed[Comfort]
    comforts: Mapping[str, Comfort]

    @model_validator(mode="after")
    def _tiers_exist(self) -> Self:
        for name, kind in self.gear.items():
            if kind.tier and kind.tier not in self.weapon_tiers:
                raise ValueError(f"the tier of {name} must be one of: {', '.join(self.weapon_tiers)}")
        return self
