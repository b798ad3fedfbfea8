"""No word of the GM's own is lost, and a last `secret` always hides."""

import pytest

from gmscreen.commands.parsing.parser import parse
from gmscreen.commands.parsing.signature import FORCE, SECRET, parameters
from gmscreen.commands.parsing.tokens import free_text
from gmscreen.commands.parsing.writing import with_argument
from gmscreen.commands.registry import CORES

TEXTS = [
    "force the lock",
    "secret door",
    "Public library: a sniper",
    "dice=4 on the wall",
    "room #4, x=3",
    '"Run" she said',
    '"Run"',
    "“Run” she said, “now”",
    'a 6" nail',
    "she keeps it secret",
    "force it, secret",
    '"Run" secret',
]


@pytest.fixture
def gm(new):
    return new("d6", "add Mara", "group Millers")


def public(gm, line):
    reply = gm.campaign.run(line)
    assert not reply.error
    return any(part.public for part in reply.parts)


@pytest.mark.parametrize(
    "line",
    [
        "hurt Mara 1 bitten, she hides it secret",
        "hurt Mara 1 bitten, secret",
        "hurt Mara 1 bitten SECRET ",
        'hurt Mara 1 a 6" nail secret',
        'hurt Mara 1 "bitten" secret',
        "hurt Mara 1 secret bitten",
        "tell Smoke to the east secret",
        "roll d6 secret",
        "note Public library: the sniper is on the roof",
        "note public Smoke",
        "timer Amos 1h",
        "segments Bridge 4",
    ],
)
def test_what_stays_secret(gm, line):
    assert not public(gm, line)


@pytest.mark.parametrize("line", ['tell "It is no secret"', 'tell the word is "secret"', "tell secret door found"])
def test_what_is_told(gm, line):
    assert public(gm, line)


@pytest.mark.rule("table.notes")
@pytest.mark.parametrize("verb", ["note", "tell"])
@pytest.mark.parametrize("text", [*TEXTS[:6], "she keeps it secret", "secret", "force"])
def test_a_note_is_all_text(gm, verb, text):
    [part] = gm.campaign.run(f"{verb} {text}").parts
    assert (part.text, part.event.kind) == (text, "note")


@pytest.mark.parametrize("text", ["force of the blast", "secret door", "she keeps it secret", "x=3 #4"])
def test_a_cause_keeps_every_word(gm, text):
    assert text in gm.do(f"hurt Mara 1 {text}")


def test_quotes_keep_a_flag_out_of_the_text(gm):
    assert gm.do('tell "Smoke" secret') == "Smoke"
    assert "secret" not in gm.do('hurt Mara 1 secret "bitten"')


def test_a_shortcut_with_an_old_public_note_says_what_to_type(gm):
    gm.do("shortcut smoke note public Smoke")
    assert "`tell`" in gm.do("do smoke")
    assert not public(gm, "do smoke")


def test_a_last_secret_in_a_shortcut_belongs_to_its_command(gm):
    gm.do("shortcut bite hurt Mara 1 bitten secret")
    assert not public(gm, "do bite")


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("flags", [(), (SECRET,), (SECRET, FORCE)])
def test_what_a_form_writes_reads_back_in_every_command(new, core, flags):
    game = new(core).campaign.game()
    for verb, (command, *_) in game.rulebook.commands.items():
        wanted = parameters(command.function)
        prose = next((each for each in wanted if each.is_prose), None)
        if not prose or command.effect != "ruling" or command.when:
            continue
        begun = " ".join([verb, *("x" for each in wanted[: wanted.index(prose)] if each.positional)])
        for text in TEXTS:
            line = with_argument(parse(game, begun), prose, [text])
            for flag in flags:
                line = with_argument(parse(game, line), flag, ["yes"])
            call = parse(game, line)
            assert free_text(call.words[prose][0]) == text, line
            assert (SECRET in call.words) == (SECRET in flags or text.endswith("secret")), line
            assert (FORCE in call.words) == (FORCE in flags and not call.is_all_text()), line
