"""Running the server: its socket, its store, its banner, and stopping cleanly."""

import errno
import io
import logging
import socket
import sys
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
import segno
from aiohttp import web

from moonmoot.cli.addresses import default_url
from moonmoot.rooms.hub import Hub
from moonmoot.rooms.services import Services
from moonmoot.store.interface import StoreError
from moonmoot.store.sqlite import SqliteStore
from moonmoot.web.app import make_app

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


class CannotStart(Exception):
    """One line that says what is wrong, and what to do."""


def run(host: str, port: int, data: Path | None, public_url: str | None) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    listener = _listen(host, port)
    folder = data.expanduser() if data else platformdirs.user_data_path("moonmoot", appauthor=False)
    try:
        store = SqliteStore(folder)
    except StoreError as error:
        raise CannotStart(
            f"Can't keep games in {folder}: {error}. Choose another folder with --data."
        ) from None
    url = public_url or default_url(host, listener.getsockname()[1])
    app = make_app(Hub(Services(store, url)))
    app.on_cleanup.append(lambda _: store.close())
    web.run_app(
        app,
        sock=listener,
        backlog=1024,
        loop=new_event_loop(),
        access_log=None,  # when a phone asks for something is nobody's business
        shutdown_timeout=3,
        print=lambda _: _show_banner(url, folder),
    )


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is taken. Stop what is using it, or choose another with --port."
            ) from None
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise CannotStart(f"Can't listen on {host}, port {port}: {cause}. Check --host and --port.") from None
    except TypeError:  # how Python says that the host can't be a name
        raise CannotStart(f"Can't listen on {host}: it isn't an address. Check --host.") from None


def _show_banner(url: str, folder: Path) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a folder's name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="replace")
    print(f"\nMoonmoot is running at {url}\n")
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    if urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1"):
        print("\nOnly this machine can reach that address. For phones, see --host and --public-url.")
    else:
        print("\nScan the code with a phone on the same network.")
    print(f"Games are kept in {folder}. Press Ctrl+C to stop.", flush=True)
