"""Stress, morale, natures and skills."""

import pytest


@pytest.mark.rule("siege.resolve", "siege.stress")
@pytest.mark.parametrize(
    ("how", "afflictions", "virtues"),
    [
        ("dice=80,1", ["Paranoid"], []),
        ("dice=81,3", [], ["Hopeful"]),
        ("positive dice=75,1", [], ["Stalwart"]),
        ("positive dice=76,4", ["Reckless"], []),
    ],
)
def test_the_resolve_check(duo, how, afflictions, virtues):
    table = duo(f"stress Ana +30 {how}")
    assert (table["Ana.afflictions"], table["Ana.virtues"]) == (afflictions, virtues)


@pytest.mark.rule("siege.resolve")
def test_each_threshold_crossed_is_one_check_among_the_traits_not_yet_held(duo):
    table = duo("stress Ana +100 dice=1,1,1,1,1,2")
    assert (table["Ana.stress"], table["Ana.afflictions"]) == (100, ["Paranoid", "Selfish", "Reckless"])


@pytest.mark.rule("siege.resolve", "siege.npcs")
def test_a_set_value_spends_thresholds_and_animals_make_no_check(duo):
    table = duo("add Rex animal=dog", "set Ana.stress=45", "stress Ana -10", "stress Ana,Rex +30")
    assert [table[f"{who}.{kind}"] for who in ("Ana", "Rex") for kind in ("afflictions", "virtues")] == [[]] * 4


@pytest.mark.rule("siege.stress", "siege.virtues")
@pytest.mark.parametrize(
    ("ben", "stress"),
    [("traits=Loyal", 25), ("virtues=Compassionate", 20), ("morale=40", 30), ("afflictions=Selfish", 30)],
)
def test_talking_through_the_stress(duo, ben, stress):
    assert duo(f"set Ana.stress=30 Ben.{ben}", "talk Ana Ben")["Ana.stress"] == stress


@pytest.mark.rule("siege.second-wind")
def test_a_second_wind_is_one_sure_check_and_its_resolve_check_waits(duo):
    table = duo("set Ana.pe=21 Ana.stress=80 stock.food=2 stock.water=2")
    table.refuses("secondwind Ana")
    table.do("set Ana.pe=20", "secondwind Ana")
    assert (table["Ana.stress"], table["Ana.afflictions"], table["Ana.virtues"]) == (100, [], [])
    assert table.value("odds check Ana crafting") == 1
    table.do("check Ana crafting")
    assert table.value("odds check Ana crafting") == 0.25
    table.do("dawn dice=1,1")
    assert table["Ana.afflictions"] == ["Paranoid"]
    table.do("undo", "stress Ana -5", "dawn")
    assert table["Ana.afflictions"] + table["Ana.virtues"] == []


@pytest.mark.rule("siege.afflictions")
def test_the_paranoid_hide_one_thing_once_until_confronted(duo):
    table = duo("set Ben.afflictions=Paranoid stock.antiseptics=2", "dawn", "dawn")
    assert table["stock.antiseptics"] == 1
    table.do("set Ana.pe=50 Ana.injuries=none", "confront Ana Ben dice=26")
    assert table["stock.antiseptics"] == 1
    table.do("confront Ana Ben dice=1")
    assert table["stock.antiseptics"] == 2


@pytest.mark.rule("siege.afflictions")
def test_the_selfish_make_another_companion_go_shorter(duo):
    table = duo(
        "add Cy", "set Ben.afflictions=Selfish", *(f"set {who}.nourishment=sustained" for who in ("Ana", "Ben", "Cy"))
    )
    table.do("rations")
    assert [table[f"{who}.nourishment"] for who in ("Ana", "Ben", "Cy")] == ["hungry", "sustained", "starving"]


@pytest.mark.rule("siege.afflictions")
@pytest.mark.parametrize(("die", "noise"), [(25, 20), (26, 0)])
def test_the_reckless_are_loud_builders(duo, die, noise):
    assert duo("set Ben.afflictions=Reckless", f"reinforce by=Ben dice={die}")["noise"] == noise


@pytest.mark.rule("siege.players")
def test_what_an_affliction_would_make_a_player_do_is_only_offered(duo):
    table = duo("set Ana.afflictions=Reckless")
    assert "you may rule" in table.do("reinforce")
    assert table["noise"] == 0


@pytest.mark.rule("siege.morale", "siege.afflictions", "siege.virtues")
@pytest.mark.parametrize(
    ("state", "change"),
    [
        ("sanitation=60", -2),
        ("sanitation=80", 5),
        ("sanitation=30", -5),
        ("sanitation=10", -25),
        ("Ben.nourishment=hungry", -4),
        ("Ben.nourishment=starving", -17),
        ("world.problems=Leak,Draught", -6),
        ("Ben.afflictions=Hopeless", -4),
        ("Ben.virtues=Hopeful", 0),
        ("Ana.afflictions=Reckless", -7),
        ("weather=drought", -5),
        ('weather="Acid Rain"', -5),
        ("weather=heatwave", -5),
    ],
)
def test_what_a_night_does_to_morale(duo, state, change):
    assert duo("set Ben.nourishment=sustained", f"set {state}", "step morale")["Ben.morale"] == 70 + change


@pytest.mark.rule("siege.morale")
def test_morale_starts_by_relation_and_has_five_words(duo):
    table = duo("add Cy relation=daughter", "add Di relation=coworker", "add Rex animal=dog")
    assert [table[f"{who}.morale"] for who in ("Ben", "Cy", "Di", "Rex")] == [70, 85, 50, 85]
    for morale, word in (
        (20, "critical"),
        (21, "low"),
        (41, "neutral"),
        (61, "above-neutral"),
        (80, "above-neutral"),
        (81, "high"),
    ):
        table.do(f"set Ben.morale={morale}")
        assert table["Ben.mood"] == word


@pytest.mark.rule("siege.morale")
def test_a_companion_at_breaking_point_always_has_a_scene(duo):
    table = duo("set Ben.morale=20", "step companions force")
    assert table["prompts.1.scene"] in ("walking-out", "theft", "mutiny")
    assert "refuses" in table.refuses("clean Ben")


@pytest.mark.rule("siege.virtues")
def test_the_stalwart_encourage_once_in_a_crisis_and_the_hopeful_lighten_projects(duo):
    table = duo("add Cy", "set Cy.virtues=Stalwart,Hopeful", "crisis car-alarm", "next answer=word,Ben")
    assert table["Ben.morale"] == 85
    table.refuses("encourage Ben")
    table.do("build compost Ana helper=Ben")
    assert (table["Ana.pe"], table["Ben.pe"]) == (44, 44)


@pytest.mark.rule("siege.check")
@pytest.mark.parametrize(
    ("state", "chance"),
    [
        ("pe=50", 0.4),
        ("skills.crafting=practicing", 0.6),
        ("skills.crafting=learned", 0.9),
        ("pe=29", 0.15),
        ("injuries=Scrapes,Bruises", 0.2),
        ("injuries=a,b,c,d,e", 0.05),
    ],
)
def test_the_chance_of_a_check(duo, state, chance):
    assert duo(f"set Ana.{state}").value("odds check Ana crafting") == chance


@pytest.mark.rule("siege.check")
@pytest.mark.parametrize(
    ("die", "outcome", "noise"), [(40, "success", 0), (41, "cost", 0), (55, "cost", 0), (56, "failure", 20)]
)
def test_a_near_miss_costs_and_botched_building_is_loud(duo, die, outcome, noise):
    table = duo(f"check Ana shelter-building dice={die}")
    assert (table["last.outcome"], table["noise"]) == (outcome, noise)


@pytest.mark.rule("siege.skills", "siege.badges")
def test_three_successes_teach_a_skill_and_failures_do_not_count(duo):
    table = duo(*(f"check Ana first-aid dice={die}" for die in (99, 1, 70, 1)))
    assert (table["Ana.skills.first-aid"], table["Ana.practice.first-aid"]) == ("practicing", 2)
    table.do("check Ana first-aid dice=1")
    assert (table["Ana.skills.first-aid"], table["badges"]) == ("learned", ["Master Healer"])


@pytest.mark.rule("siege.skills")
def test_permaculture_builds_on_gardening(duo):
    table = duo()
    table.refuses("check Ana permaculture")
    table.do("set Ana.skills.gardening=learned", "check Ana permaculture")
    assert table["Ana.skills.permaculture-design"] == "practicing"


@pytest.mark.rule("siege.skills")
def test_a_manual_begins_a_skill_then_counts_as_a_success_and_can_be_taught(duo):
    table = duo("gain field-medicine-handbook", "study Ana")
    assert (table["Ana.skills.first-aid"], table["Ana.practice.first-aid"]) == ("practicing", 0)
    table.do("study Ana force")
    assert table["Ana.practice.first-aid"] == 1
    table.do("dawn", "set Ana.skills.teaching=practicing", "study Ana class")
    assert table["Ben.skills.first-aid"] == "practicing"


@pytest.mark.rule("siege.skills", "siege.downtime")
def test_leadership_rallies_one_and_once_learned_lifts_all_in_the_evening(duo):
    table = duo("rally Ana Ben dice=1")
    assert table["Ben.morale"] == 72
    table.do("set Ana.skills.leadership=learned security=100")
    assert "evening" in table.refuses("peptalk Ana")
    table.do("siege", "peptalk Ana")
    assert (table["Ben.morale"], table["Ben.stress"]) == (82, 5)
    assert "one thing" in table.refuses("talk Ana Ben")


@pytest.mark.rule("siege.mentoring")
@pytest.mark.parametrize(("answer", "successes", "morale"), [("passed", 1, 75), ("failed", 0, 65)])
def test_a_lesson(duo, answer, successes, morale):
    table = duo()
    table.refuses("mentor Ben Ana hunting")
    table.do("set Ben.skills.hunting=learned", f"mentor Ben Ana hunting answer={answer}")
    assert (table["Ana.practice.hunting"], table["Ben.morale"]) == (successes, morale)
    table.do("undo", "set Ben.morale=40")
    assert "low morale" in table.refuses("mentor Ben Ana hunting")


@pytest.mark.rule("siege.mentoring")
def test_a_tip_helps_one_roll(duo):
    table = duo("set Ben.traits=Brave", "tip Ben Ana", "check Ana dice=45")
    assert (table["last.outcome"], table.value("odds check Ana")) == ("success", 0.4)


@pytest.mark.rule("siege.delegation")
def test_delegating_takes_a_learned_skill_and_high_morale_and_costs_only_the_companion(duo):
    table = duo("set Ben.skills.first-aid=practicing Ben.morale=81")
    table.refuses("delegate Ben first-aid")
    table.do("set Ben.skills.first-aid=learned Ben.morale=80")
    table.refuses("delegate Ben first-aid")
    table.do("set Ben.morale=81", "delegate Ben first-aid dice=70")
    assert (table["stock.sterile-bandages"], table["Ben.pe"], table["Ana.pe"], table["actions"]) == (3, 40, 50, 3)
    table.do("delegate Ben dice=86")
    assert (table["stock.sterile-bandages"], table["Ben.morale"]) == (3, 76)


@pytest.mark.rule("siege.downtime")
def test_a_book_eases_stress_and_planning_is_free_and_settles_the_philosophy_once(duo):
    table = duo("gain book", "set Ana.stress=30", "enjoy Ana", "plan Ana bunker")
    assert (table["Ana.stress"], table["Ana.pe"], table["world.philosophy"]) == (15, 49, "bunker")
    table.refuses("plan Ben perimeter")


@pytest.mark.rule("siege.npcs")
def test_neighbours_come_before_strangers_and_join_at_neutral_morale(duo):
    table = duo("neighbour Joy", "crisis desperate-survivor")
    assert 20 <= table["Joy.stress"] <= 70
    table.do("choose 2")
    assert (table["Joy.morale"], len(table["Joy.traits"]), bool(table["Joy.goal"])) == (50, 2, True)


@pytest.mark.rule("siege.npcs")
def test_the_clumsy_fail_one_job_in_ten_and_a_bitten_animal_dies(duo):
    table = duo("set Ben.traits=Clumsy", "reinforce by=Ben dice=10", "add Rex animal=dog", "injure Rex Bite")
    assert (table["security"], table["noise"], table["Rex.status"]) == (15, 20, "dead")


@pytest.mark.rule("siege.npcs")
def test_those_turned_away_come_back_dead(duo):
    table = duo("neighbour Joy", "set Joy.lost=true", "scout Ana with=Ben dice=1,10")
    assert (table["prompts.1.scene"], table["Ana.stress"], table["Ben.stress"]) == ("returning-dead", 25, 25)
