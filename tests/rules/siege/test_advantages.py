"""Traits, hidden goals, the base's features, the town, a bicycle and the homestead each do something."""

import pytest

from gmscreen.rules.siege.scenes.numbers import Generation, Scenes
from gmscreen.rules.siege.scenes.prompts import cast_for
from tests.seat import Seat


@pytest.fixture
def begun(new):
    start = "begin name=Ana age=30 companions=none setting=urban weather=clear"
    return lambda answers, *lines: new(
        "siege", "house siege.mornings.incursion.vulnerable=0", f"{start} {answers}", *lines
    )


@pytest.mark.rule("siege.traits")
@pytest.mark.parametrize(
    ("trait", "skill", "chance"),
    [
        ("Strong", "strength", 50),
        ("Strong", "foraging", 40),
        ("Skilful", "first-aid", 70),
        ("Skilful", "foraging", 40),
        ("Resourceful", "foraging", 50),
        ("Resourceful", "first-aid", 60),
    ],
)
def test_a_trait_adds_ten_to_its_own_checks(duo, trait, skill, chance):
    gm = duo(f"set Ana.traits={trait} Ana.skills.first-aid=practicing", f"check Ana {skill} dice=1")
    assert gm["last.chance"] == chance


@pytest.mark.rule("siege.traits")
@pytest.mark.parametrize(("trait", "stacks"), [("Loyal", 2), ("Strong", 4)])
def test_the_strong_carry_two_more_stacks(duo, trait, stacks):
    gm = duo(f"set Ana.traits={trait}", "house siege.looting.untouched.draws=30", "location Shed")
    gm.do("scavenge Ana Shed dice=100")
    assert len(gm["last.haul"]) == stacks


@pytest.mark.rule("siege.traits")
def test_the_resourceful_save_a_party_energy_and_a_failure_its_parts(duo):
    gm = duo("set Ben.traits=Resourceful Ben.skills.crafting=practicing", "location Shed")
    gm.do("set stock.twine=1 stock.scrap-wood=1", "craft Ben snare dice=100")
    assert (gm["last.outcome"], gm["stock.twine"], gm["stock.scrap-wood"]) == ("failure", 1, 1)
    gm.do("scavenge Ana Shed with=Ben dice=100")
    assert gm["Ana.pe"] == 50 - 8


@pytest.mark.rule("siege.features")
@pytest.mark.parametrize(
    ("features", "problems", "water"),
    [
        ('"an old well in the yard"', ["No Power"], 4),
        ('"solar panels on the roof"', ["No Clean Water"], 0),
        ('well,"Solar Panels"', [], 4),
        ('"a well stocked larder"', ["No Clean Water", "No Power"], 0),
    ],
)
def test_a_well_and_solar_panels_count_on_day_eight(begun, features, problems, water):
    gm = begun(f"features={features}", "set day=8 stock.water=0", "step event force")
    assert (list(gm["problems"]), gm["stock.water"]) == (problems, water)


@pytest.mark.rule("siege.features")
@pytest.mark.parametrize(
    ("answers", "plot"),
    [
        ("grounds=Tarmac. features=garden", True),
        ('grounds="A large garden surrounded by a fence."', True),
        ('grounds=Tarmac. features="garden shed"', False),
    ],
)
def test_a_garden_makes_a_plot(begun, answers, plot):
    gm = begun(answers)
    assert (gm["garden.exists"], gm["garden.state"] == "fallow") == (plot, plot)


@pytest.mark.rule("siege.features")
def test_a_bicycle_goes_five_miles_quietly_on_no_fuel(begun):
    gm = begun('vehicle="a mountain bike"', "location Mill miles=5", "location Port miles=6")
    assert "5 miles" in gm.refuses("scavenge Ana Port")
    assert "no tank" in gm.refuses("refuel")
    said = gm.do("scavenge Ana Mill quiet dice=100")
    assert (gm["fuel"], gm["Mill.state"], "engine" in said) == (0, "looted", False)


@pytest.mark.rule("siege.features")
def test_a_dirt_bike_burns_fuel(begun):
    assert begun('vehicle="dirt bike"', "location Mill miles=5", "scavenge Ana Mill dice=100")["fuel"] == 40


@pytest.mark.rule("siege.features")
@pytest.mark.parametrize(
    ("answers", "latitude"),
    [("town=perth", -32), ('town="Birmingham, USA"', 34), ("town=Oslo", 60), ("town=Oslo latitude=10", 10)],
)
def test_a_town_sets_the_latitude(begun, answers, latitude):
    assert begun(answers)["latitude"] == latitude


@pytest.mark.rule("siege.features")
def test_an_unknown_town_is_only_a_name(new):
    gm = new("siege")
    assert "Much Binding is only a name" in gm.do('begin town="Much Binding"')
    assert gm["latitude"] == 45


@pytest.mark.rule("siege.goals")
def test_each_drawn_goal_has_one_scene_of_its_own(duo):
    gm = duo()
    scenes = []
    for goal in gm.campaign.game().rules(Generation).makings.goals:
        gm.do(f'set Ben.goal="{goal}"')
        game = gm.campaign.game()
        [own] = [
            key for key, scene in game.rules(Scenes).companion_scenes.items() if scene.goal and cast_for(game, scene)
        ]
        scenes.append(own)
    assert len(set(scenes)) == len(scenes)


@pytest.mark.rule("siege.goals")
def test_a_goal_comes_out_at_dawn_and_once_met_is_over(duo):
    gm = duo("house siege.morale.scene-percent=100", 'set Ben.goal="not to be alone" Ben.morale=50 day=3')
    gm.do("step companions force")
    assert gm["prompts"][0]["title"] == "Ben cannot be alone"
    gm.do("choose 1", "step companions force")
    assert (gm["Ben.morale"], gm["prompts"]) == (70, [])


@pytest.mark.rule("siege.homestead")
def test_playing_on_finds_land_by_scouting_and_ends_when_it_is_built(duo):
    gm = duo("scout Ana dice=100")
    assert gm["places"] == []
    gm.do(
        "set world.ending=victory", "playon", "scout Ana dice=100", "set Ben.player=true", *["scout Ben dice=100"] * 2
    )
    assert "scrap" in gm.refuses("settle Walled").lower()
    gm.do("set stock.scrap-wood=4 stock.seeds=1", "settle Walled")
    assert "has settled" in gm.refuses("settle Burnt")
    gm.do(*["work Roof Ana force"] * 3, *["work Bring Ana force"] * 2)
    assert gm["ending"] == "none"
    assert "Walled orchard is ready" in gm.do("work Bring Ana force")
    assert gm["ending"] == "victory"


@pytest.mark.rule("siege.homestead")
def test_enter_on_the_land_settles_it(duo):
    gm = duo("set world.ending=victory stock.scrap-wood=4 stock.seeds=1", "playon", "scout Ana dice=100")
    seat = Seat(gm, (120, 36), "world")
    assert "Fence the homestead" in seat.click("Burnt smallholding")
    assert "find land for a homestead" in gm["goals"]
    assert "drive a stake" in seat.press("enter")
    assert "find land for a homestead" not in gm["goals"]


@pytest.mark.parametrize(("vehicle", "has_tank"), [("bicycle", False), ("van", True)])
def test_only_a_vehicle_with_a_tank_has_a_fuel_gauge(begun, vehicle, has_tank):
    seat = Seat(begun(f"vehicle={vehicle}"), (120, 36), "world")
    assert ("Fuel" in seat.click("Scenario")) == has_tank


@pytest.mark.rule("siege.traits")
def test_the_strong_pay_two_less_for_a_strenuous_action(duo):
    assert duo("set Ana.traits=Strong", "act Ana major strenuous")["Ana.pe"] == 50 - 8
