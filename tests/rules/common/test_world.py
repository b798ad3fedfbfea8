"""Places, trips, NPCs, fights in two places, conditions, fields and rations."""

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.exchange.diary.pages import diary_of
from gmscreen.exchange.diary.writing import as_markdown
from gmscreen.rules.kernel import Person
from gmscreen.views.players.knowledge import as_players_know
from gmscreen.views.players.printed import public_text

PHARMACY = ("add Mara,Ben", "location Pharmacy", "gain insulin 2 at=Pharmacy", "foe Walker count=2 at=Pharmacy")


def diary(gm, *, for_players):
    return "".join(as_markdown(diary_of(gm.campaign.game(), for_players=for_players)))


@pytest.mark.rule("table.places")
@pytest.mark.parametrize("core", CORES)
def test_what_is_at_a_location_stays_there(new, core):
    gm = new(core, *PHARMACY)
    assert "no insulin at the base" in gm.refuses("take Mara insulin")
    assert "2 insulin" in gm.do("away Scouts Mara to=Pharmacy")
    assert (gm["Mara.location"], gm["Ben.location"], gm["Pharmacy.visits"]) == ("Pharmacy", "base", 1)
    gm.do("take Mara insulin", "home Scouts")
    assert (gm["Mara.gear.insulin"], gm["Pharmacy.stock.insulin"], gm["stock.insulin"]) == (1, 1, 0)
    assert (gm["Mara.location"], gm["Walker-1.location"]) == ("base", "Pharmacy")


@pytest.mark.rule("table.places")
def test_a_trip_takes_twenty_minutes_a_mile(new):
    gm = new("d6", "add Mara,Ben", "location Mill miles=2", "location Farm miles=3", "away Scouts Mara,Ben to=Mill")
    assert gm["time"] == "06:40"
    gm.do("go Scouts Farm")
    assert gm["time"] == "07:40"
    gm.do("home Scouts who=Ben")
    assert (gm["time"], gm["Ben.location"], gm["Mara.location"]) == ("08:40", "base", "Farm")


@pytest.mark.rule("table.teams")
def test_foes_are_left_behind_and_cleared_without_dying(new):
    gm = new("d6", "add Mara,Ben", "away Scouts Mara", "foe Walker team=Scouts", "fight", "home Scouts")
    assert (gm["Walker.location"], gm["fight.round"]) == ("Where Scouts went", 0)
    assert "is not where" in gm.refuses("attack Walker Ben")
    gm.do("clear")
    gm.refuses("get Walker.hp")
    assert "dies" not in diary(gm, for_players=False)


@pytest.mark.rule("table.teams")
def test_a_fight_at_the_end_of_its_scene_holds_a_team(new):
    gm = new("d6", *PHARMACY, "away Scouts Mara to=Pharmacy", "noise smash at=Pharmacy")
    gm.do("home Scouts dice=6,1 answer=handful")
    assert gm["Mara.location"] == "Pharmacy" and gm["fight.round"] == 1 and gm["noise"] == 0


@pytest.mark.rule("table.teams")
def test_each_place_has_its_own_fight(new):
    gm = new("d6", *PHARMACY, "away Scouts Mara to=Pharmacy", "fight", "condition Mara grabbed rounds=1")
    gm.do("foe Raider", "fight")
    assert gm["fight.order"] == ["Ben", "Raider"]
    gm.do("next", "next", "next")
    gm.do("check Mara")
    assert gm["fight.order"] == ["Mara", "Walker 1", "Walker 2"] and gm["fight.round"] == 1
    assert gm["Mara.conditions"] == ["grabbed"]
    gm.do("fight end")
    assert (gm["fight.turn"], gm["fight.round"]) == ("Raider", 2)


@pytest.mark.rule("table.secrets")
def test_players_learn_of_a_place_only_by_going(new):
    gm = new("d6", "add Mara", "location Bunker secret", "npc Hermit at=Bunker notes=immune", "gain gold at=Bunker")
    gm.do("foe Sniper at=Bunker secret", "condition Mara poisoned 1d secret", "bond Mara Sniper enemy")
    game = gm.campaign.game()
    seen = public_text(game) + diary(gm, for_players=True)
    assert not [word for word in ("Bunker", "Hermit", "gold", "Sniper", "poisoned", "immune") if word in seen]
    gm.do("away Scouts Mara to=Bunker", "condition Mara wet")
    seen = public_text(game) + diary(gm, for_players=True)
    assert "Bunker" in seen and "Hermit" in seen
    assert not [word for word in ("gold", "Sniper", "poisoned", "immune") if word in seen]
    with as_players_know(game):
        mara = game.all(Person)[0]
        assert [each.name for each in mara.conditions] == ["wet"] and not mara.bonds


@pytest.mark.rule("table.npcs")
@pytest.mark.parametrize("core", CORES)
def test_someone_changes_sides_and_stays_the_same_person(new, core):
    gm = new(core, "add Mara", "group Choir", "bond Mara Amos friend")
    assert gm["Amos.location"] is None
    gm.do("npc Amos group=Choir", "gain bible by=Amos")
    for line, side in ("add Amos", "party"), ("side Amos npc", "npc"), ("foe Amos", "foe"):
        gm.do(line)
        assert (gm["Amos.side"], gm["Amos.gear.bible"], gm["Choir.members"]) == (side, 1, ["Amos"])
    gm.do("rename Amos Judas", "kill Judas")
    assert gm["Mara.traumas.1.name"] == "grief over Judas" and len(gm.campaign.game().all(Person)) == 2


@pytest.mark.rule("table.npcs")
def test_a_survivor_who_rises_keeps_their_place_in_the_diary(new):
    gm = new("d6", "add Mara,Ben", "bond Mara Ben friend", "kill Ben answer=spare", "rise Ben")
    assert (gm["Ben.side"], gm["Ben.status"]) == ("foe", "ok")
    gm.do("kill Ben")
    assert gm["Mara.traumas"] == [] and "Risen from the dead" in diary(gm, for_players=False)


@pytest.mark.rule("table.npcs")
def test_a_dealing_names_a_member(new):
    gm = new("d6", "group Choir", "npc Amos group=Choir", "npc Maud", "trust Choir + with=Amos shared food")
    assert gm["Choir.log.1.text"] == "✓ shared food (with Amos)."
    assert "Maud is not of Choir" in gm.refuses("trust Choir + with=Maud")
    assert not gm["Maud.look"] and gm.do("npc Hob look") and gm["Hob.look"]


@pytest.mark.rule("gritty.bonds")
def test_the_absent_grieve_on_their_return_and_an_enemys_death_is_closure(new):
    gm = new("d6", "add Mara", 'npc "Brother Amos"', "foe Negan", "bond Mara Amos friend", "bond Mara Neg enemy")
    gm.do("absent Mara", "kill Amos")
    assert gm["Mara.traumas"] == []
    gm.do("back Mara")
    assert gm["Mara.traumas.1.name"] == "grief over Brother Amos"
    gm.do("kill Negan")
    assert gm["Mara.traumas"] == [] and gm["Mara.scars"] == ["grief over Brother Amos"]


@pytest.mark.rule("table.foes")
@pytest.mark.parametrize("core", CORES)
def test_the_foes_turn_is_one_ruling_spread_over_the_targets(new, core):
    gm = new(core, "add Mara,Ben,Cy,Di", "foe Walker count=4", "fight")
    before = gm.state()
    reply = gm.run("foes attack")
    assert reply.parts[0].text.startswith("4 attacks") and reply.parts[0].working.count("1 on ") == 4
    gm.do("undo")
    assert gm.state() | {"dice-state": None} == before | {"dice-state": None}


def test_the_foes_turn_speaks_of_a_hidden_foe_only_where_there_is_one(new):
    assert "hidden" not in new("d6", "add Mara,Ben", "fight Mara Ben").refuses("foes attack")
    assert "hidden" in new("d6", "add Mara", "foe Lurker secret", "fight Mara Lurker").refuses("foes attack")


@pytest.mark.rule("table.foes")
def test_three_of_a_group_reach_each_target_and_act_once_a_round(new):
    gm = new("d6", "add Mara,Ben hp=30", "foe Walkers count=12 group", "fight Mara Walkers Ben")
    assert gm.value("foes attack")["attacks"] == 6
    gm.do("next")
    assert gm["fight.turn"] == "Ben"
    assert gm.value("foes attack Ben")["attacks"] == 3
    assert gm["fight.round"] == 2


@pytest.mark.rule("table.conditions")
def test_a_condition_gives_its_edge_and_ends_by_itself(new):
    gm = new("d6", "add Mara,Ben", "fight Mara Ben", "next", "condition Mara grabbed rounds=2 dis")
    gm.do("condition Ben bold 10m adv")
    assert (gm.value("check Mara")["edge"], gm.value("check Ben")["edge"]) == ("disadvantage", "advantage")
    gm.do("next", "next", "next")
    assert gm["Mara.conditions"] == ["grabbed"]
    gm.do("next")
    assert gm["Mara.conditions"] == []
    gm.do("condition Mara prone rounds=3", "condition Mara marked", "fight end", "wait 10m")
    assert (gm["Mara.conditions"], gm["Ben.conditions"]) == (["marked"], [])
    gm.do("condition end Mara mark")
    assert gm["Mara.conditions"] == []


@pytest.mark.rule("table.fields")
@pytest.mark.parametrize("core", CORES)
def test_the_gms_own_fields(new, core):
    gm = new(core, "add Mara", "field renown", "field hometown text", "add Ben")
    gm.do("set Mara.renown+=3 Mara.hometown=1066 Mara.player=Sam")
    assert [gm[f"Mara.{name}"] for name in ("renown", "hometown", "player")] == [3, "1066", "Sam"]
    assert (gm["Ben.renown"], gm["Ben.hometown"]) == (0, "")
    assert "must be a number" in gm.refuses("set Mara.renown=lots")
    assert "already" in gm.refuses("field notes")
    gm.do("field remove renown")
    gm.refuses("get Mara.renown")


@pytest.mark.rule("table.rations")
@pytest.mark.parametrize("core", ["d6", "d20"])
def test_rations_leave_the_stock_at_dawn(new, core):
    gm = new(core, "add Mara,Ben,Cy,Di", "absent Di", "set stock.food=9 stock.water=1", "away Scouts Cy")
    said = gm.do("dawn")
    assert (gm["stock.food"], gm["stock.water"]) == (7, 0)
    assert "No food today for Cy." in said and "No water today for Ben and Cy." in said
    gm.do("house table.rations=off", "dawn")
    assert gm["stock.food"] == 7


@pytest.mark.rule("table.clock")
def test_a_wait_can_stop_before_a_survivor_goes_down(new):
    gm = new("d6", "add Mara hp=2", "trauma Mara dreams nightly", "wait 5d answer=stop")
    assert (gm["day"], gm["time"], gm["Mara.hp"]) == (2, "05:59", 1)
    gm.do("wait 1m")
    assert gm["Mara.status"] == "down"


@pytest.mark.rule("gritty.trauma")
@pytest.mark.parametrize("bedtime", ["22:00", "23:00"])
def test_nightmares_come_after_the_nights_healing(new, bedtime):
    gm = new("d6", "add Mara", "trauma Mara dreams nightly", f"wait until {bedtime}", "rest 8h")
    assert gm["Mara.hp"] == 5


@pytest.mark.rule("table.noise")
@pytest.mark.parametrize(("start", "heard"), [("fight", ["fight"]), ("fight quiet", [])])
def test_a_fight_with_a_blow_is_one_loud_event(new, start, heard):
    gm = new("d6", "add Mara", "foe Walker", start)
    assert gm["scene"] == []
    gm.do("attack Mara Walker dice=5,5", "attack Mara Walker dice=5,5")
    assert gm["scene"] == heard


@pytest.mark.rule("d6.sleep")
@pytest.mark.parametrize("between", [("hurt Mara 1", "heal Mara 1"), ("foe Walker", "fight", "fight end")])
def test_harm_or_a_fight_breaks_a_sleep(new, between):
    gm = new("d6", "add Mara", "hurt Mara 4", "rest 4h", *between, "rest 4h")
    assert gm["Mara.hp"] == 2


@pytest.mark.rule("table.places")
def test_a_team_with_nobody_standing_walks_nowhere(new):
    gm = new("d6", *PHARMACY, "hurt Mara 6")
    assert "able to walk" in gm.refuses("away Scouts Mara to=Pharmacy")
    gm.do("away Scouts Mara,Ben to=Pharmacy")


@pytest.mark.rule("table.npcs")
@pytest.mark.parametrize("lines", [("clear base",), ("kill foes", "sweep")])
def test_an_npc_who_turned_hostile_is_not_tidied_away(new, lines):
    gm = new("d6", "npc Amos", "side Amos foe", "foe Walker", *lines)
    assert [who.name for who in gm.campaign.game().all(Person)] == ["Amos"]


def test_no_foe_has_the_key_that_hides_the_screen(new):
    gm = new("d6", "add Zoe,Zed", "foe Zombie count=3", "set Zed.letter=z", "side Zed foe", "foe Walker count=30")
    gm.do("set Zoe.letter=z", f"set Zoe.letter={gm['Zombie-1.letter']}")
    assert "z" not in {who.letter for who in gm.campaign.game().all(Person) if who.foe}
    assert "hides the screen" in gm.refuses("set Zombie-1.letter=z")


@pytest.mark.rule("siege.players")
@pytest.mark.parametrize("line", ["remove Mara", "side Mara foe"])
def test_the_lead_passes_on_from_a_leader_who_is_no_longer_of_the_party(new, line):
    gm = new("siege", "add Mara", "add Ida", "add Ben player")
    assert "Ben leads now" in gm.do(line)
    assert gm["leader"] == "Ben"


@pytest.mark.rule("table.foes")
@pytest.mark.parametrize(("dice", "summary"), [("100,100", "Mara is injured"), ("1", "Mara tires")])
def test_the_foes_summary_tells_of_harm_that_has_no_hit_points(new, dice, summary):
    gm = new("siege", "add Mara", "foe Walker", "fight")
    assert gm.do(f"foes attack dice={dice}").startswith(f"1 attack: {summary}.")
