"""Prometheus metrics, on a port of their own.

Whoever reads them may be playing, so nothing here counts moves, posts, frames or commits: with one room on
the server, any of those would show who acted at night.
"""

import asyncio
import logging
import socket
import time
from collections import Counter
from collections.abc import AsyncIterator

import prometheus_client as prometheus
from aiohttp import web

from moonmoot.rooms.services import log
from moonmoot.rules import RULE_SETS
from moonmoot.store.interface import StoreError
from moonmoot.web.context import Context

_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)


class Metrics(logging.Handler):
    def __init__(self, context: Context) -> None:
        super().__init__(logging.ERROR)
        self._context = context
        self._registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> prometheus.Gauge:
            return prometheus.Gauge(f"moonmoot_{name}", meaning, labels, registry=registry)

        def timings(name: str, meaning: str) -> prometheus.Histogram:
            return prometheus.Histogram(f"moonmoot_{name}", meaning, buckets=_SECONDS, registry=registry)

        gauge("sockets", "Open WebSockets.").set_function(lambda: context.sockets)
        gauge("nodes", "Nodes at work, or 0 if this one has no lease.").set_function(
            lambda: context.hub.services.cluster.size
        )
        self._rooms = gauge("rooms", "Rooms in this node's memory.", "game", "stage")
        self._up = gauge("database_up", "Whether the database answered the latest probe.")
        self._database = timings("database_seconds", "A query's time, probed once a second.")
        self._lag = timings("lag_seconds", "How late a timer fires, probed once a second.")
        self._errors = prometheus.Counter("moonmoot_errors", "Errors in the log.", registry=registry)

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.inc()

    async def serve(self, listener: socket.socket) -> AsyncIterator[None]:
        app = web.Application()
        app.router.add_get("/metrics", self._report)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        log.addHandler(self)
        probing = asyncio.create_task(self._keep_probing())
        yield
        probing.cancel()
        log.removeHandler(self)
        await runner.cleanup()

    async def _report(self, request: web.Request) -> web.Response:
        summaries = (room.summary for room in self._context.hub.loaded)
        rooms = Counter((summary.rules, summary.in_game) for summary in summaries)
        for game in RULE_SETS:
            self._rooms.labels(game, "lobby").set(rooms[game, False])
            self._rooms.labels(game, "playing").set(rooms[game, True])
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=prometheus.generate_latest(self._registry), headers=headers)

    async def _keep_probing(self) -> None:
        while True:
            try:
                with self._database.time():
                    await self._context.hub.services.store.rooms_due(0)
                self._up.set(1)
            except StoreError:
                self._up.set(0)
            due = time.monotonic() + 1
            await asyncio.sleep(1)
            self._lag.observe(max(0, time.monotonic() - due))
