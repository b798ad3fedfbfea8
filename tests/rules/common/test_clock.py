import pytest

from gmscreen.rules.kernel.dice.inputs import RunOptions


@pytest.mark.rule("table.clock")
def test_the_day_turns_at_six(new):
    gm = new("d6", "wait 23h59m59s")
    assert (gm["day"], gm["time"]) == (1, "05:59")
    gm.do("wait 1s")
    assert (gm["day"], gm["time"]) == (2, "06:00")
    gm.do("dawn")
    assert (gm["day"], gm["time"]) == (3, "06:00")


@pytest.mark.parametrize(
    ("typed", "time"), [("1h30m", "07:30"), ("90min", "07:30"), ("1.5H", "07:30"), ("60s", "06:01")]
)
def test_durations_combine(new, typed, time):
    assert new("d6", f"wait {typed}")["time"] == time


@pytest.mark.parametrize(("typed", "cause"), [("-1h", "forward"), ("soon", "length of time"), ("11y", "ten years")])
def test_impossible_waits(new, typed, cause):
    assert cause in new().refuses(f"wait {typed}")


@pytest.mark.rule("table.clock")
def test_what_falls_due_comes_in_time_order(new):
    gm = new("d6", "timer Late 2h", "timer Early 1h")
    assert [due["what"] for due in gm["due"]] == ["Early", "Late", "dawn"]
    text = gm.do("wait 3h")
    assert text.index("Early. [Day 1 07:00]") < text.index("Late. [Day 1 08:00]")


def test_wait_next_and_until(new):
    gm = new("d6", "timer Fuse 25m", "wait next")
    assert gm["time"] == "06:25"
    gm.do("wait until 05:00")
    assert (gm["day"], gm["time"]) == (1, "05:00")


@pytest.mark.rule("table.clock", "table.corrections")
def test_setting_the_day_takes_what_is_pending_along(new):
    gm = new("d6", "add Mara", "infect Mara 3h", "noise gunshot", "set day=9 time=20:00", "wait 179m")
    assert (gm["Mara.status"], gm["noise"]) == ("ok", 40)
    gm.do("wait 1m")
    assert gm["Mara.status"] == "turned"
    gm.do("dawn")
    assert (gm["day"], gm["time"]) == (10, "06:00")


@pytest.mark.rule("table.clock")
def test_a_wait_can_stop_just_before_a_death(new):
    gm = new("d6", "add Mara", "infect Mara 24h", "noise gunshot")
    need = gm.campaign.run("wait 2d", RunOptions(asks=True)).need
    assert (list(need.choices), need.preselect) == (["on", "stop"], "stop")
    gm.do("wait 2d answer=stop")
    assert (gm["Mara.status"], gm["day"], gm["time"], gm["noise"]) == ("ok", 1, "05:59", 40)
    assert gm.campaign.run("wait 2d", RunOptions(asks=True)).need.preselect == "on"
    assert "default" in gm.do("wait 1s")
    assert (gm["Mara.status"], gm["noise"]) == ("turned", 0)


@pytest.mark.rule("table.timers")
def test_reminders_repeat_and_cost_nothing_per_turn(new):
    gm = new("d6", "timer Patrol 30m repeat", "timer Tick 1s repeat")
    assert "Patrol (4 times, last at 08:00)" in gm.do("wait 2h10m")
    assert gm["Patrol.left"] == "20m"
    assert "Tick (31,536,000 times" in gm.do("wait 1y")


@pytest.mark.rule("table.timers")
def test_timers_in_rounds_and_segment_clocks(new):
    gm = new("d6", "add Mara", "fight", "timer Fuse rounds=2", "segments Bridge 4")
    assert "Fuse" not in gm.do("next")
    assert "Time is up: Fuse" in gm.do("next")
    assert "full" in gm.do("tick Bridge 9")
    gm.do("tick Bridge -1")
    assert gm["Bridge.filled"] == 3


@pytest.mark.rule("table.night")
def test_night_sets_a_watch_and_reaches_dawn(new):
    gm = new("d6", "add Mara", "add Ben", "hurt all 3", "night watch=Ben")
    assert (gm["day"], gm["time"], gm["Mara.hp"], gm["Ben.hp"]) == (2, "06:00", 5, 3)
    assert gm["siege.day"] == 0
    gm.do("night answer=siege")
    assert gm["siege.day"] == 2


@pytest.mark.rule("table.night")
def test_with_curfew_on_a_wait_asks_before_passing_it(new):
    assert new("d6", "wait 14h answer=stop")["time"] == "20:00"
    gm = new("d6", "house table.curfew=true", "wait 14h answer=stop")
    assert gm["time"] == "19:00"
    gm.do("night")
    assert (gm["siege.day"], gm["day"]) == (1, 2)


def test_a_night_reminds_the_gm_of_a_foe_at_the_base(new):
    assert "Still at the base: Walker." in new("d6", "add Mara", "foe Walker").do("night answer=quiet")
