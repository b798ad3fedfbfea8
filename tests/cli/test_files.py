"""Paths as they are typed or dragged, and files as they are saved."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from gmscreen.commands.files import decoded, read_toml, typed_path
from gmscreen.rules.kernel import Refusal
from gmscreen_widgets.settings.config import Config, config_path


@pytest.mark.parametrize(
    "typed",
    [
        "/games/Mara's farm.db",
        r"/games/Mara\'s\ farm.db ",
        '"/games/Mara\'s farm.db"',
        r"'/games/Mara'\''s farm.db' ",
    ],
)
def test_a_dragged_path_is_the_path(typed):
    assert typed_path(typed) == Path("/games/Mara's farm.db")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "a = 1\n", 'n = "é"\n', "# café\n", 'names = ["Zoë", "Iñaki", "“Doc” – 5€"]\n'])
def test_short_text_is_read_as_it_was_written(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ['n = "美咲"', 'n = "Олег"\n', "# ✓✗→×\n", 'n = "🧟"', "é", "ab", 'x="Łó"'])
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decoded(text.encode()) == text


@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "[[{}]]", "x = {{ y = 1, {} = 1 }}"])
@pytest.mark.parametrize("part", ["a", ' "a.b" '])
def test_a_key_of_endless_parts_is_refused_at_once(tmp_path, form, part):
    (path := tmp_path / "rules.toml").write_text(form.format(".".join([part] * 100_000)))
    began = time.process_time()
    with pytest.raises(Refusal, match="nested too deep"):
        read_toml(path)
    assert time.process_time() - began < 1


def write_config(encoding):
    config_path().parent.mkdir(parents=True, exist_ok=True)
    config_path().write_text('theme = "light"  # café\r\n', encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_config_is_read_as_editors_save_it(encoding):
    write_config(encoding)
    config = Config.read()
    assert (config.theme, config.fault) == ("light", "")


def test_a_config_that_is_not_unicode_is_named_with_its_cure():
    write_config("cp1252")
    assert "save it as UTF-8" in Config.read().fault


def test_a_start_does_not_load_the_guesser_of_encodings():
    write_config("utf-16")
    code = "import sys, gmscreen_widgets.settings.config as c; print(c.Config.read().theme, 'chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["light", "False"]
