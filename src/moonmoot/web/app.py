"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web

from moonmoot.rooms.runtime.hub import Hub
from moonmoot.web import api, forwarding, guards, past_threads, replays, spare_tickets
from moonmoot.web.context import CONTEXT, LARGEST_MESSAGE, Admission, Context
from moonmoot.web.socket import serve_socket

STATIC = Path(__file__).parent / "static"


async def _page(request: web.Request) -> web.FileResponse:
    """The client draws every page, a wrong address too."""
    if request.path.startswith(("/api/", "/assets/")):
        raise web.HTTPNotFound
    return web.FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})


async def _sweeping(app: web.Application) -> AsyncIterator[None]:
    sweeper = asyncio.create_task(app[CONTEXT].hub.keep_sweeping())
    yield
    sweeper.cancel()


async def _close_rooms(app: web.Application) -> None:
    await app[CONTEXT].hub.close()


def make_app(hub: Hub, admission: Admission | None = None) -> web.Application:
    app = web.Application(middlewares=[guards.guard, forwarding.pass_on], client_max_size=LARGEST_MESSAGE)
    app[CONTEXT] = Context(hub, admission or Admission())
    app.add_routes([*api.routes, *replays.routes, *past_threads.routes, *spare_tickets.routes])
    app.router.add_get("/ws", serve_socket)
    app.router.add_static("/assets", STATIC / "assets")
    app.router.add_get("/{page:.*}", _page)
    app.on_response_prepare.append(guards.add_headers)
    app.cleanup_ctx.extend((_sweeping, forwarding.session))
    app.on_shutdown.append(_close_rooms)
    return app
