"""`moonmoot serve`: its settings, what it says, and how it fails."""

import errno
import io
import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
import segno

from moonmoot.cli import main, server
from moonmoot.cli.common import data_folder
from moonmoot.store.sqlite import FILE_NAME
from tests.support.client import PATIENCE, Visitors
from tests.support.server import ServerProcess

VARIABLES = {
    "MOONMOOT_HOST": "127.0.0.2",
    "MOONMOOT_PORT": "9001",
    "MOONMOOT_DATA": "kept",
    "MOONMOOT_PUBLIC_URL": "https://variable.test",
}


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command in this process, and gives its exit status and its complaints."""
    for name in [name for name in os.environ if name.startswith("MOONMOOT_") or name == "PORT"]:
        monkeypatch.delenv(name)

    def command(*words):
        monkeypatch.setattr(sys, "argv", ["moonmoot", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, capsys.readouterr().err

    return command


@pytest.fixture
def settings(command, monkeypatch):
    """The host, port, folder and address that the server would be started with."""
    runs = []
    monkeypatch.setattr(server, "run", lambda given: runs.append(given[:4]))

    def settings(*words):
        assert command(*words) == (0, "")
        return runs.pop()

    return settings


def test_it_needs_no_settings(settings):
    assert settings() == settings("serve") == ("0.0.0.0", 8420, data_folder(None), None)


def test_each_flag_is_a_variable_too_and_the_flag_wins(settings, monkeypatch):
    for name, value in VARIABLES.items():
        monkeypatch.setenv(name, value)
    assert settings() == ("127.0.0.2", 9001, Path("kept"), "https://variable.test")
    flags = ("--host", "127.0.0.3", "--port", 9002, "--data", "here", "--public-url", "http://flag.test")
    assert (
        settings(*flags) == settings("serve", *flags) == ("127.0.0.3", 9002, Path("here"), "http://flag.test")
    )


@pytest.mark.parametrize(
    ("variables", "port"),
    [
        ({"PORT": "10000"}, 10000),
        ({"PORT": "10000", "MOONMOOT_PORT": "9001"}, 9001),
        ({"PORT": "10000", "MOONMOOT_PORT": ""}, 10000),
        ({"PORT": "10000", "MOONMOOT_PORT": "tcp://10.96.0.7:80"}, 10000),
        ({"MOONMOOT_PORT": "tcp://10.96.0.7:80", "MOONMOOT_METRICS_PORT": "tcp://10.96.0.8:9090"}, 8420),
    ],
)
def test_a_platforms_port_is_used_and_a_kubernetes_service_is_not_a_port(
    settings, monkeypatch, variables, port
):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert settings()[1] == port
    assert settings("--port", 9002)[1] == 9002


def test_an_ipv6_host_may_be_in_brackets(settings):
    assert settings("--host", "[::]")[0] == "::"


def test_empty_variables_count_as_unset(settings, monkeypatch):
    for name in VARIABLES:
        monkeypatch.setenv(name, "")
    assert settings() == ("0.0.0.0", 8420, data_folder(None), None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" https://moonmoot.test/ ", "https://moonmoot.test"),
        ("laptop.local:8420", "http://laptop.local:8420"),
        ("HTTPS://Moonmoot.test:443", "https://moonmoot.test"),
        ("http://[fd00::1]:80", "http://[fd00::1]"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_name_it(settings, typed, meant):
    assert settings("--public-url", typed)[3] == meant


@pytest.mark.usefixtures("settings")
@pytest.mark.parametrize(
    "typed", ["https://a.test/wolf", "ftp://a.test", "a.test:port", "http://", "me:pw@a.test"]
)
def test_a_public_address_that_cannot_work_is_refused(command, typed):
    status, complaint = command("--public-url", typed)
    assert status == 2
    assert "no path" in complaint


def one_line(outcome):
    status, complaint = outcome
    assert (status, complaint.count("\n")) == (1, 1), complaint
    return complaint


def test_a_taken_port_gets_one_line(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = one_line(command("--host", "127.0.0.1", "--port", port, "--data", tmp_path / "data"))
    assert f"Port {port} is taken" in line
    assert not (tmp_path / "data").exists()


def test_an_address_that_is_not_this_machines_gets_one_line(command, tmp_path, monkeypatch):
    refusal = OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=refusal))
    assert "Cannot assign requested address. Check --host" in one_line(command("--data", tmp_path))


def test_a_host_that_is_no_name_at_all_gets_one_line(command, tmp_path):
    assert "--host" in one_line(command("--host", "é" * 70, "--port", 0, "--data", tmp_path))


def under_a_file(folder):
    (folder / "file").touch()
    return folder / "file" / "data"


def read_only(folder):
    if not hasattr(os, "geteuid") or os.geteuid() == 0:
        pytest.skip("permissions do not bind this user")
    folder.chmod(0o500)
    return folder


def not_a_database(folder):
    (folder / FILE_NAME).write_text("Dear diary" * 100)
    return folder


def from_the_future(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 999")
    return folder


@pytest.mark.parametrize("spoil", [under_a_file, read_only, not_a_database, from_the_future])
def test_a_folder_that_will_not_do_gets_one_line(command, tmp_path, spoil):
    folder = spoil(tmp_path)
    line = one_line(command("--host", "127.0.0.1", "--port", 0, "--data", folder))
    assert str(folder) in line
    assert "--data" in line


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is moved by XDG_DATA_HOME")
@pytest.mark.full
async def test_the_bare_command_shows_its_address_keeps_quiet_in_a_game_and_stops_cleanly(tmp_path):
    env = {"MOONMOOT_HOST": "127.0.0.1", "XDG_DATA_HOME": str(tmp_path)}
    with ServerProcess(tmp_path, bare=True, env=env) as process:
        banner, picture = process.console, io.StringIO()
        segno.make_qr(process.url).terminal(picture, compact=True, border=2)
        assert picture.getvalue() in banner
        assert "Only this machine" in banner
        assert str(tmp_path / "moonmoot") in banner
        assert (tmp_path / "moonmoot" / FILE_NAME).exists()

        async with Visitors(process.url) as visitors:
            ann, bo, _ = await visitors.party("Ann", "Bo", "Cy")
            await ann.do("start", after=0)
            await ann.skip_to("night")
            await bo.act()
            await bo.refusal("act", **bo.move())
            await ann.skip_to(None)
            process.process.send_signal(signal.SIGINT)
            assert await ann.until_closed() is None
        assert process.process.wait(PATIENCE) == 0
        assert process.console == banner


@pytest.mark.full
def test_a_terminal_with_only_ascii_still_gets_its_banner(tmp_path):
    words = ("--host", "127.0.0.1", "--data", tmp_path / "Zoë 狼")
    with ServerProcess(tmp_path, *words, env={"PYTHONIOENCODING": "ascii"}) as process:
        assert process.console.isascii()
