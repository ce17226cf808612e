"""Runs the server: opens its ports and its store, starts its background tasks, and prints its address."""

import asyncio
import errno
import logging
import socket
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web

from moonmoot.cli.addresses import EVERY_ADDRESS, default_url, interfaces, lan_address, listen
from moonmoot.cli.common import fail
from moonmoot.cli.garbage import Load, manage_collector
from moonmoot.cli.platforms import allow_many_sockets, new_event_loop
from moonmoot.cli.sharing import share
from moonmoot.cli.stopping import GRACE_SECONDS, stop_on_signals
from moonmoot.cli.warm_up import warm_up
from moonmoot.cluster.interface import Cluster
from moonmoot.notifications.notifier import run_notifier
from moonmoot.outbox.outlets import Outlets
from moonmoot.rooms.limits import Caps
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.runtime.retention import Retention, keep_tidy
from moonmoot.rooms.services import Services, log
from moonmoot.store.interface import StoreError
from moonmoot.store.sqlite import InUse, SqliteStore
from moonmoot.store.store import Store
from moonmoot.web.app import make_app, run_in_background
from moonmoot.web.context import CONTEXT, Admission
from moonmoot.web.sharing import TUNNEL_HOST, Sharing

THREAD_SWITCH_SECONDS = 0.001
"""While the event loop is busy, the store's thread waits this long for Python's lock after each statement."""


class ServerConfig(NamedTuple):
    host: str
    port: int
    folder: Path
    public_url: str | None
    cloudflared: str | None
    """The program's path, if the server is to be shared."""
    admission: Admission
    retention: Retention
    caps: Caps
    outlets: Outlets
    metrics_host: str
    metrics_port: int | None
    database: str | None
    node_host: str | None
    lease: int
    discord_token: str


def run(config: ServerConfig) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    listener = _listen(config.host, config.port, "--")
    metrics = None
    if config.metrics_port is not None:
        metrics = _listen(config.metrics_host, config.metrics_port, "--metrics-")
    port = listener.getsockname()[1]
    url = config.public_url or default_url(config.host, port)
    closing = _closing_lines(config, metrics)

    loop = new_event_loop()
    store, cluster = loop.run_until_complete(_open_store(config, port))
    hub = Hub(Services(store, url, caps=config.caps, outlets=config.outlets, cluster=cluster))
    listeners, admission = [listener], config.admission._replace(discord=bool(config.discord_token))
    if config.cloudflared:
        listeners.append(listen(TUNNEL_HOST, 0))
        admission = admission._replace(sharing=Sharing(listeners[-1].getsockname()[1]))
    app = make_app(hub, admission)
    has_address = asyncio.Event()
    if config.cloudflared:
        run_in_background(app, partial(share, hub, config.cloudflared, admission, closing, has_address))
    else:
        has_address.set()
    context = app[CONTEXT]
    run_in_background(
        app,
        partial(
            manage_collector, lambda: Load(context.sockets, len(hub.loaded)), lambda: context.ever_opened
        ),
    )
    run_in_background(app, lambda: keep_tidy(hub, config.retention))
    run_in_background(app, warm_up)
    run_in_background(app, partial(_notify, hub, has_address))
    if config.discord_token:
        _start_discord(app, hub, config.discord_token)
    if metrics:
        from moonmoot.web.metrics import Metrics

        app.cleanup_ctx.append(lambda app: Metrics(app[CONTEXT]).serve(metrics))
    app.on_cleanup.append(lambda _: store.close())
    allow_many_sockets()
    stop_on_signals(loop)
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    web.run_app(
        app,
        sock=listeners,
        backlog=1024,
        loop=loop,
        access_log=None,  # the times of requests could tell a playing host who acted
        handle_signals=False,
        shutdown_timeout=GRACE_SECONDS,
        print=lambda _: None if config.cloudflared else _show_banner(url, closing),
    )


async def _notify(hub: Hub, has_address: asyncio.Event) -> None:
    """Until a tunnel is open, a link would lead to the host's own network."""
    await has_address.wait()
    await hub.services.cluster.exactly_one("notifications", lambda: run_notifier(hub))


def _start_discord(app: web.Application, hub: Hub, token: str) -> None:
    if find_spec("discord") is None:
        log.error(
            "MOONMOOT_DISCORD_TOKEN is set, but the bot needs Moonmoot installed with its discord extra."
        )
        return
    from moonmoot.discord.bot import run_bot

    run_in_background(app, lambda: hub.services.cluster.exactly_one("discord", lambda: run_bot(hub, token)))


async def _open_store(config: ServerConfig, port: int) -> tuple[Store, Cluster]:
    if config.database:
        return await _join_nodes(config.database, config, port)
    try:
        return SqliteStore(config.folder), Cluster()
    except StoreError as error:
        advice = "Stop that one, or choose" if isinstance(error, InUse) else "Choose"
        fail(f"Can't keep games in {config.folder}: {error}. {advice} another folder with --data.")


async def _join_nodes(url: str, config: ServerConfig, port: int) -> tuple[Store, Cluster]:
    from moonmoot.cluster.node import Node
    from moonmoot.store.postgres import Postgres

    try:
        database = await Postgres.open(url)
        node = Node(database, config.lease)
        host = config.node_host or (None if config.host in EVERY_ADDRESS else config.host)
        if not host and database.pooled:  # the database sees only the pooler's address
            host = lan_address(interfaces())
        await node.join(host, port)
    except StoreError as error:
        fail(f"Can't keep games in PostgreSQL: {error}. Check --database.")
    return Store(database), node


def _listen(host: str, port: int, flag: str) -> socket.socket:
    try:
        return listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is taken. Stop what is using it, or choose another with {flag}port.")
        cause = (error.strerror or str(error)).partition(" (")[0]
        fail(f"Can't listen on {host}, port {port}: {cause}. Check {flag}host and {flag}port.")
    except TypeError:  # raised for a host name that can't be encoded
        fail(f"Can't listen on {host}: it isn't an address. Check {flag}host.")


def _show_banner(url: str, closing: str) -> None:
    from moonmoot.cli.qr_code import show_qr_code  # imported here, once the server is listening

    print(f"\nMoonmoot is running at {url}\n")
    show_qr_code(url)
    if urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1"):
        print("\nOnly this machine can reach that address. For phones, see --host and --public-url.")
    else:
        print("\nScan the code with a phone on the same network.")
    print(closing, flush=True)


def _closing_lines(config: ServerConfig, metrics: socket.socket | None) -> str:
    place = "PostgreSQL" if config.database else config.folder
    last = f"Games are kept in {place}. Press Ctrl+C to stop."
    if metrics is None:
        return last
    return f"Metrics are at {default_url(config.metrics_host, metrics.getsockname()[1])}/metrics\n{last}"
