"""Builds the web application from its routes and middlewares."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Coroutine
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from moonmoot.rooms.runtime.hub import Hub
from moonmoot.web import api, email_links, forwarding, guards, notifications, replays, spare_tickets
from moonmoot.web.context import CONTEXT, LARGEST_MESSAGE, Admission, Context, address
from moonmoot.web.socket import serve_socket

STATIC = Path(__file__).parent / "static"
_FIXED_FILES = {
    "worker.js": "text/javascript",
    "manifest.webmanifest": "application/manifest+json",
    "email.css": "text/css",
    **dict.fromkeys(("icon-192.png", "icon-512.png", "apple-touch-icon.png", "badge.png"), "image/png"),
}
"""Their addresses outlast a release, so they have no hash in their names."""
_BUILT_SCRIPT = re.compile(r".+-[A-Z2-7]{8}\.js")
_RELOAD = "setTimeout(() => location.reload(), 3000 - performance.now()); await new Promise(() => {});"
"""Stands in for a script of another release, which a page that was left open asks for.

A page that has only just loaded waits first, so that it can't reload without pause while nodes disagree.
"""


async def _page(request: web.Request) -> web.FileResponse:
    """Every page is the same file, and the client decides what to draw, even for an unknown address."""
    if request.path.startswith(("/api/", "/assets/")):
        raise web.HTTPNotFound
    return web.FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})


async def _asset(request: web.Request) -> web.StreamResponse:
    """The route admits only a short, plain name, which every file system can look up."""
    file = STATIC / "assets" / request.match_info["name"]
    if _BUILT_SCRIPT.fullmatch(file.name) and not file.is_file():
        return web.Response(
            text=_RELOAD, content_type="text/javascript", headers={"Cache-Control": "no-store"}
        )
    return web.FileResponse(file)


async def _fixed_file(request: web.Request) -> web.FileResponse:
    name = request.match_info["name"]
    headers = {"Cache-Control": "no-cache", "Content-Type": _FIXED_FILES[name]}
    return web.FileResponse(STATIC / name, headers=headers)


@web.middleware
async def _in_turns(request: web.Request, handler: Handler) -> web.StreamResponse:
    """An address's requests have a share of the event loop, as a room's messages do."""
    if not request.path.startswith("/api/"):
        return await handler(request)

    async def in_turn() -> web.StreamResponse:
        await share.turn()
        return await handler(request)

    share = request.app[CONTEXT].hub.services.share_of(f"address {address(request)}")
    return await share.run(in_turn())


def run_in_background(app: web.Application, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Starts `work` when the application starts, and cancels it when the application stops."""

    async def while_serving(app: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(work())
        yield
        task.cancel()
        await asyncio.wait([task])

    app.cleanup_ctx.append(while_serving)


def make_app(hub: Hub, admission: Admission | None = None) -> web.Application:
    app = web.Application(
        middlewares=[guards.guard, forwarding.forward_request, _in_turns], client_max_size=LARGEST_MESSAGE
    )
    app[CONTEXT] = Context(hub, admission or Admission())
    app.add_routes([*api.routes, *email_links.routes, *replays.routes, *spare_tickets.routes])
    notifications.add_to(app)
    app.router.add_get("/ws", serve_socket)
    app.router.add_get(r"/assets/{name:[A-Za-z0-9_-][A-Za-z0-9_.-]{0,99}}", _asset)
    app.router.add_get(f"/{{name:{'|'.join(map(re.escape, _FIXED_FILES))}}}", _fixed_file)
    app.router.add_get("/{page:.*}", _page)
    guards.refuse_unreadable_requests(app)
    app.on_response_prepare.append(guards.add_headers)
    run_in_background(app, hub.keep_sweeping)
    app.cleanup_ctx.append(forwarding.session)
    app.on_shutdown.append(lambda _: hub.close())
    return app
