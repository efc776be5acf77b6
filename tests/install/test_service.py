"""`voice-host service`, with systemd's own parser for the unit and a stand-in for the running manager."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.typed import VOICE_HOST
from voice_host.cli.doctor import system
from voice_host.settings import Settings


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.unit = Path(os.environ["XDG_CONFIG_HOME"], "systemd/user/voice-host.service")
        for program in ("systemctl", "loginctl"):
            self.add_program(program, f'echo {program} "$@" >>"{folder}/calls"')
        (folder / "calls").touch()

    def add_program(self, name, text):
        (self.folder / name).write_text(f"#!/bin/sh\n{text}\n")
        (self.folder / name).chmod(0o755)

    def service(self, *arguments):
        env = {**os.environ, "PATH": str(self.folder)}  # so the real systemctl is out of reach
        command = [*VOICE_HOST, "service", *arguments]
        return subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)

    def calls(self):
        return (self.folder / "calls").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_install_starts_it_now_and_at_boot_and_remove_undoes_that(machine):
    assert "whenever this computer does" in machine.service("install").stdout
    assert "WantedBy=default.target" in machine.unit.read_text()
    assert machine.service("remove").returncode == 0
    assert not machine.unit.exists()
    assert [call.removeprefix("systemctl --user ") for call in machine.calls() if "show-environment" not in call] == [
        "daemon-reload",
        "enable voice-host.service",
        "restart voice-host.service",
        f"loginctl --no-ask-password enable-linger {os.getuid()}",
        "disable --now voice-host.service",
        "daemon-reload",
    ]
    assert machine.service("remove").stdout == "The service is not installed.\n"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="this system has no systemd")
def test_systemd_reads_the_flags_as_they_were_typed(machine):
    players = 'Zoë "Z" O\'Neil,100%h $HOME \\n ; x'
    assert machine.service("install", "--players", players, "--short", "--home", "our games").returncode == 0
    runtime = {"XDG_RUNTIME_DIR": str(machine.folder)}
    verify = ["systemd-analyze", "--user", "verify", machine.unit]
    quiet = subprocess.run(verify, env=os.environ | runtime, capture_output=True, text=True)
    assert quiet.returncode == 0
    assert "voice-host" not in quiet.stderr
    debug = os.environ | runtime | {"SYSTEMD_LOG_LEVEL": "debug"}
    dump = subprocess.run(verify, env=debug, capture_output=True, text=True).stdout
    (command,) = [line.split("Command Line: ")[1] for line in dump.splitlines() if "voice_host" in line]
    assert shlex.split(command.replace("\\$", "$")) == [
        *("/usr/bin/env", sys.executable, "-P", "-m", "voice_host", "play"),
        *(f"--players={players}", "--short", f"--home={machine.folder}/our games"),
    ]


@pytest.mark.parametrize("flags", [["--typed"], ["--players", "Emma,Emma"], ["--lang", "tlh"], ["--colour"]])
def test_flags_that_would_fail_at_boot_are_refused_now(machine, flags):
    refused = machine.service("install", *flags)
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert (machine.unit.exists(), machine.calls()) == (False, [])


def test_without_the_right_to_linger_it_gives_the_command(machine):
    machine.add_program("loginctl", "echo Access denied >&2; exit 1")
    done = machine.service("install")
    assert done.returncode == 0
    assert "sudo loginctl enable-linger" in done.stdout


def test_without_a_user_manager_nothing_is_installed(machine):
    machine.add_program("systemctl", "echo Failed to connect to bus >&2; exit 1")
    assert "without sudo" in machine.service("install").stderr
    (machine.folder / "systemctl").unlink()
    refused = machine.service("install")
    assert (refused.returncode, machine.unit.exists()) == (1, False)
    assert "no systemd" in refused.stderr


@pytest.mark.parametrize(
    ("file", "text", "advised"),
    [
        ("wireplumber.conf.d/a.conf", "# monitor.bluez.seat-monitoring = disabled", True),
        (
            "wireplumber.conf.d/a.conf",
            "main = { monitor.bluez.seat-monitoring = disabled }",
            False,
        ),
        ("bluetooth.lua.d/a.lua", '-- bluez_monitor.properties["with-logind"] = false', True),
        ("bluetooth.lua.d/a.lua", 'bluez_monitor.properties["with-logind"] = false', False),
    ],
)
def test_bluetooth_is_warned_of_until_seat_monitoring_is_off(machine, monkeypatch, file, text, advised):
    machine.add_program("wireplumber", "")
    monkeypatch.setenv("PATH", str(machine.folder))
    path = Path(os.environ["XDG_CONFIG_HOME"], "wireplumber", file)
    path.parent.mkdir(parents=True)
    path.write_text(text)
    assert not list(system.examine(Settings(), "en"))
    assert ("seat monitoring" in machine.service("install").stdout) is advised
    assert [finding.part for finding in system.examine(Settings(), "en")] == ["Bluetooth"] * advised
