import os
import pwd
import re
import shlex
import shutil
import subprocess
import tempfile
from argparse import Namespace
from pathlib import Path

import pytest

from gmscreen.cli import share as share_command
from gmscreen.rules.kernel import Refusal
from gmscreen.sharing import permissions
from gmscreen.sharing.keys import confining, read_keys
from gmscreen.sharing.permissions import exposure, for_a_co_gm
from gmscreen.store.backups import back_up
from tests.terminal import GMSCREEN

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f mara@laptop"
ME = pwd.getpwuid(os.getuid())


def share(*words):
    return subprocess.run([GMSCREEN, "share", *words], capture_output=True, text=True)


@pytest.mark.long
def test_only_the_line_goes_to_standard_output_and_nothing_changes(new, tmp_path):
    path = new().campaign.path
    (tmp_path / "mara.pub").write_text(f"{KEY}\r\n")
    done = share(path, tmp_path / "mara.pub")
    assert (done.returncode, done.stdout) == (0, f'restrict,pty,command="exec {GMSCREEN} watch {path}" {KEY}\n')
    assert "Only its owner can read" in done.stderr and "2770" in done.stderr
    assert path.stat().st_mode & 0o777 == 0o600
    assert "no account" in share(path, "--co-gm", "no such account").stderr


def test_a_key_that_already_opens_a_shell_is_refused(new, tmp_path):
    (tmp_path / "mara.pub").write_text(KEY)
    (Path.home() / ".ssh").mkdir(parents=True)
    (Path.home() / ".ssh" / "authorized_keys").write_text(f"# {KEY}\n{KEY}\n")
    done = share(new().campaign.path, tmp_path / "mara.pub")
    assert (done.returncode, done.stdout) == (1, "") and "Line 2" in done.stderr


@pytest.mark.parametrize("name", ["a b.db", "it's.db", '",command="sh', "$(id);`id`", '\\"', "end\\", "é"])
def test_a_path_comes_through_sshd_and_the_shell_as_one_word(name):
    quoted = re.fullmatch(r'restrict,pty,command="((?:\\"|[^"])*+)"', confining(Path("/g m"), Path("/srv", name)))
    assert shlex.split(quoted[1].replace('\\"', '"')) == ["exec", "/g m", "watch", f"/srv/{name}"]


def test_a_path_cannot_start_a_line_of_its_own():
    with pytest.raises(Refusal, match="rename it"):
        confining(Path("/gmscreen"), Path(f"/srv/x\n{KEY}"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a public key"),
        (f'command="sh" {KEY}', "not a public key"),
        (f"{KEY}\nand more", "not a public key"),
        ("-----BEGIN OPENSSH PRIVATE KEY-----", "private key"),
        ("PuTTY-User-Key-File-3: ssh-ed25519", "private key"),
        (KEY[:60], "cut short"),
        (KEY[:61], "cut short"),
        (KEY.replace("ssh-ed25519", "ssh-rsa"), "cut short or altered"),
        (KEY.replace("ssh-ed25519", "ssh-ed25519-cert-v01@openssh.com"), "certificate"),
    ],
)
def test_only_a_bare_public_key_is_taken(tmp_path, content, cause):
    (tmp_path / "key").write_text(content)
    with pytest.raises(Refusal, match=cause):
        read_keys(tmp_path / "key")


@pytest.fixture
def campaign():
    """pytest's own folders are closed to other accounts."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        path = Path(folder).resolve() / "farm.db"
        path.touch(0o600)
        os.chown(folder, -1, ME.pw_gid)
        yield path


def to_do(campaign):
    return [finding for finding in for_a_co_gm(campaign, ME, ME) if not finding.fine]


def test_the_commands_that_it_gives_mend_what_it_finds(campaign):
    commands = [command for finding in to_do(campaign) for command in finding.commands]
    assert commands == [f"chmod 2770 {campaign.parent}", f"chmod 660 {campaign}"]
    subprocess.run(" && ".join(commands), shell=True, check=True)
    assert not to_do(campaign) and exposure(campaign).fine
    campaign.chmod(0o664)
    assert not exposure(campaign).fine


def test_a_sticky_folder_or_a_home_is_never_given_to_the_group(campaign, monkeypatch):
    campaign.parent.chmod(0o3770)
    assert "sticky" in to_do(campaign)[0].text
    campaign.parent.chmod(0o700)
    monkeypatch.setenv("HOME", str(campaign.parent))
    assert "home" in to_do(campaign)[0].text
    assert not any("chmod" in command for finding in to_do(campaign) for command in finding.commands)


def test_a_stranger_needs_a_group_and_a_way_in(campaign):
    stranger = pwd.struct_passwd(("sam", "x", 54321, 54321, "", "/home/sam", "/bin/sh"))
    inner = campaign.parent / "inner"
    inner.mkdir()
    group, folder, _ = for_a_co_gm(campaign.rename(inner / "farm.db"), ME, stranger)
    assert "sudo usermod -aG gms sam" in group.commands
    assert f"cannot pass through {campaign.parent}" in folder.text


def test_appending_leaves_a_last_line_without_a_line_break_whole(new, tmp_path):
    (tmp_path / "mara.pub").write_text(KEY)
    (authorized := tmp_path / "authorized_keys").write_text("ssh-rsa AAAAB3 gm@desk")
    with authorized.open("a") as file:
        subprocess.run([GMSCREEN, "share", new().campaign.path, tmp_path / "mara.pub"], stdout=file, check=True)
    gm, player = authorized.read_text().splitlines()
    assert gm == "ssh-rsa AAAAB3 gm@desk" and player.startswith("restrict,") and player.endswith(KEY)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_key_as_putty_saves_it_is_converted(tmp_path, encoding):
    body = KEY.split()[1]
    lines = ["---- BEGIN SSH2 PUBLIC KEY ----", 'Comment: "mara@\\', 'laptop"', body[:64], body[64:]]
    (tmp_path / "key").write_text("\r\n".join([*lines, "---- END SSH2 PUBLIC KEY ----"]), encoding)
    assert list(map(str, read_keys(tmp_path / "key"))) == [KEY]


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs OpenSSH")
@pytest.mark.parametrize("kind", ["ed25519", "ecdsa", "rsa"])
def test_what_ssh_keygen_makes_is_taken(tmp_path, kind):
    subprocess.run(["ssh-keygen", "-q", "-t", kind, "-N", "", "-f", tmp_path / "id"], check=True)
    assert list(map(str, read_keys(tmp_path / "id.pub"))) == (tmp_path / "id.pub").read_text().splitlines()


def test_backups_from_before_are_shared_too(new, campaign):
    campaign.write_bytes(new("d6", "add Mara").campaign.path.read_bytes())
    older = back_up(campaign, 0)
    subprocess.run(" && ".join(each for found in to_do(campaign) for each in found.commands), shell=True, check=True)
    assert older.stat().st_mode & 0o777 == 0o660 and not to_do(campaign)


def test_after_the_move_the_path_in_a_players_key_still_opens_it(new, campaign, monkeypatch):
    campaign.write_bytes(new("d6", "add Mara").campaign.path.read_bytes())
    monkeypatch.setenv("HOME", str(campaign.parent))
    monkeypatch.setattr(permissions, "NEW_FOLDER", campaign.parent / "srv")
    permissions.NEW_FOLDER.mkdir()
    commands = [each for each in to_do(campaign)[0].commands if not each.startswith("sudo")]
    subprocess.run(" && ".join(commands), shell=True, check=True)
    assert campaign.resolve() == permissions.NEW_FOLDER / "farm.db"
    assert b"Mara" in subprocess.run([GMSCREEN, "show", "--player", campaign], capture_output=True).stdout


def test_on_windows_it_says_that_it_needs_unix(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    with pytest.raises(Refusal, match="needs Linux or macOS"):
        share_command.run(Namespace())
