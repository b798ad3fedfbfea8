"""A GM and a player through a real OpenSSH server, which has its own keys, configuration and port."""

import os
import pwd
import shlex
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from gmscreen.web.links import Links
from tests.driver import Driver
from tests.terminal import GMSCREEN, Terminal, until
from tests.web.serving import fetch

SSHD = Path("/usr/sbin/sshd")
AWKWARD = 'Mara\'s "farm" $(touch x) `y` \\" é.db'
pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        not (SSHD.exists() and shutil.which("ssh") and Path("/proc/self").exists()),
        reason="needs Linux with OpenSSH's server and client: apt-get install openssh-server",
    ),
]


class Server:
    def __init__(self, folder):
        self.folder, self.table = folder, Driver.new(folder / AWKWARD, "d6")
        self.table.do("add Mara", "note the butler did it")
        for name in ("host", "gm", "player"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
        share = [GMSCREEN, "share", self.table.campaign.path, folder / "player.pub"]
        confined = subprocess.run(share, capture_output=True, text=True, check=True).stdout
        (folder / "authorized_keys").write_text((folder / "gm.pub").read_text() + confined)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (folder / "known_hosts").write_text(f"[127.0.0.1]:{self.port} {(folder / 'host.pub').read_text()}")
        homes = " ".join(
            f"{name}={value}" for name, value in os.environ.items() if name.endswith("_HOME") and "XDG" in name
        )
        (folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/authorized_keys\n"
            f"SetEnv HOME={os.environ['HOME']} {homes}\nPidFile none\nStrictModes no\nUsePAM no\nPermitUserRC no\n"
            "AuthenticationMethods publickey\nSubsystem sftp internal-sftp\n"
        )
        if os.getuid() == 0:
            Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)  # sshd wants it as root, and only its service makes it.
        log = folder / "sshd.log"
        log.touch()
        self.process = subprocess.Popen([SSHD, "-D", "-f", folder / "sshd_config", "-E", log])
        until(lambda: "listening" in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()

    def client(self, key, *options, program="ssh"):
        settings = {
            "Port": self.port,
            "User": pwd.getpwuid(os.getuid()).pw_name,
            "IdentityFile": self.folder / key,
            "IdentitiesOnly": "yes",
            "IdentityAgent": "none",
            "UserKnownHostsFile": self.folder / "known_hosts",
            "BatchMode": "yes",
        }
        return [program, "-F", "/dev/null", *(f"-o{name}={value}" for name, value in settings.items()), *options]

    def gm(self):
        command = shlex.join([str(GMSCREEN), str(self.table.campaign.path)])
        return Terminal(*self.client("gm", "-t", "127.0.0.1", command))

    def screens(self):
        """The processes that have this campaign on their command line, other than the clients."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if bytes(self.table.campaign.path) in (process / "cmdline").read_bytes().split(b"\0"):
                    found.append(process.name)
        return found


@pytest.fixture
def server(tmp_path):
    started = Server(tmp_path)
    yield started
    started.process.terminate()
    started.process.wait()
    started.table.campaign.close()


def test_a_gm_rules_a_player_sees_it_and_a_dropped_link_loses_nothing(server):
    with server.gm() as gm, Terminal(*server.client("player", "127.0.0.1")) as player:
        gm.shows("the butler did it")
        player.shows("Mara joins")
        gm.type("hm2\r")
        player.shows("Mara takes 2")
        assert b"butler" not in player.output
        assert len(server.screens()) == 2
        gm.type(":hurt Mara 1\r:hurt Mara 3")
        gm.shows(":hurt Mara 3")
        gm.process.kill()
        player.shows("3/6")
        player.process.kill()
        until(lambda: not server.screens(), server.screens)
    assert server.table["Mara.hp"] == 3
    with server.gm() as gm:
        gm.shows("3/6")
        gm.type("u")
        gm.shows("4/6")
        gm.type("q")
        assert gm.status() == 0


def test_a_key_is_tied_to_one_seat(server):
    server.table.do("add Ben", "whisper Mara duck", "whisper Ben hush")
    share = [GMSCREEN, "share", server.table.campaign.path, server.folder / "player.pub", "--as", "Mara"]
    (server.folder / "authorized_keys").write_bytes(subprocess.run(share, capture_output=True, check=True).stdout)
    server.table.do("rename Mara Mo", "rename Ben Mara")
    with Terminal(*server.client("player", "127.0.0.1")) as player:
        player.shows("duck")
        assert b"hush" not in player.output


def test_the_gm_reaches_the_pages_through_a_tunnel(server):
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        here, there = one.getsockname()[1], other.getsockname()[1]
    command = shlex.join([str(GMSCREEN), "serve", str(server.table.campaign.path), "--port", str(there)])
    with Terminal(*server.client("gm", "-t", "-L", f"127.0.0.1:{here}:127.0.0.1:{there}", "127.0.0.1", command)) as gm:
        gm.shows("Ctrl+C stops")
        assert "█▀▀▀▀▀█".encode() in gm.output
        token = Links(server.table.campaign).token_for(None)
        assert "Mara joins" in fetch(f"http://127.0.0.1:{here}/{token}")[1]
        gm.type("\x03")
        assert gm.status() == 130


def test_a_player_gets_the_watcher_and_nothing_else(server):
    mark, copy = server.folder / "ran", server.folder / "copy.db"
    with Terminal(*server.client("player", "-t", "127.0.0.1", f"touch {mark}")) as player:
        player.shows("Mara joins")
        player.type("q")
        assert player.status() == 0

    def run(*words):
        return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)

    without_terminal = run(*server.client("player", "-T", "127.0.0.1", f"touch {mark}"))
    assert without_terminal.returncode == 1 and "needs a terminal" in without_terminal.stderr
    link = server.folder / "link.db"
    link.symlink_to(server.table.campaign.path)
    assert run(*server.client("player", f"127.0.0.1:{link}", copy, program="scp")).returncode
    tunnel = run(*server.client("player", "-W", f"127.0.0.1:{server.port}", "127.0.0.1"))
    assert "administratively prohibited" in tunnel.stderr
    assert not mark.exists() and not copy.exists()
    assert run(*server.client("gm", f"127.0.0.1:{link}", copy, program="scp")).returncode == 0 and copy.exists()
    until(lambda: not server.screens(), server.screens)
