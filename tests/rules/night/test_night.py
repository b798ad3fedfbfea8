import pytest


@pytest.mark.rule("siege.noise")
@pytest.mark.parametrize(("noise", "tier"), [(25, "low"), (26, "medium"), (50, "medium"), (51, "high"), (76, "severe")])
def test_noise_tiers(new, noise, tier):
    assert new("d6", f"set noise={noise}")["noise-tier"] == tier


@pytest.mark.rule("siege.noise")
def test_at_dawn_noise_falls_to_what_was_made_since_the_siege_began(new):
    gm = new("d6", "noise gunshot", "noise botched-work", "noise argument")
    assert gm["noise"] == 75
    gm.do("siege step baseline=5", "noise gunshot", "siege", "dawn")
    assert gm["noise"] == 40
    gm.do("dawn")
    assert gm["noise"] == 0


@pytest.mark.rule("siege.scent")
def test_scent_is_its_sources_and_does_not_fade(new):
    gm = new("d6", "smell compost", "smell garden", "smell spoiling-food", "smell cooking", "set scent+=1")
    assert (gm["scent"], gm["scent-tier"]) == (66, "strong")
    gm.do("dawn", "dawn", "smell end garden")
    assert (gm["scent"], gm["scent-tier"]) == (41, "noticeable")


@pytest.mark.rule("siege.security")
def test_reinforcing(new):
    gm = new("d6", "weakness door", "reinforce door")
    assert (gm["security"], gm["weaknesses"]) == (25, [])
    assert "scrap wood" in gm.refuses("reinforce")
    gm.do("set stock.scrap-wood=2 stock.brace=1", "reinforce braced")
    assert (gm["security"], gm["security-tier"], gm["stock"]) == (40, "reinforced", {"scrap-wood": 1})
    gm.do("set security=97 stock.brace=1", "reinforce braced")
    assert gm["security"] == 100


@pytest.mark.rule("siege.perimeter")
def test_the_perimeter_lasts_one_night(new):
    gm = new("d6", "set stock.noise-maker-alert=1 stock.twine=1 stock.scrap-wood=1", "deploy alert", "deploy snare")
    assert (gm["perimeter-status"], gm["stock"]) == ("Watched & Trapped", {})
    assert "free action" in gm.do("siege")
    assert gm["perimeter-status"] == "Unsecured"


@pytest.mark.rule("siege.horde")
@pytest.mark.parametrize(
    ("day", "die", "baseline"),
    [(1, 1, 5), (3, 6, 10), (4, 1, 10), (6, 11, 20), (7, 1, 20), (9, 11, 30), (10, 1, 30), (11, 11, 40), (13, 1, 30)],
)
def test_baselines(new, day, die, baseline):
    assert new("d6", f"set day={day}", f"siege step special=none dice={die}")["last.horde"] == baseline


@pytest.mark.rule("siege.horde")
@pytest.mark.parametrize(("noise", "scent", "horde"), [(25, 30, 10), (26, 31, 12), (51, 0, 13), (76, 91, 20)])
def test_noise_and_scent_each_add_a_share_rounded_up(new, noise, scent, horde):
    assert new("d6", f"set noise={noise} scent={scent}", "siege baseline=10")["last.horde"] == horde


def test_one_siege_a_night_from_curfew(new):
    gm = new("d6", "siege")
    assert gm["time"] == "19:00"
    assert "one a night" in gm.refuses("siege")
    gm.do("dawn", "wait 20h", "siege")
    assert (gm["day"], gm["time"]) == (2, "02:00")


@pytest.mark.rule("siege.final-horde")
def test_the_final_horde_is_the_largest(new):
    assert new("d6", "set day=12", "siege special=none dice=3")["last.baseline"] == 43
    gm = new("d6", "set day=11 noise=80", "siege baseline=40 special=none", "dawn", "siege special=none dice=1")
    assert gm["last.baseline"] == 61


@pytest.mark.rule("siege.specials")
@pytest.mark.parametrize(("day", "dice", "special"), [(6, "", "none"), (7, "26", "none"), (7, "25,2", "shrieker")])
def test_specials_come_from_day_seven(new, day, dice, special):
    gm = new("d6", f"set day={day}", f"siege step baseline=20 {'dice=' * bool(dice)}{dice}")
    assert (gm["last.special"], gm["last.horde"]) == (special, 20)


@pytest.mark.rule("siege.specials")
@pytest.mark.parametrize(
    ("special", "trap", "dice", "attackers", "hp"),
    [
        ("brute", "pit", "4", 21, 4),
        ("brute", "pit", "3", 20, 5),
        ("shrieker", "snare", "4", 21, 0),
        ("shrieker", "snare", "2", 26, 1),
        ("stalker", "snare", "3,4", 21, 0),
        ("stalker", "snare", "4,4,2", 19, 2),
        ("stalker", "pit", "5,6", 21, 0),
        ("stalker", "pit", "6,6", 18, 2),
    ],
)
def test_a_special_meets_the_first_trap(new, special, trap, dice, attackers, hp):
    gm = new("d6", "set security=100", f"deploy {trap} force", f"siege baseline=21 special={special} dice={dice}")
    assert (gm["last.attackers"], gm["siege.special-hp"]) == (attackers, hp)


@pytest.mark.rule("siege.traps")
@pytest.mark.parametrize(
    ("trap", "dice", "kills"),
    [("snare", "4,3", 3), ("snare", "3", 1), ("snare", "2", 1), ("snare", "1", 0), ("pit", "6", 3),
     ("snare skilled", "3,2", 2), ("pit skilled", "1", 1)],
)  # fmt: skip
def test_traps(new, trap, dice, kills):
    gm = new("d6", "set security=100", f"deploy {trap} force", f"siege baseline=10 dice={dice}")
    assert gm["last.attackers"] == 10 - kills


@pytest.mark.rule("siege.traps")
@pytest.mark.parametrize(("answer", "after"), [("noise", (17, 15, 0)), ("barrier", (20, 0, 0)), ("fire", (17, 0, 10))])
def test_a_misfire(new, answer, after):
    gm = new("d6", "set security=100", "deploy snare force", "deploy barrier force")
    gm.do(f"siege baseline=20 dice=1 answer={answer}", "dawn")
    assert (gm["last.attackers"], gm["noise"], gm["scent"]) == after


@pytest.mark.rule("siege.barriers")
@pytest.mark.parametrize(
    ("barriers", "broken", "attackers"), [(1, "no", 17), (2, "no", 14), (3, "no", 14), (2, "yes", 19)]
)
def test_barriers(new, barriers, broken, attackers):
    gm = new("d6", *["deploy barrier force"] * barriers, f"set base.compromised={broken}", "siege baseline=19")
    assert gm["last.attackers"] == attackers


@pytest.mark.rule("siege.breach")
@pytest.mark.parametrize(
    ("security", "attackers", "chance"),
    [(30, 0, 0), (30, 9, 75), (30, 10, 95), (31, 15, 15), (70, 16, 50), (70, 29, 50), (70, 30, 95), (71, 30, 0),
     (71, 31, 25)],
)  # fmt: skip
def test_the_chance_of_a_breach(new, security, attackers, chance):
    gm = new("d6", f"set security={security}", f"siege baseline={attackers + 4} killed=4")
    assert gm["last.chance"] == chance


@pytest.mark.rule("siege.damage")
def test_damage_and_an_overrun(new):
    gm = new("d6", "add Mara", "weakness hatch", "set security=70")
    assert "through the hatch" in gm.do("siege baseline=31 dice=95")
    assert (gm["last.breaches"], gm["security"], gm["Mara.hp"]) == (4, 50, 2)
    gm.do("undo", "siege baseline=21 special=brute dice=50")
    assert (gm["security"], gm["Mara.hp"]) == (45, 6)


@pytest.mark.rule("siege.repairs")
@pytest.mark.parametrize(
    ("security", "wood", "after"), [(35, 2, (31, 0)), (35, 1, (30, 1)), (30, 2, (25, 2)), (36, 2, (31, 2))]
)
def test_hasty_repairs(new, security, wood, after):
    gm = new("d6", f"set security={security} stock.scrap-wood={wood}", "siege baseline=5 dice=1")
    assert (gm["security"], gm["stock.scrap-wood"]) == after


def test_step_by_step_the_table_acts_and_the_gm_overrules(new):
    gm = new("d6", "set security=50", "deploy barrier force", "siege step baseline=20 special=shrieker")
    assert "finish it" in gm.refuses("dawn")
    gm.do("siege slay", "siege kill 2", "set siege.horde=40", *["siege step"] * 2)
    assert (gm["siege.attackers"], gm["siege.step"]) == (32, "breach")
    gm.do("set siege.chance=10", "siege step dice=10", "set siege.breaches=1", "siege")
    assert gm["security"] == 45


def test_step_by_step_passes_over_what_has_nothing_to_do(new):
    gm = new("d6", "deploy pit force")
    steps = [(gm.do(f"siege step {given}"), gm["siege.step"])[1] for given in ("baseline=8", "dice=4", "", "dice=76")]
    assert steps == ["traps", "defenders", "breach", "over"]


def test_a_siege_breaks_a_sleep(new):
    gm = new("d6", "add Mara", "hurt Mara 3", "set time=15:00", "rest 4h", "siege dice=1,100", "rest 4h")
    assert gm["Mara.hp"] == 3


@pytest.mark.rule("siege.noise")
def test_the_noise_is_a_headline_over_its_working(new):
    meter = new("d6", "noise gunshot").run("noise smash").parts[-1]
    assert (meter.text, meter.working) == ("The noise is now high.", "40 + 15 = 55")
    assert (meter.event.kind, meter.event.outcome, meter.event.amount) == ("noise", "high", 15)


@pytest.mark.rule("siege.breach")
def test_a_breach_is_the_worst_news_of_a_siege(new):
    gm = new("d6", "set security=60", "deploy snare force")
    parts = gm.run("siege baseline=20 special=none dice=1,1 answer=fire").parts
    events = [(part.event.kind, part.event.outcome) for part in parts if part.event]
    assert events == [("siege", "horde"), ("breach", "breach")]
    assert next(part for part in parts if part.tone == "bad").event.kind == "breach"
    assert not any(part.public and part.event and part.event.outcome == "horde" for part in parts)
