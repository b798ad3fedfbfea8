"""Set-up, the order of the day, its events, the rivals and the end."""

import pytest

from gmscreen.rules.siege.scenes.numbers import Crises
from gmscreen.rules.siege.scenes.prompts import all_scenes

HELD, BREACHED = "siege baseline=5 dice=99", "siege baseline=5 dice=1"


def next_morning(gm, night):
    """Up to the first step of tomorrow."""
    gm.do("set stock.food=9 stock.water=9", night, "step sleep")
    return gm


@pytest.mark.rule("siege.setup")
def test_begin_keeps_the_answers_and_draws_the_rest(new):
    gm = new(
        "siege",
        'begin name=Ana age=52 companions=Ben:son,Cy:friend pets=Rex:dog vehicle=van items=saw building="Has a patio"',
    )
    assert gm["survivors"] == ["Ana", "Ben", "Cy", "Rex"]
    assert gm["stock"] == {"food": 7, "water": 7, "simple-tools": 1, "saw": 1}
    assert (gm["Ben.morale"], len(gm["Cy.traits"]), gm["Rex.traits"], gm["fuel"]) == (
        85,
        2,
        ["Early Warning"],
        50,
    )
    assert (gm["weaknesses"][0], len(gm["weaknesses"]), gm["Rivals.hidden"]) == ("patio doors", 3, True)
    assert [place["hidden"] for place in gm["places"] if place["kind"] == "garden"] == [True]
    gm.refuses("begin")


@pytest.mark.rule("siege.setup")
def test_all_can_be_skipped_and_typed_weather_stands(new):
    groups = {tuple(new("siege", "begin", seed=seed)["survivors"]) for seed in range(3)}
    assert len(groups) == 3
    assert min(map(len, groups)) > 1
    assert new("siege", "set weather=Hail", "begin")["weather"] == "Hail"


@pytest.mark.rule("siege.daylight")
@pytest.mark.parametrize(
    ("month", "latitude", "actions"),
    [
        ("april", 45, 3),
        ("december", 45, 2),
        ("june", 52, 4),
        ("june", -52, 2),
        ("december", 78, 1),
        ("june", 78, 4),
        ("june", 66, 4),
        ("december", 0, 3),
        ("february", 45, 2),
        ("december", -90, 4),
    ],
)
def test_daylight_sets_the_budget(new, month, latitude, actions):
    assert new("siege", f"set month={month} latitude={latitude}")["actions"] == actions


@pytest.mark.rule("siege.daylight")
def test_people_work_side_by_side_until_curfew(duo):
    gm = duo("set Ben.player=true", "act Ana major", "act Ben major")
    assert gm["time"] == "10:20"
    gm.do("act Ana major", "act Ana major", "act Ben major")
    assert (gm["time"], gm["Ben.actions"]) == ("19:00", 1)
    gm.do("siege")
    assert "curfew" in gm.refuses("act Ben major")
    assert "curfew" in duo("wait until 19:00").refuses("act Ana major")


@pytest.mark.rule("siege.daylight")
def test_one_key_runs_the_day_in_order(duo):
    gm, steps = duo("begin dice=99", "set security=100"), []
    while gm["day"] == 1 or gm["next-step"] != "actions":
        steps.append(gm["next-step"])
        gm.do("dismiss" if steps[-1] == "choice" else "next")
    ran = [step for step in dict.fromkeys(steps) if step != "choice"]
    assert ran[:10] == [
        "actions",
        "siege",
        "downtime",
        "rations",
        "sanitation",
        "morale",
        "sleep",
        "weather",
        "perimeter",
        "event",
    ]


@pytest.mark.rule("siege.daylight")
def test_a_skipped_step_stays_skipped_and_force_repeats_one(duo):
    gm = duo("set stock.food=9 stock.water=9", "skip rations", "step sanitation", "step sanitation force", "dawn")
    assert (gm["stock.food"], gm["sanitation"]) == (9, 52)


@pytest.mark.rule("siege.weather")
def test_storms_drown_noise_and_a_violent_one_takes_fifteen(duo):
    gm = duo("set security=50", "weather violent dice=2", "noise gunshot")
    assert (gm["security"], gm["noise"], gm["world.weather-until"]) == (35, 0, 3)


@pytest.mark.rule("siege.weather")
def test_heat_doubles_thirst_and_acid_eats_walls_and_soil(duo):
    assert duo("set weather=heatwave stock.food=9 stock.water=9", "rations")["stock.water"] == 5
    gm = duo("garden restore Ana", "weather acid-rain days=2", "dawn")
    assert (gm["security"], gm["garden.soil"]) == (12, 40)


@pytest.mark.rule("siege.weather")
def test_smoke_gets_into_the_lungs_of_those_who_labour_in_it(duo):
    gm = duo("weather smoke days=1", "act Ana major outdoors", "act Ben major outdoors strenuous dice=30")
    assert (gm["Ana.injuries"], gm["Ben.injuries.1.name"]) == ([], "Smoke Inhalation")


@pytest.mark.rule("siege.weather")
@pytest.mark.parametrize(("days", "relief"), [(1, 0), (2, 5)])
def test_fine_weather_after_two_bad_days_is_a_relief(duo, days, relief):
    gm = duo("weather fog days=5", *["dawn"] * days, "set Ben.morale=50", "weather clear")
    assert gm["Ben.morale"] == 50 + relief


@pytest.mark.rule("siege.events")
@pytest.mark.parametrize(
    ("meter", "comes"), [("noise=50", False), ("noise=51", True), ("scent=60", False), ("scent=61", True)]
)
def test_a_loud_or_rank_day_brings_a_desperate_survivor(duo, meter, comes):
    gm = duo(f"set {meter} security=100", "dawn")
    assert ([each["scene"] for each in gm["prompts"]], gm["world.quiet-days"]) == (
        ["desperate-survivor"] * comes,
        1 - comes,
    )


@pytest.mark.rule("siege.events")
def test_a_quiet_day_is_followed_by_an_event_of_the_days_tier(duo):
    gm = duo("begin dice=99")
    assert "quiet" in gm.do("step event force")
    seen = set()
    for _ in range(25):
        gm.do("set world.quiet-days=1 weather=Clear", "step event force")
        assert gm["world.quiet-days"] == 0
        seen |= {gm["weather"], *(each["scene"] for each in gm["prompts"])}
    assert {"Thunderstorm", "Dense Fog"} & seen
    assert not {"Oppressive Heatwave", "Drought", "Acid Rain", "Violent Storm", "sickness-outbreak"} & seen


def test_no_event_comes_twice_while_another_is_left(duo):
    gm = duo("begin dice=99")
    for _ in range(15):
        gm.do("set world.quiet-days=1 weather=Clear stock.food=30", "step event force")
    scenes = [each["scene"] for each in gm["prompts"]]
    assert len(scenes) == len(set(scenes)) > 3


@pytest.mark.rule("siege.perimeter-aftermath")
@pytest.mark.parametrize(
    ("night", "bounds"),
    [
        (
            HELD,
            {
                "lingering": (1, 40),
                "weakness": (41, 65),
                "scavengers": (66, 80),
                "salvage": (81, 95),
                "quiet": (96, 100),
            },
        ),
        (BREACHED, {"lingering": (1, 50), "weakness": (51, 81), "scavengers": (82, 100)}),
    ],
)
def test_the_perimeters_aftermath(duo, night, bounds):
    gm = next_morning(duo(), night)
    for outcome, dice in bounds.items():
        for die in dice:
            gm.do(f"step perimeter dice={die}")
            assert (gm["last.outcome"], gm["base.compromised"]) == (
                outcome,
                outcome in ("weakness", "scavengers"),
            )
            gm.do("undo")


@pytest.mark.rule("siege.perimeter-aftermath")
def test_the_dead_left_in_the_fence_are_heard_smelled_and_foul(duo):
    gm = next_morning(duo(), HELD)
    gm.do("step perimeter dice=1", "wait until 19:00", "set sanitation=90", "step sanitation")
    assert (gm["noise"], gm["scent"], gm["sanitation"]) == (10, 10, 71)
    duo("step sleep").refuses("step perimeter")


@pytest.mark.rule("siege.building-aftermath")
@pytest.mark.parametrize(
    ("dice", "path", "value"),
    [
        ("40", "sanitation", 31),
        ("40", "problems", ["Biohazard Cleanup Required"]),
        ("41,3,1", "stock", {"food": 4, "water": 6}),
        ("70,1,1", "stock.food", 6),
        ("90", "prompts.1.scene", "lingering-threat"),
        ("91", "Ben.morale", 58),
        ("91", "Ana.stress", 20),
    ],
)
def test_the_buildings_aftermath(duo, dice, path, value):
    gm = next_morning(duo(), BREACHED)
    gm.do(f"step building dice={dice}")
    assert gm[path] == value


@pytest.mark.rule("siege.world")
def test_one_morning_in_five_changes_a_place_for_good(duo):
    gm = duo("location Mill", "remark Mill left a crowbar", "step world force dice=21")
    assert [place["notes"] for place in gm["places"]] == [["left a crowbar"]]
    assert "left a crowbar" in gm.do("scavenge Ana Mill dice=99")
    gm.do("step world force dice=20")
    assert sum(len(place["notes"]) for place in gm["places"]) == 2


@pytest.mark.rule("siege.incursion")
@pytest.mark.parametrize(("security", "die", "comes"), [(30, 30, 1), (30, 31, 0), (31, 10, 1), (31, 11, 0)])
def test_an_incursion_only_raises_a_prompt(duo, security, die, comes):
    gm = duo(f"set security={security}", f"begin dice={die}")
    assert (len(gm["prompts"]), gm["security"], gm["Ana.pe"], gm["fight.round"]) == (comes, security, 50, 0)


@pytest.mark.rule("siege.crisis")
@pytest.mark.parametrize(("choice", "stress", "morale", "tins"), [(1, 5, 80, 2), (2, 25, 55, 6)])
def test_the_high_road_and_the_low(duo, choice, stress, morale, tins):
    gm = duo("crisis neighbours-pantry", f"choose {choice}")
    assert (gm["Ana.stress"], gm["Ben.morale"], gm["stock.canned-goods"], gm["actions"]) == (
        stress,
        morale,
        tins,
        3,
    )


@pytest.mark.rule("siege.crisis")
def test_a_choice_needs_its_price_and_its_task_takes_an_action(duo):
    assert "medicine" in duo("crisis wounded-dog").refuses("choose 1")
    assert duo("crisis fouled-water", "choose 1")["actions"] == 2


@pytest.mark.long
@pytest.mark.rule("siege.crisis")
def test_there_are_thirty_crises_each_with_both_roads_and_every_choice_of_every_scene_plays(duo):
    stock = " ".join(f"stock.{name}=9" for name in ("food", "water", "scrap-wood", "antiseptics", "saw"))
    gm = duo("begin dice=99", f"set {stock} Ana.skills.first-aid=learned Ana.pe=90")
    crises = gm.campaign.game().rules(Crises).crises
    assert len(crises) >= 30
    assert all({"high", "low"} <= {choice.road for choice in scene.choices} for scene in crises.values())
    for key, scene in all_scenes(gm.campaign.game()).items():
        assert "{" not in gm.do(f"crisis {key} who=Ben")
        for number in range(1, len(scene.choices) + 1):
            assert "{" not in gm.do(f"choose {number} force")
            gm.do("undo")
        gm.do("undo")


@pytest.mark.rule("siege.players")
def test_a_player_takes_their_own_stress_and_succeeds_the_leader(duo):
    gm = duo("add Cy player", "crisis neighbours-pantry", "choose 2 by=Cy", "kill Ana dice=1,1")
    assert (gm["Ana.stress"], gm["Cy.stress"], gm["leader"], gm["ending"]) == (10, 40, "Cy", "none")
    gm.do("kill Cy")
    assert gm["ending"] == "death"


@pytest.mark.rule("siege.rivals")
def test_a_trust_mark_moves_the_rivals_by_ten(duo):
    gm = duo("begin dice=99", "set Rivals.disposition=-15", "trust Rivals -")
    assert (gm["Rivals.disposition"], gm["Rivals.trust"]) == (-25, "hostile")
    gm.do("set Rivals.disposition=15", "trust Rivals +")
    assert gm["Rivals.trust"] == "trusted"
    gm.do("trust Rivals betrayal")
    assert gm["Rivals.trust"] == "hostile"


@pytest.mark.rule("siege.rivals")
def test_each_archetype_has_its_starting_disposition(duo):
    starts = {
        (gm := duo("begin", seed=seed))["Rivals.archetype"].split()[1]: gm["Rivals.disposition"] for seed in range(9)
    }
    assert starts == {"Raiders": -40, "Survivalists": -20, "Refugees": 0, "Scavengers": 0}


@pytest.mark.rule("siege.rivals")
@pytest.mark.parametrize(
    ("archetype", "disposition", "scene"),
    [
        ("Refugees", -25, "assault"),
        ("Raiders", 25, "alliance"),
        ("Refugees", 0, "plea"),
        ("Survivalists", 0, "snares"),
        ("Raiders", 0, "parley"),
    ],
)
def test_day_eleven_follows_from_how_they_were_treated(duo, archetype, disposition, scene):
    gm = duo("begin dice=99", f"set day=11 Rivals.archetype={archetype} Rivals.disposition={disposition}", "siege step")
    assert gm["prompts.1.scene"] == scene


@pytest.mark.rule("siege.rivals")
def test_the_rivals_close_in_by_phases(duo):
    gm = duo("begin dice=99", "set day=5", "step rivals force")
    assert (gm["Rivals.hidden"], gm["prompts"]) == (True, [])
    gm.do("set day=7", "step rivals force")
    assert (gm["Rivals.hidden"], gm["prompts.1.scene"]) == (False, "standoff")


@pytest.mark.rule("siege.suggestions")
def test_four_suggestions_then_a_second_wind_and_a_task_and_each_can_be_taken(duo):
    gm = duo("begin dice=99")
    assert len(gm["suggestions"]) == 4
    assert any(gm["weaknesses.1"] in each["text"] for each in gm["suggestions"])
    gm.do("set Ana.pe=20 Ana.stress=70 Ben.morale=90 Ben.skills.foraging=learned")
    assert [each["line"].split()[0] for each in gm["suggestions"][4:]] == ["secondwind", "delegate"]
    for number in range(1, 7):
        gm.do(f"suggested {number}", "undo")
    assert "the base is vulnerable" in gm["pressing"]


@pytest.mark.rule("siege.badges")
def test_milestones_come_at_once_and_badges_of_character_in_the_evening(duo):
    gm = duo("gain food", "crisis desperate-survivor", "choose 1", "foe Brute", "hurt Brute 5", HELD)
    assert gm["badges"] == ["Brute-Forcer", "First Siege Survived"]
    gm.do("step downtime", "dawn")
    assert gm["badges"][2:] == ["Selfless Survivor", "Day 1 Survivor"]
