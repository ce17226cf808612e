"""The routes that read a finished game's threads. They share the replays' rate limit."""

import msgspec
from aiohttp import web

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import ReadPosts
from moonmoot.rooms.replays import past_page, past_threads
from moonmoot.store.store import Store
from moonmoot.web.context import CONTEXT, address, json_response

routes = web.RouteTableDef()


def _admit(request: web.Request) -> tuple[Store, str]:
    context = request.app[CONTEXT]
    context.replays[address(request)].spend()
    return context.hub.services.store, request.match_info["game"]


@routes.get("/api/replays/{game}/threads")
async def threads(request: web.Request) -> web.Response:
    return json_response(await past_threads(*_admit(request)))


@routes.get("/api/replays/{game}/threads/{channel}")
async def posts(request: web.Request) -> web.Response:
    store, game = _admit(request)
    fields = {**request.query, "id": "page", "channel": request.match_info["channel"]}
    try:
        query = msgspec.convert(fields, ReadPosts, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", str(error)[:200]) from None
    return json_response(await past_page(store, game, query))
