"""Two campaigns that differ only in secrets give the players identical output."""

from contextlib import closing

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from gmscreen.commands.registry import CORES, rulebook_for
from gmscreen.demos import SEED, demos
from gmscreen.rules.kernel.dice.inputs import RunOptions
from tests.players.twins import ENDINGS, Twins

INERT = [
    "note the butler did it",
    "roll 3d6 secret",
    "draw rumour",
    "foe Lurker secret",
    "foe Walker count=2 secret",
    "foe Pack count=9 group secret",
    "hurt Lurker 1",
    "infect Mara 9y",
    "timer Doom 9y",
    "timer Drip 7m repeat secret",
    "timer Spark rounds=2 secret",
    "segments Raid 6",
    "tick Raid",
    "project Tunnel need=2 secret",
    "group Cult trust=hostile secret",
    "trust Cult - they are watching",
    'set Ben.notes="a traitor"',
    "remove Lurker",
    "tell the well is poisoned secret",
    "note Public library: the sniper is on the roof",
    "foe Zombie secret",
    "location Bunker secret",
    "gain gold 3 at=Bunker",
    "foe Sentry at=Bunker",
    "npc Hermit at=Bunker notes=immune",
    "npc Spy secret",
    "condition Ben poisoned 9y secret",
    "bond Ida Spy enemy secret",
]
"""Secrets that no rule turns into anything public within a test's time."""

UNSEEN_PIECES = [
    "place figure Mole side=Spies secret",
    "place zombie at=1,35 secret",
    "place loot at=35,1 item=gold secret",
    "place car Hearse 33,33 secret",
]

POTENT = {
    "every core": ["set noise=77", "set scent=64", "set security=27", "smell rot 9", "set Horde.count=90"],
    "d6": ["set Walker.max-hp=90", "set Walker.hp=80"],
    "d10": ["set Walker.con=60", "set Walker.hp=85"],
    "d20": ["set Walker.toughness=90"],
    "siege": ['set Ben.goal="to steal the van"', "set Walker.max-hp=90", "set Walker.hp=80"],
}
"""Secrets that do change what happens, but only through these verbs, which then are left out."""
CONSEQUENCES = {"siege", "siege step", "night", "calm", "home", "reinforce", "barricade"}

TOUGH = {
    "d6": ["set Walker.max-hp=60", "set Walker.hp=60"],
    "d10": ["set Walker.con=50", "set Walker.hp=75"],
    "d20": ["set Walker.toughness=60"],
    "siege": ["set Walker.max-hp=60", "set Walker.hp=60"],
}
NOT_PUBLIC = {"reveal", "reveal value", "reveal ruling", "hide ruling", "reroll", "fate", "wait next"}
"""They show a secret on purpose, or go by the newest ruling or the next due, which may be a secret one."""


def opening(core):
    people = [f"add {name}" for name in ("Mara", "Ben", "Ida", "Rook", "Ana")]
    stock = "set stock.food=40 stock.water=40 stock.scrap-wood=20 stock.twine=9 stock.bandage=5 stock.pistol=2"
    return [*people, stock, "foe Walker,Guard,Raider", "foe Horde count=50 group", *TOUGH[core]]


def potent_secrets(core):
    return POTENT["every core"] + POTENT[core]


def secrets(core, potent):
    return INERT + potent_secrets(core) if potent else INERT


def public_lines(core, potent):
    """Every example of every command that makes a ruling."""
    left_out = NOT_PUBLIC | (CONSEQUENCES if potent else set())
    commands = (each for variants in rulebook_for(core).commands.values() for each in variants)
    wanted = (each for each in commands if each.effect == "ruling" and each.verb not in left_out)
    return [example for each in wanted for example in each.examples] + ["next"] * 12


@pytest.mark.long
@pytest.mark.rule("table.secrets")
@pytest.mark.parametrize("core", CORES)
@settings(
    max_examples=6,
    phases=[Phase.generate],
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_whatever_is_played_the_secrets_leave_no_trace(tmp_path_factory, core, data):
    potent = data.draw(st.booleans())
    public = st.tuples(st.just(Twins.both), st.sampled_from(public_lines(core, potent)))
    secret = st.tuples(st.just(Twins.in_secret), st.sampled_from(secrets(core, potent)))
    with closing(Twins(tmp_path_factory.mktemp("twins"), core, sieges=not potent)) as twins:
        for line in opening(core):
            assert twins.both(line), line
        for do, line in data.draw(st.lists(public | secret, min_size=20, max_size=40)):
            do(twins, line)
        twins.look_alike()


@pytest.mark.sweep
@pytest.mark.rule("table.secrets")
@pytest.mark.parametrize("potent", [False, True], ids=["inert", "potent"])
@pytest.mark.parametrize("core", CORES)
def test_no_command_gives_a_secret_away(tmp_path, core, potent):
    """Each example is tried again until what it needs is there. What would end the play is undone at once."""
    with closing(Twins(tmp_path, core, sieges=not potent)) as twins:
        for line in opening(core):
            assert twins.both(line), line
        twins.secretive.do(*secrets(core, potent))
        lines = public_lines(core, potent)
        left = twins.each_in_turn(lines)
        assert len(left) < len(lines) / 3, left
        twins.look_alike()
        assert "butler" in str(twins.secretive.campaign.rulings(999))


@pytest.mark.long
@pytest.mark.rule("table.secrets")
@pytest.mark.parametrize("core", CORES)
def test_no_command_shows_when_it_is_given_in_secret(tmp_path, core):
    """Each example is given in secret, and then openly, so that later ones find what they need."""
    with closing(Twins(tmp_path, core)) as twins:
        gm, done = twins.secretive, 0
        gm.do(*opening(core))
        # Hiding takes sentences away on purpose. So does a hidden Sam, whom an earlier example's text names.
        lines = [line for line in public_lines(core, potent=False) if not line.startswith(("hide", "random Sam"))]
        for line in lines:
            done += twins.in_secret_and_undone(line) or twins.in_secret_and_undone(f"{line} force")
            if not line.startswith(ENDINGS) and gm.run(line).error:
                gm.run(f"{line} force")
        assert done > len(lines) / 2


@pytest.mark.sweep
@pytest.mark.rule("table.secrets")
@pytest.mark.parametrize("core", CORES)
@settings(max_examples=4, phases=[Phase.generate], derandomize=True, database=None, deadline=None)
@given(data=st.data())
def test_generated_secret_rulings_pile_up_unseen(tmp_path_factory, core, data):
    who, amount = st.sampled_from(["Mara", "Ben", "Ida"]), st.integers(1, 5)
    rulings = st.one_of(
        st.builds("hurt {} {} she hides it".format, who, amount),
        st.builds("heal {} {}".format, who, amount),
        st.builds("set stock.food={}".format, st.integers(0, 9)),
        st.builds("give {} water {}".format, who, amount),
        st.builds("set security={}".format, st.integers(0, 100)),
        st.builds("{} {}".format, st.sampled_from(["kill", "absent", "retire", "remove", "away Scouts"]), who),
        st.builds("rename {} Judas{}".format, who, amount),
        st.builds("trauma {} dreams nightly".format, who),
    )
    with closing(Twins(tmp_path_factory.mktemp("twins"), core)) as twins:
        for line in opening(core):
            assert twins.both(line), line
        for line in data.draw(st.lists(rulings, min_size=8, max_size=12)):
            twins.in_secret(f"{line} secret")
            assert twins.both(data.draw(st.sampled_from(["tell Smoke", "roll d6", "foe Walker"])))
        twins.look_alike()


@pytest.mark.long
@pytest.mark.rule("table.secrets")
@pytest.mark.parametrize("core", CORES)
@settings(max_examples=3, phases=[Phase.generate], derandomize=True, database=None, deadline=None)
@given(
    names=st.lists(st.from_regex("Qu[a-zé]{3,6}( Vo[a-z]{2})?", fullmatch=True), min_size=2, max_size=2, unique=True)
)
def test_twins_whose_hidden_person_has_another_name_look_alike(tmp_path_factory, core, names):
    """A sentence that names them is dropped, so the twin needs a hidden person too. Only the name may differ."""
    lines = [
        'add "{name}"',
        "tell {loud}'s van is outside",
        'hide "{name}"',
        "hurt Mara 1 {quiet} shoots her",
        'bond Mara "{name}" enemy',
        'project "Find {name}" need=2',
        'kill "{name}" turned',
        'rise "{name}"',
        "fight",
        'rename "{name}" Nobody',
        "remove Nobody",
    ]
    with closing(Twins(tmp_path_factory.mktemp("twins"), core)) as twins:
        for line in opening(core):
            assert twins.both(line), line
        for at, line in enumerate(lines):
            steps = ()
            for gm, name in zip((twins.plain, twins.secretive), names, strict=True):
                typed = line.format(name=name, loud=name.upper(), quiet=name.lower())
                reply = gm.campaign.run(typed, RunOptions(steps))
                steps = [step._replace(subject=step.subject.replace(name, names[1])) for step in reply.steps]
                assert not reply.error or (line.startswith("rise") and core != "d10"), reply.error
            if at >= 2:
                twins.look_alike()


@pytest.mark.sweep
@pytest.mark.rule("table.secrets")
@pytest.mark.parametrize("name", demos())
def test_each_demo_plays_the_same_with_secrets_in_it(tmp_path, name):
    demo = demos()[name]
    with closing(Twins(tmp_path, demo.core, SEED)) as twins:
        for at, line in enumerate(demo.lines):
            twins.both(line)
            for secret in UNSEEN_PIECES if line.startswith("skirmish start") else INERT[at : at + 1]:
                twins.in_secret(secret)
        twins.look_alike()


@pytest.mark.rule("table.secrets", "siege.status")
@pytest.mark.parametrize("hour", ["06:00", "20:00"])
def test_siege_numbers_show_only_as_words(tmp_path, hour):
    with closing(Twins(tmp_path, "siege")) as twins:
        for line in "begin name=Ana companions=Ben:son,Ida:friend", f"set time={hour}":
            assert twins.both(line), line
        twins.plain.do("set Ben.morale=42 Ida.morale=59 sanitation=50 security=31")
        twins.secretive.do("set Ben.morale=59 Ida.morale=42 sanitation=74 security=55 noise=90 scent=80")
        twins.secretive.do("set Rivals.disposition=90 Rivals.archetype=Zealots Rivals.leader=Judas Ida.goal=flee")
        twins.secretive.do("location Vault secret", "foe Lurker secret", "infect Ben 3h", "neighbour Maud secret")
        twins.look_alike()


def test_secret_rolls_do_not_move_the_open_dice(new):
    plain, secretive = new("d6", "add Mara"), new("d6", "add Mara", "foe Lurker secret")
    for secret in ("roll 5d6 secret", "infect Mara", "check Lurker", "draw rumour", "noise gunshot", "calm"):
        secretive.do(secret)
        assert plain.do("roll 3d100") == secretive.do("roll 3d100")
