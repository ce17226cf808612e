"""Running the server: its sockets, its store, its banner, and stopping cleanly."""

import asyncio
import errno
import io
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from aiohttp import web

from moonmoot.cli.addresses import EVERY_ADDRESS, default_url
from moonmoot.cli.common import Cannot
from moonmoot.cli.garbage import collect_on_growth
from moonmoot.cluster.interface import Cluster, SingleNode
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.runtime.retention import Retention, keep_tidy
from moonmoot.rooms.services import Services, log
from moonmoot.store.interface import StoreError
from moonmoot.store.sqlite import InUse, SqliteStore
from moonmoot.store.store import Store
from moonmoot.web.app import make_app
from moonmoot.web.context import CONTEXT, Admission

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

MOST_SOCKETS = 65_536
"""Where the system sets no limit of its own."""


class ServerConfig(NamedTuple):
    host: str
    port: int
    folder: Path
    public_url: str | None
    admission: Admission
    retention: Retention
    metrics_host: str
    metrics_port: int | None
    database: str | None
    node_host: str | None
    lease: int
    discord_token: str


def run(settings: ServerConfig) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    listener = _listen(settings.host, settings.port, "--")
    metrics = None
    if settings.metrics_port is not None:
        metrics = _listen(settings.metrics_host, settings.metrics_port, "--metrics-")
    port = listener.getsockname()[1]
    url = settings.public_url or default_url(settings.host, port)

    loop = new_event_loop()
    store, cluster = loop.run_until_complete(_open_store(settings, port))
    hub = Hub(Services(store, url, cluster=cluster))
    app = make_app(hub, settings.admission)
    _in_background(app, lambda: collect_on_growth(lambda: app[CONTEXT].sockets))
    _in_background(app, lambda: keep_tidy(hub, settings.retention))
    if settings.discord_token:
        _start_discord(app, hub, settings.discord_token)
    if metrics:
        from moonmoot.web.metrics import Metrics

        app.cleanup_ctx.append(lambda app: Metrics(app[CONTEXT]).serve(metrics))
    app.on_cleanup.append(lambda _: store.close())
    _allow_many_sockets()
    web.run_app(
        app,
        sock=listener,
        backlog=1024,
        loop=loop,
        access_log=None,  # when a phone asks for something is nobody's business
        shutdown_timeout=3,
        print=lambda _: _show_banner(url, settings, metrics),
    )


def _start_discord(app: web.Application, hub: Hub, token: str) -> None:
    if find_spec("discord") is None:
        log.error(
            "MOONMOOT_DISCORD_TOKEN is set, but the bot needs Moonmoot installed with its discord extra."
        )
        return
    from moonmoot.discord.bot import run_bot

    _in_background(app, lambda: hub.services.cluster.exactly_one("discord", lambda: run_bot(hub, token)))


def _allow_many_sockets() -> None:
    """A shell gives a program as few as 256 open files, unless it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            wanted = max(allowed, MOST_SOCKETS) if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _in_background(app: web.Application, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    async def while_serving(app: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(work())
        yield
        task.cancel()
        await asyncio.wait([task])

    app.cleanup_ctx.append(while_serving)


async def _open_store(settings: ServerConfig, port: int) -> tuple[Store, Cluster]:
    if settings.database:
        return await _join_nodes(settings.database, settings, port)
    try:
        return SqliteStore(settings.folder), SingleNode()
    except StoreError as error:
        advice = "Stop that one, or choose" if isinstance(error, InUse) else "Choose"
        raise Cannot(
            f"Can't keep games in {settings.folder}: {error}. {advice} another folder with --data."
        ) from None


async def _join_nodes(url: str, settings: ServerConfig, port: int) -> tuple[Store, Cluster]:
    from moonmoot.cluster.node import Node
    from moonmoot.store.postgres import Postgres

    try:
        database = await Postgres.open(url)
        node = Node(database, settings.lease)
        await node.join(
            settings.node_host or (None if settings.host in EVERY_ADDRESS else settings.host), port
        )
    except StoreError as error:
        raise Cannot(f"Can't keep games in PostgreSQL: {error}. Check --database.") from None
    return Store(database), node


def _listen(host: str, port: int, flag: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Cannot(
                f"Port {port} is taken. Stop what is using it, or choose another with {flag}port."
            ) from None
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise Cannot(
            f"Can't listen on {host}, port {port}: {cause}. Check {flag}host and {flag}port."
        ) from None
    except TypeError:  # how Python says that the host can't be a name
        raise Cannot(f"Can't listen on {host}: it isn't an address. Check {flag}host.") from None


def _show_banner(url: str, settings: ServerConfig, metrics: socket.socket | None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a folder's name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="replace")
    print(f"\nMoonmoot is running at {url}\n")
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    if urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1"):
        print("\nOnly this machine can reach that address. For phones, see --host and --public-url.")
    else:
        print("\nScan the code with a phone on the same network.")
    if metrics:
        print(f"Metrics are at {default_url(settings.metrics_host, metrics.getsockname()[1])}/metrics")
    place = "PostgreSQL" if settings.database else settings.folder
    print(f"Games are kept in {place}. Press Ctrl+C to stop.", flush=True)
