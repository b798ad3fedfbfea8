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
    gm = duo(f"stress Ana +30 {how}")
    assert (gm["Ana.afflictions"], gm["Ana.virtues"]) == (afflictions, virtues)


@pytest.mark.rule("siege.resolve")
def test_each_threshold_crossed_is_one_check_among_the_traits_not_yet_held(duo):
    gm = duo("stress Ana +100 dice=1,1,1,1,1,2")
    assert (gm["Ana.stress"], gm["Ana.afflictions"]) == (100, ["Paranoid", "Selfish", "Reckless"])


@pytest.mark.rule("siege.resolve", "siege.npcs")
def test_a_set_value_spends_thresholds_and_animals_make_no_check(duo):
    gm = duo("add Rex animal=dog", "set Ana.stress=45", "stress Ana -10", "stress Ana,Rex +30")
    assert [gm[f"{who}.{kind}"] for who in ("Ana", "Rex") for kind in ("afflictions", "virtues")] == [[]] * 4


@pytest.mark.rule("siege.stress", "siege.virtues")
@pytest.mark.parametrize(
    ("ben", "stress"),
    [("traits=Loyal", 26), ("virtues=Compassionate", 22), ("morale=40", 30), ("afflictions=Selfish", 30)],
)
def test_talking_through_the_stress(duo, ben, stress):
    assert duo(f"set Ana.stress=30 Ben.{ben}", "talk Ana Ben")["Ana.stress"] == stress


@pytest.mark.rule("siege.second-wind")
def test_a_second_wind_is_one_sure_check_and_its_resolve_check_waits(duo):
    gm = duo("set Ana.pe=21 Ana.stress=80 stock.food=2 stock.water=2")
    gm.refuses("secondwind Ana")
    gm.do("set Ana.pe=20", "secondwind Ana")
    assert (gm["Ana.stress"], gm["Ana.afflictions"], gm["Ana.virtues"]) == (100, [], [])
    assert gm.value("odds check Ana crafting") == 1
    gm.do("check Ana crafting")
    assert gm.value("odds check Ana crafting") == 0.25
    gm.do("dawn dice=1,1")
    assert gm["Ana.afflictions"] == ["Paranoid"]
    gm.do("undo", "stress Ana -5", "dawn")
    assert gm["Ana.afflictions"] + gm["Ana.virtues"] == []


@pytest.mark.rule("siege.afflictions")
def test_the_paranoid_hide_one_thing_once_until_confronted(duo):
    gm = duo("set Ben.afflictions=Paranoid stock.antiseptics=2", "dawn", "dawn")
    assert gm["stock.antiseptics"] == 1
    gm.do("set Ana.pe=50 Ana.injuries=none", "confront Ana Ben dice=26")
    assert gm["stock.antiseptics"] == 1
    gm.do("confront Ana Ben dice=1")
    assert gm["stock.antiseptics"] == 2


@pytest.mark.rule("siege.afflictions")
def test_the_selfish_make_another_companion_go_shorter(duo):
    gm = duo(
        "add Cy", "set Ben.afflictions=Selfish", *(f"set {who}.nourishment=sustained" for who in ("Ana", "Ben", "Cy"))
    )
    gm.do("rations")
    assert [gm[f"{who}.nourishment"] for who in ("Ana", "Ben", "Cy")] == ["hungry", "sustained", "starving"]


@pytest.mark.rule("siege.afflictions")
@pytest.mark.parametrize(("die", "noise"), [(25, 20), (26, 0)])
def test_the_reckless_are_loud_builders(duo, die, noise):
    assert duo("set Ben.afflictions=Reckless", f"reinforce by=Ben dice={die}")["noise"] == noise


@pytest.mark.rule("siege.players")
def test_what_an_affliction_would_make_a_player_do_is_only_offered(duo):
    gm = duo("set Ana.afflictions=Reckless")
    assert "you may rule" in gm.do("reinforce")
    assert gm["noise"] == 0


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
    gm = duo("add Cy relation=daughter", "add Di relation=coworker", "add Rex animal=dog")
    assert [gm[f"{who}.morale"] for who in ("Ben", "Cy", "Di", "Rex")] == [70, 85, 50, 85]
    for morale, word in (
        (20, "critical"),
        (21, "low"),
        (41, "neutral"),
        (61, "above-neutral"),
        (80, "above-neutral"),
        (81, "high"),
    ):
        gm.do(f"set Ben.morale={morale}")
        assert gm["Ben.mood"] == word


@pytest.mark.rule("siege.morale")
def test_a_companion_at_breaking_point_always_has_a_scene(duo):
    gm = duo("set Ben.morale=20", "step companions force")
    assert gm["prompts.1.scene"] in ("walking-out", "theft", "mutiny")
    assert "refuses" in gm.refuses("clean Ben")


@pytest.mark.rule("siege.virtues")
def test_the_stalwart_encourage_once_in_a_crisis_and_the_hopeful_lighten_projects(duo):
    gm = duo("add Cy", "set Cy.virtues=Stalwart,Hopeful", "crisis car-alarm", "next answer=word,Ben")
    assert gm["Ben.morale"] == 85
    gm.refuses("encourage Ben")
    gm.do("build compost Ana helper=Ben")
    assert (gm["Ana.pe"], gm["Ben.pe"]) == (44, 44)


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
    gm = duo(f"check Ana shelter-building dice={die}")
    assert (gm["last.outcome"], gm["noise"]) == (outcome, noise)


@pytest.mark.rule("siege.skills", "siege.badges")
def test_three_successes_teach_a_skill_and_failures_do_not_count(duo):
    gm = duo(*(f"check Ana first-aid dice={die}" for die in (99, 1, 70, 1)))
    assert (gm["Ana.skills.first-aid"], gm["Ana.practice.first-aid"]) == ("practicing", 2)
    gm.do("check Ana first-aid dice=1")
    assert (gm["Ana.skills.first-aid"], gm["badges"]) == ("learned", ["Master Healer"])


@pytest.mark.rule("siege.skills")
def test_permaculture_builds_on_gardening(duo):
    gm = duo()
    gm.refuses("check Ana permaculture")
    gm.do("set Ana.skills.gardening=learned", "check Ana permaculture")
    assert gm["Ana.skills.permaculture-design"] == "practicing"


@pytest.mark.rule("siege.skills")
def test_a_manual_begins_a_skill_then_counts_as_a_success_and_can_be_taught(duo):
    gm = duo("gain field-medicine-handbook", "study Ana")
    assert (gm["Ana.skills.first-aid"], gm["Ana.practice.first-aid"]) == ("practicing", 0)
    gm.do("study Ana force")
    assert gm["Ana.practice.first-aid"] == 1
    gm.do("dawn", "set Ana.skills.teaching=practicing", "study Ana class")
    assert gm["Ben.skills.first-aid"] == "practicing"


@pytest.mark.rule("siege.skills", "siege.downtime")
def test_leadership_rallies_one_and_once_learned_lifts_all_in_the_evening(duo):
    gm = duo("rally Ana Ben dice=1")
    assert gm["Ben.morale"] == 72
    gm.do("set Ana.skills.leadership=learned security=100")
    assert "evening" in gm.refuses("peptalk Ana")
    gm.do("siege", "peptalk Ana")
    assert (gm["Ben.morale"], gm["Ben.stress"]) == (82, 5)
    assert "one thing" in gm.refuses("talk Ana Ben")


@pytest.mark.rule("siege.mentoring")
@pytest.mark.parametrize(("answer", "successes", "morale"), [("passed", 1, 75), ("failed", 0, 65)])
def test_a_lesson(duo, answer, successes, morale):
    gm = duo()
    gm.refuses("mentor Ben Ana hunting")
    gm.do("set Ben.skills.hunting=learned", f"mentor Ben Ana hunting answer={answer}")
    assert (gm["Ana.practice.hunting"], gm["Ben.morale"]) == (successes, morale)
    gm.do("undo", "set Ben.morale=40")
    assert "low morale" in gm.refuses("mentor Ben Ana hunting")


@pytest.mark.rule("siege.mentoring")
def test_a_tip_helps_one_roll(duo):
    gm = duo("set Ben.traits=Brave", "tip Ben Ana", "check Ana dice=45")
    assert (gm["last.outcome"], gm.value("odds check Ana")) == ("success", 0.4)


@pytest.mark.rule("siege.delegation")
def test_delegating_takes_a_learned_skill_and_high_morale_and_costs_only_the_companion(duo):
    gm = duo("set Ben.skills.first-aid=practicing Ben.morale=81 stock.cloth-scraps=2 stock.antiseptics=2")
    gm.refuses("delegate Ben first-aid")
    gm.do("set Ben.skills.first-aid=learned Ben.morale=80")
    gm.refuses("delegate Ben first-aid")
    gm.do("set Ben.morale=81", "delegate Ben first-aid dice=70")
    assert (gm["stock.sterile-bandages"], gm["Ben.pe"], gm["Ana.pe"], gm["actions"]) == (3, 40, 50, 3)
    gm.do("delegate Ben dice=86")
    assert (gm["stock.sterile-bandages"], gm["Ben.morale"]) == (3, 76)


@pytest.mark.rule("siege.downtime")
def test_a_book_eases_stress_and_planning_is_free_and_settles_the_philosophy_once(duo):
    gm = duo("gain book", "set Ana.stress=30", "enjoy Ana", "plan Ana bunker")
    assert (gm["Ana.stress"], gm["Ana.pe"], gm["world.philosophy"]) == (15, 49, "bunker")
    gm.refuses("plan Ben perimeter")


@pytest.mark.rule("siege.npcs")
def test_neighbours_come_before_strangers_and_join_at_neutral_morale(duo):
    gm = duo("neighbour Joy", "crisis desperate-survivor")
    assert 20 <= gm["Joy.stress"] <= 70
    gm.do("choose 2")
    assert (gm["Joy.morale"], len(gm["Joy.traits"]), bool(gm["Joy.goal"])) == (50, 2, True)


@pytest.mark.rule("siege.npcs")
def test_the_clumsy_fail_one_job_in_ten_and_a_bitten_animal_dies(duo):
    gm = duo("set Ben.traits=Clumsy", "reinforce by=Ben dice=10", "add Rex animal=dog", "injure Rex Bite")
    assert (gm["security"], gm["noise"], gm["Rex.status"]) == (15, 20, "dead")


@pytest.mark.rule("siege.npcs")
def test_those_turned_away_come_back_dead(duo):
    gm = duo("neighbour Joy", "set Joy.lost=true", "scout Ana with=Ben dice=1,10")
    assert (gm["prompts.1.scene"], gm["Ana.stress"], gm["Ben.stress"]) == ("returning-dead", 25, 25)
