"""Other systems and terminals, as far as Linux can stand in for them."""

import asyncio
import io
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path
from unittest.mock import Mock

import pytest
import segno
from rich.console import Console
from rich.text import Text

from moonmoot.cli import addresses, main, platforms
from moonmoot.cli.qr_code import show_qr_code
from moonmoot.simulation import processes
from tests.support.server import eventually

URL = "http://192.168.1.20:8420"


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


def written(stream):
    stream.flush()
    return stream.buffer.getvalue().decode(stream.encoding)


async def test_an_aborted_connection_does_not_close_the_listener_of_windows_loop():
    """The loop's own code for accepting runs here, over a stand-in for Windows' calls."""
    outcomes = [ConnectionResetError(64, "The network name is no longer available"), ("phone", "address")]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0) if outcomes else await asyncio.Future(), OSError):
            raise outcome
        return outcome

    loop = Mock(_accept_futures={}, _debug=False, call_soon=asyncio.get_running_loop().call_soon)
    loop.is_closed.return_value = False
    loop._proactor.accept = lambda it: asyncio.ensure_future(platforms.keep_accepting(accept, it))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        BaseProactorEventLoop._start_serving(loop, Mock(), listener)
        await eventually(lambda: loop._make_socket_transport.called or listener.fileno() == -1)
        assert listener.fileno() != -1
        assert loop._make_socket_transport.call_args.args[0] == "phone"
        loop._accept_futures[listener.fileno()].cancel()


async def test_accepting_ends_when_the_listener_is_closed():
    with socket.socket() as listener:
        pass
    with pytest.raises(OSError, match="closed"):
        await platforms.keep_accepting(Mock(side_effect=OSError("closed")), listener)


@pytest.mark.parametrize(("ceiling", "reached"), [(10**6, 65_536), (24_576, 10_240)])
def test_the_limit_on_open_files_is_raised_on_macos(monkeypatch, ceiling, reached):
    resource, limits = pytest.importorskip("resource"), [256]

    def set_limit(kind, wanted):
        if wanted[0] > ceiling:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted[0])

    monkeypatch.setattr(resource, "getrlimit", lambda kind: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    platforms.allow_many_sockets()
    assert limits[-1] == reached


def test_a_pool_is_no_larger_than_windows_allows(monkeypatch):
    monkeypatch.setattr(processes.os, "sched_getaffinity", lambda _: range(128), raising=False)
    assert processes.cores() == 61


@pytest.mark.parametrize(("has_ipv6", "bound"), [(True, "::"), (False, "0.0.0.0")])
def test_two_colons_mean_every_address_that_the_machine_has(monkeypatch, has_ipv6, bound):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: has_ipv6)
    monkeypatch.setattr(socket, "create_server", create := Mock())
    addresses.listen("::", 8420)
    family = socket.AF_INET6 if has_ipv6 else socket.AF_INET
    create.assert_called_once_with((bound, 8420), family=family, dualstack_ipv6=has_ipv6)


def test_an_ipv6_socket_takes_ipv4_connections():
    if not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    with addresses.listen("::ffff:127.0.0.1", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()
        assert not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_qr_code_is_black_on_white_whatever_the_terminals_colours(monkeypatch, encoding):
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr(sys, "stdout", terminal := Terminal(io.BytesIO(), encoding))
    show_qr_code(URL)

    dark, rows, console = {(0, 0, 0): 1, (255, 255, 255): 0}, [], Console()
    for line in map(Text.from_ansi, written(terminal).splitlines()):
        styles = [line.get_style_at_offset(console, at) for at in range(len(line))]
        upper = [dark[style.bgcolor.get_truecolor()] for style in styles]
        lower = [
            dark[(style.color if glyph == "▄" else style.bgcolor).get_truecolor()]
            for glyph, style in zip(line.plain, styles, strict=True)
        ]
        rows += [upper, lower] if encoding == "utf-8" else [upper[::2]]
    wanted = [list(row) for row in segno.make_qr(URL).matrix_iter(border=2)]
    assert rows[: len(wanted)] == wanted


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_name_that_the_output_cannot_hold_crashes_no_command(monkeypatch, tmp_path, encoding):
    script = tmp_path / "Łukasz.toml"
    original = Path(__file__).parents[1] / "scripts/robbery.toml"
    script.write_text(original.read_text("utf-8").replace("Ann", "Łukasz"), "utf-8")
    for words in (["resolve", script], ["resolve", "--json", script], ["--help"], ["serve", "--help"]):
        monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), encoding))
        monkeypatch.setattr(sys, "argv", ["moonmoot", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        output.flush()
        assert ended.value.code == 0
        assert (b"ukasz" in output.buffer.getvalue()) == (words[0] == "resolve")
