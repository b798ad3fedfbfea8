"""The forecast, against icepool (written from the text) and against the real siege with every die tried."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest

from gmscreen.commands.registry import CORES
from gmscreen.rules.night.forecast.summary import get_forecast
from tests.every_roll import every_roll

pytestmark = pytest.mark.rule("siege.forecast")
RISKS = ("breach", "overrun", "damage")


def exact(gm):
    return get_forecast(gm.campaign.game())


def test_what_noise_does_to_tonight(new):
    """10 to 20 against Reinforced: six hordes at 15% and five at 50%. With +25%, three and eight."""
    gm = new("d6", "set day=4 security=50")
    assert exact(gm)["breach"] == Fraction(6 * 15 + 5 * 50, 1100)
    gm.do("set noise=60")
    assert exact(gm)["breach"] == Fraction(3 * 15 + 8 * 50, 1100)
    assert (gm["forecast.horde-min"], gm["forecast.horde-max"], gm["forecast.overrun"]) == (13, 25, 0)
    assert "breach 40%" in gm.do("forecast")


def up(amount, parts):
    return -(-amount // parts)


def by_icepool(baselines, specials, shares, traps, stopped, security):
    """The text's rules, with nothing of ours."""
    d = icepool.d

    def catch(kind, skilled):
        return (d(6) + skilled).map(lambda roll: (d(3) if kind == "snare" else 3) if roll >= 4 else int(roll >= 2))

    def first(special):
        if not traps:
            return (special, 0)
        kind, skilled = traps[0]
        passed = catch(kind, skilled).map(lambda kills: (special, kills))
        if special == "none":
            return passed
        if special == "brute" and kind == "snare":
            return (special, 0)
        after = "brute" if special == "brute" else "none"
        met = (d(6) + skilled).map(lambda roll: (after, 0) if roll >= 4 else (special, int(roll >= 2)))
        slips = {"snare": 4, "pit": 6}[kind] if special == "stalker" else 7
        return d(6).map(lambda roll: passed if roll >= slips else met)

    def night(baseline, met, later):
        special, kills = met
        left = max(0, baseline + sum(up(baseline * share, 100) for share in shares) - kills - later)
        left += up(baseline, 4) * (special == "shrieker")
        left -= left * stopped // 100
        felt = left + 5 * (special != "none")
        if security <= 30:
            chance = 75 if felt <= 9 else 95
        else:
            chance = (15 if felt <= 15 else 50 if felt < 30 else 95) if security <= 70 else 25 * (felt > 30)
        chance *= left > 0
        breach = (1, int(chance == 95), 5 * up(left, 10) + 10 * (special == "brute"))
        return icepool.Die({breach: chance, (0, 0, 0): 100 - chance})

    special = icepool.Die({"none": 9, "brute": 1, "shrieker": 1, "stalker": 1} if specials else ["none"])
    later = sum((catch(*trap) for trap in traps[1:]), icepool.Die([0]))
    nights = icepool.map(night, icepool.Die(baselines), special.map(first), later, star=False)
    return [nights.marginals[at].mean() for at in range(3)]


EIGHT = [("snare", 0), ("pit", 1), ("snare", 1), ("pit", 0)] * 2


@pytest.mark.parametrize(
    ("setup", "baselines", "specials", "shares", "traps", "barriers", "security"),
    [
        ("day=1", range(5, 11), False, (), EIGHT, 0, 15),
        ("day=5 noise=26 scent=91", range(10, 21), False, (10, 50), EIGHT[:3], 1, 31),
        ("day=7 noise=60 scent=70", range(20, 31), True, (25, 25), [], 0, 70),
        ("day=8 noise=60", range(20, 31), True, (25,), EIGHT[1:4], 1, 45),
        ("day=11 noise=80", range(30, 41), True, (50,), EIGHT, 3, 50),
        ("day=12 siege.largest=44", range(45, 55), True, (), EIGHT[2:], 2, 71),
    ],
)
def test_it_agrees_with_icepool(new, setup, baselines, specials, shares, traps, barriers, security):
    laying = [f"deploy {kind} force skilled" if skilled else f"deploy {kind} force" for kind, skilled in traps]
    gm = new("d6", f"set {setup} security={security}", *laying, *["deploy barrier force"] * barriers)
    expected = by_icepool(baselines, specials, shares, traps, 15 * min(barriers, 2), security)
    assert [exact(gm)[risk] for risk in RISKS] == expected


def every_siege(campaign):
    """Every chance here is in quarters."""
    for game, chance in every_roll(campaign, "siege", percent_step=25):
        misfire = any(part.event and part.event.note == "misfire" for part in game.parts)
        yield {**game.value, "breach": game.value["breaches"] > 0, "misfire": misfire}, chance


SMALL = ["house siege.baselines.third.least=9", "house siege.baselines.third.most=10"]
QUARTERS = [
    f"house siege.security-tiers.reinforced.breach.{band}"
    for band in ("few.percent=25", "some.from=8", "many.percent=75", "many.from=13")
]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "lines",
    [
        ["deploy snare force", "deploy barrier force", "set noise=60"],
        ["house siege.specials.hit-points.brute=1", "deploy pit skilled force", "deploy pit force"],
        ["house siege.specials.percent=0", "house siege.defences.snare.kills=2d3kh1+2d2-4", "deploy snare force"],
        ["house siege.round-down=true", "set scent=70 base.compromised=true", "deploy barrier force"],
        ["house siege.defences.pit.kills=20", "deploy pit force"],
    ],
    ids=["specials", "a weak brute", "house dice", "compromised", "nothing left"],
)
def test_it_agrees_with_every_roll_of_the_real_siege(new, lines):
    gm = new("d6", "set day=7 time=19:00 security=60", *QUARTERS, *SMALL, *lines)
    assert_as_the_real_siege(gm)


@pytest.mark.sweep
@pytest.mark.parametrize("choices", [4, -7, -11])
def test_it_counts_the_days_choices_of_the_siege_core(new, choices):
    setup = f"set day=7 time=19:00 security=60 routine.horde={choices}"
    assert_as_the_real_siege(new("siege", setup, *QUARTERS, *SMALL, "deploy snare force", "deploy barrier force"))


def assert_as_the_real_siege(gm):
    nights, forecast = list(every_siege(gm.campaign)), exact(gm)
    assert sum(chance for _, chance in nights) == 1
    for figure in (*RISKS, "misfire"):
        assert forecast[figure] == sum(night[figure] * chance for night, chance in nights), figure
    for figure in "horde", "attackers":
        spread = Counter()
        for night, chance in nights:
            spread[night[figure]] += chance
        assert forecast[figure] == spread


@pytest.fixture(params=CORES)
def stocked(new, request):
    lines = ["set day=8 security=48 noise=20", "smell compost", "smell garden", "deploy snare force"]
    stock = "set stock.scrap-wood=2 stock.simple-snare-trap=1 stock.reinforced-section=1 stock.brace=1"
    return new(request.param, *lines, stock)


def test_each_what_if_comes_true_and_is_affordable_only_if_it_can_be_done(stocked):
    what_ifs = exact(stocked)["what-ifs"]
    assert {it["name"]: it["affordable"] for it in what_ifs} == {
        "snare": True, "pit": False, "barrier": True, "brace ×3": False,
        "end compost": True, "end garden": True, "gunshot": True,
    }  # fmt: skip
    assert [it["breach"] for it in what_ifs] == sorted(it["breach"] for it in what_ifs)
    for it in what_ifs:
        done = 0
        command = f"deploy {it['name']}" if it["command"].startswith("craft") else it["command"]
        for line in [command or "noise gunshot"] * int(it["name"].partition("×")[2] or 1):
            if refused := stocked.run(line).error:
                stocked.do(f"{line} force")
            done += 1
        assert (not refused) == it["affordable"]
        assert [exact(stocked)[risk] for risk in RISKS] == [it[risk] for risk in RISKS]
        stocked.do(*["undo"] * done)


def test_a_crafter_lays_the_what_if_trap(new):
    gm = new("d6", "add Ben traits=crafting", "set day=4 security=50 stock.twine=1 stock.scrap-wood=1")
    snare = gm["forecast.what-ifs.snare"]
    gm.do(snare["command"])
    assert (gm["perimeter.1.skilled"], gm["forecast.breach"]) == (True, snare["breach"])


def test_under_the_siege_core_a_what_if_is_crafted_and_then_laid(new):
    gm = new("siege", "add Ana", "set Ana.skills.crafting=learned", "set day=4 security=50")
    gm.do("set stock.twine=1 stock.scrap-wood=1")
    snare = gm["forecast.what-ifs.snare"]
    assert snare["affordable"]
    gm.do(f"{snare['command']} Ana")
    gm.do(gm["forecast.what-ifs.snare.command"])
    assert (gm["perimeter.1.skilled"], gm["forecast.breach"]) == (True, snare["breach"])


@pytest.mark.sweep
@pytest.mark.parametrize("special", ["none", "brute", "shrieker", "stalker"])
@pytest.mark.parametrize("kills", [2, 9])
def test_between_steps_it_agrees_with_every_roll_of_what_is_left(new, special, kills):
    laying = "deploy alert force", "deploy pit force", "deploy snare force", "deploy barrier force"
    gm = new("d6", "set day=7 time=19:00 security=60 noise=30", *QUARTERS, *laying)
    gm.do(f"siege step baseline=9 special={special}", f"siege kill {kills}", *["siege slay 4"] * (special == "brute"))
    for dice in "", "dice=2,2" + ",2" * (special == "stalker"), "":
        assert_as_the_real_siege(gm)
        gm.do(f"siege step {dice}")
    assert_as_the_real_siege(gm)


def test_it_says_how_many_the_defenders_must_kill(new):
    """Reinforced: 95% from 30, 50% from 16. The Brute counts as 5 more."""
    gm = new("d6", "set security=50", "siege step baseline=27 special=brute")
    what_ifs = {it["name"]: it["breach"] * 100 for it in exact(gm)["what-ifs"]}
    assert what_ifs == {"27 kills": 0, "17 kills": 15, "3 kills": 50, "no brute": 50}
    gm.do(gm["forecast.what-ifs.3-kills.command"])
    assert gm["siege.chance"] == 50


def test_before_the_siege_it_weighs_a_kill_for_each_defender(new):
    """5 to 10 less 2 is always under 10, where Vulnerable stands at 75%."""
    assert new("d6", "add Mara,Ben")["forecast.what-ifs.2-kills.breach"] == 0.75


def test_it_is_absent_from_the_breach_roll_until_dawn(new):
    gm = new("d6", "siege step", "siege step", "siege step dice=1")
    assert gm["forecast.breach"] is None
    assert "settled" in gm.refuses("forecast")
    gm.do("siege")
    assert "over" in gm.refuses("forecast")
    gm.do("dawn")
    assert gm["forecast.breach"] > 0


@pytest.mark.parametrize("rule", ["baselines.first.most=9000", "defences.snare.kills=100d100"])
def test_a_night_too_large_to_count_says_so(new, rule):
    gm = new("d6", f"house siege.{rule}", "deploy snare force")
    assert "too many" in gm.refuses("forecast")
    assert "too many" in gm.press("6")
