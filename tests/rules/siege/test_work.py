"""Crafting, projects, the garden, outings and upkeep."""

import pytest

RECIPES = [
    ("crude-spear", "stick=1 shard-of-glass=1", "crafting=practicing", "crude-spear", 1),
    ("crude-spear", "stick=1 scrap-metal=1", "crafting=practicing", "crude-spear", 1),
    ("bandages", "cloth-scraps=1 antiseptics=1", "first-aid=practicing", "sterile-bandages", 2),
    ("torch", "stick=1 cloth-scraps=1", "", "torch", 1),
    ("water-filter", "cloth-scraps=2 scrap-metal=1", "crafting=learned", "water-filter", 1),
    ("brace", "scrap-wood=3 nails=1", "shelter-building=practicing", "brace", 1),
    ("alert", "scrap-metal=2 twine=1", "", "noise-maker-alert", 1),
    ("snare", "twine=1 scrap-wood=1", "crafting=practicing", "simple-snare-trap", 1),
    ("pit", "scrap-wood=3 twine=1", "crafting=learned", "spike-pit-trap", 1),
    ("reinforced-section", "scrap-wood=2 scrap-metal=1", "shelter-building=practicing", "reinforced-section", 1),
    ("tool-repair-kit", "scrap-metal=1 duct-tape=1", "tool-maintenance=learned", "tool-repair-kit", 1),
    ("armor-patch-kit", "cloth-scraps=1 duct-tape=1", "crafting=practicing", "armor-patch-kit", 1),
    ("stew", "fresh-vegetables=2 water=1", "firecraft=practicing", "hearty-vegetable-stew", 1),
    ("preserved", "fresh-vegetables=3", "food-preservation=practicing", "canned-goods", 1),
    ("barricade", "scrap-wood=4 nails=2", "crafting=learned", "basic-barricade-section", 1),
]


@pytest.mark.rule("siege.crafting")
@pytest.mark.parametrize(("recipe", "parts", "skill", "made", "count"), RECIPES)
def test_each_recipe_takes_its_parts_and_its_skill(duo, recipe, parts, skill, made, count):
    gm = duo("set stock.simple-tools=1 " + " ".join(f"stock.{part}" for part in parts.split()))
    if skill:
        gm.refuses(f"craft Ana {recipe}")
        gm.do(f"set Ana.skills.{skill}")
    gm.do(f"craft Ana {recipe}" + " dice=60" * skill.endswith("practicing"))
    assert (gm["stock"], gm["Ana.pe"]) == ({"simple-tools": 1, made: count}, 49)


@pytest.mark.rule("siege.crafting")
def test_a_failure_wastes_the_parts(duo):
    gm = duo("set stock.twine=1 stock.scrap-wood=1 Ana.skills.crafting=practicing", "craft Ana snare dice=76")
    assert gm["stock"] == {}


@pytest.mark.rule("siege.crafting")
def test_a_whetstone_gives_a_blade_fifteen(duo):
    gm = duo("gain hatchet", "gain baseball-bat", "gain whetstone", "set durability.hatchet=3 durability.baseball=3")
    gm.refuses("sharpen Ana baseball")
    gm.do("sharpen Ana hatchet")
    assert (gm["durability.hatchet"], gm["durability.whetstone"], gm["Ana.pe"]) == (18, 9, 49)


@pytest.mark.rule("siege.crafting", "siege.skills")
def test_a_kit_restores_a_tier_and_a_learned_repair_everything(duo):
    gm = duo(
        "gain hatchet", "gain tool-repair-kit", "gain simple-tools", "set durability.hatchet=2", "patch Ana hatchet"
    )
    assert (gm["durability.hatchet"], gm["badges"]) == (12, ["Resourceful Repair"])
    gm.do("repair Ben hatchet dice=99")
    assert (gm["durability.hatchet"], gm["noise"]) == (10, 20)
    gm.do("set Ana.skills.tool-maintenance=learned", "repair Ana hatchet")
    assert gm["durability.hatchet"] == 20


@pytest.mark.rule("siege.crafting", "siege.nourishment")
def test_a_stew_gives_ten_pe_and_morale(duo):
    gm = duo("gain hearty-vegetable-stew", "eat Ben")
    assert (gm["Ben.pe"], gm["Ben.morale"]) == (60, 75)


@pytest.mark.rule("siege.perimeter", "siege.security", "siege.crafting")
def test_defences_take_a_major_action_and_the_crafted_item(duo):
    gm = duo("set stock.twine=1 stock.scrap-wood=1 Ana.skills.crafting=learned", "gain basic-barricade-section")
    assert "craft" in gm.refuses("deploy snare")
    gm.do("craft Ana snare", "deploy snare", "barricade")
    assert (gm["perimeter.1.skilled"], gm["security"], gm["actions"], gm["Ana.pe"]) == (True, 30, 1, 29)


@pytest.mark.rule("siege.projects")
def test_a_helper_pays_the_same_and_learns_and_finishing_lifts_morale(duo):
    gm = duo(
        "house siege.delegation.actions=4",
        "problem no-water",
        "project Rain kind=rainwater",
        *["work Rain Ana helper=Ben"] * 2,
    )
    assert (gm["Rain.done"], gm["Ben.pe"], gm["Ben.practice.shelter-building"]) == (True, 30, 2)
    assert (gm["Ben.morale"], gm["problems"], gm["badges"]) == (85, [], ["Water Guardian"])
    gm.do("dawn")
    assert gm["stock.rainwater"] == 2
    gm.do("set weather=drought", "dawn")
    assert gm["stock.rainwater"] == 2


@pytest.mark.rule("siege.projects", "gritty.projects")
def test_a_project_by_tests_is_a_major_action_too(duo):
    gm = duo("project Truck need=2", "work Truck Ana dice=40")
    assert (gm["Truck.progress"], gm["actions"]) == (1, 2)


@pytest.mark.rule("siege.projects", "siege.garden")
def test_a_kitchen_garden_yields_after_two_days(duo):
    gm = duo("set stock.seeds=1 stock.water=20 stock.food=20 stock.fertilizer=2")
    gm.refuses("build garden Ana")
    gm.do("set Ana.skills.gardening=practicing", "build garden Ana", "dawn")
    assert gm["scent"] == 20
    gm.refuses("garden harvest Ana")
    gm.do("dawn", "garden harvest Ana")
    assert (gm["stock.fresh-vegetables"], gm["garden.soil"]) == (5, 45)
    gm.do("garden fertilize Ana")
    assert gm["garden.soil"] == 65


@pytest.mark.rule("siege.projects", "siege.garden")
def test_pioneers_give_cover_and_then_mulch(duo):
    gm = duo("gain pioneer-species-whips", "gain water", "set scent=30 noise=30", "build pioneers Ana")
    assert (gm["scent"], gm["noise"]) == (20, 20)
    gm.refuses("garden mulch Ana")
    gm.do("set day=4", "garden mulch Ana")
    assert (gm["garden.soil"], gm["scent"]) == (90, 30)
    assert set(gm["badges"]) == {"Master Gardener", "Soil Builder"}


@pytest.mark.rule("siege.garden")
@pytest.mark.parametrize(
    ("when", "haul", "state"),
    [
        ("month=july", {"fresh-vegetables": 5}, "fallow"),
        ("month=april", {}, "neglected"),
        ("month=january", {"seeds": 2}, "barren"),
        ("month=january latitude=-40", {"fresh-vegetables": 5}, "fallow"),
    ],
)
def test_the_garden_of_opportunity(duo, when, haul, state):
    gm = duo(f"set {when}", "location Plot kind=garden", f"scavenge Ana Plot dice=99{',2' * bool(haul)}")
    assert (gm["stock"], gm["garden.state"]) == (haul, state)


@pytest.mark.rule("siege.garden", "siege.damage")
def test_a_breach_tramples_an_unfenced_garden(duo):
    gm = duo("garden restore Ana", "gain seeds", "gain fertilizer", "set Ana.skills.gardening=practicing")
    gm.do("garden plant Ana radishes dice=1", "siege baseline=5 dice=1")
    assert (gm["garden.trampled"], gm["garden.plants.1.days"]) == (True, 3)
    gm.do("undo", "project Fence kind=fence force", "set Fence.progress=2", "siege baseline=5 dice=1")
    assert gm["garden.trampled"] is False


@pytest.mark.rule("siege.garden", "siege.weather")
def test_a_drought_doubles_what_the_garden_drinks(duo):
    gm = duo(
        "garden restore Ana",
        "garden plant Ana radishes force",
        "set weather=drought stock.water=3",
        "step growth force",
    )
    assert gm["stock.water"] == 1
    gm.do("step growth force")
    assert gm["garden.plants"] == []


@pytest.mark.rule("siege.travel")
@pytest.mark.parametrize(
    ("before", "how", "chance"),
    [
        ("Ana.pe=50", "with=Ben", 0.4),
        ("Ana.pe=50", "with=Ben quiet", 0.15),
        ("Ana.pe=50", "", 0.55),
        ("actions=1", "with=Ben", 0.5),
    ],
)
def test_the_chance_of_an_encounter(duo, before, how, chance):
    gm = duo("location Flats", f"set {before}")
    assert gm.campaign.preview(f"scavenge Ana Flats {how}").chance == (pytest.approx(chance), "encounter")


@pytest.mark.rule("siege.travel")
def test_beyond_walking_range_takes_the_vehicle_and_its_fuel(duo):
    gm = duo("location Depot miles=6", "location Coast miles=11")
    assert "vehicle" in gm.refuses("scavenge Ana Depot")
    gm.do("set world.vehicle=van fuel=50", "scavenge Ana Depot dice=99")
    assert (gm["fuel"], gm["actions"]) == (38, 1)
    gm.refuses("scavenge Ben Coast")


@pytest.mark.rule("siege.travel", "siege.badges")
def test_a_party_that_meets_something_stays_out_until_it_is_settled(duo):
    gm = duo("location Flats", "scavenge Ana Flats dice=1")
    haul = gm["last.haul"]
    assert (gm["stock"], gm["next-step"], gm["time"]) == ({}, "choice", "06:00")
    gm.do("dismiss", "next")
    assert (gm["stock"], gm["Ana.team"], gm["time"]) == (haul, None, "10:20")
    gm.do("crisis unseen", "choose 1")
    assert "Silent Success" in gm["badges"]


@pytest.mark.rule("siege.loot")
def test_four_draws_then_two_and_nothing_after_the_fourth_visit(duo):
    gm = duo("location Library", "house siege.looting.flavour-percent=0", "gain backpack", "set month=june Ana.pe=100")
    gm.do("scavenge Ana Library dice=99,70,71,95,96")
    assert (gm["stock.first-aid-kit"], gm["stock.local-map"], gm["Library.state"]) == (2, 1, "looted")
    assert gm["Ben.morale"] >= 80
    gm.do("scavenge Ana Library dice=99,91,99")
    assert gm["stock.first-aid-kit"] == 4
    gm.do("scavenge Ana Library dice=99", "scavenge Ana Library dice=99")
    assert gm["Library.state"] == "depleted"
    gm.do("set Ana.actions=1", "scavenge Ana Library dice=99")
    assert gm["last.haul"] == {}


@pytest.mark.rule("siege.loot")
@pytest.mark.parametrize(("setting", "die", "meat"), [("urban", 20, 1), ("urban", 36, 0), ("rural", 40, 7)])
def test_hunting_pays_in_the_country(duo, setting, die, meat):
    gm = duo(f"set world.setting={setting}", f"hunt Ana dice=99,{die}{',2' * bool(meat)}")
    assert gm["stock.fresh-meat"] == meat


@pytest.mark.rule("siege.inventory")
@pytest.mark.parametrize(("bags", "stacks"), [(0, 2), (1, 3)])
def test_pockets_hold_two_stacks_and_a_bag_more(duo, bags, stacks):
    gm = duo("location Library", "house siege.looting.flavour-percent=0", f"set stock.backpack={bags}")
    gm.do("house siege.loot.office.common=paper", "scavenge Ana Library dice=99,1,1,71,96")
    assert len(gm["last.haul"]) == stacks


@pytest.mark.rule("siege.inventory")
def test_fresh_food_spoils_and_a_large_store_of_it_smells(duo):
    gm = duo("set stock.fresh-berries=5 stock.water=9", "dawn")
    assert (gm["stock.fresh-berries"], gm["stock.spoiled-food"], gm["scent"]) == (0, 3, 15)
    gm.do("dump Ana")
    assert (gm["stock.spoiled-food"], gm["scent"]) == (0, 0)


@pytest.mark.rule("siege.sanitation")
def test_each_human_fouls_the_base_and_compost_halves_it(duo):
    gm = duo("add Rex animal=dog", "step sanitation")
    assert gm["sanitation"] == 56
    gm.do("undo", "build compost Ana", "build compost Ana", "clean Ben", "step sanitation")
    assert gm["sanitation"] == 73


@pytest.mark.rule("siege.sanitation")
@pytest.mark.parametrize(("chore", "die", "sick"), [(True, 30, 1), (True, 31, 0), (False, 45, 1), (False, 46, 0)])
def test_poor_sanitation_sickens_more_without_the_chore(duo, chore, die, sick):
    gm = duo("set sanitation=40", *["chore Ana"] * chore, f"step sanitation dice={die}")
    assert len(gm["Ana.injuries"] + gm["Ben.injuries"]) == sick


@pytest.mark.rule("siege.infrastructure")
def test_the_tap_runs_until_day_eight(duo):
    gm = duo("set day=7", "tap Ana")
    assert gm["stock.water"] == 2
    gm.refuses("tap Ben")
    gm.do("dawn")
    assert gm["problems"] == ["No Clean Water", "No Power"]
    assert "dry" in gm.refuses("tap Ana")
    gm.do("gain rainwater 3")
    gm.refuses("purify Ana")
    gm.do("gain car-battery", "fix Ana power", "purify Ana")
    assert (gm["problems"], gm["stock.water"]) == (["No Clean Water"], 3)


@pytest.mark.rule("gritty.projects")
def test_any_one_of_a_projects_traits_fits(duo):
    gm = duo("set Ben.traits=builder", "project Fence need=2 trait=strong,builder")
    assert (gm.value("odds work Fence Ben"), gm.value("odds work Fence Ana")) == (0.4, 0.16)
